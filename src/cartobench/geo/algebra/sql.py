"""Compiling a query to SQL that means the same on SQLite and PostgreSQL, and running it."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Protocol

import shapely

from cartobench.coordinates import format_point
from cartobench.geo.algebra.query import MOST_ROWS, SIDES, Places, Query, Unanswerable
from cartobench.places.schema import STRIPS_PER_DEGREE, literal, within
from cartobench.places.store import PlacesStore

Row = dict[str, Any]

_COLUMNS = ("id", "name", "lat", "lon", "category", "area")
_SIDE_TESTS = {"north": "lat >", "south": "lat <", "east": "lon >", "west": "lon <"}
_SHORTEST_DEGREE_KM = 110.5
_FIRST_RADIUS_KM, _HALF_THE_EARTH_KM = 0.25, 20_040
_SAMPLE_ONE_IN = 17


@dataclass(frozen=True)
class Place:
    id: int | None  # None for a point, or for an area that stands as one
    name: str
    lat: float
    lon: float
    category: str = ""
    area: str = ""


class Lookup(Protocol):
    """What a query's words stand for. Each method raises `Unanswerable` rather than guess."""

    def place(self, name: str) -> Place: ...

    def area(self, name: str) -> str:
        """The area's name as the data spells it."""

    def categories(self, kind: str) -> Sequence[str]: ...


@dataclass(frozen=True)
class Result:
    #: The first row's answer: a name, count, kilometres, side, category or coordinates; or empty.
    value: str
    #: For places: id, name, lat, lon, category, area and, from one place, km, bearing, direction.
    rows: list[Row]
    #: How many rows there are, of which at most `MOST_ROWS` are given.
    total: int
    #: Each statement that ran, with its rows.
    evidence: list[str]


def run_query(query: Query, store: PlacesStore, lookup: Lookup) -> Result:
    run = _Run(store, lookup)
    if query.get == "count":
        rows = [{"count": run.count(query)}]
    elif query.get.startswith("area_with_"):
        rows = run.top_areas(query)
    elif query.get.endswith("_pair"):
        rows = run.pairs(query)
    else:
        if query.get in ("distance", "direction"):
            run.one_origin(query, query.get)
        rows = run.rows(query)
    cut = len(rows) == MOST_ROWS and "id" in rows[0]
    total = run.count(query) if cut else len(rows)
    return Result(_value(query, rows) if rows else "", rows, total, run.evidence)


def _value(query: Query, rows: list[Row]) -> str:
    row = rows[0]
    if query.get == "distance":
        return f"{row['km']:.2f}" if row["km"] >= 1 else f"{row['km']:.3f}"
    if query.get == "coordinates":
        return format_point(row["lat"], row["lon"], query.notation)
    if query.get.startswith("area_with_"):
        return "; ".join(tied["name"] for tied in rows)
    if query.get.endswith("_pair"):
        return f"{row['origin']}; {row['name']}"
    return str(row["category" if query.get == "kind" else query.get])


def _at(place: Place) -> str:
    return f"{literal(place.lat)}, {literal(place.lon)}"


def _one_of(column: str, values: Sequence[str | int]) -> str:
    return f"{column} IN ({', '.join(map(literal, values))})" if values else "FALSE"


def _all(conditions: Sequence[str]) -> str:
    return " AND ".join(conditions) or "TRUE"


