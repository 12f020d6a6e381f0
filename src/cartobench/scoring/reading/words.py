"""The words of every language in scoring/languages, as patterns."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import yaml

from cartobench.languages import load_languages
from cartobench.text import unmark


@cache
def languages() -> list[dict[str, Any]]:
    texts = [file.path.read_text(encoding="utf-8") for file in load_languages().values()]
    return [yaml.safe_load(unmark(text))["grading"] for text in texts]


@cache
def merged(key: str) -> dict[str, Any]:
    return {
        word: value for language in languages() for word, value in language.get(key, {}).items()
    }


@cache
def listed(key: str) -> frozenset[str]:
    return frozenset(word for language in languages() for word in language.get(key, ()))


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases as whole words, the longest first."""
    ordered = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    spaced = "|".join(phrase.replace(" ", r"[ -]") for phrase in ordered)
    spaced = re.sub(r"(?<!\\)\((?!\?)", "(?:", spaced)  # only the caller's groups capture
    return rf"(?<![^\W\d])(?:{spaced})(?![^\W\d])"


@cache
def pattern(template: str) -> re.Pattern[str]:
    """Compile a pattern in which `<key>` stands for any of that key's phrases."""

    def phrases(key: re.Match[str]) -> str:
        return any_of(p for language in languages() for p in language["phrases"].get(key[1], ()))

    return re.compile(re.sub(r"(?<!\?P)<([a-z_]+)>", phrases, template), re.IGNORECASE)
