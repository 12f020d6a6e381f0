"""The base of every family that answers through a language model."""

import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import torch
from PIL.Image import Image
from torch import Tensor

from cartobench.config.models import ModelSpec
from cartobench.engine import plain
from cartobench.engine.backend import too_long, yes_no_reply
from cartobench.engine.decoder import IMAGE, Decoder, Piece, Prompt, is_supported
from cartobench.engine.family import Family
from cartobench.engine.types import Chat, Message, Reply
from cartobench.engine.writing import Choice, FreeText, Writer, write
from cartobench.errors import UserError

Messages = tuple[Message, ...]
Images = Sequence[Image]
#: Per image, what identifies its features, and the features: one row a token.
Seen = Sequence[tuple[bytes, Tensor]]

_SHARED_BLOCK = 128  # long texts are split this often, so that common openings are shared
_BATCH_BYTES = {"cpu": 2**30, "mps": 2**30, "cuda": 2**33}  # of keys and values in generation


class LanguageFamily(Family):
    """A subclass loads `model` and `tokenizer`, calls `attach`, and turns chats into tokens."""

    chat_batch_size = 64
    model: Any
    tokenizer: Any
    decoder: Decoder | None = None

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.workers = self.runtime.workers
        self.batch_size = 4 if self.runtime.device == "cpu" else 32
        self.tokenizing = threading.RLock()
        self._alone = threading.RLock()

    def inputs(self, messages: Messages, images: Images) -> dict[str, Any]:
        """The arguments of the model's own forward pass."""
        raise NotImplementedError

    def token_ids(self, messages: Messages, images: Images) -> Sequence[int]:
        """The prompt's tokens, with `IMAGE` for each row of image features."""
        raise NotImplementedError

    def see(self, scenes: Sequence[Images]) -> list[Seen]:
        return [[] for _ in scenes]

    def attach(self) -> None:
        """Switch to the shared decoder, if the architecture allows it."""
        config = self.model.config.get_text_config()
        self.limit: int = getattr(config, "max_position_embeddings", None) or min(
            self.tokenizer.model_max_length, 2**31
        )
        ends = self.model.generation_config.eos_token_id
        ends = [*(ends if isinstance(ends, list) else [ends]), self.tokenizer.eos_token_id]
        self.ends = [token for token in ends if token is not None]
        if is_supported(config):
            head = self.model.get_output_embeddings()
            network = self.model.get_decoder()
            while (inner := network.get_decoder()) is not network:
                network = inner
            self.decoder = Decoder(network, head, self.runtime, graded="answer" in self.abilities)

    def computing(self) -> AbstractContextManager[Any]:
        """Workers share a CPU, but take turns on an accelerator or a model with its own state."""
        return nullcontext() if self.decoder and self.runtime.device == "cpu" else self._alone

    def forward(self, scenes: Sequence[Images], prompts: Sequence[str]) -> list[list[Reply]]:
        chats = [self._as_text((Message("user", prompt),)) for prompt in prompts]
        replies: dict[tuple[int, int], Reply] = {}
        sizes = {}
        for row, images in enumerate(scenes):
            for column, messages in enumerate(chats):
                if (size := len(self.token_ids(messages, images))) > self.limit:
                    replies[row, column] = too_long(size, self.limit)
                else:
                    sizes[row, column] = size
        if sizes:
            states, logits = self._first_tokens(scenes, chats, list(sizes))
            p_yes = logits.cpu().double().softmax(-1)[:, : self._spellings[1]].sum(-1).clamp(max=1)
            for at, state, p in zip(sizes, states.cpu().numpy(), p_yes.tolist(), strict=True):
                replies[at] = replace(
                    yes_no_reply(p), embedding=state, input_tokens=sizes[at], output_tokens=1
                )
        return [[replies[row, c] for c in range(len(chats))] for row in range(len(scenes))]

    def generate(self, chats: Sequence[Chat], max_tokens: int, stop: Sequence[str]) -> list[Reply]:
        turns = [(self._as_text(c.messages), c.scene() if c.scene else ()) for c in chats]
        ids = [self.token_ids(*turn) for turn in turns]
        writers = [
            self._writer(chat, tokens, max_tokens, stop)
            for chat, tokens in zip(chats, ids, strict=True)
        ]
        todo = []
        for row, writer in enumerate(writers):
            if len(ids[row]) + writer.room > self.limit:
                writer.reply = too_long(len(ids[row]) + writer.room, self.limit)
            elif writer.reply is None:
                todo.append(row)
        if self.decoder is None:
            for row in todo:
                with self.computing():
                    plain.write(self.model, self.inputs(*turns[row]), writers[row])
        elif todo:
            seen = dict(zip(todo, self.see([turns[row][1] for row in todo]), strict=True))
            prompts = {row: self._prompt(*turns[row], seen[row]) for row in todo}
            budget = _BATCH_BYTES[self.runtime.device] // self.decoder.token_bytes
            for rows in _within(prompts, writers, budget):
                with self.computing():
                    write(self.decoder, [prompts[r] for r in rows], [writers[r] for r in rows])
        return [
            replace(writer.reply or Reply(status="failed"), input_tokens=len(tokens))
            for writer, tokens in zip(writers, ids, strict=True)
        ]

    def _first_tokens(
        self, scenes: Sequence[Images], chats: Sequence[Messages], asked: Sequence[tuple[int, int]]
    ) -> tuple[Tensor, Tensor]:
        """For each (scene, chat), the last state and the logits of the yes and no spellings."""
        spellings = self._spellings[0]
        if self.decoder is None:
            with self.computing():
                passes = (
                    plain.first_token(self.model, self.inputs(chats[column], scenes[row]))
                    for row, column in asked
                )
                kept = [(state, logits[spellings]) for state, logits in passes]
            return torch.stack([one[0] for one in kept]), torch.stack([one[1] for one in kept])
        seen = self.see(scenes)
        prompts = [self._prompt(chats[column], scenes[row], seen[row]) for row, column in asked]
        with self.computing():
            states = self.decoder.read(prompts).float()
            return states.cpu(), self.decoder.scores(states, spellings)

    def _prompt(self, messages: Messages, images: Images, seen: Seen) -> Prompt:
        """Split after each image and before the last message's text: what others may share."""
        ids = tuple(self.token_ids(messages, images))
        other = tuple(self.token_ids((*messages[:-1], replace(messages[-1], text="§")), images))
        unlike = (at for at, (a, b) in enumerate(zip(ids, other, strict=False)) if a != b)
        opening = next(unlike, len(ids) - 1)
        slots = [at for at, token in enumerate(ids) if token == IMAGE] if seen else []
        if len(slots) != sum(len(features) for _, features in seen):
            raise UserError(f"{self.spec.id}: its image tokens do not match its image features.")
        pieces, start, used = [], 0, 0
        for key, features in seen:
            used += len(features)
            end = slots[used - 1] + 1 if used < len(slots) else max(opening, slots[-1] + 1)
            pieces.append(Piece(ids[start:end], key, features))
            start = end
        if start == len(ids):
            raise UserError(f"{self.spec.id} needs some text after the image.")
        opening = max(opening, start)
        earlier = range(start, opening, 2 * _SHARED_BLOCK)
        cuts = {*earlier, *range(opening, len(ids), _SHARED_BLOCK), len(ids)}
        return (*pieces, *(Piece(ids[a:b]) for a, b in pairwise(sorted(cuts))))

    def _writer(
        self, chat: Chat, ids: Sequence[int], max_tokens: int, stop: Sequence[str]
    ) -> Writer:
        if not chat.choices:
            return FreeText(self.tokenizer, self.ends, max_tokens, stop)
        # After "Assistant:" a word opens with a space; after a line break it does not.
        ending = self.tokenizer.decode([max(ids[-1], 0)], skip_special_tokens=True)
        with self.tokenizing:
            return Choice(
                self.tokenizer, self.ends[0], chat.choices, " " * bool(ending[-1:].strip())
            )

    def _as_text(self, messages: Messages) -> Messages:
        """Break up control tokens such as <image> with a zero-width space, so they stay text."""
        return tuple(replace(m, text=self._controls.sub("\\g<0>\u200b", m.text)) for m in messages)

    @cached_property
    def _controls(self) -> re.Pattern[str]:
        """Matches the first character of any control token."""
        added = self.tokenizer.added_tokens_decoder.values()
        names = [re.escape(token.content) for token in added if token.special]
        return re.compile(f"(?={'|'.join(names) or '(?!)'}).")

    @cached_property
    def _spellings(self) -> tuple[Tensor, int]:
        """The tokens that spell yes, then those that spell no; and how many spell yes."""
        found = []
        for word in ("yes", "no"):
            forms = [lead + form for lead in ("", " ") for form in (word, word.title())]
            with self.tokenizing:
                encoded = [self.tokenizer.encode(form, add_special_tokens=False) for form in forms]
            found.append({i[0] for i in encoded if len(i) == 1} - {self.tokenizer.unk_token_id})
        if not all(found):
            raise UserError(f"{self.spec.id} has no single tokens for yes and no.")
        return torch.tensor([*sorted(found[0]), *sorted(found[1])]), len(found[0])


def _within(
    prompts: Mapping[int, Prompt], writers: Sequence[Writer], budget: int
) -> Iterator[list[int]]:
    """Groups of rows that hold at most `budget` tokens beyond the first row's prefixes."""
    rows: list[int] = []
    held: set[Prompt] = set()
    used = 0
    for row, prompt in prompts.items():
        paths = {prompt[:end] for end in range(1, len(prompt))}
        own = len(prompt[-1].ids) + writers[row].room
        new = sum(len(path[-1].ids) for path in paths - held)
        if rows and used + new + own > budget:
            yield rows
            rows, held, used = [], set(), 0
        used += own + (new if rows else 0)
        held |= paths
        rows.append(row)
    yield rows
