"""Real charts that share no pixel with the zoom 10 tiles on which the matcher trains."""

import numpy as np
from PIL import Image

from cartobench.charts.mercator import STUDY_SCALE
from cartobench.charts.tiles import open_layer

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


def excerpt(sheet, centre, edge_px, turn=1):
    """The square whose point x + iy from the middle is the sheet's centre + turn * (x + iy)."""
    turn = complex(turn)
    corner = centre - turn * (1 + 1j) * edge_px / 2
    matrix = (turn.real, -turn.imag, corner.real, turn.imag, turn.real, corner.imag)
    return sheet.transform((edge_px,) * 2, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC)
