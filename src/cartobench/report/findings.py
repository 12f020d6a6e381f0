"""The findings that open the page. A difference is claimed only where its corrected test holds."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import pandas as pd

from cartobench.report import words
from cartobench.report.comparisons import Tests
from cartobench.report.run import ReportedRun, link
from cartobench.scoring.results import SANITY_FLOOR
from cartobench.scoring.statistics import ALPHA, MIN_CLUSTERS

#: A system with more of its replies unreadable than this gets a warning.
UNREADABLE_SHARE = 0.1
_HOW = {
    "closed_book": "From memory",
    "tools": "With tools",
    "sql": "By writing SQL",
    "submission": "Among submissions",
}
_NAMED = 3  # comparisons spelt out in one finding


class Evidence(NamedTuple):
    text: str
    link: str = ""  # to its records


class Finding(NamedTuple):
    claim: str
    evidence: Sequence[Evidence]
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
    "tests",
    "zero-shot answers against chance",
    "Zero-shot answers beat chance",
    "Zero-shot answers are worse than chance",
    "Zero-shot answers cannot be told from chance",
)
_PROBES = _Claims(
    "tests",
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
_ORACLE = _Claims(
    "tests",
    "retrieval against being handed the right rows",
    "Models score higher when they retrieve than when handed the right rows",
    "Models lose points by failing to retrieve the right rows",
    "Being handed the right rows shows no clear gain over retrieving them",
)
_REWORDING = _Claims(
    "rewording",
    "the cost of rewording a question",
    "Reworded questions score higher",
    "Reworded questions score lower",
    "Rewording a question shows no clear cost",
)
_LANGUAGES = _Claims(
    "language-gap",
    "the language gap",
    "English scores lower",
    "English scores higher",
    "The languages show no clear gap",
)


def map_findings(run: ReportedRun, tests: Tests) -> Iterator[Finding]:
    yield from _incomplete(run.systems.query("study == 'maps'"))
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
        yield Finding(claim, [_score(one) for _, one in failed.iterrows()], "sanity", warning=True)
    yield from _unreadable(run.leaders, "leaderboard")
    if len(few := run.experiment("human").query(f"0 < participants < {MIN_CLUSTERS}")):
        lines = [
            Evidence(f"{'Harder questions' if one['task'] else 'Pairs'}: {_size(one)}", link(one))
            for _, one in few.iterrows()
        ]
        yield Finding("Too few people have taken part to say how people do", lines, "results")


def geo_findings(run: ReportedRun, tests: Tests) -> Iterator[Finding]:
    yield from _incomplete(run.systems.query("study == 'geo'"))
    measured = run.geo_headline[run.geo_headline["ranked"]].dropna(subset="low")
    for method, systems in measured.groupby("method"):
        best = [rows.loc[rows["accuracy"].idxmax()] for _, rows in systems.groupby("language")]
        scores = words.listed(f"{one['accuracy']:.1%} in {one['language_name']}" for one in best)
        claim = f"{_HOW[method]}, the highest score of a model is {scores}"
        yield Finding(claim, list(map(_score, best)), "languages")
    yield from _family(tests.retrieval_gain, _RETRIEVAL)
    yield from _family(tests.oracle_gap, _ORACLE)
    yield from _family(tests.language_gap, _LANGUAGES)
    yield from _family(tests.rewording, _REWORDING)
    yield from _unreadable(measured, "languages")


def _leader(run: ReportedRun, lead: pd.DataFrame) -> Finding:
    best = run.leaders.iloc[0]
    if pd.isna(best["low"]):
        return Finding("This run is too small to rank the systems", [_score(best)], "leaderboard")
    rivals = lead.drop(_clear(lead).query("difference > 0").index)
    if len(rivals):
        verdict, doubt, shown = "No lead is shown over", ", but no clear lead", rivals
    else:
        verdict, doubt = "It leads every other system, the nearest being", ""
        shown = lead.sort_values("difference").head(1)
    tests = (Evidence(f"{verdict} {text}", to) for text, to in map(_test, shown.to_dict("records")))
    evidence = [_score(best), *_first_few(list(tests))]
    if run.protocol == "study":
        evidence.append(Evidence("This protocol picks on the test rows, which flatters"))
    holds = "have" if best["method"] == "human" else "has"
    claim = f"{words.system_name(best)} {holds} the highest accuracy, {best['accuracy']:.1%}{doubt}"
    return Finding(claim, evidence, "leaderboard")


def _size(system: pd.Series) -> str:
    people = (
        system["participants"] and f" from {words.counted(system['participants'], 'participant')}"
    )
    return f"n = {system['n']:,}{people or ''}"


def _score(system: pd.Series) -> Evidence:
    span = words.span(system["low"], system["high"])
    text = f"{words.full_name(system)}: {system['accuracy']:.1%} ({span}), {_size(system)}"
    return Evidence(text, link(system))


def _family(tests: pd.DataFrame, claims: _Claims) -> Iterator[Finding]:
    """Count a family's clear differences each way, and spell out the largest."""
    if tests.empty:
        return
    tested, clear = tests.dropna(subset="p"), _clear(tests)
    if tested.empty:
        why = Evidence(words.sentence(tests["note"].iloc[0]))
        yield Finding(f"This run cannot test {claims.topic}", [why], claims.exhibit)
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


def _spelt(tests: pd.DataFrame) -> list[Evidence]:
    largest = tests.sort_values("difference", key=abs, ascending=False, kind="stable")
    return _first_few(list(map(_test, largest.to_dict("records"))))


def _test(test: dict[str, Any]) -> Evidence:
    name = ", ".join(filter(None, [test["label"], test.get("detail")]))
    span = words.span(test["low"], test["high"], signed=True)
    size = words.cell("n", test["n"])
    text = f"{name}: {words.points(test['difference'])} points ({span}), n = {size}"
    return Evidence(text, test["link"])


def _first_few(lines: list[Evidence]) -> list[Evidence]:
    more = len(lines) - _NAMED
    return [*lines[:_NAMED], Evidence(f"and {more} more")] if more > 1 else lines


def _incomplete(systems: pd.DataFrame) -> Iterator[Finding]:
    lacking = systems[~systems["complete"] & (systems["n"] > 0)]
    if len(lacking):
        lines = [
            Evidence(
                f"{words.exact_name(one)}: {one['note'].removeprefix('incomplete: ')}", link(one)
            )
            for _, one in lacking.iterrows()
        ]
        verb = "is incomplete, and has" if len(lacking) == 1 else "are incomplete, and have"
        claim = f"{words.counted(len(lacking), 'system')} {verb} no score or rank"
        yield Finding(claim, _first_few(lines), "results", warning=True)


def _unreadable(systems: pd.DataFrame, exhibit: str) -> Iterator[Finding]:
    systems = systems.assign(share=systems["unparseable"] / systems["replies"])
    worst = systems[systems["share"] > UNREADABLE_SHARE]
    if len(worst):
        lines = [
            Evidence(
                f"{words.full_name(one)}: {one['unparseable']:,} of {one['replies']:,}",
                link(one, outcome="unparseable"),
            )
            for _, one in worst.sort_values("share", ascending=False, kind="stable").iterrows()
        ]
        claim = "Many replies hold no answer that can be read, and score 0"
        yield Finding(claim, _first_few(lines), exhibit, warning=True)
