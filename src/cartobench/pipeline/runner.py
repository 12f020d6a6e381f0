"""Running one job and leaving its receipt."""

import sys
import time
from importlib import import_module

from filelock import FileLock

from cartobench.pipeline.job import LOCAL, Job
from cartobench.pipeline.receipts import (
    Receipt,
    fingerprint,
    is_current,
    model_revision,
    output_digests,
    receipt_file,
)
from cartobench.provenance import hardware


def run_job(job: Job, force: bool = False) -> None:
    """A step returns False if it should be tried again by the next run."""
    # A job can outlive a killed Snakemake; its successor waits for it.
    with FileLock(LOCAL / "locks" / f"{job.name}.lock"):
        if not force and is_current(job):
            print(f"{job.name}: its inputs came out the same, so it is kept.", file=sys.stderr)
            return
        made_from, started = fingerprint(job), time.monotonic()
        receipt_file(job).unlink(missing_ok=True)
        module, _, function = job.step.partition(":")
        finished = getattr(import_module(module), function)(**job.args) is not False
        Receipt(
            fingerprint=made_from,
            outputs=output_digests(job),
            complete=finished and not _has_failed_requests(job),
            model_revision=model_revision(job),
            seconds=round(time.monotonic() - started, 2),
            hardware=hardware(),
        ).save(job)


def _has_failed_requests(job: Job) -> bool:
    if not (job.model and job.model.server):
        return False
    import pandas as pd

    failed = (pd.read_parquet(job.outputs[0], columns=["status"])["status"] == "failed").sum()
    if failed:
        print(f"{job.name}: {failed} requests failed; the next run retries.", file=sys.stderr)
    return bool(failed)
