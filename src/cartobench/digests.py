"""Content hashes of settings, and of the files and folders that a run reads and writes."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from pydantic_core import to_json

from cartobench.files import file_digests

MISSING = "missing"
#: These tables stand for the pictures that lie in the folders beside them.
_PICTURE_TABLES = ("data/charts/*/sites.csv", "without/*/sites.csv", "harder/harder.csv",
                   "shifted/shifted.csv")  # fmt: skip


def digest_of(value: object) -> str:
    return hashlib.sha256(to_json(value)).hexdigest()


def content_digest(path: Path) -> str:
    """A hash of `files_of(path)` that depends on neither their times nor where `path` lies."""
    files = files_of(path)
    start = len(str(path if path.is_dir() else path.parent))
    names = [file[start:] if file != str(path) else "" for file in files]
    return digest_of([names, file_digests(files)])[:16] if files else MISSING


def files_of(path: Path) -> list[str]:
    """A file, a folder's files, or a table with its pictures. Hidden files are left out."""
    if not path.is_file():
        return sorted(_walk(path))
    if not any(map(path.match, _PICTURE_TABLES)):
        return [str(path)]
    pictures = (file for file in _walk(path.parent, skip="replaced") if file.endswith(".png"))
    return [str(path), *sorted(pictures)]


def _walk(top: Path, skip: str = "") -> Iterator[str]:
    for folder, subfolders, names in os.walk(top, followlinks=True):
        subfolders[:] = [name for name in subfolders if name[0] != "." and name != skip]
        files = (f"{folder}/{name}" for name in names if name[0] != ".")
        yield from filter(os.path.isfile, files)
