"""Turning a file's columns or geometry into degrees. Each way of doing so is a `Reading`."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray
from pyproj import CRS, Transformer
from pyproj.exceptions import CRSError

from cartobench.coordinates import parse_angle, parse_point
from cartobench.errors import UserError
from cartobench.places import columns

Floats = NDArray[np.float64]
Note = Callable[[str], None]

_NUMBER = r"[-+]?\d+(?:\.\d+)?"
# Two numbers, and perhaps the altitude and accuracy that survey tools append.
_TWO_NUMBERS = re.compile(
    rf"[(\[ ]*({_NUMBER})(?: *[,;] *| +)({_NUMBER})(?:[, ]+{_NUMBER}){{0,2}}[)\] ]*"
)
_PLAIN_SIGNS = str.maketrans(",．，−–－", "...---")
_DECIMAL_COMMAS = re.compile(r"(-?\d+),(\d+)(?: *; *|,? +)(-?\d+),(\d+)")
_WKT = re.compile(r"(?:SRID=(\d+);)?\s*((?:MULTI)?(?:POINT|LINESTRING|POLYGON)\b.*)", re.I | re.S)


class Reading(NamedTuple):
    """One account of where the rows lie; NaN where it has none."""

    label: str
    lat: Floats
    lon: Floats
    weak: bool = False  # gives way to another reading that disagrees
    order_stated: bool = True


def parse_crs(text: str) -> CRS:
    try:
        return CRS.from_user_input(text)
    except CRSError as error:
        raise UserError(
            f"{text[:60]!r} is not a coordinate system; write one like EPSG:32631."
        ) from error


def _is_projected(y: Floats, x: Floats) -> bool:
    known = np.isfinite(x) & np.isfinite(y)
    return bool(known.any() and np.median(np.maximum(abs(x), abs(y))[known]) > 360)


def _in_degrees(label: str, y: Floats, x: Floats, crs: CRS | None, weak: bool = False) -> Reading:
    if crs is not None and (crs.is_geographic or (crs.is_projected and _is_projected(y, x))):
        x, y = Transformer.from_crs(crs, 4326, always_xy=True).transform(x, y)
    return Reading(label, y, x, weak)


def _numbers(cells: pd.Series, grouped: bool) -> Floats:
    """Cells as numbers. Metres may be `grouped` in thousands; degrees may be written as DMS."""
    plain = cells.where(cells.str.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?"))
    numbers: Floats = plain.astype(float).to_numpy(copy=True)  # to_numeric loses the last digit
    for row in np.flatnonzero(np.isnan(numbers) & cells.ne("").to_numpy()):
        cell = cells.iloc[row].removeprefix("'")  # how a spreadsheet keeps a number as text
        if grouped and re.fullmatch(r"-?\d{1,3}([,\s']\d{3})+(\.\d+)?", cell):
            cell = re.sub(r"[,\s']", "", cell)
        elif grouped and re.fullmatch(r"-?\d{1,3}([.\s]\d{3})+,\d+", cell):
            cell = re.sub(r"[.\s]", "", cell)
        cell = cell.translate(_PLAIN_SIGNS)
        cell = re.sub(r"^\(([\d.]+)\)$|^([\d.]+)-$", r"-\1\2", cell)  # as accountants write them
        with suppress(ValueError):
            numbers[row] = (
                float(cell)
                if re.fullmatch(rf"{_NUMBER}([eE][-+]?\d+)?", cell)
                else parse_angle(cell)
            )
    return numbers


def _from_axes(table: pd.DataFrame, north: str, east: str, crs: CRS | None, weak: bool) -> Reading:
    y, x = (_numbers(table[column], grouped=False) for column in (north, east))
    if crs is not None and crs.is_projected and (weak or not (abs(x) <= 180).any()):
        y, x = (_numbers(table[column], grouped=True) for column in (north, east))
    return _in_degrees(f"{north} and {east}", y, x, crs, weak)


def from_shapes(label: str, shapes: Any, crs: CRS | None) -> Reading:
    """A line or polygon stands at a point on it, which another reading may better."""
    points = shapely.point_on_surface(shapes)
    points[shapely.is_empty(points)] = None
    only_points = bool((shapely.get_type_id(shapes) <= 0).all())
    return _in_degrees(label, shapely.get_y(points), shapely.get_x(points), crs, not only_points)


def _pair(cell: str) -> tuple[float, float, bool]:
    """Two numbers as written, and whether the cell itself says that the first is the latitude."""
    last_line = cell.rpartition("\n")[2]  # some portals write the address above the point
    if plain := _TWO_NUMBERS.fullmatch(_DECIMAL_COMMAS.sub(r"\1.\2 \3.\4", last_line)):
        return float(plain[1]), float(plain[2]), False
    if re.search(r"\d\.\d|[°º]|\d{6}", cell):
        with suppress(ValueError):
            return *parse_point(cell), True
    return np.nan, np.nan, False


def _from_one_column(cells: pd.Series, crs: CRS | None) -> Reading:
    label, sample = str(cells.name), cells[cells != ""].head(20).tolist()
    if any(cell.startswith("{") and '"coordinates"' in cell for cell in sample):
        return from_shapes(
            label, shapely.from_geojson(cells.to_numpy(object), on_invalid="ignore"), crs
        )
    if written := next(filter(None, map(_WKT.fullmatch, sample)), None):
        texts = cells.str.replace(r"(?i)^SRID=\d+;", "", regex=True).to_numpy(object)
        stated = parse_crs(f"EPSG:{written[1]}") if written[1] else crs
        return from_shapes(label, shapely.from_wkt(texts, on_invalid="ignore"), stated)
    if all(np.isnan(_pair(cell)[0]) for cell in sample):
        return Reading(label, *np.full((2, len(cells)), np.nan))
    first, second, explicit = np.array([_pair(cell) for cell in cells]).T
    lon_first = columns.says_longitude_first(label)
    if _is_projected(first, second):
        return _in_degrees(label, second, first, crs)
    if lon_first:
        first, second = np.where(explicit, (first, second), (second, first))
    return Reading(label, first, second, order_stated=lon_first is not None or explicit.any())


def _by_their_cells(table: pd.DataFrame, crs: CRS | None) -> list[Reading]:
    """The columns, whatever their names, whose filled cells are nearly all points."""
    found = []
    for _, cells in table.items():
        sample = cells[cells != ""].head(20)
        # Two whole numbers, as in "1,200", are no point.
        written = sample.str.contains(r"(?s)\d[.,°º]\s?\d.*\d[.,°º]\s?\d|^POINT")
        if len(sample) and written.mean() >= 0.6:
            reading = _from_one_column(cells, crs)
            if np.isfinite(reading.lat).sum() >= 0.6 * cells.ne("").sum():
                found.append(reading)
    return found


def find_readings(
    table: pd.DataFrame,
    chosen: Mapping[str, str],
    crs: CRS | None,
    geometry: Reading | None,
    note: Note,
) -> list[Reading]:
    """Every usable account of the rows' positions, the most trusted first."""
    names = list(table.columns)
    if "lat" in chosen:
        found = [_from_axes(table, chosen["lat"], chosen["lon"], crs, weak=False)]
    elif "point" in chosen and (geometry is None or chosen["point"] in table):
        found = [_from_one_column(table[chosen["point"]], crs)]
    elif geometry is not None and "point" in chosen:
        found = [geometry]
    else:
        found = [
            *([geometry] if geometry else []),
            *(
                _from_axes(table, *pair, crs, False)
                for pair in columns.axis_pairs(names, "degrees")
            ),
            *(_from_one_column(table[name], crs) for name in columns.point_columns(names)),
            *(_from_axes(table, *pair, crs, True) for pair in columns.axis_pairs(names, "xy")),
        ]
    found = [reading for reading in found if np.isfinite(reading.lat + reading.lon).any()]
    if not found and not chosen.keys() & {"lat", "point"}:
        found = _by_their_cells(table, crs)
        if found:
            note(f"took the coordinates from {found[0].label}, to judge by its cells.")
    usable = [reading for reading in found if not _is_projected(reading.lat, reading.lon)]
    if found and not usable:
        raise UserError(
            f"the values of {found[0].label} are not degrees. If they are projected, name their"
            " coordinate system, as in --crs EPSG:32631."
        )
    if not usable:
        if pairs := columns.axis_pairs(names, "degrees"):
            north, east = pairs[0]
            raise UserError(
                f"no row has usable coordinates: {north} and {east} start with"
                f" {table[north].iloc[0][:40]!r} and {table[east].iloc[0][:40]!r}."
            )
        if geometry is not None and not chosen:
            raise UserError("no row has usable coordinates: every geometry is empty or malformed.")
        lacking = columns.lacking_axis(names) or "coordinates"
        raise UserError(
            f"found no {lacking} among its columns ({', '.join(names)[:300]}). Name them with"
            " --column lat=NAME --column lon=NAME, or --column point=NAME."
        )
    return sorted(usable, key=lambda reading: reading.weak)
