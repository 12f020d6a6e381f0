"""Copying people's answers into the run. Their own store is only ever read."""

from pathlib import Path

from cartobench.records import write_records
from cartobench.trial.records import human_records


def write_human_answers(folder: Path, out: Path) -> None:
    write_records(human_records(folder), out)
