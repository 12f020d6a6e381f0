"""Finding everything that a run lacks before hours of work begin."""

from collections.abc import Iterator, Sequence

from cartobench.browser import find_chromium
from cartobench.config.params import Params
from cartobench.engine.registry import preflight
from cartobench.errors import UserError
from cartobench.pipeline.digests import MISSING, digest_of_files
from cartobench.pipeline.job import Job


def require_ready(params: Params, jobs: Sequence[Job]) -> None:
    if problems := list(dict.fromkeys(_problems(params, jobs))):
        raise UserError("The run cannot start." + "".join(f"\n- {line}" for line in problems))


def _problems(params: Params, jobs: Sequence[Job]) -> Iterator[str]:
    for job in jobs:
        for pattern in job.reads:
            if digest_of_files(pattern) == MISSING:
                yield f"There is no file at {pattern}."
    if params.charts.source == "skyvector" and any(job.rule == "charts" for job in jobs):
        try:
            find_chromium(params.charts.skyvector.chromium)
        except UserError as error:
            yield str(error)
    for model in {job.model.model_dump_json(): job.model for job in jobs if job.model}.values():
        yield from preflight(model)
