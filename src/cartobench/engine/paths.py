"""The three ways to run a language model, from the plainest to the fastest."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import accumulate, pairwise
from typing import Any, Protocol

import torch
from torch import Tensor

from cartobench.engine import stock
from cartobench.engine.batcher import Batcher
from cartobench.engine.conversation import Conversation, common_length
from cartobench.engine.decoder import IMAGE, Decoder, Piece, Prompt
from cartobench.engine.runtime import Runtime
from cartobench.engine.stock import FirstTokens
from cartobench.engine.writing import Writer
from cartobench.errors import UserError

#: Per image, what identifies its features, and the features: one row a token.
Seen = Sequence[tuple[bytes, Tensor]]

_BATCH_TOKENS = {"cpu": 2**13, "mps": 2**13, "cuda": 2**15}  # of prompts in one stock batch
_STOCK_CHATS = 16
_SHORTEST_PIECE = 16


class Loaded(Protocol):
    """A model whose weights are loaded, and its way from conversations to inputs."""

    model: Any
    runtime: Runtime
    abilities: frozenset[str]
    ends: list[int]

    def token_ids(self, conversation: Conversation) -> Sequence[int]: ...
    def inputs(self, conversations: Sequence[Conversation]) -> dict[str, Any]: ...
    def see(self, conversations: Sequence[Conversation]) -> list[Seen]: ...


class PlainPath:
    """One input at a time, as transformers' documentation shows."""

    name = "the plain path, one input at a time"

    def __init__(self, loaded: Loaded) -> None:
        self._loaded = loaded
        self._alone = threading.RLock()

    def computing(self) -> AbstractContextManager[Any]:
        """Threads take turns, since a model may keep state, such as its image positions."""
        return self._alone

    def first_tokens(self, conversations: Sequence[Conversation], exact: Tensor) -> FirstTokens:
        parts = []
        for conversation in conversations:
            inputs = self._loaded.inputs([conversation])
            with self.computing():
                parts.append(stock.first_tokens(self._loaded.model, inputs, exact))
        return torch.cat([part[0] for part in parts]), torch.cat([part[1] for part in parts])

    def write(self, conversations: Sequence[Conversation], writers: Sequence[Writer]) -> None:
        for rows in self._batches(conversations):
            inputs = self._loaded.inputs([conversations[row] for row in rows])
            with self.computing():
                own = [writers[row] for row in rows]
                stock.write(self._loaded.model, inputs, own, self._loaded.ends[0])

    def _batches(self, conversations: Sequence[Conversation]) -> list[list[int]]:
        return [[row] for row in range(len(conversations))]


