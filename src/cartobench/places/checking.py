"""Catching coordinates that are missing, impossible, swapped or in conflict."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cartobench.errors import UserError
from cartobench.places.coordinates import distance_km
from cartobench.places.locating import Floats, Reading

Flags = NDArray[np.bool_]
Note = Callable[[str], None]

_CONFLICT_KM = 0.2
_GROSS_CONFLICT_KM = 1.0  # more than rounding to two decimals explains
_FAR_KM = 50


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
    with (files("cartobench.places") / "data" / "settled.png").open("rb") as file:
        return np.asarray(Image.open(file), dtype=bool)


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


def _swapped_rows(lat: Floats, lon: Floats, usable: Flags) -> Flags:
    """Rows that lie far from the rest of the file, and among it once swapped."""
    anchors = usable & _settled(lat, lon)
    if not anchors.any():
        return anchors
    centre = float(np.median(lat[anchors])), float(np.median(lon[anchors]))
    away = _km(lat, lon, *centre)
    far = usable & (away > max(_FAR_KM, 5 * np.median(away[anchors])))
    far[far] = _km(lon[far], lat[far], *centre) < away[far] / 3
    return np.asarray(far)


def _oriented(reading: Reading, note: Note) -> Reading:
    if not _all_swapped(reading):
        return reading
    if reading.order_stated:
        row = np.flatnonzero(np.isfinite(reading.lat + reading.lon))[0]
        raise UserError(
            f"latitude and longitude look swapped in {reading.label}: row {row + 1} would lie at"
            f" latitude {reading.lat[row]:g}, longitude {reading.lon[row]:g}. Correct the file, or"
            " say which is which with --column lat=NAME --column lon=NAME (or point=NAME)."
        )
    note(f"read {reading.label} as longitude, latitude; swapped, its points lie far from any town.")
    return reading._replace(lat=reading.lon, lon=reading.lat)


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
    readings: Sequence[Reading], chosen: bool, note: Note
) -> tuple[Floats, Floats, Flags]:
    """Latitudes, longitudes and which rows to keep. Axes that the user has `chosen` are trusted."""
    best = readings[0] if chosen and readings[0].order_stated else _oriented(readings[0], note)
    for other in readings[1:]:
        best = _reconcile(best, other, note)
    lat, lon = best.lat, best.lon
    missing = np.isnan(lat + lon)
    impossible = ~missing & ~_possible(lat, lon)
    swapped = _swapped_rows(lat, lon, ~missing & ~impossible)
    keep = ~(missing | impossible | swapped)
    faults = {
        "missing or unreadable coordinates": missing,
        "impossible coordinates (off the globe, swapped, or 0, 0)": impossible,
        "latitude and longitude swapped, to judge by the other rows": swapped,
    }
    for fault, rows in faults.items():
        if rows.any() and not keep.any():
            raise UserError(f"no row has usable coordinates: {rows_named(rows)} with {fault}.")
        if rows.any():
            note(f"left out {rows_named(rows)} with {fault}.")
    return lat, lon, keep
