import json

import pandas as pd
import pytest
from standins.graded_run import answered, geo_items, make_sites, map_items, unanswered, write_run

from cartobench.config.params import Params
from cartobench.report import exports
from cartobench.report.comparisons import Tests as Families
from cartobench.report.findings import geo_findings, map_findings
from cartobench.report.map_study import map_exhibits
from cartobench.report.method import method_exhibits
from cartobench.report.run import ReportedRun
from cartobench.report.samples import galleries

ITEMS = map_items(make_sites(120))


@pytest.fixture
def run_of(tmp_path):
    return lambda *systems: ReportedRun(write_run(tmp_path, systems), Params())


@pytest.fixture
def said(run_of):
    def findings(*systems):
        run = run_of(*systems)
        tests = Families(run)
        found = [*map_findings(run, tests), *geo_findings(run, tests)]
        return "\n".join(
            line for one in found for line in (one.claim, *(e.text for e in one.evidence))
        )

    return findings


def pair(zero_shot, probe, items=ITEMS):
    yield answered(items, zero_shot, 1, experiment="zero_shot", model="M")
    yield answered(items, probe, 2, experiment="probe", model="M")


def test_clear_differences_are_claimed(said):
    text = said(*pair(0.7, 0.95))
    assert "M (probe) has the highest accuracy" in text and "leads every other" in text
    assert "Zero-shot answers beat chance" in text and "A probe beats" in text


def test_noise_is_not_claimed(said):
    text = said(*pair(0.5, 0.52))
    assert "cannot be told from chance" in text and "No lead is shown" in text
    assert "beat" not in text


def test_nothing_is_claimed_from_too_few_areas(said):
    text = said(*pair(0.7, 0.99, map_items(make_sites(120), areas=3)))
    assert "This run cannot test probes" in text and "beat" not in text and "highest" not in text


def test_language_gap_and_retrieval_gain_have_the_right_sign(said):
    text = said(
        *(
            answered(geo_items(150, language), accuracy, seed, experiment=experiment, model="M")
            for seed, (language, experiment, accuracy) in enumerate(
                [("en", "closed_book", 0.5), ("yo", "closed_book", 0.1), ("en", "rag", 0.9)]
            )
        )
    )
    assert "English scores higher" in text and "Retrieval beats closed book" in text


def test_every_test_states_the_items_that_it_used(said):
    text = said(
        answered(ITEMS.head(50), 0.5, 1, experiment="zero_shot", model="M"),
        answered(ITEMS.iloc[30:80], 1, 2, experiment="probe", model="M"),
    )
    (lead,) = (line for line in text.splitlines() if "lead" in line)
    assert lead.endswith("n = 20")
    assert all("n = " in line for line in text.splitlines() if "points" in line)


def test_rules_and_the_oracle_are_never_a_models_score_or_a_headline(run_of, said):
    items = geo_items(150, "en")
    systems = [
        answered(items, 0.3, 1, experiment="rag", variant="tools", model="M"),
        answered(items, 0.6, 1, experiment="rag", variant="sql", model="M"),
        answered(items, 1, 1, experiment="oracle", model="M"),
        answered(items, 1, 1, experiment="rule_assisted", variant="grounded", model="M"),
        answered(items, 1, 1, experiment="rag", variant="grounded", model="As 0.1 filed it"),
        answered(items, 1, 2, experiment="no_model"),
    ]
    tools = systems[0]["score"].mean()
    assert f"the highest score of a model is {tools:.1%}" in said(*systems)
    run = run_of(*systems)
    assert json.loads(exports.metrics_json(run)) == {
        "geo": {"tools": {"M": {"en": round(tools, 6)}}}
    }
    (paper,) = exports.paper_table(run)
    assert paper.table["system"].tolist() == ["M, English"] and "rule" not in " ".join(paper.table)


def test_a_rewording_is_paired_with_its_clean_question(said):
    clean = geo_items(150, "en")
    typos = clean.head(90).assign(item=clean["item"] + "-typo", question="Hwo far?")
    system = {"experiment": "rag", "variant": "tools", "model": "M"}
    text = said(answered(clean, 1, **system), answered(typos, 0, protocol="typo", **system))
    assert "score lower" in text and "typo: −100.0 points" in text and "n = 90" in text
    assert "is 100.0% in English\n" in text


