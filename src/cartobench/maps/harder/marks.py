"""Lettered badges: drawing them on a map, and reading them back from its pixels."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from cartobench.errors import UserError

COLOUR = (226, 61, 7)
RADIUS_PX = 13
_RIM_PX = 2


@cache
def _badge(letter: str) -> Image.Image:
    centre = RADIUS_PX + _RIM_PX
    badge = Image.new("RGBA", (2 * centre + 1, 2 * centre + 1))
    pen = ImageDraw.Draw(badge)
    pen.circle((centre, centre), centre, COLOUR, "white", _RIM_PX)
    font = ImageFont.load_default(19)
    pen.text((centre + 1, centre + 1), letter, "white", font, "mm", stroke_width=0.4)
    return badge


def mark(image: Image.Image, letters: Sequence[str], places_px: NDArray[np.int_]) -> Image.Image:
    """A copy with a badge at each (x, y), measured right of and below the centre."""
    marked = image.copy()
    for letter, place in zip(letters, places_px, strict=True):
        left, top = np.array(image.size) // 2 + place - RADIUS_PX - _RIM_PX
        marked.paste(_badge(letter), (left, top), _badge(letter))
    return marked


def _discs(image: Image.Image) -> list[tuple[NDArray[np.int_], NDArray[np.bool_]]]:
    """The centre and the coloured pixels of each patch of the badges' colour and size."""
    coloured = (np.asarray(image.convert("RGB")) == COLOUR).all(axis=-1)
    return [
        (np.array([across.start, down.start]) + RADIUS_PX, coloured[down, across])
        for down, across in ndimage.find_objects(ndimage.label(coloured)[0])
        if coloured[down, across].shape == (2 * RADIUS_PX + 1, 2 * RADIUS_PX + 1)
    ]


def find(image: Image.Image, letters: Sequence[str]) -> NDArray[np.int_]:
    """Where each letter's badge lies, as `mark` measures it."""
    discs = _discs(image)
    if len(discs) < len(letters):
        raise UserError(f"A question's map has {len(discs)} lettered points, not {len(letters)}.")
    shapes = np.array([shape for _, shape in discs])
    likest = [(shapes != _discs(_badge(each))[0][1]).sum(axis=(1, 2)).argmin() for each in letters]
    return np.array([discs[index][0] - np.array(image.size) // 2 for index in likest])


def nearest(places_px: NDArray[np.int_], x: float, y: float) -> int:
    return int(np.hypot(*(places_px - (x, y)).T).argmin())
