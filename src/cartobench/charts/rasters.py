"""Charts cut from georeferenced rasters, in any projection."""

import glob
import math
import warnings
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
import shapely
from numpy.typing import NDArray
from PIL import Image
from rasterio.enums import ColorInterp, MaskFlags, Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.transform import from_bounds, xy
from rasterio.vrt import WarpedVRT
from rasterio.warp import transform
from scipy import ndimage

from cartobench.charts.mercator import EDGE_PX, EQUATOR_M, to_pixels, world_px
from cartobench.charts.mosaic import Box
from cartobench.charts.quality import flattened, is_bare_ink
from cartobench.charts.source import ChartError, Site, Style
from cartobench.errors import UserError
from cartobench.images import on_white, to_eight_bits, value_range

MERCATOR = "EPSG:3857"
#: A solid square of the nodata value is missing from this size on, in pixels of the sheet.
#: Anything thinner is ink of that colour.
MISSING_PX = 41
SIDECARS = (".aux.xml", ".ovr", ".msk", ".prj", ".tfw", ".jgw", ".pgw", ".wld", ".htm", ".points")

Bounds = tuple[float, float, float, float]


@dataclass(frozen=True)
class Sheet:
    path: Path
    outline: shapely.Polygon  # in web-mercator metres; it may run on past the date line
    pixel_m: float
    has_nodata: bool
    black_and_white: tuple[float, float] | None  # of a raster that is not 8-bit

    def outline_near(self, footprint: shapely.Polygon) -> shapely.Geometry:
        """The parts of the outline, on either side of the date line, that meet the footprint."""
        moved = (shapely.transform(self.outline, _moved(x)) for x in self._shifts(footprint))
        return shapely.union_all(list(moved))

    def warp(self, bounds: Bounds, size: tuple[int, int]) -> Image.Image:
        """The RGBA picture of these web-mercator bounds, transparent where the sheet has no map."""
        left, bottom, right, top = bounds
        image = Image.new("RGBA", size)
        try:
            with _opened(self.path) as raster:
                for x in self._shifts(shapely.box(*bounds)):
                    part = self._with_ink(raster, (left - x, bottom, right - x, top), size)
                    image.alpha_composite(Image.fromarray(part))
        except RasterioError as error:
            raise ChartError(f"{self.path} is damaged here ({error})") from None
        return image

    def _shifts(self, footprint: shapely.Polygon) -> list[float]:
        shifts = (0, -EQUATOR_M, EQUATOR_M)
        return [
            x for x in shifts if self.outline.intersects(shapely.transform(footprint, _moved(-x)))
        ]

    def _with_ink(self, raster: Any, bounds: Bounds, size: tuple[int, int]) -> NDArray[np.uint8]:
        """Scanned sheets often declare black as nodata, for their margin, and are inked in it."""
        if not self.has_nodata:
            return self._read(raster, bounds, size)
        pixel_m = (bounds[2] - bounds[0]) / size[0]
        margin = min(max(math.ceil(MISSING_PX * self.pixel_m / pixel_m), 9), 150) | 1
        wider = tuple(np.add(bounds, np.multiply([-1, -1, 1, 1], margin * pixel_m)))
        wider_size = size[0] + 2 * margin, size[1] + 2 * margin
        masked = self._read(raster, wider, wider_size)
        cores = ndimage.minimum_filter(masked[..., 3] == 0, margin)
        if not is_bare_ink(~ndimage.maximum_filter(cores, margin)):
            with _opened(f"vrt://{self.path}?a_nodata=none") as unmasked:
                inked = self._read(unmasked, wider, wider_size)
            missing = ndimage.maximum_filter(cores, margin + 6)
            masked = np.where(missing[..., None], masked, inked)
        return masked[margin:-margin, margin:-margin]

    def _read(self, raster: Any, bounds: Any, size: tuple[int, int]) -> NDArray[np.uint8]:
        paletted = raster.colorinterp[0] == ColorInterp.palette
        resampling = Resampling.nearest if paletted else Resampling.bilinear

        def warped(source: Any, **grid: Any) -> Any:
            lacks_alpha = ColorInterp.alpha not in source.colorinterp
            return WarpedVRT(source, resampling=resampling, add_alpha=lacks_alpha, **grid)

        # Control points are followed only onto a grid of GDAL's own choosing.
        has_control_points = raster.transform.is_identity
        grid = {"transform": from_bounds(*bounds, *size), "width": size[0], "height": size[1]}
        with (
            warped(raster) if has_control_points else nullcontext(raster) as placed,
            warped(placed, crs=_mercator_for(placed), **grid) as picture,
        ):
            *bands, alpha = picture.read()
        if paletted:
            palette = raster.colormap(1)
            colours = [palette.get(index, (0, 0, 0))[:3] for index in range(max(palette) + 1)]
            bands = list(np.array(colours, np.uint8).T.take(bands[0], axis=1, mode="clip"))
        elif self.black_and_white:
            bands = [to_eight_bits(band, *self.black_and_white) for band in bands[:3]]
        rgb = bands[:3] if len(bands) >= 3 else [bands[0]] * 3
        return np.dstack([*rgb, alpha.clip(0, 255).astype(np.uint8)])


