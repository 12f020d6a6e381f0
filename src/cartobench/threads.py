"""How many threads a job should use."""

import os


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usable_threads() -> int:
    """The job's share of cores, which Snakemake sets, but no more than the machine has."""
    return min(usable_cores(), int(os.environ.get("OMP_NUM_THREADS") or usable_cores()))
