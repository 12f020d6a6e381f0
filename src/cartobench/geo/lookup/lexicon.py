"""The `parsing` section of a language file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from cartobench.errors import UserError
from cartobench.languages import ENGLISH, load_languages

#: Phrases, written with commas between them.
Phrases = Annotated[
    list[str], BeforeValidator(lambda text: [part.strip() for part in str(text).split(",")])
]


class Lexicon(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    code: str = ""
    fillers: Phrases
    nouns: Phrases = []
    neutral: Phrases = []
    elisions: dict[str, str] = {}
    symbols: dict[str, Phrases]
    told_apart: dict[str, str] = {}
    rewrites: dict[str, str] = {}
    kinds: dict[str, Phrases]
    numbers: dict[float, Phrases]
    ordinals: dict[int, Phrases]
    sides: list[Phrases] = Field(min_length=8, max_length=8)
    spellings: list[Phrases] = []
    places: dict[str, Phrases] = {}
    regions: dict[str, Phrases] = {}
    region_bounds: dict[str, tuple[float, float, float, float]] = {}
    sentences: dict[str, str]

    def say(self, sentence: str, **values: object) -> str:
        try:
            return self.sentences[sentence].format(**values)
        except (KeyError, IndexError, ValueError) as error:
            raise UserError(
                f"{self.code}.yaml: parsing.sentences.{sentence} is missing or has a bad slot."
            ) from error


def load_lexicons(files: Iterable[Path] = ()) -> dict[str, Lexicon]:
    """English first, then every other language that has the section."""
    languages = load_languages(files)
    return {
        code: languages[code].section("parsing", Lexicon).model_copy(update={"code": code})
        for code in (ENGLISH, *languages)
        if code == ENGLISH or "parsing" in languages[code].sections
    }
