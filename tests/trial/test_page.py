"""The page in real Chromium, against the real server."""

import json
import sqlite3
from contextlib import closing

import httpx
import pandas as pd
import pytest
from playwright.sync_api import expect, sync_playwright
from standins.project import Project
from standins.study import look_and_tell, make_project, serving

from cartobench.browser import find_chromium
from cartobench.config.grading import Grading
from cartobench.maps.harder.kinds import KINDS
from cartobench.scoring.grading import grade
from cartobench.trial.deck import TABLES
from cartobench.trial.records import human_records
from cartobench.trial.store import AnswerStore, Role

NAMES = {Role.EXAMPLE: "Example", Role.PRACTICE: "Practice", Role.SCORED: "Trial"}

# Notes each change in the maps on screen, so that no test has to catch a short exposure.
WATCH = """
window.seen = [];
new MutationObserver(() => {
  const images = [...document.images];
  if (images.length) seen.push(images.map((image) => image.complete && image.src));
}).observe(document, { childList: true, subtree: true });
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@pytest.fixture
def page(browser, tmp_path):
    make_project(tmp_path, edge=600, sites=8)
    with browser.new_context(viewport={"width": 1024, "height": 640}) as context:
        context.add_init_script(WATCH)
        yield context.new_page()


def press(page, button, key):
    expect(page.get_by_role("button", name=button)).to_be_enabled()
    page.keyboard.press(key)


def await_question(page, text="What is your answer?"):
    """On a slow machine the page may first ask whether the participant is still there."""
    question, show = (
        page.locator("#maps").get_by_text(text),
        page.get_by_role("button", name="Show the maps"),
    )
    for _ in range(3000):
        if question.is_visible():
            return
        if show.is_visible() and show.is_enabled():
            page.keyboard.press("Space")
        page.wait_for_timeout(20)
    pytest.fail(f"The page never showed {text!r}.")


def stored(root):
    with closing(sqlite3.connect(root / "human/answers.sqlite")) as database:
        rows = database.execute("SELECT reply, viewing FROM trials WHERE reply IS NOT NULL")
        return [{"reply": reply} | json.loads(viewing) for reply, viewing in rows]


def test_whole_study_by_keyboard_through_a_killed_server(page, tmp_path):
    options = ("--share", "--trials", "2", "--practice-trials", "1", "--exposure-s", "0.3")

    def answer_rightly(name):
        expect(page.locator("#count")).to_have_text(name)
        await_question(page)
        assert page.locator("img").count() == 0
        page.keyboard.press(look_and_tell(page.evaluate("seen.at(-1)"))[0])

    with serving(tmp_path, *options) as server:
        page.goto(server.url)
        press(page, "Start", "Space")
        answer_rightly("Practice 1 of 1")
        expect(page.get_by_role("heading")).to_contain_text("Correct. The maps show")
        expect(page.locator("img")).to_have_count(2)
        press(page, "Continue", "Space")
        press(page, "Show the maps", "Space")
        expect(page.get_by_text("What is your answer?")).to_be_visible()
    answer_rightly("Trial 1 of 2")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect(page.locator("#count")).to_have_text("Trial 1 of 2")
    page.goto("about:blank")  # the answer has reached no server, and the page is gone too
    with serving(tmp_path, *options, port=httpx.URL(server.url).port):
        page.goto(server.url)
        page.get_by_role("button", name="Continue").click()
        answer_rightly("Trial 2 of 2")
        expect(page.get_by_role("heading")).to_have_text("2 of 2 correct (100%)")
        assert len(page.evaluate("seen")) == 1
        page.get_by_role("button", name="next participant").click()
        expect(page.get_by_role("button", name="Start")).to_be_visible()
    answers = stored(tmp_path)
    assert len(answers) == 3
    for answer in answers:
        assert answer["exposure_ms"] >= 299
        assert answer["response_ms"] > 0
        assert not answer["tab_hidden"]
    assert human_records(tmp_path / "human").empty  # this browser is automated


def test_reload_shows_no_pair_again_and_a_hidden_tab_is_flagged(page, tmp_path):
    with serving(tmp_path, "--practice-trials", "0", "--exposure-s", "600") as server:
        page.goto(server.url)
        press(page, "Start", "Space")
        for hide in (False, True):
            if not hide:
                press(page, "Show the maps", "Space")
            expect(page.locator("img")).to_have_count(2)
            for image in page.locator("img").all():
                expect(image).to_be_in_viewport(ratio=1)
            page.keyboard.press("y")  # too early: the study's participants had to wait
            if hide:
                page.evaluate(HIDE, True)
                page.evaluate(HIDE, False)
            page.wait_for_function(
                "() => Object.values(localStorage).some(n => JSON.parse(n).viewing?.exposure_ms)"
            )
            page.reload()
            page.get_by_role("button", name="Continue").click()
            expect(page.get_by_text("shown only once")).to_be_visible()
            assert page.evaluate("seen") == []
            page.keyboard.press("n")
        expect(page.locator("#count")).to_have_text("Trial 3 of 8")
    answers = stored(tmp_path)
    flags = [(answer["reply"], answer["reloaded"], answer["tab_hidden"]) for answer in answers]
    assert flags == [("no", True, False), ("no", True, True)]
    assert all(0 < answer["exposure_ms"] < 600_000 for answer in answers)


def test_the_next_person_starts_anew_and_a_stale_tab_answers_for_nobody(page, tmp_path):
    with serving(tmp_path, "--practice-trials", "0", "--exposure-s", "0.1") as server:
        page.goto(server.url)
        press(page, "Start", "Space")
        await_question(page)
        newcomer = page.context.new_page()
        newcomer.goto(server.url)
        expect(newcomer.get_by_text("Participant 1 stopped at trial 1")).to_be_visible()
        newcomer.get_by_role("button", name="new participant").click()
        expect(newcomer.get_by_role("heading")).to_contain_text("Do two maps")
        press(newcomer, "Start", "Space")
        await_question(newcomer)
        page.keyboard.press("y")
        expect(page.get_by_text("Participant 2 stopped at trial 1")).to_be_visible()
        assert stored(tmp_path) == []
        newcomer.keyboard.press("n")
        expect(newcomer.locator("#count")).to_have_text("Trial 2 of 8")
    assert [answer["reply"] for answer in stored(tmp_path)] == ["no"]


def test_no_maps_play_after_an_outage_and_lost_maps_are_not_asked_about(page, tmp_path):
    with serving(tmp_path, "--practice-trials", "0", "--exposure-s", "0.1") as server:
        page.goto(server.url)
        press(page, "Start", "Space")
        await_question(page)
        page.route("**/api/answer", lambda route: route.abort(), times=1)
        page.keyboard.press("y")
        expect(page.get_by_role("heading")).to_have_text("Trial 2 of 8")
        page.route("**/api/show", lambda route: route.abort(), times=1)
        press(page, "Show the maps", "Space")
        expect(page.get_by_text("The maps are ready.")).to_be_visible()
        assert len(page.evaluate("seen")) == 1
        page.evaluate("localStorage.clear()")
        page.reload()
        page.get_by_role("button", name="Continue").click()
        expect(page.get_by_text("this trial is not scored")).to_be_visible()
        press(page, "Go on", "Space")
        expect(page.locator("#count")).to_have_text("Trial 3 of 8")
    assert [answer["reply"] for answer in stored(tmp_path)] == ["yes", ""]


def test_text_from_a_table_stays_text_and_a_rehearsal_says_so(page, tmp_path):
    question = {"item": "q1", "question": "Which <b>chart</b>?", "options": "<i>one</i>|two"}
    question |= {"truth": "two", "images": "../../charts/main/ifr/SITE1.png", "cluster": "area"}
    (tmp_path / "data/samples/harder").mkdir()
    pd.DataFrame([question | {"split": "test"}]).to_csv(tmp_path / TABLES["harder"], index=False)
    with serving(tmp_path, "--task", "harder", "--rehearsal") as server:
        page.goto(server.url)
        expect(page.get_by_text("This is a rehearsal")).to_be_visible()
        press(page, "Start", "Space")
        press(page, "Show the maps", "Space")
        expect(page.get_by_role("heading")).to_have_text(question["question"])
        expect(page.get_by_text("Rehearsal: not counted")).to_be_visible()
        assert page.locator("b, i").count() == 0


def test_the_harder_questions_of_a_real_run(page, tmp_path):
    settings = {
        "sites": {"count": 16},
        "maps": {"models": [], "encoders": [], "matcher": False, "harder": {"count": 2}},
        "geo": {"models": [], "methods": []},
        "trial": {"task": "harder", "early_answers": True, "exposure_s": 600},
    }
    project = Project.create(tmp_path / "real", tmp_path / "cache", settings)
    project.run("map_dataset")
    project.commit()
    with serving(project.root) as server:
        page.set_viewport_size({"width": 375, "height": 553})
        page.goto(server.url)
        expect(page.get_by_text("This window is too small")).to_be_in_viewport()
        expect(page.get_by_role("button", name="Start")).to_be_disabled()
        page.set_viewport_size({"width": 1024, "height": 640})
        press(page, "Start", "Space")
        expect(page.locator("#count")).to_have_text("Example 1 of 4")
        with closing(AnswerStore(project.root / "human")) as store:
            turns = store.turns(1)
        for turn in turns:
            expect(page.locator("#count")).to_contain_text(NAMES[turn.role])
            await_question(page, "First map")
            for image in page.locator("img").all():
                expect(image).to_be_in_viewport(ratio=1)
                assert image.bounding_box()["width"] >= 200
            if turn.role != Role.EXAMPLE:
                expect(page.locator("#options button").first).to_be_enabled()
                page.keyboard.type(turn.item.truth.split()[0])
            if turn.role != Role.SCORED:
                expect(page.get_by_role("heading")).to_contain_text(turn.item.truth)
                expect(page.locator("img")).to_have_count(len(turn.item.images))
                press(page, "Continue", "Space")
            expect(page.locator("#card")).to_be_visible()
        expect(page.get_by_role("heading")).to_have_text("8 of 8 correct (100%)")
    for role in Role:
        assert {turn.item.category for turn in turns if turn.role == role} == set(KINDS)
    with closing(sqlite3.connect(project.root / "human/answers.sqlite")) as database, database:
        database.execute("UPDATE participants SET scripted = 0")
    assert "human" not in project.call("git", "clean", "-fdxn").stdout.replace(
        "Would skip repository human", ""
    )
    records = human_records(project.root / "human")
    assert set(records.variant) == {"task=harder, exposure=600s, answers=early"}
    assert list(grade(records, Grading()).score) == [1] * 8


def test_degrees_are_typed_whole(page, tmp_path):
    ask = """async () => {
      const { $, pose, pressed } = await import("./screen.js");
      const options = ["0 degrees", "90 degrees", "180 degrees", "270 degrees"];
      $("card").hidden = true;
      window.chosen = null;
      pressed(pose({ options })).then((index) => (window.chosen = options[index]));
    }"""
    with serving(tmp_path) as server:
        page.goto(server.url)
        expect(page.get_by_role("button", name="Start")).to_be_enabled()
        for typed in ("0", "90", "180", "270", "1"):
            page.evaluate(ask)
            page.keyboard.type(typed)
            assert page.evaluate("chosen") == (None if typed == "1" else f"{typed} degrees")
