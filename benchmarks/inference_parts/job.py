"""The engine as a command: `job.py TASK MODEL PRECISION IN OUT`, with JSON in and out."""

import json
import sys
import time
from pathlib import Path

from cartobench.config.geo import Geo
from cartobench.config.models import ModelSpec
from cartobench.engine.registry import open_model
from cartobench.engine.types import Chat, Message
from cartobench.maps.layouts import MapScene
from cartobench.maps.prompts import PROMPTS


def scenes(pairs, layout, edge=None):
    return [MapScene(tuple(map(Path, pair)), layout, edge) for pair in pairs]


def embed(spec, pairs):
    rows = open_model(spec).forward(scenes(pairs, "difference"), [""])
    return [reply.embedding.tolist() for [reply] in rows]


def generate(spec, given):
    chats = [Chat(tuple(Message(t["role"], t["content"]) for t in c)) for c in given["chats"]]
    return [reply.text for reply in open_model(spec).generate(chats, given["max_tokens"])]


def score(spec, given):
    """`p_yes` by pair and prompt, and the seconds without loading."""
    model = open_model(spec.model_copy(update={"tile_edge": 512}))
    if given["path"] == "cache":  # the path of the families whose weights are not at hand
        from cartobench.engine.paths import CachePath

        model.backend.fast_path = lambda: CachePath(model.backend)
        model.backend.workers = 1
    list(model.forward([list], ["Load."]))
    start = time.perf_counter()
    rows = model.forward(scenes(given["pairs"], "separate", 512), list(PROMPTS.values()))
    return [[reply.p_yes for reply in row] for row in rows], time.perf_counter() - start


def oracle(spec, questions):
    """Each reply and its score, where the model is handed the right rows; and the seconds."""
    from cartobench.geo.methods.answering import Study
    from cartobench.geo.questions.table import make_questions
    from cartobench.places.build import store_from_files
    from cartobench.scoring.grading import grade

    model, settings = open_model(spec), Geo(questions=questions, split="development")
    list(model.generate([Chat((Message("user", "Load."),))], 1))
    with store_from_files([]) as store:
        study = Study(make_questions(settings, store, 0), store, settings)
        start = time.perf_counter()
        records = study.answer("oracle", spec, model)
    seconds = time.perf_counter() - start
    return grade(records)[["reply", "score"]].to_dict("list"), seconds


if __name__ == "__main__":
    task, model_id, precision, source, out = sys.argv[1:]
    work = {function.__name__: function for function in (embed, generate, score, oracle)}[task]
    spec = ModelSpec(id=model_id, precision=precision, device="cpu")
    Path(out).write_text(json.dumps(work(spec, json.loads(Path(source).read_text()))))
