"""Never stale, never redone: on the real Snakemake, DVC and git.

Charts come from a local tile server and replies from a local chat server, so every capture and
every paid request is counted.
"""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import time
import zlib

import httpx
import pytest
from filelock import FileLock
from standins.chat_server import ChatServer, error
from standins.map_page import MapPage
from standins.project import Project
from standins.study import Participant, serving

from cartobench import api
from cartobench.errors import UserError
from cartobench.runs import finished_run, run_names

REPORT = ["reports/index.html"]
PUBLISHING = {"report", "keep", "track"}


def by_content(body):
    """A reply that depends on the model, the prompt and the images."""
    return ["Yes", "No", "Perhaps"][
        zlib.crc32(repr([body["model"], body["messages"]]).encode()) % 3
    ]


@pytest.fixture(scope="module")
def services():
    with MapPage() as page, ChatServer(by_content) as chat:
        yield page, chat


def model(name, chat):
    return {"id": name, "server": {"base_url": chat.url}, "tile_edge": 64}


@pytest.fixture(scope="module")
def finished(tmp_path_factory, services):
    page, chat = services
    settings = {
        "sites": {"count": 12},
        "charts": {
            "source": "tiles",
            "vfr": page.tiles("vfr"),
            "ifr": page.tiles("ifr"),
            "zoom": 10,
        },
        "maps": {
            "prompts": [2],
            "test_share": 0.3,
            "models": [model("first", chat)],
            "encoders": [],
            "matcher": False,
        },
        "geo": {"methods": [], "questions": 2},
    }
    folder = tmp_path_factory.mktemp("finished")
    project = Project.create(folder / "project", folder / "cache", settings)
    project.server = {"base_url": chat.url}
    project.call("dvc", "repro")
    project.commit()
    return project


@pytest.fixture
def project(finished, tmp_path):
    shutil.copytree(finished.root.parent, tmp_path / "copy", symlinks=True)
    return Project(tmp_path / "copy/project", tmp_path / "copy/cache")


def clean_metrics(project, folder):
    """The metrics of the same code and settings, with no outputs and an empty cache."""
    outputs = ("data", "models", "reports", "runs", ".cartobench", ".snakemake", "mlflow.db")
    skip = lambda at, names: outputs if at == str(project.root) else ()  # noqa: E731
    shutil.copytree(project.root, folder / "clean", symlinks=True, ignore=skip)
    clean = Project(folder / "clean", folder / "clean-cache")
    clean.run("reports/index.html")
    return clean.metrics()


def requests_made(services):
    return [len(service.requests) for service in services]


def files_in(project):
    files = (path for path in project.root.rglob("*") if path.is_file())
    private = {".snakemake", "__pycache__", ".git"}
    return {path: path.stat().st_mtime_ns for path in files if not private & set(path.parts)}


def test_snakemake_and_dvc_agree_that_nothing_is_left_to_do(project):
    assert json.loads(project.call("dvc", "status", "--json").stdout) == {}
    for path in sorted(files_in(project), reverse=True):
        path.touch()
    assert project.work_of("dvc", "repro") == set()
    assert project.call("git", "status", "--porcelain").stdout == ""
    project.edit("src/cartobench/charts/skyvector.py", "# A comment.\n")
    assert "Nothing to be done" in project.call("snakemake", "-n", *REPORT).stdout


def test_a_forced_job_runs_although_an_outdated_one_before_it_came_out_the_same(project, services):
    before = requests_made(services)
    project.edit("src/cartobench/charts/skyvector.py", "EDITED = True\n")
    assert project.run("maps", "--forcerun", "zero_shot") == {"charts", "zero_shot/first"}
    assert project.run("map_dataset", "--forceall") == {"charts", "samples"}
    assert requests_made(services) == before


