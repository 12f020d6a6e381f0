"""Sheets of real maps that the matcher does not train on."""

import numpy as np
from PIL import Image

from cartobench.charts.mercator import STUDY_SCALE
from cartobench.charts.tiles import open_layer
from cartobench.images import read_image

TILE_PX = 256 * 2 ** (STUDY_SCALE - 9)
#: (left, top, right, bottom) in zoom 9 tiles. Designs are chosen on the first set alone.
REGIONS = {
    "development": {
        "Michigan": (135, 187, 138.5, 192.5),
        "New York": (143.6, 187.6, 148, 190),
        "Pennsylvania": (145, 190, 148, 192.5),
    },
    "test": {
        "Ohio": (135, 192.5, 138.5, 198),
        "West Virginia": (138.5, 195, 143, 198),
        "Virginia": (143, 195, 148, 198),
    },
}


class Region:
    """Both styles at the study's scale. Points are x + iy from its top left corner."""

    MAP_PX = 600

    def __init__(self, folder, tiles):
        left, top, right, bottom = np.rint(np.multiply(tiles, TILE_PX)).astype(int).tolist()
        self.corner, self.size = complex(left, top), (right - left, bottom - top)
        edge = max(self.size)
        self.vfr, self.ifr = (
            open_layer(f"{folder}/tiles/{style}/{{z}}/{{x}}/{{y}}.jpg", 9, STUDY_SCALE, None)
            .window((left, top, left + edge, top + edge), edge)
            .crop((0, 0, *self.size))
            .convert("RGB")
            for style in ("vfr", "ifr_low")
        )

    def any_centre(self, random):
        margin = 0.9 * self.MAP_PX  # half the diagonal of the largest footprint
        return complex(*random.uniform(margin, np.subtract(self.size, margin)))


class Patchwork:
    """Twenty-five aerial pairs side by side: photographs as `vfr`, street maps as `ifr`."""

    MAP_PX, PAIR_PX = 280, 400

    def __init__(self, folder, first):
        self.corner, self.size = complex(100_000, 1_000 * first), (5 * self.PAIR_PX,) * 2
        self.vfr, self.ifr = Image.new("RGB", self.size), Image.new("RGB", self.size)
        for number, (x, y) in enumerate(np.ndindex(5, 5), start=first):
            for sheet, style in (self.vfr, "photo"), (self.ifr, "map"):
                picture = read_image(folder / style / f"{number}.jpg")
                sheet.paste(picture, (x * self.PAIR_PX, y * self.PAIR_PX))

    def any_centre(self, random):
        return complex(*(random.integers(5, size=2) + random.uniform(0.45, 0.55, 2)) * self.PAIR_PX)


def excerpt(sheet, centre, edge_px, turn=1):
    """The square whose point x + iy from the middle is the sheet's centre + turn * (x + iy)."""
    turn = complex(turn)
    corner = centre - turn * (1 + 1j) * edge_px / 2
    matrix = (turn.real, -turn.imag, corner.real, turn.imag, turn.real, corner.imag)
    return sheet.transform((edge_px,) * 2, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC)
