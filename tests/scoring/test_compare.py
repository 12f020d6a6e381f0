import shutil

import pandas as pd
import pytest
from standins.graded_run import CHARTS, answered, geo_items, make_sites, map_items, write_run

from cartobench import api
from cartobench.cli import main
from cartobench.digests import content_digest
from cartobench.errors import UserError
from cartobench.runs import Run, keep
from cartobench.scoring.compare import UnpairableError, above_chance, paired

SITES = make_sites(60)
ITEMS = map_items(SITES)


def systems(probe=0.9):
    yield answered(ITEMS, 0.5, 1, experiment="zero_shot", model="M", variant="prompt=1")
    yield answered(ITEMS, 0.5, 2, experiment="zero_shot", model="M", variant="prompt=2")
    yield answered(ITEMS[:100], probe, 3, experiment="probe", model="M", variant="prompt=2")
    for language, accuracy in [("en", 0.8), ("yo", 0.3)]:
        for model in "AB":
            yield answered(geo_items(90, language), accuracy, experiment="closed_book", model=model)


def finish(project, systems, sites=None, name="default", **fields):
    """Leave the working files of a finished run."""
    records = [rows.assign(outcome=rows["grade"], **fields) for rows in systems]
    write_run(project, records, sites)
    files = {name: content_digest(project / name) for name in ("data/grades", str(CHARTS))}
    run = Run(name=name, grades=["data/grades/all.parquet"], files=files)
    run.save(project)
    return run


@pytest.fixture
def project(tmp_path, monkeypatch):
    finish(tmp_path / "one", systems(), SITES)
    monkeypatch.chdir(tmp_path / "one")
    return tmp_path / "one"


def compare(*words):
    assert main(["compare", *map(str, words), "--out", "out.csv"]) == 0
    return pd.read_csv("out.csv")


def test_two_systems_are_paired_on_the_items_they_share(project, capsys):
    (row,) = compare("zero_shot", "PROBE").to_dict("records")
    _, zero_shot, probe, *_ = systems()
    assert "prompt=2" in row["first"] and row["n"] == 100
    assert row["difference"] == pytest.approx((probe["score"] - zero_shot["score"][:100]).mean())
    assert "they differ" in capsys.readouterr().out


def test_a_bare_experiment_does_not_also_match_its_controls(project):
    variants = {
        "difference": "classifier=best",
        "matcher": "samples=aligned",
        "control": "system=matcher, control=none",
    }
    finish(project, [answered(ITEMS, 0.7, experiment=k, variant=v) for k, v in variants.items()])
    (second,) = compare("difference", "matcher")["second"]
    assert "samples=aligned" in second


def test_each_model_meets_itself_across_languages_with_corrected_p(project):
    table = compare("en", "yo")
    assert (table["first"].str.replace("/ en /", "/ yo /") == table["second"]).all()
    assert len(table) == 2 and (table["high"] < 0).all()
    assert table["p_holm"].min() == pytest.approx(2 * table["p"].min(), rel=1e-6, abs=0)


def test_two_runs_pair_each_system_with_itself(project):
    finish(project.parent / "two", systems(probe=0.4), SITES)
    table = compare(project, project.parent / "two")
    assert table.loc[table["p_holm"] < 0.05, "system"].str.contains("probe").tolist() == [True]
    assert (table["difference"] == 0).sum() == 6


def test_kept_runs_are_compared_by_name_unless_their_test_sets_differ(project, capsys):
    keep(finish(project, systems(), name="before", test_set="2-aaaa"))
    keep(finish(project, systems(probe=0.4), name="after", test_set="2-aaaa"))
    keep(finish(project, systems(), name="other", test_set="2-bbbb"))
    assert compare("before", "after", "--only", "probe")["high"].item() < 0
    assert main(["compare", "before", "other"]) == 1
    assert "different test sets, 2-aaaa and 2-bbbb" in capsys.readouterr().err


def test_an_unfinished_run_is_never_read(project):
    finished = api.results()
    write_run(project, systems(probe=0.1))
    with pytest.raises(UserError, match="no finished run"):
        api.results()
    keep(finish(project, systems()))
    write_run(project, systems(probe=0.1))
    pd.testing.assert_frame_equal(api.results(), finished)
    assert compare("zero_shot", "probe")["low"].item() > 0


def test_people_are_compared_with_allowance_for_who_took_part():
    people = pd.concat(answered(ITEMS, 0.45 + 0.1 * n, n, participant=n) for n in range(6))
    model = answered(ITEMS, 0.6, 9)
    allowed, ignored = paired(model, people), paired(model, people.drop(columns="participant"))
    assert allowed["difference"] == pytest.approx(ignored["difference"])
    assert allowed["p"] > 2 * ignored["p"]
    assert "too few participants" in paired(people[people["participant"] < 2], model)["note"]


def test_a_lead_over_chance_never_implies_a_score_above_100_percent():
    estimate = above_chance(answered(ITEMS, 1).assign(score=[0] + [1] * 119))
    assert estimate.value < estimate.high == 0.5


def test_runs_whose_images_differ_under_the_same_names_are_refused(project, capsys):
    other = shutil.copytree(project, project.parent / "two")
    shutil.copy(other / CHARTS / "ifr/S9.png", other / CHARTS / "vfr/S3.png")
    finish(other, systems())
    assert main(["compare", str(project), str(other), "--only", "probe"]) == 1
    printed = capsys.readouterr()
    assert "2 of 100 items share an id but differ in images" in printed.err and not printed.out


@pytest.mark.parametrize(
    ("items", "change"),
    [
        (ITEMS, {"truth": "no"}),
        (ITEMS, {"images": "other.png|charts.png"}),
        (ITEMS, {"source": "tiles"}),
        (geo_items(30, "en"), {"question": "Another question?"}),
        (geo_items(30, "en"), {"truth": "7", "language": "yo"}),
    ],
)
def test_items_that_share_only_an_id_are_refused(items, change):
    with pytest.raises(UnpairableError, match=f"differ in {next(iter(change))}"):
        paired(answered(items, 0.5), answered(items.assign(**change), 0.5))


def test_repeated_answers_to_an_item_are_averaged():
    people = pd.concat([answered(ITEMS, 1), answered(ITEMS[:60], 0)])
    result = paired(answered(ITEMS, 0), people)
    assert (result["n"], result["difference"]) == (120, 0.75)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["probe"], "name two systems"),
        (["probe", "nobody"], "no system matches 'nobody'"),
        (["probe", "colour=red"], "no field colour"),
        (["probe", "probe"], "no two systems"),
        (["probe", "yo"], "no item in common"),
        ([".", "elsewhere"], "neither a project's folder nor a kept run"),
    ],
)
def test_a_mistake_gets_one_line(project, capsys, words, message):
    assert main(["compare", *words]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_systems_can_be_listed(project, capsys):
    main(["compare", "--list", "--only", "prompt=2"])
    assert len(capsys.readouterr().out.splitlines()) == 2
