import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
from standins.study import Participant, look_and_tell, make_project, serving

from cartobench.trial.records import human_records

PEOPLE = 20


def test_twenty_people_at_once_lose_no_answer_to_a_kill_or_git_clean(tmp_path):
    make_project(tmp_path)
    options = ("--trials", "6", "--practice-trials", "0")
    confirmed = []
    all_started = threading.Barrier(PEOPLE, timeout=120)

    def until_killed(_):
        person = Participant(httpx.Client(base_url=server.url, timeout=120, verify=False))
        all_started.wait()
        try:
            while person.state["stage"] == "trial":
                answered = (person.state["participant"], person.state["position"])
                person.answer(look_and_tell(person.show()))
                confirmed.append(answered)
                if len(confirmed) >= 2 * PEOPLE:
                    server.kill()
        except httpx.TransportError:
            pass
        return person

    def resume(person):
        with closing(person.client):
            person.state = person.client.get("api/state").json()
            return person.finish()["correct"]

    with ThreadPoolExecutor(PEOPLE) as crowd:
        with serving(tmp_path, *options) as server:
            people = list(crowd.map(until_killed, range(PEOPLE)))
        stored = human_records(tmp_path / "human")
        assert 2 * PEOPLE <= len(confirmed) < 6 * PEOPLE
        assert set(confirmed) <= set(zip(stored.participant, stored.position, strict=True))
        with serving(tmp_path, *options, port=httpx.URL(server.url).port):
            assert list(crowd.map(resume, people)) == [6] * PEOPLE
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    subprocess.run(["git", "clean", "-fdxq"], cwd=tmp_path, check=True)
    assert not (tmp_path / "data").exists()
    stored = human_records(tmp_path / "human")
    assert list(stored.groupby("participant")["item"].nunique()) == [6] * PEOPLE


def test_a_shared_study_answers_only_its_link_which_survives_a_restart(tmp_path):
    make_project(tmp_path)
    with serving(tmp_path, "--share") as server:
        link = httpx.URL(server.url)
        assert link.host == "127.0.0.1"
        assert len(link.path) > 30
        for path in ("/", "/api/state", "/study.js", f"{link.path[:-2]}/", "/answers.sqlite"):
            assert httpx.get(link.copy_with(path=path), verify=False).status_code == 404
        assert httpx.get(link).status_code == 200
    with serving(tmp_path, "--share") as server:
        assert httpx.URL(server.url).path == link.path
    assert (tmp_path / "human/.link").stat().st_mode & 0o077 == 0
