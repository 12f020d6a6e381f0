"""The calls by which a competent agent answers a query. Few-shot examples are made of them."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from cartobench.coordinates import find_points
from cartobench.geo.algebra.query import Places, Query
from cartobench.geo.methods.tools import CONVERT, FIND, QUERY, SQL
from cartobench.places.schema import literal

#: Yields a tool's name and its arguments, and is sent the result, decoded.
Calls = Generator[tuple[str, dict[str, Any]], Any, Any]
Categories = Callable[[str], Sequence[str]]

_SIDES = {
    "north": "lat > {lat}",
    "south": "lat < {lat}",
    "east": "lon > {lon}",
    "west": "lon < {lon}",
}
_COLUMNS = {"name": "name", "count": "COUNT(*) AS count", "kind": "category", "area": "area"}


def solution(method: str, query: Query, categories: Categories) -> Calls:
    if method == "tools":
        yield QUERY.name, query.compact()
    else:
        yield from _InSql(categories).solve(query)


def _names(places: Places) -> list[str]:
    names = [places.origin] if isinstance(places.origin, str) else []
    parts = (part for part in (places.origin, places.also) if isinstance(part, Places))
    return [*names, *places.named, *(name for part in parts for name in _names(part))]


class _InSql:
    """Plain SQL over the columns that a model is told of, where the algebra's is indexed."""

    def __init__(self, categories: Categories) -> None:
        self._categories = categories
        self._found: dict[str | Places, dict[str, Any]] = {}

    def solve(self, query: Query) -> Calls:
        names = _names(query)
        if names and find_points(names[0]):
            written = yield CONVERT.name, {"coordinates": names[0], "notation": "dd"}
            lat, lon = written["coordinates"].split(", ")
            self._found[names[0]] = {"lat": lat, "lon": lon}
        elif names:
            found = yield FIND.name, {"names": names}
            for name, matches in zip(names, found, strict=True):
                if not matches or matches[0]["name"] != name:
                    return
                self._found[name] = matches[0]
        if query.get == "coordinates":
            position = "{lat}, {lon}".format_map(self._found[names[0]])
            yield CONVERT.name, {"coordinates": position, "notation": query.notation}
            return
        if isinstance(first := query.origin, Places) and first.order:
            rows = yield SQL.name, {"sql": self._select("name, lat, lon", first)}
            self._found[first] = rows[0]
        if query.get == "area_with_most":
            sql = self._select("area, COUNT(*) AS count", query)
            sql += " GROUP BY area ORDER BY count DESC LIMIT 1"
        elif query.get in ("distance", "direction"):
            measure = (
                "distance_km{} AS km" if query.get == "distance" else "bearing_deg{} AS bearing"
            )
            sql = self._select(measure.format(self._from(query)), query)
        else:
            sql = self._select(_COLUMNS[query.get], query)
        yield SQL.name, {"sql": sql}

    def _from(self, places: Places) -> str:
        assert places.origin is not None
        return "({lat}, {lon}, lat, lon)".format_map(self._found[places.origin])

    def _select(self, columns: str, places: Places) -> str:
        joined = isinstance(places.origin, Places) and not places.origin.order
        sql = f"SELECT {columns} FROM places{' a' * joined}"
        sql += f" WHERE {where}" if (where := self._where(places)) else ""
        if places.order:
            sql += f" ORDER BY distance_km{self._from(places)}"
            sql += " DESC" * (places.order == "farthest") + " LIMIT 1"
        return sql + f" OFFSET {places.rank - 1}" * (places.rank > 1)

    def _where(self, places: Places) -> str:
        tests = []
        categories = [literal(each) for kind in places.kind for each in self._categories(kind)]
        ids = [str(self._found[name]["id"]) for name in places.named]
        for column, values in (("category", categories), ("id", ids)):
            if values:
                listed = ", ".join(values)
                tests.append(f"{column} IN ({listed})" if values[1:] else f"{column} = {listed}")
        tests += [f"area = {literal(places.area)}"] if places.area else []
        for sign, km in ((">", places.min_km), ("<=", places.max_km)):
            if km and places.origin in self._found:
                tests.append(f"distance_km{self._from(places)} {sign} {km:g}")
            elif km and isinstance(places.origin, Places):
                near = f"{self._where(places.origin)} AND distance_km(a.lat, a.lon, lat, lon)"
                some = f"EXISTS (SELECT 1 FROM places WHERE {near} <= {km:g})"
                tests.append(f"NOT {some}" if sign == ">" else some)
        if places.side and places.origin:
            tests.append(_SIDES[places.side].format_map(self._found[places.origin]))
        tests += [self._where(places.also)] if places.also else []
        tests += [f"NOT ({self._where(places.without)})"] if places.without else []
        return " AND ".join(tests)
