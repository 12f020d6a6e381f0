"""One MLflow run for the pipeline, with a child for each measuring job.

Runs are logged from stored grades, so work that was reused shows like work that was just done.
"""

import json
import re
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic_core import to_jsonable_python

from cartobench.config.params import Params
from cartobench.pipeline.digests import digest_of, digest_of_files
from cartobench.provenance import commit, libraries
from cartobench.records import SYSTEM, read_records
from cartobench.scoring.results import summarise
from cartobench.tracking.measurement import Measurement
from cartobench.tracking.store import open_experiment

# isort: split
from mlflow import MlflowClient
from mlflow.entities import Metric, Param
from mlflow.exceptions import MlflowException

LONGEST_PARAM = 6000
ADDRESS = re.compile(r"(\w+://)(?:[^/@\s\"]*@)?([^?\s\"]*)(?:\?[^\s\"]*)?")


def log_run(params: Params, measurements: Sequence[Measurement], reports: Path) -> bool:
    """False if the server could not be reached; the results are on disk, and logged next time."""
    try:
        _log(_Logger(*open_experiment(params.experiment)), params, measurements, reports)
    except MlflowException as error:
        cause = _without_secrets(" ".join(str(error).split()))[:200]
        print(
            f"Results are in {reports}/ but not in MLflow; run again to log them. {cause}",
            file=sys.stderr,
        )
        return False
    return True


def _log(
    logger: "_Logger", params: Params, measurements: Sequence[Measurement], reports: Path
) -> None:
    data = {job.name: digest_of_files(job.grades) for job in measurements}
    tags = {
        "mlflow.source.git.commit": commit(),
        "mlflow.source.name": "cartobench",
        "software": libraries(),
    }
    name = f"{params.charts.source} charts, {params.places.name} places, seed {params.seed}"
    with logger.run(name, {**tags, "data_hash": digest_of(data), "level": "run"}) as parent:
        headlines = {}
        for job in measurements:
            graded = read_records(job.grades)
            if len(graded):
                own = {**tags, "mlflow.parentRunId": parent, "data_hash": data[job.name]}
                headlines[f"accuracy/{job.name}"] = _log_job(logger, job, graded, own)
        logger.log(parent, params.model_dump(), headlines)
        logger.client.log_artifacts(parent, str(reports))


def _log_job(
    logger: "_Logger", job: Measurement, graded: pd.DataFrame, tags: dict[str, str]
) -> float:
    """The child shows the job's headline system, its first. Its own children show each system."""
    order = graded[list(SYSTEM)].drop_duplicates()
    results = order.merge(summarise(graded), on=list(SYSTEM))
    numbers = results.select_dtypes("number").to_dict("records")
    systems = results[[*SYSTEM, "chosen"]].to_dict("records")
    receipts = [json.loads(path.read_bytes()) for path in job.receipts]
    tags = {
        **tags,
        "hardware": receipts[-1]["hardware"],
        "model_revision": receipts[-1]["model_revision"] or "none",
    }
    with logger.run(job.name, {**tags, "level": "job"}) as child:
        seconds = sum(receipt["seconds"] for receipt in receipts)
        logger.log(
            child, {**systems[0], "settings": job.settings}, {**numbers[0], "seconds": seconds}
        )
        logger.client.log_text(child, results.to_csv(index=False), "results.csv")
        logger.client.log_artifact(child, str(job.grades))
        for system, metrics in zip(systems, numbers, strict=True) if len(systems) > 1 else ():
            named_by = ("experiment", "model", "variant", "language", "protocol")
            name = " | ".join(system[part] for part in named_by if system[part])
            with logger.run(name, {**tags, "mlflow.parentRunId": child, "level": "system"}) as run:
                logger.log(run, system, metrics)
    return float(numbers[0]["accuracy"])


@dataclass(frozen=True)
class _Logger:
    client: MlflowClient
    experiment_id: str

    @contextmanager
    def run(self, name: str, tags: Mapping[str, str]) -> Iterator[str]:
        run_id = self.client.create_run(self.experiment_id, tags=tags, run_name=name).info.run_id
        status = "FAILED"
        try:
            yield run_id
            status = "FINISHED"
        finally:
            self.client.set_terminated(run_id, status)

    def log(self, run_id: str, settings: Mapping[str, Any], metrics: Mapping[str, float]) -> None:
        now = int(time.time() * 1000)
        flat = pd.json_normalize(to_jsonable_python(settings)).iloc[0]
        self.client.log_batch(
            run_id,
            metrics=[
                Metric(key, value, now, 0) for key, value in metrics.items() if pd.notna(value)
            ],
            params=[Param(key, _shown(value)) for key, value in flat.items() if value != ""],
        )


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, list) else str(value)
    return _without_secrets(text)[:LONGEST_PARAM]


def _without_secrets(text: str) -> str:
    """Drop the password and the query, where keys are often put, from every address."""
    return ADDRESS.sub(r"\1\2", text)
