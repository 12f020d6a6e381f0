"""Showing every sample to a model once, for its answers and its embeddings alike."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from PIL.Image import Image
from tqdm import tqdm

from cartobench.config.models import ModelSpec
from cartobench.engine.answers import as_answers
from cartobench.engine.registry import open_model
from cartobench.engine.types import Model
from cartobench.files import replacing
from cartobench.maps.items import open_images, read_items
from cartobench.maps.layouts import arrange, difference
from cartobench.maps.looks import DIFFERENCE, SCHEMA

SCENES_A_WRITE = 256


def write_looks(
    spec: ModelSpec,
    tables: Sequence[Path],
    sites: int | None,
    prompts_by_layout: Mapping[str, Sequence[str]],
    main_prompt: str,
    shard: tuple[int, int],
    out: Path,
) -> None:
    """Store shard `index` of `count`. Controls and harder questions use the first layout."""
    index, count = shard
    model = open_model(spec)
    work = _work(read_items(tables, sites), prompts_by_layout, main_prompt)
    with replacing(out) as partial_out, pq.ParquetWriter(partial_out, SCHEMA) as writer:
        for (layout, prompts), scenes in work.items():
            mine = scenes[len(scenes) * index // count : len(scenes) * (index + 1) // count]
            for rows in _look(model, spec, mine, layout, prompts):
                writer.write_table(pa.Table.from_pandas(rows, SCHEMA))


def _work(
    items: pd.DataFrame, prompts_by_layout: Mapping[str, Sequence[str]], main_prompt: str
) -> dict[tuple[str, tuple[str, ...]], list[str]]:
    """The distinct scenes for each layout and set of prompts, with a site's scenes together."""
    if "order" in items:
        items = items.iloc[pd.to_numeric(items["order"]).to_numpy().argsort(kind="stable")]
    first_layout = next(iter(prompts_by_layout))
    asked: dict[tuple[str, str], set[str]] = defaultdict(set)
    for shown, condition, question in items[["shown", "condition", "question"]].to_numpy():
        if condition:
            asked[first_layout, shown].add(question or main_prompt)
        else:
            for layout, prompts in prompts_by_layout.items():
                asked[layout, shown].update(prompts)
    work = defaultdict(list)
    for (layout, shown), wanted in asked.items():
        work[layout, tuple(sorted(wanted))].append(shown)
    return work


def _look(
    model: Model, spec: ModelSpec, scenes: list[str], layout: str, prompts: Sequence[str]
) -> Iterator[pd.DataFrame]:
    looks = model.forward(
        (partial(scene, shown, layout, spec.tile_edge) for shown in scenes), prompts
    )
    progress = tqdm(looks, total=len(scenes), desc=f"{spec.label}, {layout}", mininterval=2)
    stream = zip(scenes, progress, strict=True)
    while chunk := list(islice(stream, SCENES_A_WRITE)):
        replies = [reply for _, by_prompt in chunk for reply in by_prompt]
        yield as_answers(replies, model.identity).assign(
            shown=[shown for shown, _ in chunk for _ in prompts],
            layout=layout,
            prompt=list(prompts) * len(chunk),
            embedding=[reply.embedding for reply in replies],
        )


def scene(shown: str, layout: str, tile_edge: int | None) -> Sequence[Image]:
    images = open_images(shown, tile_edge)
    return [difference(*images)] if layout == DIFFERENCE else arrange(images, layout, tile_edge)
