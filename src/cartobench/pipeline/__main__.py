"""What every rule runs: `python -m cartobench.pipeline HEAVY_JOBS MARKER`."""

import os
import pickle
import sys
from pathlib import Path

from cartobench.errors import UserError
from cartobench.pipeline.job import PLAN_FILE, marker_file
from cartobench.pipeline.runner import run_job
from cartobench.threads import usable_cores, usable_threads


def main(heavy_jobs: int, marker: Path) -> None:
    # Set before any numerical library starts its pool.
    threads = str(max(1, min(usable_threads(), usable_cores() // heavy_jobs)))
    for library in ("OMP", "OPENBLAS", "MKL", "NUMEXPR"):
        os.environ[f"{library}_NUM_THREADS"] = threads
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

    jobs = pickle.loads(PLAN_FILE.read_bytes())
    (job,) = (job for job in jobs if marker_file(job.name) == marker)
    try:
        # Snakemake starts a job that was up to date only if the user forced it.
        run_job(job, force=not marker.with_suffix(".outdated").exists())
    except (UserError, OSError) as error:
        sys.exit(f"cartobench {job.name}: {' '.join(str(error).split())}")


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
