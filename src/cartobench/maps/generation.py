"""Map experiments in which a model writes its reply: chain of thought and harder questions."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from cartobench.config.models import ModelSpec
from cartobench.engine.answers import as_answers
from cartobench.engine.registry import each_draw
from cartobench.engine.types import Chat, Message, Model, Reply
from cartobench.maps.examples import Opening, draw_examples, items_and_examples
from cartobench.maps.items import answered, main_samples, read_items, under_condition
from cartobench.maps.layouts import MapScene
from cartobench.maps.prompts import REASONING_PROMPT, with_reasoning
from cartobench.maps.showing import Showing
from cartobench.records import write_records


def write_reasoning(
    spec: ModelSpec,
    tables: Sequence[Path],
    showing: Showing,
    sites: int,
    max_tokens: int | None,
    out: Path,
) -> None:
    items = main_samples(items_and_examples(tables, replace(showing, sites=sites))[0])
    draws = each_draw(spec, lambda model: reasoning(model, spec, items, showing, max_tokens))
    write_records(pd.concat(draws), out)


def write_choices(
    spec: ModelSpec,
    questions: Path,
    showing: Showing,
    reasoned: int,
    max_tokens: int | None,
    out: Path,
) -> None:
    items = read_items([questions])
    draws = each_draw(
        spec, lambda model: choices(model, spec, items, showing, reasoned, max_tokens)
    )
    write_records(pd.concat(draws), out)


def reasoning(
    model: Model, spec: ModelSpec, items: pd.DataFrame, showing: Showing, max_tokens: int | None
) -> pd.DataFrame:
    """Examples hold no reasoning, so they would teach the model to skip it. None are shown."""
    items, layout = items.assign(question=REASONING_PROMPT), showing.layouts[0]
    opening = Opening(showing.system_prompt, items[:0])
    records = _generate(model, spec, items, layout, opening, max_tokens, free=True)
    return records.assign(experiment="chain_of_thought", variant=f"layout={layout}")


def choices(
    model: Model,
    spec: ModelSpec,
    items: pd.DataFrame,
    showing: Showing,
    reasoned: int,
    max_tokens: int | None,
) -> pd.DataFrame:
    """The test questions as choices, then the first `reasoned` of a kind with chain of thought."""
    parts, layout = [], showing.layouts[0]
    for condition, of_kind in items.groupby("condition"):
        test, train = (of_kind[of_kind["split"] == split] for split in ("test", "train"))
        examples = draw_examples(train, min(showing.examples, len(train)))
        opening = Opening(showing.system_prompt, examples)
        records = _generate(model, spec, test, layout, opening, None, free=False)
        parts.append(records.assign(**under_condition(condition, "zero_shot")))
        if len(first := test[:reasoned]):
            asked = first.assign(
                question=list(map(with_reasoning, first["question"], first["options"]))
            )
            opening = replace(opening, examples=examples[:0])
            records = _generate(model, spec, asked, layout, opening, max_tokens, free=True)
            parts.append(records.assign(**under_condition(condition, "chain_of_thought")))
    return pd.concat(parts)


def _generate(
    model: Model,
    spec: ModelSpec,
    items: pd.DataFrame,
    layout: str,
    opening: Opening,
    max_tokens: int | None,
    free: bool,
) -> pd.DataFrame:
    if "generate" in model.abilities:
        before = opening.messages("", layout, spec.tile_edge)
        chats = (
            Chat(
                (*before, Message("user", question)),
                MapScene.of(shown, layout, spec.tile_edge),
                () if free else tuple(options.split("|")),
            )
            for shown, question, options in items[["shown", "question", "options"]].to_numpy()
        )
        stream = model.generate(chats, max_tokens)
        replies = list(tqdm(stream, spec.label, len(items), mininterval=2))
    else:
        skipped = Reply(status="skipped", error="the model cannot write text", repeat=model.repeat)
        replies = [skipped] * len(items)
    limit = {"max_tokens": max_tokens} if max_tokens and not spec.server else {}
    answers = as_answers(replies, {**model.identity, **opening.settings, "layout": layout, **limit})
    return answered(items, answers, model=spec.label)
