"""Web-mercator pixels, and the ground that a chart shows."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

EDGE_PX = 600
STUDY_SCALE = 10.5
MAX_LATITUDE = 85.0
EQUATOR_M = 2 * np.pi * 6378137

Floats = NDArray[np.float64]


def world_px(zoom: float) -> float:
    return float(256 * 2.0**zoom)


def to_pixels(lat: ArrayLike, lon: ArrayLike, zoom: float = STUDY_SCALE) -> tuple[Floats, Floats]:
    """(x, y): pixels right of and below the world's north-west corner."""
    x = (np.asarray(lon, dtype=float) + 180) / 360
    y = (1 - np.arcsinh(np.tan(np.radians(lat))) / np.pi) / 2
    return x * world_px(zoom), y * world_px(zoom)


def to_degrees(x: ArrayLike, y: ArrayLike, zoom: float = STUDY_SCALE) -> tuple[Floats, Floats]:
    """(lat, lon) of a pixel."""
    across, down = (np.asarray(pixels, dtype=float) / world_px(zoom) for pixels in (x, y))
    return np.degrees(np.arctan(np.sinh(np.pi * (1 - 2 * down)))), across * 360 - 180


def px_per_km(lat: ArrayLike, zoom: float = STUDY_SCALE) -> Floats:
    return np.asarray(1000 * world_px(zoom) / EQUATOR_M / np.cos(np.radians(lat)))


def footprint(
    lat: ArrayLike, lon: ArrayLike, scale: float = STUDY_SCALE
) -> tuple[Floats, Floats, Floats, Floats]:
    """(west, south, east, north) of a chart centred here. Longitudes may pass 180."""
    x, y = to_pixels(lat, lon, scale)
    south, west = to_degrees(x - EDGE_PX / 2, y + EDGE_PX / 2, scale)
    north, east = to_degrees(x + EDGE_PX / 2, y - EDGE_PX / 2, scale)
    return west, south, east, north
