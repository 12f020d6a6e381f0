"""Writing one reply token by token: which tokens may come next, and when it is over."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from cartobench.engine.types import Reply, ToolCall
from cartobench.reasoning import without_thinking

if TYPE_CHECKING:
    from llguidance import LLMatcher

#: Room is counted in letters, not tokens, so that it is the same in every language.
ANSWER_CHARACTERS, THINKING_CHARACTERS = 8_000, 64_000
_REVIEW_EVERY = 4  # tokens between two looks at the whole text
_LOOP_CHARACTERS, _LOOP_REPEATS = 80, 3
_LIST_NUMBER = re.compile(r"^\s*\d+[.)] ", re.MULTILINE)


@dataclass(frozen=True)
class Draw:
    """Sampling from the whole distribution. Each reply has a generator of its own."""

    temperature: float
    generator: torch.Generator

    def pick(self, logits: Tensor) -> int:
        shares = (logits / self.temperature).softmax(-1)
        return int(torch.multinomial(shares, 1, generator=self.generator))


class Writer:
    """`restrict` the logits, `pick` from them, and feed the model that token and the `forced`."""

    #: Whether the chat is likely to come back with further turns.
    may_continue = False

    def __init__(self, room: int, draw: Draw | None) -> None:
        self.room, self._draw = room, draw
        self.tokens: list[int] = []
        self.reply: Reply | None = None

    def restrict(self, logits: Tensor) -> None:
        """Rule out, in place, the tokens that may not come next."""

    def pick(self, logits: Tensor) -> int:
        best, token = logits.max(0)
        if not best.isfinite():
            self.reply = Reply(status="failed", error="The scores are not finite; try fp32.")
            return 0
        self.add(picked := self._draw.pick(logits) if self._draw else int(token))
        return picked

    def forced(self) -> tuple[int, ...]:
        """Add and return the tokens that leave the model no choice."""
        start = len(self.tokens)
        while self.reply is None and (tokens := self._certain()):
            for token in tokens:
                if self.reply is None:
                    self.add(token)
        return tuple(self.tokens[start:])

    def add(self, token: int) -> None:
        raise NotImplementedError

    def _certain(self) -> Sequence[int]:
        return ()


class Choice(Writer):
    """A reply held to the tokens of the choices. It ends as soon as one choice is left."""

    def __init__(self, spelt: dict[tuple[int, ...], str], draw: Draw | None) -> None:
        """Each choice's tokens close with an end token."""
        super().__init__(max(map(len, spelt)), draw)
        self._left = spelt
        self._settle()

    def restrict(self, logits: Tensor) -> None:
        allowed = self._allowed()
        kept = logits[allowed]
        logits.fill_(-torch.inf)[allowed] = kept

    def add(self, token: int) -> None:
        at = len(self.tokens)
        self._left = {tokens: text for tokens, text in self._left.items() if tokens[at] == token}
        self.tokens.append(token)
        self._settle()

    def _allowed(self) -> list[int]:
        return sorted({tokens[len(self.tokens)] for tokens in self._left})

    def _certain(self) -> Sequence[int]:
        return allowed if len(allowed := self._allowed()) == 1 else ()

    def _settle(self) -> None:
        if len(self._left) == 1:
            [(tokens, text)] = self._left.items()
            self.reply = Reply(text=text, output_tokens=len(tokens))


@dataclass(frozen=True)
class Calling:
    """How a reply turns into a call of a tool."""

    trigger: str
    begin: Callable[[str], "LLMatcher"]  # takes what follows the trigger so far
    parse: Callable[[str], ToolCall]