class _Run:
    """A nested set that picks one place runs first, so that the indexes serve the outer one."""

    def __init__(self, store: PlacesStore, lookup: Lookup) -> None:
        self.store, self.lookup = store, lookup
        self.evidence: list[str] = []
        self._origins: dict[str | Places, Place] = {}

    def _fetch(self, sql: str) -> list[Row]:
        rows = self.store.query(sql).dicts()
        self.evidence.append(f"{sql} -> {json.dumps(rows, ensure_ascii=False)}")
        return rows

    def _origin(self, places: Places) -> Place | None:
        """None where there is no origin, or a whole set of them."""
        origin = places.origin
        if origin is None or (isinstance(origin, Places) and not origin.is_one_place):
            return None
        if origin not in self._origins:
            if isinstance(origin, str):
                self._origins[origin] = self.lookup.place(origin)
            elif rows := self.rows(origin):
                self._origins[origin] = Place(*(rows[0][column] for column in _COLUMNS))
            else:
                raise Unanswerable("no place meets the conditions of from")
        return self._origins[origin]

    def one_origin(self, places: Places, purpose: str) -> Place:
        if (origin := self._origin(places)) is None:
            raise Unanswerable(f"{purpose} needs from to be one place")
        return origin

    def _conditions(self, places: Places, depth: int) -> list[str]:
        """All but `named` and `order`, on the table called p<depth>."""
        found = []
        if places.kind:
            categories = {c for kind in places.kind for c in self.lookup.categories(kind)}
            found.append(_one_of("category", sorted(categories)))
        if places.area:
            found.append(f"area = {literal(self.lookup.area(places.area))}")
        if places.max_km:
            found.append(self._near(places, places.max_km, depth))
        if places.min_km:
            found.append(f"NOT ({self._near(places, places.min_km, depth)})")
        if places.side:
            origin = self.one_origin(places, "side")
            for test in (_SIDE_TESTS[side] for side in places.side.split("-")):
                found.append(f"{test} {literal(origin.lat if 'lat' in test else origin.lon)}")
        if places.also:
            found.append(self._member(places.also, depth))
        if places.without:
            found.append(f"NOT ({self._member(places.without, depth)})")
        return found

    def _member(self, places: Places, depth: int) -> str:
        if places.order or places.named:
            ids = [row["id"] for row in self.rows(places)]
            if any(place_id < 0 for place_id in ids):
                raise Unanswerable("a nested set holds places, not coordinates or areas")
            return _one_of("id", ids)
        return _all(self._conditions(places, depth))

    def _near(self, places: Places, km: float, depth: int) -> str:
        if origin := self._origin(places):
            return within(origin.lat, origin.lon, km)
        assert isinstance(places.origin, Places)
        outer, strips = f"p{depth}", math.ceil(km / _SHORTEST_DEGREE_KM * STRIPS_PER_DEGREE)
        conditions = [
            self._member(places.origin, depth + 1),
            *self._not_origins(places.origin),
            f"id <> {outer}.id AND strip BETWEEN {outer}.strip - {strips}"
            f" AND {outer}.strip + {strips}",
            *self._same_longitudes(outer, km),
            f"distance_km({outer}.lat, {outer}.lon, lat, lon) <= {literal(km)}",
        ]
        return f"EXISTS (SELECT 1 FROM places AS p{depth + 1} WHERE {_all(conditions)})"

    def _same_longitudes(self, outer: str, km: float) -> list[str]:
        """A bound that spares most geodesics, unless a pole or the antimeridian is in reach."""
        ((lat, lon),) = self.store.query("SELECT MAX(ABS(lat)), MAX(ABS(lon)) FROM places").rows
        degrees = km / _SHORTEST_DEGREE_KM
        reach = degrees / math.cos(math.radians(min(lat + degrees, 90)))
        return [f"ABS(lon - {outer}.lon) <= {reach + 1e-6:.6f}"] if lon + reach < 180 else []

    def _not_origins(self, places: Places) -> list[str]:
        """Kept outside any negation, or a place would count as far from itself."""
        origin = self._origin(places)
        own = [f"id <> {origin.id}"] if origin and origin.id is not None else []
        parts = [part for part in (places.also, places.without) if part]
        return own + [condition for part in parts for condition in self._not_origins(part)]

    def _from_where(self, places: Places) -> str:
        conditions = self._conditions(places, 0)
        if not places.named:
            nameless = ["name <> ''"] if places.order and not places.kind else []
            return f"places AS p0 WHERE {_all(conditions + self._not_origins(places) + nameless)}"
        named = dict.fromkeys(map(self.lookup.place, places.named))
        rows = " UNION ALL ".join(self._as_row(place, -n) for n, place in enumerate(named, 1))
        return f"({rows}) AS p0 WHERE {_all(conditions)}"

    def _as_row(self, place: Place, spare_id: int) -> str:
        if place.id is not None:
            return f"SELECT {', '.join(_COLUMNS)}, strip FROM places WHERE id = {place.id}"
        area, strip = place.area or self._area_at(place), math.floor(place.lat * STRIPS_PER_DEGREE)
        row: Row = vars(place) | {"id": spare_id, "area": area, "strip": strip}
        return "SELECT " + ", ".join(f"{literal(value)} AS {name}" for name, value in row.items())

    def _area_at(self, point: Place) -> str:
        sql = "SELECT name, boundary FROM areas WHERE boundary <> '' ORDER BY id"
        for name, boundary in self.store.query(sql).rows:
            if shapely.contains_xy(shapely.from_wkt(boundary), point.lon, point.lat):
                return str(name)
        return ""

    def rows(self, places: Places) -> list[Row]:
        source, columns, order = self._from_where(places), ", ".join(_COLUMNS), "id"
        if origin := self._origin(places):
            columns += f", distance_km({_at(origin)}, lat, lon) AS km"
            columns += f", bearing_deg({_at(origin)}, lat, lon) AS bearing"
            order = "km DESC, id" if places.order == "farthest" else "km, id"
        elif places.order:
            self.one_origin(places, "order")
        limit = places.limit if places.order or places.limit > 1 else MOST_ROWS
        if origin and not places.named:
            narrow = self._far_end if places.order == "farthest" else self._near_end
            source += narrow(source, origin, places.rank - 1 + limit)
        page = f"LIMIT {limit}" + (f" OFFSET {places.rank - 1}" if places.rank > 1 else "")
        rows = self._fetch(f"SELECT {columns} FROM {source} ORDER BY {order} {page}")
        for row in rows if origin else ():
            row["direction"] = SIDES[round(row["bearing"] / 45) % 8] if row["km"] else ""
        return rows

    def _near_end(self, source: str, origin: Place, wanted: int) -> str:
        """A circle that holds enough places, so that the index spares measuring the rest."""
        km = _FIRST_RADIUS_KM
        while km < _HALF_THE_EARTH_KM:
            circle = f" AND {within(origin.lat, origin.lon, km)}"
            enough = self.store.query(f"SELECT 1 FROM {source}{circle} LIMIT {wanted}")
            if len(enough.rows) == wanted:
                return circle
            km *= 2
        return ""

    def _far_end(self, source: str, origin: Place, wanted: int) -> str:
        """A sample gives a distance that the farthest are sure to reach."""
        north, east = f"(lat - {literal(origin.lat)})", f"(lon - {literal(origin.lon)})"
        flat = (
            f"{north} * {north} + {math.cos(math.radians(origin.lat)) ** 2:.6f} * {east} * {east}"
        )
        sample = f"SELECT lat, lon FROM {source} AND id % {_SAMPLE_ONE_IN} = 0 ORDER BY {flat} DESC"
        ((reached, found),) = self.store.query(
            f"SELECT MIN(distance_km({_at(origin)}, lat, lon)), COUNT(*)"
            f" FROM ({sample} LIMIT {wanted}) AS likely"
        ).rows
        if found < wanted or not reached:
            return ""
        return f" AND NOT ({within(origin.lat, origin.lon, 0.999 * reached)})"

    def count(self, places: Places) -> int:
        if places.order:
            return len(self.rows(places))
        source = self._from_where(places)
        return int(self._fetch(f"SELECT COUNT(*) AS count FROM {source}")[0]["count"])

    def top_areas(self, query: Query) -> list[Row]:
        """The area with the most or fewest, and any that tie. `named` lists the areas compared."""
        among = [self.lookup.area(name) for name in query.named]
        counted = self._from_where(query.model_copy(update={"named": ()}))
        rows = self._fetch(
            f"SELECT DISTINCT areas.name AS name, COALESCE(held, 0) AS count FROM areas LEFT JOIN"
            f" (SELECT area, COUNT(*) AS held FROM {counted} GROUP BY area) AS counts"
            f" ON area = areas.name WHERE {_one_of('areas.name', among) if among else 'TRUE'}"
            f" ORDER BY 2{' DESC' if query.get == 'area_with_most' else ''}, 1"
        )
        if not rows:
            raise Unanswerable("the data has no areas")
        return [row for row in rows if row["count"] == rows[0]["count"]]

    def pairs(self, query: Query) -> list[Row]:
        selects = " UNION ALL ".join(
            f"SELECT {literal(a.name)} AS origin, {literal(b.name)} AS name,"
            f" distance_km({_at(a)}, {_at(b)}) AS km"
            for a, b in combinations(map(self.lookup.place, query.named), 2)
        )
        descending = " DESC" if query.get == "farthest_pair" else ""
        return self._fetch(f"{selects} ORDER BY km{descending} LIMIT 1")
