"""The findings that open the page. A difference is claimed only where its corrected test holds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from cartobench.report import words
from cartobench.report.comparisons import Tests
from cartobench.report.run import Run
from cartobench.scoring.results import SANITY_FLOOR
from cartobench.scoring.statistics import ALPHA

#: A system with more of its replies failed or unreadable than this gets a warning.
UNANSWERED_SHARE = 0.1
_NAMED = 3  # comparisons spelt out in one finding


class Finding(NamedTuple):
    claim: str
    evidence: Sequence[str]
    exhibit: str
    warning: bool = False


class _Claims(NamedTuple):
    """What a family of tests may show, and what is said when it shows neither."""

    exhibit: str
    topic: str
    higher: str
    lower: str
    unclear: str


_ZERO_SHOT = _Claims(
    "study-comparison",
    "zero-shot answers against chance",
    "Zero-shot answers beat chance",
    "Zero-shot answers are worse than chance",
    "Zero-shot answers cannot be told from chance",
)
_PROBES = _Claims(
    "study-comparison",
    "probes against zero-shot answers",
    "A probe beats the model’s own answers",
    "A probe does worse than the model’s own answers",
    "Probes show no clear gain over the models’ own answers",
)
_PROTOCOLS = _Claims(
    "protocol-gap",
    "the gap between the protocols",
    "The study’s protocol gives the higher score",
    "The study’s protocol gives the lower score",
    "The two protocols show no clear gap",
)
_CUES = _Claims(
    "cue-effects",
    "the worth of each cue",
    "Removing a cue raises accuracy",
    "Removing a cue lowers accuracy",
    "No single cue is shown to matter",
)
_HARDER = _Claims(
    "harder",
    "harder questions against chance",
    "Answers to harder questions beat chance",
    "Answers to harder questions are worse than chance",
    "Answers to harder questions cannot be told from chance",
)
_RETRIEVAL = _Claims(
    "retrieval-gain",
    "the gain from retrieval",
    "Retrieval beats closed book",
    "Retrieval does worse than closed book",
    "Retrieval shows no clear gain over closed book",
)
_MODEL = _Claims(
    "languages",
    "grounded retrieval against the no-model baseline",
    "Grounded retrieval beats the no-model baseline",
    "Grounded retrieval does worse than the no-model baseline",
    "Grounded retrieval shows no clear gain over the no-model baseline",
)
_LANGUAGES = _Claims(
    "language-gap",
    "the language gap",
    "English scores lower",
    "English scores higher",
    "The languages show no clear gap",
)


def map_findings(run: Run, tests: Tests) -> Iterator[Finding]:
    if len(run.leaders):
        yield _leader(run, tests.lead)
    yield from _family(tests.zero_shot, _ZERO_SHOT)
    yield from _family(tests.probe_gain, _PROBES)
    yield from _family(tests.protocol_gap, _PROTOCOLS)
    yield from _family(tests.cue_effects, _CUES)
    yield from _family(tests.harder, _HARDER)
    if len(leaks := _clear(tests.null_controls).query("difference > 0")):
        claim = "A control that must be at chance is above it: look for a leak"
        yield Finding(claim, _spelt(leaks), "controls", warning=True)
    if len(failed := run.experiment("sanity").query(f"accuracy < {SANITY_FLOOR}")):
        claim = f"Not every model reaches {SANITY_FLOOR:.0%} at telling cats from dogs"
        evidence = [f"{row.model}: {row.accuracy:.1%}" for row in failed.itertuples()]
        yield Finding(claim, evidence, "sanity", warning=True)
    yield from _unanswered(run.leaders, "leaderboard")


def geo_findings(run: Run, tests: Tests) -> Iterator[Finding]:
    measured = run.geo[run.geo["n"] > 0]
    if len(measured):
        best = [rows.loc[rows["accuracy"].idxmax()] for _, rows in measured.groupby("language")]
        scores = (f"{row['accuracy']:.1%} in {words.name(row['language'])}" for row in best)
        evidence = [f"{words.full_name(row)}: {_precision(row)}" for row in best]
        yield Finding(f"The highest score is {words.listed(scores)}", evidence, "languages")
    yield from _family(tests.retrieval_gain, _RETRIEVAL)
    yield from _family(tests.model_gain, _MODEL)
    yield from _family(tests.language_gap, _LANGUAGES)
    yield from _unanswered(measured, "languages")


def _leader(run: Run, lead: pd.DataFrame) -> Finding:
    best = run.leaders.iloc[0]
    evidence = [f"{words.title(run.protocol)} protocol: {_precision(best)}"]
    rivals = lead.drop(_clear(lead).query("difference > 0").index)
    if len(rivals):
        names = list(rivals["label"])
        more = [f"{len(names) - _NAMED} more"] if len(names) > _NAMED else []
        evidence.append(f"No lead is shown over {words.listed([*names[:_NAMED], *more])}")
    elif len(lead):
        evidence.append("It leads every other system in paired tests")
    if run.protocol == "study":
        evidence.append(
            "This protocol picks prompt and classifier on the test rows, which flatters"
        )
    holds = "shares" if (run.leaders["accuracy"] == best["accuracy"]).sum() > 1 else "has"
    claim = f"{words.system_name(best)} {holds} the highest accuracy, {best['accuracy']:.1%}"
    return Finding(claim, evidence, "leaderboard")


def _precision(system: pd.Series) -> str:
    if pd.isna(system["low"]):
        return f"n = {system['n']:,}, too few clusters for an interval"
    return f"95% interval {words.span(system['low'], system['high'])}, n = {system['n']:,}"


def _family(tests: pd.DataFrame, claims: _Claims) -> Iterator[Finding]:
    """Count a family's clear differences each way, and spell out the largest."""
    if tests.empty:
        return
    tested, clear = tests.dropna(subset="p"), _clear(tests)
    if tested.empty:
        note = tests["note"].iloc[0]
        yield Finding(
            f"This run cannot test {claims.topic}", [words.sentence(note)], claims.exhibit
        )
    elif clear.empty:
        yield Finding(claims.unclear, _spelt(tested), claims.exhibit)
    for claim, rows in [
        (claims.higher, clear[clear["difference"] > 0]),
        (claims.lower, clear[clear["difference"] < 0]),
    ]:
        if len(rows):
            tally = f" in {len(rows)} of {len(tests)} comparisons" if len(tests) > 1 else ""
            yield Finding(claim + tally, _spelt(rows), claims.exhibit)


