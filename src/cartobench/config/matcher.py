"""Settings of the trained matcher."""

from typing import Literal

from pydantic import PositiveInt

from cartobench.config.base import Section


class Matcher(Section):
    steps: PositiveInt = 5000
    """Training steps, each on one batch of crops. Time grows in proportion."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """Where the matcher trains."""