def test_dry_runs_name_the_cause_and_change_nothing_even_during_a_run(project, tmp_path):
    project.change("maps.test_share", 0.5)
    stamp = project.root / "data/.questions.parquet.stamp"
    stamp.write_text(stamp.read_text()[:40])
    before = files_in(project)
    with FileLock(project.root / ".cartobench/locks/run.lock"):
        planned = project.call("cartobench", "run", "-n", "all", "data/questions.parquet").stdout
        summary = project.call("snakemake", "--summary").stdout.splitlines()
        refused = project.call("cartobench", "run", check=False)
    assert "data/samples/strict.csv" in planned
    assert "setting test_share" in planned
    assert "it has no stamp" in planned
    plans = {row[0]: row[-1] for row in (line.split("\t") for line in summary)}
    assert plans["data/samples/strict.csv"] == plans["reports/results.csv"] == "update pending"
    assert {plan for file, plan in plans.items() if "data/charts" in file} == {"no update"}
    assert (
        refused.stderr == "cartobench run: Another run is using this project. Wait for it to end.\n"
    )
    lock = project.root / ".cartobench/locks/run.lock"
    assert files_in(project) | {lock: 0} == before | {lock: 0}


def test_dvc_names_the_stages_that_a_change_reaches(project):
    project.change("geo.questions", 3)
    status = json.loads(project.call("dvc", "status", "--json").stdout)
    assert set(status) == {"settings", "places", "place_answers", "report"}
    assert status["places"] == [{"changed deps": {"params.yaml": {"geo": "modified"}}}]


def test_dvc_follows_your_own_files(project):
    rows = (project.root / "src/cartobench/places/data/osm-lagos.csv").read_text().splitlines()
    (project.root / "mine.csv").write_text("\n".join(rows[::10]))
    project.change("places.files", ["m*.csv"])
    assert project.work_of("dvc", "repro", "places") == {"database", "questions"}
    assert json.loads(project.call("dvc", "status", "--json", "places").stdout) == {}
    project.edit("mine.csv", "\n" + rows[1])
    assert "mine.csv" not in project.call("git", "status", "--porcelain", "workflow").stdout
    assert "workflow/reads/places" in project.call("dvc", "status", "places").stdout


def test_a_rule_of_your_own_follows_the_file_that_it_reads(project):
    project.edit(
        "Snakefile",
        """
rule mine:
    input: "data/samples/study.csv"
    output: "tested.txt"
    shell: "grep -c ,test, {input} > {output}"
""",
    )
    assert project.run("tested.txt") == set()
    assert (project.root / "tested.txt").read_text() == "8\n"
    project.change("maps.test_share", 0.5)
    assert project.run("tested.txt") == {"samples"}
    assert (project.root / "tested.txt").read_text() == "12\n"


def test_another_run_leaves_the_first_whole_and_your_own_files_alone(project, finished):
    mine = [project.root / "reports" / name for name in ("notes.txt", "figures/mine.svg")]
    for file in mine:
        file.write_text("mine")
    first = finished_run(project.root).data
    (project.root / "only-places.yaml").write_text(
        "maps: {protocols: []}\ngeo: {methods: [closed_book]}"
    )
    project.change("geo.models", [{"id": "first", "server": finished.server}])
    shown = project.call("cartobench", "run", "--configfile", "only-places.yaml").stdout
    assert "] replies/first: done" in shown
    assert "runs/only-places" in shown
    assert "localrule" not in shown
    assert "localrule" in (project.root / "logs/snakemake.log").read_text()

    assert set(project.results()["study"]) == set(api.results(project.root)["study"]) == {"geo"}
    assert run_names(project.root) == ["default", "only-places"]
    kept = finished_run(project.root, "default")
    assert kept.data == first
    assert Project(kept.root, project.root).metrics() == finished.metrics()
    assert [file.read_text() for file in mine] == ["mine", "mine"]
    assert not (project.root / "reports/figures/sites.svg").exists()


