"""params.yaml: reading it, applying presets, and checking the result."""

import glob
import json
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from cartobench.config.base import Section
from cartobench.config.charts import Charts, Sites
from cartobench.config.geo import Geo
from cartobench.config.grading import Grading
from cartobench.config.guards import read_settings, refuse_unsafe
from cartobench.config.maps import MapModel, Maps
from cartobench.config.matcher import Matcher
from cartobench.config.places import Places
from cartobench.config.trial import Trial
from cartobench.credentials import LiteralSecretError
from cartobench.errors import UserError

PARAMS_FILE = Path("params.yaml")

#: Under `limit`, the fewest sites that leave both splits some, and the matcher's training steps.
TRIAL_SITES, TRIAL_STEPS = 12, 20


class SharedModel(MapModel):
    studies: list[Literal["maps", "geo"]] = ["maps", "geo"]
    """Use `[geo]` for a model that takes no pictures."""


class Params(Section):
    name: str | None = Field(default=None, coerce_numbers_to_str=True)
    """The run is kept as runs/NAME; by default its preset's name."""
    preset: Path | None = None
    """A file of overrides."""
    seed: NonNegativeInt = 0
    """Seeds sites, splits, questions and training."""
    limit: PositiveInt | None = None
    """Items of each task, for a cheap trial. Local models see at least 12 sites."""
    refresh_before: datetime | None = None
    """Sets every server's `refresh_before`."""
    shards: PositiveInt = 1
    """Jobs that share each local map model's inference."""
    heavy_jobs: PositiveInt = 1
    """Jobs that may load or train a model at once."""
    experiment: str = "cartobench"
    """The MLflow experiment."""
    models: list[SharedModel] = []
    """Models for both studies, besides `maps.models` and `geo.models`."""
    test_set: Path | None = None
    """An export to use as the data."""
    submissions: list[Path] = []
    """Tables or logs of replies made elsewhere."""
    sites: Sites = Sites()
    charts: Charts = Charts()
    maps: Maps = Maps()
    matcher: Matcher = Matcher()
    trial: Trial = Trial()
    places: Places = Places()
    geo: Geo = Geo()
    grading: Grading = Grading()

    @property
    def run_name(self) -> str:
        return (self.name or "default") + (f"-limit{self.limit}" if self.limit else "")

    @property
    def trial_sites(self) -> int | None:
        """The most sites that are charted under `limit`."""
        return self.limit and max(self.limit // 2, TRIAL_SITES)

    @field_validator("name")
    @classmethod
    def _fit_for_a_folder(cls, name: str | None) -> str | None:
        if name is not None and (
            not re.fullmatch(r"\w[\w .+=-]{0,79}", name) or name == "latest.txt"
        ):
            raise ValueError("must name a folder: up to 80 letters, digits, spaces and . + = - _")
        return name

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.maps.cues and self.test_set:
            raise ValueError("maps.cues redraws charts, so it cannot use test_set; set it to []")
        if self.maps.cues and self.charts.source != "drawn":
            raise ValueError(
                f"maps.cues needs drawn charts, not {self.charts.source}; set it to []"
            )
        for models in ([*self.maps.models, *self.maps.encoders], self.geo.models):
            labels = [model.label for model in models]
            if twice := {label for label in labels if labels.count(label) > 1}:
                raise ValueError(f"two models are called {min(twice)}; give each its own name")
        return self


def load_params(overrides: Mapping[str, Any] | None = None, files: Sequence[Path] = ()) -> Params:
    """The project's settings: params.yaml, then its preset, then `overrides`, read from `files`.

    In the result, globs are expanded, `limit` is applied, and each study lists all its models.
    """
    if not PARAMS_FILE.is_file():
        raise UserError("There is no params.yaml here. Make a project with `cartobench init DIR`.")
    overrides, origin = overrides or {}, "params.yaml or its overrides"
    refuse_unsafe(overrides, origin)
    settings = read_settings(PARAMS_FILE)
    if preset := overrides.get("preset", settings.get("preset")):
        settings = merged(settings, read_settings(Path(str(preset))))
    settings = merged(settings, overrides)
    if settings.get("name") is None and (file := files[-1] if files else preset):
        settings["name"] = re.sub(r"[^\w .+=-]|^\W", "_", Path(str(file)).stem)[:80]
    params = _validated(settings, origin)
    resolved = params.model_dump(exclude={"models"})
    for study in ("maps", "geo"):
        if params.models and "models" not in getattr(params, study).model_fields_set:
            resolved[study]["models"] = []  # in place of the built-in default
        for model in (model for model in params.models if study in model.studies):
            spec = model if study == "maps" else model.spec
            resolved[study]["models"].append(spec.model_dump(exclude={"studies"}))

    for model in (*resolved["maps"]["models"], *resolved["geo"]["models"]):
        if model["server"] and params.refresh_before:
            model["server"]["refresh_before"] = params.refresh_before
    _expand_globs(resolved)
    if params.limit:
        _limit(resolved, params.limit)
    return _validated(resolved, origin)


def _expand_globs(settings: dict[str, Any]) -> None:
    def matches(path: Path) -> list[Path]:
        found = [] if path.exists() else glob.glob(str(path), recursive=True)  # noqa: PTH207
        return sorted(map(Path, found)) or [path]

    places, geo = settings["places"], settings["geo"]
    places["files"] = [
        file | {"path": at} for file in places["files"] for at in matches(file["path"])
    ]
    settings["submissions"] = [at for file in settings["submissions"] for at in matches(file)]
    geo["language_files"] = [at for file in geo["language_files"] for at in matches(file)]


def _limit(settings: dict[str, Any], items: int) -> None:
    def cap(section: dict[str, Any], name: str, most: int) -> None:
        section[name] = most if section[name] is None else min(section[name], most)

    maps, sites = settings["maps"], max(1, items // 2)  # a site gives two samples
    if settings["sites"]["count"]:
        cap(settings["sites"], "count", max(sites, TRIAL_SITES))
    for model in maps["models"]:
        cap(model, "sites", sites if model["server"] else max(sites, TRIAL_SITES))
        cap(model, "reasoning_sites", sites)
    cap(maps["sanity"], "photos", items)
    cap(maps["harder"], "count", items)
    cap(settings["matcher"], "steps", TRIAL_STEPS)
    cap(settings["geo"], "questions", items)


def stored_params(path: Path) -> Params:
    """The settings that a run stored, less secrets and any that this version no longer has."""
    settings = json.loads(path.read_bytes())
    try:
        return Params.model_validate(settings)
    except ValidationError as error:
        for problem in error.errors():
            if problem["type"] == "extra_forbidden":
                *sections, name = problem["loc"]
                reduce(getitem, sections, settings).pop(name)
            elif isinstance(problem.get("ctx", {}).get("error"), LiteralSecretError):
                *sections, name = problem["loc"]
                section = reduce(getitem, sections, settings)
                section[name] = {} if name == "extra_body" else "https://withheld.invalid/"
    return _validated(settings, str(path))


def _validated(settings: Mapping[str, Any], origin: str) -> Params:
    try:
        return Params.model_validate(settings)
    except ValidationError as error:
        problems = "; ".join(_explained(problem) for problem in error.errors())
        raise UserError(f"Bad settings in {origin}: {problems}") from None


def merged(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Sections merge key by key; lists and values are replaced."""
    result = dict(base)
    for key, value in overrides.items():
        nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = merged(base[key], value) if nested else value
    return result


def _explained(problem: Mapping[str, Any]) -> str:
    where = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        return f"{where} is not a setting (see docs/settings.md)"
    if problem["type"] == "value_error":
        return f"{where}: {problem['ctx']['error']}".removeprefix(": ")
    if problem["type"] == "missing":
        return f"{where} is required"
    return f"{where}: {problem['msg']}, not {problem['input']!r}"
