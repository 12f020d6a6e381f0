"""The `questions` section of a language file, and putting a question into its words."""

import re
import string
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field

from cartobench.config.geo import Split
from cartobench.errors import UserError
from cartobench.languages import ENGLISH, LanguageFile, language_named, load_languages
from cartobench.text import unmark

_HELD_OUT = Path(__file__).with_name("held_out")
_HOOKED_LETTERS = str.maketrans("ɓɗƙƴƁƊƘƳ", "bdkyBDKY")

Templates = dict[str, dict[Literal["formal", "casual"], list[str]]]


class Wording(BaseModel):
    """Where a table lacks a word, the English one is used."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    closed_book: str
    no_answer: str = ""
    #: English phrases and names, such as a side, an ordinal or a region, in this language.
    phrases: dict[str, str] = {}
    #: Each kind of place: its singular, its plural, then other right answers to "What is X?".
    kinds: dict[str, list[str]] = {}
    #: Templates at one position are translations of each other in every language.
    templates: Templates = Field(min_length=1)
    test_templates: Templates = {}
    file: str = ""

    def say(self, phrase: str) -> str:
        return self.phrases.get(phrase, phrase)

    def kind(self, kind: str, plural: bool = False) -> str:
        words = self.kinds.get(kind) or [kind]
        return words[min(int(plural), len(words) - 1)]

    def templates_of(self, form: str, split: Split, casual: bool = False) -> list[str]:
        held_out = self.test_templates.get(form) if split == "test" else None
        found = (held_out or self.templates.get(form, {})).get("casual" if casual else "formal", [])
        if not found and not casual:
            raise UserError(f"{self.file}: questions.templates has no formal template for {form}.")
        return found


@cache
def _wording_of(language: LanguageFile) -> Wording:
    wording = language.section("questions", Wording)
    held_out = _HELD_OUT / f"{language.code}.yaml"
    built_in = yaml.load(held_out.read_bytes(), yaml.CBaseLoader) if held_out.exists() else {}
    more = {"test_templates": built_in | wording.test_templates, "file": str(language.path)}
    return wording.model_copy(update=more)


def load_wordings(codes: Sequence[str], files: Sequence[Path] = ()) -> dict[str, Wording]:
    """Those of these languages, and of English."""
    languages = load_languages(files)
    return {code: _wording_of(language_named(code, languages)) for code in (ENGLISH, *codes)}


def filled(template: str, slots: Mapping[str, str], source: str) -> str:
    """Braces around anything but one word are plain text, so a template may show JSON."""

    def value(slot: re.Match[str]) -> str:
        if slot[1] not in slots:
            raise UserError(f"{source}: {template!r} can use {', '.join(slots)}, not {slot[0]}.")
        return slots[slot[1]]

    return re.sub(r"\{(\w+)\}", value, template)


def without_diacritics(question: str) -> str:
    return unmark(question).translate(_HOOKED_LETTERS)


def with_typo(question: str, rng: Random) -> str:
    """Drop, double, change or swap a letter inside one longer word, be it a name or not."""
    letter = r"[^\W\d_][\u0300-\u036f]*"
    words = list(re.finditer(f"(?:{letter}){{5,}}", question))
    if not words:
        return question
    word = rng.choice(words)
    letters = re.findall(letter, word[0])
    at = rng.randrange(1, len(letters) - 1)
    this, following = letters[at : at + 2]
    other = rng.choice(string.ascii_lowercase.replace(this, ""))
    typos = [following, this * 2 + following, other + following, following + this]
    letters[at : at + 2] = [rng.choice([typo for typo in typos if typo != this + following])]
    return question[: word.start()] + "".join(letters) + question[word.end() :]
