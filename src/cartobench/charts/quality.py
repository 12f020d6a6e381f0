"""Telling a blank, half-drawn or uncovered picture from a chart, however sparse."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from cartobench.charts.source import ChartError, Style
from cartobench.images import on_white

NOISE = 6  # levels by which JPEG may vary a flat colour
PAPER = 245  # anything lighter is white paper
BLOCK_PX = 12
HOLE_PX = 72


def check_chart(image: Image.Image, style: Style) -> None:
    """Raise `ChartError` for a picture that is blank, or has a hole where tiles should be."""
    if is_flat(image):
        raise ChartError("the picture is blank")
    check_holes(image, style)


def is_flat(image: Image.Image) -> bool:
    return bool(np.ptp(np.array(image.getextrema()), axis=-1).max() <= NOISE)


def check_holes(image: Image.Image, style: Style, hole_px: int = HOLE_PX) -> None:
    """A hole is a flat square with no colour. Water has colour, and an IFR chart's paper is white.

    So a white square is a hole only in a VFR chart that is otherwise full of ink.
    """
    grey = np.asarray(image.convert("L"))
    flat = _by_block(grey, np.maximum) - _by_block(grey, np.minimum) <= NOISE
    colours = np.asarray(image.reduce(BLOCK_PX))[: flat.shape[0], : flat.shape[1]]
    empty = flat & (np.ptp(colours, axis=-1) <= NOISE)
    white = colours.min(axis=-1) >= PAPER
    if empty.all():
        return
    drawn = ~empty
    dense = drawn.mean() > 0.08 and (~flat[drawn]).mean() > 0.6 and white[drawn].mean() < 0.03
    if dense and style == "vfr":
        suspect = empty
    elif dense or white.mean() > 0.1 or _is_tinted(colours[flat & ~empty]):
        suspect = empty & ~white
    else:
        return  # the map's own paper is grey
    blocks = min(hole_px // BLOCK_PX - 1, *suspect.shape)
    if sliding_window_view(suspect, (blocks, blocks)).all(axis=(2, 3)).any():
        raise ChartError("part of the picture is not drawn")


def flattened(image: Image.Image) -> Image.Image:
    """The image on white. Transparency is the paper of a map made of bare ink; beside a map
    that has paper of its own, it is the end of coverage."""
    if image.mode == "RGB":
        return image
    inked = np.asarray(image.convert("RGBA").getchannel("A")) > 0
    if inked.mean() < 0.995 and not is_bare_ink(inked):
        raise ChartError("the map does not cover all of its footprint")
    return on_white(image)


def is_bare_ink(inked: NDArray[np.bool_]) -> bool:
    """Whether there are thin strokes, as well as any solid areas."""
    solid = ndimage.maximum_filter(ndimage.minimum_filter(inked, 7), 11)
    return bool((inked & ~solid).sum() >= 100)


def _is_tinted(flat_colours: NDArray[np.uint8]) -> bool:
    """Whether wide areas are flat and coloured, as under airspace or water."""
    return len(flat_colours) > 250


def _by_block(grey: NDArray[np.uint8], extreme: np.ufunc) -> NDArray[np.uint8]:
    rows, columns = (edge // BLOCK_PX for edge in grey.shape)
    strips = grey[: rows * BLOCK_PX, : columns * BLOCK_PX].reshape(rows, BLOCK_PX, -1)
    blocks = extreme.reduce(strips, axis=1).reshape(rows, columns, BLOCK_PX)
    return np.asarray(extreme.reduce(blocks, axis=2))
