"""Batches of training crops: shifted, turned, mirrored, rescaled, blurred and recoloured."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import grid_sample, interpolate

from cartobench.matcher.ground import PLOT_PX, Ground
from cartobench.matcher.pixels import STRIDE

BATCH = 8
CROP_CELLS = 40
REACH_CELLS = 10
#: Both crops of a pair are rescaled by up to this log scale.
ZOOM = 0.35
#: The share turned by any angle. The rest keep the graticule upright, to invite false matches.
ANY_ANGLE = 0.25
#: How far each style is put out of register: pixels, and radians or log scale.
SLIP_PX, WARP = 2.0, 0.025
RECOLOUR = 1.75
#: Hiding blocks of one crop teaches the towers to use every cue, and keeps evidence free of a bias
#: that would grow with the overlap.
BLOCKS, LEAST_SHOWN = 4, 0.3

_STEPS = torch.arange(CROP_CELLS * STRIDE) - (CROP_CELLS * STRIDE - 1) / 2


@dataclass(frozen=True)
class Batch:
    images: Tensor  # (style, crop, colour, y, x), in 0..1
    offsets: Tensor  # (crop, xy): where the first style's centre lies in the second, in cells
    shown: Tensor  # (crop, 1, row, column): the second style's cells that count


def draw_batch(ground: Ground, random: np.random.Generator) -> Batch:
    """Each crop has its own turn and scale, so even two from the same ground are a mismatch."""
    owners, places = ground.plots
    offsets = random.uniform(0.5 - REACH_CELLS, REACH_CELLS - 0.5, (BATCH, 2))
    crops = []
    for plot, offset in zip(random.integers(len(owners), size=BATCH), offsets, strict=True):
        pair = owners[plot]
        centre = (places[plot] + random.uniform(0, PLOT_PX, 2) - ground.centres[pair])[::-1]
        frames = _frames(centre, offset * STRIDE, random) * 2 / ground.sizes[pair][::-1]
        x, y, origin = _STEPS.new_tensor(frames)[..., None, None].unbind(1)
        sampled = (x * _STEPS + (y * _STEPS[:, None] + origin)).permute(0, 2, 3, 1)
        source = ground.pairs[pair].float()
        # Reflection continues both styles alike, so the pair's edge is no cue to the offset.
        crops.append(grid_sample(source, sampled, padding_mode="reflection", align_corners=False))
    images = _restyled(torch.stack(crops, 1).flatten(0, 1), random).unflatten(0, (2, BATCH))
    blocks = random.random((BATCH, 1, BLOCKS, BLOCKS)) < random.uniform(
        LEAST_SHOWN, 1, (BATCH, 1, 1, 1)
    )
    shown = interpolate(images.new_tensor(blocks), CROP_CELLS)
    return Batch(images, images.new_tensor(offsets), shown)


def _frames(centre: np.ndarray, offset_px: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """For each style, the 3x2 matrix from a crop's (x, y, 1) to pixels from the pair's centre."""
    quarters = random.uniform(0, 4) if random.random() < ANY_ANGLE else random.integers(4)
    angle, zoom = quarters * np.pi / 2, random.uniform(-ZOOM, ZOOM)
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
        crop, strength = crops[index], random.uniform(0, 0.45)
        for view in crop, crop.mT:
            view[:, 1:-1].lerp_((view[:, :-2] + view[:, 2:]).div_(2), strength)
    contrast = 1 + RECOLOUR * random.uniform(-0.2, 0.2, (count, 1, 1))
    mix = np.eye(3) * contrast + RECOLOUR * random.uniform(-0.1, 0.1, (count, 3, 3))
    tint = 0.7 * (1 - mix.sum(2, keepdims=True)) + RECOLOUR * random.uniform(
        -0.08, 0.08, (count, 3, 1)
    )
    mixed = torch.baddbmm(crops.new_tensor(tint), crops.new_tensor(mix / 255), crops.flatten(2))
    return mixed.view_as(crops)
