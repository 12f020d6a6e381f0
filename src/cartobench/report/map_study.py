"""The exhibits of the map study. Each is left out when its experiment was not run."""

from collections.abc import Iterator

import pandas as pd

from cartobench.report import words
from cartobench.report.comparisons import Tests
from cartobench.report.exhibits import Chart, Drawing, Exhibit, differences, scores
from cartobench.report.geography import accuracy_map
from cartobench.report.plots import draw_prompts
from cartobench.report.published import cited_rows
from cartobench.report.run import MAIN, STUDY_PROMPT, Run, in_order
from cartobench.scoring.results import summarise

#: An offset counts as found when it is this near the true one.
OFFSET_TOLERANCE_PX = 10
_OVERLAP_EDGES = (0, 0.6, 0.7, 0.8, 0.9, 1)
_CONTROLS = ("none", "swapped", "blanked", "shuffled", "neighbours", "lookalikes")
_RATES = ("n", "precision", "recall", "auc", "share_yes", "unparseable", "failed")


def map_exhibits(run: Run, tests: Tests, sites: pd.DataFrame | None) -> Iterator[Exhibit]:
    if len(run.leaders):
        yield Chart(
            "leaderboard",
            "Leaderboard",
            f"Do two charts show the same ground? Accuracy under {_main_protocol(run)}. Systems "
            "with different n met different subsets, and overlapping intervals are no test.",
            scores(run.leaders, words.system_name, detail=_setting),
            _RATES,
        )
        yield Chart(
            "study-comparison",
            "Beside the published study",
            "The study’s four experiments. Hollow dots follow its protocol and are the ones to "
            "hold against the cited values, which come from its own models and charts.",
            beside_study(run.headline),
            ("n", "precision", "recall"),
        )
    if len(first := _first_experiment(run)):
        yield Chart(
            "zero-shot",
            "Zero-shot, on all samples",
            f"The study’s first experiment: prompt {STUDY_PROMPT}, with nothing picked or trained. "
            "A model that always gives one answer scores exactly 50%.",
            pd.concat([scores(first, _model, detail=_protocol), cited_rows("zero_shot")]),
            _RATES,
        )
    if len(tests.protocol_gap):
        gap = differences(tests.protocol_gap)
        yield Chart(
            "protocol-gap",
            "The gap between the protocols",
            "The study’s protocol (random split, best on the test rows) less "
            f"{_main_protocol(run)} (chosen on training folds), in points. Their samples differ, "
            "so the test is unpaired.",
            gap.assign(detail=_from_to(gap, words.name(run.protocol), "study")),
            ("p_holm",),
            signed=True,
        )
    yield from _prompts(run)
    yield from _variants(run)
    yield from _conditions(run, tests)
    yield from _matcher(run)
    if len(sanity := run.experiment("sanity")):
        yield Chart(
            "sanity",
            "The cat-or-dog check",
            "Can the model answer an easy question about a photograph? Intervals resample breeds.",
            pd.concat([scores(sanity, _model), cited_rows("sanity")]),
            ("n", "unparseable", "failed"),
        )
    yield from accuracy_map(run, run.leaders.drop_duplicates("experiment").head(4), sites, "maps")


def beside_study(systems: pd.DataFrame) -> pd.DataFrame:
    ours = scores(systems, _model, detail=_protocol)
    rows = in_order(pd.concat([ours, cited_rows(*MAIN)]), "experiment", MAIN)
    return rows.assign(group=rows["experiment"].map(words.title))


def _first_experiment(run: Run) -> pd.DataFrame:
    alike = ["model", "layout", "source", "protocol"]
    main_layouts = run.headline.query("experiment == 'zero_shot'")[alike]
    return run.experiment("zero_shot").query(f"prompt == '{STUDY_PROMPT}'").merge(main_layouts)


def _main_protocol(run: Run) -> str:
    return f"the {words.name(run.protocol)} protocol"


def _model(system: pd.Series) -> str:
    return (
        str(system["model"])
        if system["model"] != system["experiment"]
        else words.system_name(system)
    )


def _protocol(system: pd.Series) -> str:
    exposure = system["variant"] if system["experiment"] == "human" else ""
    return ", ".join(filter(None, [f"{words.name(system['protocol'])} protocol", exposure]))


def _cue(system: pd.Series) -> str:
    return "with every cue" if system["without"] == "nothing" else f"without {system['without']}"


def _setting(system: pd.Series) -> str:
    """A system's variant, with what was picked in place of `best`."""
    fixed = [part for part in system["variant"].split(", ") if not part.endswith("=best")]
    return ", ".join(filter(None, [*fixed, system["chosen"]])).replace("=", " ")


def _from_to(gap: pd.DataFrame, first: str, second: str) -> pd.Series:
    before, after = (gap[f"{side}_accuracy"].map(words.percent) for side in ("first", "second"))
    return f"{first} " + before + f", {second} " + after


def _tunable(run: Run) -> pd.DataFrame:
    systems = run.experiment("zero_shot", "probe", "difference")
    return systems[systems["protocol"] == run.protocol]


def _varying(systems: pd.DataFrame, key: str, *held: str) -> pd.DataFrame:
    """The systems that have a twin which differs in `key`."""
    twins = systems.groupby(["experiment", "model", "source", *held])[key].transform("nunique")
    return systems[twins > 1]


