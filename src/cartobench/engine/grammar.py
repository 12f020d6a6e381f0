"""Holding a reply to a JSON schema or to a call of a tool, with llguidance."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import llguidance.hf
from llguidance import LLMatcher

from cartobench.engine.tool_syntax import ToolSyntax
from cartobench.engine.types import Tool
from cartobench.errors import UserError

# With the spacing fixed, keys and punctuation are forced, and so take no step of their own.
_SPACING = {"item_separator": ", ", "key_separator": ": ", "whitespace_flexible": False}


class Grammars:
    """Makes matchers for one model's vocabulary."""

    def __init__(self, model: str, tokenizer: Any, size: int, ends: Sequence[int]) -> None:
        try:
            self.vocabulary = llguidance.hf.from_tokenizer(tokenizer, size, list(ends))
        except ValueError as error:
            raise UserError(f"{model}'s tokenizer cannot be held to a schema: {error}") from error
        added = tokenizer.get_added_vocab().items()
        self._marks = {text: i for text, i in added if self.vocabulary.is_special_token(i)}
        self._compiled = lru_cache(64)(self._compile)

    def for_schema(self, schema: Mapping[str, Any]) -> LLMatcher:
        return self._compiled(f"start: {_json(schema)}").deep_copy()

    def for_call(self, tools: Sequence[Tool], syntax: ToolSyntax, written: str) -> LLMatcher:
        """Matches the rest of a call that opens with `written`.

        The closing belongs to it, since a model's token for the last brace often holds more.
        """
        calls = (
            f"{self._literal(tool.name + syntax.between)} {_json(tool.parameters)}"
            for tool in tools
        )
        opening = self._literal(syntax.opening.removeprefix(written))
        closing = self._literal(syntax.closing)
        return self._compiled(f"start: {opening} ({' | '.join(calls)}) {closing}").deep_copy()

    def _literal(self, text: str) -> str:
        """In Lark, where a control token is named by its number."""
        marks = "|".join(re.escape(mark) for mark in self._marks if mark in text)
        parts = filter(None, re.split(f"({marks})", text) if marks else [text])
        return " ".join(
            f"<[{self._marks[part]}]>" if part in self._marks else json.dumps(part)
            for part in parts
        )

    def _compile(self, lark: str) -> LLMatcher:
        matcher = LLMatcher(self.vocabulary, LLMatcher.grammar_from_lark(lark), log_level=0)
        if matcher.is_error():
            cause = matcher.get_error().partition("\n")[0]
            raise UserError(f"A local model cannot be held to this JSON schema: {cause}")
        return matcher


def _json(schema: Mapping[str, Any]) -> str:
    return f"%json {json.dumps({**schema, 'x-guidance': _SPACING})}"
