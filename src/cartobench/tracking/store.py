"""Opening the MLflow store."""

import os
from pathlib import Path

from filelock import FileLock

from cartobench.tracking.measurement import LOCAL_STORE

# Set before MLflow is imported. Its own retries would wait minutes for a server that is down.
os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
os.environ.setdefault("MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT", "true")

from mlflow import MlflowClient


def open_experiment(name: str) -> tuple[MlflowClient, str]:
    """A client for $MLFLOW_TRACKING_URI or the local store, and the experiment's id."""
    uri = os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{LOCAL_STORE.resolve()}"
    with FileLock(Path(".cartobench/locks/mlflow.lock")):  # two creators corrupt a fresh store
        client = MlflowClient(uri)
        experiment = client.get_experiment_by_name(name)
        if experiment:
            return client, experiment.experiment_id
        # The tag makes the UI open on runs and metrics rather than on traces.
        tags = {"mlflow.experimentKind": "custom_model_development"}
        return client, client.create_experiment(name, tags=tags)