class CachePath(PlainPath):
    """Batches, and each scene read once for all its prompts, through transformers' cache."""

    name = "the cache path, with batches and a shared image prefix"
    shares_prefix = True

    def first_tokens(self, conversations: Sequence[Conversation], exact: Tensor) -> FirstTokens:
        """Scenes whose tokens are equal make a batch, so nothing is padded."""
        loaded = self._loaded
        scenes: dict[object, dict[tuple[int, ...], list[int]]] = defaultdict(dict)
        for row, conversation in enumerate(conversations):
            ids = tuple(loaded.token_ids(conversation))
            length = len(ids)
            if self.shares_prefix and conversation.pictures:
                length = _shared_length(loaded, conversation, conversation.question, True)
            pictures = conversation.pictures
            opening = ids[:length], tuple(picture.size for picture in pictures)
            scenes[opening, tuple(map(id, pictures))].setdefault(ids[length:], []).append(row)
        alike = defaultdict(list)
        for (opening, _), by_ending in scenes.items():  # type: ignore[misc]
            alike[opening, tuple(by_ending)].append(list(by_ending.values()))
        found: dict[int, FirstTokens] = {}
        for ((prefix, _), endings), members in alike.items():
            step = max(1, _BATCH_TOKENS[loaded.runtime.device] // len(prefix))
            for batch in (members[at : at + step] for at in range(0, len(members), step)):
                inputs = loaded.inputs([conversations[rows[0][0]] for rows in batch])
                with self.computing():
                    if endings != ((),):
                        parts = stock.after_prefix(
                            loaded.model, inputs, len(prefix), endings, exact
                        )
                    else:
                        parts = [stock.first_tokens(loaded.model, inputs, exact)]
                for at, scene in enumerate(batch):
                    for rows, (states, logits) in zip(scene, parts, strict=True):
                        found |= dict.fromkeys(rows, (states[at], logits[at]))
        by_row = [found[row] for row in range(len(conversations))]
        return torch.stack([row[0] for row in by_row]), torch.stack([row[1] for row in by_row])

    def _batches(self, conversations: Sequence[Conversation]) -> list[list[int]]:
        """Chats of like length and with as many images, so that little is padding."""
        shapes = [(len(c.pictures), len(self._loaded.token_ids(c))) for c in conversations]
        batches: list[list[int]] = []
        for row in sorted(range(len(shapes)), key=shapes.__getitem__):
            pictures, tokens = shapes[row]
            most = min(_STOCK_CHATS, _BATCH_TOKENS[self._loaded.runtime.device] // tokens)
            if batches and len(batches[-1]) < most and shapes[batches[-1][0]][0] == pictures:
                batches[-1].append(row)
            else:
                batches.append([row])
        return batches


class BatchPath(CachePath):
    """For models whose forward pass cannot go on from a cache without the image or the prompt."""

    name = "the batch path, with no shared prefix"
    shares_prefix = False


class PackedPath(PlainPath):
    """Many sequences in one row, with no padding, and every common prefix computed once."""

    name = "the packed path, with batches and shared prefixes"

    def __init__(self, loaded: Loaded) -> None:
        super().__init__(loaded)
        self.decoder = Decoder(loaded.model, loaded.runtime, graded="answer" in loaded.abilities)
        self._batcher = Batcher(self.decoder)

    def computing(self) -> AbstractContextManager[Any]:
        """Threads share a CPU, but take turns on an accelerator."""
        return nullcontext() if self._loaded.runtime.device == "cpu" else self._alone

    def first_tokens(self, conversations: Sequence[Conversation], exact: Tensor) -> FirstTokens:
        prompts = self._prompts(conversations)
        with self.computing():
            states = self.decoder.read(prompts).float()
            logits = self.decoder.logits(states)
            logits[:, exact] = self.decoder.exact_logits(states, exact)
        return states.cpu(), logits.cpu()

    def write(self, conversations: Sequence[Conversation], writers: Sequence[Writer]) -> None:
        prompts = self._prompts(conversations)
        with self._alone:
            self._batcher.write(prompts, writers)

    def _prompts(self, conversations: Sequence[Conversation]) -> list[Prompt]:
        scenes = {tuple(map(id, c.pictures)): c for c in conversations}
        seen = dict(zip(scenes, self._loaded.see(list(scenes.values())), strict=True))
        return [self._prompt(c, seen[tuple(map(id, c.pictures))]) for c in conversations]

    def _prompt(self, conversation: Conversation, seen: Seen) -> Prompt:
        """Cut where another prompt may differ. No other prompt has a say, so none moves a result.

        What comes before the last user message's text is shared: the system prompt, the examples,
        and each image. The rest is cut where each earlier reply began, so that a chat's next turn
        can go on from its last.
        """
        loaded, question = self._loaded, conversation.question
        ids = tuple(loaded.token_ids(conversation))
        slots = [at for at, token in enumerate(ids) if token == IMAGE]
        if len(slots) != sum(len(features) for _, features in seen):
            raise UserError("The model's image tokens do not match its image features.")
        image_ends = [slots[n - 1] + 1 for n in accumulate(len(features) for _, features in seen)]
        opening = max([_shared_length(loaded, conversation, question, True), *image_ends])
        images = dict(zip([*image_ends[:-1], opening], seen, strict=False))
        cuts = {0, opening, len(ids), *images}
        first = next((at for at, m in enumerate(conversation.messages) if m.role == "user"), None)
        for at, message in enumerate(conversation.messages):
            if message.role == "user" and at in (first, question):
                cut = _shared_length(loaded, conversation, at, False)
            elif message.role == "assistant" and at > question:
                cut = common_length(ids, loaded.token_ids(conversation.until(at)))
            else:
                continue
            if at > question or (cut >= _SHORTEST_PIECE and cut < min(images, default=opening)):
                cuts.add(cut)
        shared, own = [], []
        for start, end in pairwise(sorted(cuts)):
            piece = Piece(ids[start:end], *images.get(end, ()))
            if end <= opening:
                shared.append(piece)
            else:
                own += piece.steps()
        return Prompt(tuple(shared), tuple(own))


def _shared_length(loaded: Loaded, conversation: Conversation, at: int, after_images: bool) -> int:
    """How many tokens stay the same when message `at` changes. At least the last one is left."""
    ids = loaded.token_ids(conversation)
    other = loaded.token_ids(conversation.diverging(at, after_images=after_images))
    return min(common_length(ids, other), len(ids) - 1)
