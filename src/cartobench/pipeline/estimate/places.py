"""The requests of the study of places, on questions that are made for the purpose."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from cartobench.config.models import ModelSpec
from cartobench.config.params import Params
from cartobench.engine.types import Chat
from cartobench.geo.methods.agent import requests_left
from cartobench.geo.methods.answering import Study
from cartobench.geo.questions.table import make_questions
from cartobench.pipeline.estimate.task import Task, rehearsed
from cartobench.places.build import build_database, open_store

#: Output tokens, until cached replies tell.
A_REPLY = 60


def place_tasks(params: Params, models: Sequence[ModelSpec]) -> Iterator[Task]:
    geo = params.geo
    methods = [method for method in geo.methods if method != "no_model"]
    if not (methods and models):
        return

    def turns(chat: Chat) -> tuple[int, int]:
        return requests_left(chat), geo.sql_attempts + 2 if chat.tools else 1

    places = params.places.model_copy(update={"database_url": None})
    with TemporaryDirectory() as folder:
        build_database(places, Path(folder))
        with open_store(places, Path(folder)) as store:
            study = Study(make_questions(geo, store, params.seed, places.name), store, geo)
            for spec in models:
                for method in methods:
                    tally = rehearsed(spec, partial(study.answer, method, spec), turns=turns)
                    yield Task.of(spec, f"places, {method}", tally, A_REPLY)
