"""The embedded store: one SQLite file."""

import sqlite3
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path

import pandas as pd

from cartobench.coordinates import bearing_deg, distance_km
from cartobench.errors import UserError
from cartobench.files import replacing
from cartobench.places import schema
from cartobench.places.store import PlacesStore, QueryError, Rows

_MAX_VALUE_BYTES = 5_000_000
_STEPS_BETWEEN_CLOCK_CHECKS = 200
_FORBIDDEN_FUNCTIONS = {"load_extension", "fts3_tokenizer"}


def write_sqlite(tables: Mapping[str, pd.DataFrame], path: Path) -> None:
    with replacing(path) as partial, closing(sqlite3.connect(partial)) as connection:
        _fill(connection, tables)


def _fill(connection: sqlite3.Connection, tables: Mapping[str, pd.DataFrame]) -> None:
    connection.execute("PRAGMA journal_mode = OFF")
    connection.execute(f"PRAGMA user_version = {schema.FORMAT_VERSION}")
    for statement in schema.CREATE_TABLES:
        connection.execute(statement)
    for name, columns in schema.TABLES.items():
        rows = zip(*(tables[name][column].tolist() for column in columns), strict=True)
        connection.executemany(f"INSERT INTO {name} VALUES ({','.join('?' * len(columns))})", rows)
    for statement in (*schema.CREATE_INDEXES, "ANALYZE"):
        connection.execute(statement)
    connection.commit()


def _sql_function(measure: Callable[..., float]) -> Callable[..., float | None]:
    return lambda *angles: None if None in angles else round(measure(*angles), 6)


def _allow_reading_places(
    action: int, table: str | None, column: str | None, *where: object
) -> int:
    if action == sqlite3.SQLITE_READ:
        # With no column, SQLite asks about WITH tables too; their own reads are checked apart.
        internal = str(table).lower().startswith(("sqlite_", "pragma_", "dbstat"))
        allowed = str(table).lower() in schema.TABLES or not (column or internal)
    elif action == sqlite3.SQLITE_FUNCTION:
        allowed = column not in _FORBIDDEN_FUNCTIONS
    else:
        allowed = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_RECURSIVE)
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


class SqliteStore(PlacesStore):
    dialect = "SQLite"

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        for name, measure in (("distance_km", distance_km), ("bearing_deg", bearing_deg)):
            connection.create_function(name, 4, _sql_function(measure), deterministic=True)
        connection.execute("PRAGMA query_only = ON")
        connection.execute("PRAGMA mmap_size = 1000000000")

    @classmethod
    def open(cls, path: Path) -> "SqliteStore":
        try:
            address = f"{path.resolve().as_uri()}?mode=ro"
            connection = sqlite3.connect(address, uri=True, check_same_thread=False)
            version = connection.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.Error as error:
            raise UserError(f"{path} is not a places database: {error}.") from error
        if not 1 <= version <= schema.FORMAT_VERSION:
            connection.close()
            raise UserError(f"{path} has format {version}, which this release cannot read.")
        return cls(connection)

    @classmethod
    def in_memory(cls, tables: Mapping[str, pd.DataFrame]) -> "SqliteStore":
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        _fill(connection, tables)
        return cls(connection)

    def query(self, sql: str) -> Rows:
        cursor = self._connection.execute(sql)
        return Rows([column[0] for column in cursor.description], cursor.fetchall())

    def _query_confined(self, sql: str, seconds: float, max_rows: int) -> Rows:
        deadline = time.thread_time() + seconds  # a busy machine must not fail a query
        connection = self._connection
        usual_limit = connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE_BYTES)
        connection.set_authorizer(_allow_reading_places)
        connection.set_progress_handler(
            lambda: time.thread_time() > deadline, _STEPS_BETWEEN_CLOCK_CHECKS
        )
        try:
            with closing(connection.execute(sql)) as cursor:
                if cursor.description is None:
                    raise QueryError("only a SELECT is allowed")
                columns = [column[0] for column in cursor.description]
                return Rows(columns, cursor.fetchmany(max_rows))
        except sqlite3.Error as error:
            if str(error) == "interrupted":
                raise QueryError(f"the query passed its time limit of {seconds:g} s") from error
            raise QueryError(str(error)) from error
        finally:
            connection.set_progress_handler(None, 0)
            connection.set_authorizer(None)
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, usual_limit)
            connection.rollback()

    def close(self) -> None:
        self._connection.close()
