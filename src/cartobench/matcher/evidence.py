"""The evidence that two maps give for each way of laying one on the other."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import torch
from torch import Tensor
from torch.nn.functional import grid_sample

from cartobench.matcher.network import Tower, correlate
from cartobench.matcher.pixels import CELL_PX

#: Log scale + i * radians. The first is no change; the towers bear what lies between these.
WARPS = tuple(complex(*warp) for warp in product((0, -0.085, 0.085), (0, -0.075, 0.075)))


def describe(tower: Tower, halved: Tensor) -> Tensor:
    """One map's (features, rows, columns)."""
    features: Tensor = tower(halved[None].to(tower.head.weight.device) / 255)
    return features[0].cpu()


@dataclass(frozen=True)
class Surface:
    evidence: Tensor  # (warp, down, right), as log-likelihood ratios
    down_px: Tensor
    right_px: Tensor

    @classmethod
    def between(cls, a: Tensor, b: Tensor) -> "Surface":
        """Over each warp of `a`, and each offset that leaves one map's centre inside the other."""
        grids = _grids(*a.shape[1:])
        warped = grid_sample(a.expand(len(grids), *a.shape), grids, align_corners=False)
        evidence, down, right = correlate(warped, b, max(*a.shape[1:], *b.shape[1:]) // 2)
        return cls(evidence, down * CELL_PX, right * CELL_PX)


@lru_cache(maxsize=4)
def _grids(rows: int, columns: int) -> Tensor:
    across, down = (torch.arange(edge) - (edge - 1) / 2 for edge in (columns, rows))
    warped = torch.tensor(WARPS).exp()[:, None, None] * (across + 1j * down[:, None])
    return torch.view_as_real(warped) * 2 / torch.tensor([columns, rows])
