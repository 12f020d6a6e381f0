"""The evidence that two maps give for each way of laying one on the other.

A warp is log scale + i * radians. It takes a point x + iy of the first map, from its centre and
with y downwards, to exp(warp) * (x + iy) on the second.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import torch
from torch import Tensor
from torch.nn.functional import grid_sample

from cartobench.matcher.network import Features, Tower, correlate
from cartobench.matcher.pixels import CELL_PX


def around(log_scale: float, radians: float) -> tuple[complex, ...]:
    """Nine warps: no change first, then a step either way in scale, angle or both."""
    return tuple(complex(*w) for w in product((0, -log_scale, log_scale), (0, -radians, radians)))


#: The towers bear what lies between these.
WARPS = around(0.085, 0.075)


def describe(tower: Tower, halved: Tensor) -> Features:
    """One map's features, each (channels, rows, columns)."""
    batch: Features = tower(halved[None].to(tower.head.weight.device) / 255)
    return Features(*(level[0].cpu() for level in batch))


def sampling_grid(
    warps: Sequence[complex], shape: Sequence[int], source: Sequence[int], centre: complex = 0
) -> Tensor:
    """Where a warped picture's cells lie in the source. Its middle is the source's `centre`."""
    down, across = (torch.arange(edge) - (edge - 1) / 2 for edge in shape)
    undone = torch.tensor(warps, dtype=torch.complex64).neg().exp()
    points = undone[:, None, None] * (across + 1j * down[:, None]) + centre
    return torch.view_as_real(points) * 2 / torch.tensor([source[1], source[0]])


def warped(features: Tensor, warps: Sequence[complex], shape: Sequence[int]) -> Tensor:
    grid = sampling_grid(warps, shape, features.shape[1:])
    return grid_sample(features.expand(len(warps), *features.shape), grid, align_corners=False)


@dataclass(frozen=True)
class Surface:
    evidence: Tensor  # (warp, down, right), as log-likelihood ratios
    chance: Tensor  # (down, right): the same for a half turn of the features, which never matches
    overlap: Tensor  # (down, right): the shared area, as a share of the most that there can be
    down_px: Tensor
    right_px: Tensor

    @classmethod
    def between(
        cls, a: Tensor, b: Tensor, warps: Sequence[complex] = WARPS, reach: int | None = None
    ) -> "Surface":
        """Over each warp of `a`, and offsets within `reach` cells: by default, all that leave one
        map's centre inside the other."""
        turned = torch.cat([warped(a, warps, a.shape[1:]), a.flip(1, 2)[None]])
        reach = reach or max(*a.shape[1:], *b.shape[1:]) // 2
        evidence, down, right = correlate(turned, b, reach)
        rows, columns = (
            (((of_a + of_b) / 2 - offsets.abs()) / min(of_a, of_b)).clamp(0, 1)
            for of_a, of_b, offsets in zip(a.shape[1:], b.shape[1:], (down, right), strict=True)
        )
        overlap = rows[:, None] * columns
        return cls(evidence[:-1], evidence[-1], overlap, down * CELL_PX, right * CELL_PX)

    def beyond_chance(self) -> Tensor:
        """The evidence, less whatever these two maps would earn by chance.

        By chance a likelihood ratio averages 1, so evidence should then be below 0 at nearly every
        offset. Two empty maps, or colours that the towers never met, can lift all of it alike.
        """
        mean = self.chance.sum() / self.overlap.sum()
        spread = (((self.chance - mean * self.overlap) ** 2).sum() / self.overlap.sum()).sqrt()
        return self.evidence - excess(mean, spread) * self.overlap

    def peak(self, log_prior: Tensor | float = 0.0) -> tuple[int, complex]:
        """The likeliest warp's index, and the top of its peak in pixels, dx + i dy."""
        posterior = self.evidence + log_prior
        warp, row, column = map(int, torch.unravel_index(posterior.argmax(), posterior.shape))
        across = _vertex(self.evidence[warp, row], self.right_px, column)
        return warp, complex(across, _vertex(self.evidence[warp, :, column], self.down_px, row))


def _vertex(values: Tensor, places_px: Tensor, at: int) -> float:
    """The top of the parabola through this value and its neighbours, within a cell of it."""
    step = 0.0
    if 0 < at < len(values) - 1:
        before, here, after = values[at - 1 : at + 2].tolist()
        if (bend := 2 * here - before - after) > 0:
            step = min(max((after - before) / (2 * bend), -1), 1)
    return float(places_px[at]) + step * CELL_PX


def excess(mean: Tensor, spread: Tensor) -> Tensor:
    """How far chance evidence of this mean and standard deviation reaches above 0."""
    return (mean + spread).clamp(min=0)
