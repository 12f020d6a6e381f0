"""MLflow holds the report's numbers, for a run that the real pipeline made."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import zlib
from pathlib import Path

import httpx
import pandas as pd
import pytest
from standins.chat_server import ChatServer, error
from standins.project import TOOLS, Project

from cartobench.records import SYSTEM
from cartobench.runs import Run
from cartobench.tracking.runs import log_run
from cartobench.tracking.store import MlflowClient

MODEL = "lab/first:7b (new)"


def respond(body):
    asked = repr(body["messages"])
    if "Are these two maps the same" in asked:
        return error(503, "Overloaded")
    return ["Yes", "No"][zlib.crc32(asked.encode()) % 2]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A run in which prompt 1 got no replies."""
    folder = tmp_path_factory.mktemp("made")
    with ChatServer(respond) as chat:
        server = {"base_url": chat.url, "retries": 0}
        settings = {
            "name": "trial",
            "sites": {"count": 8},
            "models": [{"id": MODEL, "server": server, "tile_edge": 32}],
            "maps": {
                "prompts": [1, 2, 6],
                "protocols": ["strict"],
                "encoders": [],
                "matcher": False,
            },
            "geo": {"methods": ["closed_book"], "questions": 3},
        }
        project = Project.create(folder / "project", folder / "cache", settings)
        ended = project.call("snakemake", "--cores", "4", "logs/mlflow.txt", check=False)
    assert "The run is incomplete" in ended.stderr, ended.stderr[-3000:]
    return project


@pytest.fixture
def moved(made, tmp_path, monkeypatch):
    """A copy of the project elsewhere, as the working directory."""
    shutil.copytree(made.root, tmp_path / "moved", ignore=shutil.ignore_patterns("src", ".git"))
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    monkeypatch.chdir(tmp_path / "moved")
    return Run.read(Path())


def client_of(root):
    return MlflowClient(f"sqlite:///{root.resolve()}/mlflow.db")


def search(client, condition=""):
    experiment = client.get_experiment_by_name("cartobench")
    return client.search_runs([experiment.experiment_id], condition)


def assert_equal_to_results(client, reports):
    results = pd.read_csv(reports / "results.csv").fillna(dict.fromkeys(SYSTEM, ""))
    systems = search(client, "params.run = 'trial #1' and tags.level = 'system'")
    logged = {tuple(run.data.params.get(name, "") for name in SYSTEM): run for run in systems}
    assert len(logged) == len(systems) == len(results)
    for system, row in results.set_index(list(SYSTEM)).select_dtypes("number").iterrows():
        assert logged[system].data.metrics == row.dropna().to_dict()


def test_each_row_of_results_is_a_run_with_the_same_numbers(made):
    client = client_of(made.root)
    assert_equal_to_results(client, made.root / "reports")
    (down,) = search(client, "params.prompt = '1'")
    assert "accuracy" not in down.data.metrics and down.data.metrics["missing"] == 16
    assert down.data.params["complete"] == "False"


def test_a_filter_finds_systems_that_no_parent_can_stand_in_for(made):
    client = client_of(made.root)
    (sixth,) = search(client, "params.prompt = '6'")
    assert "mlflow.parentRunId" not in sixth.data.tags
    assert sixth.data.params["model.tile_edge"] == "32"
    assert sixth.data.tags["model_revision"] == "stand-in"
    keys = {
        level: {
            key for run in search(client, f"tags.level = '{level}'") for key in run.data.metrics
        }
        for level in ("run", "job", "system")
    }
    assert all(keys.values()) and sum(map(len, keys.values())) == len(set().union(*keys.values()))


def test_the_parent_has_the_headlines_and_the_report_and_a_child_for_each_job(made):
    client = client_of(made.root)
    (parent,) = search(client, "tags.level = 'run'")
    headlines = pd.json_normalize(json.loads((made.root / "reports/metrics.json").read_text()))
    scores = [value for key, value in parent.data.metrics.items() if not key.startswith("total.")]
    assert sorted(scores) == sorted(headlines.iloc[0])
    results = pd.read_csv(made.root / "reports/results.csv")
    assert parent.data.metrics["total.input_tokens"] == results["input_tokens"].sum() > 0
    files = {file.path for file in client.list_artifacts(parent.info.run_id)}
    assert {"index.html", "results.csv", "figures"} <= files
    children = search(client, f"tags.mlflow.parentRunId = '{parent.info.run_id}'")
    assert {run.data.tags["job"] for run in children} == {j.name for j in Run.read(made.root).jobs}
    assert "/runs?" in (made.root / "logs/mlflow.txt").read_text()


def test_a_moved_project_keeps_its_artifacts_and_logs_only_what_is_new(moved, made):
    before = sorted(made.root.rglob("mlruns/*/*"))
    assert "trial+%231" in log_run(moved)
    client = client_of(Path())
    assert all(run.info.artifact_uri.startswith(str(Path.cwd())) for run in search(client))

    Path("matcher.safetensors").write_bytes(b"weights")
    moved.jobs[0].models = [Path("matcher.safetensors")]
    pd.read_csv("reports/results.csv").head(1).to_csv("reports/results.csv", index=False)
    assert "trial+%232" in log_run(moved)
    second, first = search(client, "tags.level = 'run'")
    assert first.data.tags["data_hash"] == second.data.tags["data_hash"]  # only answers changed
    assert client.list_artifacts(first.info.run_id)
    (job,) = search(client, f"params.run = 'trial #2' and tags.job = '{moved.jobs[0].name}'")
    assert client.list_artifacts(job.info.run_id, "model")[0].path == "model/matcher.safetensors"
    assert sorted(made.root.rglob("mlruns/*/*")) == before


def test_logging_goes_on_after_the_experiment_is_deleted(moved):
    client = client_of(Path())
    client.delete_experiment(client.get_experiment_by_name("cartobench").experiment_id)
    log_run(moved)
    assert_equal_to_results(client, moved.reports)


def test_interrupted_logging_is_replaced_and_runs_of_version_0_1_are_left(moved):
    client = client_of(Path())
    (parent,) = search(client, "tags.level = 'run'")
    client.update_run(parent.info.run_id, "RUNNING")
    old = client.create_run(parent.info.experiment_id, tags={"level": "run"}, run_name="seed 0")
    log_run(moved)
    assert len(search(client, "params.prompt = '6'")) == 1
    assert client.get_run(old.info.run_id).info.lifecycle_stage == "active"


@pytest.fixture
def port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


@contextlib.contextmanager
def tracking_server(folder, port):
    command = [TOOLS / "mlflow", "server", "--port", str(port), "--workers", "1"]
    quiet = {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false", "MLFLOW_TRACKING_URI": ""}
    server = subprocess.Popen(command, cwd=folder, env=os.environ | quiet, start_new_session=True)
    try:
        with httpx.Client(transport=httpx.HTTPTransport(retries=9)) as client:
            client.get(f"http://127.0.0.1:{port}/health", timeout=120).raise_for_status()
        yield
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def test_a_server_that_was_down_gets_the_whole_run_later(
    moved, port, tmp_path, monkeypatch, capsys
):
    address = f"http://user:secret@127.0.0.1:{port}"
    monkeypatch.setenv("MLFLOW_TRACKING_URI", address)
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    assert log_run(moved) is None
    with tracking_server(tmp_path, port):
        said = log_run(moved) + capsys.readouterr().err
        assert_equal_to_results(MlflowClient(address), moved.reports)
    assert (
        "not in MLflow" in said and f"http://127.0.0.1:{port}/#/" in said and "secret" not in said
    )
