"""What settings must never hold: a secret, or a size that no run could finish."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from cartobench.config.server import refuse_secret
from cartobench.credentials import without_secrets
from cartobench.errors import UserError

LARGEST_FILE = 256_000  # bytes
MOST_VALUES = 50_000  # in a file, once its aliases are written out
#: The largest value of a setting of each name, in any section.
LARGEST = {
    **dict.fromkeys(("count", "questions", "photos", "trials"), 100_000),
    **dict.fromkeys(("shards", "heavy_jobs", "concurrency", "connections"), 1000),
    **{"repeats": 100, "tile_edge": 16_384, "steps": 10_000_000},
}


def read_settings(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise UserError(
                f"{path} is too large for settings: the limit is {LARGEST_FILE:,} bytes."
            )
        content = path.read_bytes()
        if _expands_too_far(yaml.compose(content, yaml.SafeLoader)):
            raise UserError(
                f"{path} holds over {MOST_VALUES:,} values, with its aliases written out."
            )
        settings = yaml.safe_load(content) or {}
    except (OSError, yaml.YAMLError, RecursionError, ValueError) as error:
        # A YAML error quotes its line, which may hold a secret.
        mark = getattr(error, "problem_mark", None)
        cause = f"line {mark.line + 1}: {getattr(error, 'problem', '')}" if mark else str(error)
        raise UserError(f"Cannot read {path}: {' '.join(cause.split())}") from None
    if not isinstance(settings, dict):
        raise UserError(f"{path} must hold `name: value` lines.")
    refuse_unsafe(settings, str(path))
    return settings


def _expands_too_far(root: yaml.Node | None) -> bool:
    waiting, values = [root], 0
    while waiting and values <= MOST_VALUES:
        node = waiting.pop()
        if isinstance(node, yaml.CollectionNode):
            pairs = isinstance(node, yaml.MappingNode)
            waiting += [part for pair in node.value for part in pair] if pairs else node.value
        values += (
            len(node.value) // (1 if isinstance(node, yaml.CollectionNode) else 100) if node else 0
        )
    return values > MOST_VALUES


def refuse_unsafe(settings: Mapping[str, Any], origin: str) -> None:
    for keys, value in _leaves(settings, ()):
        where = f"Bad settings in {origin}: {'.'.join(keys)}"
        if isinstance(value, int | float) and value > LARGEST.get(keys[-1], value):
            raise UserError(f"{where} is {value:,}, and the limit is {LARGEST[keys[-1]]:,}.")
        if not isinstance(value, str):
            continue
        try:
            if "extra_body" in keys:
                refuse_secret(keys[-1], value)
            elif keys[-1] != "base_url":  # which takes no ${NAME} either
                without_secrets(value if " " not in value else "")
        except ValueError as error:
            raise UserError(f"{where}: {error}.") from None


def _leaves(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(value, Mapping | list | tuple):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _leaves(item, (*keys, str(key)))
    else:
        yield keys, value
