"""Writing the table of harder questions, and their images."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
import pandas as pd
from tqdm import tqdm

from cartobench.maps.harder.draw import Draw, TooLittleGroundError
from cartobench.maps.harder.kinds import KINDS, kind_named
from cartobench.maps.samples import read_sites
from cartobench.matcher.windows import save_beside
from cartobench.tables import write_table

POSED = ["item", "category", "kind", "question", "options", "truth", "images"]
OF_THE_SITE = ["split", "cluster", "lat", "lon", "source"]


def make_questions(
    samples: pd.DataFrame,
    charts_folder: Path,
    out_csv: Path,
    kinds: Sequence[str] | None,
    count: int,
    seed: int,
) -> pd.DataFrame:
    """Write `count` questions of each kind (all if None) for the training and the test split.

    `samples` is the strict samples table. Images go in a folder named as `out_csv`'s stem.
    """
    sites = read_sites(charts_folder)
    about = samples.drop_duplicates("site_a").set_index("site_a")[OF_THE_SITE]
    rows: list[dict[str, str]] = []
    for split in ("train", "test"):
        members = sites[sites["ident"].map(about["split"]) == split]
        for name in dict.fromkeys(KINDS if kinds is None else kinds) if len(members) else ():
            random = np.random.default_rng([seed, crc32(f"{name} {split}".encode())])
            try:
                rows += _posed(name, split, count, Draw(members, charts_folder, random), out_csv)
            except TooLittleGroundError as reason:
                print(f"No {name} questions for the {split} split: {reason}.", file=sys.stderr)
    table = pd.DataFrame(rows, columns=[*POSED, "site"]).join(about, on="site").drop(columns="site")
    write_table(table, out_csv)
    return table


def _posed(name: str, split: str, count: int, draw: Draw, table: Path) -> Iterator[dict[str, str]]:
    kind = kind_named(name)
    # Each option is true equally often, to within one, and the order of rows says nothing.
    answers = draw.random.permutation(np.resize(draw.random.permutation(len(kind.OPTIONS)), count))
    for number, answer in enumerate(
        tqdm(answers, f"{name}, {split}", mininterval=2, delay=5), start=1
    ):
        item = f"{name}-{split}-{number}"
        question = kind.pose(draw, int(answer))
        yield {
            "item": item,
            "category": name,
            "kind": "choice",
            "question": question.text,
            "options": "|".join(kind.OPTIONS),
            "truth": kind.OPTIONS[answer],
            "images": "|".join(
                save_beside(table, f"{item}-{position}", image)
                for position, image in enumerate(question.images, start=1)
            ),
            "site": question.site,
        }
