"""How a model is named and run."""

from typing import Literal, Self

from pydantic import NonNegativeFloat, PositiveInt, model_validator

from cartobench.config.base import Section
from cartobench.config.server import Server


class ModelSpec(Section):
    id: str
    """A Hugging Face id, a folder, or a server's model."""
    name: str | None = None
    """Replaces the id in results."""
    server: Server | None = None
    """The chat server that runs it."""
    revision: str | None = None
    """The weights' branch, tag or commit."""
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    """Where it runs."""
    precision: Literal["auto", "fp32", "bf16", "fp16", "int8"] = "auto"
    """The matrix products' format."""
    fast_path: bool = True
    """Share work between prompts."""
    temperature: NonNegativeFloat = 0
    """A local model's; 0 is greedy."""
    repeats: PositiveInt = 1
    """Draws of every reply."""
    tile_edge: PositiveInt | None = None
    """Caps each image's edge, in pixels."""
    options: dict[str, str] = {}
    """Settings of one model family."""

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