def _clear(tests: pd.DataFrame) -> pd.DataFrame:
    return tests[tests["p_holm"] < ALPHA]


def _spelt(tests: pd.DataFrame) -> list[str]:
    largest = tests.sort_values("difference", key=abs, ascending=False, kind="stable")
    return _first_few(
        [
            f"{', '.join(filter(None, [row['label'], _condition(row)]))}: "
            f"{words.points(row['difference'])} points "
            f"({words.span(row['low'], row['high'], signed=True)})"
            for _, row in largest.iterrows()
        ]
    )


def _condition(test: pd.Series) -> str:
    if test["experiment"] == "cue":
        return f"without {test['detail']}"
    if test["experiment"] in ("harder", "control"):
        return words.name(test["variant"].rpartition("=")[2])
    return str(test.get("detail", ""))


def _first_few(lines: list[str]) -> list[str]:
    more = len(lines) - _NAMED
    return [*lines[:_NAMED], f"and {more} more"] if more > 1 else lines


def _unanswered(systems: pd.DataFrame, exhibit: str) -> Iterator[Finding]:
    share = (systems["failed"] + systems["unparseable"]) / systems["n"]
    worst = share[share > UNANSWERED_SHARE].sort_values(ascending=False, kind="stable")
    if len(worst):
        lines = [f"{words.full_name(systems.loc[at])}: {part:.0%}" for at, part in worst.items()]
        claim = "Many replies failed or could not be read, and score 0"
        yield Finding(claim, _first_few(lines), exhibit, warning=True)
