"""What a placed map leaves: a GeoTIFF, control points for QGIS, and an overlay to look at."""

import math
from pathlib import Path

import numpy as np
import rasterio
from PIL import Image
from rasterio.crs import CRS
from rasterio.transform import from_bounds

from cartobench.charts.mercator import EQUATOR_M, world_px
from cartobench.charts.rasters import MERCATOR
from cartobench.files import replacing, write_text
from cartobench.images import on_white
from cartobench.matcher.locating import Placement
from cartobench.matcher.overlay import draw_overlay
from cartobench.matcher.sources import Source

OVERLAY_PX = 1600


def write_geotiff(image: Image.Image, placed: Placement, scale: float, path: Path) -> None:
    """North up, as not every GIS reads a turned raster, and at the map's own resolution."""
    reach = _reach(image, placed)
    size = (math.ceil(2 * side / abs(placed.turn)) for side in (reach.real, reach.imag))
    upright = _north_up(image, placed, reach, *size)
    first, last = (_metres(placed.centre + sign * reach, scale) for sign in (-1, 1))
    transform = from_bounds(first.real, last.imag, last.real, first.imag, *upright.size)
    layout = {"photometric": "rgb", "alpha": "yes", "compress": "deflate", "tiled": True}
    with (
        replacing(path) as partial,
        rasterio.open(
            partial, "w", "GTiff", *upright.size, 4, MERCATOR, transform, "uint8", **layout
        ) as raster,
    ):
        raster.write(np.asarray(upright).transpose(2, 0, 1))


def write_control_points(image: Image.Image, placed: Placement, scale: float, path: Path) -> None:
    """The corners and the centre. QGIS counts a plain image's rows downwards from 0 as negative."""
    lines = [
        f"#CRS: {CRS.from_string(MERCATOR).to_wkt()}",
        "mapX,mapY,sourceX,sourceY,enable,dX,dY,residual",
    ]
    middle = complex(*image.size) / 2
    for point in 0, image.width, 2 * middle, 1j * image.height, middle:
        at = _metres(placed.centre + placed.turn * (point - middle), scale)
        lines.append(f"{at.real:.3f},{at.imag:.3f},{point.real:g},{0 - point.imag:g},1,0,0,0")
    write_text(path, "\n".join(lines) + "\n")


def write_overlay(image: Image.Image, placed: Placement, source: Source, path: Path) -> None:
    reach = _reach(image, placed)
    half = 1.1 * max(reach.real, reach.imag)
    edge, x, y = min(round(2 * half), OVERLAY_PX), placed.centre.real, placed.centre.imag
    upright = _north_up(image, placed, half + 1j * half, edge, edge)
    beneath = source.window((x - half, y - half, x + half, y + half), edge)
    with replacing(path) as partial:
        draw_overlay(on_white(upright), on_white(beneath), 0, 0).save(partial, compress_level=1)


def _reach(image: Image.Image, placed: Placement) -> complex:
    """How far the placed map reaches from its centre, across and down."""
    corners = (
        placed.turn * np.array([complex(*image.size), complex(image.width, -image.height)]) / 2
    )
    return complex(np.abs(corners.real).max(), np.abs(corners.imag).max())


def _north_up(
    image: Image.Image, placed: Placement, reach: complex, width: int, height: int
) -> Image.Image:
    across, down = 2 * reach.real / width / placed.turn, 2j * reach.imag / height / placed.turn
    corner = complex(*image.size) / 2 - reach / placed.turn
    matrix = (across.real, down.real, corner.real, across.imag, down.imag, corner.imag)
    return image.convert("RGBA").transform(
        (width, height), Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC
    )


def _metres(point: complex, scale: float) -> complex:
    return (point / world_px(scale) - (0.5 + 0.5j)).conjugate() * EQUATOR_M
