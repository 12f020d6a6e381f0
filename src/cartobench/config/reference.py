"""The settings reference, written from the models: `python -m cartobench.config.reference`."""

import json
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from cartobench.config.params import Params

INTRODUCTION = """\
# Settings

<!-- python -m cartobench.config.reference > docs/settings.md -->

Settings come from `params.yaml`, then its `preset`, then `--configfile` and `--config`. Sections
merge key by key; lists are replaced whole. Unknown keys are errors. Paths start from the project.
Defaults are in parentheses, unless empty; `…` stands for a long one in `cartobench.config`.
"""
LONGEST_DEFAULT = 70


def settings_page() -> str:
    return "\n".join([INTRODUCTION, *_section(Params, "", {})])


def _section(model: type[BaseModel], path: str, shown: dict[type[BaseModel], str]) -> Iterator[str]:
    """A section's list, then its subsections. One that an earlier list covers is referred to it."""
    shown[model] = path
    if path:
        yield f"{'###' if '.' in path else '##'} `{path}`\n"
    lines, below = [], []
    for name, field in model.model_fields.items():
        parts = _parts(field.annotation)
        inner = next((p for p in parts if isinstance(p, type) and issubclass(p, BaseModel)), None)
        line = _line(name, field)
        if inner and (covering := next((one for one in shown if issubclass(one, inner)), None)):
            *_, last = inner.model_fields
            line += f" Keys as in `{shown[covering]}`, down to `{last}`."
        elif inner:
            below.append((inner, f"{path}.{name}".lstrip(".")))
        if field.description or not inner:
            lines.append(line)
    yield "\n".join([*lines, ""])
    for inner, inner_path in below:
        yield from _section(inner, inner_path, shown)


def _line(name: str, field: FieldInfo) -> str:
    literals = [part for part in _parts(field.annotation) if get_origin(part) is Literal]
    choices = [value for literal in literals for value in get_args(literal)]
    meaning = " ".join((field.description or "").split())
    if choices and choices != field.default:
        meaning += f" `{'|'.join(choices)}`"
    return f"- `{name}`{_default(field)}: {meaning}"


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for part in get_args(annotation):
        yield from _parts(part)


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return " (required)"
    value = to_jsonable_python(field.default)
    if value in (None, [], {}):
        return ""
    text = value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
    return f" (`{text if len(text) <= LONGEST_DEFAULT else '…'}`)"


if __name__ == "__main__":
    print(settings_page(), end="")
