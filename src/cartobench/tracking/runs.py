"""A run in MLflow: a parent whose children are its jobs, and a run for each row of results.csv.

Scores are read from the report's files, so they are the report's. The three levels share no metric
key. Systems are not nested, because the UI charts a parent in place of the children that match.
"""

import json
import re
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

import pandas as pd

from cartobench.digests import content_digest, digest_of, files_of
from cartobench.files import file_digest
from cartobench.records import SYSTEM
from cartobench.runs import Job, Run
from cartobench.scoring.results import COSTS
from cartobench.scoring.runs import variant_keys
from cartobench.tables import read_table
from cartobench.tracking.store import how_to_open, open_experiment

# isort: split
from mlflow import MlflowClient
from mlflow.entities import Metric, Param, ViewType
from mlflow.exceptions import MlflowException

_LONGEST_PARAM = 6000
_ADDRESS = re.compile(r"(\w+://)(?:[^/@\s\"]*@)?([^?\s\"]*)(?:\?[^\s\"]*)?")
#: Columns of results.csv that describe a system. Any other that holds numbers is a metric.
_DESCRIBING = (*SYSTEM, "chosen", "note", "served_model", "test_set")


def log_run(run: Run) -> str | None:
    """Log the run, unless it is logged already, and return a line that says how to open it.

    None if the server could not be reached; the results are on disk, and are logged next time.
    """
    try:
        logger = _Logger(*open_experiment(run.params.experiment))
        label = _log(logger, run)
    except MlflowException as error:
        cause = _without_secrets(" ".join(str(error).split()))[:200]
        print(
            f"Results are in {run.reports}/ but not in MLflow; run again to log them. {cause}",
            file=sys.stderr,
        )
        return None
    return how_to_open(logger.experiment_id, f"params.run = '{label}'")


def _log(logger: "_Logger", run: Run) -> str:
    """Return the run's label, which each of its MLflow runs has as the parameter `run`."""
    settings = run.params.model_dump(mode="json", exclude={"experiment"})
    content = _digest([settings, file_digest(run.reports / "results.csv")])
    parents = logger.search(f"tags.level = 'run' and tags.name = '{run.name}'", ViewType.ALL)
    for last in (parent for parent in parents[:1] if parent.info.lifecycle_stage == "active"):
        if last.info.status != "FINISHED":  # logging was interrupted
            for part in logger.search(f"tags.label = '{last.info.run_name}'"):
                logger.client.delete_run(part.info.run_id)
        elif last.data.tags["content"] == content:
            return str(last.data.tags["label"])
    label = f"{run.name} #{len(parents) + 1}"
    tags = {
        "mlflow.source.name": "cartobench",
        "mlflow.source.git.commit": run.about.get("Commit", ""),
        "software": run.about.get("Software", ""),
        "label": label,
        "data_hash": _data_hash(run),
    }
    own = {"level": "run", "name": run.name, "content": content}
    with logger.run(label, tags | own) as parent:
        results = _results(run.reports)
        headlines = json.loads((run.reports / "metrics.json").read_bytes())
        headlines["total"] = dict(results.reindex(columns=list(COSTS)).sum(min_count=1))
        described = {**settings, "run": label, "complete": run.complete}
        logger.log(parent, described, dict(_flat(headlines)))
        own_files = (run.root / name for name in run.files if name.startswith("reports"))
        for path in (Path(file) for part in own_files for file in files_of(part)):
            folder = path.parent.relative_to(run.reports)
            logger.client.log_artifact(parent, str(path), str(folder) if folder.parts else None)
        for job in run.jobs:
            _log_job(logger, job, label, tags | {"mlflow.parentRunId": parent})
        jobs = {system: job for job in run.jobs for system in _systems_of(job)}
        for row in results.to_dict("records"):
            job_tags = _job_tags(jobs.get(tuple(row[part] for part in SYSTEM)))
            _log_system(logger, row, _model_settings(settings, row), label, tags | job_tags)
    return label


def _log_job(logger: "_Logger", job: Job, label: str, tags: dict[str, str]) -> None:
    with logger.run(f"{job.name} ({label})", tags | _job_tags(job) | {"level": "job"}) as run:
        settings = {"run": label, "rule": job.name.partition("/")[0], "job": job.settings}
        logger.log(run, settings, {"seconds": job.seconds, "memory_mb": job.memory_mb})
        if job.grades:
            logger.client.log_artifact(run, str(job.grades))
        for trained in job.models:
            logger.client.log_artifact(run, str(trained), "model")


