"""The ground that training pairs cover: drawing from it evenly, and holding some of it out."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

Ints = NDArray[np.int_]

PLOT_PX = 16
HELD_OUT_SHARE = 0.15


class Ground:
    """Pairs of halved maps, and the (top, left) of each on one plane."""

    def __init__(self, pairs: Sequence[Tensor], corners: Ints) -> None:
        self.pairs = pairs
        self.corners = corners
        self.sizes = np.array([pair.shape[-2:] for pair in pairs])
        self.centres = corners + self.sizes / 2

    def only(self, chosen: Ints) -> "Ground":
        return Ground([self.pairs[index] for index in chosen], self.corners[chosen])

    def overlapping(self, index: int) -> NDArray[np.bool_]:
        distance = np.abs(self.centres - self.centres[index])
        return np.asarray((distance < (self.sizes + self.sizes[index]) / 2).all(axis=1))

    @cached_property
    def plots(self) -> tuple[Ints, Ints]:
        """Small squares that tile the ground: the pair best centred on each, and its (y, x).

        Sites crowd around cities, so drawing pairs would show the same few places over and over.
        """
        grids = []
        for corner, size in zip(self.corners, self.sizes, strict=True):
            low, high = (corner + size // 6) // PLOT_PX, (corner + size - size // 6) // PLOT_PX
            grids.append(np.mgrid[low[0] : high[0] + 1, low[1] : high[1] + 1].reshape(2, -1).T)
        owners = np.repeat(np.arange(len(grids)), [len(grid) for grid in grids])
        places = np.concatenate(grids) * PLOT_PX
        order = np.argsort(np.abs(places - self.centres[owners]).max(axis=1), kind="stable")
        _, firsts = np.unique(places[order] @ (1, 2**24), return_index=True)
        return owners[order[firsts]], places[order[firsts]]

    def hold_out(self) -> tuple["Ground", "Ground"] | None:
        """Pairs to learn from, and pairs at the right-hand end that share no ground with them."""
        edge = np.quantile(self.plots[1][:, 1], 1 - HELD_OUT_SHARE)
        held = np.flatnonzero(self.centres[:, 1] >= min(edge, self.centres[:, 1].max()))
        shared = np.any([self.overlapping(index) for index in held.tolist()], axis=0)
        if shared.mean() > 0.75:
            return None
        return self.only(np.flatnonzero(~shared)), self.only(held)
