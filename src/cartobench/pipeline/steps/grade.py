"""Grading one job's stored answers."""

from collections.abc import Sequence
from pathlib import Path

from cartobench.config.grading import Grading
from cartobench.export.test_sets import read_test_sets, with_test_sets
from cartobench.records import read_records, write_records
from cartobench.scoring.grading import grade
from cartobench.scoring.review import with_reviews


def write_grades(
    answers: Path,
    tables: Sequence[Path],
    questions: Path | None,
    languages: Sequence[Path],
    reviews: Sequence[Path],
    bands: Grading,
    out: Path,
) -> None:
    graded = with_reviews(grade(read_records(answers), bands, languages), reviews)
    write_records(with_test_sets(graded, read_test_sets(tables, questions)), out)
