"""Settings of the questions about places, and of who answers them."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from cartobench.config.base import Section
from cartobench.config.models import ModelSpec

PromptedMethod = Literal["closed_book", "tools", "sql", "oracle"]
Method = Literal[PromptedMethod, "grounded", "no_model"]
Split = Literal["development", "test"]
Perturbation = Literal["casual", "typo", "no_diacritics"]
Examples = Annotated[int, Field(ge=0, le=50)]

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


class GeoPrompt(Section):
    name: Annotated[str, Field(pattern=r"^\w[\w .-]*$", max_length=40, coerce_numbers_to_str=True)]
    """Its name in results: letters, digits, spaces and . - _"""
    method: PromptedMethod = "closed_book"
    """The method that it is tried with, beside that method's own prompt."""
    instruction: str | dict[str, str] | None = None
    """Replaces the method's instruction; may use `{region}`. One text, or one per language."""
    text: str | dict[str, str] = "{question}"
    """The user's turn, with `{question}` in it. One text, or one per language."""
    examples: Examples | None = None
    """Replaces `geo.examples`."""

    @model_validator(mode="after")
    def _shows_the_question(self) -> Self:
        texts = self.text.values() if isinstance(self.text, dict) else [self.text]
        if not all("{question}" in text for text in texts):
            raise ValueError("text must hold {question}")
        return self


class Geo(Section):
    models: list[ModelSpec] = [ModelSpec(id=DEFAULT_MODEL)]
    """The models that answer."""
    methods: list[Method] = ["closed_book", "tools", "sql", "oracle", "grounded", "no_model"]
    """How they answer; see docs/lagos.md. `grounded` and `no_model` measure our rules."""
    languages: list[str] = Field(default=["en", "yo"], min_length=1)
    """The languages that every question is asked in; `ha` is Hausa."""
    language_files: list[Path] = []
    """Further languages, or corrected copies of the built-in ones, each named CODE.yaml."""
    region: str | None = None
    """The region's name, which a model that answers from memory is told. By default, the one
    that `places` names, or Lagos if the places lie there."""
    area_kind: str = "area"
    """What questions call an area: `area`, `lga`, `ward`, `district` or words of your own."""
    questions: int = Field(default=30, ge=0, le=10_000)
    """Generated questions per language: the core 30, 30 harder ones, then one of each in turn."""
    perturbations: list[Perturbation] = []
    """Each asks every question again, changed in that way, and is reported apart."""
    split: Split = "test"
    """Which templates and places to draw on. Tune on `development`; report on `test`."""
    own_questions: Path | None = None
    """A CSV of further questions: `question`, `language`, `kind`, `truth`."""
    prompts: list[GeoPrompt] = []
    """Prompts of your own, each measured as a further system."""
    system_prompt: str | None = None
    """Goes before the instruction of every prompt."""
    examples: Examples | None = None
    """Few-shot examples from the development split; by default none closed book, otherwise 6."""
    sql_questions: PositiveInt | None = None
    """A local model tries `sql`, the slowest method, on only the first so many questions."""
    sql_attempts: PositiveInt = 8
    """How many times a model may call its tools for one question, with `sql` or `tools`."""
    reply_tokens: PositiveInt | None = None
    """Cuts off a local model's replies, to save time in a trial run."""
    sql_tokens: PositiveInt | None = None
    """The same for each step of `sql` and `tools`."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        named = [(prompt.method, prompt.name) for prompt in self.prompts]
        lists = {"methods": self.methods, "perturbations": self.perturbations, "prompts": named}
        for name, values in lists.items():
            if len(set(values)) < len(values):
                raise ValueError(f"{name} lists a value twice")
        for prompt in self.prompts:
            if self.methods and prompt.method not in self.methods:
                raise ValueError(f"the prompt {prompt.name} needs {prompt.method} in methods")
            for texts in (prompt.instruction, prompt.text):
                if isinstance(texts, dict) and (lacking := set(self.languages) - texts.keys()):
                    raise ValueError(f"the prompt {prompt.name} has no text in {min(lacking)}")
        return self
