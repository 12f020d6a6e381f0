"""The tables under data/samples as items: the item half of a record, and the images to show."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import pandas as pd
from PIL import Image

from cartobench.maps.layouts import load_image
from cartobench.tables import read_table

#: What a record keeps of an item.
KEPT = [
    "study", "source", "protocol", "item", "kind", "truth", "options", "category", "question",
    "images", "cluster", "lat", "lon",
]  # fmt: skip


def read_items(tables: Iterable[Path], sites: int | None = None) -> pd.DataFrame:
    """Items of every table; `sites` keeps the first sites of the seeded order.

    `images` names an item's own charts and `shown` what is put before the answerer. They differ
    under a `condition`, which is empty for plain samples.
    """
    return first_sites(pd.concat(map(_items, tables), ignore_index=True), sites)


def first_sites(items: pd.DataFrame, sites: int | None) -> pd.DataFrame:
    """Harder questions have no place in the order, and all stay."""
    if sites is not None and "order" in items:
        items = items[~(pd.to_numeric(items["order"]) >= sites)]
    return items.reset_index(drop=True)


def without_second_protocol(items: pd.DataFrame) -> pd.DataFrame:
    """Without the study's samples, unless they are the only ones."""
    is_study = items["protocol"] == "study"
    return items if is_study[items["condition"] == ""].all() else items[~is_study]


def main_samples(items: pd.DataFrame) -> pd.DataFrame:
    """The plain samples of one protocol."""
    return without_second_protocol(items).query("condition == ''")


def _items(path: Path) -> pd.DataFrame:
    rows = read_table(path)
    from_root = partial(_from_root, path.parent)
    if "question" in rows:  # harder questions
        rows["shown"] = rows["images"] = rows["images"].map(from_root)
        rows["condition"] = "question=" + rows["category"]
        rows["protocol"] = "strict"
    else:
        rows = rows.assign(kind="yes_no", options="", category="", question="")
        rows["images"] = (rows["a"] + "|" + rows["b"]).map(from_root)
        rows["shown"] = rows["shown"].map(from_root) if "shown" in rows else rows["images"]
        rows["condition"] = rows.get("condition", "")
    return rows.assign(study="maps", lat=pd.to_numeric(rows["lat"]), lon=pd.to_numeric(rows["lon"]))


def _from_root(folder: Path, images: str) -> str:
    return "|".join(Path(os.path.normpath(folder / name)).as_posix() for name in images.split("|"))


def open_images(shown: str, tile_edge: int | None = None) -> list[Image.Image]:
    return [load_image(Path(path), tile_edge) for path in shown.split("|")]


def answered(items: pd.DataFrame, answers: pd.DataFrame, **system: str) -> pd.DataFrame:
    """Records from items and their answers, which are in the same order."""
    parts = [items[KEPT].reset_index(drop=True), answers.reset_index(drop=True)]
    return pd.concat(parts, axis=1).assign(**system)


def under_condition(condition: str, system: str) -> dict[str, str]:
    """The experiment and variant that a system's answers under a condition are filed as."""
    experiments = {"control": "control", "without": "cue", "question": "harder"}
    return {
        "experiment": experiments[condition.partition("=")[0]],
        "variant": f"system={system}, {condition}",
    }
