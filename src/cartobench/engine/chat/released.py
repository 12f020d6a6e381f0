"""The replies that version 0.1 cached. It kept neither their time nor who served them."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from cartobench.config.models import ModelSpec
from cartobench.engine.backend import capped_images
from cartobench.engine.chat.store import paid_folder
from cartobench.engine.store import BlobStore, answers_folder, key_of, pixel_digest
from cartobench.engine.types import Chat, Reply
from cartobench.files import replacing

_KEYED = {"base_url", "temperature", "seed", "logprobs", "extra_body"}
_KEYED |= {"reasoning_effort", "reasoning_tokens"}
#: Its keys held the token limit and stop marks. These are the ones that it used by default.
_LIMITS = [(12, ()), (32, ()), (48, ()), (256, ()), (112, ("\n\nThis ", "\n\nNote"))]


class ReleasedReplies:
    """Opening them copies them out of the cache, to lie with the other paid replies."""

    def __init__(self, spec: ModelSpec) -> None:
        assert spec.server is not None
        settings = spec.server.model_dump(include=_KEYED, exclude_none=True)
        identity = {"backend": "chat server 1", "model": spec.id} | {
            name: value if isinstance(value, str) else json.dumps(value, sort_keys=True)
            for name, value in settings.items()
        }
        # A temperature of 0 was spelt one way as the default, and another where it was set.
        spellings = [{"temperature": zero} for zero in ("0", "0.0")]
        self._stores = []
        for spelling in spellings if spec.server.temperature == 0 else [{}]:
            name = f"replies-{key_of(identity | spelling).hex()[:32]}"
            old, kept = (folder / f"{name}.sqlite" for folder in (answers_folder(), paid_folder()))
            if old.exists() and not kept.exists():
                with replacing(kept) as partial:
                    shutil.copy2(old, partial)
            if kept.exists():
                self._stores.append(BlobStore(name, paid_folder()))
        self._tile_edge = spec.tile_edge
        #: No reply is later than this.
        self.written = datetime.fromtimestamp(
            max((store.path.stat().st_mtime for store in self._stores), default=0), UTC
        )

    def find(self, chat: Chat, max_tokens: int | None, stop: Sequence[str]) -> Reply | None:
        """A finished reply to the chat. A cut one was our limit's doing, so it is asked again."""
        if not self._stores or chat.tools or chat.schema or any(m.scene for m in chat.messages):
            return None
        images = capped_images(chat.scene, self._tile_edge) if chat.scene else []
        digest = " ".join(map(pixel_digest, images))
        messages = [(message.role, message.text) for message in chat.messages]
        keys = [
            key_of("generate", digest, messages, chat.choices, *limits)
            for limits in [(max_tokens, stop), *_LIMITS]
        ]
        if len(messages) == 1 and not chat.choices:
            keys.insert(0, key_of("look", digest, chat.messages[0].text))
        for value in filter(None, (store.get(key) for store in self._stores for key in keys)):
            if (reply := Reply(**json.loads(value))).status == "answered":
                return replace(reply, error=reply.error or "Cached by version 0.1.")
        return None
