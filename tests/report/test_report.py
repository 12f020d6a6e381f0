import contextlib
import csv
import json
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest
from playwright.sync_api import expect, sync_playwright
from standins.graded_run import (
    CHARTS,
    answered,
    every_experiment,
    make_sites,
    map_items,
    unanswered,
    write_run,
)

from cartobench.browser import find_chromium
from cartobench.config.params import Params
from cartobench.report.build import build_report
from cartobench.report.run import ReportedRun
from cartobench.report.samples import thumbnails

MODEL = r"=$\x$ <b>&"
REPLY = "</script><img src=x onerror=\"document.title='run'\"> Ọ̀yọ́"


def build(project, systems, sites=None, **settings):
    grades = write_run(project, systems, sites)
    dataset = (None, None) if sites is None else (CHARTS, Path("data/samples.csv"))
    with contextlib.chdir(project):
        build_report(
            grades, *dataset, {"Commit": "<i>abc</i>"}, Path("reports"), Params(**settings)
        )
    return project / "reports"


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    sites = make_sites(40)
    systems = list(every_experiment(sites, [MODEL], questions=60))
    systems[-1].loc[0, "reply"] = REPLY
    systems[-2] = unanswered(systems[-2], 2)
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
        page.wait_for_selector("#cards li")
        yield page
        assert not problems


def test_every_experiment_has_its_figure_and_each_names_its_source(reports):
    figures = {path.stem: path for path in reports.glob("figures/*.svg")}
    assert set(figures) == {
        *("leaderboard", "study-comparison", "zero-shot", "protocol-gap", "prompts", "layouts"),
        *("classifiers", "controls", "cues", "cue-effects", "harder", "matcher", "sanity", "sites"),
        *("maps-accuracy-map", "languages", "categories", "language-gap", "retrieval-gain"),
        *("places-accuracy-map", "well-known", "rewording"),
    }
    assert all(path.with_suffix(".pdf").read_bytes()[:4] == b"%PDF" for path in figures.values())
    source = "drawn|made-up places|pet"
    for path in [*figures.values(), *reports.glob("tables/*.tex")]:
        assert re.search(f"Source: .*({source})", path.read_text()), path
    for path in reports.glob("tables/*.csv"):
        assert pd.read_csv(path)["source"].str.contains(f"{source}|cited").all(), path


def test_metrics_are_the_complete_headline_results_alone(reports):
    metrics = json.loads((reports / "metrics.json").read_text(), parse_constant=pytest.fail)
    results = pd.read_csv(reports / "results.csv").fillna({"variant": "", "protocol": ""})
    assert set(metrics["geo"]) == {"closed_book", "tools"}
    tools = results.query("variant == 'tools' and protocol == '' and complete")
    assert metrics["geo"]["tools"] == {MODEL: {"en": tools["accuracy"].item()}}
    probe = results.query("protocol == 'strict' and variant.str.contains('best, classifier=best')")
    assert metrics["maps"]["strict"]["probe"] == {MODEL: probe["accuracy"].item()}


def test_the_breakdown_adds_up_to_the_results(reports):
    parts = pd.read_csv(reports / "breakdown.csv").query("study == 'geo'")
    results = pd.read_csv(reports / "results.csv").query("study == 'geo'")
    totals = parts.groupby("by")["correct"].sum()
    assert set(totals.index) == {"category", "form", "tier", "well_known", "core"}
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
    expect(page.locator("#cards [data-field=reply]")).to_have_text([REPLY])
    expect(page.locator("#leaderboard")).to_contain_text(MODEL)
    expect(page.locator("#about")).to_contain_text("<i>abc</i>")
    assert page.title() != "run"


def test_every_score_and_count_opens_exactly_its_records(page):
    wrong = page.evaluate(
        """async () => {
          const records = new Records(await unpack());
          const size = (link) => records.matching(new URLSearchParams(link.hash.slice(9))).length;
          const number = (text) =>
            text.split(" and ").reduce((sum, part) => sum + Number(part.replace(",", "")), 0);
          const counts = [...document.querySelectorAll(".chart td.extra a")].filter(
            (link) => link.parentElement.dataset.name === "n" || link.hash.includes("outcome="));
          const cells = [...document.querySelectorAll(".grid td a")];
          const stated = (link) => cells.includes(link)
            ? number(link.closest("td").innerText.match(/n = ([\\d,]+)/)[1]) : number(link.text);
          const sides = (link) => link.hash.includes("paired") ? 2 : 1;
          const unlinked = [...document.querySelectorAll(".measured .score b:not(:has(a))")];
          return [counts.length, unlinked.length, [...counts, ...cells]
            .filter((link) => size(link) !== sides(link) * stated(link)).map((link) => link.hash)];
        }"""
    )
    assert wrong[0] > 200 and wrong[1:] == [0, []]


