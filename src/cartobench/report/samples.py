"""Single samples: the failure galleries, their thumbnails, and the data of the sample browser."""

import base64
import gzip
import io
import json
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from PIL import Image

from cartobench.records import SYSTEM
from cartobench.report import words
from cartobench.report.run import Run

GALLERY_SIZE = 9
THUMBNAIL_PX = 256
#: Images beyond the galleries' are embedded only up to this total, to keep the page quick.
THUMBNAIL_BUDGET = 360
#: Longer replies and evidence are cut in the browser; the grades files hold them whole.
LONGEST_TEXT = 1500

_BROWSED = (
    *SYSTEM,
    *("item", "category", "question", "truth", "images", "reply", "parsed", "grade", "evidence"),
)


class Gallery(NamedTuple):
    system: str
    source: str
    false_positives: pd.DataFrame
    false_negatives: pd.DataFrame

    @property
    def size(self) -> int:
        return len(self.false_positives) + len(self.false_negatives)


def galleries(run: Run) -> Iterator[Gallery]:
    """The most confident errors of each main system that gives a probability."""
    for _, system in run.leaders.iterrows():
        records = run.of(system).dropna(subset="probability")
        if len(records):
            wrong = records[records["grade"] == "wrong"].sort_values("item")
            yield Gallery(
                words.system_name(system),
                words.sources([system["source"]]),
                wrong[wrong["truth"] == "no"].nlargest(GALLERY_SIZE, "probability"),
                wrong[wrong["truth"] == "yes"].nsmallest(GALLERY_SIZE, "probability"),
            )


def thumbnails(shown: Iterable[str], run: Run) -> dict[str, str]:
    """Data URIs by path: all that the page shows, then a few of each experiment's, within budget.

    An image that is missing or unreadable is left out, and the page says so in its place.
    """
    paths = dict.fromkeys(path for images in shown for path in images.split("|") if path)
    items = run.records.loc[run.records["images"] != "", ["experiment", "images"]]
    items = items.drop_duplicates("images")
    turn = items.groupby("experiment").cumcount().sort_values(kind="stable")
    for images in items.loc[turn.index, "images"]:
        if len(paths) >= THUMBNAIL_BUDGET:
            break
        paths.update(dict.fromkeys(images.split("|")))
    with ThreadPoolExecutor(4) as pool:
        return {
            path: uri for path, uri in zip(paths, pool.map(_thumbnail, paths), strict=True) if uri
        }


def data_uri(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _thumbnail(path: str) -> str | None:
    try:
        with Image.open(Path(path)) as image:
            small = image.convert("RGB")
    except OSError:
        return None
    small.thumbnail((THUMBNAIL_PX, THUMBNAIL_PX), Image.Resampling.HAMMING)
    buffer = io.BytesIO()
    small.save(buffer, "JPEG", quality=62)
    return data_uri(buffer.getvalue(), "image/jpeg")


def browser_data(records: pd.DataFrame) -> str:
    """Every record as gzipped JSON in base64: each column's distinct values and their codes."""
    columns = {name: records[name].fillna("") for name in _BROWSED}
    columns["grade"] = columns["grade"].mask(records["status"] == "skipped", "skipped")
    columns["probability"] = records["probability"].round(3).fillna(-1)
    packed = {}
    for name, column in columns.items():
        codes, values = pd.factorize(column)
        packed[name] = {"codes": codes.tolist(), "values": [_cut(one) for one in values.tolist()]}
    text = json.dumps(packed, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=5, mtime=0)).decode()


def _cut(value: object) -> object:
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        return f"{value[: LONGEST_TEXT // 2]} […] {value[-LONGEST_TEXT // 2 :]}"
    return value