def test_changes_rerun_only_what_they_affect(project, services, tmp_path):
    _, chat = services
    tiles, paid = requests_made(services)
    scenes = len(items(project, "strict"))  # a server is asked one protocol

    project.change("maps.prompts", [2, 3])
    assert project.run() == {
        "inference/first", "zero_shot/first", "grade/zero_shot-first", *PUBLISHING,
    }  # fmt: skip
    assert len(chat.requests) == paid + scenes
    assert run_names(project.root) == ["default", "default.1"]
    assert finished_run(project.root, "default.1").params.maps.prompts == [2]

    project.change("maps.models", [model("first", chat), model("second", chat)])
    assert project.work_of("dvc", "repro") == {
        "inference/second", "zero_shot/second", "grade/zero_shot-second", *PUBLISHING,
    }  # fmt: skip
    assert len(chat.requests) == paid + 3 * scenes

    before = project.metrics()
    code = project.root / "src/cartobench/scoring/grading.py"
    broken = "\n_right = grade\ngrade = lambda *a, **k: _right(*a, **k).assign(score=0.0)\n"
    project.edit(code, broken)
    assert not any(job.startswith(("charts", "samples", "inference")) for job in project.run())
    assert set(project.results()["accuracy"]) == {0}
    assert project.metrics() != before

    code.write_text(code.read_text().removesuffix(broken))
    project.change("maps.models", [model("second", chat)])
    project.run()
    assert requests_made(services) == [tiles, paid + 3 * scenes]
    assert not (project.root / "data/grades/zero_shot-first.parquet").exists()
    assert project.metrics() == clean_metrics(project, tmp_path)


def items(project, protocol):
    lines = (project.root / f"data/samples/{protocol}.csv").read_text().splitlines()
    return [line.partition(",")[0] for line in lines[1:]]


def test_a_clone_pulls_then_changes_a_parameter_then_goes_back(project, services, tmp_path):
    project.call("dvc", "remote", "add", "--default", "local", str(tmp_path / "remote"))
    project.call("dvc", "push")
    old_commit, old_metrics = project.commit(), project.metrics()
    project.call("git", "clone", "--quiet", ".", str(tmp_path / "clone"))
    clone = Project(tmp_path / "clone", tmp_path / "other-cache")
    clone.call("dvc", "pull", "charts", "places")
    assert clone.run("dataset") == set()
    assert not (clone.root / "data/answers").exists()
    clone.call("dvc", "pull")
    before = requests_made(services)
    assert json.loads(clone.call("dvc", "status", "--json").stdout) == {}
    assert len(api.results(clone.root)) == len(project.results())
    assert clone.run() == {"keep", "track"}  # this copy's kept runs and MLflow store are new
    assert requests_made(services) == before

    clone.change("maps.test_share", 0.5)
    clone.change("maps.prompts", [2, 1])
    assert "charts" not in clone.work_of("dvc", "repro")
    assert requests_made(services)[0] == before[0]
    assert old_metrics != clone.metrics() == clean_metrics(clone, tmp_path)

    clone.commit()
    clone.call("git", "checkout", "--quiet", old_commit)
    clone.call("dvc", "checkout")
    assert clone.run(*REPORT) == set()
    assert clone.metrics() == old_metrics


def test_dvc_experiments_show_their_difference_and_keep_human_answers(project):
    with serving(project.root) as server, httpx.Client(base_url=server.url) as client:
        Participant(client).finish(lambda images: "yes")
    stored = (project.root / "human/answers.sqlite").read_bytes()

    project.call("dvc", "exp", "run", "-S", "maps.models.0.id=renamed")
    assert "renamed" in project.call("dvc", "metrics", "diff").stdout
    project.call("dvc", "plots", "diff")
    assert "first" in (project.root / "dvc_plots/index.html").read_text()
    assert len(project.call("dvc", "exp", "show", "--csv").stdout.splitlines()[0].split(",")) < 60
    assert project.results().query("experiment == 'human'")["share_yes"].astype(float).tolist() == [
        1
    ]

    captures = sorted(project.root.glob("data/charts/*/*/*.png"))
    project.run("--delete-all-output")
    assert sorted(project.root.glob("data/charts/*/*/*.png")) == captures
    project.call("dvc", "checkout", "--force")
    assert (project.root / "human/answers.sqlite").read_bytes() == stored


