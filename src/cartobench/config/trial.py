"""Settings of the human study."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from cartobench.config.base import Section


class Trial(Section):
    task: Literal["pairs", "harder"] = "pairs"
    """What people answer: whether two maps show one place, or the harder questions."""
    trials: PositiveInt = 50
    """Scored trials for each participant; fewer if the test split holds fewer."""
    practice_trials: NonNegativeInt = 4
    """Unscored trials with feedback, drawn from the training split. The harder task has at least
    one of each kind, unless this is 0."""
    exposure_s: Annotated[float, Field(gt=0, le=3600)] = 10
    """How long the maps stay on screen."""
    positive_share: Annotated[float, Field(ge=0, le=1)] = 0.5
    """The chance that a trial's pair shows the same place."""
    early_answers: bool = False
    """Whether people may answer while the maps are still on screen; the study's could not."""
    min_map_px: PositiveInt = 200
    """No trial starts in a window that would show a map narrower than this."""
    seed: int = 0
    """With a participant's number, decides which trials they get."""
    host: str = "127.0.0.1"
    """The address to listen on. Any but loopback is served only through a secret link."""
    port: Annotated[int, Field(ge=0, le=65535)] = 8765
    """The port to listen on; 0 takes a free one."""
    max_participants: PositiveInt = 10_000
    """New participants are refused once the store holds this many."""
