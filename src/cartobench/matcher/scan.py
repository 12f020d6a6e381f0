"""A map with no coordinates, described as it would lie at any angle and scale."""

import math
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, grid_sample

from cartobench.matcher.evidence import describe, sampling_grid
from cartobench.matcher.network import Features, Tower
from cartobench.matcher.pixels import CELL_PX, STRIDE


@dataclass(frozen=True)
class Patch:
    """A square part of a scan. Its centre is x + iy from the scan's, in pixels."""

    centre: complex
    edge_px: float


class Scan:
    def __init__(self, tower: Tower, halved: Tensor, opaque: Tensor) -> None:
        self._tower = tower
        self._layers = torch.cat([halved, opaque[None]])[None].float()
        self.size_px = np.array([2 * halved.shape[2], 2 * halved.shape[1]])

    def patches(self, edge_px: int) -> list[Patch]:
        """The middle and, on a map with room for them, the middle of each quarter."""
        x, y = np.where(self.size_px >= 2 * edge_px, self.size_px / 4, 0)
        centres = [0, complex(-x, -y), complex(x, y), complex(x, -y), complex(-x, y)]
        edge = min(edge_px, self.size_px.max())
        return [Patch(centre, edge) for centre in dict.fromkeys(centres)]

    def features(self, patch: Patch, warp: complex, shift_px: complex = 0) -> Features:
        """The warped patch's features, with its centre `shift_px` from theirs; 0 beyond it."""
        turn = np.exp(warp)
        cells = 4 * math.ceil(patch.edge_px * (abs(turn.real) + abs(turn.imag)) / CELL_PX / 4)
        centre = (patch.centre - shift_px / turn) / 2
        grid = sampling_grid([warp], (cells * STRIDE,) * 2, self._layers.shape[2:], centre)
        # Reflection, because a blank margin would draw a line that is not on the map.
        seen = grid_sample(self._layers, grid, padding_mode="reflection", align_corners=False)[0]
        points = grid * grid.new_tensor(self.size_px / 2)
        offsets = points - grid.new_tensor([patch.centre.real, patch.centre.imag])
        inside = ((grid.abs() <= 1) & (offsets.abs() <= patch.edge_px / 2)).all(-1) * seen[3]
        levels = describe(self._tower, seen[:3])
        return Features(*(f * avg_pool2d(inside, cells * STRIDE // f.shape[1]) for f in levels))
