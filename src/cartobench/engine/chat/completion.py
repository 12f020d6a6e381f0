"""A chat server's response, in the dialects that providers speak, and the reply that it holds."""

import json
import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any

from pydantic import BaseModel, Field, JsonValue
from typing_extensions import TypedDict

from cartobench.engine.types import Chat, Reply, ToolCall
from cartobench.reasoning import strip_reasoning, without_thinking


class Candidate(TypedDict, total=False):  # a dict, as a long reply holds thousands
    token: str
    logprob: float | None


class Token(Candidate, total=False):
    top_logprobs: list[Candidate] | None


class Logprobs(BaseModel):
    content: list[Token] | None = None


class Chunk(BaseModel):
    type: str = "text"
    text: str | None = None


class Function(BaseModel):
    name: str
    arguments: JsonValue = None


class Call(BaseModel):
    id: str | None = None
    function: Function
    extra_content: JsonValue = None  # Gemini's thought signature


class Content(BaseModel):
    content: str | list[Chunk] | None = None
    refusal: str | None = None
    tool_calls: list[Call] | None = None


class Choice(BaseModel):
    message: Content = Content()
    finish_reason: str | None = None
    logprobs: Logprobs | None = None

    @property
    def text(self) -> str:
        said = self.message.content or self.message.refusal or ""
        if isinstance(said, list):
            return "".join(chunk.text or "" for chunk in said if chunk.type == "text")
        return said

    def yes_and_no(self) -> tuple[float | None, float | None]:
        """At the answer's first word: the share of yes, and what yes and no hold together."""
        tokens = (self.logprobs.content if self.logprobs else None) or []
        pieces = [token.get("token", "") for token in tokens]
        answer = without_thinking(self.text)
        if not (tokens and (word := re.search(r"[^\W_]", answer))):
            return None, None
        answer, listed = answer[word.start() :].rstrip(), "".join(pieces)
        # The tokens may cover hidden reasoning too, or only the opening of the reply.
        start = listed.rfind(answer)
        if start < 0 and listed.lstrip(" \n*\"'")[:1] == answer[0]:
            start = listed.index(answer[0])
        if start < 0:
            return None, None
        first = tokens[bisect_right(list(accumulate(map(len, pieces))), start)]
        if not (rivals := first.get("top_logprobs")):
            return None, None
        mass = {"yes": 0.0, "no": 0.0}
        for rival in rivals:
            spelt, logprob = rival.get("token", "").strip().lower(), rival.get("logprob")
            if spelt in mass and logprob is not None:
                mass[spelt] += math.exp(min(logprob, 0))
        both = mass["yes"] + mass["no"]
        # A word missing from the list is negligible only beside one that tops it.
        known = all(mass.values()) or mass.get(first["token"].strip().lower())
        return mass["yes"] / both if known else None, min(both, 1)


class Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None


class Completion(BaseModel):
    choices: list[Choice] = Field(min_length=1)
    usage: Usage | None = None
    model: str | None = None
    system_fingerprint: str | None = None

    @property
    def tokens(self) -> tuple[int, int]:
        """Input and output tokens, or zeros. Some servers count reasoning in the total alone."""
        usage = self.usage or Usage()
        inputs = usage.prompt_tokens or 0
        return inputs, max(usage.completion_tokens or 0, (usage.total_tokens or 0) - inputs)

    @property
    def is_cut(self) -> bool:
        return self.choices[0].finish_reason in ("length", "model_length", "max_tokens")

    def reply(self, chat: Chat) -> Reply:
        choice = self.choices[0]
        p_yes, mass = choice.yes_and_no()
        text = choice.text
        calls = [
            _tool_call(at, call.function, call.id, call.extra_content)
            for at, call in enumerate(choice.message.tool_calls or ())
        ]
        if chat.choices:
            text = _chosen(text, chat.choices)
        elif chat.tools and not calls:
            calls = _written_calls(text, [tool.name for tool in chat.tools])
        return Reply(
            text,
            "truncated" if self.is_cut else "answered",
            p_yes,
            yes_no_mass=mass,
            tool_calls=tuple(calls),
        )


def _tool_call(at: int, function: Function, id: str | None = None, extra: Any = None) -> ToolCall:
    given = function.arguments or {}
    arguments = given if isinstance(given, str) else json.dumps(given, ensure_ascii=False)
    # Mistral takes only ids of nine letters and digits.
    return ToolCall(function.name, arguments, id or f"call{at:05}", json.dumps(extra) * bool(extra))


def _written_calls(text: str, names: Sequence[str]) -> list[ToolCall]:
    """The first call in a reply's text, which a server without a tool parser leaves there."""
    said = without_thinking(text)
    for opening in re.finditer(r'\{\s*"(?:name|arguments|parameters)"', said):
        with suppress(ValueError, RecursionError):
            call, _ = json.JSONDecoder().raw_decode(said, opening.start())
            if call.get("name") in names:
                arguments = call.get("arguments", call.get("parameters"))
                return [_tool_call(0, Function(name=call["name"], arguments=arguments))]
    return []


def _chosen(text: str, choices: Sequence[str]) -> str:
    """The choice that the reply plainly is. Any other reply stays in the model's own words."""
    said = strip_reasoning(text)
    matches = [c for c in choices if c == said] or [c for c in choices if _bare(c) == _bare(said)]
    return matches[0] if len(matches) == 1 else text


def _bare(text: str) -> str:
    return text.strip(" \n\t\"'`*.").casefold()
