"""One tile's ground: where things fall on it, its water, and smooth fields across it."""

import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from cartobench.charts.drawn.atlas import FEET_PER_STEP, Atlas
from cartobench.charts.mercator import Floats, to_degrees, to_pixels
from cartobench.charts.mosaic import Box

TILE_PX = 768
MARGIN_PX = 32
GRID_PX = 4
MISFIT_PX = 4.0

Whole = NDArray[np.int64]


def stable_number(*keys: object) -> int:
    """A number that depends on the keys alone, for what the data do not give."""
    return zlib.crc32(repr(keys).encode())


class Ground:
    """With `misfit`, everything lies a few pixels off, in a direction that turns slowly."""

    def __init__(self, atlas: Atlas, left: int, top: int, misfit: bool) -> None:
        self.atlas = atlas
        self.box: Box = (left, top, left + TILE_PX, top + TILE_PX)
        far = TILE_PX + MARGIN_PX
        self.padded: Box = (left - MARGIN_PX, top - MARGIN_PX, left + far, top + far)
        self._misfit = misfit
        nodes = np.arange(-MARGIN_PX, far, GRID_PX) + GRID_PX / 2
        self.grid_x, self.grid_y = left + nodes, top + nodes

    def local(self, points: ArrayLike) -> Floats:
        """World pixels (..., 2) as pixels of this tile."""
        world = np.asarray(points, dtype=float)
        if self._misfit:
            turn = world[..., 0] / 1900 + world[..., 1] / 2700
            world = world + MISFIT_PX * np.stack([np.cos(turn), np.sin(turn)], axis=-1)
        return np.asarray(world - self.box[:2])

    def at(self, feature: Any) -> Floats:
        return self.local((feature.x, feature.y))

    @cached_property
    def shores(self) -> list[tuple[Floats, bool]]:
        """Rings, each with whether it holds water, in the order to paint them."""
        return [
            (self.local(shapely.get_coordinates(ring)), index == 0)
            for part in self.atlas.water.near(self.padded)
            for index, ring in enumerate(shapely.get_rings(part))
        ]

    @cached_property
    def water(self) -> Image.Image:
        """A mask of the tile and its margin."""
        mask = Image.new("L", (TILE_PX + 2 * MARGIN_PX,) * 2)
        pen = ImageDraw.Draw(mask)
        for ring, wet in self.shores:
            pen.polygon((ring + MARGIN_PX).ravel().tolist(), 255 * wet)
        return mask

    @cached_property
    def _wet(self) -> NDArray[np.bool_]:
        return np.asarray(self.water) > 0

    def is_wet(self, points: Floats) -> NDArray[np.bool_]:
        x, y = (points + MARGIN_PX).astype(int).clip(0, len(self._wet) - 1).T
        return np.asarray(self._wet[y, x])

    @cached_property
    def elevation_ft(self) -> Floats:
        """Real to about 9 km. Finer relief is noise, as rough as the real slopes around it."""
        lat, lon = to_degrees(self.grid_x, self.grid_y)
        rows, columns = (90 - lat) * 12 - 0.5, (lon + 180) * 12 - 0.5
        height = _spline(self._feet, rows, columns)
        roughness = _spline(self._range_ft, rows, columns)
        ridges = 0.35 - np.abs(self.noise(90)) + 0.4 * self.noise(37) + 0.2 * self.noise(14)
        return np.maximum(height + ridges * (0.55 * roughness + np.minimum(height / 3, 220)), 0)

    def highest_ft(self, lat: float, lon: float, span_deg: float) -> float:
        """The highest ground in the square around a place."""
        steps = np.arange(-span_deg * 6, span_deg * 6 + 1)
        rows, columns = ((middle * 12 + steps).astype(int) for middle in (90 - lat, lon + 180))
        return float(self._feet(rows[:, None], columns[None]).max())

    def noise(self, wavelength_px: int) -> Floats:
        """Smooth noise within -1..1 on the grid, fixed to the world."""

        def lattice(rows: Whole, columns: Whole) -> Floats:
            mixed = (rows * 73856093 ^ columns * 19349663 ^ wavelength_px * 83492791) % 2**31
            mixed = (mixed ^ mixed >> 13) * 1274126177 % 2**31
            return np.asarray((mixed ^ mixed >> 16) % 2048 / 1024 - 1)

        return _spline(lattice, self.grid_y / wavelength_px, self.grid_x / wavelength_px)

    def distance_px(self, feature: Any) -> Floats:
        return np.asarray(np.hypot(self.grid_x - feature.x, self.grid_y[:, None] - feature.y))

    def graticule(self, step_deg: float) -> tuple[Floats, Floats]:
        """The latitudes and longitudes, multiples of the step, that cross the padded tile."""
        left, top, right, bottom = self.padded
        (south, north), (west, east) = to_degrees((left, right), (bottom, top))
        lats, lons = (
            np.arange(np.ceil(low / step_deg), high / step_deg) * step_deg
            for low, high in ((south, north), (west, east))
        )
        return lats, lons

    def cells(self, size_deg: float) -> Iterator[tuple[float, float, Floats]]:
        """The middles (lat, lon, local point) of the graticule's cells."""
        lats, lons = (all_[all_ % size_deg > 0] for all_ in self.graticule(size_deg / 2))
        for lat in lats:
            for lon in lons:
                yield lat, lon, self.local(to_pixels(lat, lon))

    def _feet(self, rows: Whole, columns: Whole) -> Floats:
        steps = self.atlas.elevation_steps
        return np.asarray(steps[rows, columns % steps.shape[1]] * FEET_PER_STEP)

    def _range_ft(self, rows: Whole, columns: Whole) -> Floats:
        around = [self._feet(rows + dy, columns + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        return np.asarray(np.ptp(around, axis=0))


def from_grid(values: NDArray[Any]) -> Image.Image:
    """A tile-sized image of levels (0 to 255) given on the grid."""
    edge = MARGIN_PX // GRID_PX
    box = (edge, edge, len(values) - edge, len(values) - edge)
    image = Image.fromarray(values.clip(0, 255).astype(np.uint8))
    return image.resize((TILE_PX, TILE_PX), Image.Resampling.BILINEAR, box)


def _spline(lattice: Callable[[Whole, Whole], Floats], rows: Floats, columns: Floats) -> Floats:
    """A cubic B-spline over a lattice, at every crossing of these rows and columns."""

    def weights(positions: Floats) -> tuple[Whole, Floats]:
        nodes = np.arange(int(positions.min()) - 2, int(positions.max()) + 3)
        gap = np.abs(positions[:, None] - nodes)
        return nodes, ((2 - gap).clip(0) ** 3 - 4 * (1 - gap).clip(0) ** 3) / 6

    (row_nodes, down), (column_nodes, across) = weights(rows), weights(columns)
    values = lattice(row_nodes[:, None], column_nodes[None])
    # einsum, because BLAS would start threads of its own and round by their number
    return np.asarray(np.einsum("yj,xj->yx", np.einsum("yi,ij->yj", down, values), across))