def _log_system(
    logger: "_Logger", row: dict[str, Any], model: dict[str, Any], label: str, tags: dict[str, str]
) -> None:
    described = {key: value for key, value in row.items() if isinstance(value, str)}
    named_by = ("model", "experiment", "variant", "language", "protocol")
    name = " · ".join(filter(None, (row[part] for part in named_by)))
    served = {"model_revision": row["served_model"]} if row.get("served_model") else {}
    with logger.run(f"{name} ({label})", tags | served | {"level": "system"}) as run:
        settings = variant_keys(row["variant"]) | described | {"run": label}
        settings |= {f"model.{key}": value for key, value in model.items()}
        logger.log(run, settings, {key: row[key] for key in row if key not in described})


def _job_tags(job: Job | None) -> dict[str, str]:
    tags = (
        {"job": job.name, "hardware": job.hardware, "model_revision": job.model_revision}
        if job
        else {}
    )
    return {key: value for key, value in tags.items() if value}


def _systems_of(job: Job) -> list[tuple[str, ...]]:
    if not job.grades:
        return []
    systems = pd.read_parquet(job.grades, columns=list(SYSTEM)).drop_duplicates()
    return list(systems.itertuples(index=False, name=None))


def _data_hash(run: Run) -> str:
    """Of what was asked, never of the answers."""
    asked = [run.charts, *run.samples.values(), run.harder, run.questions]
    return _digest([content_digest(path) for path in asked if path])


def _results(reports: Path) -> pd.DataFrame:
    results = read_table(reports / "results.csv")
    for column in results.columns.difference(_DESCRIBING):
        numbers = pd.to_numeric(results[column], errors="coerce")
        if (numbers.notna() | (results[column] == "")).all():
            results[column] = numbers
    return results


def _model_settings(settings: dict[str, Any], system: dict[str, Any]) -> dict[str, Any]:
    if system["model"] == "matcher":
        return dict(settings["matcher"])
    section = settings.get(system["study"], {})
    models = [*section.get("models", []), *section.get("encoders", [])]
    return next((model for model in models if _label(model) == system["model"]), {})


@dataclass(frozen=True)
class _Logger:
    client: MlflowClient
    experiment_id: str
    #: The UI lists the newest first, so each run starts a millisecond before the one before it.
    starts: Iterator[int] = field(default_factory=lambda: count(int(time.time() * 1000), -1))

    def search(self, condition: str, view: int = ViewType.ACTIVE_ONLY) -> list[Any]:
        """The matching runs, newest first."""
        return list(self.client.search_runs([self.experiment_id], condition, view, 50_000))

    @contextmanager
    def run(self, name: str, tags: dict[str, str]) -> Iterator[str]:
        made = self.client.create_run(self.experiment_id, next(self.starts), tags, name[-250:])
        run_id = made.info.run_id
        status = "FAILED"
        try:
            yield run_id
            status = "FINISHED"
        finally:
            self.client.set_terminated(run_id, status)

    def log(self, run_id: str, settings: Mapping[str, Any], metrics: Mapping[str, Any]) -> None:
        now = int(time.time() * 1000)
        self.client.log_batch(
            run_id,
            metrics=[
                Metric(key, float(value), now, 0)
                for key, value in metrics.items()
                if pd.notna(value)
            ],
            params=[
                Param(key, _shown(value))
                for key, value in _flat(settings)
                if value not in (None, "")
            ],
        )


def _flat(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Dotted keys that MLflow accepts. Each of a list of models goes under its label."""
    for name, value in values.items():
        key = prefix + _key(name)
        if isinstance(value, list) and value and all(map(_label, value)):
            yield key, list(map(_label, value))
            value = {_label(model): model for model in value}
        if isinstance(value, Mapping):
            yield from _flat(value, f"{key}.")
        else:
            yield key, value


def _key(name: str) -> str:
    """A name that had to be changed gains a hash, so that it stays distinct."""
    if re.fullmatch(r"[\w-]+([./ ][\w-]+)*", name) and len(name) <= 100:
        return name
    return re.sub(r"[^\w-]+", "-", name)[-100:].strip("-") + f"-{_digest(name)[:4]}"


def _label(model: object) -> str:
    return str(model.get("name") or model.get("id") or "") if isinstance(model, dict) else ""


def _digest(value: object) -> str:
    return digest_of(value)[:16]


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, list) else str(value)
    return _without_secrets(text)[:_LONGEST_PARAM]


def _without_secrets(text: str) -> str:
    """Drop the password and the query, where keys are often put, from every address."""
    return _ADDRESS.sub(r"\1\2", text)
