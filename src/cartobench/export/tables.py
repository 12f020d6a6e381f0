"""Parquet files that the `datasets` library reads, with images inside."""

import json
from collections.abc import Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from tqdm import trange

from cartobench.files import replacing

ROWS_A_GROUP = 50
IMAGES = pa.list_(pa.struct({"bytes": pa.binary(), "path": pa.string()}))
IMAGE_FEATURE = {"images": {"_type": "Sequence", "feature": {"_type": "Image"}}}


def write_split(rows: pd.DataFrame, columns: Sequence[str], with_images: bool, out: Path) -> None:
    plain = pa.Table.from_pandas(rows[list(columns)], preserve_index=False)
    schema = plain.schema.remove_metadata()
    if with_images:
        features = json.dumps({"info": {"features": IMAGE_FEATURE}})
        schema = schema.append(pa.field("images", IMAGES)).with_metadata({"huggingface": features})
    with replacing(out) as partial, pq.ParquetWriter(partial, schema) as writer:
        for start in trange(0, len(rows), ROWS_A_GROUP, desc=f"{out.parent.name}/{out.name}"):
            group = plain.slice(start, ROWS_A_GROUP)
            if with_images:
                scenes = rows["shown"].iloc[start : start + ROWS_A_GROUP]
                group = group.append_column("images", pa.array(map(_embedded, scenes), IMAGES))
            writer.write_table(group.cast(schema))


def _embedded(shown: str) -> list[dict[str, bytes | None]]:
    # No file names: they would give a pair's answer away.
    return [{"bytes": Path(path).read_bytes(), "path": None} for path in shown.split("|")]
