"""What one model on one server has said and cost: raw responses, and the spending ledger."""

import json
import os
import re
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cartobench.engine.store import key_of, using_database
from cartobench.files import cache_folder

_TABLES = """
CREATE TABLE IF NOT EXISTS responses (
    key BLOB, served_model TEXT, fingerprint TEXT, received REAL, room INTEGER, note TEXT,
    input_tokens INTEGER, output_tokens INTEGER, response BLOB
);
CREATE UNIQUE INDEX IF NOT EXISTS once ON responses (key, received, room);
CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value);
"""
_INSERT = "INSERT OR IGNORE INTO responses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"


class Stored(NamedTuple):
    served_model: str
    fingerprint: str
    received: float  # seconds since 1970
    room: int  # the token limit; the largest allowed, if the server would give no more
    note: str
    input_tokens: int  # of all the tries that it took
    output_tokens: int
    response: bytes  # as it came, but compressed on disk


def paid_folder() -> Path:
    """Where servers' replies are kept: with the user's data, as a cache may be cleared."""
    if os.environ.get("CARTOBENCH_CACHE"):
        return cache_folder() / "paid"
    user_data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return user_data / "cartobench" / "paid"


class ReplyStore:
    """Rows are only ever added, and threads share their commits.

    A row waits for its commit in a file beside the database, where it outlasts a kill.
    """

    def __init__(self, model: str, base_url: str) -> None:
        self.account = f"{model} at {base_url}"
        name = re.sub(r"[^A-Za-z0-9.]+", "-", model).strip("-.")[-60:]
        self.path = paid_folder() / f"{name}-{key_of(self.account).hex()[:16]}.sqlite"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._using = partial(using_database, self.path, threading.Lock())
        self._counting = threading.Lock()
        self._pending = self.path.with_suffix(".pending")
        self._waiting = list(_rows_in(self._pending))
        self._added = self._written = 0
        self._unwritten = self.spent = (0, 0)  # input and output tokens
        with self._using():
            # A rollback journal, unlike WAL, also works on a cluster's network file system.
            self._db = sqlite3.connect(self.path, timeout=600, check_same_thread=False)
            self._db.executescript(f"PRAGMA journal_mode = PERSIST; {_TABLES}")
            opening = zip(("input", "output"), _spent_by_release(self.account), strict=True)
            with self._db:
                self._db.executemany("INSERT OR IGNORE INTO facts VALUES (?, ?)", opening)
        self.commit()

    def find(self, key: bytes) -> list[Stored]:
        """The responses to a request, newest first."""
        return self._select("WHERE key = ? ORDER BY rowid DESC", key)

    def newest(self, count: int) -> list[Stored]:
        return self._select("ORDER BY rowid DESC LIMIT ?", count)

    def add(self, key: bytes, stored: Stored, when_safe: Callable[[], None]) -> None:
        """Returns once the row is on disk. `when_safe` is called as soon as no kill can lose it."""
        packed = zlib.compress(stored.response, 1)
        line = json.dumps([key.hex(), *stored[:-1], packed.hex()])
        with self._counting, self._pending.open("a") as file:
            file.write(f"\n{line}")
            self._waiting.append((key, *stored[:-1], packed))
            self._added = mine = self._added + 1
        when_safe()
        with self._using():
            if self._written < mine:
                self._commit()

    def spend(self, inputs: int, outputs: int) -> None:
        """Counts at once, and reaches the disk with the next commit."""
        with self._counting:
            self._unwritten = (self._unwritten[0] + inputs, self._unwritten[1] + outputs)
            self.spent = (self.spent[0] + inputs, self.spent[1] + outputs)

    def fact(self, name: str) -> str | None:
        with self._using():
            rows = self._db.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchall()
        return str(rows[0][0]) if rows else None

    def learn(self, name: str, value: str) -> None:
        with self._using(), self._db:
            self._db.execute("REPLACE INTO facts VALUES (?, ?)", (name, value))

    def commit(self) -> None:
        with self._using():
            self._commit()

    def _commit(self) -> None:
        with self._counting:
            rows, (inputs, outputs), added = self._waiting[:], self._unwritten, self._added
        if rows or inputs or outputs:
            with self._db:
                self._db.executemany(_INSERT, rows)
                update = "UPDATE facts SET value = value + ? WHERE name = ?"
                self._db.executemany(update, [(inputs, "input"), (outputs, "output")])
        facts = dict(self._db.execute("SELECT name, value FROM facts"))
        with self._counting:
            del self._waiting[: len(rows)]
            self._written = added
            if rows and not self._waiting:
                self._pending.unlink(missing_ok=True)
            self._unwritten = (self._unwritten[0] - inputs, self._unwritten[1] - outputs)
            self.spent = (facts["input"] + self._unwritten[0], facts["output"] + self._unwritten[1])

    def _select(self, clause: str, value: object) -> list[Stored]:
        with self._using():
            rows = self._db.execute(f"SELECT * FROM responses {clause}", [value]).fetchall()
        return [Stored._make([*row[1:-1], zlib.decompress(row[-1])]) for row in rows]


def _rows_in(pending: Path) -> Iterator[tuple[object, ...]]:
    with suppress(FileNotFoundError):
        for line in pending.read_bytes().splitlines():
            with suppress(ValueError):  # the kill came in the middle of it
                key, *fields, packed = json.loads(line)
                yield bytes.fromhex(key), *fields, bytes.fromhex(packed)


def _spent_by_release(account: str) -> tuple[int, int]:
    """The tokens in the ledger of version 0.1, with which this one opens."""
    path = cache_folder() / "spending-v1.sqlite"
    if not (path.exists() and path.stat().st_size):
        return 0, 0
    with closing(sqlite3.connect(path, timeout=600)) as ledger:
        query = "SELECT total(input), total(output) FROM tokens WHERE account = ?"
        inputs, outputs = ledger.execute(query, [account]).fetchone()
    return int(inputs), int(outputs)
