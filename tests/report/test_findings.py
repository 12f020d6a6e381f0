import pytest
from standins.graded_run import answered, geo_items, make_sites, map_items, write_run

from cartobench.report.comparisons import Tests as Families
from cartobench.report.findings import geo_findings, map_findings
from cartobench.report.map_study import map_exhibits
from cartobench.report.run import Run
from cartobench.report.samples import galleries

ITEMS = map_items(make_sites(120))


@pytest.fixture
def said(tmp_path):
    def findings(*systems):
        run = Run(write_run(tmp_path, systems))
        tests = Families(run)
        found = [*map_findings(run, tests), *geo_findings(run, tests)]
        return "\n".join(line for one in found for line in (one.claim, *one.evidence))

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
    assert "This run cannot test probes" in text and "beat" not in text and "leads" not in text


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


def test_a_model_that_loses_to_the_no_model_baseline_is_said_to(said):
    items = geo_items(150, "en")
    text = said(
        answered(items, 0.5, 1, experiment="rag", variant="grounded", model="M"),
        answered(items, 0.9, 2, experiment="no_model"),
    )
    assert "does worse than the no-model baseline" in text


def test_a_blanked_map_above_chance_raises_a_warning(said):
    blanked = {"experiment": "control", "model": "M", "variant": "system=probe, control=blanked"}
    assert "look for a leak" in said(answered(ITEMS, 0.8, **blanked))
    assert "leak" not in said(answered(ITEMS, 0.5, **blanked))


def test_the_headline_is_chosen_by_name_and_never_by_score(tmp_path):
    variants = {"prompt=1": 0.9, "prompt=best": 0.6, "prompt=2": 0.8}
    systems = [
        answered(ITEMS, accuracy, experiment="zero_shot", model="M", variant=variant)
        for variant, accuracy in variants.items()
    ]
    assert Run(write_run(tmp_path, systems)).leaders["variant"].tolist() == ["prompt=best"]


def test_galleries_hold_the_nine_most_confident_errors_of_each_kind(tmp_path):
    records = answered(ITEMS, 0.6, experiment="probe", model="M")
    (gallery,) = galleries(Run(write_run(tmp_path, [records])))
    no, yes = (sorted(records.loc[records["truth"] == one, "probability"]) for one in ("no", "yes"))
    assert gallery.false_positives["probability"].tolist() == no[::-1][:9]
    assert gallery.false_negatives["probability"].tolist() == yes[:9]


def test_people_join_the_leaderboard_and_their_harder_answers_do_not(tmp_path):
    people = {"experiment": "human", "model": "people", "language": "en"}
    choices = ITEMS.assign(kind="choice", options="a|b|c|d", category="rotation")
    systems = [
        answered(ITEMS, 0.9, variant="exposure=10s", **people),
        answered(choices, 1, variant="task=harder, exposure=10s", **people),
    ]
    run = Run(write_run(tmp_path, systems))
    shown = {one.name: one.table for one in map_exhibits(run, Families(run), None)}
    assert shown["leaderboard"]["score"].tolist() == [systems[0]["score"].mean()]
    harder = shown["harder"][["group", "label", "score", "chance"]]
    assert harder.values.tolist() == [["Rotation", "People", 1, 0.25]]
