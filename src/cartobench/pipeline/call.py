"""A step's command line, which names all that the step reads, writes and is told."""

import argparse
import json
import shlex
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Self, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from cartobench.config.models import ModelSpec

_OPTIONS = {
    "input": "files that it reads; a name is repeated for a list",
    "output": "files that it writes",
    "params": "its other arguments, as JSON or plain text",
    "watch": "other values that it depends on",
    "leaves": "files that it makes and that Snakemake must never delete",
}


@dataclass(frozen=True)
class Call:
    step: str
    log: Path | None
    heavy_jobs: int
    input: dict[str, list[Path]]
    output: dict[str, list[Path]]
    leaves: dict[str, list[Path]]
    params: dict[str, Any]
    watch: dict[str, Any]

    @classmethod
    def parse(cls, words: Sequence[str]) -> Self:
        parser = argparse.ArgumentParser("python -m cartobench.pipeline", description=__doc__)
        parser.add_argument("step", help="MODULE:FUNCTION, within cartobench")
        parser.add_argument("--log", type=Path, help="the job's log, which names it")
        parser.add_argument("--heavy-jobs", type=int, default=1, help="jobs that share the cores")
        for option, meaning in _OPTIONS.items():
            parser.add_argument(
                f"--{option}", nargs="*", default=[], metavar="NAME=X", help=meaning
            )
        given = vars(parser.parse_args(words))
        for option in _OPTIONS:
            pairs = [word.partition("=")[::2] for word in given[option]]
            given[option] = _values(pairs) if option in ("params", "watch") else _files(pairs)
        return cls(**given)

    @property
    def name(self) -> str:
        return self.log.with_suffix("").as_posix().removeprefix("logs/") if self.log else self.step

    @property
    def inputs(self) -> list[Path]:
        return [path for paths in self.input.values() for path in paths]

    @property
    def outputs(self) -> list[Path]:
        return [path for paths in self.output.values() for path in paths]

    @property
    def model(self) -> ModelSpec | None:
        """The model that the step asks."""
        spec = self.params.get("spec") or {}
        known = {name: spec[name] for name in ModelSpec.model_fields if name in spec}
        return ModelSpec(**known) if known else None

    def run(self) -> object:
        """Call the step with the params, and with the files that it has a parameter for."""
        module, _, name = self.step.partition(":")
        function = getattr(import_module(f"cartobench.{module}"), name)
        hints = get_type_hints(function)
        arguments = {
            name: TypeAdapter(hints[name]).validate_python(value)
            for name, value in self.params.items()
        }
        for name, paths in (self.input | self.output).items():
            if name in hints:
                try:
                    arguments[name] = TypeAdapter(hints[name]).validate_python(paths)
                except ValidationError:
                    (arguments[name],) = paths if paths else (None,)
        return function(**arguments)


def command_line(**options: Mapping[str, Any]) -> str:
    """The options that `Call.parse` reads, from a mapping for each."""
    words = []
    for option, values in options.items():
        words += [f"--{option}"] if values else []
        for name, value in values.items():
            if option in ("params", "watch"):
                words.append(f"{name}={to_json(value).decode()}")
            else:
                paths = [value] if isinstance(value, str | Path) else value or [""]
                words += [f"{name}={path}" for path in paths]
    return shlex.join(words)


def _files(pairs: Iterable[tuple[str, str]]) -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {}
    for name, path in pairs:
        files.setdefault(name, []).extend([Path(path)] if path else [])
    return files


def _values(pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    values = dict(pairs)
    for name, text in values.items():
        with suppress(ValueError):
            values[name] = json.loads(text)
    return values