class Text(Writer):
    """Free text, or text that a grammar holds from its start or from the start of a call."""

    def __init__(
        self,
        tokenizer: Any,
        ends: Collection[int],
        room: int,
        draw: Draw | None = None,
        stop: Sequence[str] = (),
        lead: str = "",
        matcher: "LLMatcher | None" = None,
        calling: Calling | None = None,
    ) -> None:
        """`lead` is the start of the reply that the prompt already holds, such as <think>."""
        super().__init__(room, draw)
        self._tokenizer, self._ends, self._lead = tokenizer, ends, lead
        self._stop = [text for text in stop if text and not matcher]
        self._matcher, self._calling = matcher, calling
        self.may_continue = bool(matcher or calling)
        self._marks = [*self._stop, *([calling.trigger] if calling else [])]
        self._call_start = 0

    def restrict(self, logits: Tensor) -> None:
        if self._matcher:
            bias = torch.frombuffer(
                bytearray(self._matcher.compute_logit_bias()), dtype=torch.uint8
            )
            logits.masked_fill_(bias[: len(logits)].to(logits.device) == 0, -torch.inf)

    def add(self, token: int) -> None:
        self.tokens.append(token)
        if token in self._ends:
            return self._end(self._text(self.tokens[:-1]))
        if self._matcher:
            if not self._matcher.consume_token(token):
                cause = self._matcher.get_error().partition("\n")[0]
                return self._end("", status="failed", error=f"The grammar gave up: {cause}")
            if self._matcher.is_stopped():
                return self._end(self._text(self.tokens))
        elif self._marks:
            recent = self._decode(self.tokens[-max(map(len, self._marks)) - 4 :])
            if any(mark in recent for mark in self._marks):
                self._heed_marks()
        due = len(self.tokens) % _REVIEW_EVERY == 0 or len(self.tokens) >= self.room
        return self._review() if due and self.reply is None else None

    def _certain(self) -> Sequence[int]:
        return self._matcher.compute_ff_tokens() if self._matcher else ()

    def _heed_marks(self) -> None:
        """Stop texts and calls count in the answer, not in the reasoning."""
        text = self._text(self.tokens)
        said = without_thinking(text.rpartition("<|end|>")[2])  # gpt-oss calls in a new message
        start = text.rfind(said)
        if cuts := [said.index(stop) for stop in self._stop if stop in said]:
            self._end(text[: start + min(cuts)])
        elif self._calling and self._calling.trigger in said:
            self._call_start = start + said.index(self._calling.trigger)
            after = text[self._call_start + len(self._calling.trigger) :]
            self._matcher = self._calling.begin(after)

    def _review(self) -> None:
        text = self._text(self.tokens)
        if is_looping(text):  # the model's own failure, which more room would not mend
            self._end(text, error="The model kept repeating itself, and was stopped.")
        elif len(self.tokens) >= self.room or _is_too_long(text):
            self._end(text, status="truncated")

    def _end(self, text: str, **fields: Any) -> None:
        self.reply = Reply(text=text.strip(), output_tokens=len(self.tokens), **fields)
        if self._calling and self._matcher and not fields:
            call = self._calling.parse(text[self._call_start :])
            said = text[: self._call_start].strip()
            self.reply = replace(self.reply, text=said, tool_calls=(call,))

    def _text(self, tokens: Sequence[int]) -> str:
        return self._lead + self._decode(tokens)

    def _decode(self, tokens: Sequence[int]) -> str:
        """Control tokens stay, since they may be what marks reasoning or a call."""
        silent = (self._tokenizer.pad_token_id, self._tokenizer.bos_token_id)
        spoken = [token for token in tokens if token not in silent]
        return str(self._tokenizer.decode(spoken, clean_up_tokenization_spaces=False))


def is_looping(text: str) -> bool:
    """Whether the text ends with one passage over and over. A list's numbers do not count."""
    text = _LIST_NUMBER.sub("", text[-ANSWER_CHARACTERS:]).rstrip("\ufffd")
    ending = text[-_LOOP_CHARACTERS // 2 :]
    at = text.rfind(ending, 0, len(text) - 1)
    while at >= 0:
        period = len(text) - len(ending) - at
        span = max(_LOOP_REPEATS * period, _LOOP_CHARACTERS)
        if span > len(text):
            return False
        if text[-span:-period] == text[period - span :]:
            return True
        at = text.rfind(ending, 0, at + len(ending) - 1)
    return False


def _is_too_long(text: str) -> bool:
    if len(text) < ANSWER_CHARACTERS:
        return False
    limit = ANSWER_CHARACTERS if (said := without_thinking(text)) else THINKING_CHARACTERS
    counted = said or text
    return len(counted) >= limit and sum(not unicodedata.combining(c) for c in counted) >= limit
