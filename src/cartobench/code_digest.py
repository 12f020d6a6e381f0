"""Hashes of all the package's code and data that a module can reach, comments aside."""

import hashlib
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# Patterns rather than a parser: a run with nothing to do reads every module.
_IMPORT = re.compile(r"^\s*from (cartobench[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_NAMED = re.compile(r"""(?:["']|^\s*import )(cartobench(?:\.\w+)+)""", re.MULTILINE)
_FINDS_OWN_FILES = re.compile(r"__file__|__package__|__path__|resources")
_STRING = r"""'''(?:\\.|[^\\])*?'''|'(?:\\.|[^'\\\n])*'"""
# A string, which stays as it is; or a line's comment and end, with the empty lines that follow.
_STRING_OR_GAP = re.compile(
    rf"({_STRING}|{_STRING.replace(chr(39), chr(34))})|(?: *(?:#[^\n]*)?\n)+", re.DOTALL
)


@cache
def code_digests(module: str) -> dict[str, str]:
    """The hash of each file, by its path in the package."""
    reached: set[Path] = set()
    waiting = set(_module_file(module))
    while waiting:
        path = waiting.pop()
        if path not in reached:
            reached.add(path)
            waiting |= _used_by(path)
    return {path.relative_to(PACKAGE).as_posix(): _hash(path) for path in sorted(reached)}


@cache
def _used_by(path: Path) -> frozenset[Path]:
    """The modules that a file imports, and the files of any folder that it looks into."""
    if path.suffix != ".py" or path.samefile(__file__):
        return frozenset()
    source = _code(path)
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
def _code(path: Path) -> str:
    source = path.read_text(encoding="utf-8") + "\n"
    return _STRING_OR_GAP.sub(lambda found: found[1] or "\n", source).strip()


@cache
def _hash(path: Path) -> str:
    content = _code(path).encode() if path.suffix == ".py" else path.read_bytes()
    return hashlib.sha256(content).hexdigest()[:12]