def _prompts(run: Run) -> Iterator[Exhibit]:
    systems = _tunable(run)
    numbered = systems[systems["prompt"].str.isdigit() & systems["classifier"].isin(["", "best"])]
    systems = _varying(numbered, "prompt", "layout")
    if systems.empty:
        return
    columns = ["experiment", "model", "layout", "prompt", "source", "n", "accuracy", "low", "high"]
    yield Drawing(
        "prompts",
        "Sensitivity to the prompt",
        f"Accuracy with each of the study’s prompts under {_main_protocol(run)}, with 95% "
        "intervals. A cross marks a prompt that is too long for the model and was skipped. Cited: "
        "the study found that the prompt improved accuracy by less than 5% for all its models.",
        systems[[*columns, "note"]],
        draw_prompts(systems),
    )
    asked = systems.sort_values("prompt", key=lambda prompt: prompt.astype(int), kind="stable")
    wordings = [
        {
            "prompt": row["prompt"],
            "wording": run.of(row)["question"].iloc[0],
            "source": row["source"],
        }
        for _, row in asked.drop_duplicates("prompt").iterrows()
    ]
    if all(row["wording"] for row in wordings):
        yield Exhibit("prompt-wordings", "The prompts", "", pd.DataFrame(wordings))


def _variants(run: Run) -> Iterator[Exhibit]:
    systems = _tunable(run)
    if len(layouts := _varying(systems, "layout", "prompt", "classifier")):
        yield Chart(
            "layouts",
            "How the two maps are shown",
            f"The same samples and prompt in each layout, under {_main_protocol(run)}.",
            scores(layouts, lambda row: row["layout"], words.system_name),
            ("n", "auc", "share_yes"),
        )
    named = systems[~systems["classifier"].isin(["", "best"])]
    if len(classifiers := _varying(named, "classifier")):
        yield Chart(
            "classifiers",
            "Classifiers on the embeddings",
            f"Each classifier at its best prompt, under {_main_protocol(run)}.",
            scores(classifiers, lambda row: row["classifier"], words.system_name),
            ("n", "auc"),
        )


def _conditions(run: Run, tests: Tests) -> Iterator[Exhibit]:
    if len(controls := in_order(run.experiment("control"), "control", _CONTROLS)):
        yield Chart(
            "controls",
            "Controls",
            "A blanked map and shuffled labels must be at chance. A fall on neighbouring or "
            "look-alike negatives suggests that a system matches on colour and density.",
            scores(controls, lambda row: words.name(row["control"]), words.system_name),
            ("n", "share_yes"),
        )
    if len(cues := in_order(run.experiment("cue"), "without", ["nothing"])):
        yield Chart(
            "cues",
            "With one cue removed",
            "The study names three cues: terrain, chart lines and names.",
            scores(cues, _cue, words.system_name),
        )
    if len(tests.cue_effects):
        effects = differences(tests.cue_effects)
        yield Chart(
            "cue-effects",
            "What each cue is worth",
            "Accuracy without the cue less accuracy with it, in points, paired on samples.",
            effects.assign(group=effects["label"], label="without " + effects["detail"], detail=""),
            ("n", "p_holm"),
            signed=True,
        )
    people = [  # a person meets every kind of question in one sitting
        summarise(run.of(system), ["category"]).rename(columns={"category": "question"})
        for _, system in run.experiment("human").query("task != ''").iterrows()
    ]
    if len(harder := pd.concat([run.experiment("harder"), *people])):
        harder["system"] = harder["system"].fillna("")
        yield Chart(
            "harder",
            "Harder questions",
            "Multiple-choice questions with answers computed from the geometry, against chance.",
            scores(harder, words.system_name, lambda row: words.title(row["question"])),
            ("n", "chance", "unparseable", "failed"),
        )


def _matcher(run: Run) -> Iterator[Exhibit]:
    systems = run.experiment("matcher")
    parts: list[pd.DataFrame] = []
    for _, system in systems[systems["protocol"] == run.protocol].iterrows():
        records = run.of(system)
        rows = [summarise(records).assign(label="same ground or not")]
        positives = records[records["truth"] == "yes"].assign(kind="")
        if "offset_error_px" in records and positives["offset_error_px"].notna().any():
            found = positives.assign(score=positives["offset_error_px"] <= OFFSET_TOLERANCE_PX)
            rows.append(summarise(found).assign(label=f"offset within {OFFSET_TOLERANCE_PX} px"))
        if "overlap" in records and positives["overlap"].nunique() > 1:
            bands = pd.cut(positives["overlap"], _OVERLAP_EDGES, include_lowest=False)
            labels = bands.map(
                lambda band: f"recall at {band.left:.0%} to {band.right:.0%} overlap"
            )
            rows.append(summarise(positives.assign(label=labels).dropna(subset="label"), ["label"]))
        group = words.title(system["samples"] or system["variant"] or "aligned")
        parts.extend(part.assign(group=group) for part in rows)
    if len(parts) > 1:
        yield Chart(
            "matcher",
            "The matcher: whether and where",
            "Offsets and overlaps are measured on the pairs that do show the same ground.",
            scores(pd.concat(parts), lambda row: row["label"]),
        )
