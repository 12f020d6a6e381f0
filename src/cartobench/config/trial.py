"""Settings of the human study."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from cartobench.config.base import Section


class Trial(Section):
    task: Literal["pairs", "harder"] = "pairs"
    """What people answer."""
    trials: PositiveInt = 50
    """Scored trials per participant."""
    practice_trials: NonNegativeInt = 4
    """Unscored trials with feedback."""
    exposure_s: Annotated[float, Field(gt=0, le=3600)] = 10
    """Time on screen."""
    positive_share: Annotated[float, Field(ge=0, le=1)] = 0.5
    """The chance of a matching pair."""
    early_answers: bool = False
    """Allow answers while the maps show."""
    min_map_px: PositiveInt = 200
    """A map's least width on screen."""
    seed: int = 0
    """Seeds each participant's trials."""
    host: str = "127.0.0.1"
    """The address to listen on."""
    port: Annotated[int, Field(ge=0, le=65535)] = 8765
    """0 takes a free one."""
    max_participants: PositiveInt = 10_000
    """Later ones are refused."""
