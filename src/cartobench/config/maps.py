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
    """Its name in results: letters, digits, spaces and . - _"""
    text: Annotated[str, Field(pattern=r"\S")]
    """A question whose answer is yes if the two maps show the same place."""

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
    """Use a seeded subsample of this many sites (two samples each); all of them if null."""
    layouts: Annotated[list[Layout], Field(min_length=1)] = ["side-by-side"]
    """How the two maps are shown. The first meets every prompt, the others the main prompt."""
    zero_shot: bool = True
    """Grade the model's own answers. Turn it off for a model that is only probed."""
    reasoning_sites: NonNegativeInt = 0
    """Sites to ask with chain of thought, as are twice as many harder questions of each kind."""

    @property
    def spec(self) -> ModelSpec:
        return ModelSpec(**{name: getattr(self, name) for name in ModelSpec.model_fields})


class Sanity(Section):
    photos: NonNegativeInt = 0
    """Photographs in the cat-or-dog check (the study used 200); 0 turns it off."""
    folder: Path | None = None
    """A folder with cat/ and dog/; if null, Oxford-IIIT Pet is downloaded (800 MB)."""
    url: str = "https://www.robots.ox.ac.uk/~vgg/data/pets/data/images.tar.gz"
    """Where Oxford-IIIT Pet is downloaded from."""


class Harder(Section):
    kinds: list[str] | None = None
    """The kinds of harder question to ask; all if null."""
    count: NonNegativeInt = 0
    """Questions of each kind in each split; 0 turns them off."""


class Maps(Section):
    protocols: list[Literal["strict", "study"]] = ["strict", "study"]
    """The protocols to report; an empty list turns the map study off."""
    test_share: Annotated[float, Field(ge=0.1, le=0.9)] = 0.3
    """The share of samples held out from training."""
    prompts: Annotated[list[Prompt], Field(min_length=1)] = [1, 2, 3, 4, 5, 6, 7, 8]
    """The prompts to ask: the study's numbers, or your own as `{name, text}`."""
    main_prompt: int | str | None = None
    """The number or name of the prompt for further layouts, controls and cues. By default 2, or
    else the first."""
    system_prompt: str | None = None
    """Goes before every question about maps, for models that hold a conversation."""
    examples: NonNegativeInt = 0
    """Few-shot examples from the training split, with their pictures, before every question."""
    models: list[MapModel] = [
        MapModel(
            id="HuggingFaceTB/SmolVLM-256M-Instruct",
            name="SmolVLM-256M",
            tile_edge=512,
            sites=80,
            layouts=["separate"],
        )
    ]
    """Vision-language models. Local ones are probed as well."""
    encoders: list[ModelSpec] = [ModelSpec(id="facebook/dinov2-small", name="DINOv2-small")]
    """Frozen vision encoders for the difference baseline, which uses all samples."""
    classifiers: Annotated[list[Classifier], Field(min_length=1)] = ["logistic", "svm", "xgboost"]
    """The classifiers trained on embeddings."""
    matcher: bool = True
    """Train and measure the matcher."""
    controls: list[Control] = []
    """Controls, run on the strict test split."""
    cues: list[Literal["terrain", "lines", "names"]] = []
    """Cues to remove from drawn charts, one at a time, on the strict test split."""
    reasoning_tokens: PositiveInt | None = None
    """Caps a local model's chain of thought, to save time. A server gets the room it needs."""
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
