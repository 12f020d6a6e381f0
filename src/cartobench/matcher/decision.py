"""From evidence at every offset to one probability and one offset, by Bayes' rule."""

from dataclasses import dataclass

import torch
from torch import Tensor

from cartobench.matcher.evidence import Surface
from cartobench.matcher.pixels import CELL_PX

#: Beforehand, maps of the same ground are aligned, shifted a little, or shifted anywhere.
ALIGNED, NEAR, ANYWHERE = 0.5, 0.48, 0.02
ALIGNED_SPREAD_PX, NEAR_PX = 5.0, 160.0


def log_prior(surface: Surface) -> Tensor:
    down, right = surface.down_px[:, None], surface.right_px
    aligned = torch.exp(-(down**2 + right**2) / (2 * ALIGNED_SPREAD_PX**2))
    near = (torch.maximum(down.abs(), right.abs()) <= NEAR_PX).float()
    mixed = ALIGNED * aligned / aligned.sum() + NEAR * near / near.sum() + ANYWHERE / near.numel()
    return mixed.log()


def pooled(surface: Surface, temperature: float) -> Tensor:
    """The log of the likelihood ratio, averaged over the prior on the offset."""
    return (surface.evidence / temperature + log_prior(surface)).logsumexp((-2, -1))


@dataclass(frozen=True)
class Decision:
    """Towers are too sure of the ground they learnt; these numbers, fitted elsewhere, undo that."""

    temperature: float = 1.5
    slope: float = 1.0
    bias: float = 0.0

    def log_odds(self, surface: Surface) -> float:
        return self.slope * float(pooled(surface, self.temperature)) + self.bias

    def offset_px(self, surface: Surface) -> tuple[float, float]:
        """(dx, dy): the centre of mass of the likeliest peak."""
        posterior = surface.evidence / self.temperature + log_prior(surface)
        row, column = divmod(int(posterior.argmax()), posterior.shape[1])
        rows = (surface.down_px - surface.down_px[row]).abs() <= CELL_PX
        columns = (surface.right_px - surface.right_px[column]).abs() <= CELL_PX
        peak = surface.evidence[rows][:, columns]
        mass = ((peak - peak.max()) / self.temperature).exp()
        mass /= mass.sum()
        dx, dy = mass.sum(0) @ surface.right_px[columns], mass.sum(1) @ surface.down_px[rows]
        return float(dx), float(dy)
