"""Showing every sample to a model once, for its answers and its embeddings alike."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from tqdm import tqdm

from cartobench.config.models import ModelSpec
from cartobench.engine.answers import as_answers
from cartobench.engine.registry import each_draw, open_model
from cartobench.engine.types import Message, Model
from cartobench.files import replacing
from cartobench.maps.examples import Opening, items_and_examples
from cartobench.maps.items import without_second_protocol
from cartobench.maps.layouts import MapScene
from cartobench.maps.passes import SCHEMA
from cartobench.maps.showing import Showing

SCENES_A_WRITE = 256


def write_passes(
    spec: ModelSpec, tables: Sequence[Path], showing: Showing, shard: tuple[int, int], out: Path
) -> None:
    """Store shard `index` of `count`."""
    items, examples = items_and_examples(tables, showing)

    def passes(model: Model) -> Iterator[pd.DataFrame]:
        return forward_passes(model, spec, items, examples, showing, shard)

    # A local pass is the same every time, and its embeddings are too large to hold.
    drawn = each_draw(spec, lambda model: list(passes(model))) if spec.server else None
    with replacing(out) as partial, pq.ParquetWriter(partial, SCHEMA) as writer:
        for rows in chain(*drawn) if drawn else passes(open_model(spec)):
            writer.write_table(pa.Table.from_pandas(rows, SCHEMA))


def forward_passes(
    model: Model,
    spec: ModelSpec,
    items: pd.DataFrame,
    examples: pd.DataFrame,
    showing: Showing,
    shard: tuple[int, int] = (0, 1),
) -> Iterator[pd.DataFrame]:
    """Only probes need the second protocol's samples, so a model with no embedding skips them."""
    index, count = shard
    items = items if "embed" in model.abilities else without_second_protocol(items)
    opening = Opening(showing.system_prompt, examples).suited_to(model)
    settings = {**model.identity, **opening.settings}
    for (layout, prompts), scenes in _work(items, showing).items():
        mine = scenes[len(scenes) * index // count : len(scenes) * (index + 1) // count]
        # Examples repeat the prompt, so with them the prompts have no opening in common.
        openings: dict[tuple[Message, ...], list[str]] = defaultdict(list)
        for prompt in prompts:
            is_pair = prompt in showing.prompts.values()
            own = opening if is_pair else Opening(opening.system_prompt, examples[:0])
            openings[own.messages(prompt, layout, spec.tile_edge)].append(prompt)
        for messages, together in openings.items():
            shown = (MapScene.of(one, layout, spec.tile_edge) for one in mine)
            rows = model.forward(shown, together, messages)
            progress = tqdm(rows, f"{spec.label}, {layout}", len(mine), mininterval=2)
            stream = zip(mine, progress, strict=True)
            while chunk := list(islice(stream, SCENES_A_WRITE)):
                replies = [reply for _, by_prompt in chunk for reply in by_prompt]
                yield as_answers(replies, settings).assign(
                    shown=[one for one, _ in chunk for _ in together],
                    layout=layout,
                    prompt=together * len(chunk),
                    embedding=[reply.embedding for reply in replies],
                )


def _work(items: pd.DataFrame, showing: Showing) -> dict[tuple[str, tuple[str, ...]], list[str]]:
    """The distinct scenes for each layout and set of prompts, with a site's scenes together."""
    if "order" in items:
        items = items.iloc[pd.to_numeric(items["order"]).to_numpy().argsort(kind="stable")]
    first_layout, *others = showing.layouts
    asked: dict[tuple[str, str], set[str]] = defaultdict(set)
    for shown, condition, question in items[["shown", "condition", "question"]].to_numpy():
        if condition:
            asked[first_layout, shown].add(question or showing.main_text)
            continue
        asked[first_layout, shown].update(showing.prompts.values())
        for layout in others:
            asked[layout, shown].add(showing.main_text)
    work = defaultdict(list)
    for (layout, shown), wanted in asked.items():
        work[layout, tuple(sorted(wanted))].append(shown)
    return work