class RasterLayer:
    """One or more sheets. Where they overlap, the one with the site farthest from its edge wins."""

    def __init__(self, pattern: str, scale: float) -> None:
        self._sheets = read_sheets(pattern)
        self._scale = scale

    def cut(self, site: Site, style: Style) -> Image.Image:
        footprint = self._footprint(site)
        sheets = self._sheets_under(footprint)
        covered = shapely.union_all([sheet.outline_near(footprint) for sheet in sheets])
        if not covered.buffer(1).covers(footprint):
            raise ChartError("the rasters do not cover all of its footprint")
        chart_pixel_m = EQUATOR_M / world_px(self._scale)
        edge_px = EDGE_PX * min(4, math.ceil(chart_pixel_m / sheets[0].pixel_m - 0.05))
        image = Image.new("RGBA", (max(edge_px, EDGE_PX),) * 2)
        for sheet in sheets:
            image = Image.alpha_composite(sheet.warp(footprint.bounds, image.size), image)
            if np.asarray(image.getchannel("A")).all():
                break
        return flattened(image).reduce(image.width // EDGE_PX)

    def files(self, site: Site) -> list[Path]:
        return [sheet.path for sheet in self._sheets_under(self._footprint(site))]

    def reading(self, site: Site) -> str:
        sheets = self._sheets_under(self._footprint(site))
        return " nodata" if any(sheet.has_nodata for sheet in sheets) else ""

    def extents(self) -> list[Box]:
        bounds = np.array([sheet.outline.bounds for sheet in self._sheets])[:, [0, 3, 2, 1]]
        pixels = (bounds * (1, -1, 1, -1) / EQUATOR_M + 0.5) * world_px(self._scale)
        return [(left, top, right, bottom) for left, top, right, bottom in pixels]

    def window(self, box: Box, edge_px: int) -> Image.Image:
        footprint = self._in_metres(box)
        image = Image.new("RGBA", (edge_px, edge_px))
        for sheet in self._sheets_under(footprint):
            finer = math.ceil(math.sqrt(footprint.area) / edge_px / sheet.pixel_m - 0.05)
            part = sheet.warp(footprint.bounds, (edge_px * min(max(finer, 1), 4),) * 2)
            inked = np.asarray(part.getchannel("A")) > 0
            if not inked.all() and is_bare_ink(inked):
                part = on_white(part).convert("RGBA")
            image = Image.alpha_composite(part.resize(image.size, Image.Resampling.BICUBIC), image)
            if np.asarray(image.getchannel("A")).min() == 255:
                break
        return image

    def files_under(self, box: Box) -> list[Path]:
        return [sheet.path for sheet in self._sheets_under(self._in_metres(box))]

    def _in_metres(self, box: Box) -> shapely.Polygon:
        left, top, right, bottom = (np.array(box) / world_px(self._scale) - 0.5) * EQUATOR_M
        return shapely.box(left, -bottom, right, -top)

    def _footprint(self, site: Site) -> shapely.Polygon:
        x, y = map(float, to_pixels(site.lat, site.lon, self._scale))
        half = EDGE_PX / 2
        return self._in_metres((x - half, y - half, x + half, y + half))

    def _sheets_under(self, footprint: shapely.Polygon) -> list[Sheet]:
        depths = {}
        for sheet in self._sheets:
            if outline := sheet.outline_near(footprint):
                to_edge = float(outline.boundary.distance(footprint.centroid))
                depths[sheet] = to_edge if outline.contains(footprint.centroid) else -to_edge
        return sorted(depths, key=depths.__getitem__, reverse=True)


def read_sheets(pattern: str) -> list[Sheet]:
    """The rasters that a path or glob names."""
    path = Path(pattern).expanduser()
    matches = [str(path)] if path.exists() else sorted(glob.glob(str(path), recursive=True))  # noqa: PTH207
    names = [name for name in matches if not name.lower().endswith(SIDECARS)]
    if not names:
        raise UserError(f"No file matches {pattern}. Tiles need {{z}}, {{x}} and {{y}} in it.")
    return [_sheet(Path(name)) for name in names]


def _mercator_for(raster: Any) -> str:
    """Web mercator, without wrapping if the raster counts degrees on past 180."""
    if raster.crs and raster.crs.is_geographic and np.abs(raster.bounds).max() > 180:
        return "+proj=webmerc +datum=WGS84 +over"
    return MERCATOR


def _moved(x: float) -> Any:
    return lambda points: points + np.array([x, 0])


def _opened(path: Path | str) -> Any:
    with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
        return rasterio.open(path)


def _sheet(path: Path) -> Sheet:
    try:
        with _opened(path) as raster:
            outline = _outline(path, raster)
            black_and_white = None
            if set(raster.dtypes) != {"uint8"} and raster.colorinterp[0] != ColorInterp.palette:
                bands = [1, 2, 3] if raster.count >= 3 else [1]
                sample = raster.read(bands, out_shape=(len(bands), 1024, 1024), masked=True)
                black_and_white = value_range(sample.compressed())
            pixel_m = math.sqrt(outline.area / raster.width / raster.height)
            has_nodata = MaskFlags.nodata in raster.mask_flag_enums[0]
            return Sheet(path, outline, pixel_m, has_nodata, black_and_white)
    except RasterioError as error:
        raise UserError(f"{path} cannot be read as a raster: {error}") from None


def _outline(path: Path, raster: Any) -> shapely.Polygon:
    placing, crs = (raster.transform, raster.crs)
    if placing.is_identity:
        placing, crs = raster.gcps
    if not crs or not placing:
        raise UserError(f"{path} has no coordinate system. Georeference it first.")
    frame = shapely.box(0, 0, raster.width, raster.height).segmentize(raster.width / 20)
    x, y = xy(placing, *shapely.get_coordinates(frame).T[::-1], offset="ul")
    x, y = transform(crs, _mercator_for(raster), x, np.clip(y, -89, 89) if crs.is_geographic else y)
    if not np.isfinite([x, y]).all():
        raise UserError(f"{path} reaches off the globe; check its coordinate system.")
    return shapely.Polygon(np.column_stack([np.unwrap(x, period=EQUATOR_M), y]))
