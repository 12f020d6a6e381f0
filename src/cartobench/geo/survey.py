"""True answers, each found by two methods: geodesics in SQL, and chords through the Earth."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray
from scipy.spatial import KDTree

from cartobench.geo.gazetteer import Place
from cartobench.places.coordinates import bearing_deg, distance_km
from cartobench.places.schema import literal, within
from cartobench.places.store import PlacesStore

_EQUATOR_KM, _ECCENTRICITY_SQUARED = 6378.137, 6.69437999014e-3  # WGS 84
_MEAN_RADIUS_KM = 6371.0088
_EDGE = 0.005  # a place this share of a radius from its edge makes a count a near tie
_AGREEMENT = 0.005


class Disagreement(Exception):
    """The two methods gave different answers, so one of them is at fault."""


def _agreed(same: bool, what: str) -> None:
    if not same:
        raise Disagreement(f"the two methods disagree on {what}")


def _in_space(
    lat: NDArray[np.float64] | float, lon: NDArray[np.float64] | float
) -> NDArray[np.float64]:
    """Earth-centred x, y and z in kilometres."""
    phi, lam = np.radians(lat), np.radians(lon)
    normal = _EQUATOR_KM / np.sqrt(1 - _ECCENTRICITY_SQUARED * np.sin(phi) ** 2)
    across, up = normal * np.cos(phi), normal * (1 - _ECCENTRICITY_SQUARED) * np.sin(phi)
    return np.stack([across * np.cos(lam), across * np.sin(lam), up], axis=-1)


def is_clear_lead(shorter_km: float, longer_km: float) -> bool:
    return longer_km >= 1.1 * shorter_km + 0.02


def km(first: Place, second: Place) -> float:
    geodesic = distance_km(first.lat, first.lon, second.lat, second.lon)
    chord = math.dist(_in_space(first.lat, first.lon), _in_space(second.lat, second.lon))
    arc = 2 * _MEAN_RADIUS_KM * math.asin(min(chord / 2 / _MEAN_RADIUS_KM, 1))
    tolerance = _AGREEMENT if geodesic < 10_000 else 0.05  # chords barely grow near the antipode
    _agreed(math.isclose(geodesic, arc, rel_tol=tolerance, abs_tol=1e-6), f"{first} to {second}")
    return geodesic


def bearing(origin: Place, target: Place) -> float:
    geodesic = bearing_deg(origin.lat, origin.lon, target.lat, target.lon)
    x, y, z = _in_space(target.lat, target.lon) - _in_space(origin.lat, origin.lon)
    phi, lam = math.radians(origin.lat), math.radians(origin.lon)
    east = y * math.cos(lam) - x * math.sin(lam)
    north = z * math.cos(phi) - math.sin(phi) * (x * math.cos(lam) + y * math.sin(lam))
    apart = (math.degrees(math.atan2(east, north)) - geodesic + 180) % 360 - 180
    _agreed(abs(apart) < 2, f"the direction from {origin} to {target}")
    return geodesic


class Survey:
    """Each method returns None where the answer is a near tie."""

    def __init__(self, store: PlacesStore) -> None:
        self.store = store
        self.places = store.table("places").set_index("id", drop=False)
        self.boundaries: dict[str, shapely.Geometry | None] = {
            str(area.name): shapely.from_wkt(area.boundary) if area.boundary else None
            for area in store.table("areas").drop_duplicates("key", keep=False).itertuples()
        }
        self._of = cache(self._subset)

    def place(self, place_id: int) -> Place:
        sql = f"SELECT id, name, lat, lon, category, area FROM places WHERE id = {int(place_id)}"
        return Place(*self.store.query(sql).rows[0])

    def _subset(self, categories: tuple[str, ...]) -> tuple[pd.DataFrame, KDTree]:
        chosen = self.places.category.isin(categories) if categories else self.places.name != ""
        rows = self.places[chosen]
        return rows, KDTree(_in_space(rows.lat.to_numpy(), rows.lon.to_numpy()))

    def nearest(self, origin: Place, categories: tuple[str, ...] = ()) -> Place | None:
        """The nearest other place in these categories; with none given, the nearest named one."""
        rows, tree = self._of(categories)
        _, found = tree.query(_in_space(origin.lat, origin.lon), k=3)
        ids = [rows.index[n] for n in found if n < len(rows)]
        others = [self.place(n) for n in ids if n != origin.id][:2]
        if len(others) < 2 or not is_clear_lead(*(km(origin, other) for other in others)):
            return None
        sql = self.store.nearest_sql(
            origin.lat,
            origin.lon,
            category=others[0].category if categories else None,
            exclude=[] if origin.id is None else [origin.id],
            named_only=not categories,
        )
        _agreed(self.store.query(sql).rows[0][0] == others[0].id, f"what is nearest to {origin}")
        return others[0]

    def _count(self, categories: Sequence[str], condition: str) -> int:
        listed = ", ".join(map(literal, categories))
        sql = f"SELECT COUNT(*) FROM places WHERE category IN ({listed}) AND {condition}"
        return int(self.store.query(sql).rows[0][0])

    def count_within(
        self, origin: Place, categories: tuple[str, ...], radius_km: float
    ) -> int | None:
        centre, (_, tree) = _in_space(origin.lat, origin.lon), self._of(categories)
        fewest, most = (
            tree.query_ball_point(centre, radius_km * (1 + way * _EDGE), return_length=True)
            for way in (-1, 1)
        )
        if fewest != most:
            return None
        count = self._count(categories, within(origin.lat, origin.lon, radius_km))
        _agreed(count == most, f"the count around {origin}")
        return count

    def count_in(self, area: str, categories: tuple[str, ...]) -> int | None:
        """None, too, where a place lies on the boundary or was put in the area from outside it."""
        rows, _ = self._of(categories)
        boundary = self.boundaries[area]
        inside = (
            rows.area == area
            if boundary is None
            else shapely.contains_xy(boundary, rows.lon, rows.lat)
        )
        count = self._count(categories, f"area = {literal(area)}")
        return count if count == inside.sum() else None

    def area_of(self, place: Place) -> str | None:
        if place.area not in self.boundaries:
            return None
        boundary = self.boundaries[place.area]
        inside = boundary is None or shapely.contains_xy(boundary, place.lon, place.lat)
        return place.area if inside else None
