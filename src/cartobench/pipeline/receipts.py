"""Receipts: what each finished job was made from, and what it made.

They lie in data/, so DVC moves them with the outputs. No clock decides what is up to date.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from cartobench.code_digest import code_digest
from cartobench.engine.registry import revision_of
from cartobench.errors import UserError
from cartobench.files import write_text
from cartobench.pipeline.digests import MISSING, digest_of, digest_of_files
from cartobench.pipeline.job import DATA, LOCAL, Job


class Receipt(BaseModel):
    format_version: int = 1
    fingerprint: str
    outputs: dict[str, str]
    complete: bool  # false if something failed that the next run should try again
    model_revision: str | None
    seconds: float
    hardware: str

    @classmethod
    def of(cls, job: Job) -> Self | None:
        path = receipt_file(job)
        return cls.model_validate_json(path.read_bytes()) if path.exists() else None

    def save(self, job: Job) -> None:
        write_text(receipt_file(job), self.model_dump_json(indent=1))


def receipt_file(job: Job) -> Path:
    return (LOCAL if job.local else DATA) / "receipts" / f"{job.name}.json"


def fingerprint(job: Job) -> str:
    """Hash the job's settings, its code, the user's files, and what the jobs before it made."""
    made_before = [receipt and receipt.outputs for receipt in map(Receipt.of, job.needs)]
    code = code_digest(job.step.partition(":")[0])
    read = [digest_of_files(pattern) for pattern in job.reads]
    return digest_of([job.step, job.args, job.state, code, read, made_before])


def output_digests(job: Job) -> dict[str, str]:
    if job.local:
        return {path.as_posix(): "present" if path.exists() else MISSING for path in job.outputs}
    return {path.as_posix(): digest_of_files(path) for path in job.outputs}


def model_revision(job: Job) -> str | None:
    """None unless the job runs local weights that can be found."""
    try:
        return revision_of(job.model) if job.model and not job.model.server else None
    except UserError:
        return None


def is_current(job: Job) -> bool:
    """Whether the job's outputs follow from its inputs as they now are."""
    receipt = Receipt.of(job)
    return (
        receipt is not None
        and receipt.complete
        and receipt.fingerprint == fingerprint(job)
        and receipt.outputs == output_digests(job)
        # Results outlive their weights: a model that is gone outdates nothing.
        and model_revision(job) in (None, receipt.model_revision)
    )


def outdated(jobs: Iterable[Job]) -> list[Job]:
    """The jobs that may have to run. `jobs` lists each after those that it needs."""
    stale: list[Job] = []
    for job in jobs:
        if any(needed in stale for needed in job.needs) or not is_current(job):
            stale.append(job)
    return stale
