"""Logging the run to MLflow."""

from pathlib import Path

from cartobench.files import write_text
from cartobench.runs import Run
from cartobench.tracking.runs import log_run


def track_run(link: Path) -> bool:
    run = Run.read(Path())
    assert run
    line = log_run(run)
    write_text(link, f"{line}\n" if line else "")
    return line is not None
