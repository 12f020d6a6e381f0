"""The run's report."""

from collections.abc import Sequence
from pathlib import Path

from cartobench.config.params import Params
from cartobench.credits import place_credits
from cartobench.files import write_text
from cartobench.pipeline.job import RUN_SETTINGS
from cartobench.provenance import commit, hardware, libraries
from cartobench.report.build import build_report


def write_report(
    grades: Sequence[Path], charts: Path | None, samples: Path | None, params: Params, out: Path
) -> None:
    # `compare` reads the whole folder, so grades of jobs that the run no longer has must go.
    for dropped in set(grades[0].parent.glob("*.parquet")) - set(grades):
        dropped.unlink()
    about = {
        "Commit": commit(),
        "Seed": str(params.seed),
        "Software": libraries(),
        "Hardware": hardware(),
    }
    if params.geo.methods:
        about["Places"] = " ".join(place_credits(params.places))
    build_report(grades, charts, samples, about, out, params, Path("data/places"))
    write_text(RUN_SETTINGS, params.model_dump_json(indent=1))


def track() -> bool:
    from cartobench.runs import Run
    from cartobench.tracking.runs import log_run

    run = Run.read(Path())
    return bool(run and log_run(run))