def test_a_link_to_records_survives_reload_and_back(page):
    count = page.locator("#languages [data-name=Wrong] a").first
    wrong = count.inner_text()
    count.click()
    expect(page.locator("#count")).to_have_text(f"1 to 10 of {wrong}")
    page.click("#next")
    page.reload()
    expect(page.locator("#count")).to_have_text(f"11 to 20 of {wrong}")
    expect(page.locator("#count")).to_be_in_viewport()
    expect(page.locator("#cards [data-field=truth]").first).to_have_text(re.compile(r"^\d+ km$"))
    page.go_back()
    expect(page.locator("#count")).to_have_text(f"1 to 10 of {wrong}")


def test_a_dot_on_the_map_opens_its_questions(page):
    page.select_option("#places-accuracy-map select", label="Rules alone, Yoruba")
    dot = page.locator("#places-accuracy-map .map a").first
    size = dot.get_attribute("title").split()[-1]
    dot.dispatch_event("click")
    expect(page.locator("#count")).to_have_text(f"1 to {size} of {size}")
    expect(page.locator("#cards [data-field=system]").first).to_have_text("Rules alone, Yoruba")


def test_the_page_holds_its_pictures_and_downloads(page, reports):
    page.evaluate("Promise.all([...document.images].map(i => (i.loading = 'eager', i.decode())))")
    assert page.locator(".sheet img").count() > 24 and not page.locator(".absent").count()
    anchors = page.evaluate("[...document.links].map(link => link.hash.split('?')[0])")
    assert all(page.locator(anchor).count() for anchor in set(anchors) - {""})
    with page.expect_download() as download:
        page.click("[download='paper.tex']")
    assert download.value.path().read_bytes() == (reports / "tables/paper.tex").read_bytes()
    page.locator("#failures [open] .pictures").first.click()
    expect(page.locator("#count")).to_have_text("1 to 1 of 1")


def test_printing_cuts_off_no_score(page):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 700, "height": 900})
    edges = "[...document.querySelectorAll('td')].map(td => td.getBoundingClientRect().right)"
    rightmost = max(page.evaluate(edges))
    page.emulate_media(media="screen")
    assert rightmost <= 700


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_tables_fit_a_page_at_full_size(reports, tmp_path):
    tables = "\\clearpage\n".join(path.read_text() for path in sorted(reports.glob("tables/*.tex")))
    preamble = r"\documentclass{article}\usepackage{booktabs,tabularx}\begin{document}"
    (tmp_path / "paper.tex").write_text(preamble + tables + r"\end{document}")
    command = ["pdflatex", "-interaction=batchmode", "-draftmode", "paper"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    log = (tmp_path / "paper.log").read_text(errors="replace")
    assert "resizebox" not in tables and not re.findall("Overfull.*|Float too large.*", log)


@pytest.mark.parametrize("width", [360, 1000, 1100, 1400])
def test_the_page_fits_its_window(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize(
    ("source", "charts", "shared"),
    [
        ("skyvector", {"source": "skyvector", "licence": "Mine"}, False),
        ("folder", {"source": "folder", "folder": "mine"}, False),
        ("folder", {"source": "folder", "folder": "mine", "licence": "CC0"}, True),
        ("skyvector", {"source": "drawn"}, False),  # as people saw them, before a change of source
    ],
)
def test_pictures_are_embedded_only_where_they_may_be_shared(tmp_path, source, charts, shared):
    sites = make_sites(3)
    records = answered(map_items(sites), 0.5, experiment="probe", model="M", source=source)
    run = ReportedRun(write_run(tmp_path, [records], sites), Params(charts=charts))
    with contextlib.chdir(tmp_path):
        assert len(thumbnails([records], run)) == (6 if shared else 0)


def test_charts_with_no_places_get_a_report_that_repeats_exactly_and_withholds_them(tmp_path):
    def contents(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}

    unplaced = make_sites(4).assign(lat=float("nan"), lon=float("nan"), region="")
    items = map_items(unplaced, "by_pair").assign(source="folder")
    maps = [answered(items, 0.5, experiment="probe", model="M")]
    charts = {"source": "folder", "folder": "mine"}
    first, second = (build(tmp_path / name, maps, unplaced, charts=charts) for name in "ab")
    assert contents(first) == contents(second)
    page = (first / "index.html").read_text()
    assert "too small to rank" in page and "may not be shared" in page and "image/jpeg" not in page


def test_a_run_with_no_grades_still_gets_its_files(tmp_path):
    build_report([], None, None, {}, tmp_path, Params())
    assert "no result from a main experiment" in (tmp_path / "index.html").read_text()
    assert pd.read_csv(tmp_path / "results.csv").empty
