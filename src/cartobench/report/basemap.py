"""Shores and borders behind the report's maps, from the data that the drawn charts use."""

from functools import cache

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path

from cartobench.charts.drawn.atlas import Shapes
from cartobench.charts.mercator import MAX_LATITUDE, to_degrees, to_pixels

CREDIT = "Shores and borders, where shown: GSHHG."
_DETAIL = 300  # steps across a panel

_COLOURS = {"water": "#8fb4cf", "borders": "#b4bac0"}
_shapes = cache(Shapes)


def draw_basemap(plot: Axes) -> None:
    """Fill a plot whose limits are set, in degrees. Beyond the data's coverage it stays blank."""
    for name, colour in _COLOURS.items():
        if outline := _outline(name, plot.get_xlim(), plot.get_ylim()):
            plot.add_artist(PathPatch(outline, fill=False, color=colour, linewidth=0.6, zorder=-1))


@cache
def _outline(name: str, lons: tuple[float, float], lats: tuple[float, float]) -> Path | None:
    (left, right), (bottom, top) = to_pixels(np.clip(lats, -MAX_LATITUDE, MAX_LATITUDE), lons)
    step = (right - left) / _DETAIL
    box = left - 3 * step, top - 3 * step, right + 3 * step, bottom + 3 * step
    parts = _shapes(name).near(box)
    if name == "water":  # lakes of a few steps are only specks
        parts = shapely.boundary(parts[shapely.area(parts) > (3 * step) ** 2])
    # Where the data stops, the water's edge is no shore.
    covered = shapely.union_all(shapely.make_valid(_shapes("coverage").near(box)))
    parts = shapely.intersection(shapely.simplify(parts, step / 2), covered)
    lines = (shapely.get_coordinates(part) for part in shapely.get_parts(parts))
    paths = [Path(np.column_stack(to_degrees(*xy.T)[::-1])) for xy in lines if len(xy) > 1]
    return Path.make_compound_path(*paths) if paths else None
