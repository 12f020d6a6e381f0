"""Telling the two styles apart by their colours, so that a pair may come in either order."""

from collections.abc import Sequence

import torch
from torch import Tensor

LEVELS = 6
BINS = LEVELS**3


def _shares(halved: Tensor) -> Tensor:
    red, green, blue = halved[:, ::3, ::3].flatten(1).long() * LEVELS // 256
    return torch.bincount((red * LEVELS + green) * LEVELS + blue, minlength=BINS) / len(red)


def fit_palette(pairs: Sequence[Tensor]) -> Tensor:
    """A weight for each colour, so that maps of the two styles typically lean to 1 and -1.

    All zero if colours do not tell the styles apart; pairs are then taken in the order given.
    """
    shares = torch.stack([torch.stack([_shares(image) for image in pair]) for pair in pairs])
    first, second = shares.mean(0)
    palette = (first - second) / (first + second + 1e-3)
    leanings = shares @ palette
    high, low = leanings.median(0).values
    if high - low < 0.1 or (leanings[:, 0] <= leanings[:, 1]).float().mean() > 0.02:
        return torch.zeros(BINS)
    scaled: Tensor = (2 * palette - high - low) / (high - low)
    return scaled


def leaning(palette: Tensor, halved: Tensor) -> float:
    return float(_shares(halved) @ palette)
