"""The report's families of tests. Each is corrected for its own size, by Holm's method.

Only ranked systems are tested: none that is incomplete, and no group of too few people.
"""

import pandas as pd

from cartobench.report import words
from cartobench.report.exhibits import about
from cartobench.report.run import ReportedRun, link
from cartobench.scoring.compare import above_chance, as_row, corrected, paired_or_noted
from cartobench.scoring.results import estimate_of
from cartobench.scoring.statistics import unpaired_difference


def against_chance(run: ReportedRun, systems: pd.DataFrame) -> pd.DataFrame:
    def test(system: pd.Series) -> dict[str, object]:
        rows = run.of(system)
        estimate = above_chance(rows)
        condition = words.name(system["question"] or system["control"])
        return about(system, detail=condition) | as_row(estimate) | {"n": system["n"]}

    measured = systems[systems["ranked"] & systems["chance"].notna()]
    return corrected(test(system) for _, system in measured.iterrows())


def against_baseline(
    run: ReportedRun, systems: pd.DataFrame, baselines: pd.DataFrame, *alike: str, detail: str = ""
) -> pd.DataFrame:
    """Each system less each baseline that it is `alike`. `detail` is filled from its fields."""
    return corrected(
        about(system, baseline, detail=detail.format(**system, change=words.setting(system)))
        | paired_or_noted(*(_as_base_items(run.of(one)) for one in (baseline, system)))
        for _, system in systems[systems["ranked"]].iterrows()
        for _, baseline in _like(system, baselines, *alike).iterrows()
    )


def lead(run: ReportedRun) -> pd.DataFrame:
    """The best system less each other one. Any could have led, so every pair counts as a test."""
    if run.leaders.empty:
        return corrected([])
    best, others = run.leaders.iloc[0], run.leaders.iloc[1:]
    table = corrected(
        about(other, best) | paired_or_noted(run.of(other), run.of(best))
        for _, other in others.iterrows()
    )
    pairs = len(run.leaders) * len(others) / 2
    return table.assign(p_holm=(table["p"] * pairs).clip(upper=1))


def protocol_gap(run: ReportedRun) -> pd.DataFrame:
    """The study's protocol less the strict one. Their items differ, so the test is unpaired."""
    systems = run.headline[run.headline["ranked"]]
    strict = systems[systems["protocol"] != "study"]

    def test(study: pd.Series, other: pd.Series) -> dict[str, object]:
        sides = (f"{words.name(one['protocol'])} {one['accuracy']:.1%}" for one in (other, study))
        estimate = unpaired_difference(estimate_of(run.of(other)), estimate_of(run.of(study)))
        return (
            about(study, detail=", ".join(sides), link=link(study, other))
            | as_row(estimate)
            | {"n": f"{other['n']:,} and {study['n']:,}"}
        )

    return corrected(
        test(study, other)
        for _, study in systems[systems["protocol"] == "study"].iterrows()
        for _, other in _like(study, strict, "experiment", "model", "source").iterrows()
    )


def _like(system: pd.Series, others: pd.DataFrame, *alike: str) -> pd.DataFrame:
    same = (others[list(alike)].to_numpy() == system[list(alike)].to_numpy()).all(axis=1)
    return others[same & others["ranked"]]


def _as_base_items(records: pd.DataFrame) -> pd.DataFrame:
    """A reworded question stands for the clean one that it was made from."""
    if "base_item" not in records or records["base_item"].isna().any():
        return records
    return records.assign(item=records["base_item"], question="")


class Tests:
    """Every family, worked out once for the findings and the charts."""

    def __init__(self, run: ReportedRun) -> None:
        answers, probes = (
            run.leaders[run.leaders["experiment"] == name] for name in ("zero_shot", "probe")
        )
        controls, cues = run.experiment("control"), run.experiment("cue")
        whole = cues["without"] == "nothing"
        self.lead = lead(run)
        self.zero_shot = against_chance(run, answers)
        self.probe_gain = against_baseline(run, probes, answers, "model", "source")
        self.protocol_gap = protocol_gap(run)
        self.cue_effects = against_baseline(
            run, cues[~whole], cues[whole], "model", "system", "source", "protocol",
            detail="without {without}",
        )  # fmt: skip
        self.harder = against_chance(run, run.experiment("harder"))
        self.null_controls = against_chance(
            run, controls[controls["control"].isin(["blanked", "shuffled"])]
        )

        def places(systems: pd.DataFrame, baselines: pd.DataFrame, *alike: str) -> pd.DataFrame:
            detail = (
                "{language_name}, {change}"
                if (systems["protocol"] != "").any()
                else "{language_name}"
            )
            return against_baseline(run, systems, baselines, "source", *alike, detail=detail)

        def by(*methods: str) -> pd.DataFrame:
            return run.geo[run.geo["method"].isin(methods)]

        models, english = run.geo_models, run.geo_models["language"] == "en"
        same = ("experiment", "model", "variant")
        memory = by("closed_book").query("own_prompt == ''")
        self.retrieval_gain = places(by("tools", "sql"), memory, "model", "language")
        self.oracle_gap = places(
            by("tools", "sql"),
            by("oracle").query("own_prompt == ''"),
            "model",
            "language",
        )
        self.language_gap = places(models[~english], models[english], *same)
        reworded = run.systems.query("study == 'geo' and protocol != ''")
        self.rewording = places(reworded, models, *same, "language")
        self.picking = places(by("grounded"), by("no_model"), "language")

    def titled(self) -> dict[str, pd.DataFrame]:
        families = {
            "The leader less each rival": self.lead,
            "Zero-shot less chance": self.zero_shot,
            "Probe less zero-shot": self.probe_gain,
            "The study’s protocol less the main one, unpaired": self.protocol_gap,
            "Without a cue less with it": self.cue_effects,
            "Harder questions less chance": self.harder,
            "Controls less chance": self.null_controls,
            "Retrieval less closed book": self.retrieval_gain,
            "Retrieval less the oracle": self.oracle_gap,
            "Each language less English": self.language_gap,
            "Reworded less clean": self.rewording,
            "Rule-assisted less rules alone": self.picking,
        }
        return {title: tests for title, tests in families.items() if len(tests)}
