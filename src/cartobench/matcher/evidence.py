"""The evidence that two maps give for each offset between them."""

from dataclasses import dataclass

import torch
from torch import Tensor

from cartobench.matcher.network import Tower, correlate
from cartobench.matcher.pixels import CELL_PX

#: Each map is described as it is and turned or mirrored: (transposed, flipped axes).
VIEWS = ((False, ()), (False, (-2, -1)), (True, ()), (True, (-2, -1)))


def describe(tower: Tower, halved: Tensor) -> Tensor:
    """(features, rows, columns), such that products of two maps' features average the views."""
    image = halved[None].to(tower.head.weight.device) / 255
    described = []
    for transposed, axes in VIEWS:
        view = image.flip(axes)
        described.append((tower(view.mT).mT if transposed else tower(view)).flip(axes))
    return torch.cat(described, 1)[0].div_(len(VIEWS) ** 0.5).cpu()


@dataclass(frozen=True)
class Surface:
    evidence: Tensor  # (..., down, right)
    down_px: Tensor
    right_px: Tensor

    @classmethod
    def between(cls, a: Tensor, b: Tensor) -> "Surface":
        """Over every offset that leaves the centre of one map inside the other."""
        evidence, down, right = correlate(a, b, max(*a.shape[-2:], *b.shape[-2:]) // 2)
        return cls(evidence, down * CELL_PX, right * CELL_PX)
