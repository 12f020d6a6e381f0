"""params.yaml: reading it, applying presets, and checking the result."""

import json
from collections.abc import Mapping
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import NonNegativeInt, PositiveInt, ValidationError, model_validator

from cartobench.config.base import Section
from cartobench.config.charts import Charts, Sites
from cartobench.config.geo import Geo
from cartobench.config.grading import Grading
from cartobench.config.maps import Maps
from cartobench.config.matcher import Matcher
from cartobench.config.places import Places
from cartobench.config.trial import Trial
from cartobench.errors import UserError

PARAMS_FILE = Path("params.yaml")


class Params(Section):
    preset: Path | None = None
    """A file of overrides to apply, such as presets/quick.yaml."""
    seed: NonNegativeInt = 0
    """Seeds every draw: sites, splits, negatives, questions and training."""
    shards: PositiveInt = 1
    """Jobs that each local map model's inference is split into, for clusters."""
    heavy_jobs: PositiveInt = 1
    """How many jobs that load a model or train run at once. They share the cores and the memory."""
    experiment: str = "cartobench"
    """The MLflow experiment that runs are logged to."""
    sites: Sites = Sites()
    charts: Charts = Charts()
    maps: Maps = Maps()
    matcher: Matcher = Matcher()
    trial: Trial = Trial()
    places: Places = Places()
    geo: Geo = Geo()
    grading: Grading = Grading()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.maps.cues and self.charts.source != "drawn":
            raise ValueError(
                f"maps.cues needs drawn charts, not {self.charts.source}; set it to []"
            )
        for models in ([*self.maps.models, *self.maps.encoders], self.geo.models):
            labels = [model.label for model in models]
            if twice := {label for label in labels if labels.count(label) > 1}:
                raise ValueError(f"two models are called {min(twice)}; give each its own name")
        return self


def load_params(overrides: Mapping[str, Any] | None = None) -> Params:
    """The project's settings: params.yaml, then its preset, then `overrides`."""
    if not PARAMS_FILE.is_file():
        raise UserError("There is no params.yaml here. Make a project with `cartobench init DIR`.")
    overrides = overrides or {}
    settings = _read(PARAMS_FILE)
    if preset := overrides.get("preset", settings.get("preset")):
        settings = _merged(settings, _read(Path(str(preset))))
    return _validated(_merged(settings, overrides), "params.yaml or its overrides")


def stored_params(path: Path) -> Params:
    """The settings that a run stored, less any that this version no longer has."""
    settings = json.loads(path.read_bytes())
    try:
        return Params.model_validate(settings)
    except ValidationError as error:
        for problem in error.errors():
            if problem["type"] == "extra_forbidden":
                *sections, name = problem["loc"]
                reduce(getitem, sections, settings).pop(name)
    return _validated(settings, str(path))


def _validated(settings: Mapping[str, Any], origin: str) -> Params:
    try:
        return Params.model_validate(settings)
    except ValidationError as error:
        problems = "; ".join(_explained(problem) for problem in error.errors())
        raise UserError(f"Bad settings in {origin}: {problems}") from None


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as stream:
            settings = yaml.safe_load(stream) or {}
    except (OSError, yaml.YAMLError) as error:
        raise UserError(f"Cannot read {path}: {' '.join(str(error).split())}") from None
    if not isinstance(settings, dict):
        raise UserError(f"{path} must hold `name: value` lines.")
    return settings


def _merged(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Sections merge key by key; lists and values are replaced."""
    merged = dict(base)
    for key, value in overrides.items():
        nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merged(base[key], value) if nested else value
    return merged


def _explained(problem: Mapping[str, Any]) -> str:
    where = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        return f"{where} is not a setting (see docs/settings.md)"
    if problem["type"] == "value_error":
        return f"{where}: {problem['ctx']['error']}".removeprefix(": ")
    if problem["type"] == "missing":
        return f"{where} is required"
    return f"{where}: {problem['msg']}, not {problem['input']!r}"
