"""Writing files safely, and hashing them without reading them twice."""

import hashlib
import os
import sqlite3
import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from cartobench.errors import UserError

#: A file changed this recently could change again within one tick of a coarse clock.
SETTLED_NS = 2_000_000_000

_STORE_SIGNATURES = (b"SQLite format 3", b"PAR1")
_STORE_NAMES = ("params.yaml", "dvc.yaml", "dvc.lock", "manifest.csv", "*.sqlite-*", "*.db-*")
_SHAPEFILE_PARTS = (".dbf", ".shx", ".prj", ".cpg")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path, with the same suffix, that becomes `path` on success."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{uuid.uuid4().hex}{path.suffix}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8")


def cache_folder() -> Path:
    """Where answers and downloads are kept between runs and projects."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("CARTOBENCH_CACHE") or user_cache / "cartobench")


def with_companions(paths: list[Path]) -> list[Path]:
    """The paths, and the other files of any Shapefile among them."""
    shapefiles = [path for path in paths if path.suffix.lower() == ".shp"]
    parts = [path.with_suffix(suffix) for path in shapefiles for suffix in _SHAPEFILE_PARTS]
    return [*paths, *filter(Path.exists, parts)]


def refuse_overwriting(out: Path, *inputs: Path | None) -> None:
    """Refuse an output file that the user named, if writing it would destroy an input or a store.

    Call it before any work is spent. Inputs that are None are passed over.
    """
    if out.is_dir():
        raise UserError(f"{out} is a folder; name a file for the output.")
    if not out.is_file():
        return
    given = with_companions([path for path in inputs if path is not None])
    if any(path.exists() and out.samefile(path) for path in given):
        raise UserError(f"{out} is also an input; name another file for the output.")
    if _is_store(out.resolve()):
        raise UserError(f"{out} holds stored data or settings; name another file for the output.")


def _is_store(path: Path) -> bool:
    with path.open("rb") as file:
        if file.read(16).startswith(_STORE_SIGNATURES):
            return True
    # The human study and a charts folder keep their images one level below their index.
    indexes = [path.parent.parent / name for name in ("answers.sqlite", "manifest.csv")]
    is_kept_image = path.suffix == ".png" and any(index.exists() for index in indexes)
    return is_kept_image or any(map(path.match, _STORE_NAMES))


def file_digest(path: Path | str) -> str:
    """The file's SHA-256, in hex. For many files, `file_digests` is quicker."""
    return file_digests([path])[0]


def file_digests(paths: Iterable[Path | str]) -> list[str]:
    """Each file's SHA-256. A file is read once, and again only after it changes.

    The memo lies in the cache folder. If it is damaged or cannot be written, the files are read.
    """
    names = [os.path.abspath(path) for path in paths]  # noqa: PTH100 (Path objects cost more)
    known: dict[str, tuple[str, str]] = {}
    with suppress(OSError, sqlite3.Error), _memo() as memo:
        query = "SELECT stamp, digest FROM digests WHERE path = ?"
        known = {name: memo.execute(query, [os.fsencode(name)]).fetchone() for name in names}
    digests, learnt = [], []
    for name in names:
        stat = os.stat(name)  # noqa: PTH116
        stamp = f"{stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
        known_stamp, digest = known.get(name) or ("", "")
        if known_stamp != stamp:
            settled = time.time_ns() - stat.st_ctime_ns > SETTLED_NS
            with Path(name).open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").hexdigest()
            if settled:
                learnt.append((os.fsencode(name), stamp, digest))
        digests.append(digest)
    if learnt:
        with suppress(OSError, sqlite3.Error), _memo() as memo:
            memo.executemany("REPLACE INTO digests VALUES (?, ?, ?)", learnt)
    return digests


@contextmanager
def _memo() -> Iterator[sqlite3.Connection]:
    path = cache_folder() / "file-digests.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path)) as memo, memo:
            memo.execute("PRAGMA synchronous = OFF")
            memo.execute("CREATE TABLE IF NOT EXISTS digests (path PRIMARY KEY, stamp, digest)")
            yield memo
    except sqlite3.DatabaseError as error:
        if not isinstance(error, sqlite3.OperationalError):  # damaged, not merely busy
            path.unlink(missing_ok=True)
        raise
