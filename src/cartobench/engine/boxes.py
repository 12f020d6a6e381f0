"""Operations on boxes (x1, y1, x2, y2 in pixels), for the region detector."""

import math

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

LARGEST_GROWTH = math.log(1000 / 16)


def refine(boxes: Tensor, deltas: Tensor, size: tuple[int, int]) -> Tensor:
    """Move by a share of each side, scale by a logarithm, and clip to (width, height)."""
    sides = boxes[:, 2:] - boxes[:, :2]
    centres = boxes[:, :2] + sides * (0.5 + deltas[:, :2])
    halves = sides * deltas[:, 2:].clamp(max=LARGEST_GROWTH).exp() / 2
    refined = torch.cat([centres - halves, centres + halves], dim=1)
    return refined.clamp(min=0).minimum(boxes.new_tensor(size * 2))


def suppress(boxes: Tensor, scores: Tensor, most_overlap: float, count: int) -> list[int]:
    """Non-maximum suppression: the first `count` survivors, best first."""
    corners = boxes.cpu().numpy()
    areas = np.prod(corners[:, 2:] - corners[:, :2], axis=1)
    left = np.argsort(-scores.cpu().numpy(), kind="stable")
    kept: list[int] = []
    while len(left) and len(kept) < count:
        best, left = left[0], left[1:]
        kept.append(int(best))
        low = np.maximum(corners[left, :2], corners[best, :2])
        high = np.minimum(corners[left, 2:], corners[best, 2:])
        shared = np.prod((high - low).clip(min=0), axis=1)
        left = left[shared <= most_overlap * (areas[left] + areas[best] - shared)]
    return kept


def pool(features: Tensor, boxes: Tensor, stride: int, edge: int) -> Tensor:
    """RoIPool: each box's cells of non-negative (C, H, W) features, max-pooled to edge x edge."""
    cells = (boxes / stride + 0.5).floor().long()  # halves round up, unlike torch.round
    # A box may end past the last cell. Zeros there never win over a real cell.
    right = max(int(cells[:, 2].max()) + 1 - features.shape[2], 0)
    below = max(int(cells[:, 3].max()) + 1 - features.shape[1], 0)
    padded = functional.pad(features, (0, right, 0, below))
    if padded.is_mps:  # its adaptive pooling takes only sizes that divide evenly
        padded = padded.cpu()
    pooled = [
        functional.adaptive_max_pool2d(padded[:, y1 : y2 + 1, x1 : x2 + 1], edge)
        for x1, y1, x2, y2 in cells.tolist()
    ]
    return torch.stack(pooled).to(features.device)
