"""Keeping the finished run under its name."""

from pathlib import Path

from cartobench.errors import UserError
from cartobench.runs import Run, keep


def keep_run() -> None:
    run = Run.read(Path())
    assert run
    require_complete(run.missing)
    keep(run)


def require_complete(missing: dict[str, int]) -> None:
    if missing:
        jobs = ", ".join(f"{count} in {job}" for job, count in missing.items())
        raise UserError(
            f"The run is incomplete, as replies are missing: {jobs}. Nothing is lost; run again to "
            "ask only for those."
        )
