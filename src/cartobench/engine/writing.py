"""Greedy generation: free text, or exactly one of some choices."""

from collections.abc import Collection, Sequence
from typing import Any

import torch

from cartobench.engine.decoder import Decoder, Piece, Prompt
from cartobench.engine.types import Reply


class FreeText:
    """A reply that ends at an end token, a stop text or the token limit."""

    def __init__(
        self, tokenizer: Any, ends: Collection[int], max_tokens: int, stop: Sequence[str]
    ) -> None:
        self._tokenizer, self._ends, self._stop = tokenizer, ends, [text for text in stop if text]
        self.room = max_tokens
        self.tokens: list[int] = []
        self.reply: Reply | None = None

    def allowed(self) -> list[int] | None:
        return None

    def add(self, token: int) -> None:
        self.tokens.append(token)
        ended, full = token in self._ends, len(self.tokens) >= self.room
        if ended or full or self._stop:
            said = self.tokens[:-1] if ended else self.tokens
            text = self._tokenizer.decode(said, skip_special_tokens=True)
            cuts = [text.index(stop) for stop in self._stop if stop in text]
            if ended or full or cuts:
                self.reply = Reply(
                    text=text[: min(cuts, default=None)].strip(),
                    status="answered" if ended or cuts else "truncated",
                    output_tokens=len(self.tokens),
                )


class Choice:
    """A reply held to the tokens of the choices. It ends as soon as one choice is left."""

    def __init__(self, tokenizer: Any, end: int, choices: Sequence[str], lead: str) -> None:
        self._left = {
            (*tokenizer.encode(lead + choice, add_special_tokens=False), end): choice
            for choice in choices
        }
        self.room = max(map(len, self._left))
        self.tokens: list[int] = []
        self.reply: Reply | None = None
        self._settle()

    def allowed(self) -> list[int] | None:
        return sorted({tokens[len(self.tokens)] for tokens in self._left})

    def add(self, token: int) -> None:
        at = len(self.tokens)
        self._left = {tokens: text for tokens, text in self._left.items() if tokens[at] == token}
        self.tokens.append(token)
        self._settle()

    def _settle(self) -> None:
        if len(self._left) == 1:
            [(tokens, text)] = self._left.items()
            self.reply = Reply(text=text, output_tokens=len(tokens))


Writer = FreeText | Choice


def write(decoder: Decoder, prompts: Sequence[Prompt], writers: Sequence[Writer]) -> None:
    """Run until every writer has its reply. Forced tokens ride along with the step before."""
    prompts = [
        (*prompt[:-1], Piece((*prompt[-1].ids, *_forced(writer))))
        for prompt, writer in zip(prompts, writers, strict=True)
    ]
    batch, states = decoder.start(prompts, max(writer.room for writer in writers))
    rows = list(range(len(writers)))
    while rows:
        allowed = [writers[row].allowed() for row in rows]
        free = [at for at, tokens in enumerate(allowed) if tokens is None]
        picks = dict(zip(free, decoder.likeliest(states[free]), strict=True)) if free else {}
        pieces = {}
        for at, (row, tokens) in enumerate(zip(rows, allowed, strict=True)):
            if tokens is not None:
                scores = decoder.scores(states[at, None], torch.tensor(tokens))
                picks[at] = tokens[int(scores.argmax())]
            writers[row].add(picks[at])
            if writers[row].reply is None:
                pieces[row] = Piece((picks[at], *_forced(writers[row])))
        if rows := list(pieces):
            states = batch.advance(pieces)


def _forced(writer: Writer) -> list[int]:
    forced = []
    while (tokens := writer.allowed()) and len(tokens) == 1:
        writer.add(tokens[0])
        forced += tokens
    return forced
