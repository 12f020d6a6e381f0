"""Map experiments in which a model writes its reply: chain of thought and harder questions."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from cartobench.config.models import ModelSpec
from cartobench.engine.answers import as_answers
from cartobench.engine.registry import open_model
from cartobench.engine.types import Chat, Message, Model, Reply
from cartobench.maps.inference import scene
from cartobench.maps.items import answered, read_items, under_condition
from cartobench.maps.prompts import REASONING_PROMPT
from cartobench.records import write_records

CHOICE_TOKENS = 32


def write_reasoning(
    spec: ModelSpec, tables: Sequence[Path], sites: int, layout: str, max_tokens: int, out: Path
) -> None:
    items = read_items(tables, sites).assign(question=REASONING_PROMPT)
    records = _generate(open_model(spec), spec, items, layout, max_tokens)
    write_records(records.assign(experiment="chain_of_thought", variant=f"layout={layout}"), out)


def write_choices(spec: ModelSpec, questions: Path, layout: str, out: Path) -> None:
    model = open_model(spec)
    parts = [
        _generate(model, spec, items, layout, CHOICE_TOKENS).assign(
            **under_condition(condition, "zero_shot")
        )
        for condition, items in read_items([questions])
        .query("split == 'test'")
        .groupby("condition")
    ]
    write_records(pd.concat(parts), out)


def _generate(
    model: Model, spec: ModelSpec, items: pd.DataFrame, layout: str, max_tokens: int
) -> pd.DataFrame:
    if "generate" in model.abilities:
        chats = (
            Chat(
                (Message("user", question),),
                partial(scene, shown, layout, spec.tile_edge),
                tuple(options.split("|")) if options else (),
            )
            for shown, question, options in items[["shown", "question", "options"]].to_numpy()
        )
        stream = model.generate(chats, max_tokens)
        replies = list(tqdm(stream, total=len(items), desc=spec.label, mininterval=2))
    else:
        replies = [Reply(status="skipped", error="the model cannot write text")] * len(items)
    answers = as_answers(replies, {**model.identity, "layout": layout, "max_tokens": max_tokens})
    return answered(items, answers, model=spec.label)
