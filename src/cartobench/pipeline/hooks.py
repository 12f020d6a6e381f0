"""What happens around the jobs. A dry run calls neither `start` nor `finish`, so writes nothing."""

import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from cartobench.code_digest import PACKAGE
from cartobench.config.models import ModelSpec
from cartobench.config.params import Params
from cartobench.errors import UserError
from cartobench.pipeline.call import Call
from cartobench.pipeline.steps.keep import require_complete
from cartobench.pipeline.triggers import call_of, is_step
from cartobench.progress import announce
from cartobench.runs import keep_earlier_run
from cartobench.stamps import Stamp, stamp_file

#: Holds a link to the package alone, for jobs in a conda environment.
IMPORTS = Path(".cartobench/imports")
_lock = FileLock(".cartobench/locks/run.lock")


@contextmanager
def exit_on_user_error() -> Iterator[None]:
    try:
        yield
    except (UserError, OSError) as error:
        sys.exit(f"cartobench: {error}")


def python(conda: bool) -> str:
    """The start of a job's command, which runs the same copy of the code as the Snakefile."""
    words = [sys.executable]
    if conda:
        words = ["env", f"PYTHONPATH={IMPORTS}", "python"]
    elif Path("src").resolve() == PACKAGE.parent:
        path = os.pathsep.join(filter(None, ["src", os.environ.get("PYTHONPATH")]))
        words = ["env", f"PYTHONPATH={path}", *words]
    return shlex.join(words).replace("{", "{{").replace("}", "}}")


def start(workflow: Any, params: Params) -> None:
    from cartobench.pipeline.preflight import require_ready

    try:
        _lock.acquire(blocking=False)
    except Timeout:
        raise UserError("Another run is using this project. Wait for it to end.") from None
    dag = workflow.dag
    calls = {job: call_of(job) for job in dag.needrun_jobs() if is_step(job)}
    names = [call.name for call in calls.values()]
    models = [call.model for call in calls.values() if call.model]
    require_ready(params, models, charts="charts" in names, places="database" in names)
    if not workflow.local_exec:
        _download(params, list(calls.values()))
    if models:
        _print_estimate(params, models)
    keep_earlier_run()
    if (IMPORTS / "cartobench").resolve() != PACKAGE:
        IMPORTS.mkdir(exist_ok=True)
        (IMPORTS / "cartobench").unlink(missing_ok=True)
        (IMPORTS / "cartobench").symlink_to(PACKAGE)
    for job, call in calls.items():
        Path(job.log[0]).unlink(missing_ok=True)
        if job.rule in dag.forcerules or not dag.forcefiles.isdisjoint(job.output):
            stamp_file(call.outputs[0]).unlink(missing_ok=True)  # or the job would be kept
    announce(names)


def _print_estimate(params: Params, asked: list[ModelSpec]) -> None:
    """Costs, for the servers that this run asks, and what its size can detect."""
    from cartobench.estimate import summary

    served = {model.label for model in asked if model.server}
    print(summary.in_words(summary.estimate(params, served)), flush=True)


def _download(params: Params, calls: list[Call]) -> None:
    """Fetch here what jobs would fetch, as a cluster's compute nodes often have no network."""
    from cartobench.engine.weights import download
    from cartobench.maps.pets import pet_photos

    for model in (call.model for call in calls if call.model and not call.model.server):
        download(model)
    if any(call.name.startswith("sanity/") for call in calls):
        sanity = params.maps.sanity
        pet_photos(sanity.folder, sanity.photos, params.seed, sanity.url)


def finish(workflow: Any) -> None:
    stamps = (Stamp.of(Path(job.output[0])) for job in workflow.dag.jobs if is_step(job))
    require_complete({stamp.name: stamp.missing for stamp in stamps if stamp and stamp.missing})
