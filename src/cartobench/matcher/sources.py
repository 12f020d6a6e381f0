"""Georeferenced maps of any size: rasters, or tiles in a folder or at a URL."""

import math
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from cartobench.charts.mercator import EQUATOR_M, world_px
from cartobench.charts.mosaic import Box, Tile, tiles_under
from cartobench.charts.rasters import read_sheets
from cartobench.charts.source import ChartError
from cartobench.charts.tiles import Downloads, open_layer
from cartobench.config.charts import Charts
from cartobench.errors import UserError
from cartobench.http import is_url, public_url


class Source:
    """Places are the pixels of a web-mercator world at the zoom level `scale`."""

    def __init__(self, place: str, scale: float, downloads: Downloads | None) -> None:
        self.name, self.scale = public_url(place), scale
        self._layer = open_layer(place, None, scale, downloads)
        self.extents = self._layer.extents()

    def window(self, box: Box, edge_px: int) -> Image.Image:
        """A square in RGBA, transparent where there is no map."""
        try:
            return self._layer.window(box, edge_px)
        except ChartError as error:
            raise UserError(f"{self.name} cannot be read: {error}.") from None

    def files_under(self, box: Box) -> list[Path]:
        return self._layer.files_under(box)


@contextmanager
def open_source(place: str, scale: float) -> Iterator[Source]:
    with ExitStack() as stack:
        downloads = None
        if is_url(place):
            scratch = Path(stack.enter_context(TemporaryDirectory()))
            downloads = stack.enter_context(closing(Downloads(Charts(), scratch)))
        yield Source(place, scale, downloads)


def own_scale(place: str) -> float | None:
    """The zoom level that has a raster's resolution. Tiles have no single one."""
    if "{" in place or is_url(place):
        return None
    return math.log2(EQUATOR_M / world_px(0) / read_sheets(place)[0].pixel_m)


def area(boxes: Sequence[Box]) -> float:
    return sum((right - left) * (bottom - top) for left, top, right, bottom in boxes)


def check_area(boxes: Sequence[Box], most_px: int, name: str) -> None:
    if area(boxes) > most_px:
        raise UserError(
            f"{name} covers {area(boxes) / 1e6:,.0f} million pixels at the matcher's scale, and "
            f"the limit is {most_px / 1e6:,.0f} million. Use a part of it."
        )


def squares_under(boxes: Sequence[Box], edge_px: int) -> list[Tile]:
    """The (column, row) of each square of the world's grid that one of the boxes reaches."""
    scaled = ((a / edge_px, b / edge_px, c / edge_px, d / edge_px) for a, b, c, d in boxes)
    return sorted({square for box in scaled for square in tiles_under(box)})
