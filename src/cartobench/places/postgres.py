"""The store on PostgreSQL. It needs no extension."""

import hashlib
import re
from contextlib import suppress
from decimal import Decimal
from importlib.resources import files
from pathlib import Path
from typing import Any

import psycopg

from cartobench.errors import UserError
from cartobench.places import schema
from cartobench.places.sqlite import SqliteStore
from cartobench.places.store import PlacesStore, QueryError, Rows

_READER = "cartobench_reader"
# Immutable functions cannot read tables, files or settings. These few others cannot either.
_HARMLESS = [
    "concat",
    "concat_ws",
    "to_char",
    "random",
    "anytextcat",
    "textanycat",
    "array_to_string",
]
_UNBOUNDED = ["repeat", "lpad", "rpad", "array_fill"]  # one call can fill the server's memory

_FORBIDDEN = """
    SELECT 'table ' || relname FROM pg_catalog.pg_class
    WHERE oid = ANY(%(tables)s::oid[]) AND relname <> 'checked_query'
      AND relnamespace <> %(schema)s::regnamespace
    UNION ALL
    SELECT 'function ' || proname FROM pg_catalog.pg_proc
    WHERE oid = ANY(%(functions)s::oid[]) AND pronamespace <> %(schema)s::regnamespace
      AND (pronamespace <> 'pg_catalog'::regnamespace OR proname = ANY(%(unbounded)s)
           OR (provolatile <> 'i' AND proname <> ALL(%(harmless)s)))
"""


def _rows(cursor: psycopg.Cursor[Any]) -> Rows:
    rows = [
        tuple(float(value) if isinstance(value, Decimal) else value for value in row)
        for row in cursor.fetchall()
    ]
    return Rows([column.name for column in cursor.description or ()], rows)


def _load(connection: psycopg.Connection[Any], name: str, source: Path, functions: str) -> None:
    connection.execute(f"CREATE SCHEMA {name}")
    for statement in schema.CREATE_TABLES:
        # Text sorts by its bytes, as in SQLite.
        connection.execute(statement.replace("TEXT", 'TEXT COLLATE "C"'))
    with SqliteStore.open(source) as embedded, connection.cursor() as cursor:
        for table in schema.TABLES:
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in embedded.query(f"SELECT * FROM {table}").rows:
                    copy.write_row(row)
    for statement in (*schema.CREATE_INDEXES, functions, f"ANALYZE {', '.join(schema.TABLES)}"):
        connection.execute(statement)


def _grant_reader(connection: psycopg.Connection[Any], name: str) -> bool:
    """Give the tables to a role that may read nothing else, if this user may make one."""
    with suppress(psycopg.errors.InsufficientPrivilege), connection.transaction():
        if not connection.execute(
            "SELECT 1 FROM pg_roles WHERE rolname = %s", [_READER]
        ).fetchone():
            connection.execute(f"CREATE ROLE {_READER} NOLOGIN")
            connection.execute(f"GRANT {_READER} TO CURRENT_USER")
        connection.execute(f"GRANT USAGE ON SCHEMA {name} TO {_READER}")
        connection.execute(f"GRANT SELECT ON ALL TABLES IN SCHEMA {name} TO {_READER}")
        connection.execute(f"SET LOCAL ROLE {_READER}")
        connection.execute("RESET ROLE")
        return True
    return False


class PostgresStore(PlacesStore):
    dialect = "PostgreSQL"

    def __init__(self, connection: psycopg.Connection[Any], name: str, has_reader: bool) -> None:
        self._connection, self._schema, self._has_reader = connection, name, has_reader

    @classmethod
    def mirroring(cls, source: Path, url: str) -> "PostgresStore":
        """Open the server's copy of an SQLite store, and make it first if there is none.

        The copy's schema is named after its content, so nothing is ever overwritten.
        """
        functions = (files("cartobench.places") / "postgres.sql").read_text(encoding="utf-8")
        with source.open("rb") as file:
            digest = hashlib.file_digest(file, lambda: hashlib.sha256(functions.encode()))
        name = f"cartobench_{digest.hexdigest()[:16]}"
        try:
            connection = psycopg.connect(
                url, autocommit=True, connect_timeout=15, client_encoding="utf8"
            )
            connection.execute(
                f"SET search_path = {name}, pg_catalog;"
                " SET standard_conforming_strings = on; SET jit = off"
            )
            with connection.transaction():
                connection.execute("SELECT pg_advisory_xact_lock(hashtext('cartobench'))")
                if not connection.execute(
                    "SELECT 1 FROM pg_namespace WHERE nspname = %s", [name]
                ).fetchone():
                    _load(connection, name, source, functions)
                return cls(connection, name, _grant_reader(connection, name))
        except psycopg.Error as error:
            raise UserError(f"PostgreSQL: {' '.join(str(error).split())}") from error

    def query(self, sql: str) -> Rows:
        return _rows(self._connection.execute(sql, prepare=False))

    def _query_confined(self, sql: str, seconds: float, max_rows: int) -> Rows:
        connection = self._connection
        try:
            with connection.transaction(force_rollback=True):
                connection.execute(f"SET LOCAL statement_timeout = {max(round(seconds * 1000), 1)}")
                if self._has_reader:
                    connection.execute(f"SET LOCAL ROLE {_READER}")
                cursor = f"DECLARE answer NO SCROLL CURSOR FOR {sql}"
                self._check(sql)
                connection.execute("SET TRANSACTION READ ONLY")
                connection.execute(cursor, binary=True, prepare=False)
                return _rows(connection.execute(f"FETCH {max_rows} FROM answer", prepare=False))
        except psycopg.errors.QueryCanceled as error:
            raise QueryError(f"the query passed its time limit of {seconds:g} s") from error
        except psycopg.Error as error:
            if connection.broken:
                raise UserError(f"PostgreSQL: the connection was lost ({error}).") from error
            raise QueryError(error.diag.message_primary or str(error)) from error

    def _check(self, sql: str) -> None:
        """Have the server parse the query as a view, and refuse it by what the view refers to.

        Privileges alone would not do: every role may read the catalogues and change its settings.
        Binary results use the extended protocol, under which the server takes one statement only.
        """
        connection = self._connection
        view = f"CREATE TEMP VIEW checked_query AS SELECT 1 FROM (\n{sql}\n) AS query"
        connection.execute(view, binary=True, prepare=False)
        rule = "SELECT ev_action::text FROM pg_rewrite WHERE ev_class = 'checked_query'::regclass"
        tree = connection.execute(rule, prepare=False).fetchall()[0][0]
        references = {
            "tables": re.findall(r":relid (\d+)", tree),
            "functions": re.findall(r":(?:funcid|opfuncid|aggfnoid|winfnoid) (\d+)", tree),
            "schema": self._schema,
            "harmless": _HARMLESS,
            "unbounded": _UNBOUNDED,
        }
        if forbidden := connection.execute(_FORBIDDEN, references).fetchone():
            raise QueryError(f"access to {forbidden[0]} is prohibited")

    def close(self) -> None:
        self._connection.close()
