"""How near an answer must be to earn a full or a half mark."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeFloat, model_validator

from cartobench.config.base import Section


class Grading(Section):
    distance_correct: NonNegativeFloat = 0.05
    """Relative error that earns 1."""
    distance_close: NonNegativeFloat = 0.2
    """Relative error that earns 0.5."""
    distance_slack_km: NonNegativeFloat = 0.05
    """Error that always earns 1."""
    count_correct: NonNegativeFloat = 0.0
    """Relative error that earns 1."""
    count_close: NonNegativeFloat = 0.2
    """Relative error that earns 0.5."""
    coordinates_correct_km: NonNegativeFloat = 1.0
    """Error that earns 1."""
    coordinates_close_km: NonNegativeFloat = 5.0
    """Error that earns 0.5."""
    direction_correct_deg: NonNegativeFloat = 22.5
    """Error that earns 1."""
    direction_close_deg: NonNegativeFloat = 45.0
    """Error that earns 0.5."""
    min_yes_no_mass: Annotated[float, Field(ge=0, le=1)] = 0.1
    """The least probability that yes and no must hold together."""

    @model_validator(mode="after")
    def _close_is_wider(self) -> Self:
        for name in type(self).model_fields:
            wider = name.replace("_correct", "_close")
            if getattr(self, name) > getattr(self, wider):
                raise ValueError(f"{name} must not exceed {wider}")
        return self
