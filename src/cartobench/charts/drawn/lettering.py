"""Text as masks. Laying a string out in FreeType is slow, so each glyph is drawn only once."""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import matplotlib
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from cartobench.text import unmark

OVERSAMPLE = 2
GROTESQUE = ""  # the sans that comes with Pillow; the others come with Matplotlib
HUMANIST = "DejaVuSans"
SERIF = "STIXGeneral"
PAD = 6


class Font(NamedTuple):
    face: str
    size: float
    weight: float = 0.0  # added to each stroke, in canvas pixels
    slant: float = 0.0
    stretch: float = 1.0


def width_px(text: str, font: Font) -> float:
    return sum(_glyph(letter, font)[1] for letter in _plain(text)) / OVERSAMPLE


def text_mask(text: str, font: Font) -> Image.Image:
    """An oversampled mask with the text's capitals in its middle."""
    glyphs = [_glyph(letter, font) for letter in _plain(text) or " "]
    width = math.ceil(sum(advance for _, advance in glyphs)) + 2 * PAD
    mask = np.zeros((len(glyphs[0][0]), width + 2), np.uint8)
    x = 0.0
    for pixels, advance in glyphs:
        place = mask[:, round(x) : round(x) + pixels.shape[1]]
        np.maximum(place, pixels[:, : place.shape[1]], out=place)
        x += advance
    return Image.fromarray(mask)


def _plain(text: str) -> str:
    return text if text.isascii() else unmark(text).encode("ascii", "ignore").decode()


@cache
def _glyph(letter: str, font: Font) -> tuple[NDArray[np.uint8], float]:
    size = font.size * OVERSAMPLE
    if font.face == GROTESQUE:
        face = ImageFont.load_default(size)
    else:
        path = Path(matplotlib.get_data_path(), "fonts", "ttf", f"{font.face}.ttf")
        face = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    advance = (face.getlength(letter) + font.weight) * font.stretch
    height = math.ceil(size * 1.3)
    upright = Image.new("L", (math.ceil(size * 1.5) + 2 * PAD, height))
    baseline = (PAD, height / 2 + size * 0.35)
    ImageDraw.Draw(upright).text(baseline, letter, 255, face, "ls", stroke_width=font.weight)
    shift = PAD - PAD / font.stretch - font.slant * height / 2
    shaped = upright.transform(
        (math.ceil(advance) + 2 * PAD, height),
        Image.Transform.AFFINE,
        (1 / font.stretch, font.slant, shift, 0, 1, 0),
        Image.Resampling.BILINEAR,
    )
    return np.asarray(shaped), advance
