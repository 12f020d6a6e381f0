"""Catching coordinates that are missing, impossible, swapped or in conflict."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cartobench.coordinates import distance_km
from cartobench.errors import UserError
from cartobench.images import read_image
from cartobench.places.locating import Floats, Note, Reading

Flags = NDArray[np.bool_]

_CONFLICT_KM = 0.2
_GROSS_CONFLICT_KM = 1.0  # more than rounding to two decimals explains
_FAR_KM = 50
_STRAY_KM = 500
_TOTAL = r"(?i)(grand |sub-? ?)?(totals?|sum|average|mean|count)\b.{0,30}|.{0,30} total"


def rows_named(flags: Flags) -> str:
    numbers = np.flatnonzero(flags) + 1
    if len(numbers) == 1:
        return f"row {numbers[0]}"
    listed = ", ".join(map(str, numbers[:5])) + (", ..." if len(numbers) > 5 else "")
    return f"{len(numbers)} rows ({listed})"


def _km(*degrees: Floats | float) -> Floats:
    arrays: Any = np.broadcast_arrays(*degrees)
    return np.asarray(distance_km(*arrays))


def _possible(lat: Floats, lon: Floats) -> Flags:
    return np.asarray((abs(lat) <= 90) & (abs(lon) <= 180) & ((lat != 0) | (lon != 0)))


@cache
def _settled_cells() -> Flags:
    """The world in half-degree cells, north row first: true where GeoNames has a town."""
    image = read_image((files("cartobench.places") / "data" / "settled.png").read_bytes())
    return np.asarray(image.getchannel(0)) > 0


def _settled(lat: Floats, lon: Floats) -> Flags:
    possible, cells = _possible(lat, lon), _settled_cells()
    row = np.where(possible, (90 - lat) * 2, 0).astype(int).clip(max=cells.shape[0] - 1)
    column = np.where(possible, (180 + lon) * 2, 0).astype(int).clip(max=cells.shape[1] - 1)
    return np.asarray(possible & cells[row, column])


def _all_swapped(reading: Reading) -> bool:
    """Whether the rows lie in empty sea or wilderness, or off the globe, until they are swapped."""
    known = np.isfinite(reading.lat + reading.lon) & ((reading.lat != 0) | (reading.lon != 0))
    lat, lon = reading.lat[known], reading.lon[known]
    if not known.any():
        return False
    if _possible(lat, lon).mean() < 0.5 < _possible(lon, lat).mean():
        return True
    return bool(_settled(lat, lon).mean() < 0.2 and _settled(lon, lat).mean() > 0.7)


def _far_rows(lat: Floats, lon: Floats, usable: Flags) -> tuple[Flags, Flags]:
    """Rows that lie far from the rest of the file: those among it once swapped, and strays."""
    anchors = usable & _settled(lat, lon)
    if not anchors.any():
        return anchors, anchors
    centre = float(np.median(lat[anchors])), float(np.median(lon[anchors]))
    away = _km(lat, lon, *centre)
    spread = np.median(away[anchors])
    reach = max(_FAR_KM, 5 * spread)
    swapped = usable & (away > reach) & (spread < _STRAY_KM)  # a world's rows may lie anywhere
    back = _km(lon[swapped], lat[swapped], *centre)
    swapped[swapped] = (back < away[swapped] / 3) & (~anchors[swapped] | (back < reach))
    return swapped, usable & ~swapped & (away > max(_STRAY_KM, 20 * spread))


def totals_rows(table: pd.DataFrame, reading: Reading) -> Flags:
    """Rows that sum or average others. A label alone shows nothing: Total also sells petrol.

    Nor does a sum of round numbers alone.
    """
    points = np.c_[reading.lat, reading.lon]
    known = np.isfinite(points).all(axis=1)
    labelled = np.zeros(len(table), bool)
    for _, cells in table.iloc[:, :3].items():
        labelled |= cells.str.fullmatch(_TOTAL).to_numpy(bool)
    totals = np.zeros(len(table), bool)
    rows = np.flatnonzero(known)
    sums = np.vstack([[0, 0], np.where(known[:, None], points, 0).cumsum(axis=0)])
    counts = np.r_[0, known.cumsum()]
    start, dropped = 0, np.zeros(2)
    for row in rows[labelled[rows] | (rows == rows[-1])]:
        group, count = sums[row] - sums[start], counts[row] - counts[start]
        rounding = 0.5 if labelled[row] else 0.006
        is_sum = any(np.allclose(points[row], s, 0, rounding) for s in (group, sums[row] - dropped))
        is_sum &= labelled[row] or not np.allclose(points[row], points[row].round(1), 0, 1e-9)
        is_last = labelled[row] and row == rows[-1] and count > 1
        is_mean = is_last and np.allclose(points[row], group / count, 0, 6e-4)
        if (is_sum and counts[row] > 1 and not _repeats_a_row(points, row)) or is_mean:
            totals[row], start, dropped = True, row + 1, dropped + points[row]
    return totals


def _repeats_a_row(points: Floats, row: int) -> bool:
    return bool(np.isclose(points[:row], points[row], 0, 0.5).all(axis=1).any())


def _oriented(reading: Reading, note: Note, anywhere: bool) -> Reading:
    if not _all_swapped(reading):
        return reading
    if not reading.order_stated:
        note(f"read {reading.label} as longitude, latitude, which puts its points among towns.")
        return reading._replace(lat=reading.lon, lon=reading.lat)
    row = np.flatnonzero(np.isfinite(reading.lat + reading.lon))[0]
    problem = (
        f"latitude and longitude look swapped in {reading.label}: row {row + 1} would lie at"
        f" latitude {reading.lat[row]:g}, longitude {reading.lon[row]:g}"
    )
    if anywhere and abs(reading.lat[row]) <= 90:
        note(f"{problem}, far from any town. They were read as written.")
        return reading
    raise UserError(
        f"{problem}. Correct the file, or say which is which with --column lat=NAME"
        " --column lon=NAME (or point=NAME)."
    )


def _reconcile(best: Reading, other: Reading, note: Note) -> Reading:
    """Hold the most trusted reading against another, and fill its gaps if the two agree."""
    apart = _km(best.lat, best.lon, other.lat, other.lon)
    if not other.order_stated:
        flipped = _km(best.lat, best.lon, other.lon, other.lat)
        if np.nansum(flipped) < np.nansum(apart):
            other, apart = other._replace(lat=other.lon, lon=other.lat), flipped
    both = _possible(best.lat, best.lon) & _possible(other.lat, other.lon)
    conflict = both & (apart > _CONFLICT_KM)
    if conflict.any():
        problem = (
            f"{best.label} conflict with {other.label} in {rows_named(conflict)},"
            f" by up to {apart[conflict].max():.1f} km"
        )
        if best.weak == other.weak and (apart[both] > _GROSS_CONFLICT_KM).mean() > 0.1:
            raise UserError(
                f"{problem}. Choose with --column lat=NAME --column lon=NAME (or point=NAME)."
            )
        note(f"{problem}; used {best.label}.")
        return best
    gaps = np.isnan(best.lat + best.lon)
    return best._replace(
        lat=np.where(gaps, other.lat, best.lat), lon=np.where(gaps, other.lon, best.lon)
    )


def checked_position(
    readings: Sequence[Reading], totals: Flags, note: Note, *, trusted: bool, anywhere: bool
) -> tuple[Floats, Floats, Flags]:
    """Latitudes, longitudes and which rows to keep. `trusted` axes are never taken for swapped."""
    first, *others = (
        r._replace(lat=np.where(totals, np.nan, r.lat), lon=np.where(totals, np.nan, r.lon))
        for r in readings
    )
    best = first if trusted and first.order_stated else _oriented(first, note, anywhere)
    for other in others:
        best = _reconcile(best, other, note)
    lat, lon = best.lat, best.lon
    missing = np.isnan(lat + lon)
    impossible = ~missing & ~_possible(lat, lon) & ~(anywhere & (lat == 0) & (lon == 0))
    swapped, stray = _far_rows(lat, lon, ~missing & ~impossible)
    keep = ~(missing | impossible | swapped)
    faults = {
        "the total or average of other rows": totals,
        "missing or unreadable coordinates": missing & ~totals,
        "impossible coordinates (off the globe, swapped, or 0, 0)": impossible,
        "latitude and longitude swapped, to judge by the other rows": swapped,
    }
    for fault, rows in faults.items():
        if rows.any() and not keep.any():
            raise UserError(f"no row has usable coordinates: {rows_named(rows)} with {fault}.")
        if rows.any():
            note(f"left out {rows_named(rows)} with {fault}.")
    if stray.any() and not anywhere:
        note(f"kept {rows_named(stray)}, though over {_STRAY_KM} km from most of the others.")
    return lat, lon, keep
