"""A run's test sets, each with a version and a hash of its content by which it can be cited."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from cartobench.files import file_digests
from cartobench.maps.examples import items_and_examples
from cartobench.maps.items import read_items
from cartobench.maps.showing import Showing
from cartobench.records import as_records, read_records

#: Raised whenever the same settings would give other items.
VERSION = 2
HARDER = "maps_harder"

_CONTENT = ["item", "question", "kind", "truth", "options", "cluster", "wording", "split"]


@dataclass(frozen=True)
class ItemSet:
    """The items of one protocol of the map study, its harder questions, or one language's."""

    name: str
    rows: pd.DataFrame  # the item half of records, with `split`
    version: int = VERSION
    withheld: frozenset[str] = frozenset()  # items whose charts a few-shot example shows

    @cached_property
    def _digest(self) -> str:
        """Of the items and their pictures' bytes, wherever the files lie and in any order."""
        pictures = [[name for name in row.split("|") if name] for row in self.rows["images"]]
        names = sorted({name for row in pictures for name in row})
        digest = dict(zip(names, file_digests(names), strict=True))
        content = [
            [*fields, *map(digest.get, row)]
            for fields, row in zip(self.rows[_CONTENT].to_numpy().tolist(), pictures, strict=True)
        ]
        return hashlib.sha256(json.dumps(sorted(content)).encode()).hexdigest()

    @property
    def id(self) -> str:
        return f"v{self.version}-{self._digest[:12]}"

    @property
    def asked(self) -> pd.DataFrame:
        """What a model that does not train answers: every row, but of harder questions the test."""
        rows = self.rows[~self.rows["item"].isin(self.withheld)]
        return rows[rows["split"] == "test"] if self.name == HARDER else rows

    def blind_ids(self, items: pd.Series) -> pd.Series:
        """Ids that say nothing of the answers. They rest on the part of the hash that is secret."""
        return items.map(
            lambda item: "q" + hashlib.sha256(f"{self._digest}{item}".encode()).hexdigest()[:15]
        )


def read_test_sets(
    tables: Sequence[Path], questions: Path | None, examples: int = 0, version: int = VERSION
) -> list[ItemSet]:
    """`tables` are those of map samples and harder questions; `examples` is `maps.examples`."""
    sets = []
    for table in dict.fromkeys(tables):
        rows = as_records(read_items([table]))
        if (rows["kind"] == "choice").any():
            sets.append(ItemSet(HARDER, rows, version))
        elif len(rows):
            showing = Showing((), {}, "", examples=examples)
            asked = items_and_examples([table], showing)[0] if examples else rows
            withheld = frozenset(rows["item"]).difference(asked["item"])
            sets.append(ItemSet(f"maps_{rows['protocol'].iloc[0]}", rows, version, withheld))
    if questions:
        asked = read_records(questions).assign(study="geo", split="test")
        for key, rows in asked.groupby(["language", "protocol"]):
            sets.append(ItemSet("_".join(["places", *filter(None, key)]), rows, version))
    return sets


def with_test_sets(records: pd.DataFrame, sets: Sequence[ItemSet]) -> pd.DataFrame:
    """Add `test_set`: the id of the set that each row's item is in, or was derived from."""
    ids = pd.Series("", records.index, dtype=str)
    for each in sets:
        first = each.rows.iloc[0]
        ours = (records["study"] == first["study"]) & (records["protocol"] == first["protocol"])
        ours &= records["source"] == first["source"]
        if first["study"] == "geo":
            ours &= records["language"] == first["language"]
        else:
            ours &= records["kind"] == first["kind"]
            # People may have answered on charts that have since been replaced.
            ours &= (records["experiment"] != "human") | records["images"].isin(each.rows["images"])
        if ours.any():
            ids[ours] = each.id
    return records.assign(test_set=ids)