def test_a_kill_in_each_stage_loses_nothing(project, finished, services):
    for output in ("data", "reports", "runs", ".cartobench", "../cache"):
        shutil.rmtree(project.root / output)
    page, chat = services
    tiles, paid = requests_made(services)
    partly = {"charts": lambda: len(page.requests) > tiles + 30}
    partly["inference/first"] = lambda: len(chat.requests) > paid + 15
    stages = ["charts", "samples", "inference/first", "zero_shot/first", "grade/zero_shot-first"]
    for stage in [*stages, "report", "track"]:
        log = project.root / f"logs/{stage}.log"
        log.unlink(missing_ok=True)
        kill_when(project, partly.get(stage, lambda log=log: log.exists() and log.stat().st_size))
    project.run()
    assert project.metrics() == finished.metrics()
    scenes = items(project, "strict")
    assert len(chat.requests) - paid <= len(scenes) + 8  # only those in flight are repeated


def kill_when(project, condition):
    with subprocess.Popen(
        ["snakemake", "--cores", "1"],
        cwd=project.root,
        env=project.environment,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as run:
        while not condition():
            assert run.poll() is None, "the run ended before the stage began"
            time.sleep(0.005)
        os.killpg(run.pid, signal.SIGKILL)


@contextlib.contextmanager
def small_disk(folder, size):
    folder.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={size}", "tmpfs", folder]).returncode:
        pytest.skip("a small disk can only be mounted by root")
    try:
        yield lambda size: subprocess.run(
            ["mount", "-o", f"remount,size={size}", folder], check=True
        )
    finally:
        subprocess.run(["umount", folder], check=True)


def test_a_full_disk_is_named_and_the_next_run_is_right(project, finished):
    shutil.rmtree(project.root / "data")
    with small_disk(project.root / "data", "300k") as resize:
        failed = project.call("snakemake", check=False)
        assert failed.returncode
        assert "No space left on device" in failed.stdout + failed.stderr
        resize("200m")
        project.run()
        assert project.metrics() == finished.metrics()


def test_missing_replies_fail_the_run_are_never_published_and_are_asked_again(project, services):
    _, chat = services
    server = {"base_url": chat.url, "retries": 0, "concurrency": 1}
    project.change("maps.models", [model("flaky", chat) | {"server": server}])
    asked = len(chat.requests)
    refused = []

    def all_but_one(body):
        refused.extend([body["messages"]] if len(chat.requests) == asked + 3 else [])
        return error(500, "down") if body["messages"] in refused else "Yes"

    chat.respond = all_but_one
    try:
        failed = project.call("cartobench", "run", check=False)
        assert failed.returncode
        assert "1 in inference/flaky" in failed.stderr
        assert not project.results()["complete"].all()
        assert run_names(project.root) == ["default"]
        assert set(api.results(project.root)["model"]) == {"first"}
        shutil.rmtree(project.root / "runs")
        with pytest.raises(UserError, match="no finished run"):
            api.results(project.root)
        asked_once, chat.respond = len(chat.requests), lambda body: "Yes"
        project.run(*REPORT)
    finally:
        chat.respond = by_content
    assert len(chat.requests) == asked_once + 1
    assert api.results(project.root).query("model == 'flaky'")["complete"].all()


@pytest.fixture
def closed_port():
    with socket.socket() as held:  # bound but not listening, so connections are refused
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def test_a_tracking_server_that_is_down_loses_no_result(project, finished, closed_port):
    project.environment["MLFLOW_TRACKING_URI"] = f"http://user:secret@127.0.0.1:{closed_port}"
    project.environment["MLFLOW_HTTP_REQUEST_MAX_RETRIES"] = "0"
    for _ in range(2):  # and it is tried again
        done = project.call("snakemake")
        assert "not in MLflow" in done.stdout + done.stderr
        assert "secret" not in done.stdout + done.stderr
    assert project.metrics() == finished.metrics()
