"""Matching pairs of maps with trained weights."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import torch
from PIL import Image
from scipy.special import expit
from torch import Tensor

from cartobench.engine.runtime import on_each_core
from cartobench.matcher.decision import Decision, log_prior, scores
from cartobench.matcher.evidence import Surface, describe
from cartobench.matcher.network import Tower, Towers
from cartobench.matcher.pixels import check_size, halved
from cartobench.matcher.styles import leaning

#: A map is usually met again soon, as a mismatch or under a control.
MAPS_REMEMBERED = 128
CLEAR_LEANING = 0.5


@dataclass(frozen=True)
class Match:
    log_odds: float
    """That the maps show the same ground, where half of all pairs do."""
    dx: float
    """Where the centre of `a` lies in `b`, in pixels right of the centre of `b`."""
    dy: float
    """The same, in pixels below it."""
    one_style: bool = False
    """Both maps look like the same one of the two styles, which the matcher never trains on."""

    @property
    def probability(self) -> float:
        return float(expit(self.log_odds))

    @property
    def same(self) -> bool:
        return self.log_odds > 0


class TrainedMatcher:
    def __init__(
        self, towers: Towers, decision: Decision, palette: Tensor, scale: float | None = None
    ) -> None:
        self.towers, self.decision, self.palette = towers, decision, palette
        #: The zoom level of the training pairs, where that is known.
        self.scale = scale
        self._remembered = lru_cache(MAPS_REMEMBERED)(_describe_bytes)

    def match(self, pairs: Iterable[tuple[Image.Image, Image.Image]]) -> Iterator[Match]:
        """One match for each (a, b), which depends on nothing but those two maps' pixels."""
        return on_each_core(self._match, pairs)

    def towers_for(self, a: Tensor, b: Tensor) -> tuple[Tower, Tower, bool]:
        """The tower for each halved map, and whether both maps seem to be of one style."""
        of_a, of_b = leaning(self.palette, a), leaning(self.palette, b)
        one_style = of_a * of_b > 0 and min(abs(of_a), abs(of_b)) > CLEAR_LEANING
        if of_b - of_a > CLEAR_LEANING:
            return self.towers.second, self.towers.first, one_style
        return self.towers.first, self.towers.second, one_style

    def forget(self) -> None:
        """Free the features kept from recent maps."""
        self._remembered.cache_clear()

    def _match(self, pair: tuple[Image.Image, Image.Image]) -> Match:
        for image in pair:
            check_size(image.size, "A map")
        a, b = map(halved, pair)
        for_a, for_b, one_style = self.towers_for(a, b)
        surface = Surface.between(self._features(for_a, a), self._features(for_b, b))
        _, offset = surface.peak(log_prior(surface))
        log_odds = float(self.decision.log_odds(*scores(surface)))
        return Match(log_odds, offset.real, offset.imag, one_style)

    def _features(self, tower: Tower, image: Tensor) -> Tensor:
        return self._remembered(tower, image.permute(1, 2, 0).numpy().tobytes(), image.shape[1])


def _describe_bytes(tower: Tower, pixels: bytes, height: int) -> Tensor:
    image = torch.frombuffer(bytearray(pixels), dtype=torch.uint8).view(height, -1, 3)
    return describe(tower, image.permute(2, 0, 1)).fine
