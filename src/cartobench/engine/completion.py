"""A chat server's reply, in the dialects that providers speak."""

import math
from dataclasses import replace

from pydantic import BaseModel, Field

from cartobench.engine.types import Reply, ToolCall


class Token(BaseModel):
    token: str
    logprob: float | None = None
    top_logprobs: list["Token"] | None = None


class Logprobs(BaseModel):
    content: list[Token] | None = None


class Chunk(BaseModel):
    type: str = "text"
    text: str | None = None


class Function(BaseModel):
    name: str
    arguments: str


class Call(BaseModel):
    id: str = ""
    function: Function


class Content(BaseModel):
    tool_calls: list[Call] | None = None
    content: str | list[Chunk] | None = None
    refusal: str | None = None


class Choice(BaseModel):
    message: Content = Content()
    finish_reason: str | None = None
    logprobs: Logprobs | None = None

    @property
    def text(self) -> str:
        """What the model said, without its hidden reasoning."""
        said = self.message.content or self.message.refusal or ""
        if isinstance(said, list):
            said = "".join(chunk.text or "" for chunk in said if chunk.type == "text")
        if said.lstrip().startswith("<think>"):
            said = said.partition("</think>")[2]
        return said

    @property
    def p_yes(self) -> float | None:
        """The share of yes among the yes and no spellings at the first word, if known."""
        tokens = (self.logprobs.content if self.logprobs else None) or []
        words = [token.token.strip() for token in tokens]
        if "</think>" in words:
            tokens = tokens[words.index("</think>") + 1 :]
        first = next((token for token in tokens if any(map(str.isalnum, token.token))), None)
        if first is None or not first.top_logprobs or first.token.strip() not in self.text:
            return None
        mass = {"yes": 0.0, "no": 0.0}
        for rival in first.top_logprobs:
            word = rival.token.strip().lower()
            if word in mass and rival.logprob is not None:
                mass[word] += math.exp(min(rival.logprob, 0))
        # A word missing from the list is negligible only beside one that tops it.
        if all(mass.values()) or mass.get(first.token.strip().lower()):
            return mass["yes"] / (mass["yes"] + mass["no"])
        return None


class Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None


class Completion(BaseModel):
    choices: list[Choice] = Field(min_length=1)
    usage: Usage | None = None

    @property
    def tokens(self) -> tuple[int, int]:
        """Input and output tokens, or zeros. Some servers count reasoning in the total alone."""
        usage = self.usage or Usage()
        inputs = usage.prompt_tokens or 0
        return inputs, max(usage.completion_tokens or 0, (usage.total_tokens or 0) - inputs)

    def reply(self) -> Reply:
        choice, (inputs, outputs) = self.choices[0], self.tokens
        reply = Reply(choice.text, p_yes=choice.p_yes, input_tokens=inputs, output_tokens=outputs)
        if calls := choice.message.tool_calls:
            made = (ToolCall(c.function.name, c.function.arguments, c.id) for c in calls)
            return replace(reply, tool_calls=tuple(made))
        if choice.finish_reason in ("length", "model_length"):
            cause = "Cut off before any text; a reasoning model needs more reasoning_tokens."
            return replace(reply, status="truncated", error="" if choice.text else cause)
        if choice.finish_reason == "content_filter" or not choice.text.strip():
            cause = f"The reply is empty or withheld (finish reason: {choice.finish_reason})."
            return replace(reply, status="failed", error=cause)
        return reply
