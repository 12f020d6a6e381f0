"""Settings of the questions about places, and of who answers them."""

from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from cartobench.config.base import Section
from cartobench.config.models import ModelSpec

Method = Literal["closed_book", "sql", "grounded", "no_model"]
Split = Literal["development", "test"]

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


class Geo(Section):
    models: list[ModelSpec] = [ModelSpec(id=DEFAULT_MODEL)]
    """The models that answer."""
    methods: list[Method] = ["closed_book", "sql", "grounded", "no_model"]
    """How they answer: from memory, by writing SQL, or by choosing a typed query. `no_model`
    takes the query of the most similar example, and runs once."""
    languages: list[str] = Field(default=["en", "yo"], min_length=1)
    """The languages that every question is asked in."""
    language_files: list[Path] = []
    """Further languages, or corrected copies of the built-in ones, each named CODE.yaml."""
    region: str = "Lagos"
    """The region's name, which a model that answers from memory is told."""
    questions: NonNegativeInt = 30
    """Generated questions per language. The first 30 are the core set."""
    sql_questions: PositiveInt | None = 9
    """A local model writes SQL, the slowest method, for only the first so many questions; null
    for all. A chat server is asked all."""
    split: Split = "test"
    """Which wordings and places to draw on. Tune on `development`; report on `test`."""
    marks: Literal["mixed", "with", "without"] = "mixed"
    """Whether questions keep their tone marks and accents; `mixed` drops them from half."""
    typing_errors: float = Field(default=0.15, ge=0, le=1)
    """The share of generated questions with one slip of the keyboard."""
    own_questions: Path | None = None
    """A CSV of further questions: `question`, `kind`, `truth`; see docs/lagos.md."""
    sql_attempts: PositiveInt = 2
    """How many queries a model may write for one question, seeing each error."""
    reply_tokens: PositiveInt = 48
    """The longest reply from memory."""
    sql_tokens: PositiveInt = 112
    """The longest query."""
