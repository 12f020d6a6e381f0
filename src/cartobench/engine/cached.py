"""Wraps a local model in the answer cache, in batches, and in threads that keep the order."""

import json
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from PIL.Image import Image

from cartobench.engine.backend import Backend, capped_images, unreadable_image
from cartobench.engine.store import BlobStore, key_of, pixel_digest
from cartobench.engine.types import Chat, Message, Reply, Scene, ToolCall
from cartobench.errors import UserError
from cartobench.images import ImageError
from cartobench.threads import ordered_map

T = TypeVar("T")


class CachedModel:
    """The `Model` of local weights. They load on the first cache miss."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.abilities = backend.abilities
        self.identity = backend.identity
        self._store = BlobStore(f"replies-{key_of(self.identity).hex()[:32]}")
        served = f"{Path(backend.spec.id).name}@{self.identity.get('revision', '')[:12]}"
        self._who: dict[str, Any] = {
            "served_model": served.rstrip("@"),
            "fingerprint": key_of(self.identity).hex()[:12],
        }
        self.repeat = 0
        self._example = lru_cache(32)(self._read)
        self._loading = threading.Lock()
        self._loaded = False
        self.batch_limits: dict[str, int] = {}  # batch sizes, once halved

    def forward(
        self, scenes: Iterable[Scene], prompts: Sequence[str], opening: Sequence[Message] = ()
    ) -> Iterator[list[Reply]]:
        if not self.abilities & {"answer", "embed"}:
            raise UserError(f"{self.backend.spec.label} does not take images.")
        if opening and "generate" not in self.abilities:
            raise UserError(f"{self.backend.spec.label} takes no system prompt or examples.")
        before, opening = self._loaded_messages(opening)
        done = ordered_map(
            lambda batch: self._forward(batch, prompts, opening, before),
            _batches(scenes, self.backend.batch_size),
            self.backend.workers,
        )
        return (list(map(self._of_this_draw, row)) for rows in done for row in rows)

    def generate(
        self, chats: Iterable[Chat], max_tokens: int | None = None, stop: Sequence[str] = ()
    ) -> Iterator[Reply]:
        if "generate" not in self.abilities:
            raise UserError(f"{self.backend.spec.label} does not generate text.")
        limit = max_tokens or self.backend.default_tokens
        self.backend.repeat = self.repeat
        done = ordered_map(
            lambda batch: self._generate(batch, limit, tuple(stop)),
            _batches(chats, self.backend.chat_batch_size),
            self.backend.chat_workers,
        )
        return (self._of_this_draw(reply) for replies in done for reply in replies)

    def _of_this_draw(self, reply: Reply) -> Reply:
        return replace(reply, repeat=self.repeat, **self._who)

    def _forward(
        self,
        scenes: Sequence[Scene],
        prompts: Sequence[str],
        opening: Sequence[Message],
        before: Sequence[object],
    ) -> list[list[Reply]]:
        opened = [self._open(scene) for scene in scenes]
        images = {digest: loaded for digest, loaded in opened if not isinstance(loaded, Reply)}
        # "look" is the stored name of a forward pass.
        keys = {
            (digest, p): key_of("look", digest, p, *before) for digest in images for p in prompts
        }
        with self._store.claiming(keys.values()):
            replies = self._recall(keys)
            by_need = defaultdict(list)
            for digest in images:
                if need := tuple(p for p in dict.fromkeys(prompts) if (digest, p) not in replies):
                    by_need[need].append(digest)

            def compute(need: Sequence[str], digests: Sequence[str]) -> None:
                rows = self.backend.forward(
                    [images[digest] for digest in digests], need, *([opening] if opening else [])
                )
                new = {
                    (digest, prompt): _dated(reply)
                    for digest, row in zip(digests, rows, strict=True)
                    for prompt, reply in zip(need, row, strict=True)
                }
                self._keep({keys[at]: reply for at, reply in new.items()}, ("answered", "skipped"))
                replies.update(new)

            for need, digests in by_need.items():
                self._halving("forward", partial(compute, need), digests, self.backend.workers)
        return [
            [loaded if isinstance(loaded, Reply) else replies[digest, p] for p in prompts]
            for digest, loaded in opened
        ]

    def _generate(
        self, chats: Sequence[Chat], max_tokens: int | None, stop: Sequence[str]
    ) -> list[Reply]:
        order: list[bytes | Reply] = []
        distinct: dict[bytes, Chat] = {}
        for chat in chats:
            digest, loaded = self._open(chat.scene) if chat.scene else ("", [])
            if isinstance(loaded, Reply):
                order.append(loaded)
                continue
            messages, turns = self._loaded_messages(chat.messages)
            form = [chat.schema, [vars(tool) for tool in chat.tools], chat.must_call]
            key = key_of(
                "generate",
                digest,
                messages,
                chat.choices,
                max_tokens,
                stop,
                *([json.dumps(form)] if any(form) else []),  # the order of a schema's keys counts
                *([self.repeat] if self.repeat else []),
            )
            order.append(key)
            distinct[key] = replace(chat, messages=turns, scene=loaded.copy if loaded else None)
        with self._store.claiming(distinct):
            replies = self._recall({key: key for key in distinct})

            def compute(keys: Sequence[bytes]) -> None:
                done = self.backend.generate([distinct[key] for key in keys], max_tokens, stop)
                new = dict(zip(keys, map(_dated, done), strict=True))
                self._keep(new, ("answered", "skipped", "truncated"))  # the key holds max_tokens
                replies.update(new)

            missing = [key for key in distinct if key not in replies]
            self._halving("generate", compute, missing, self.backend.chat_workers)
        return [key if isinstance(key, Reply) else replies[key] for key in order]

    def _loaded_messages(
        self, messages: Sequence[Message]
    ) -> tuple[list[object], tuple[Message, ...]]:
        """The messages as a part of a key, and with their images in memory."""
        described: list[object] = []
        loaded = []
        for message in messages:
            digest, images = self._example(message.scene) if message.scene else ("", [])
            more = [digest, [vars(made) for made in message.tool_calls], message.tool_call_id]
            described.append([message.role, message.text, *(more if any(more) else [])])
            loaded.append(replace(message, scene=images.copy) if images else message)
        return described, tuple(loaded)

    def _read(self, scene: Scene) -> tuple[str, list[Image]]:
        images = capped_images(scene, self.backend.spec.tile_edge)
        return " ".join(map(pixel_digest, images)), images

    def _open(self, scene: Scene) -> tuple[str, list[Image] | Reply]:
        """A digest of the scene's pixels, and its images or the failure to read them."""
        try:
            return self._read(scene)
        except (OSError, ImageError) as error:
            return "", unreadable_image(error)

    def _halving(
        self, task: str, compute: Callable[[Sequence[T]], None], items: Sequence[T], workers: int
    ) -> None:
        while items:
            with self._loading:
                if not self._loaded:
                    self.backend.load()
                    self._loaded = True
            batch = items[: self.batch_limits.get(task)]
            try:
                with self.backend.working(workers):
                    compute(batch)
                items = items[len(batch) :]
            except MemoryError:
                if len(batch) == 1:
                    raise UserError(
                        f"{self.backend.spec.label} ran out of memory on a single input; "
                        "set a smaller tile_edge or use a larger device."
                    ) from None
                self.batch_limits[task] = min(
                    len(batch) // 2, self.batch_limits.get(task, len(batch))
                )

    def _recall(self, keys: Mapping[T, bytes]) -> dict[T, Reply]:
        found = {name: self._store.get(key) for name, key in keys.items()}
        return {name: _decode(value) for name, value in found.items() if value is not None}

    def _keep(self, replies: Mapping[bytes, Reply], statuses: Sequence[str]) -> None:
        self._store.put({key: _encode(r) for key, r in replies.items() if r.status in statuses})


def _dated(reply: Reply) -> Reply:
    return replace(reply, answered_at=datetime.now(UTC).isoformat(timespec="seconds"))


def _encode(reply: Reply) -> bytes:
    """A line of JSON, then the embedding as little-endian float32."""
    fields = {name: value for name, value in vars(reply).items() if name != "embedding"}
    vector = b"" if reply.embedding is None else reply.embedding.astype("<f4").tobytes()
    return json.dumps(fields, default=vars).encode() + b"\n" + vector


def _decode(value: bytes) -> Reply:
    fields, _, vector = value.partition(b"\n")
    embedding = np.frombuffer(vector, "<f4").astype(np.float32) if vector else None
    kept = json.loads(fields)
    calls = tuple(ToolCall(**made) for made in kept.pop("tool_calls", ()))
    return Reply(**kept, embedding=embedding, tool_calls=calls)


def _batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
