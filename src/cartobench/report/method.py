"""The exhibits that account for a run: who answered, at what cost, to which prompts, and tests."""

import json
from collections.abc import Iterator

import pandas as pd

from cartobench.report import words
from cartobench.report.comparisons import Tests
from cartobench.report.exhibits import Chart, Exhibit, differences, scores
from cartobench.report.run import ReportedRun, as_text, link
from cartobench.scoring.results import COSTS

_ASKED = (
    "zero_shot",
    "chain_of_thought",
    "harder",
    "sanity",
    "closed_book",
    "tools",
    "sql",
    "oracle",
)


def method_exhibits(run: ReportedRun, tests: Tests) -> Iterator[Exhibit]:
    if run.systems.empty:
        return
    yield from _who_answered(run)
    yield from _reviews(run)
    yield from _wording_reviews(run)
    yield from _prompts(run)
    if families := tests.titled():
        yield Chart(
            "tests",
            "Every test",
            "Differences in points. n counts the items that both sides met. Holm’s correction is "
            "within each group.",
            pd.concat(differences(rows).assign(group=title) for title, rows in families.items()),
            signed=True,
            formats=("csv", "tex"),
        )
    maps_first = run.systems.sort_values("study", ascending=False, kind="stable")
    yield Chart(
        "results",
        "Every system",
        "results.csv has further columns.",
        scores(maps_first, words.full_name, _experiment, words.conditions),
        formats=("csv",),
    )


def _experiment(system: pd.Series) -> str:
    if system["study"] == "geo":
        return f"Places: {words.name(system['method'])}"
    return f"Maps: {words.name(system['experiment'])}"


def _who_answered(run: ReportedRun) -> Iterator[Exhibit]:
    systems = run.systems[run.systems["method"].isin([*_ASKED, "grounded"])]
    replies = run.records_of(systems).query("outcome != 'missing'")
    if replies.empty:
        return
    yield Exhibit(
        "costs",
        "Who answered, and what it cost",
        "A server’s own name for its model and set-up, or the weights’ revision. A reply that "
        "counts in several rows of results is counted once, whether or not it came from the cache.",
        pd.DataFrame(_account(rows) for _, rows in replies.groupby("model")),
    )


def _account(replies: pd.DataFrame) -> dict[str, object]:
    model, settings = replies["model"].iloc[0], json.loads(replies["settings"].iloc[0] or "{}")
    days = sorted(set(replies["answered_at"].str[:10]) - {""})
    served = filter(None, [*replies["served_model"].unique(), *replies["fingerprint"].unique()])
    weights = f"{settings.get('model', '')} {settings.get('revision', '')[:12]}".strip()
    return {
        "model": model,
        "answered_by": ", ".join(served) or weights,
        "dates": " to ".join(dict.fromkeys(days[:1] + days[-1:])),
        **replies[list(COSTS)].sum(min_count=1),
        "source": "+".join(replies["source"].unique()),
        "link": link(model=model),
    }


def _wording_reviews(run: ReportedRun) -> Iterator[Exhibit]:
    checked = run.records[as_text(run.records, "wording_reviewer") != ""]
    if len(checked):
        questions = checked.drop_duplicates(["language", "question"])
        yield Exhibit(
            "wording-reviews",
            "Wordings checked by reviewers",
            "Each question was read beside its English. Agreement is the share found good.",
            pd.DataFrame(
                {
                    "reviewer": name,
                    "language": language,
                    "n": len(rows),
                    "agreement": (rows["wording_grade"] == "good").mean(),
                    "source": "+".join(rows["source"].unique()),
                }
                for (name, language), rows in questions.groupby(["wording_reviewer", "language"])
            ),
        )


def _reviews(run: ReportedRun) -> Iterator[Exhibit]:
    records, rows = run.records, []
    graded, worded = (as_text(records, name) for name in ("reviewer", "wording_reviewer"))
    for name, replies in records[graded != ""].groupby(graded):
        agreed = replies["score"] == replies["auto_score"]
        rows.append((name, "grades", len(replies), agreed.mean(), link(reviewer=name)))
    for (name, code), asked in records[worded != ""].groupby([worded, "language"]):
        good = asked.drop_duplicates(["item"])["wording_grade"] == "good"
        what = f"{run.languages[code].name} wordings"
        rows.append(
            (name, what, len(good), good.mean(), link(wording_reviewer=name, language=code))
        )
    if rows:
        table = pd.DataFrame(rows, columns=["reviewer", "reviewed", "n", "agreement", "link"])
        yield Exhibit(
            "reviews",
            "Reviewed by people",
            "A reviewer’s grade replaces ours in every score. Agreement is the share of replies to "
            "which we gave the same score, or of questions whose wording was called good.",
            table.assign(source="+".join(records["source"][graded + worded != ""].unique())),
        )


def _prompts(run: ReportedRun) -> Iterator[Exhibit]:
    maps = run.systems.query("study == 'maps' and prompt != 'best'")
    maps = maps[maps["method"].isin([*_ASKED, "probe"])]
    maps = maps.sort_values("prompt", key=lambda name: name.replace("", "~"), kind="stable")
    rows = [
        (
            *(_of_places if system["study"] == "geo" else _of_maps)(system, run.of(system)),
            system["source"],
        )
        for _, system in pd.concat([maps, run.geo]).iterrows()
    ]
    prompts = pd.DataFrame(rows, columns=["prompt", "text", "source"]).drop_duplicates("text")
    if len(prompts := prompts[prompts["text"] != ""]):
        yield Exhibit("prompt-wordings", "The prompts", "", prompts, formats=("csv",))


def _of_places(system: pd.Series, records: pd.DataFrame) -> tuple[str, str]:
    name = f"{words.sentence(words.method(system))}, {system['language_name']}"
    return name, as_text(records, "prompt").iloc[0]


def _of_maps(system: pd.Series, records: pd.DataFrame) -> tuple[str, str]:
    settings = json.loads(records["settings"].iloc[0] or "{}")
    examples = int(settings.get("examples") or 0)
    parts = [
        settings.get("system_prompt") and f"System: {settings['system_prompt']}",
        f"[{words.counted(examples, 'example')} from the training split]" if examples else "",
        records["question"].iloc[0],
    ]
    name = words.title(system["question"] or system["experiment"])
    return f"Prompt {system['prompt']}" if system["prompt"] else name, "\n".join(
        filter(None, parts)
    )
