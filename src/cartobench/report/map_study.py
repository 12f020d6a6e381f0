"""The exhibits of the map study. Each is left out when its experiment was not run."""

from collections.abc import Iterator
from itertools import pairwise

import pandas as pd

from cartobench.report import words
from cartobench.report.comparisons import Tests
from cartobench.report.exhibits import Chart, Exhibit, differences, scores
from cartobench.report.geography import error_map
from cartobench.report.published import cited_rows
from cartobench.report.run import MAIN, ReportedRun, in_order

#: The study's first experiment asks this prompt.
STUDY_PROMPT = "2"
#: An offset counts as found when it is this near the true one.
OFFSET_TOLERANCE_PX = 10
_OVERLAP_EDGES = (0, 0.6, 0.7, 0.8, 0.9, 1)
_CONTROLS = ("none", "swapped", "blanked", "shuffled", "neighbours", "lookalikes")
_RATES = ("unparseable", "share_yes", "auc")


def map_exhibits(run: ReportedRun, tests: Tests, sites: pd.DataFrame | None) -> Iterator[Exhibit]:
    if len(run.contenders):
        yield Chart(
            "leaderboard",
            "Leaderboard",
            f"Do two charts show the same area? Accuracy under {_main_protocol(run)}, best first. "
            "Systems with different n met different subsets. Those that are incomplete, and people "
            "who are too few or saw other charts, come last and have no rank.",
            scores(run.contenders, words.system_name, detail=words.setting),
            _RATES,
        )
        yield Chart(
            "study-comparison",
            "Beside the published study",
            "The study’s four experiments. Hollow dots follow its protocol and are the ones to "
            "hold against the cited values, which come from its own models and charts.",
            beside_study(run.headline),
            ("precision", "recall"),
        )
    if len(first := _first_experiment(run)):
        yield Chart(
            "zero-shot",
            "Zero-shot, on all samples",
            f"The study’s first experiment: prompt {STUDY_PROMPT}, with nothing picked or trained. "
            "A model that always gives one answer scores exactly 50%.",
            pd.concat([scores(first, words.model_name, detail=_protocol), cited_rows("zero_shot")]),
            _RATES,
        )
    if len(tests.protocol_gap):
        yield Chart(
            "protocol-gap",
            "The gap between the protocols",
            "The study’s protocol (random split, best on the test rows) less "
            f"{_main_protocol(run)} (chosen on training folds), in points. Their samples differ, "
            "so the test is unpaired.",
            differences(tests.protocol_gap),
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
            pd.concat([scores(sanity, words.model_name), cited_rows("sanity")]),
            ("unparseable",),
        )
    drawn = run.leaders.drop_duplicates("experiment").head(2)
    yield from error_map(run, "maps", run.experiment(*MAIN).query("ranked"), drawn, sites)


def beside_study(systems: pd.DataFrame) -> pd.DataFrame:
    ours = scores(systems, words.model_name, detail=_protocol)
    rows = in_order(pd.concat([ours, cited_rows(*MAIN)]), "experiment", MAIN)
    return rows.assign(group=rows["experiment"].map(words.title))


def _first_experiment(run: ReportedRun) -> pd.DataFrame:
    alike = ["model", "layout", "source", "protocol"]
    main_layouts = run.headline.query("experiment == 'zero_shot'")[alike]
    return run.experiment("zero_shot").query(f"prompt == '{STUDY_PROMPT}'").merge(main_layouts)


def _main_protocol(run: ReportedRun) -> str:
    return f"the {words.name(run.protocol)} protocol"


def _protocol(system: pd.Series) -> str:
    exposure = system["variant"] if system["experiment"] == "human" else ""
    return ", ".join(filter(None, [f"{words.name(system['protocol'])} protocol", exposure]))


def _cue(system: pd.Series) -> str:
    return "with every cue" if system["without"] == "nothing" else f"without {system['without']}"


def _tunable(run: ReportedRun) -> pd.DataFrame:
    systems = run.experiment("zero_shot", "probe", "difference")
    return systems[systems["protocol"] == run.protocol]


def _varying(systems: pd.DataFrame, key: str, *held: str) -> pd.DataFrame:
    """The systems that have a twin which differs in `key`."""
    twins = systems.groupby(["experiment", "model", "source", *held])[key].transform("nunique")
    return systems[twins > 1]


