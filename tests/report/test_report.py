import contextlib
import csv
import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest
from playwright.sync_api import expect, sync_playwright
from standins.graded_run import (
    CHARTS,
    answered,
    every_experiment,
    geo_items,
    make_sites,
    map_items,
    write_run,
)

from cartobench.browser import find_chromium
from cartobench.report.build import build_report

MODEL = r"=$\x$ <b>&"
REPLY = "</script><img src=x onerror=\"document.title='run'\"> Ọ̀yọ́"


def build(project, systems, sites=None):
    grades = write_run(project, systems, sites)
    dataset = (None, None) if sites is None else (CHARTS, Path("data/samples.csv"))
    with contextlib.chdir(project):
        build_report(grades, *dataset, {"Commit": "<i>abc</i>"}, Path("reports"))
    return project / "reports"


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    sites = make_sites(40)
    systems = list(every_experiment(sites, [MODEL], questions=60))
    systems[-1].loc[0, "reply"] = REPLY
    return build(tmp_path_factory.mktemp("project"), systems, sites)


@pytest.fixture(scope="module")
def page(reports, tmp_path_factory):
    """The page alone in another folder, as it would be after being sent on."""
    alone = Path(shutil.copy(reports / "index.html", tmp_path_factory.mktemp("sent")))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(offline=True)
        problems = []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("requestfailed", lambda request: problems.append(request.url))
        page.goto(alone.as_uri())
        page.wait_for_selector("#records li")
        yield page
        assert not problems


def test_every_experiment_has_its_figure_and_each_names_its_source(reports):
    figures = {path.stem: path for path in reports.glob("figures/*.svg")}
    assert set(figures) == {
        *("leaderboard", "study-comparison", "zero-shot", "protocol-gap", "prompts", "layouts"),
        *("classifiers", "controls", "cues", "cue-effects", "harder", "matcher", "sanity", "sites"),
        *("maps-accuracy-map", "languages", "categories", "language-gap", "retrieval-gain"),
        "places-accuracy-map",
    }
    source = "drawn|made-up places|pet"
    for path in [*figures.values(), *reports.glob("tables/*.tex")]:
        assert re.search(f"Source: .*({source})", path.read_text()), path
    for path in reports.glob("tables/*.csv"):
        assert pd.read_csv(path)["source"].str.contains(f"{source}|cited").all(), path


def test_metrics_are_the_results_without_nan(reports):
    metrics = json.loads((reports / "metrics.json").read_text(), parse_constant=pytest.fail)
    results = pd.read_csv(reports / "results.csv")
    leaves = [one for study in metrics.values() for part in study.values() for one in part.values()]
    assert len(leaves) == len(results)
    assert sorted(one["accuracy"] for one in leaves if one["n"]) == sorted(
        results["accuracy"].dropna()
    )


def test_the_breakdown_adds_up_to_the_results(reports):
    parts = pd.read_csv(reports / "breakdown.csv").query("study == 'geo'")
    results = pd.read_csv(reports / "results.csv").query("study == 'geo'")
    totals = parts.groupby("by")["correct"].sum()
    assert set(totals.index) == {"category", "form", "marks", "well_known", "core"}
    assert (totals == results["correct"].sum()).all()


def test_without_people_there_is_only_a_cited_line(reports):
    assert "human" not in set(pd.read_csv(reports / "results.csv")["experiment"])
    (row,) = (
        pd.read_csv(reports / "tables/study-comparison.csv").query("group == 'People'").itertuples()
    )
    assert row.cited == "about 95%" and pd.isna(row.score)


def test_names_stay_text_in_svg_latex_and_csv(reports):
    for name in ("leaderboard", "prompts", "maps-accuracy-map"):
        assert MODEL in "".join(
            ElementTree.parse(reports / f"figures/{name}.svg").getroot().itertext()
        )
    escaped = r"=\$\textbackslash{}x\$ \textless{}b\textgreater{}\&"
    assert escaped in (reports / "tables/leaderboard.tex").read_text()
    for path in reports.rglob("*.csv"):
        rows = csv.reader(path.read_text().splitlines())
        assert not any(cell.startswith("=") for row in rows for cell in row), path


def test_replies_and_names_stay_text_on_the_page(page):
    page.fill("[name=text]", "oyo")
    expect(page.locator("#records [data-field=reply]")).to_have_text([REPLY])
    expect(page.locator("#leaderboard")).to_contain_text(MODEL)
    expect(page.locator("#about")).to_contain_text("<i>abc</i>")
    assert page.title() != "run"


def test_filters_count_what_the_results_count(page, reports):
    page.click("[type=reset]")
    for name, label in [("experiment", "probe"), ("protocol", "study"), ("grade", "wrong")]:
        page.select_option(f"[name={name}]", label=label)
    results = pd.read_csv(reports / "results.csv").query(
        "experiment == 'probe' and protocol == 'study'"
    )
    page.click("#next")
    expect(page.locator("#count")).to_have_text(f"9 to 16 of {results['wrong'].sum()}")


def test_pictures_show_and_links_lead_somewhere(page):
    assert page.locator(".sheet img").count() > 24 and not page.locator(".absent").count()
    page.evaluate("Promise.all([...document.images].map(i => (i.loading = 'eager', i.decode())))")
    assert page.evaluate("[...document.links].every(link => document.querySelector(link.hash))")


@pytest.mark.parametrize("width", [360, 1000, 1400])
def test_the_page_fits_its_window(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_one_study_alone_repeats_exactly_and_leaves_no_stale_figure(tmp_path):
    def contents(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}

    places = [answered(geo_items(6, "en"), 0.5, experiment="closed_book", model="M")]
    unplaced = make_sites(4).assign(lat=float("nan"), lon=float("nan"), region="")
    maps = [answered(map_items(unplaced, "by_pair"), 0.5, experiment="probe", model="M")]
    first = build(tmp_path / "reused", maps, unplaced)
    assert "too few clusters" in (first / "index.html").read_text()
    reused, fresh = (build(tmp_path / name, places) for name in ("reused", "fresh"))
    assert contents(reused) == contents(fresh)
    assert not (reused / "figures/leaderboard.svg").exists()


def test_a_run_with_no_grades_still_gets_its_files(tmp_path):
    build_report([], None, None, {}, tmp_path)
    assert "no result from a main experiment" in (tmp_path / "index.html").read_text()
    assert pd.read_csv(tmp_path / "results.csv").empty
