"""Opening the MLflow store."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

from filelock import FileLock

from cartobench.http import is_url, public_url

# Set before MLflow is imported. Its own retries would wait minutes for a server that is down.
os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "WARNING")
os.environ.setdefault("MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT", "true")

from mlflow import MlflowClient

#: Where plain `mlflow ui` looks.
LOCAL_STORE, _ARTIFACTS = Path("mlflow.db"), Path("mlruns")
_ARTIFACT_COLUMNS = {"runs": "artifact_uri", "experiments": "artifact_location"}


def open_experiment(name: str) -> tuple[MlflowClient, str]:
    """A client for $MLFLOW_TRACKING_URI or the local store, and the experiment's id."""
    server = os.environ.get("MLFLOW_TRACKING_URI")
    with FileLock(Path(".cartobench/locks/mlflow.lock")):  # two creators corrupt a fresh store
        client = MlflowClient(server or f"sqlite:///{LOCAL_STORE.resolve()}")
        if not server:
            _follow_the_project(client)
        experiment = client.get_experiment_by_name(name)
        if experiment and experiment.lifecycle_stage == "active":
            return client, experiment.experiment_id
        if experiment:  # a deleted one keeps its name, and only an active one can be renamed
            deleted = experiment.experiment_id
            client.restore_experiment(deleted)
            client.rename_experiment(deleted, f"{name} (deleted, {deleted})")
            client.delete_experiment(deleted)
        # The tag makes the UI open on runs and metrics rather than on traces.
        tags = {"mlflow.experimentKind": "custom_model_development"}
        return client, client.create_experiment(name, tags=tags)


def how_to_open(experiment_id: str, search: str) -> str:
    """A line with the link to the runs that match `search`, and any command that serves it."""
    view = urlencode({"workflowType": "machine_learning", "searchFilter": search})
    page = f"#/experiments/{experiment_id}/runs?{view}"
    server = os.environ.get("MLFLOW_TRACKING_URI", "")
    if is_url(server):
        return f"MLflow: {public_url(server).rstrip('/')}/{page}"
    return f"MLflow: start `mlflow ui`, then open http://127.0.0.1:5000/{page}"


def _follow_the_project(client: MlflowClient) -> None:
    """Point artifacts at this folder, after the project was moved or copied.

    MLflow stores absolute paths and has no call that changes them.
    """
    for experiment in client.search_experiments():
        was, now = experiment.artifact_location, _ARTIFACTS.resolve() / experiment.experiment_id
        if was == str(now) or Path(was).parts[-2:] != now.parts[-2:]:
            continue
        with closing(sqlite3.connect(LOCAL_STORE)) as database, database:
            for table, column in _ARTIFACT_COLUMNS.items():
                moved = f"{column} = replace({column}, ?, ?)"
                database.execute(
                    f"UPDATE {table} SET {moved} WHERE experiment_id = ?",
                    (was, str(now), experiment.experiment_id),
                )
