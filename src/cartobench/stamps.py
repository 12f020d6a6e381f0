"""Stamps: the hashes of what a job was made from and of what it made.

A stamp lies hidden beside the job's first output, so DVC moves the two together.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from cartobench.runs import Job


class Stamp(Job):
    hashes: dict[str, str]  # by "KIND NAME", such as "setting seed"
    missing: int = 0  # replies that never came
    finished: bool = True  # false if the next run should try again

    @classmethod
    def of(cls, output: Path) -> Self | None:
        """None if it is absent or damaged."""
        try:
            return cls.model_validate_json(stamp_file(output).read_bytes())
        except (OSError, ValidationError):
            return None

    def files(self, kind: str) -> list[Path]:
        named = (key.partition(" ") for key in self.hashes)
        return [Path(name) for of_kind, _, name in named if of_kind == kind]


def stamp_file(output: Path) -> Path:
    return output.with_name(f".{output.name}.stamp")


def stamps_behind(files: Iterable[Path]) -> dict[Path, Stamp]:
    """The stamps of the jobs that made these files and of all before them, by first output."""
    stamps: dict[Path, Stamp] = {}
    waiting = list(files)
    while waiting:
        if (file := waiting.pop()) not in stamps and (stamp := Stamp.of(file)):
            stamps[file] = stamp
            waiting += stamp.files("input")
    return dict(sorted(stamps.items()))
