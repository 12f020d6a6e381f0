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
ZOOM = 0.25
#: The share of batches turned by any angle; the rest are turned by quarters.
ANY_ANGLE = 0.35
#: The share of batches drawn from plots about as sparse as each other, and how far their ranks
#: by ink may differ. In these, "both are empty" is no sign of a match.
LOOK_ALIKE, ALIKE_RANGE = 0.5, 0.1
#: How far each style is put out of register: pixels, and radians or log scale.
SLIP_PX, WARP = 2.0, 0.025
#: The error in the offset that coarse features learn to bear, in their own cells.
ROUGHNESS = 0.3
#: How far a crop's colours change, as in scans and faded prints. Mixing them more hides symbols.
CONTRAST, FADING, TINT, MIXING = 0.25, 0.35, 0.14, 0.04
#: Hiding blocks of one crop teaches the towers to use every cue, and keeps evidence free of a bias
#: that would grow with the overlap.
BLOCKS, LEAST_SHOWN = 4, 0.3

_STEPS = torch.arange(CROP_CELLS * STRIDE) - (CROP_CELLS * STRIDE - 1) / 2


@dataclass(frozen=True)
class Batch:
    images: Tensor  # (style, crop, colour, y, x), in 0..1
    offsets: Tensor  # (crop, xy): where the first style's centre lies in the second, in cells
    rough_offsets: Tensor  # the same, roughly, in whole coarse cells
    apart: Tensor  # (crop, crop): whether two crops show different places
    shown: Tensor  # (crop, 1, row, column): the second style's cells that count


def draw_batch(ground: Ground, random: np.random.Generator) -> Batch:
    """All crops share a turn and a scale, so their grid lines invite false matches."""
    owners, places = ground.plots
    span = ALIKE_RANGE if random.random() < LOOK_ALIKE else 1.0
    ranks = random.random() + random.uniform(-span, span, BATCH)
    ranks = 1 - np.abs(1 - np.abs(ranks))  # folded back at both ends, so all plots are as likely
    plots = ground.plots_by_ink[(ranks * (len(owners) - 1)).round().astype(int)]
    centres = places[plots] + random.uniform(0, PLOT_PX, (BATCH, 2))
    offsets = random.uniform(0.5 - REACH_CELLS, REACH_CELLS - 0.5, (BATCH, 2))
    quarters = random.uniform(0, 4) if random.random() < ANY_ANGLE else random.integers(4)
    warp = random.uniform(-ZOOM, ZOOM) + 1j * quarters * np.pi / 2
    mirror = np.diag([random.choice([-1, 1]), 1])
    crops = []
    for pair, centre, offset in zip(owners[plots], centres, offsets, strict=True):
        within = (centre - ground.centres[pair])[::-1]
        frames = (
            _frames(within, offset * STRIDE, warp, mirror, random) * 2 / ground.sizes[pair][::-1]
        )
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
    rough = np.rint(offsets / 2 + random.uniform(-ROUGHNESS, ROUGHNESS, offsets.shape))
    apart = np.abs(centres - centres[:, None]).max(2) > CROP_CELLS * STRIDE
    as_tensor = images.new_tensor
    return Batch(images, as_tensor(offsets), as_tensor(rough), torch.tensor(apart), shown)


def _frames(
    centre: np.ndarray,
    offset_px: np.ndarray,
    warp: complex,
    mirror: np.ndarray,
    random: np.random.Generator,
) -> np.ndarray:
    """For each style, the 3x2 matrix from a crop's (x, y, 1) to pixels from the pair's centre."""
    frames = []
    for shift in (offset_px / 2, random.uniform(-SLIP_PX, SLIP_PX, 2) - offset_px / 2):
        turn = np.exp(warp + complex(*random.uniform(-WARP, WARP, 2)))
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
    contrast = 1 + random.uniform(-CONTRAST, CONTRAST, (count, 1, 1))
    grey = random.uniform(-FADING, FADING, (count, 1, 1)).clip(min=-FADING / 3)
    mix = (np.eye(3) * (1 - grey) + grey / 3) * contrast
    mix += random.uniform(-MIXING, MIXING, (count, 3, 3))
    tints = random.uniform(-TINT, TINT, (count, 3, 1)) * random.random((count, 1, 1)) ** 0.5
    tint = 0.7 * (1 - mix.sum(2, keepdims=True)) + tints
    mixed = torch.baddbmm(crops.new_tensor(tint), crops.new_tensor(mix / 255), crops.flatten(2))
    return mixed.view_as(crops)
