"""The requests of the study of places, on questions that are made for the purpose."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from cartobench.config.models import ModelSpec
from cartobench.config.params import Params
from cartobench.geo.answering import answer_questions
from cartobench.geo.questions import make_questions
from cartobench.pipeline.estimate.task import Task, rehearsed
from cartobench.places.build import build_database, open_store

#: Output tokens, until cached replies tell.
A_REPLY = 60


def place_tasks(params: Params, models: Sequence[ModelSpec]) -> Iterator[Task]:
    geo = params.geo
    methods = [method for method in geo.methods if method != "no_model"]
    if not (methods and models):
        return
    places = params.places.model_copy(update={"database_url": None})
    with TemporaryDirectory() as folder:
        build_database(places, Path(folder))
        with open_store(places, Path(folder)) as store:
            questions = make_questions(geo, store, params.seed, places.name)
            for spec in models:
                for method in methods:
                    work = partial(answer_questions, questions, store, geo, method, spec)
                    turns = (1, geo.sql_attempts) if method == "sql" else (1, 1)
                    yield Task.of(spec, f"places, {method}", rehearsed(spec, work), A_REPLY, turns)
