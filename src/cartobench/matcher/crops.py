"""Batches of training crops: shifted, turned, mirrored, rescaled, blurred and recoloured."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, grid_sample

from cartobench.matcher.ground import PLOT_PX, Ground
from cartobench.matcher.pixels import STRIDE

BATCH = 8
CROP_CELLS = 40
REACH_CELLS = 10
#: Both crops of a pair are rescaled by up to this much.
ZOOM = 0.15
#: How far one style is put out of register with the other: pixels, and radians or log scale.
SLIP_PX, WARP = 1.5, 0.015
RECOLOUR = 1.0

_EDGE = CROP_CELLS * STRIDE
_STEPS = torch.arange(_EDGE) - (_EDGE - 1) / 2
_GRID = torch.stack([*torch.meshgrid(_STEPS, _STEPS, indexing="xy"), torch.ones(_EDGE, _EDGE)], -1)


@dataclass(frozen=True)
class Batch:
    images: Tensor  # (style, crop, colour, y, x), in 0..1
    offsets: Tensor  # (crop, xy): where the first style's centre lies in the second, in cells


def draw_batch(ground: Ground, random: np.random.Generator, device: torch.device) -> Batch:
    """Every crop has its own angle, so two from the same ground are still a true mismatch."""
    owners, places = ground.plots
    offsets = random.uniform(0.5 - REACH_CELLS, REACH_CELLS - 0.5, (BATCH, 2))
    grid, crops = _GRID.to(device), []
    for plot, offset in zip(random.integers(len(owners), size=BATCH), offsets, strict=True):
        pair = owners[plot]
        centre = (places[plot] + random.uniform(0, PLOT_PX, 2) - ground.centres[pair])[::-1]
        frames = _frames(centre, offset * STRIDE, random) * 2 / ground.sizes[pair][::-1]
        sampled = grid @ torch.tensor(frames, dtype=torch.float32, device=device)[:, None]
        source = ground.pairs[pair].to(device).float()
        # Reflection continues both styles alike, so the pair's edge is no cue to the offset.
        crops.append(grid_sample(source, sampled, padding_mode="reflection", align_corners=False))
    images = _restyled(torch.stack(crops, 1).flatten(0, 1), random).unflatten(0, (2, BATCH))
    return Batch(images, torch.tensor(offsets, dtype=torch.float32, device=device))


def _frames(centre: np.ndarray, offset_px: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """For each style, the 3x2 matrix from a crop's (x, y, 1) to pixels from the pair's centre."""
    angle, zoom = random.uniform(0, 2 * np.pi), random.uniform(-ZOOM, ZOOM)
    mirror = np.diag([random.choice([-1, 1]), 1])
    frames = []
    for shift in (offset_px / 2, random.uniform(-SLIP_PX, SLIP_PX, 2) - offset_px / 2):
        turn = np.exp(
            zoom + random.uniform(-WARP, WARP) + 1j * (angle + random.uniform(-WARP, WARP))
        )
        linear = mirror @ [[turn.real, turn.imag], [-turn.imag, turn.real]]
        frames.append(np.vstack([linear, centre + shift @ linear]))
    return np.array(frames)


def _restyled(crops: Tensor, random: np.random.Generator) -> Tensor:
    """Other ground has other tints, and other captures other sharpness. Bytes in, 0..1 out."""
    count = len(crops)
    for index in np.flatnonzero(random.random(count) < 0.5):
        blurred = avg_pool2d(crops[index], 3, 1, 1, count_include_pad=False)
        crops[index].lerp_(blurred, random.uniform(0, 0.7))
    contrast = 1 + RECOLOUR * random.uniform(-0.2, 0.2, (count, 1, 1))
    mix = np.eye(3) * contrast + RECOLOUR * random.uniform(-0.1, 0.1, (count, 3, 3))
    tint = 0.7 * (1 - mix.sum(2, keepdims=True)) + RECOLOUR * random.uniform(
        -0.08, 0.08, (count, 3, 1)
    )
    mixed = torch.baddbmm(crops.new_tensor(tint), crops.new_tensor(mix / 255), crops.flatten(2))
    return mixed.view_as(crops)
