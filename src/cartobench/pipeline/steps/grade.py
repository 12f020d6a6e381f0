"""Grading one job's stored answers."""

from collections.abc import Sequence
from pathlib import Path

from cartobench.config.grading import Grading
from cartobench.records import read_records, write_records
from cartobench.scoring.grading import grade


def write_grades(answers: Path, bands: Grading, languages: Sequence[Path], out: Path) -> None:
    write_records(grade(read_records(answers), bands, languages), out)
