"""Never stale, never redone: on the real Snakemake, DVC and git.

Charts come from a local tile server and replies from a local chat server, so every capture and
every paid request is counted.
"""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import time
import zlib

import httpx
import pytest
from standins.chat_server import ChatServer, error
from standins.map_page import MapPage
from standins.project import TOOLS, Project
from standins.study import Participant, serving

PUBLISHING = {"report/all", "track/mlflow"}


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
        "geo": {"methods": []},
    }
    folder = tmp_path_factory.mktemp("finished")
    project = Project.create(folder / "project", folder / "cache", settings)
    project.call("dvc", "repro")
    project.commit()
    return project


@pytest.fixture
def project(finished, tmp_path):
    shutil.copytree(finished.root.parent, tmp_path / "copy", symlinks=True)
    return Project(tmp_path / "copy/project", tmp_path / "copy/cache")


def clean_metrics(project, folder):
    """The metrics of the same code and settings, with no outputs and an empty cache."""
    outputs = ("data", "models", "reports", ".cartobench", ".snakemake", "mlruns", "mlflow.db")
    skip = lambda at, names: outputs if at == str(project.root) else ()  # noqa: E731
    shutil.copytree(project.root, folder / "clean", symlinks=True, ignore=skip)
    clean = Project(folder / "clean", folder / "clean-cache")
    clean.run("reports/index.html")
    return clean.metrics()


def requests_made(services):
    return [len(service.requests) for service in services]


def test_snakemake_and_dvc_agree_that_nothing_is_left_to_do(project):
    for path in project.root.rglob("*.py"):
        path.touch()
    assert project.run() == set()
    assert project.work_of("dvc", "repro") == set()
    assert project.call("git", "status", "--porcelain").stdout == ""
    assert project.run("--forcerun", "samples") >= {"samples/all"}


def test_changes_rerun_only_what_they_affect(project, services, tmp_path):
    _, chat = services
    tiles, paid = requests_made(services)
    scenes = len({*items(project, "strict"), *items(project, "study")})

    project.change("maps.prompts", [2, 3])
    assert project.run() == {
        "inference/first", "zero_shot/first", "grade/zero_shot-first", *PUBLISHING,
    }  # fmt: skip
    assert len(chat.requests) == paid + scenes

    project.change("maps.models", [model("first", chat), model("second", chat)])
    assert project.work_of("dvc", "repro") == {
        "inference/second", "zero_shot/second", "grade/zero_shot-second", *PUBLISHING,
    }  # fmt: skip
    assert len(chat.requests) == paid + 3 * scenes

    before = project.metrics()
    code = project.root / "src/cartobench/scoring/grading.py"
    code.write_text(code.read_text() + "\n_NO_REPLY = (*_NO_REPLY, 'answered')\n")
    assert not any(job.startswith(("charts", "samples", "inference")) for job in project.run())
    assert set(project.results()["accuracy"]) == {0}
    assert project.metrics() != before

    code.write_text(code.read_text().removesuffix("\n_NO_REPLY = (*_NO_REPLY, 'answered')\n"))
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
    clone.call("dvc", "pull")
    before = requests_made(services)
    assert clone.run() == {"track/mlflow"}  # this copy's MLflow store is new
    assert requests_made(services) == before

    clone.change("maps.test_share", 0.5)
    clone.change("maps.prompts", [2, 1])
    assert "charts/tiles" not in clone.work_of("dvc", "repro")
    assert requests_made(services)[0] == before[0]
    assert old_metrics != clone.metrics() == clean_metrics(clone, tmp_path)

    clone.commit()
    clone.call("git", "checkout", "--quiet", old_commit)
    clone.call("dvc", "checkout")
    assert clone.run() == {"track/mlflow"}
    assert clone.metrics() == old_metrics


def test_dvc_experiments_show_their_difference_and_keep_human_answers(project):
    with serving(project.root) as server, httpx.Client(base_url=server.url) as client:
        Participant(client).finish(lambda images: "yes")
    stored = (project.root / "human/answers.sqlite").read_bytes()

    project.call("dvc", "exp", "run", "-S", "maps.prompts=[2,3]")
    assert "prompt=3" in project.call("dvc", "metrics", "diff").stdout
    project.call("dvc", "plots", "diff")
    assert "first" in (project.root / "dvc_plots/index.html").read_text()
    assert project.results().query("experiment == 'human'")["share_yes"].astype(float).tolist() == [
        1
    ]

    project.run("--delete-all-output")
    project.call("dvc", "checkout", "--force")
    assert (project.root / "human/answers.sqlite").read_bytes() == stored


def test_a_kill_in_each_stage_loses_nothing(project, finished, services):
    for output in ("data", "reports", ".cartobench", "../cache"):
        shutil.rmtree(project.root / output)
    page, chat = services
    tiles, paid = requests_made(services)
    partly = {"charts/tiles": lambda: len(page.requests) > tiles + 30}
    partly["inference/first"] = lambda: len(chat.requests) > paid + 15
    stages = ["charts/tiles", "samples/all", "inference/first", "zero_shot/first"]
    for stage in [*stages, "grade/zero_shot-first", "report/all", "track/mlflow"]:
        started = partly.get(stage, (project.root / f".cartobench/locks/{stage}.lock").exists)
        kill_when(project, started)
    project.run()
    assert project.metrics() == finished.metrics()
    scenes = {*items(project, "strict"), *items(project, "study")}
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


def test_failed_requests_count_and_are_asked_again(project, services):
    _, chat = services
    server = {"base_url": chat.url, "retries": 0, "concurrency": 1}
    project.change("maps.models", [model("flaky", chat) | {"server": server}])
    asked = len(chat.requests)
    chat.respond = lambda body: error(500, "down") if len(chat.requests) == asked + 1 else "Yes"
    try:
        project.run("reports/index.html")
        assert project.results()["failed"].sum() > 0
        asked_once = len(chat.requests)
        project.run("reports/index.html")
    finally:
        chat.respond = by_content
    assert len(chat.requests) == asked_once + 1
    assert project.results()["failed"].sum() == 0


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


@pytest.fixture
def tracking_server(tmp_path):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [TOOLS / "mlflow", "server", "--port", str(port), "--workers", "1"]
    quiet = {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    (folder := tmp_path / "server").mkdir()
    server = subprocess.Popen(command, cwd=folder, env=os.environ | quiet, start_new_session=True)
    try:
        patient = httpx.HTTPTransport(retries=9)
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=patient) as client:
            client.get("/health", timeout=120).raise_for_status()
            yield client
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def test_a_tracking_server_gets_the_whole_result_of_reused_work(project, tracking_server):
    project.environment["MLFLOW_TRACKING_URI"] = str(tracking_server.base_url)
    assert project.run() == {"track/mlflow"}

    def get(route, **query):
        return tracking_server.get(f"/api/2.0/mlflow/{route}", params=query).json()

    experiment = get("experiments/get-by-name", experiment_name="cartobench")["experiment"]
    search = {"experiment_ids": [experiment["experiment_id"]], "filter": "tags.level = 'run'"}
    (run,) = tracking_server.post("/api/2.0/mlflow/runs/search", json=search).json()["runs"]
    headlines = {metric["key"]: metric["value"] for metric in run["data"]["metrics"]}
    measured = project.results().query("experiment == 'zero_shot'").accuracy.tolist()
    assert any(
        headlines["accuracy/zero_shot/first"] == pytest.approx(m, abs=1e-5) for m in measured
    )
    files = get("artifacts/list", run_id=run["info"]["run_id"])["files"]
    assert "index.html" in [file["path"] for file in files]
