"""The requests of the study of places, on questions that are made for the purpose."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from cartobench.config.geo import Method
from cartobench.config.models import ModelSpec
from cartobench.config.params import Params
from cartobench.engine.types import Chat
from cartobench.estimate.task import Task, exported, rehearsed
from cartobench.export.run_data import unpack_questions
from cartobench.geo.methods.agent import requests_left
from cartobench.geo.methods.answering import Study
from cartobench.geo.questions.table import make_questions
from cartobench.places.build import build_database, open_store
from cartobench.records import read_records

#: Output tokens, until cached replies tell.
A_REPLY = 60
#: So many cached questions show how many turns a model takes.
TELLING = 6


def place_tasks(params: Params, models: Sequence[ModelSpec]) -> Iterator[Task]:
    methods = [method for method in params.geo.methods if method != "no_model"]
    if not (methods and models):
        return
    places = params.places.model_copy(update={"database_url": None})
    with TemporaryDirectory() as folder:
        database, made = exported(params, "places"), Path(folder) / "questions.parquet"
        if database is None:
            build_database(places, Path(folder))
        with open_store(places, database or Path(folder)) as store:
            if params.test_set:
                unpack_questions(params.test_set, params.geo.languages, params.limit, made)
                questions = read_records(made)
            else:
                questions = make_questions(params.geo, store, params.seed, places.name)
            study = Study(questions, store, params.geo)
            yield from (_task(study, method, spec) for spec in models for method in methods)


def _task(study: Study, method: Method, spec: ModelSpec) -> Task:
    def turns(chat: Chat) -> tuple[int, int]:
        return requests_left(chat), study.settings.sql_attempts + 2 if chat.tools else 1

    draws = []
    tally = rehearsed(spec, lambda m: draws.append(study.answer(method, spec, m)), turns=turns)
    records = pd.concat(draws)
    is_done = records["status"] != "failed"
    if tally.most_requests > tally.requests and is_done.sum() >= TELLING:
        own = round((~is_done).sum() * records.loc[is_done, "steps"].mean())
        tally.guessed_input *= own / tally.requests
        tally.requests = own
    return Task.of(spec, f"places, {method}", tally, A_REPLY)
