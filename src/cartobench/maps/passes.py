"""Stored forward passes of a model over map samples: each one's answer and embedding."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from cartobench.engine.answers import COLUMNS

_TYPES = {str: pa.string(), float: pa.float64(), int: pa.int64()}
ANSWER = {name: _TYPES[kind] for name, (_, kind) in COLUMNS.items()} | {"settings": pa.string()}
KEY = {"shown": pa.string(), "layout": pa.string(), "prompt": pa.string()}
SCHEMA = pa.schema({**KEY, **ANSWER, "embedding": pa.list_(pa.float32())})


def read_passes(
    files: Sequence[Path],
    items: pd.DataFrame,
    layout: str,
    prompt: str | None,
    embeddings: bool = False,
    repeat: int = 0,
) -> pd.DataFrame:
    """The stored pass for each item, in order. With no `prompt`, each item's own question."""
    wanted = items[["shown"]].assign(prompt=items["question"] if prompt is None else prompt)
    prompts = list(wanted["prompt"].unique())
    passes = pq.read_table(
        [str(file) for file in files],
        columns=["shown", "prompt", *ANSWER, *(["embedding"] if embeddings else [])],
        filters=[("layout", "=", layout), ("prompt", "in", prompts), ("repeat", "=", repeat)],
    ).to_pandas()
    passes = passes.set_index(["shown", "prompt"]).loc[pd.MultiIndex.from_frame(wanted)]
    return passes.reset_index(drop=True)


def repeats_in(files: Sequence[Path]) -> list[int]:
    stored = pq.read_table([str(file) for file in files], columns=["repeat"])
    return sorted(stored["repeat"].unique().to_pylist())
