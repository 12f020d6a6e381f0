"""The page in real Chromium, against the real server."""

import json
import sqlite3
from contextlib import closing

import httpx
import pandas as pd
import pytest
from playwright.sync_api import expect, sync_playwright
from standins.study import look_and_tell, make_project, serving

from cartobench.browser import find_chromium
from cartobench.trial.records import human_records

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


def stored(root):
    with closing(sqlite3.connect(root / "human/answers.sqlite")) as database:
        rows = database.execute("SELECT reply, viewing FROM trials WHERE reply IS NOT NULL")
        return [{"reply": reply} | json.loads(viewing) for reply, viewing in rows]


def test_whole_study_by_keyboard_through_a_killed_server(page, tmp_path):
    options = ("--share", "--trials", "2", "--practice-trials", "1", "--exposure-s", "0.3")

    def answer_rightly(name):
        expect(page.locator("#count")).to_have_text(name)
        expect(page.get_by_text("What is your answer?")).to_be_visible()
        assert page.locator("img").count() == 0
        page.keyboard.press(look_and_tell(page.evaluate("seen.at(-1)"))[0])

    with serving(tmp_path, *options) as server:
        page.goto(server.url)
        press(page, "Start", "Space")
        answer_rightly("Practice 1 of 1")
        expect(page.get_by_role("heading", name="Correct", exact=True)).to_be_visible()
        press(page, "Continue", "Space")
        press(page, "Show the maps", "Space")
        expect(page.get_by_text("What is your answer?")).to_be_visible()
    answer_rightly("Trial 1 of 2")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect(page.locator("#count")).to_have_text("Trial 1 of 2")
    page.goto("about:blank")  # the answer has reached no server, and the page is gone too
    with serving(tmp_path, *options, port=httpx.URL(server.url).port):
        page.goto(server.url)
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
            page.reload()
            expect(page.get_by_text("shown only once")).to_be_visible()
            assert page.evaluate("seen") == []
            page.keyboard.press("n")
        expect(page.locator("#count")).to_have_text("Trial 3 of 8")
    answers = stored(tmp_path)
    flags = [(answer["reply"], answer["reloaded"], answer["tab_hidden"]) for answer in answers]
    assert flags == [("no", True, False), ("no", True, True)]
    assert all(0 < answer["exposure_ms"] < 600_000 for answer in answers)


def test_harder_question_with_early_answers_stays_text(page, tmp_path):
    question = {
        "item": "q1",
        "question": "Which <b>chart</b> fits?",
        "options": "<i>first</i>|second|third",
        "truth": "second",
        "images": "|".join(f"../charts/main/ifr/SITE{n}.png" for n in range(5)),
        "split": "test",
        "cluster": "area",
    }
    pd.DataFrame([question]).to_csv(tmp_path / "data/samples/harder.csv", index=False)
    (tmp_path / "params.yaml").write_text(
        "trial: {task: harder, early_answers: true, exposure_s: 600}"
    )
    with serving(tmp_path) as server:
        page.goto(server.url)
        press(page, "Start", "Space")
        press(page, "Show the maps", "Space")
        expect(page.locator("img")).to_have_count(5)
        expect(page.locator("img").last).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("heading")).to_have_text(question["question"])
        assert page.locator("b, i").count() == 0
        press(page, "second", "2")
        expect(page.get_by_role("heading")).to_have_text("1 of 1 correct (100%)")
    assert stored(tmp_path)[0]["exposure_ms"] < 600_000
