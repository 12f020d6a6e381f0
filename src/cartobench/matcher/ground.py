"""The ground that training pairs cover: drawing from it evenly, and holding some of it out."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from cartobench.matcher.pixels import ink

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

    @cached_property
    def inks(self) -> NDArray[np.float64]:
        """How busy each pair's sparser style is."""
        inks = np.array([[ink(image) for image in pair] for pair in self.pairs])
        return inks[:, inks.mean(axis=0).argmin()]

    @cached_property
    def plots_by_ink(self) -> Ints:
        return np.argsort(self.inks[self.plots[0]], kind="stable")

    def hold_out(self) -> tuple["Ground", "Ground"] | None:
        """Pairs to learn from, and a strip of pairs that share no footprint with them.

        The strip lies along the side that has the most of both sparse and busy pairs.
        """
        sparse = self.inks <= np.median(self.inks[self.plots[0]])
        choices = []
        for side in (0, 1), (0, -1), (1, 0), (-1, 0):
            depths = self.centres @ side
            edge = np.quantile(self.plots[1] @ side, 1 - HELD_OUT_SHARE)
            held = depths >= min(edge, depths.max())
            shared = np.any([self.overlapping(i) for i in np.flatnonzero(held).tolist()], axis=0)
            if shared.mean() <= 0.75:
                of_each = min((held & kind)[self.plots[0]].sum() for kind in (sparse, ~sparse))
                choices.append((of_each / shared[self.plots[0]].sum(), held, shared))
        if not choices:
            return None
        _, held, shared = max(choices, key=lambda choice: choice[0])
        return self.only(np.flatnonzero(~shared)), self.only(np.flatnonzero(held))
