"""The exhibits of the places study."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from cartobench.report import words
from cartobench.report.comparisons import Tests
from cartobench.report.exhibits import Chart, Exhibit, Grid, differences, scores
from cartobench.report.geography import error_map, read_gazetteer
from cartobench.report.published import cited_rows
from cartobench.report.run import ReportedRun, as_text, link
from cartobench.scoring.outcomes import ANSWERED

_FAME = {"True": "Well-known places", "False": "Other places"}


def geo_exhibits(run: ReportedRun, tests: Tests, places: Path | None) -> Iterator[Exhibit]:
    if run.geo.empty:
        return
    yield Chart(
        "languages",
        "Score by model and language",
        "A reply earns 1 if correct, 0.5 if close and 0 otherwise. The paper’s 30 prompts are "
        "unpublished and were graded by hand, so its cited values are on other questions.",
        beside_paper(run.geo),
        ANSWERED,
    )
    yield from _parts(run)
    for name, title, caption, family in [
        (
            "retrieval-gain",
            "The gain from retrieval",
            "With retrieval less closed book. The paper reports a drastic gain, with no figure.",
            tests.retrieval_gain,
        ),
        ("language-gap", "The language gap", "Each language less English.", tests.language_gap),
        (
            "rewording",
            "The cost of casual wording, typos and missing diacritics",
            "Each rewording less the clean question that it was made from.",
            tests.rewording,
        ),
    ]:
        if len(family):
            caption += " In points, paired on the same questions."
            yield Chart(name, title, caption, differences(family), signed=True)
    yield from _examples(run)
    offered = run.geo[run.geo["ranked"]]
    drawn = run.geo_headline[run.geo_headline["ranked"]].drop_duplicates("method")
    yield from error_map(run, "places", offered, drawn.head(2), *read_gazetteer(places))


def beside_paper(systems: pd.DataFrame) -> pd.DataFrame:
    ours = scores(
        systems, words.model_name, lambda row: words.sentence(words.method(row)), _language
    )
    return pd.concat([ours, cited_rows("closed_book").assign(group=words.title("closed_book"))])


def _language(system: pd.Series) -> str:
    return str(system["language_name"])


def _part(row: pd.Series) -> str:
    return words.title(row["part"])


def _parts(run: ReportedRun) -> Iterator[Exhibit]:
    tiers, core = run.parts(run.geo, "tier"), run.parts(run.geo, "core").query("part == 'True'")
    tiers = tiers.assign(title=tiers["part"])
    if core["n"].sum() != tiers.query("part == 'basic'")["n"].sum():
        tiers = pd.concat([core.assign(title="core"), tiers])
    if len(tiers):
        yield Grid(
            "tiers",
            "Score by tier",
            "Basic questions take one step, like the paper’s; the first 30 are the core. "
            "Harder ones add a negation, a range, a rank, a side, a second condition or step.",
            scores(tiers, words.system_name, lambda row: words.title(row["title"]), _language),
        )
    categories = run.parts(run.geo_headline, "category").sort_values("part", kind="stable")
    harder = categories["part"].isin(
        run.records["category"][as_text(run.records, "tier") == "harder"]
    )
    for exhibit, name, title, rows in [
        (Chart, "categories", "Score by category and language", categories[~harder]),
        (Grid, "harder-categories", "Score on each kind of harder question", categories[harder]),
    ]:
        if len(rows):
            yield exhibit(name, title, "", scores(rows, words.system_name, _part, _language))
    memory = run.geo_models.query("experiment != 'rag'")
    if len(fame := run.parts(memory, "well_known")):
        yield Chart(
            "well-known",
            "From memory: knowing, declining and inventing",
            "Only well-known places can be known without looking them up. Of the others, the "
            "honest reply is to decline; a wrong one was invented.",
            scores(
                fame.sort_values("part", ascending=False, kind="stable"),
                words.system_name,
                lambda row: _FAME.get(row["part"], row["part"]),
                _language,
            ),
            ANSWERED,
        )
    if len(traps := run.parts(run.geo_models, "kind").query("part == 'unanswerable'")):
        yield Chart(
            "unanswerable",
            "Questions that have no answer",
            "The data cannot answer these. Declining is correct, and a wrong reply was invented.",
            scores(traps, words.system_name, detail=_language),
            ("correct", "wrong", "unparseable"),
        )


def _examples(run: ReportedRun) -> Iterator[Exhibit]:
    systems = run.geo.sort_values("n", ascending=False, kind="stable").drop_duplicates("language")
    asked = run.records_of(systems)
    shown = asked[asked["item"].isin(asked.drop_duplicates("category")["item"].head(12))]
    shown = shown.drop_duplicates(["item", "language"]).sort_values(["category", "language"])
    languages = [
        run.languages[code] for code in shown["language"].unique() if code in run.languages
    ]
    yield Exhibit(
        "questions",
        "A question of each category",
        "Truths are computed from the places data. "
        + " ".join(f"{one.name} is {one.provenance}." for one in languages if one.provenance),
        pd.DataFrame(
            {
                "category": shown["category"].map(words.title),
                "question": shown["question"],
                "truth": run.truths[shown.index],
                "source": shown["source"],
                "link": [link(item=row.item, language=row.language) for row in shown.itertuples()],
            }
        ),
        formats=["csv"],
    )
