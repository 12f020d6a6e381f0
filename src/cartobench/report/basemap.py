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

_STYLES = {
    "water": {"facecolor": "#dfeaf2", "linewidth": 0},
    "borders": {"fill": False, "edgecolor": "#b4bac0", "linewidth": 0.6},
}
_shapes = cache(Shapes)


def draw_basemap(plot: Axes) -> None:
    """Fill a plot whose limits are set, in degrees. Beyond the data's coverage it stays blank."""
    for name, style in _STYLES.items():
        if outline := _outline(name, plot.get_xlim(), plot.get_ylim()):
            plot.add_artist(PathPatch(outline, zorder=-1, **style))


@cache
def _outline(name: str, lons: tuple[float, float], lats: tuple[float, float]) -> Path | None:
    (left, right), (bottom, top) = to_pixels(np.clip(lats, -MAX_LATITUDE, MAX_LATITUDE), lons)
    step = (right - left) / _DETAIL
    parts = _shapes(name).near((left, top, right, bottom))
    parts = shapely.simplify(parts[shapely.length(parts) > step], step / 2, preserve_topology=False)
    if name == "water":  # islands must wind against their sea to be holes in it
        parts = shapely.get_rings(shapely.orient_polygons(shapely.get_parts(parts)))
    lines = [to_degrees(*shapely.get_coordinates(part).T) for part in parts if not part.is_empty]
    paths = [Path(np.column_stack([lon, lat])) for lat, lon in lines]
    return Path.make_compound_path(*paths) if paths else None
