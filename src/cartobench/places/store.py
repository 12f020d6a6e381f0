"""Asking the places database, whichever engine holds it."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import pandas as pd

from cartobench.places.schema import TABLES, literal, within
from cartobench.text import name_key

MAX_SQL_CHARACTERS = 20_000
_ENDING = re.compile(r";[\s;]*(--[^\n']*)?\Z")
_FIRST_RADIUS_KM = 0.125
_HALF_THE_EARTH_KM = 20_040
_SAMPLE_ONE_IN = 17


class QueryError(Exception):
    """The database refused or stopped a query. The message is fit to show to its author."""


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]
    truncated: bool = False

    def dicts(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


class PlacesStore(ABC):
    dialect: str

    @abstractmethod
    def query(self, sql: str) -> Rows:
        """Run the project's own SQL. Put values into it with `schema.literal`."""

    @abstractmethod
    def _query_confined(self, sql: str, seconds: float, max_rows: int) -> Rows: ...

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def query_untrusted(self, sql: str, seconds: float = 2.0, max_rows: int = 50) -> Rows:
        """Run one SELECT that a model wrote. It can read the places tables and nothing else."""
        if len(sql) > MAX_SQL_CHARACTERS or "\0" in sql:
            raise QueryError(f"a query must be text of at most {MAX_SQL_CHARACTERS} characters")
        found = self._query_confined(_ENDING.sub("", sql.strip()), seconds, max_rows + 1)
        return Rows(found.columns, found.rows[:max_rows], len(found.rows) > max_rows)

    def table(self, name: str) -> pd.DataFrame:
        """All of `places`, `names` or `areas`."""
        found = self.query(f"SELECT {', '.join(TABLES[name])} FROM {name} ORDER BY 1, 2")
        return pd.DataFrame(found.rows, columns=found.columns)

    def named(self, name: str) -> Rows:
        """The places with this name or alias, whatever its marks, case and punctuation."""
        ids = f"SELECT place_id FROM names WHERE key = {literal(name_key(name))}"
        return self.query(f"SELECT * FROM places WHERE id IN ({ids}) ORDER BY id")

    def nearest_sql(
        self,
        lat: float,
        lon: float,
        *,
        category: str | None = None,
        limit: int = 1,
        exclude: Sequence[int] = (),
        named_only: bool = False,
    ) -> str:
        """An indexed query for the nearest places: id, name, category, lat, lon, area, km."""
        conditions = [f"category = {literal(category)}"] if category is not None else []
        conditions += [f"id <> {int(place)}" for place in exclude]
        conditions += ["name <> ''"] if named_only else []
        radius_km = _FIRST_RADIUS_KM
        while True:
            where = " AND ".join([*conditions, within(lat, lon, radius_km)])
            enough = self.query(f"SELECT 1 FROM places WHERE {where} LIMIT {int(limit)}")
            if len(enough.rows) >= limit or radius_km > _HALF_THE_EARTH_KM:
                break
            radius_km *= 2
        return (
            "SELECT id, name, category, lat, lon, area,"
            f" distance_km({literal(lat)}, {literal(lon)}, lat, lon) AS km"
            f" FROM places WHERE {where} ORDER BY km, id LIMIT {int(limit)}"
        )

    def farthest_sql(self, lat: float, lon: float, conditions: Sequence[str], limit: int) -> str:
        """As `nearest_sql`. A sample gives a distance that the farthest are sure to reach."""
        where = " AND ".join(conditions) or "TRUE"
        km = f"distance_km({literal(lat)}, {literal(lon)}, lat, lon)"
        north, east = f"(lat - {literal(lat)})", f"(lon - {literal(lon)})"
        flat = f"{north} * {north} + {math.cos(math.radians(lat)) ** 2:.6f} * {east} * {east}"
        sample = f"SELECT lat, lon FROM places WHERE id % {_SAMPLE_ONE_IN} = 0 AND {where}"
        likely = f"({sample} ORDER BY {flat} DESC LIMIT {limit:d}) AS likely"
        ((reached, found),) = self.query(f"SELECT MIN({km}), COUNT(*) FROM {likely}").rows
        if found == limit and reached:
            where += f" AND NOT ({within(lat, lon, 0.999 * reached)})"
        return (
            f"SELECT id, name, category, lat, lon, area, {km} AS km"
            f" FROM places WHERE {where} ORDER BY km DESC, id LIMIT {limit:d}"
        )
