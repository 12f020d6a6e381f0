"""Charts cut from georeferenced rasters, in any projection."""

import glob
import math
import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np
import rasterio
import shapely
from PIL import Image
from rasterio.enums import ColorInterp, Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.transform import from_bounds, xy
from rasterio.vrt import WarpedVRT
from rasterio.warp import transform

from cartobench.charts.mercator import EDGE_PX, EQUATOR_M, to_pixels, world_px
from cartobench.charts.quality import on_white
from cartobench.charts.source import ChartError, Site, Style
from cartobench.errors import UserError

MERCATOR = "EPSG:3857"


class Sheet(NamedTuple):
    path: Path
    outline: shapely.Polygon  # in web-mercator metres
    pixel_m: float


class RasterLayer:
    """One or more sheets. Where they overlap, the one with the site farthest from its edge wins."""

    def __init__(self, pattern: str, scale: float) -> None:
        path = Path(pattern).expanduser()
        names = [path] if path.exists() else sorted(glob.glob(str(path)))  # noqa: PTH207
        if not names:
            raise UserError(f"No file matches {pattern}. Tiles need {{z}}, {{x}} and {{y}} in it.")
        self._sheets = [_sheet(Path(name)) for name in names]
        self._scale = scale

    def cut(self, site: Site, style: Style) -> Image.Image:
        ground = self._ground(site)
        sheets = self._sheets_under(ground)
        for count in range(1, len(sheets) + 1):
            if shapely.union_all([sheet.outline for sheet in sheets[:count]]).covers(ground):
                break
        else:
            raise ChartError("the rasters do not cover all of this ground")
        chart_pixel_m = EQUATOR_M / world_px(self._scale)
        edge_px = EDGE_PX * min(4, math.ceil(chart_pixel_m / sheets[0].pixel_m - 0.05))
        image = Image.new("RGBA", (max(edge_px, EDGE_PX),) * 2)
        for sheet in sheets:
            image = Image.alpha_composite(_warp(sheet.path, ground, image.width), image)
            if np.asarray(image.getchannel("A")).all():
                break
        return on_white(image).reduce(image.width // EDGE_PX)

    def files(self, site: Site) -> list[Path]:
        return [sheet.path for sheet in self._sheets_under(self._ground(site))]

    def _ground(self, site: Site) -> shapely.Polygon:
        pixel_m = EQUATOR_M / world_px(self._scale)
        x, y = (float(pixel) * pixel_m for pixel in to_pixels(site.lat, site.lon, self._scale))
        centre = shapely.Point(x - EQUATOR_M / 2, EQUATOR_M / 2 - y)
        return centre.buffer(EDGE_PX / 2 * pixel_m, cap_style="square")

    def _sheets_under(self, ground: shapely.Polygon) -> list[Sheet]:
        def depth(sheet: Sheet) -> float:
            to_edge = float(sheet.outline.exterior.distance(ground.centroid))
            return to_edge if sheet.outline.contains(ground.centroid) else -to_edge

        under = [sheet for sheet in self._sheets if sheet.outline.intersects(ground)]
        return sorted(under, key=depth, reverse=True)


def _sheet(path: Path) -> Sheet:
    try:
        with (
            warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
            rasterio.open(path) as raster,
        ):
            if raster.crs is None:
                raise UserError(f"{path} has no coordinate system. Georeference it first.")
            if set(raster.dtypes) != {"uint8"}:
                raise UserError(f"{path} is not 8-bit. Convert it: gdal_translate -ot Byte -scale.")
            frame = shapely.box(0, 0, raster.width, raster.height).segmentize(raster.width / 20)
            x, y = xy(raster.transform, *shapely.get_coordinates(frame).T[::-1], offset="ul")
            outline = shapely.Polygon(np.column_stack(transform(raster.crs, MERCATOR, x, y)))
            return Sheet(path, outline, math.sqrt(outline.area / frame.area))
    except RasterioError as error:
        raise UserError(f"{path} cannot be read as a raster: {error}") from None


def _warp(path: Path, ground: shapely.Polygon, edge_px: int) -> Image.Image:
    try:
        with rasterio.open(path) as raster:
            paletted = raster.colorinterp[0] == ColorInterp.palette
            with WarpedVRT(
                raster,
                crs=MERCATOR,
                transform=from_bounds(*ground.bounds, edge_px, edge_px),
                width=edge_px,
                height=edge_px,
                resampling=Resampling.nearest if paletted else Resampling.bilinear,
                add_alpha=ColorInterp.alpha not in raster.colorinterp,
            ) as warped:
                *bands, alpha = warped.read()
            if paletted:
                palette = raster.colormap(1)
                colours = np.array([palette.get(index, (0, 0, 0))[:3] for index in range(256)])
                bands = list(colours.astype(np.uint8).T[:, bands[0]])
    except RasterioError as error:
        raise ChartError(f"{path} is damaged here ({error})") from None
    rgb = bands[:3] if len(bands) >= 3 else [bands[0]] * 3
    return Image.fromarray(np.dstack([*rgb, alpha]))
