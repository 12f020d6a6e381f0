"""The exhibits of the places study."""

from collections.abc import Iterator

import pandas as pd

from cartobench.report import words
from cartobench.report.comparisons import Tests
from cartobench.report.exhibits import Chart, Exhibit, differences, scores
from cartobench.report.geography import accuracy_map
from cartobench.report.published import cited_rows
from cartobench.report.run import Run, in_order

_SUBSETS = {
    ("core", "True"): "core set",
    ("well_known", "True"): "well-known places",
    ("marks", "True"): "with marks",
    ("marks", "False"): "without marks",
    ("casual", "True"): "casual wording",
    ("typing_error", "True"): "typing error",
}


def geo_exhibits(run: Run, tests: Tests, breakdown: pd.DataFrame) -> Iterator[Exhibit]:
    if run.geo.empty:
        return
    yield Chart(
        "languages",
        "Score by model and language",
        "A reply earns 1 if correct, 0.5 if close and 0 otherwise. The paper’s 30 prompts are "
        "unpublished and were graded by hand, so its cited values are on other questions.",
        beside_paper(run.geo),
        ("n", "correct", "close", "wrong", "unparseable", "failed"),
    )
    parts = breakdown[(breakdown["study"] == "geo") & (breakdown["n"] > 0)]
    parts = in_order(parts, "experiment", list(run.geo["experiment"].unique()))
    if len(categories := parts[parts["by"] == "category"]):
        yield Chart(
            "categories",
            "Score by category and language",
            "",
            scores(
                categories.sort_values("part", kind="stable"),
                words.system_name,
                group=lambda row: words.title(row["part"]),
                detail=lambda row: words.name(row["language"]),
            ),
        )
    if len(tests.language_gap):
        yield Chart(
            "language-gap",
            "The language gap",
            "Each language less English, in points, paired on the same questions.",
            differences(tests.language_gap),
            ("n", "p_holm"),
            signed=True,
        )
    if len(tests.retrieval_gain):
        yield Chart(
            "retrieval-gain",
            "The gain from retrieval",
            "With retrieval less closed book, in points, paired on the same questions. The paper "
            "reports a drastic gain and gives no figure.",
            differences(tests.retrieval_gain),
            ("n", "p_holm"),
            signed=True,
        )
    yield from _subsets(parts)
    yield from _examples(run)
    best = run.geo[run.geo["n"] > 0].sort_values("accuracy", ascending=False, kind="stable")
    best = best[best["experiment"] != "no_model"].drop_duplicates(["experiment", "language"])
    yield from accuracy_map(run, best.sort_index().head(4), None, "places")


def beside_paper(systems: pd.DataFrame) -> pd.DataFrame:
    ours = scores(
        systems,
        label=lambda row: row["model"] or words.system_name(row),
        group=lambda row: words.title(words.method(row)),
        detail=lambda row: words.name(row["language"]),
    )
    return pd.concat([ours, cited_rows("closed_book").assign(group=words.title("closed_book"))])


def _subsets(parts: pd.DataFrame) -> Iterator[Exhibit]:
    """Scores on the subsets that the questions are tagged with, as one wide table."""
    cells = pd.DataFrame(
        {
            "system": words.system_name(row),
            "language": words.name(row["language"]),
            "source": row["source"],
            "subset": _SUBSETS[row["by"], row["part"]],
            "text": f"{row['accuracy']:.1%}\n({words.span(row['low'], row['high'])}, n={row['n']})",
        }
        for _, row in parts.iterrows()
        if (row["by"], row["part"]) in _SUBSETS
    )
    if cells.empty:
        return
    table = cells.pivot(index=["system", "language", "source"], columns="subset", values="text")
    yield Exhibit(
        "subsets",
        "Score on subsets of the questions",
        "Closed-book scores are fairest on well-known places. breakdown.csv has each form of "
        "question too.",
        table[[name for name in _SUBSETS.values() if name in table]].fillna("–").reset_index(),
    )


def _examples(run: Run) -> Iterator[Exhibit]:
    asked = pd.concat(
        run.of(system) for _, system in run.geo.drop_duplicates("language").iterrows()
    )
    shown = asked[asked["item"].isin(asked.drop_duplicates("category")["item"].head(6))]
    shown = shown.drop_duplicates(["item", "language"]).sort_values(["category", "language"])
    first_truth = shown["truth"].str.split("|").str[0]
    yield Exhibit(
        "questions",
        "A question of each category",
        "Answers are computed from the places data. The bundled Yoruba is model-written.",
        shown.assign(language=shown["language"].map(words.name), truth=first_truth)[
            ["category", "language", "question", "truth", "source"]
        ],
    )
