import json
import shutil
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import pandas as pd
import pytest
from PIL import Image
from standins.study import TRAINING_SITES, Participant, decode, make_project, sites_in

from cartobench.cli import main
from cartobench.config.grading import Grading
from cartobench.config.trial import Trial
from cartobench.errors import UserError
from cartobench.records import read_records, write_records
from cartobench.scoring.grading import grade
from cartobench.trial.app import create_app
from cartobench.trial.deck import read_deck
from cartobench.trial.records import human_records
from cartobench.trial.store import AnswerStore, Role, fingerprint

HUMAN = Path("human")


@pytest.fixture
def study(tmp_path, monkeypatch):
    """Starts the application; returns a maker of browsers that visit it."""
    monkeypatch.chdir(tmp_path)
    make_project(tmp_path)
    with ExitStack() as stack:

        def start(rehearsal=False, **settings):
            deck = read_deck(Trial(**{"trials": 6, "practice_trials": 4} | settings))
            app = create_app(deck, stack.enter_context(closing(AnswerStore(HUMAN))), "", rehearsal)
            transport = httpx.WSGITransport(app)
            return lambda **more: httpx.Client(
                transport=transport, base_url="http://127.0.0.1", **more
            )

        yield start


def dealt(deck, participant):
    hand = deck.draw(participant)
    return [
        [item for role, item in hand if role == wanted] for wanted in (Role.PRACTICE, Role.SCORED)
    ]


def test_answers_go_through_the_shared_grader(study):
    browser = study()
    assert Participant(browser()).finish()["correct"] == 6
    lazy = Participant(browser()).finish(lambda _: "yes")
    graded = grade(human_records(HUMAN), Grading())
    assert graded.groupby("participant").score.sum().to_dict() == {1: 6, 2: lazy["correct"]}
    assert lazy["correct"] < 6
    samples = pd.read_csv("data/samples/strict.csv").set_index("item")
    assert set(samples.loc[graded["item"], "split"]) == {"test"}
    first = graded.iloc[0]
    assert (first.experiment, first.source, first.variant) == ("human", "drawn", "exposure=10s")
    assert first.images.startswith("data/charts/main/vfr/SITE")


def test_no_participants_give_no_records_and_no_store(tmp_path):
    write_records(human_records(tmp_path / "human"), tmp_path / "none.parquet")
    assert read_records(tmp_path / "none.parquet").empty
    assert fingerprint(tmp_path / "human")
    assert not (tmp_path / "human").exists()


def test_scripts_and_rehearsals_reach_no_report(study):
    nothing = fingerprint(HUMAN)
    browser = study()
    Participant(browser(), scripted=True).finish()
    Participant(browser(headers={"User-Agent": "HeadlessChrome/140"})).finish()
    Participant(study(rehearsal=True)()).finish()
    assert browser().post("api/start", json={}).json()["scripted"]
    assert human_records(HUMAN).empty
    assert fingerprint(HUMAN) == nothing
    Participant(browser()).finish()
    assert fingerprint(HUMAN) != nothing


def test_draws_are_fair_and_repeat_no_image(study):
    deck = read_deck(Trial(trials=12))
    positives = []
    for number in range(200):
        practice, scored = dealt(deck, number)
        hashes = [digest for item in scored for digest in item.hashes]
        assert len(set(hashes)) == 24
        assert sorted(item.truth for item in practice) == ["no", "no", "yes", "yes"]
        positives.append(sum(item.truth == "yes" for item in scored))
    assert sum(positives) / 2400 == pytest.approx(0.5, abs=0.03)
    assert len(set(positives)) > 5  # no fixed quota that could be counted
    assert {item.truth for item in dealt(read_deck(Trial(positive_share=1)), 1)[1]} == {"yes"}
    assert len({item.item for item in dealt(read_deck(Trial(trials=500)), 1)[1]}) == 72


def test_nothing_sent_tells_the_answer(study):
    person = Participant(study(trials=12)())
    for _ in range(4):
        assert max(sites_in(person.show())) < TRAINING_SITES
        person.answer("yes")
        assert person.state["feedback"]["truth"] in ("yes", "no")
    sent = set()
    while person.state["stage"] == "trial":
        assert [decode(source).info for source in person.show()] == [{}, {}]
        person.answer("yes")
        if person.state["stage"] == "trial":
            sent.add(json.dumps(person.state | {"position": 0, "number": 0}))
    assert len(sent) == 1  # positives, negatives, right and wrong answers all look alike
    assert "SITE" not in sent.pop()


