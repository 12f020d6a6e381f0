"""Asking the places database, whichever engine holds it."""

import re
from abc import ABC, abstractmethod
from typing import Any, NamedTuple, Self

import pandas as pd

from cartobench.places.schema import TABLES, literal
from cartobench.text import name_key

MAX_SQL_CHARACTERS = 20_000
_ENDING = re.compile(r";[\s;]*(--[^\n']*)?\Z")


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
