"""Searching a reference for a patch: every pose roughly, then the best few with care."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import torch
from scipy.fft import next_fast_len
from torch import Tensor
from torch.nn.functional import max_pool2d

from cartobench.engine.runtime import on_each_core
from cartobench.matcher.evidence import Surface, around, excess, warped
from cartobench.matcher.network import EVIDENCE_SCALE, Features
from cartobench.matcher.pixels import CELL_PX
from cartobench.matcher.reference import Reference
from cartobench.matcher.scan import Patch, Scan
from cartobench.matcher.sources import squares_under

#: The patch is described at anchors this far apart, in radians and log scale. Between them its
#: features are warped, in steps that move a patch's corner by about one coarse cell.
ANCHOR_ANGLES, ANCHOR_SCALE, STEP = 30, 0.16, 0.055
ROUGH_POSES, CAREFUL_POSES = 96, 10
#: Blocks of the reference whose spectra are in memory at once.
BLOCKS_AT_ONCE = 64
COARSE_PX = 2 * CELL_PX


@dataclass(frozen=True)
class Pose:
    """Where a patch's centre lies, x + iy in the world's pixels, and how it is warped there."""

    centre: complex
    warp: complex
    evidence: float = 0.0

    def is_near(self, other: "Pose", edge_px: float) -> bool:
        corners = abs(np.exp(self.warp) - np.exp(other.warp)) * edge_px / 2
        return bool(abs(self.centre - other.centre) + corners < edge_px / 8)


class Search:
    def __init__(
        self, scan: Scan, patch: Patch, reference: Reference, log_scales: tuple[float, float]
    ) -> None:
        self._scan, self._patch, self._reference = scan, patch, reference
        low, high = log_scales
        scales = _middles(low, high, ANCHOR_SCALE)
        self._cell = complex((high - low) / len(scales), 2 * math.pi / ANCHOR_ANGLES)
        anchors = [complex(s, n * self._cell.imag) for s in scales for n in range(ANCHOR_ANGLES)]
        described = on_each_core(lambda anchor: scan.features(patch, anchor), anchors)
        self._anchors: dict[complex, Features] = dict(zip(anchors, described, strict=True))

    def best_poses(self) -> list[Pose]:
        """The distinct poses with the most evidence, best first."""
        rough = sorted(self._rough_poses(), key=lambda pose: -pose.evidence)
        count = ROUGH_POSES * max(1, math.sqrt(self._reference.area_px / 5e6))
        checked = self._distinct(list(on_each_core(self._checked, rough[: int(count)])))
        polished = on_each_core(
            lambda pose: fit(self._scan, self._patch, self._reference, pose),
            checked[:CAREFUL_POSES],
        )
        return self._distinct(list(polished))

    def _distinct(self, poses: list[Pose]) -> list[Pose]:
        kept: list[Pose] = []
        for pose in sorted(poses, key=lambda pose: -pose.evidence):
            if not any(pose.is_near(other, self._patch.edge_px) for other in kept):
                kept.append(pose)
        return kept

    def _rough_poses(self) -> Iterator[Pose]:
        """Overlap-save correlation: each block of the reference against every warp."""
        edge = max(features.coarse.shape[1] for features in self._anchors.values())
        size = next_fast_len(max(2 * edge, 96), real=True)
        stride, boxes = size - edge, np.array(self._reference.boxes) / COARSE_PX
        origin = np.floor(boxes[:, :2].min(axis=0)).astype(int)
        moved = [(a, b, c, d) for a, b, c, d in boxes - np.tile(origin, 2)]
        blocks = origin + stride * np.array(squares_under(moved, stride))
        for first in range(0, len(blocks), BLOCKS_AT_ONCE):
            corners = blocks[first : first + BLOCKS_AT_ONCE]
            crops = [self._reference.crop(x, y, size, coarse=True) for x, y in corners - edge // 2]
            evidence, warps = self._best_warps(torch.stack(crops), edge)
            peaks = (evidence == max_pool2d(evidence, 5, 1, 2)) & _within(boxes, corners, stride)
            peaks &= torch.stack(crops)[:, :, edge // 2 :, edge // 2 :].any(1)[:, :stride, :stride]
            for block, row, column in peaks.nonzero().tolist():
                centre = complex(*(corners[block] + (column, row))) * COARSE_PX
                at = block, row, column
                yield Pose(centre, complex(warps[at]), float(evidence[at]))

    def _best_warps(self, blocks: Tensor, edge: int) -> tuple[Tensor, Tensor]:
        """At each place, the most evidence beyond what all warps get by chance, and its warp."""
        size = blocks.shape[-1]
        spectra = torch.fft.rfft2(blocks).flatten(2).permute(2, 1, 0).conj().resolve_conj()
        spectra = spectra.contiguous() * EVIDENCE_SCALE
        across = (
            _middles(-side / 2, side / 2, STEP) for side in (self._cell.real, self._cell.imag)
        )
        steps = [complex(*step) for step in product(*across)]

        def correlated(anchor: complex) -> tuple[Tensor, Tensor, Tensor, Tensor]:
            patches = warped(self._anchors[anchor].coarse, steps, (edge, edge))
            own = torch.fft.rfft2(patches, (size, size)).flatten(2).permute(2, 0, 1).contiguous()
            products = (own @ spectra).permute(1, 2, 0).conj().unflatten(2, (size, -1))
            evidence = torch.fft.irfft2(products, (size, size))[..., : size - edge, : size - edge]
            best, step = evidence.max(0)
            return (
                best,
                anchor + torch.tensor(steps)[step],
                evidence.mean(0),
                evidence.square().mean(0),
            )

        parts = on_each_core(correlated, list(self._anchors))
        best, warps, mean, square = next(parts)
        for evidence, their_warps, their_mean, their_square in parts:
            best, warps = best.maximum(evidence), warps.where(best >= evidence, their_warps)
            mean, square = mean + their_mean, square + their_square
        mean, square = mean / len(self._anchors), square / len(self._anchors)
        return best - excess(mean, (square - mean**2).clamp(min=0).sqrt()), warps

    def _checked(self, pose: Pose) -> Pose:
        """The rough pose, judged by the fine features of the nearest anchor."""
        anchor = min(self._anchors, key=lambda anchor: abs(anchor - pose.warp))
        steps = [pose.warp - anchor + step for step in around(STEP / 3, STEP / 3)]
        surface = _surface(self._anchors[anchor].fine, self._reference, pose.centre, steps, 3)
        step, offset = surface.peak()
        return Pose(pose.centre + offset, anchor + steps[step], float(surface.evidence.max()))


def fit(scan: Scan, patch: Patch, reference: Reference, pose: Pose) -> Pose:
    """The best pose near this one, from the patch described exactly as it lies there."""
    for step_px, reach in (8, 3), (4, 20):
        on_grid = _on_grid(pose.centre)
        features = scan.features(patch, pose.warp, pose.centre - on_grid).fine
        steps = around(step_px / patch.edge_px, step_px / patch.edge_px)
        surface = _surface(features, reference, on_grid, steps, reach)
        distance = torch.hypot(surface.down_px[:, None], surface.right_px)
        log_prior = torch.where(distance <= 3 * CELL_PX, 0.0, -torch.inf)
        step, offset = surface.peak(log_prior)
        pose = Pose(pose.centre + offset, pose.warp + steps[step])
    return replace(pose, evidence=float((surface.beyond_chance() + log_prior).max()))


def _surface(
    features: Tensor, reference: Reference, centre: complex, warps: Sequence[complex], reach: int
) -> Surface:
    edge, cell = features.shape[1] + 2 * reach, _on_grid(centre) / CELL_PX
    crop = reference.crop(int(cell.real) - edge // 2, int(cell.imag) - edge // 2, edge)
    return Surface.between(features, crop, warps, reach)


def _on_grid(point: complex) -> complex:
    return complex(round(point.real / CELL_PX), round(point.imag / CELL_PX)) * CELL_PX


def _middles(low: float, high: float, most: float) -> list[float]:
    """The middles of the fewest equal parts that are no wider than `most`."""
    count = max(1, math.ceil((high - low) / most - 1e-6))
    return [low + (high - low) * (part + 0.5) / count for part in range(count)]


def _within(boxes: np.ndarray, corners: np.ndarray, stride: int) -> Tensor:
    """(block, row, column): whether that cell lies within the boxes' joint bounds."""
    cells = corners[:, :, None] + np.arange(stride)
    low, high = boxes[:, :2].min(axis=0)[:, None], boxes[:, 2:].max(axis=0)[:, None]
    inside = torch.from_numpy((cells >= low) & (cells <= high))
    return inside[:, 1, :, None] & inside[:, 0, None]
