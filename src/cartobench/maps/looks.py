"""Stored passes of a model over map samples: each one's answer and embedding."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

ANSWER = {
    "reply": pa.string(),
    "status": pa.string(),
    "probability": pa.float64(),
    "evidence": pa.string(),
    "input_tokens": pa.int64(),
    "output_tokens": pa.int64(),
    "settings": pa.string(),
}
KEY = {"shown": pa.string(), "layout": pa.string(), "prompt": pa.string()}
SCHEMA = pa.schema({**KEY, **ANSWER, "embedding": pa.list_(pa.float32())})

#: The layout and prompt under which a vision encoder's passes are stored.
DIFFERENCE, NO_PROMPT = "difference", ""


def read_looks(
    files: Sequence[Path],
    items: pd.DataFrame,
    layout: str,
    prompt: str | None,
    embeddings: bool = False,
) -> pd.DataFrame:
    """The stored pass for each item, in order. With no `prompt`, each item's own question."""
    wanted = items[["shown"]].assign(prompt=items["question"] if prompt is None else prompt)
    looks = pq.read_table(
        [str(file) for file in files],
        columns=["shown", "prompt", *ANSWER, *(["embedding"] if embeddings else [])],
        filters=[("layout", "=", layout), ("prompt", "in", list(wanted["prompt"].unique()))],
    ).to_pandas()
    looks = looks.set_index(["shown", "prompt"]).loc[pd.MultiIndex.from_frame(wanted)]
    return looks.reset_index(drop=True)