def _prompts(run: ReportedRun) -> Iterator[Exhibit]:
    systems = _tunable(run)
    fixed = systems[
        ~systems["prompt"].isin(["", "best"]) & systems["classifier"].isin(["", "best"])
    ]
    if len(prompts := _varying(fixed, "prompt", "layout")):
        yield Chart(
            "prompts",
            "Sensitivity to the prompt",
            f"Accuracy with each prompt under {_main_protocol(run)}. A prompt that is too long for "
            "a model is skipped. Cited: the study found that the prompt improved accuracy by less "
            "than 5% for all its models.",
            scores(prompts, lambda row: f"prompt {row['prompt']}", words.system_name),
            _RATES,
        )


def _variants(run: ReportedRun) -> Iterator[Exhibit]:
    systems = _tunable(run)
    if len(layouts := _varying(systems, "layout", "prompt", "classifier")):
        yield Chart(
            "layouts",
            "How the two maps are shown",
            f"The same samples and prompt in each layout, under {_main_protocol(run)}.",
            scores(layouts, lambda row: row["layout"], words.system_name),
            ("share_yes", "auc"),
        )
    named = systems[~systems["classifier"].isin(["", "best"])]
    if len(classifiers := _varying(named, "classifier")):
        yield Chart(
            "classifiers",
            "Classifiers on the embeddings",
            f"Each classifier at its best prompt, under {_main_protocol(run)}.",
            scores(classifiers, lambda row: row["classifier"], words.system_name),
            ("auc",),
        )


def _conditions(run: ReportedRun, tests: Tests) -> Iterator[Exhibit]:
    if len(controls := in_order(run.experiment("control"), "control", _CONTROLS)):
        yield Chart(
            "controls",
            "Controls",
            "A blanked map and shuffled labels must be at chance. A fall on neighbouring or "
            "look-alike negatives suggests that a system matches on colour and density.",
            scores(controls, lambda row: words.name(row["control"]), words.system_name),
            ("share_yes",),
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
            effects.assign(group=effects["label"], label=effects["detail"], detail=""),
            signed=True,
        )
    # A person meets every kind of question in one sitting.
    people = run.parts(run.experiment("human").query("task != ''"), "category")
    if len(harder := pd.concat([run.experiment("harder"), people.assign(question=people["part"])])):
        yield Chart(
            "harder",
            "Harder questions",
            "Multiple-choice questions with answers computed from the geometry, against chance.",
            scores(harder, words.system_name, lambda row: words.title(row["question"])),
            ("chance", "unparseable"),
        )


def _matcher(run: ReportedRun) -> Iterator[Exhibit]:
    if "offset_error_px" not in run.records:
        return
    # Kept with the records, so that each row can link to its own.
    same = run.records[run.records["truth"] == "yes"].reindex(
        columns=["offset_error_px", "overlap"]
    )
    run.records["offset"] = pd.Series("measured", same.dropna(subset="offset_error_px").index)
    bands = [f"{low:.0%} to {high:.0%}" for low, high in pairwise(_OVERLAP_EDGES)]
    run.records["overlap_band"] = pd.cut(same["overlap"], _OVERLAP_EDGES, labels=bands)

    systems = run.experiment("matcher").query(f"protocol == '{run.protocol}'")
    offsets = run.parts(
        systems, "offset", score=(run.records["offset_error_px"] <= OFFSET_TOLERANCE_PX) * 1.0
    )
    overlaps = run.parts(systems, "overlap_band")
    rows = pd.concat(
        [
            systems.assign(label="same area or not"),
            offsets.assign(label=f"offset within {OFFSET_TOLERANCE_PX} px", chance=float("nan")),
            _varying(overlaps, "part", "variant").assign(
                label=lambda rows: "recall at " + rows["part"] + " overlap", chance=float("nan")
            ),
        ]
    )
    if len(rows) > 1:
        yield Chart(
            "matcher",
            "The matcher: whether and where",
            "Offsets and overlaps are measured on the pairs that do show the same area.",
            scores(
                rows, lambda row: row["label"], lambda row: words.title(row["samples"] or "aligned")
            ),
        )
