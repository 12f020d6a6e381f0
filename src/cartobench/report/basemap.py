"""What lies behind the dots of the report's maps: shores, borders, areas and names."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
import shapely
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.patheffects import withStroke

from cartobench.charts.drawn.atlas import Shapes
from cartobench.charts.mercator import MAX_LATITUDE, to_degrees, to_pixels

CREDIT = "Shores and borders, where shown: GSHHG."
_DETAIL = 400  # steps across a panel
_NAMES = 16  # at most, in one panel
_NAME_ROOM_PX = (85, 20)  # that a name keeps clear, across and up

_STYLES: dict[str, dict[str, Any]] = {
    "water": {"fill": False, "color": "#8fb4cf"},
    "borders": {"fill": False, "color": "#b4bac0"},
    "water-nigeria": {"facecolor": "#dcebf5", "edgecolor": "#8fb4cf"},
}
_shapes = cache(Shapes)


def draw_basemap(plot: Axes, landmarks: pd.DataFrame | None = None) -> None:
    """Fill a plot whose limits are set, in degrees. Beyond the data's coverage it has no shores.

    `landmarks` has `name`, `lat`, `lon` and a `boundary` or None, the most important first.
    """
    for name, style in _STYLES.items():
        if outline := _outline(name, plot.get_xlim(), plot.get_ylim()):
            plot.add_artist(PathPatch(outline, linewidth=0.6, zorder=-2, **style))
    if landmarks is None:
        return
    step = np.ptp(plot.get_xlim()) / _DETAIL
    areas = shapely.boundary(shapely.simplify(landmarks["boundary"].dropna().to_numpy(), step / 2))
    if outline := _path(map(shapely.get_coordinates, shapely.get_parts(areas))):
        plot.add_artist(PathPatch(outline, fill=False, color="#a9a296", linewidth=0.5, zorder=-1))
    spots = plot.transData.transform(landmarks[["lon", "lat"]].to_numpy(float))
    inner = plot.bbox.padded(-_NAME_ROOM_PX[0] / 2, -_NAME_ROOM_PX[1] / 2)
    free = ((spots > inner.min) & (spots < inner.max)).all(axis=1)
    halo = [withStroke(linewidth=2, foreground="white")]
    for _ in range(_NAMES):
        if free.any():
            at = landmarks.iloc[free.argmax()]
            above: dict[str, Any] = {"size": 6.5, "ha": "center", "textcoords": "offset points"}
            plot.annotate(at["name"], (at["lon"], at["lat"]), (0, 4), path_effects=halo, **above)
            free &= (abs(spots - spots[free.argmax()]) > _NAME_ROOM_PX).any(axis=1)


@cache
def _outline(name: str, lons: tuple[float, float], lats: tuple[float, float]) -> Path | None:
    (left, right), (bottom, top) = to_pixels(np.clip(lats, -MAX_LATITUDE, MAX_LATITUDE), lons)
    step = (right - left) / _DETAIL
    box = left - 3 * step, top - 3 * step, right + 3 * step, bottom + 3 * step
    parts = _shapes(name).near(box)
    if name != "borders":  # lakes of a few steps are only specks
        parts = shapely.boundary(shapely.orient_polygons(parts[shapely.area(parts) > 9 * step**2]))
    parts = shapely.simplify(parts, step / 2)
    if name == "water":  # where the data stops, the water's edge is no shore
        covered = shapely.union_all(shapely.make_valid(_shapes("coverage").near(box)))
        parts = shapely.intersection(parts, covered)
    lines = (shapely.get_coordinates(part) for part in shapely.get_parts(parts))
    return _path(np.column_stack(to_degrees(*xy.T)[::-1]) for xy in lines)


def _path(lines: Iterable[np.ndarray]) -> Path | None:
    paths = [Path(line) for line in lines if len(line) > 1]
    return Path.make_compound_path(*paths) if paths else None