def test_an_incomplete_system_has_no_score_rank_or_finding_anywhere(run_of, said):
    asked = {"experiment": "zero_shot", "model": "Down"}
    systems = [
        unanswered(answered(ITEMS, 1, variant="prompt=2", **asked), 3),
        unanswered(answered(ITEMS, 1, variant="prompt=1", **asked), len(ITEMS)),
        unanswered(answered(ITEMS, 0.6, experiment="zero_shot", model="Up"), 2, "truncated"),
    ]
    text = said(*systems)
    assert "2 systems are incomplete" in text and "Up (zero-shot) has the highest" in text
    assert not any("Down" in line and "%" in line for line in text.splitlines())
    run = run_of(*systems)
    assert "Down" not in exports.metrics_json(run)
    shown = [*exports.paper_table(run), *map_exhibits(run, Families(run), None)]
    charts = {one.name: one for one in shown if one.kind in ("chart", "grid")}
    assert {"paper", "leaderboard", "prompts"} <= set(charts)
    for chart in charts.values():
        down = chart.lines[(chart.lines["model"] == "Down").fillna(False)]
        assert (down["number"] == "incomplete").all() and down["value"].isna().all()
        assert "incomplete" in exports.latex(chart) and "issing" in exports.latex(chart)
    outcomes = charts["leaderboard"].table[["label", "answered", "cut_off", "missing"]]
    assert outcomes.values.tolist() == [
        ["Up (zero-shot)", 238, 2, 0],
        ["Down (zero-shot)", 237, 0, 3],
    ]


@pytest.mark.parametrize(("people", "claimed"), [(1, False), (2, False), (8, True)])
def test_nothing_is_claimed_from_too_few_people(said, people, claimed):
    who = [f"P{number % people}" for number in range(len(ITEMS) // 2) for _ in "ab"]
    text = said(
        answered(ITEMS, 1, experiment="human", model="people", participant=who),
        answered(ITEMS, 0.6, experiment="probe", model="M"),
    )
    assert ("People have the highest" in text) == claimed == ("Too few people" not in text)
    assert f"from {people} participant" in text


def test_the_report_says_who_answered_what_it_cost_and_who_reviewed(run_of):
    paid = {"experiment": "zero_shot", "model": "M", "usd": 0.01, "served_model": "m-0613"}
    reviewed = answered(ITEMS, 1, variant="prompt=2", question="Two?", **paid)
    reviewed.loc[:9, ["reviewer", "auto_score"]] = [["Ada", float(n > 1)] for n in range(10)]
    run = run_of(answered(ITEMS, 0.5, variant="prompt=1", question="One?", **paid), reviewed)
    shown = {one.name: one.table for one in method_exhibits(run, Families(run))}
    (cost,) = shown["costs"].itertuples()
    assert (cost.answered_by, cost.usd) == ("m-0613", pytest.approx(4.8))
    assert shown["reviews"].values.tolist() == [["Ada", "grades", 10, 0.8, "drawn"]]
    assert shown["prompt-wordings"]["text"].tolist() == ["One?", "Two?"]


def test_repeats_show_their_spread(run_of):
    draws = [answered(ITEMS, 0.7, n, experiment="zero_shot", model="M", repeat=n) for n in range(3)]
    (paper,) = exports.paper_table(run_of(*draws))
    spread = pd.Series([draw["score"].mean() for draw in draws]).std()
    assert f"SD {100 * spread:.1f} over 3 runs" in exports.latex(paper)


def test_a_blanked_map_above_chance_raises_a_warning(said):
    blanked = {"experiment": "control", "model": "M", "variant": "system=probe, control=blanked"}
    assert "look for a leak" in said(answered(ITEMS, 0.8, **blanked))
    assert "leak" not in said(answered(ITEMS, 0.5, **blanked))


def test_the_headline_is_chosen_by_name_and_never_by_score(run_of):
    variants = {"prompt=1": 0.9, "prompt=best": 0.6, "prompt=2": 0.8}
    systems = [
        answered(ITEMS, accuracy, experiment="zero_shot", model="M", variant=variant)
        for variant, accuracy in variants.items()
    ]
    assert run_of(*systems).leaders["variant"].tolist() == ["prompt=best"]


def test_galleries_hold_the_nine_most_confident_errors_of_each_kind(run_of):
    records = answered(ITEMS, 0.6, experiment="probe", model="M")
    (gallery,) = galleries(run_of(records))
    no, yes = (sorted(records.loc[records["truth"] == one, "probability"]) for one in ("no", "yes"))
    assert gallery.false_positives["probability"].tolist() == no[::-1][:9]
    assert gallery.false_negatives["probability"].tolist() == yes[:9]


def test_people_join_the_leaderboard_and_their_harder_answers_do_not(run_of):
    people = {"experiment": "human", "model": "people", "language": "en"}
    choices = ITEMS.assign(kind="choice", options="a|b|c|d", category="rotation")
    systems = [
        answered(ITEMS, 0.9, variant="exposure=10s", **people),
        answered(choices, 1, variant="task=harder, exposure=10s", **people),
    ]
    run = run_of(*systems)
    shown = {one.name: one.table for one in map_exhibits(run, Families(run), None)}
    assert shown["leaderboard"]["score"].tolist() == [systems[0]["score"].mean()]
    harder = shown["harder"][["group", "label", "score", "chance"]]
    assert harder.values.tolist() == [["Rotation", "People", 1, 0.25]]
