"""The jobs of the map study."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cartobench.code_digest import code_digest
from cartobench.config.charts import Charts
from cartobench.config.maps import MapModel
from cartobench.config.models import ModelSpec
from cartobench.config.params import Params
from cartobench.maps.prompts import PROMPTS
from cartobench.pipeline.digests import digest_of, digest_of_files
from cartobench.pipeline.job import DATA, HUMAN, MODELS, SAMPLES, Job, key_of, measuring_job
from cartobench.trial.store import fingerprint as human_fingerprint

STRICT, STUDY = SAMPLES / "strict.csv", SAMPLES / "study.csv"
CONTROLS, HARDER = SAMPLES / "controls.csv", SAMPLES / "harder" / "harder.csv"


def charts_folder(settings: Charts) -> Path:
    """Charts that differ never share a folder. An edit to the code never repeats a download."""
    name = f"{settings.source}-{digest_of(settings.identity())[:8]}"
    made_from = [digest_of_files(pattern) for pattern in _chart_files(settings)]
    if settings.source == "drawn":
        made_from.append(code_digest("cartobench.charts.dataset"))
    return DATA / "charts" / (f"{name}-{digest_of(made_from)[:6]}" if made_from else name)


def _chart_files(settings: Charts) -> list[str]:
    if settings.source == "folder":
        return [str(settings.folder)]
    templates = [settings.vfr, settings.ifr] if settings.source == "tiles" else []
    return [re.sub(r"\{[xyz]\}", "*", path) for path in templates if path and "://" not in path]


def map_jobs(params: Params) -> Iterator[Job]:
    charts: Sequence[Job] = ()
    if params.maps.protocols:
        dataset = _Dataset.planned(params)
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


@dataclass(frozen=True)
class _Dataset:
    """The jobs that make charts and items."""

    folder: Path
    plain: Sequence[Job]  # charts and samples
    controls: Sequence[Job]  # empty if there are none
    harder: Sequence[Job]
    protocols: Sequence[Path]

    @property
    def jobs(self) -> list[Job]:
        return [*self.plain, *self.controls, *self.harder]

    @property
    def pair_tables(self) -> list[Path]:
        return [*self.protocols, *([CONTROLS] if self.controls else [])]

    @property
    def tables(self) -> list[Path]:
        return [*self.pair_tables, *([HARDER] if self.harder else [])]

    @classmethod
    def planned(cls, params: Params) -> "_Dataset":
        folder, maps = charts_folder(params.charts), params.maps
        charts = Job(
            "charts",
            params.charts.source,
            "cartobench.pipeline.steps.charts:make_charts",
            {"sites": params.sites, "charts": params.charts, "seed": params.seed, "out": folder},
            [folder],
            reads=[
                *_chart_files(params.charts),
                *([str(params.sites.file)] if params.sites.file else []),
            ],
        )
        samples = Job(
            "samples",
            "all",
            "cartobench.maps.samples:write_samples",
            {
                "charts": folder,
                "source": params.charts.source,
                "test_share": maps.test_share,
                "seed": params.seed,
                "strict": STRICT,
                "study": STUDY,
            },
            [STRICT, STUDY],
            [charts],
        )
        plain = [charts, samples]
        harder = Job(
            "harder_questions",
            "all",
            "cartobench.pipeline.steps.harder:write_questions",
            {
                "samples": STRICT,
                "charts": folder,
                "settings": maps.harder,
                "seed": params.seed,
                "out": HARDER,
            },
            [HARDER.parent],
            plain,
        )
        return cls(
            folder,
            plain,
            _control_jobs(params, folder, plain) if maps.controls or maps.cues else [],
            [harder] if maps.harder.count else [],
            [SAMPLES / f"{protocol}.csv" for protocol in maps.protocols],
        )


def _control_jobs(params: Params, folder: Path, plain: Sequence[Job]) -> list[Job]:
    cues = []
    for cue in params.maps.cues:
        settings = params.charts.model_copy(update={"without": (*params.charts.without, cue)})
        out = charts_folder(settings)
        args = {"samples": STRICT, "plain": folder, "charts": settings, "out": out}
        step = "cartobench.pipeline.steps.charts:redraw_test_sites"
        cues.append(Job("cue_charts", cue, step, args, [out], plain))
    blank = SAMPLES / "blank.png"
    controls = Job(
        "controls",
        "all",
        "cartobench.maps.controls:write_controls",
        {
            "samples": STRICT,
            "charts": folder,
            "controls": params.maps.controls,
            "cue_charts": {job.key: job.outputs[0] for job in cues},
            "blank": blank,
            "out": CONTROLS,
        },
        [CONTROLS, blank],
        [*plain, *cues],
    )
    return [*cues, controls]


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


def _model_jobs(params: Params, dataset: _Dataset, model: MapModel) -> Iterator[Job]:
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


def _encoder_jobs(params: Params, dataset: _Dataset, encoder: ModelSpec) -> Iterator[Job]:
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


def _matcher_jobs(params: Params, dataset: _Dataset) -> Iterator[Job]:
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
