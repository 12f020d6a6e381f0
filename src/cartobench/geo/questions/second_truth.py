"""A second computation of each truth, with no SQL and no geodesics: chords through the Earth.

It also finds the questions that have no clear answer. Every condition keeps the places that surely
meet it and those that may, and an answer that depends on the difference is unclear.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd
import shapely
from numpy.typing import ArrayLike, NDArray
from scipy.spatial import KDTree

from cartobench.geo.algebra.query import SIDES, Places, Query
from cartobench.geo.algebra.sql import Lookup, Place, Result, run_query
from cartobench.places.store import PlacesStore

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

_EQUATOR_KM, _ECCENTRICITY_SQUARED = 6378.137, 6.69437999014e-3  # WGS 84
_MEAN_RADIUS_KM = 6371.0088
_EDGE = 0.005  # a place this share of a radius from its edge may lie on either side
_LEAD, _LEAD_KM = 1.1, 0.02
_COLUMNS = ["id", "name", "lat", "lon", "category", "area"]


class Unclear(Exception):
    """A near tie, or a question that people would read in two ways."""


class Disagreement(Exception):
    """The two computations gave different answers, so one of them is at fault."""


class _Kept(NamedTuple):
    surely: Mask
    maybe: Mask


def _in_space(lat: ArrayLike, lon: ArrayLike) -> Floats:
    """Earth-centred x, y and z in kilometres."""
    phi, lam = np.radians(lat), np.radians(lon)
    normal = _EQUATOR_KM / np.sqrt(1 - _ECCENTRICITY_SQUARED * np.sin(phi) ** 2)
    across, up = normal * np.cos(phi), normal * (1 - _ECCENTRICITY_SQUARED) * np.sin(phi)
    return np.stack([across * np.cos(lam), across * np.sin(lam), up], axis=-1)


def _arc_km(chord: Floats) -> Floats:
    return 2 * _MEAN_RADIUS_KM * np.arcsin(np.minimum(chord / 2 / _MEAN_RADIUS_KM, 1))


def _offsets(origin: Place, rows: pd.DataFrame) -> Floats:
    return _in_space(rows.lat.to_numpy(), rows.lon.to_numpy()) - _in_space(origin.lat, origin.lon)


def km_from(origin: Place, rows: pd.DataFrame) -> Floats:
    return _arc_km(np.linalg.norm(_offsets(origin, rows), axis=-1))


def _bearings(origin: Place, rows: pd.DataFrame) -> Floats:
    x, y, z = _offsets(origin, rows).T
    phi, lam = math.radians(origin.lat), math.radians(origin.lon)
    east = y * math.cos(lam) - x * math.sin(lam)
    north = z * math.cos(phi) - math.sin(phi) * (x * math.cos(lam) + y * math.sin(lam))
    return np.asarray(np.degrees(np.arctan2(east, north)))


def _angle(first: Floats, second: float) -> Floats:
    return np.abs((first - second + 180) % 360 - 180)


class SecondTruth:
    def __init__(self, store: PlacesStore, places: pd.DataFrame, lookup: Lookup) -> None:
        self._store, self._places, self._lookup = store, places[_COLUMNS], lookup
        areas = store.table("areas")
        self._boundaries = {
            name: shapely.from_wkt(boundary) if boundary else None
            for name, boundary in areas.drop_duplicates("key", keep=False)[
                ["name", "boundary"]
            ].to_numpy()
        }
        shapely.prepare(list(self._boundaries.values()))
        self._of_kinds = cache(lambda kinds: self._places[self._is_of(kinds, self._places)])

    def confirmed(self, query: Query) -> Result:
        """The SQL's result, if it is this one too. SQL is slower, so it runs only on clear ones."""
        rows = self._members(query)
        if rows.empty and not query.named:
            raise Unclear
        result = run_query(query, self._store, self._lookup)
        if query.get == "count":
            agreed = result.value == str(len(rows))
        elif query.get == "area_with_most":
            counts = [self._in_area(area, rows).maybe.sum() for area in self._boundaries]
            most, *others = sorted(zip(counts, self._boundaries, strict=True), reverse=True)
            if not others or most[0] < _LEAD * others[0][0] + 1:
                raise Unclear
            agreed = result.value == most[1]
        else:
            agreed = result.rows[0]["id"] == rows.id.iloc[0] and self._measures(query, rows, result)
        if not agreed:
            raise Disagreement(f"the two computations disagree on {query.compact()}")
        return result

    def _measures(self, query: Query, rows: pd.DataFrame, result: Result) -> bool:
        row = result.rows[0]
        if query.get == "area" and not self._in_area(result.value, rows).surely[0]:
            raise Unclear
        if query.origin is None:
            return True
        origin = self._origin(query)
        km, bearing = km_from(origin, rows)[0], _bearings(origin, rows)[:1]
        tolerance = 0.005 if km < 10_000 else 0.05  # chords barely grow near the antipode
        same_way = km < 0.01 or _angle(bearing, row["bearing"])[0] < 2
        return math.isclose(row["km"], km, rel_tol=tolerance, abs_tol=1e-5) and same_way

    def _is_of(self, kinds: tuple[str, ...], rows: pd.DataFrame) -> Mask:
        categories = [category for kind in kinds for category in self._lookup.categories(kind)]
        return np.asarray(rows.category.isin(categories))

    def _origin(self, places: Places) -> Place:
        assert places.origin is not None
        if isinstance(places.origin, str):
            return self._lookup.place(places.origin)
        rows = self._members(places.origin)
        if len(rows) != 1:
            raise Unclear
        return Place(*rows.to_numpy()[0])

    def _members(self, places: Places) -> pd.DataFrame:
        if places.named:
            rows = self._places.loc[[self._lookup.place(name).id for name in places.named]]
        elif places.kind:
            rows = self._of_kinds(places.kind)
        else:
            rows = self._places[self._places.name != ""] if places.order else self._places
        if isinstance(places.origin, str) or (places.origin and places.origin.is_one_place):
            rows = rows[rows.id != self._origin(places).id]
        tested = places if places.named else places.model_copy(update={"kind": ()})
        surely, maybe = self._kept(tested, rows)
        rows, surely = rows[maybe], surely[maybe]
        if not places.order:
            if not surely.all():
                raise Unclear
            return rows
        km = km_from(self._origin(places), rows)
        ranked = np.argsort(km if places.order == "nearest" else -km, kind="stable")
        last = places.rank - 1 + places.limit
        around = np.sort(km[ranked[max(places.rank - 2, 0) : last + 1]])
        if not surely[ranked[:last]].all() or (around[1:] < _LEAD * around[:-1] + _LEAD_KM).any():
            raise Unclear
        return rows.iloc[ranked[places.rank - 1 : last]]

    def _kept(self, places: Places, rows: pd.DataFrame) -> _Kept:
        tests = [_Kept(*np.ones((2, len(rows)), bool))]
        if places.kind:
            tests.append(_Kept(*[self._is_of(places.kind, rows)] * 2))
        if places.area:
            tests.append(self._in_area(self._lookup.area(places.area), rows))
        if places.min_km or places.max_km:
            km = self._km(places, rows)
            low, high = places.min_km or -1, places.max_km or math.inf
            narrow, wide = (
                (km > low * (1 + edge)) & (km <= high * (1 - edge)) for edge in (_EDGE, -_EDGE)
            )
            tests.append(_Kept(narrow, wide))
        if places.side:
            # To some, "north of" is the whole half-plane; to others, only its middle.
            off = _angle(_bearings(self._origin(places), rows), 45 * SIDES.index(places.side))
            reach = 45 if "-" in places.side else 90
            tests.append(_Kept(off < reach / 2, off < reach + 1))
        if places.also:
            tests.append(self._kept(places.also, rows))
        if places.without:
            surely, maybe = self._kept(places.without, rows)
            tests.append(_Kept(~maybe, ~surely))
        return _Kept(*np.all(tests, axis=0))

    def _km(self, places: Places, rows: pd.DataFrame) -> Floats:
        if not isinstance(places.origin, Places) or places.origin.is_one_place:
            return km_from(self._origin(places), rows)
        others = self._members(places.origin)
        if others.empty or rows.id.isin(others.id).any():
            raise Unclear
        chords, _ = KDTree(_in_space(others.lat, others.lon)).query(_in_space(rows.lat, rows.lon))
        return _arc_km(np.asarray(chords))

    def _in_area(self, area: str, rows: pd.DataFrame) -> _Kept:
        if area not in self._boundaries:
            raise Unclear
        listed, boundary = (rows.area == area).to_numpy(), self._boundaries[area]
        points = rows.lon.to_numpy(), rows.lat.to_numpy()
        inside = listed if boundary is None else shapely.contains_xy(boundary, *points)
        return _Kept(listed & inside, listed | inside)
