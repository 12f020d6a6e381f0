"""Settings of the map study's experiments."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, NonNegativeInt, PositiveInt, Tag, model_validator

from cartobench.config.base import Section
from cartobench.config.models import ModelSpec

Layout = Literal["side-by-side", "stacked", "overlay", "separate"]
Classifier = Literal["logistic", "svm", "xgboost"]
Control = Literal["swapped", "blanked", "shuffled", "neighbours", "lookalikes"]
PromptNumber = Annotated[int, Field(ge=1, le=8)]


class OwnPrompt(Section):
    name: Annotated[str, Field(pattern=r"^\w[\w .-]*$", max_length=40, coerce_numbers_to_str=True)]
    """Shown in results."""
    text: Annotated[str, Field(pattern=r"\S")]
    """A question to which yes means the same place."""

    @model_validator(mode="after")
    def _own_name(self) -> Self:
        if self.name in ("best", *"12345678"):
            raise ValueError(f"the name {self.name} is taken; choose another")
        return self


def _kind_of_prompt(prompt: object) -> str:
    return "own" if isinstance(prompt, dict | OwnPrompt) else "number"


Prompt = Annotated[
    Annotated[PromptNumber, Tag("number")] | Annotated[OwnPrompt, Tag("own")],
    Discriminator(_kind_of_prompt),
]


class MapModel(ModelSpec):
    sites: PositiveInt | None = None
    """A seeded subsample; by default all."""
    layouts: Annotated[list[Layout], Field(min_length=1)] = ["side-by-side"]
    """The first gets every prompt, the others `main_prompt`."""
    zero_shot: bool = True
    """False only probes the model."""
    reasoning_sites: NonNegativeInt = 0
    """Sites to ask with chain of thought, and twice as many of each harder kind."""

    @property
    def spec(self) -> ModelSpec:
        return ModelSpec(**{name: getattr(self, name) for name in ModelSpec.model_fields})


class Sanity(Section):
    photos: NonNegativeInt = 0
    """Cats and dogs to ask about; the study used 200."""
    folder: Path | None = None
    """Holds cat/ and dog/; otherwise `url` is downloaded."""
    url: str = "https://www.robots.ox.ac.uk/~vgg/data/pets/data/images.tar.gz"
    """Oxford-IIIT Pet (800 MB)."""


class Harder(Section):
    kinds: list[str] | None = None
    """By default, all."""
    count: NonNegativeInt = 0
    """Questions of each kind in each split."""


class Maps(Section):
    protocols: list[Literal["strict", "study"]] = ["strict", "study"]
    """`[]` turns the map study off."""
    test_share: Annotated[float, Field(ge=0.1, le=0.9)] = 0.3
    """The share held out."""
    prompts: Annotated[list[Prompt], Field(min_length=1)] = [1, 2, 3, 4, 5, 6, 7, 8]
    """The study's numbers, or your own."""
    main_prompt: int | str | None = None
    """For further layouts, controls and cues; by default 2, or else the first."""
    system_prompt: str | None = None
    """Precedes every question."""
    examples: NonNegativeInt = 0
    """Few-shot examples."""
    models: list[MapModel] = [
        MapModel(
            id="HuggingFaceTB/SmolVLM-256M-Instruct",
            name="SmolVLM-256M",
            tile_edge=512,
            sites=80,
            layouts=["separate"],
        )
    ]
    """Vision-language models; local ones are also probed."""
    encoders: list[ModelSpec] = [ModelSpec(id="facebook/dinov2-small", name="DINOv2-small")]
    """Vision encoders for the difference baseline."""
    classifiers: Annotated[list[Classifier], Field(min_length=1)] = ["logistic", "svm", "xgboost"]
    """Trained on embeddings."""
    matcher: bool = True
    """Train and measure it."""
    controls: list[Control] = []
    """Controls to run."""
    cues: list[Literal["terrain", "lines", "names"]] = []
    """Removed from drawn charts in turn."""
    reasoning_tokens: PositiveInt | None = None
    """Caps a local model's chain of thought."""
    sanity: Sanity = Sanity()
    harder: Harder = Harder()

    @property
    def prompt_names(self) -> list[str]:
        return [str(one) if isinstance(one, int) else one.name for one in self.prompts]

    @property
    def main_name(self) -> str:
        default = "2" if "2" in self.prompt_names else self.prompt_names[0]
        return default if self.main_prompt is None else str(self.main_prompt)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.main_name not in self.prompt_names:
            names = ", ".join(self.prompt_names)
            raise ValueError(f"main_prompt {self.main_prompt} is not among the prompts: {names}")
        for name in ("protocols", "prompts", "classifiers", "controls", "cues"):
            values = self.prompt_names if name == "prompts" else getattr(self, name)
            if len(set(values)) < len(values):
                raise ValueError(f"{name} lists a value twice: {values}")
        return self
