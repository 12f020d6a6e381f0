"""The bundled features, in world pixels, and the networks derived from them."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray
from scipy.spatial import Delaunay, KDTree

from cartobench.charts.drawn.packing import load_shapes
from cartobench.charts.mercator import Floats, px_per_km, to_pixels
from cartobench.charts.mosaic import Box

DATA = Path(__file__).parents[1] / "data"
KM_PER_NM = 1.852
FEET_PER_STEP = 28 / 0.3048
CLASS_B = (
    "ADW|ATL|BOS|BWI|CLE|CLT|CVG|DAL|DCA|DEN|DFW|DTW|EWR|HNL|HOU|IAD|IAH|JFK|LAS|LAX|LGA|MCI|MCO|"
    "MEM|MIA|MSP|MSY|NKX|ORD|PHL|PHX|PIT|SAN|SEA|SFO|SLC|STL|TPA"
)


class Points:
    """Rows with `x`, `y` and `nm` (pixels to a nautical mile), the most important first."""

    def __init__(self, table: pd.DataFrame) -> None:
        self.table = table
        self.rows: list[Any] = list(table.itertuples(index=False))
        self.xy: Floats = table[["x", "y"]].to_numpy()
        self._nm = table.nm.to_numpy()

    def near(self, box: Box, reach_px: float = 0, reach_nm: float = 0) -> list[Any]:
        left, top, right, bottom = box
        reach = reach_px + reach_nm * self._nm
        x, y = self.xy.T
        inside = (x >= left - reach) & (x < right + reach) & (y >= top - reach)
        return [self.rows[index] for index in np.flatnonzero(inside & (y < bottom + reach))]


class Link(NamedTuple):
    start: Any
    end: Any


class Links:
    """Joins two points when no third lies in the circle between them (the Gabriel graph)."""

    def __init__(self, points: Points, longest_nm: float) -> None:
        corners = Delaunay(points.xy).simplices
        sides = np.concatenate([corners[:, :2], corners[:, 1:], corners[:, ::2]])
        pairs = np.unique(np.sort(sides), axis=0)
        ends = points.xy[pairs]
        length = np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1)
        clear = KDTree(points.xy).query(ends.mean(axis=1))[0] > length / 2 - 0.01
        keep = clear & (length < longest_nm * points.table.nm.to_numpy()[pairs[:, 0]])
        self._rows, self._pairs = points.rows, pairs[keep]
        bend = length[keep, None] * 0.2 + 20
        self._low, self._high = ends[keep].min(axis=1) - bend, ends[keep].max(axis=1) + bend

    def near(self, box: Box) -> list[Link]:
        touches = (self._high > box[:2]).all(axis=1) & (self._low < box[2:]).all(axis=1)
        return [Link(self._rows[start], self._rows[end]) for start, end in self._pairs[touches]]


class Shapes:
    def __init__(self, name: str) -> None:
        self._shapes = load_shapes(DATA / f"{name}.npz")
        self._index = shapely.STRtree(self._shapes)

    def near(self, box: Box) -> NDArray[Any]:
        """The parts within the box, in their stored order."""
        found = self._shapes[np.sort(self._index.query(shapely.box(*box)))]
        return np.asarray(shapely.get_parts(shapely.clip_by_rect(found, *box)))

    def lines_near(self, box: Box) -> Iterator[Floats]:
        return map(shapely.get_coordinates, self.near(box))


class Atlas:
    def __init__(self) -> None:
        self.coverage = shapely.union_all(load_shapes(DATA / "coverage.npz"))
        self.water, self.rivers, self.borders = map(Shapes, ("water", "rivers", "borders"))
        with np.load(DATA / "elevation.npz") as stored:
            self.elevation_steps: NDArray[np.uint8] = stored["steps"]

        airports = _charted_airports(self.coverage.buffer(900))
        self.airports = Points(airports)
        self.enroute_airports = Points(airports[airports.enroute])

        navaids = _read("navaids").fillna({"variation_deg": 0})
        navaids["vor"] = navaids.type.str.contains("VOR")
        named_ndb = navaids.type.str.contains("NDB") & (navaids.ident.str.len() > 2)
        navaids = pd.concat([navaids[navaids.vor], navaids[named_ndb]])
        self.navaids = Points(_thinned(navaids, 30))
        beacons = self.navaids.table
        self.airways = Links(Points(beacons[beacons.vor & (beacons.use != "TERMINAL")]), 170)

        towns = _read("towns").sort_values("population", ascending=False, kind="stable")
        self.towns = Points(towns)
        self.named_towns = Points(_thinned(towns, 48))
        self.roads = Links(Points(_thinned(towns, 30)), 45)
        self.railways = Links(Points(_thinned(towns[towns.population > 6000], 120)), 90)
        self.highways = Links(Points(_thinned(towns[towns.population > 25000], 160)), 150)


def _read(name: str, texts: Iterable[str] = ()) -> pd.DataFrame:
    path = DATA / f"{name}.csv.xz"
    table = pd.read_csv(
        path, keep_default_na=False, na_values=[""], dtype=dict.fromkeys(texts, str)
    )
    x, y = to_pixels(table.lat, table.lon)
    return table.assign(x=x, y=y, nm=px_per_km(table.lat) * KM_PER_NM)


def _thinned(table: pd.DataFrame, gap_px: float) -> pd.DataFrame:
    """Drop each row that has an earlier one within the gap."""
    crowded = KDTree(table[["x", "y"]]).query_pairs(gap_px, output_type="ndarray")[:, 1]
    return table[~np.isin(np.arange(len(table)), crowded)]


def _charted_airports(extent: shapely.Geometry) -> pd.DataFrame:
    """As on real charts, most heliports are left out, and only larger fields are enroute."""
    texts = ["ident", "code", "town", "headings"]
    table = _read("airports", texts)
    table = table[shapely.contains_xy(extent, table.x, table.y)]
    table = table.fillna(dict.fromkeys(texts, "")).fillna(0)
    hospital = table.name.str.contains("Hospital|Medical")
    table = table[(table.type != "heliport") | hospital]
    paved = (table.headings != "") & (table.type != "heliport")
    public = (table.traffic + table.tower > 0) | table.type.str.match("medium|large")
    public |= (table.code.str.len() == 3) & (table.type == "small_airport")  # private ones have 4
    classes = {
        "B": table.code.str.fullmatch(CLASS_B) & table.region.str.startswith("US"),
        "C": (table.type == "large_airport") & (table.tower > 0),
        "D": table.tower > 0,
        "E": paved & public & (table.runway_ft >= 3500),
    }
    table = table.assign(
        paved=paved,
        public=public,
        enroute=paved & public & (table.runway_ft >= 3000),
        airspace=np.select(list(classes.values()), list(classes), "G"),
    )
    order = ["airspace", "public", "runway_ft"]
    table = _thinned(table.sort_values(order, ascending=[True, False, False], kind="stable"), 26)
    return table[table.public | table.index.isin(_thinned(table, 55).index)]
