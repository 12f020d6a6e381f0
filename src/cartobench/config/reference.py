"""The settings reference, written from the models: `python -m cartobench.config.reference`."""

import json
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from cartobench.config.params import Params

INTRODUCTION = """\
# Settings

<!-- Written by `python -m cartobench.config.reference > docs/settings.md`. -->

Settings come from `params.yaml`, then the file that `preset` names, then Snakemake's
`--configfile` and `--config`. Sections merge key by key; lists are replaced whole. An unknown key
or a bad value stops the run before any job starts. Paths are relative to the project.
"""
LONGEST_DEFAULT = 70


def settings_page() -> str:
    return "\n".join([INTRODUCTION, *_section(Params, "", {})])


def _section(model: type[BaseModel], path: str, shown: dict[type, str]) -> Iterator[str]:
    yield f"## `{path}`\n" if path else "## Top level\n"
    inherited = next((base for base in model.__mro__ if base in shown), None)
    known = getattr(inherited, "model_fields", {})
    if inherited:
        yield f"Takes the settings of `{shown[inherited]}`.\n"
    shown.setdefault(model, path)
    fields = {name: field for name, field in model.model_fields.items() if name not in known}
    rows, below = [], []
    for name, field in fields.items():
        parts = list(_parts(field.annotation))
        sections = [
            part for part in parts if isinstance(part, type) and issubclass(part, BaseModel)
        ]
        below += [(section, f"{path}.{name}".lstrip(".")) for section in sections]
        if field.description or not sections:
            choices = [value for p in parts if get_origin(p) is Literal for value in get_args(p)]
            meaning = " ".join((field.description or "").split())
            meaning += (
                f" Values: {', '.join(f'`{value}`' for value in choices)}." if choices else ""
            )
            default = "required" if field.is_required() else _default(field.default)
            rows.append(f"| `{name}` | {default} | {meaning.replace('|', chr(92) + '|')} |")
    if rows:
        yield "\n".join(["| Setting | Default | Meaning |", "|---|---|---|", *rows, ""])
    for section, section_path in below:
        yield from _section(section, section_path, shown)


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for part in get_args(annotation):
        yield from _parts(part)


def _default(value: object) -> str:
    text = json.dumps(to_jsonable_python(value), ensure_ascii=False)
    return f"`{text}`" if len(text) <= LONGEST_DEFAULT else "see `cartobench.config`"


if __name__ == "__main__":
    print(settings_page(), end="")
