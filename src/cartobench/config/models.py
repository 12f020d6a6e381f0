"""How a model is named and run."""

from typing import Literal, Self

from pydantic import NonNegativeFloat, PositiveInt, model_validator

from cartobench.config.base import Section
from cartobench.config.server import Server


class ModelSpec(Section):
    id: str
    """A Hugging Face id, a local folder, or the model's name on a chat server."""
    name: str | None = None
    """The name shown in results; the id by default."""
    server: Server | None = None
    """An OpenAI-compatible chat server that runs the model."""
    revision: str | None = None
    """The branch, tag or commit of the weights."""
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    """Where a local model runs."""
    precision: Literal["auto", "fp32", "bf16", "fp16", "int8"] = "auto"
    """The precision of a local model's matrix products; int8 is for text models on a CPU."""
    fast_path: bool = True
    """Share work between a local model's prompts; false runs transformers' plain path, one input
    at a time."""
    temperature: NonNegativeFloat = 0
    """Of the text that a local model writes; 0 is greedy. A server has its own setting."""
    repeats: PositiveInt = 1
    """How many times the model is asked everything. The draws make one row, with their spread."""
    tile_edge: PositiveInt | None = None
    """Caps each image's edge, in pixels, at the model's input."""
    options: dict[str, str] = {}
    """Settings of one model family, such as LXMERT's `detector`; see docs/models.md."""

    @model_validator(mode="after")
    def _draws_differ(self) -> Self:
        if self.server and self.temperature:
            raise ValueError("a server's temperature goes under server")
        if not self.server and self.repeats > 1 and not self.temperature:
            raise ValueError("repeats of a local model need a temperature above 0")
        return self

    @property
    def label(self) -> str:
        return self.name or self.id
