"""The findings that open the page. A difference is claimed only where its corrected test holds."""

from collections.abc import Iterator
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
    evidence: str
    exhibit: str
    warning: bool = False


def map_findings(run: Run, tests: Tests) -> Iterator[Finding]:
    if len(run.leaders):
        yield _leader(run, tests.lead)
    families = [
        (tests.zero_shot, "Asked directly, models score", "chance", "study-comparison"),
        (tests.probe_gain, "Probes score", "the model’s own answers", "study-comparison"),
        (tests.protocol_gap, "The study’s protocol scores", "the strict one", "protocol-gap"),
        (tests.cue_effects, "With a cue removed, systems score", "before", "cue-effects"),
        (tests.harder, "On harder questions, systems score", "chance", "harder"),
    ]
    yield from (_family(*family) for family in families if len(family[0]))

    leaks = _clear(tests.null_controls).query("difference > 0")
    if len(leaks):
        claim = "A control that must be at chance is above it"
        yield Finding(claim, f"{_spelt(leaks)} Look for a leak.", "controls", warning=True)
    failed = run.experiment("sanity").query(f"accuracy < {SANITY_FLOOR}")
    if len(failed):
        scores = (f"{row.model} ({row.accuracy:.1%})" for row in failed.itertuples())
        evidence = f"Below {SANITY_FLOOR:.0%}: {words.listed(scores)}. Read map results with care."
        yield Finding("Not every model can tell a cat from a dog", evidence, "sanity", warning=True)
    yield from _unanswered(run.leaders, "leaderboard")


def geo_findings(run: Run, tests: Tests) -> Iterator[Finding]:
    measured = run.geo[run.geo["n"] > 0]
    if len(measured):
        best = [rows.loc[rows["accuracy"].idxmax()] for _, rows in measured.groupby("language")]
        claim = words.listed(
            f"{row['accuracy']:.1%} in {words.name(row['language'])}" for row in best
        )
        evidence = (
            f"{words.title(row['language'])}: {words.system_name(row)}, {_precision(row)}."
            for row in best
        )
        yield Finding(f"The highest score is {claim}", " ".join(evidence), "languages")
    others = sorted(words.name(code) for code in set(measured["language"]) - {"en"})
    families = [
        (tests.retrieval_gain, "Retrieval scores", "closed book", "retrieval-gain"),
        (tests.language_gap, f"{' or '.join(others)} scores", "English", "language-gap"),
    ]
    yield from (_family(*family) for family in families if len(family[0]))
    yield from _unanswered(measured, "languages")


def _leader(run: Run, lead: pd.DataFrame) -> Finding:
    best = run.leaders.iloc[0]
    evidence = f"Under the {run.protocol} protocol; {_precision(best)}."
    ahead = _clear(lead).query("difference > 0")
    rivals = lead.drop(ahead.index)["label"] if len(lead) else []
    if len(rivals):
        evidence += f" The data do not show a lead over {_some(list(rivals))}."
    elif len(lead):
        evidence += " It leads every other system in paired tests."
    if run.protocol == "study":
        evidence += " This protocol picks prompt and classifier on the test split, which flatters."
    claim = f"{words.system_name(best)}: the highest accuracy, {best['accuracy']:.1%}"
    return Finding(claim, evidence, "leaderboard")


def _precision(system: pd.Series) -> str:
    if pd.isna(system["low"]):
        return f"n = {system['n']:,}, too few clusters for an interval"
    return f"95% interval {words.span(system['low'], system['high'])}, n = {system['n']:,}"


def _family(tests: pd.DataFrame, subject: str, baseline: str, exhibit: str) -> Finding:
    """Count a family's clear differences, and spell out the largest."""
    clear = _clear(tests)
    counts = {"above": (clear["difference"] > 0).sum(), "below": (clear["difference"] < 0).sum()}
    if tests["p"].isna().all():
        claim = f"Untested: whether {subject[0].lower()}{subject[1:]} above or below {baseline}"
        return Finding(claim, f"{words.title(tests['note'].iloc[0])}.", exhibit)
    if clear.empty:
        claim = f"{subject} neither clearly above nor below {baseline}"
        return Finding(claim, _spelt(tests.dropna(subset="p")), exhibit)
    sides = " and ".join(f"{side} {baseline} in {n}" for side, n in counts.items() if n)
    tally = f"{sides} of {len(tests)} comparisons"
    if len(tests) == 1:
        tally = sides.removesuffix(" in 1")
    return Finding(f"{subject} {tally}", _spelt(clear), exhibit)


def _clear(tests: pd.DataFrame) -> pd.DataFrame:
    return tests[tests["p_holm"] < ALPHA]


def _spelt(tests: pd.DataFrame) -> str:
    largest = tests.sort_values("difference", key=abs, ascending=False, kind="stable").head(_NAMED)
    parts = (
        f"{', '.join(filter(None, [row['label'], _condition(row)]))}: "
        f"{words.points(row['difference'])} points ({words.span(row['low'], row['high'], True)})"
        for _, row in largest.iterrows()
    )
    return f"{'Largest: ' if len(tests) > _NAMED else ''}{'; '.join(parts)}."


def _condition(test: pd.Series) -> str:
    if test["experiment"] == "cue":
        return f"without {test['detail']}"
    if test["experiment"] in ("harder", "control"):
        return words.name(test["variant"].rpartition("=")[2])
    return str(test.get("detail", ""))


def _some(names: list[str]) -> str:
    more = [f"{len(names) - _NAMED} more"] if len(names) > _NAMED else []
    return words.listed([*names[:_NAMED], *more])


def _unanswered(systems: pd.DataFrame, exhibit: str) -> Iterator[Finding]:
    share = (systems["failed"] + systems["unparseable"]) / systems["n"]
    worst = share[share > UNANSWERED_SHARE].sort_values(ascending=False, kind="stable")
    if len(worst):
        names = [
            f"{words.system_name(row)}{_in_language(row)} {worst[index]:.0%}"
            for index, row in systems.loc[worst.index].iterrows()
        ]
        evidence = f"They score 0 and stay in the denominator: {_some(names)}."
        yield Finding("Many replies failed or could not be read", evidence, exhibit, warning=True)


def _in_language(system: pd.Series) -> str:
    return f" in {words.name(system['language'])}" if system["study"] == "geo" else ""
