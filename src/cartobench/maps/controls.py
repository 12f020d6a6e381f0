"""The strict test split again, under each control and with each cue removed."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd
from PIL import Image

from cartobench.files import replacing
from cartobench.images import image_size
from cartobench.maps.hard_negatives import hard_samples
from cartobench.maps.samples import read_sites
from cartobench.tables import read_table, write_table


def write_controls(
    samples: Path,
    charts: Path,
    controls: Sequence[str],
    cue_charts: Mapping[str, Path],
    blank: Path,
    out: Path,
) -> None:
    """Write one table with every condition. `none` is the plain test split, to compare with."""
    test = read_table(samples).query("split == 'test'")
    with replacing(blank) as partial:
        size = image_size(samples.parent / test["a"].iloc[0])
        Image.new("RGB", size, "white").save(partial)

    def shown(rows: pd.DataFrame, a: "pd.Series | str", b: pd.Series) -> pd.DataFrame:
        return rows.assign(shown=a + "|" + b)

    plain = shown(test, test["a"], test["b"])
    conditions = {"control=none": plain} if controls else {}
    for control in controls:
        if control == "swapped":
            conditions["control=swapped"] = shown(test, test["b"], test["a"])
        elif control == "blanked":  # the IFR chart stays, as only it differs between yes and no
            conditions["control=blanked"] = shown(test, blank.name, test["b"])
        elif control != "shuffled":  # which changes a probe's training, not its samples
            hard = hard_samples(test, read_sites(charts), charts, control)
            conditions[f"control={control}"] = shown(hard, hard["a"], hard["b"])
    if cue_charts:
        conditions["without=nothing"] = plain
    for cue, folder in cue_charts.items():
        relative = Path(os.path.relpath(folder, out.parent)).as_posix()
        conditions[f"without={cue}"] = shown(
            test,
            f"{relative}/vfr/" + test["site_a"] + ".png",
            f"{relative}/ifr/" + test["site_b"] + ".png",
        )
    write_table(pd.concat(rows.assign(condition=name) for name, rows in conditions.items()), out)
