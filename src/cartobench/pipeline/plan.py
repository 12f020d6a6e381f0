"""Every job of a run, from its settings."""

import os
from pathlib import Path

from cartobench.config.params import Params
from cartobench.pipeline.dataset_plan import STRICT
from cartobench.pipeline.digests import digest_of
from cartobench.pipeline.geo_plan import geo_jobs
from cartobench.pipeline.job import GRADES, REPORTS, RUN_SETTINGS, Job
from cartobench.pipeline.maps_plan import map_jobs


def plan(params: Params) -> list[Job]:
    """Each job comes after those that it needs."""
    jobs = [*map_jobs(params), *geo_jobs(params)]
    grades = [_grade_job(params, job) for job in jobs if job.measures]
    dataset = [job for job in jobs if job.rule in ("charts", "samples")]
    report = Job(
        "report",
        "all",
        "cartobench.pipeline.steps.report:write_report",
        {
            "grades": [job.outputs[0] for job in grades],
            "charts": dataset[0].outputs[0] if dataset else None,
            "samples": STRICT if dataset else None,
            "params": params,
            "out": REPORTS,
        },
        [REPORTS, RUN_SETTINGS],
        [*dataset, *grades],
    )
    server = os.environ.get("MLFLOW_TRACKING_URI")
    track = Job(
        "track",
        "mlflow",
        "cartobench.pipeline.steps.report:track",
        {},
        [] if server else [Path("mlflow.db")],
        [*grades, report],
        state={"server": digest_of(server)},  # hashed, as the address may hold a password
        local=True,
    )
    return [*jobs, *grades, report, track]


def _grade_job(params: Params, measuring: Job) -> Job:
    answers = measuring.outputs[0]
    out = GRADES / answers.name
    args = {"answers": answers, "bands": params.grading, "out": out}
    step = "cartobench.pipeline.steps.grade:write_grades"
    return Job("grade", answers.stem, step, args, [out], [measuring])
