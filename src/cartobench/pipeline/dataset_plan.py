"""The jobs that make the map study's charts and items."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cartobench.code_digest import code_digest
from cartobench.config.charts import Charts
from cartobench.config.params import Params
from cartobench.pipeline.digests import digest_of, digest_of_files
from cartobench.pipeline.job import DATA, SAMPLES, Job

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


@dataclass(frozen=True)
class Dataset:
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
    def planned(cls, params: Params) -> "Dataset":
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
