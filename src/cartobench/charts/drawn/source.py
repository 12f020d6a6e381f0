"""Drawn charts, cut from one continuous map of each style.

A tile's pixels depend only on its place, never on the site that asks for it. So neighbouring
sites show the same ground alike, and nothing marks a site or ties the halves of its pair.
"""

from collections.abc import Collection
from functools import cache

import shapely
from PIL import Image

from cartobench.charts.drawn.atlas import Atlas
from cartobench.charts.drawn.ground import TILE_PX, Ground
from cartobench.charts.drawn.ifr import draw_ifr
from cartobench.charts.drawn.vfr import draw_vfr
from cartobench.charts.mercator import EDGE_PX, to_pixels
from cartobench.charts.mosaic import Tile, TileCache, join, tiles_under
from cartobench.charts.source import ChartError, ChartSource, Site, Style
from cartobench.config.charts import Cue

# Labels never cross a tile's edge, so each style has its edges in other places.
ORIGIN_PX = {"vfr": 0, "ifr": 347}

load_atlas = cache(Atlas)


class Drawn(ChartSource):
    def __init__(self, without: Collection[Cue]) -> None:
        self._without = without
        self._atlas = load_atlas()
        self._tiles = TileCache(self._draw, size=96)

    def chart(self, site: Site, style: Style) -> Image.Image:
        centre = to_pixels(site.lat, site.lon)
        if not self._atlas.coverage.contains(shapely.Point(centre)):
            raise ChartError(
                "drawn charts cover only the United States; elsewhere, use the source tiles"
            )
        left, top = (round(float(pixel)) - EDGE_PX // 2 - ORIGIN_PX[style] for pixel in centre)
        x, y, edge = left / TILE_PX, top / TILE_PX, (EDGE_PX - 0.5) / TILE_PX
        under = tiles_under((x, y, x + edge, y + edge))
        tiles = {tile: self._tiles.get((style, tile)) for tile in under}
        return join(tiles, left, top, (EDGE_PX, EDGE_PX))

    def _draw(self, key: tuple[Style, Tile]) -> Image.Image:
        style, tile = key
        left, top = (index * TILE_PX + ORIGIN_PX[style] for index in tile)
        ground = Ground(self._atlas, left, top, misfit=style == "ifr")
        return (draw_vfr if style == "vfr" else draw_ifr)(ground, self._without)
