"""The `grading` sections of some languages, as patterns and tables."""

import re
import string
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import regex
from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from cartobench.errors import UserError
from cartobench.languages import ENGLISH, LanguageFile, language_named
from cartobench.text import unmark

K = TypeVar("K")
V = TypeVar("V")

_HOOKED = dict(zip("ɓɗƙƴƁƊƘƳ", "bdkyBDKY", strict=True))  # often typed without their hooks
_MOST_REMEMBERED = 200_000


class Memo(dict[K, V]):
    """A function's results, looked up as `memo[argument]`: several times quicker than a call."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._function(key)
        return value


def plain_letters(text: str) -> str:
    if text.isascii():
        return text
    for hooked, plain in _HOOKED.items():
        text = text.replace(hooked, plain)
    return unmark(text)


def _as_matched(entry: Any) -> Any:
    """An entry of a language file as replies are matched: in lower case, without diacritics."""
    if isinstance(entry, dict):
        return {_as_matched(key): _as_matched(value) for key, value in entry.items()}
    if isinstance(entry, list):
        return [_as_matched(item) for item in entry]
    return re.sub(r"(?<!\\)\w", lambda letter: letter[0].lower(), plain_letters(entry))


class NumeralGrammar(BaseModel):
    """How a language builds number words out of parts; languages/yo.yaml explains each key."""

    model_config = ConfigDict(extra="forbid")

    sounds: dict[str, str] = {}
    units: dict[str, int] = {}
    forms: dict[str, tuple[int, int]] = {}
    bound: dict[str, int] = {}
    links: dict[str, int] = {}
    fused: list[str] = []


class Words(BaseModel):
    """One language's `grading` section; languages/en.yaml explains each key."""

    model_config = ConfigDict(extra="forbid")

    phrases: dict[str, list[str]]
    numbers: dict[str, float] = {}
    scales: dict[str, float] = {}
    scale_first: bool = False
    numerals: NumeralGrammar | None = None
    doubtful_numbers: list[str] = []
    unit_only_numbers: list[str] = []
    units: dict[str, float] = {}
    unit_first: bool = False
    ordinals: dict[str, int] = {}
    directions: dict[str, float] = {}
    direction_endings: list[str] = []
    same_words: dict[str, str] = {}
    kinds: dict[str, list[str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _lowered(cls, section: Any) -> Any:
        return _as_matched(section)

    @field_validator("phrases")
    @classmethod
    def _are_patterns(cls, phrases: dict[str, list[str]]) -> dict[str, list[str]]:
        for phrase in (
            p for listed in phrases.values() for p in listed if re.search(r"[(\[*+]", p)
        ):
            try:
                re.compile(phrase)
            except re.error as error:
                raise ValueError(f"{phrase!r} is not a regular expression ({error})") from None
        return phrases


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases as whole words, the longest first."""
    ordered = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
    spaced = "|".join(phrase.replace(" ", r"[ -]") for phrase in ordered) or "(?!)"
    spaced = re.sub(r"(?<!\\)\((?!\?)", "(?:", spaced)  # only the caller's groups capture
    return rf"(?<![^\W\d])(?:{spaced})(?![^\W\d])"


class WordFilter:
    """The words that pass a test, which each distinct word takes only once."""

    def __init__(self, test: Callable[[str], object]) -> None:
        self._test = test
        self._tested: set[str] = set()
        self._passed: set[str] = set()

    def among(self, words: set[str]) -> set[str]:
        if not words <= self._tested:
            if len(self._tested) > _MOST_REMEMBERED:
                self._tested = set()
            self._passed.update(filter(self._test, words - self._tested))
            self._tested |= words
        return words & self._passed


class Vocabulary:
    """In a template, `<key>` stands for any of that key's phrases in any of the languages."""

    def __init__(self, languages: Sequence[Words]) -> None:
        self.languages = languages
        #: For text in lower case. `backward` matches from the end of the text.
        self.forward = Memo[str, "regex.Pattern[str]"](self._compile)
        self.backward = Memo[str, "regex.Pattern[str]"](lambda t: self._compile(t, regex.REVERSE))
        #: For text as written, in which `(?-i:...)` can ask for capitals.
        self.cased = Memo[str, "regex.Pattern[str]"](lambda t: self._compile(t, regex.IGNORECASE))
        #: The words at which a template's matches can start.
        self.openers = Memo[str, WordFilter](self._openers)
        self.unit_km = Memo[str, float](self._unit_km)

    def merged(self, key: str) -> dict[str, Any]:
        return {k: v for language in self.languages for k, v in getattr(language, key).items()}

    def listed(self, key: str) -> set[str]:
        return {word for language in self.languages for word in getattr(language, key)}

    @cached_property
    def _phrases(self) -> dict[str, list[str]]:
        phrases = {
            "unit": [*self.merged("units")],
            "leading_unit": [
                "km",
                *(u for it in self.languages if it.unit_first for u in it.units),
            ],
            "scale": [*self.merged("scales")],
        }
        for language in self.languages:
            for key, entries in language.phrases.items():
                phrases.setdefault(key, []).extend(entries)
        return phrases

    def _compile(self, template: str, flags: int = 0) -> "regex.Pattern[str]":
        source = re.sub(r"(?<!\?P)<([a-z_]+)>", lambda key: any_of(self._phrases[key[1]]), template)
        return regex.compile(source, flags)

    def _unit_km(self, word: str) -> float:
        units = self.merged("units").items()
        return next(float(km) for unit, km in units if re.fullmatch(any_of([unit]), word))

    def _openers(self, template: str) -> WordFilter:
        match = self.forward[template].match
        return WordFilter(
            lambda word: (
                match(word, partial=True)
                and any(match(word + end, partial=True) for end in f" \n0{string.punctuation}")
            )
        )


def vocabulary_for(code: str, languages: dict[str, LanguageFile]) -> Vocabulary:
    """A language together with English, in which models often reply. With no code, all of them."""
    code = code.strip()
    spellings = {spelling.casefold(): c for c, it in languages.items() for spelling in (it.name, c)}
    code = spellings.get(code.casefold()) or spellings.get(re.split("[-_]", code)[0].lower(), code)
    graded = [code for code, language in languages.items() if "grading" in language.sections]
    codes = dict.fromkeys([ENGLISH, *([code] if code else graded)])
    return _vocabulary(tuple(language_named(code, languages) for code in codes))


@lru_cache(maxsize=16)
def _vocabulary(files: tuple[LanguageFile, ...]) -> Vocabulary:
    sections = [file.section("grading", Words) for file in files]
    for file, section in zip(files, sections, strict=True):
        if unknown := section.phrases.keys() - sections[0].phrases.keys():
            raise UserError(f"{file.path}: grading.phrases.{min(unknown)} is not a key of en.yaml.")
    return Vocabulary(sections)
