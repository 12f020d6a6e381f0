"""Settings of the trained matcher."""

from typing import Literal

from pydantic import PositiveInt

from cartobench.config.base import Section


class Matcher(Section):
    steps: PositiveInt = 5000
    """Training steps."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """Where it trains."""
