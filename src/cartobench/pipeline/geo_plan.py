"""The jobs of the study of places."""

from collections.abc import Iterator

from cartobench.config.params import Params
from cartobench.pipeline.job import DATA, Job, key_of, measuring_job

PLACES, QUESTIONS = DATA / "places", DATA / "questions.parquet"


def geo_jobs(params: Params) -> Iterator[Job]:
    geo = params.geo
    if not geo.methods:
        return
    places = Job(
        "places",
        "all",
        "cartobench.places.build:build_database",
        {"settings": params.places, "out": PLACES},
        [PLACES],
        reads=[str(path) for path in params.places.input_files],
    )
    # Left out of the jobs' settings, so that adding a model reruns nothing for the others.
    shared = {
        "places": params.places,
        "folder": PLACES,
        "settings": geo.model_copy(update={"models": []}),
    }
    languages = [str(path) for path in geo.language_files]
    questions = Job(
        "questions",
        "all",
        "cartobench.pipeline.steps.questions:write_questions",
        {**shared, "seed": params.seed, "out": QUESTIONS},
        [QUESTIONS],
        [places],
        reads=[*languages, *([str(geo.own_questions)] if geo.own_questions else [])],
    )
    yield from (places, questions)
    # A job's first method is its headline in MLflow.
    with_model = [name for name in ("grounded", "sql", "closed_book") if name in geo.methods]
    answerers = [(model, with_model) for model in geo.models if with_model]
    for model, methods in [
        *answerers,
        *([(None, ["no_model"])] if "no_model" in geo.methods else []),
    ]:
        yield measuring_job(
            "replies",
            key_of(model) if model else "no_model",
            "cartobench.pipeline.steps.replies:write_replies",
            {**shared, "questions": QUESTIONS, "spec": model, "methods": methods},
            needs=[places, questions],
            reads=languages,
            model=model,
        )
