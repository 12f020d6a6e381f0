"""Bytes by key, in SQLite, which keeps them whole through a kill and across parallel jobs."""

import hashlib
import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from PIL.Image import Image

from cartobench.errors import UserError
from cartobench.files import cache_folder

FORMAT_VERSION = 1


def key_of(*parts: object) -> bytes:
    """A digest of values that JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).digest()


def pixel_digest(image: Image) -> str:
    return f"{image.mode} {image.size} {hashlib.sha256(image.tobytes()).hexdigest()}"


def answers_folder() -> Path:
    return cache_folder() / "answers" / f"v{FORMAT_VERSION}"


@contextmanager
def using_database(path: Path, lock: threading.Lock) -> Iterator[None]:
    """One thread at a time, and a damaged or full database as an error that names its file."""
    try:
        with lock:
            yield
    except sqlite3.DatabaseError as error:
        raise UserError(f"The replies in {path} cannot be used: {error}.") from error


class Claims:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._claims: WeakValueDictionary[bytes, threading.Lock] = WeakValueDictionary()

    @contextmanager
    def holding(self, keys: Iterable[bytes]) -> Iterator[None]:
        """Make other threads wait for these values, where they would compute them again."""
        with self._lock:
            locks = [self._claims.setdefault(key, threading.Lock()) for key in sorted(set(keys))]
        with ExitStack() as held:
            for lock in locks:
                held.enter_context(lock)
            yield


class BlobStore:
    def __init__(self, name: str, folder: Path | None = None) -> None:
        self.path = (folder or answers_folder()) / f"{name}.sqlite"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._using = partial(using_database, self.path, threading.Lock())
        self.claiming = Claims().holding
        with self._using():
            # The default journal, unlike WAL, also works on a cluster's network file system.
            self._db = sqlite3.connect(self.path, timeout=600, check_same_thread=False)
            self._db.execute("CREATE TABLE IF NOT EXISTS kept (key BLOB PRIMARY KEY, value BLOB)")

    def get(self, key: bytes) -> bytes | None:
        with self._using():
            rows = self._db.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchall()
        return bytes(rows[0][0]) if rows else None

    def put(self, values: Mapping[bytes, bytes]) -> None:
        with self._using(), self._db:
            self._db.executemany("INSERT OR IGNORE INTO kept VALUES (?, ?)", values.items())
