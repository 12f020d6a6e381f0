"""A language's data file: its words, its answers and its wordings of each question."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Formatter

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cartobench.errors import UserError

FOLDER = Path(__file__).with_name("languages")
ENGLISH = "en"
WORDING_SLOTS = {
    *("origin", "target", "options", "first", "second", "area"),
    *("point", "kind", "kinds", "radius", "notation"),
}


class Language(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    code: str
    name: str
    provenance: str
    words: str = ""
    gloss: dict[str, list[str]]
    word_order: list[tuple[re.Pattern[str], str]] = []
    qualifiers: list[str] = []
    spellings: list[list[str]] = []
    kinds: dict[str, list[str]]
    also_right: dict[str, list[str]] = {}
    numbers: dict[float, list[str]]
    directions: list[str] = Field(min_length=8, max_length=8)
    notations: dict[str, str]
    regions: dict[str, list[str]] = {}
    region_bounds: dict[str, tuple[float, float, float, float]] = {}
    places: dict[str, str] = {}
    sentences: dict[str, str]
    wordings: dict[str, dict[str, list[str]]]

    def say(self, sentence: str, **values: object) -> str:
        return capitalised(self.sentences[sentence].format(**values))

    def kind_name(self, concept: str, plural: bool = False) -> str:
        return self.kinds[concept][plural and self.code == ENGLISH]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def slots_of(template: str) -> set[str]:
    return {slot for _, slot, _, _ in Formatter().parse(template) if slot is not None}


def _read(path: Path) -> Language:
    try:
        content = yaml.load(path.read_text(encoding="utf-8-sig"), yaml.CBaseLoader)  # text only
        return Language.model_validate({**content, "code": path.stem})
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}.") from error
    except (yaml.YAMLError, UnicodeDecodeError, TypeError) as error:
        raise UserError(f"{path} is not a language file in UTF-8 YAML: {error}") from error


@cache
def english() -> Language:
    return _read(FOLDER / f"{ENGLISH}.yaml")


def _check(language: Language, path: Path) -> None:
    """A language has all of English's sentences, and no slot or kind that English lacks."""
    for section in ("sentences", "notations"):
        if missing := getattr(english(), section).keys() - getattr(language, section).keys():
            raise UserError(f"{path}: {section} lacks {', '.join(sorted(missing))}.")
    for section in ("sentences", "kinds", "wordings"):
        extra = getattr(language, section).keys() - getattr(english(), section).keys()
        if extra and (language.code, section) != (ENGLISH, "kinds"):
            raise UserError(f"{path}: unknown {section}: {', '.join(sorted(extra))}.")
    allowed = {
        text: slots_of(english().sentences[key]) for key, text in language.sentences.items()
    } | {
        text: WORDING_SLOTS
        for splits in language.wordings.values()
        for texts in splits.values()
        for text in texts
    }
    for text, slots in allowed.items():
        try:
            unknown = slots_of(text) - slots
        except ValueError as error:
            raise UserError(f"{path}: {text!r}: {error}.") from error
        if unknown:
            raise UserError(f"{path}: {text!r} has the unknown slot {{{min(unknown)}}}.")


def load_languages(files: Sequence[Path] = ()) -> dict[str, Language]:
    """The built-in languages and those in `files`, which replace any of the same code."""
    languages = {}
    for path in (*sorted(FOLDER.glob("*.yaml")), *files):
        languages[path.stem] = _read(path)
        _check(languages[path.stem], path)
    return languages
