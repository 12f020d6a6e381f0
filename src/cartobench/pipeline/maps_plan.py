"""The jobs that answer the map study's items."""

from collections.abc import Iterator, Sequence
from typing import Any

from cartobench.config.maps import MapModel
from cartobench.config.models import ModelSpec
from cartobench.config.params import Params
from cartobench.maps.prompts import PROMPTS
from cartobench.pipeline.dataset_plan import CONTROLS, HARDER, STRICT, Dataset
from cartobench.pipeline.job import DATA, HUMAN, MODELS, SAMPLES, Job, key_of, measuring_job
from cartobench.trial.store import fingerprint as human_fingerprint


def map_jobs(params: Params) -> Iterator[Job]:
    charts: Sequence[Job] = ()
    if params.maps.protocols:
        dataset = Dataset.planned(params)
        yield from dataset.jobs
        charts = dataset.plain[:1]
        for model in params.maps.models:
            yield from _model_jobs(params, dataset, model)
        for encoder in params.maps.encoders:
            yield from _encoder_jobs(params, dataset, encoder)
        if params.maps.matcher:
            yield from _matcher_jobs(params, dataset)
    yield measuring_job(
        "human",
        "all",
        "cartobench.pipeline.steps.human:write_human_answers",
        {"folder": HUMAN},
        needs=charts,  # records name a chart's own path while it is unchanged
        state={"answers": human_fingerprint(HUMAN)},
    )


def _look_jobs(
    params: Params, spec: ModelSpec, needs: Sequence[Job], **what_to_show: Any
) -> list[Job]:
    count = 1 if spec.server else params.shards  # one job keeps a server's limits and cap
    jobs = []
    for index in range(count):
        key = key_of(spec) if count == 1 else f"{key_of(spec)}.{index + 1}of{count}"
        out = DATA / "looks" / f"{key}.parquet"
        args = {"spec": spec, **what_to_show, "shard": (index, count), "out": out}
        step = "cartobench.maps.inference:write_looks"
        jobs.append(Job("inference", key, step, args, [out], needs, model=spec))
    return jobs


def _probe_job(
    params: Params, rule: str, spec: ModelSpec, looks: Sequence[Job], args: dict[str, Any]
) -> Job:
    weights = MODELS / "probes" / key_of(spec)
    settings = {
        "classifiers": params.maps.classifiers,
        "shuffled": "shuffled" in params.maps.controls,
        "seed": params.seed,
        "weights": weights,
    }
    return measuring_job(
        rule,
        key_of(spec),
        "cartobench.maps.probes:write_probes",
        {**args, **settings},
        outputs=[weights],
        needs=[*looks[0].needs, *looks],
    )


def _model_jobs(params: Params, dataset: Dataset, model: MapModel) -> Iterator[Job]:
    maps, spec, key, layout = params.maps, model.spec, key_of(model), model.layouts[0]
    tables = dataset.pair_tables if spec.server else dataset.tables  # a server gives no embedding
    main = PROMPTS[maps.main_prompt]
    looks = _look_jobs(
        params,
        spec,
        dataset.jobs,
        tables=tables,
        sites=model.sites,
        prompts_by_layout={
            name: [PROMPTS[number] for number in maps.prompts] if name == layout else [main]
            for name in model.layouts
        },
        main_prompt=main,
    )
    yield from looks
    asked = {
        "model": model.label,
        "looks": [job.outputs[0] for job in looks],
        "sites": model.sites,
        "layouts": list(dict.fromkeys(model.layouts)),
        "prompts": maps.prompts,
        "main_prompt": maps.main_prompt,
    }
    if not spec.server:
        yield _probe_job(params, "probes", spec, looks, {**asked, "tables": tables})
    if not model.zero_shot:
        return
    yield measuring_job(
        "zero_shot",
        key,
        "cartobench.maps.zero_shot:write_zero_shot",
        {**asked, "tables": dataset.pair_tables},
        needs=[*dataset.jobs, *looks],
    )
    if maps.sanity.photos:
        yield measuring_job(
            "sanity",
            key,
            "cartobench.maps.sanity:write_sanity",
            {"spec": spec, "settings": maps.sanity, "seed": params.seed},
            reads=[str(maps.sanity.folder)] if maps.sanity.folder else [],
            model=spec,
        )
    if model.reasoning_sites:
        yield measuring_job(
            "chain_of_thought",
            key,
            "cartobench.maps.generation:write_reasoning",
            {
                "spec": spec,
                "tables": dataset.protocols[:1],
                "sites": model.reasoning_sites,
                "layout": layout,
                "max_tokens": maps.reasoning_tokens,
            },
            needs=dataset.plain,
            model=spec,
        )
    if dataset.harder:
        yield measuring_job(
            "harder_answers",
            key,
            "cartobench.maps.generation:write_choices",
            {"spec": spec, "questions": HARDER, "layout": layout},
            needs=dataset.harder,
            model=spec,
        )


def _encoder_jobs(params: Params, dataset: Dataset, encoder: ModelSpec) -> Iterator[Job]:
    shown = {"tables": dataset.pair_tables, "sites": None}
    looks = _look_jobs(
        params,
        encoder,
        [*dataset.plain, *dataset.controls],
        **shown,
        prompts_by_layout={"difference": [""]},
        main_prompt="",
    )
    yield from looks
    asked = {
        "model": encoder.label,
        "looks": [job.outputs[0] for job in looks],
        "layouts": ["difference"],
        "prompts": [0],
        "main_prompt": 0,
    }
    yield _probe_job(params, "difference", encoder, looks, {**asked, **shown})


def _matcher_jobs(params: Params, dataset: Dataset) -> Iterator[Job]:
    weights, shifted = MODELS / "matcher.safetensors", SAMPLES / "shifted" / "shifted.csv"
    training = Job(
        "train_matcher",
        "matcher",
        "cartobench.pipeline.steps.matcher_training:train_on_split",
        {"samples": STRICT, "settings": params.matcher, "seed": params.seed, "out": weights},
        [weights],
        dataset.plain,
    )
    yield training
    yield measuring_job(
        "match",
        "matcher",
        "cartobench.pipeline.steps.matcher_answers:write_matches",
        {
            "weights": weights,
            "samples": STRICT,
            "charts": dataset.folder,
            "controls": CONTROLS if dataset.controls else None,
            "harder": HARDER if dataset.harder else None,
            "shifted": shifted,
            "seed": params.seed,
        },
        outputs=[shifted.parent],
        needs=[*dataset.jobs, training],
    )
