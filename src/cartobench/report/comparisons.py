"""The report's families of tests. Each is corrected for its own size, by Holm's method."""

import pandas as pd

from cartobench.report import words
from cartobench.report.exhibits import about
from cartobench.report.run import Run
from cartobench.scoring.compare import as_row, corrected, paired_or_noted
from cartobench.scoring.results import chance_of, clusters_of
from cartobench.scoring.statistics import Estimate, mean_difference, mean_score, unpaired_difference


def against_chance(run: Run, systems: pd.DataFrame) -> pd.DataFrame:
    def test(system: pd.Series) -> dict[str, object]:
        rows = run.of(system)
        estimate = mean_difference(rows["score"].fillna(0) - chance_of(rows), clusters_of(rows))
        return about(system) | as_row(estimate) | {"second_accuracy": system["accuracy"]}

    measured = systems[(systems["n"] > 0) & systems["chance"].notna()]
    return corrected(test(system) for _, system in measured.iterrows())


def against_baseline(
    run: Run, systems: pd.DataFrame, baselines: pd.DataFrame, alike: list[str], **labels: str
) -> pd.DataFrame:
    """Each system less the baseline that it is `alike`. `labels` maps a label to its column."""
    return corrected(
        about(system, **{label: words.name(system[column]) for label, column in labels.items()})
        | paired_or_noted(run.of(baseline), run.of(system))
        for _, system in systems[systems["n"] > 0].iterrows()
        for _, baseline in _like(system, baselines, alike).iterrows()
    )


def lead(run: Run) -> pd.DataFrame:
    """The best system less each other one. Any could have led, so every pair counts as a test."""
    best, others = run.leaders.iloc[0], run.leaders.iloc[1:]
    table = corrected(
        about(other) | paired_or_noted(run.of(other), run.of(best))
        for _, other in others.iterrows()
    )
    pairs = len(run.leaders) * len(others) / 2
    return table.assign(p_holm=(table["p"] * pairs).clip(upper=1))


def probe_gain(run: Run) -> pd.DataFrame:
    probes, answers = (
        run.leaders.query(f"experiment == '{name}'") for name in ("probe", "zero_shot")
    )
    return against_baseline(run, probes, answers, ["model", "source"], label="model")


def cue_effects(run: Run) -> pd.DataFrame:
    cues = run.experiment("cue")
    whole = cues["without"] == "nothing"
    alike = ["model", "system", "source", "protocol"]
    return against_baseline(run, cues[~whole], cues[whole], alike, detail="without")


def protocol_gap(run: Run) -> pd.DataFrame:
    """The study's protocol less the strict one. Their items differ, so the test is unpaired."""

    def estimate(system: pd.Series) -> Estimate:
        rows = run.of(system)
        return mean_score(rows["score"].fillna(0), clusters_of(rows))

    systems = run.headline[run.headline["n"] > 0]
    strict = systems[systems["protocol"] != "study"]
    return corrected(
        about(study)
        | as_row(unpaired_difference(estimate(other), estimate(study)))
        | {"first_accuracy": other["accuracy"], "second_accuracy": study["accuracy"]}
        for _, study in systems[systems["protocol"] == "study"].iterrows()
        for _, other in _like(study, strict, ["experiment", "model", "source"]).iterrows()
    )


def language_gap(run: Run) -> pd.DataFrame:
    english = run.geo["language"] == "en"
    alike = ["experiment", "model", "variant", "source"]
    return against_baseline(run, run.geo[~english], run.geo[english], alike, detail="language")


def retrieval_gain(run: Run) -> pd.DataFrame:
    with_data, closed = run.geo.query("experiment == 'rag'"), run.experiment("closed_book")
    alike = ["model", "language", "source"]
    return against_baseline(run, with_data, closed, alike, detail="language")


def model_gain(run: Run) -> pd.DataFrame:
    grounded, baseline = run.geo.query("variant == 'grounded'"), run.experiment("no_model")
    return against_baseline(run, grounded, baseline, ["language", "source"], detail="language")


def _like(system: pd.Series, others: pd.DataFrame, alike: list[str]) -> pd.DataFrame:
    same = (others[alike].to_numpy() == system[alike].to_numpy()).all(axis=1)
    return others[same & (others["n"] > 0)]


class Tests:
    """Every family, worked out once for the findings and the charts."""

    def __init__(self, run: Run) -> None:
        controls = run.experiment("control")
        self.zero_shot = against_chance(run, run.leaders.query("experiment == 'zero_shot'"))
        self.harder = against_chance(run, run.experiment("harder"))
        self.null_controls = against_chance(
            run, controls[controls["control"].isin(["blanked", "shuffled"])]
        )
        self.lead = lead(run) if len(run.leaders) else corrected([])
        self.probe_gain = probe_gain(run)
        self.cue_effects = cue_effects(run)
        self.protocol_gap = protocol_gap(run)
        self.language_gap = language_gap(run)
        self.retrieval_gain = retrieval_gain(run)
        self.model_gain = model_gain(run)
