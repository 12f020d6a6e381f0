"""The matcher's answers on the strict test split: aligned, shifted, controls, harder questions."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from cartobench.maps.harder.answer import matcher_replies
from cartobench.maps.items import answered, open_images, read_items, under_condition
from cartobench.matcher.shifted import make_shifted
from cartobench.matcher.weights import TrainedMatcher, load
from cartobench.records import write_records
from cartobench.tables import read_table


def write_matches(
    weights: Path,
    samples: Path,
    charts: Path,
    controls: Path | None,
    harder: Path | None,
    shifted: Path,
    seed: int,
    out: Path,
) -> None:
    matcher = load(weights)
    shutil.rmtree(shifted.parent, ignore_errors=True)
    make_shifted(read_table(samples).query("split == 'test'"), charts, shifted, seed)
    items = pd.concat(
        [
            read_items([samples]).query("split == 'test'").assign(variant="samples=aligned"),
            read_items([shifted]).assign(variant="samples=shifted"),
            *([read_items([controls]).assign(variant="")] if controls else []),
        ],
        ignore_index=True,
    )
    matches = _matches(matcher, items["shown"].unique().tolist())
    parts = []
    for (variant, condition), rows in items.groupby(["variant", "condition"], sort=False):
        found = matches.loc[rows["shown"]]
        records = answered(rows, found, experiment="matcher", variant=variant)
        if variant == "samples=shifted":
            true = rows[["dx", "dy"]].apply(pd.to_numeric).to_numpy()
            error = np.hypot(*(found[["dx", "dy"]].to_numpy() - true).T)
            records["offset_error_px"] = np.where(rows["truth"] == "yes", error, np.nan)
            size = open_images(rows["shown"].iloc[0])[0].size
            records["overlap"] = np.prod(1 - np.abs(true) / size, axis=1)
        parts.append(
            records.assign(**under_condition(condition, "matcher")) if condition else records
        )
    if harder:
        questions = read_table(harder).query("split == 'test'")
        replies = pd.Series(matcher_replies(questions, harder.parent, matcher), questions.index)
        for condition, rows in read_items([harder]).loc[questions.index].groupby("condition"):
            answers = replies[rows.index].to_frame("reply")
            parts.append(answered(rows, answers, **under_condition(condition, "matcher")))
    write_records(pd.concat(parts).assign(model="matcher", status="answered"), out)


def _matches(matcher: TrainedMatcher, scenes: list[str]) -> pd.DataFrame:
    pairs = ((a, b) for a, b in map(open_images, scenes))
    rows = [
        ("yes" if match.same else "no", match.probability, match.dx, match.dy)
        for match in tqdm(matcher.match(pairs), total=len(scenes), desc="Matching", mininterval=2)
    ]
    return pd.DataFrame(rows, index=scenes, columns=["reply", "probability", "dx", "dy"])
