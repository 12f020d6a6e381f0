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
    """Shown in results."""
    method: PromptedMethod = "closed_book"
    """The method that uses it."""
    instruction: str | dict[str, str] | None = None
    """Replaces the method's; may use `{region}`."""
    text: str | dict[str, str] = "{question}"
    """The user's turn. Both texts can be given per language."""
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
    """`[]` turns the study of places off."""
    languages: list[str] = Field(default=["en", "yo"], min_length=1)
    """`ha` is Hausa."""
    language_files: list[Path] = []
    """Further or corrected languages."""
    region: str | None = None
    """Named to closed-book models. Required unless `places` names it or lies in Lagos."""
    area_kind: str = "area"
    """What questions call an area, such as `lga`, `ward` or `district`."""
    questions: int = Field(default=30, ge=0, le=10_000)
    """Per language, up to 10,000."""
    perturbations: list[Perturbation] = []
    """Each asks every question again."""
    split: Split = "test"
    """Which templates and places to use."""
    own_questions: Path | None = None
    """A CSV of further questions."""
    prompts: list[GeoPrompt] = []
    """Your own, each a further system."""
    system_prompt: str | None = None
    """Precedes every instruction."""
    examples: Examples | None = None
    """Few-shot examples; by default 6, or none closed book."""
    sql_questions: PositiveInt | None = None
    """Caps a local model's `sql` questions."""
    sql_attempts: PositiveInt = 8
    """Steps of `sql` or `tools` per question."""
    reply_tokens: PositiveInt | None = None
    """Caps a local model's replies."""
    sql_tokens: PositiveInt | None = None
    """Caps each of its steps."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        named = [(prompt.method, prompt.name) for prompt in self.prompts]
        for name, values in (
            ("methods", self.methods),
            ("perturbations", self.perturbations),
            ("prompts", named),
        ):
            if len(set(values)) < len(values):
                raise ValueError(f"{name} lists a value twice")
        for prompt in self.prompts:
            if self.methods and prompt.method not in self.methods:
                raise ValueError(f"the prompt {prompt.name} needs {prompt.method} in methods")
            for texts in (prompt.instruction, prompt.text):
                if isinstance(texts, dict) and (lacking := set(self.languages) - texts.keys()):
                    raise ValueError(f"the prompt {prompt.name} has no text in {min(lacking)}")
        return self
