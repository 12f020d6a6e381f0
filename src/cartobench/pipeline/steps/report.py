"""The run's report."""

from collections.abc import Sequence
from pathlib import Path

from cartobench.pipeline.provenance import commit, hardware, libraries
from cartobench.report.build import build_report


def write_report(
    grades: Sequence[Path], charts: Path | None, samples: Path | None, seed: int, out: Path
) -> None:
    # `compare` reads the whole folder, so grades of jobs that the run no longer has must go.
    for dropped in set(grades[0].parent.glob("*.parquet")) - set(grades):
        dropped.unlink()
    about = {"Commit": commit(), "Seed": str(seed), "Software": libraries(), "Hardware": hardware()}
    build_report(grades, charts, samples, about, out)
