"""Finding everything that a run lacks before hours of work begin."""

import os
from collections.abc import Iterable, Iterator

from cartobench.browser import find_chromium
from cartobench.config.models import ModelSpec
from cartobench.config.params import Params
from cartobench.credentials import variables
from cartobench.engine.registry import preflight
from cartobench.errors import UserError
from cartobench.languages import language_named, load_languages
from cartobench.pipeline.own_files import own_files


def require_ready(
    params: Params,
    models: Iterable[ModelSpec],
    *,
    charts: bool,
    places: bool,
    contact: bool = False,
) -> None:
    """Check these models, and what is needed for the charts and the places.

    A run does not `contact` servers, as it must work from stored replies while they are down.
    """
    problems = list(_dataset_problems(params, charts, places))
    for model in {model.model_dump_json(): model for model in models}.values():
        problems += preflight(model, contact=contact)
    if problems:
        lines = "".join(f"\n- {line}" for line in dict.fromkeys(problems))
        raise UserError(f"The run cannot start.{lines}")


def _dataset_problems(params: Params, charts: bool, places: bool) -> Iterator[str]:
    unused = [] if params.maps.protocols else ["charts", "photos"]
    unused += [] if params.geo.methods else ["places", "questions"]
    used = (paths for purpose, paths in own_files(params).items() if purpose not in unused)
    absent = [path for paths in used for path in paths if not path.exists()]
    yield from (f"There is no file at {path}." for path in absent)
    fetched = params.charts.model_dump_json() * charts + params.places.model_dump_json() * places
    for name in variables(fetched):
        if not os.environ.get(name):
            yield f"The settings need the environment variable {name}; set it."
    try:
        if params.geo.methods and not set(absent) & set(params.geo.language_files):
            languages = load_languages(params.geo.language_files)
            for code in params.geo.languages:
                language_named(code, languages)
    except UserError as error:
        yield str(error)
    try:
        if charts and params.charts.source == "skyvector":
            find_chromium(params.charts.skyvector.chromium)
    except UserError as error:
        yield str(error)
