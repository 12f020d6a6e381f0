"""Grading records: 1, 0.5 or 0 for each reply, and the kind of outcome."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from tqdm import tqdm

from cartobench.config.grading import Grading
from cartobench.errors import UserError
from cartobench.languages import load_languages
from cartobench.reasoning import strip_reasoning
from cartobench.scoring.cut_off import finished_part
from cartobench.scoring.kinds import MARKERS, Key, Mark, Marker
from cartobench.scoring.outcomes import BY_SCORE, GRADE_OF
from cartobench.scoring.reading.reply import ReplyText
from cartobench.scoring.reading.vocabulary import Memo, Vocabulary, vocabulary_for
from cartobench.text import fold


class _Row(NamedTuple):
    kind: str
    truth: str
    options: str
    question: str
    language: str
    reply: str
    status: str
    settings: str


def grade(
    records: pd.DataFrame, bands: Grading | None = None, language_files: Iterable[Path] = ()
) -> pd.DataFrame:
    """Add `score`, `grade`, `parsed` (the answer as it was read) and the finer `outcome`.

    Needs `kind`, `truth` and `reply`; uses the other columns of a record where present.
    """
    grader = _Grader(bands or Grading(), language_files)
    inputs = records.reindex(columns=_Row._fields).astype("string").fillna("")
    if "yes_no_mass" in records:
        slight = (
            pd.to_numeric(records["yes_no_mass"], errors="coerce") < grader.bands.min_yes_no_mass
        )
        forced = inputs["reply"].str.lower().isin(["yes", "no"])
        inputs["reply"] = inputs["reply"].mask((slight & forced).to_numpy(), "")
    rows = map(_Row._make, zip(*(inputs[name].tolist() for name in _Row._fields), strict=True))
    known, results = Memo(grader.grade), []
    for row in tqdm(rows, "Grading", len(inputs), delay=5, mininterval=2, miniters=100):
        try:
            results.append(known[row])
        except UserError as error:
            raise UserError(f"row {len(results) + 1}: {error}") from error
    scores, outcomes, parsed = zip(*results, strict=True) if results else ((), (), ())
    return records.assign(
        score=pd.array(scores, float).to_numpy(),
        grade=pd.array([GRADE_OF[outcome] for outcome in outcomes], "str"),
        parsed=pd.array(parsed, "str"),
        outcome=pd.array(outcomes, "str"),
    )


class _Grader:
    def __init__(self, bands: Grading, language_files: Iterable[Path]) -> None:
        self.bands = bands
        languages = load_languages(language_files)
        self._vocabularies = Memo[str, Vocabulary](lambda code: vocabulary_for(code, languages))
        self._markers, self._instructions = Memo(_marker), Memo(_system_prompt)

    def grade(self, row: _Row) -> tuple[float, str, str]:
        marker, vocabulary = self._markers[row.kind], self._vocabularies[row.language]
        offered = tuple(filter(None, map(str.strip, row.options.split("|"))))
        key = Key(row.truth.strip(), offered, self.bands)

        def read(text: str) -> ReplyText:
            return ReplyText(text, vocabulary, row.question, self._instructions[row.settings])

        def mark(reply: ReplyText) -> Mark | None:
            try:
                return marker(reply, key)
            except ValueError as error:
                raise UserError(
                    f"the truth {row.truth!r} of a {row.kind} question {error}."
                ) from error

        status = row.status.lower()
        if status in ("failed", "skipped"):
            text = None
        elif status == "truncated":
            text = finished_part(row.reply, read, mark)
        else:
            text = strip_reasoning(row.reply)
        reply = read(text or "")
        given = mark(reply)  # also where there is no text, so that a bad truth is always an error
        if text is None:
            return 0.0, "cut_off" if status == "truncated" else "missing", ""
        if given is None:
            return 0.0, "declined" if reply.refusals else "unparseable", ""
        return given.score, BY_SCORE[given.score], given.parsed


def _marker(kind: str) -> Marker:
    if (marker := MARKERS.get(fold(kind).replace(" ", "_"))) is None:
        raise UserError(f"kind {kind!r} is not one of {', '.join(MARKERS)}.")
    return marker


def _system_prompt(settings: str) -> str:
    with suppress(ValueError, AttributeError):
        return str(json.loads(settings).get("system_prompt") or "")
    return ""
