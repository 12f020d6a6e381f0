"""Single samples: the opening examples, failure galleries, thumbnails and the browser's data."""

import base64
import gzip
import io
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
from PIL import Image

from cartobench.credits import picture_credit
from cartobench.images import ImageError, read_image
from cartobench.report import words
from cartobench.report.exports import BREAKDOWNS
from cartobench.report.run import ReportedRun, as_text, link
from cartobench.threads import ordered_map

GALLERY_SIZE = 9
THUMBNAIL_PX = 256
#: Images beyond those that the page shows are embedded up to this total, to keep it quick.
THUMBNAIL_BUDGET = 360
#: Longer replies and evidence lose their middle in the browser; the grades files hold them whole.
LONGEST_TEXT = 4000

#: What the browser shows, and what links may filter by.
_BROWSED = (
    *("model", "item", "base_item", "kind", "question", "options", "images", "reply", "outcome"),
    *("status", "evidence", "language", "served_model", "participant", "reviewer"),
    *("wording_reviewer", "cell", "offset", "overlap_band", *BREAKDOWNS),
)


class Gallery(NamedTuple):
    system: pd.Series
    false_positives: pd.DataFrame
    false_negatives: pd.DataFrame

    @property
    def size(self) -> int:
        return len(self.false_positives) + len(self.false_negatives)


def examples(run: ReportedRun) -> dict[str, dict[str, Any]]:
    """One record of each task. It is the first of its kind, whatever its grade."""
    found = {}
    for study, systems in {
        "maps": run.headline,
        "places": pd.concat([run.geo_headline, run.geo]),
    }.items():
        for _, system in systems[systems["n"] > systems["missing"]].head(1).iterrows():
            records = run.of(system).query("outcome != 'missing'")
            plain = (records["truth"] == "yes") | records["kind"].isin(["distance", "count"])
            at = plain.idxmax()
            found[study] = run.records.loc[at].to_dict() | {
                "who": words.system_name(system),
                "reply": _cut(" ".join(run.records.loc[at, "reply"].split()), 200),
                "truth": run.truths[at],
                "link": link(item=run.records.loc[at, "item"]),
            }
    return found


def galleries(run: ReportedRun) -> Iterator[Gallery]:
    """The most confident errors of each main system that gives a probability."""
    for _, system in run.leaders.iterrows():
        records = run.of(system).dropna(subset="probability")
        if len(records):
            wrong = (
                records[records["outcome"] == "wrong"].sort_values("item").drop_duplicates("item")
            )
            yield Gallery(
                system,
                wrong[wrong["truth"] == "no"].nlargest(GALLERY_SIZE, "probability"),
                wrong[wrong["truth"] == "yes"].nsmallest(GALLERY_SIZE, "probability"),
            )


def thumbnails(shown: Iterable[pd.DataFrame], run: ReportedRun) -> dict[str, str]:
    """Data URIs by path: of the rows `shown`, then of each system's errors, then of the rest.

    Pictures that may not be shared, or cannot be read, are left out, and the page says so.
    """

    def shareable(rows: pd.DataFrame) -> pd.Series:
        allowed = [one for one in rows["source"].unique() if picture_credit(one, run.params)]
        return rows.loc[rows["source"].isin(allowed) & (rows["images"] != ""), "images"]

    paths = dict.fromkeys(
        path for rows in shown for one in shareable(rows) for path in one.split("|")
    )
    records = run.records.assign(
        right=run.records["outcome"] == "correct",
        minor=~run.keys.isin(pd.concat([run.contenders, run.experiment("harder")])["key"]),
    )
    records["turn"] = records.groupby([run.keys, "right"]).cumcount()
    for images in shareable(
        records.sort_values(["right", "minor", "turn"], kind="stable")
    ).unique():
        if len(paths) >= THUMBNAIL_BUDGET:
            break
        paths.update(dict.fromkeys(images.split("|")))
    made = ordered_map(_thumbnail, paths, workers=4)
    return {path: uri for path, uri in zip(paths, made, strict=True) if uri}


def data_uri(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _thumbnail(path: str) -> str | None:
    try:
        small = read_image(Path(path))
    except ImageError:
        return None
    small.thumbnail((THUMBNAIL_PX, THUMBNAIL_PX), Image.Resampling.HAMMING)
    buffer = io.BytesIO()
    small.save(buffer, "JPEG", quality=62)
    return data_uri(buffer.getvalue(), "image/jpeg")


def browser_data(run: ReportedRun) -> str:
    """Every record as gzipped JSON in base64: each column's distinct values and their codes."""
    records = run.records
    repeated = run.keys.isin(run.systems.query("repeats > 1")["key"])
    columns = {name: as_text(records, name) for name in _BROWSED} | {
        "system": run.keys,
        "truth": run.truths,
        "parsed": run.in_words("parsed"),
        "probability": records["probability"].map("{:.3f}".format, na_action="ignore").fillna(""),
        "repeat": (records["repeat"] + 1).astype(str).where(repeated, ""),
    }
    columns["outcome"] = columns["outcome"].mask(
        run.keys.isin(run.systems.query("n == 0")["key"]), "skipped"
    )
    packed = {}
    for name, column in columns.items():
        codes, values = pd.factorize(column)
        packed[name] = {"codes": codes.tolist(), "values": [_cut(one) for one in values.tolist()]}
    text = json.dumps(packed, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=5, mtime=0)).decode()


def _cut(text: str, longest: int = LONGEST_TEXT) -> str:
    """Without its middle, as a reply's answer is mostly at its start or its end."""
    return text if len(text) <= longest else f"{text[: longest // 2]} […] {text[-longest // 2 :]}"
