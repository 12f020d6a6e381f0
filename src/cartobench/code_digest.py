"""The hash of all the package's code and data that a module can reach."""

import hashlib
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# Patterns rather than a parser: a run with nothing to do reads every module.
_IMPORT = re.compile(r"^\s*from (cartobench[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_NAMED = re.compile(r"""(?:["']|^\s*import )(cartobench(?:\.\w+)+)""", re.MULTILINE)
_FINDS_OWN_FILES = re.compile(r"__file__|__package__|__path__|resources")


@cache
def code_digest(module: str) -> str:
    reached: set[Path] = set()
    waiting = set(_module_file(module))
    while waiting:
        path = waiting.pop()
        if path not in reached:
            reached.add(path)
            waiting |= _used_by(path)
    lines = (f"{path.relative_to(PACKAGE).as_posix()} {_hash(path)}" for path in sorted(reached))
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


@cache
def _used_by(path: Path) -> frozenset[Path]:
    """The modules that a file imports, and the files of any folder that it looks into."""
    if path.suffix != ".py" or path.samefile(__file__):
        return frozenset()
    source = path.read_text(encoding="utf-8")
    used: set[Path] = set()
    for module, names in _IMPORT.findall(source):
        for name in (module, *(f"{module}.{name}" for name in re.findall(r"\w+", names))):
            used |= _module_file(name)
    folders = [path.parent] if _FINDS_OWN_FILES.search(source) else []
    for name in _NAMED.findall(source):
        used |= _module_file(name)
        folders.append(PACKAGE.parent.joinpath(*name.split(".")))
    finds_modules = "import_module" in source
    files = (file for folder in folders for file in _files_in(folder))
    return frozenset(used | {file for file in files if finds_modules or file.suffix != ".py"})


@cache
def _module_file(module: str) -> frozenset[Path]:
    stem = PACKAGE.parent.joinpath(*module.split("."))
    return frozenset(filter(Path.is_file, (stem.with_suffix(".py"), stem / "__init__.py")))


@cache
def _files_in(folder: Path) -> frozenset[Path]:
    return frozenset(
        path
        for path in folder.rglob("[!.]*")
        if "__pycache__" not in path.parts and path.is_file() and not path.name.endswith("~")
    )


@cache
def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
