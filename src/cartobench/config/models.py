"""How a model is named and run."""

from typing import Literal

from pydantic import PositiveInt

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
    """The precision of a local model's matrix products."""
    fast_path: bool = True
    """Share work between a local model's prompts; false runs transformers' plain path, one input
    at a time."""
    repeats: PositiveInt = 1
    """How many times a server is asked everything. The draws make one row, with their spread."""
    tile_edge: PositiveInt | None = None
    """Caps each image's edge, in pixels, at the model's input."""
    options: dict[str, str] = {}
    """Settings of one model family, such as LXMERT's `detector`; see docs/models.md."""

    @property
    def label(self) -> str:
        return self.name or self.id
