"""What a kind of question draws on: chance, and the charts of one split."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from cartobench.images import read_image
from cartobench.maps.splits import Ground

ATTEMPTS = 200


class TooLittleGroundError(Exception):
    """The split has too few sites that share no ground."""


@dataclass(frozen=True)
class Question:
    text: str
    images: Sequence[Image.Image]
    site: str


class Draw:
    def __init__(self, sites: pd.DataFrame, charts: Path, random: np.random.Generator) -> None:
        self.random = random
        self._idents: list[str] = sites["ident"].tolist()
        self._ground = Ground(sites)
        self._charts = charts
        self._unused: list[int] = []

    def site(self) -> str:
        """A random site. None comes up twice until all have come up."""
        if not self._unused:
            self._unused = self.random.permutation(len(self._idents)).tolist()
        return self._idents[self._unused.pop()]

    def sites_apart(self, count: int) -> list[str]:
        """Random sites that share no ground, in random order."""
        for _ in range(ATTEMPTS):
            free = np.ones(len(self._idents), bool)
            chosen: list[int] = []
            while free.any() and len(chosen) < count:
                chosen.append(self.random.choice(np.flatnonzero(free)))
                free &= ~self._ground.overlap(np.array(chosen[-1:]), np.arange(len(free)))[0]
            if len(chosen) == count:
                # The first pick favours crowded ground, so the order of picking must not show.
                return [self._idents[index] for index in self.random.permutation(chosen)]
        raise TooLittleGroundError(f"it has no {count} sites that share no ground")

    def vfr(self, site: str) -> Image.Image:
        return read_image(self._charts / "vfr" / f"{site}.png")

    def ifr(self, site: str) -> Image.Image:
        return read_image(self._charts / "ifr" / f"{site}.png")