def test_a_pair_is_shown_once_and_the_first_answer_stands(study):
    person = Participant(study(practice_trials=0)())

    def status(name, **body):
        return person.client.post(f"api/{name}", json=body).status_code

    assert status("answer", position=0, reply="no", viewing={}) == 409
    assert status("show", position=1, ticket="a ticket") == 409
    assert person.show() == person.show()  # a reply lost on the way can be fetched again
    assert status("show", position=0, ticket="another ticket") == 409
    assert status("answer", position=0, reply="maybe", viewing={}) == 400
    assert status("answer", position=0, reply="no", viewing={"exposure_ms": -1}) == 400
    person.answer("yes")
    assert status("answer", position=0, reply="no", viewing={}) == 200
    assert status("show", position=0, ticket="a ticket") == 409
    assert list(human_records(HUMAN).reply) == ["yes"]


def test_answers_outlive_the_samples_and_charts(study, tmp_path):
    old_server = study()
    person = Participant(old_server())
    make_project(tmp_path, source="faa", blue=200)
    assert person.finish()["correct"] == 6
    assert "needs a restart" in old_server().post("api/start", json={}).json()["error"]
    Participant(study(exposure_s=5)()).finish()
    for _ in ("with the new charts", "with no data at all"):
        records = human_records(HUMAN)
        blues = {
            (row.source, row.variant.partition(",")[0], Image.open(path).getpixel((0, 0))[2])
            for row in records.itertuples()
            for path in row.images.split("|")
        }
        assert blues == {("drawn", "exposure=10s", 0), ("faa", "exposure=5s", 200)}
        assert list(records.reply == records.truth) == [True] * 12
        shutil.rmtree("data", ignore_errors=True)


def test_other_charts_and_other_practice_get_rows_of_their_own(study, tmp_path):
    old_server = study()
    Participant(old_server()).finish()
    make_project(tmp_path, blue=200, folder="later")  # as in a run, the old charts stay
    assert "needs a restart" in old_server().post("api/start", json={}).json()["error"]
    for practice in (4, 4, 0):
        Participant(study(practice_trials=practice)()).finish()
    people = human_records(HUMAN).groupby("variant").participant.unique().map(list)
    assert people.tolist() == [[2, 3], [1], [4]]
    assert people.index[1].startswith("exposure=10s, charts=")
    assert list(people.index[::2]) == ["exposure=10s", "exposure=10s, practice=0"]


def test_maps_that_were_never_on_screen_are_not_scored(study):
    person = Participant(study(practice_trials=0, trials=5)())
    unseen = [{"reloaded": True}, {"exposure_ms": 0.0}, {"exposure_ms": 9.0, "image_width_px": 0.0}]
    for reply, viewing in [("", {}), *(("yes", viewing) for viewing in unseen)]:
        person.show()
        position = person.state["position"]
        person.state = person.post("answer", position=position, reply=reply, viewing=viewing)
    assert person.finish()["total"] == len(human_records(HUMAN)) == 1
    assert list(human_records(HUMAN, unseen=True).seen) == [False, False, False, True]


def test_the_answers_of_version_0_1_open_whole_and_join_new_ones(study, tmp_path):
    make_project(tmp_path, sites=8)
    HUMAN.mkdir()
    with closing(sqlite3.connect(HUMAN / "answers.sqlite")) as database:
        database.executescript(Path(__file__).with_name("answers-0.1.sql").read_text())
    old = human_records(HUMAN)
    assert list(old.finished) == [True, True, True, False] and (old.reply == old.truth).all()
    Participant(study(trials=3)()).finish()
    records = human_records(HUMAN)
    assert list(records.participant) == [1, 1, 1, 2, 3, 3, 3]
    assert set(records.variant) == {"exposure=10s"}


def test_without_a_link_only_this_machine_is_served(study):
    browser = study()
    assert browser().get("/").status_code == 200
    assert browser().get("/", headers={"Host": "study.example"}).status_code == 400
    assert browser().get("/", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 403
    assert browser().post("api/start", content="{}").status_code == 415  # a form on another site


def test_a_full_study_refuses_newcomers(study):
    browser = study(max_participants=1)
    Participant(browser())
    assert "full" in browser().post("api/start", json={}).json()["error"]


def test_a_later_format_is_refused(study):
    study()
    with closing(sqlite3.connect("human/answers.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(UserError, match="later cartobench"):
        human_records(HUMAN)


def test_command_exports_and_names_mistakes(study, capsys):
    Participant(study()()).finish()
    assert main(["trial", "--export", "answers.csv"]) == 0
    assert list(pd.read_csv("answers.csv").response_ms) == [700] * 6
    Path("data/charts/main/ifr/SITE9.png").write_bytes(b"torn")
    for options, cause in (
        (["--trials", "0"], "--trials"),
        (["--task", "harder"], "harder.csv is missing"),
        ([], "SITE9.png"),
    ):
        assert main(["trial", *options]) == 1
        assert cause in capsys.readouterr().err
