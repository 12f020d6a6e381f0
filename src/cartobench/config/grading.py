"""How near an answer must be to earn a full or a half mark."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeFloat, model_validator

from cartobench.config.base import Section


class Grading(Section):
    distance_correct: NonNegativeFloat = 0.05
    """A distance within this share of the truth earns 1."""
    distance_close: NonNegativeFloat = 0.2
    """A distance within this share of the truth earns 0.5."""
    distance_slack_km: NonNegativeFloat = 0.05
    """A distance this near the truth earns 1 however short it is, which allows for rounding."""
    count_correct: NonNegativeFloat = 0.0
    """A count within this share of the truth earns 1."""
    count_close: NonNegativeFloat = 0.2
    """A count within this share of the truth earns 0.5."""
    coordinates_correct_km: NonNegativeFloat = 1.0
    """Coordinates within this distance of the truth earn 1."""
    coordinates_close_km: NonNegativeFloat = 5.0
    """Coordinates within this distance of the truth earn 0.5."""
    direction_correct_deg: NonNegativeFloat = 22.5
    """A direction within this angle of the truth earns 1."""
    direction_close_deg: NonNegativeFloat = 45.0
    """A direction within this angle of the truth earns 0.5."""
    min_yes_no_mass: Annotated[float, Field(ge=0, le=1)] = 0.1
    """A forced yes or no is no answer if the two together held less probability than this."""

    @model_validator(mode="after")
    def _close_is_wider(self) -> Self:
        for name in type(self).model_fields:
            wider = name.replace("_correct", "_close")
            if getattr(self, name) > getattr(self, wider):
                raise ValueError(f"{name} must not exceed {wider}")
        return self
