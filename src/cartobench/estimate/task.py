"""The estimate for one task of one model."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cartobench.config.models import ModelSpec
from cartobench.config.params import Params
from cartobench.engine.rehearsal import Rehearsal, Tally
from cartobench.engine.types import Chat, Model, Scene


@dataclass(frozen=True)
class Task:
    spec: ModelSpec
    name: str
    requests: int
    most_requests: int  # if every question takes all the turns that it may
    cached: int
    input_tokens: int
    output_tokens: int

    @classmethod
    def of(cls, spec: ModelSpec, name: str, tally: Tally, usual_output: int) -> "Task":
        thinking = spec.server.reasoning_tokens // 2 if spec.server else 0
        requests, most = tally.requests, tally.most_requests
        inputs, outputs = (round(requests * n) for n in tally.tokens_each(usual_output + thinking))
        return cls(spec, name, requests, most, len(tally.cached), inputs, outputs)


def rehearsed(
    spec: ModelSpec,
    work: Callable[[Model], object],
    pixels_in: Callable[[Scene], float] = lambda _: 0,
    cache: bool = True,
    turns: Callable[[Chat], tuple[int, int]] = lambda _: (1, 1),
) -> Tally:
    model = Rehearsal(spec, pixels_in, turns, cache)
    for repeat in range(spec.repeats):
        model.repeat = repeat
        work(model)
    return model.tally


def exported(params: Params, name: str) -> Path | None:
    """A file of the export that the run takes as its data, if it takes one and that has it."""
    if params.test_set is None:
        return None
    from cartobench.export.manifest import RUN_DATA

    path = params.test_set / RUN_DATA / name
    return path if path.exists() else None


def site_count(params: Params) -> int:
    if sites := exported(params, "charts/sites.csv"):
        from cartobench.tables import read_table

        return len(read_table(sites))
    if params.sites.count:
        return params.sites.count
    if params.charts.source == "folder" and params.charts.folder:
        from cartobench.charts.folder import Folder

        return len(Folder(params.charts.folder).sites(params.sites))
    from cartobench.charts.sites import candidate_sites

    return len(candidate_sites(params.sites))
