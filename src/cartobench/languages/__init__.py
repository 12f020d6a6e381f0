"""A language is one YAML file, named by its code, with a section for each use of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError

from cartobench.errors import UserError

FOLDER = Path(__file__).parent
ENGLISH = "en"

SectionName = Literal["grading", "questions", "parsing"]
Schema = TypeVar("Schema", bound=BaseModel)


@dataclass(frozen=True, eq=False)
class LanguageFile:
    code: str
    name: str
    provenance: str  # who wrote it, and whether a speaker has reviewed it
    path: Path
    sections: dict[str, Any]  # every value is text, until a schema converts it

    def section(self, name: SectionName, schema: type[Schema]) -> Schema:
        """One section, checked against the schema of the code that uses it."""
        if name not in self.sections:
            raise UserError(f"{self.path} has no `{name}` section, which {self.name} needs here.")
        try:
            return schema.model_validate(self.sections[name])
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, (name, *first["loc"])))
            raise UserError(f"{self.path}: {where}: {first['msg']}.") from error


def load_languages(files: Iterable[Path] = ()) -> dict[str, LanguageFile]:
    """The built-in languages and those in `files`, which replace any of the same code."""
    languages = {}
    for path in (*sorted(FOLDER.glob("*.yaml")), *files):
        try:
            languages[path.stem] = _parse(path, path.read_bytes())
        except OSError as error:
            raise UserError(f"{path}: {error.strerror}.") from error
    return languages


def language_named(code: str, languages: dict[str, LanguageFile]) -> LanguageFile:
    if code not in languages:
        raise UserError(
            f"there is no file for the language {code!r}, only for {', '.join(languages)}. "
            f"Write {code}.yaml and list it in geo.language_files."
        )
    return languages[code]


@lru_cache(maxsize=32)
def _parse(path: Path, content: bytes) -> LanguageFile:
    try:
        # As text only, or YAML would take the words "no" and "on" for booleans.
        fields = yaml.load(content, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not a language file in UTF-8 YAML: {error}") from error
    sections = get_args(SectionName)
    if not isinstance(fields, dict) or not {"name", "provenance"} <= fields.keys():
        raise UserError(f"{path} must open with the language's `name` and `provenance`.")
    name, provenance = str(fields.pop("name")), str(fields.pop("provenance"))
    if unknown := fields.keys() - set(sections):
        raise UserError(
            f"{path}: `{min(unknown)}` belongs under one of the sections {', '.join(sections)}, "
            f"as in {FOLDER / 'yo.yaml'}."
        )
    return LanguageFile(path.stem, name, provenance, path, fields)
