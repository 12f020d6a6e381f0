"""From evidence at every warp and offset to one probability and one offset, by Bayes' rule."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor

from cartobench.matcher.evidence import WARPS, Surface

#: Beforehand, maps of the same ground are aligned, shifted a little, or shifted anywhere.
ALIGNED, NEAR, ANYWHERE = 0.5, 0.48, 0.02
ALIGNED_SPREAD_PX, NEAR_PX = 5.0, 160.0
#: The share of them that also differ in scale or rotation.
WARPED = 0.02
SURROUNDINGS_PX = 32.0
#: Log odds level off here: no hold-out is large enough to bear out more.
SUREST = 9.0


def log_prior(surface: Surface) -> Tensor:
    down, right = surface.down_px[:, None], surface.right_px
    aligned = torch.exp(-(down**2 + right**2) / (2 * ALIGNED_SPREAD_PX**2))
    near = (torch.maximum(down.abs(), right.abs()) <= NEAR_PX).float()
    offsets = ALIGNED * aligned / aligned.sum() + NEAR * near / near.sum() + ANYWHERE / near.numel()
    warps = torch.tensor([1 - WARPED] + [WARPED / (len(WARPS) - 1)] * (len(WARPS) - 1))
    return offsets.log() + warps.log()[:, None, None]


def scores(surface: Surface) -> tuple[float, float]:
    """The evidence, and how far it stands out from its surroundings, each pooled over the prior."""
    down, right = (
        (-(((px - px[:, None]) / SURROUNDINGS_PX) ** 2) / 2).softmax(1)
        for px in (surface.down_px, surface.right_px)
    )
    relief = surface.evidence - down @ surface.evidence @ right.T
    prominence = relief / (relief.std((1, 2), keepdim=True) + 0.1)
    pooled = (torch.stack([surface.beyond_chance(), prominence]) + log_prior(surface)).logsumexp(
        (1, 2, 3)
    )
    return float(pooled[0]), float(pooled[1])


@dataclass(frozen=True)
class Decision:
    """Strong evidence makes a match, and so does one clear peak.

    Symbols that the towers never met count against every offset alike, and can sink a true peak.
    The defaults suit real charts; calibration moves the first two from there.
    """

    slope: float = 0.55
    bias: float = -0.5
    prominence_slope: float = 2.0
    prominence_bias: float = -8.0

    def log_odds(self, evidence: ArrayLike, prominence: ArrayLike) -> NDArray[np.float64]:
        either = np.logaddexp(
            np.multiply(self.slope, evidence) + self.bias,
            np.multiply(self.prominence_slope, prominence) + self.prominence_bias,
        )
        return np.asarray(SUREST * np.tanh(either / SUREST))
