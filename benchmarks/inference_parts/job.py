"""The engine as a command: `job.py embed|generate MODEL PRECISION IN OUT`."""

import json
import sys
from functools import partial
from pathlib import Path

from cartobench.config.models import ModelSpec
from cartobench.engine.registry import open_model
from cartobench.engine.types import Chat, Message
from cartobench.maps.layouts import difference, load_image


def scene(pair):
    return [difference(*(load_image(Path(path)) for path in pair))]


if __name__ == "__main__":
    task, model_id, precision, source, out = sys.argv[1:]
    model, given = (
        open_model(ModelSpec(id=model_id, precision=precision, device="cpu")),
        json.loads(Path(source).read_text()),
    )
    if task == "embed":
        looks = model.forward((partial(scene, pair) for pair in given), [""])
        results = [reply.embedding.tolist() for [reply] in looks]
    else:
        chats = [
            Chat(tuple(Message(turn["role"], turn["content"]) for turn in turns))
            for turns in given["chats"]
        ]
        results = [reply.text for reply in model.generate(chats, given["max_tokens"])]
    Path(out).write_text(json.dumps(results))
