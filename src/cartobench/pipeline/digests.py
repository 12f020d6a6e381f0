"""Content hashes of settings and files."""

import glob
import hashlib
import json
import os
import time
from collections.abc import Iterator
from pathlib import Path

from pydantic_core import to_json

from cartobench.files import write_text

REMEMBERED = Path(".cartobench/digests")
MISSING = "missing"
#: A file changed this recently could change again within one tick of a coarse clock.
SETTLED_NS = 2_000_000_000


def digest_of(value: object) -> str:
    return hashlib.sha256(to_json(value)).hexdigest()


def digest_of_files(pattern: str | Path) -> str:
    """Hash a file, a folder or a glob. Only files that changed since last time are read."""
    memory = REMEMBERED / f"{digest_of(str(pattern))[:16]}.json"
    known = json.loads(memory.read_bytes()) if memory.exists() else {}
    digests, settled = {}, {}
    for name in sorted(_files(str(pattern))):
        stat = os.stat(name)  # noqa: PTH116 (thousands of files; Path objects cost more)
        version = f"{name}:{stat.st_size}:{stat.st_mtime_ns}:{stat.st_ctime_ns}"
        digests[name] = known.get(version) or _hash(name)
        if time.time_ns() - stat.st_ctime_ns > SETTLED_NS:
            settled[version] = digests[name]
    if settled != known:
        write_text(memory, json.dumps(settled))
    return digest_of(digests) if digests else MISSING


def _files(pattern: str) -> Iterator[str]:
    for match in [pattern] if Path(pattern).exists() else glob.iglob(pattern):  # noqa: PTH207
        if Path(match).is_file():
            yield match
        for folder, subfolders, names in os.walk(match, followlinks=True):
            subfolders[:] = [name for name in subfolders if not name.startswith(".")]
            yield from (f"{folder}/{name}" for name in names if not name.startswith("."))


def _hash(name: str) -> str:
    with Path(name).open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
