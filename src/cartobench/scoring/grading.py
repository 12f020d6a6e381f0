"""Grading records: 1, 0.5 or 0 for each reply, and the kind of outcome."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from cartobench.config.grading import Grading
from cartobench.errors import UserError
from cartobench.scoring.kinds import MARKERS, Key
from cartobench.scoring.outcomes import BY_SCORE, GRADE_OF
from cartobench.scoring.reading.reply import Reply
from cartobench.text import fold

_INPUTS = ["kind", "truth", "options", "question", "reply", "status"]


def grade(
    records: pd.DataFrame, bands: Grading | None = None, language_files: Iterable[Path] = ()
) -> pd.DataFrame:
    """Add `score`, `grade`, `parsed` (the answer as it was read) and the finer `outcome`.

    Needs `kind`, `truth` and `reply`; uses `options`, `question` and `status` where present.
    """
    bands = bands or Grading()
    inputs = records.reindex(columns=_INPUTS).astype("string").fillna("")
    rows = list(zip(*(inputs[column].tolist() for column in _INPUTS), strict=True))
    results: dict[tuple[str, ...], tuple[float, str, str]] = {}
    for number, row in enumerate(rows, start=1):
        if row not in results:
            try:
                results[row] = _grade_one(bands, *row)
            except UserError as error:
                raise UserError(f"row {number}: {error}") from error
    graded = pd.DataFrame([results[row] for row in rows], columns=["score", "outcome", "parsed"])
    graded = graded.astype({"score": float, "outcome": str, "parsed": str})
    graded["grade"] = graded["outcome"].map(GRADE_OF).astype(str)
    columns = ["score", "grade", "parsed", "outcome"]
    return records.assign(**{column: graded[column].array for column in columns})


def _grade_one(
    bands: Grading, kind: str, truth: str, options: str, question: str, reply: str, status: str
) -> tuple[float, str, str]:
    marker = MARKERS.get(fold(kind).replace(" ", "_"))
    if marker is None:
        raise UserError(f"kind {kind!r} is not one of {', '.join(MARKERS)}.")
    offered = tuple(filter(None, map(str.strip, options.split("|"))))
    lost = {"failed": "missing", "skipped": "missing", "truncated": "cut_off"}.get(status.lower())
    read = Reply("" if lost else reply, question)
    try:
        mark = marker(read, Key(truth.strip(), offered, bands))
    except ValueError as error:
        raise UserError(f"the truth {truth!r} of a {kind} question {error}.") from error
    if lost or mark is None:
        return 0.0, lost or ("declined" if read.refusals else "unparseable"), ""
    return mark.score, BY_SCORE[mark.score], mark.parsed
