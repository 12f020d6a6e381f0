"""What the exported tasks for Inspect and lmms-eval call: our prompts, layout and grader."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow.parquet as pq
from PIL.Image import Image

from cartobench.export.manifest import Manifest, Turn
from cartobench.images import read_image
from cartobench.maps.layouts import arrange
from cartobench.scoring.grading import grade

Row = dict[str, Any]


class Export:
    def __init__(self, folder: Path) -> None:
        self.folder, self.manifest = folder, Manifest.read(folder)

    def rows(self, subset: str) -> Iterator[Row]:
        for name in self.manifest.subsets[subset].files:
            for batch in pq.ParquetFile(self.folder / name).iter_batches(50):
                yield from batch.to_pylist()

    def turns(self, row: Row) -> list[tuple[str, str, list[Image]]]:
        """The role, text and pictures of each turn that a model is shown for this row."""
        opening = [
            (turn.role, turn.text, [read_image(self.folder / name) for name in turn.images])
            for turn in self._opening(row)
        ]
        images = [
            image.convert("RGB") if isinstance(image, Image) else read_image(image["bytes"])
            for image in row.get("images") or []
        ]
        layout, edge = self.manifest.layout, self.manifest.tile_edge
        text = row["question"]
        if images and row["options"]:
            options = json.dumps(row["options"].split("|"), ensure_ascii=False)
            text = f"{text}\n\nAnswer with exactly one of: {options}"
        return [
            (role, text, arrange(pictures, layout, edge) if pictures else [])
            for role, text, pictures in [*opening, ("user", text, images)]
        ]

    def graded(self, row: Row, reply: str, is_cut: bool = False) -> tuple[float, str]:
        """The score and outcome that a run gives the reply."""
        if not self.manifest.with_answers:
            return 0.0, "not graded: this export has no answers"
        system = "\n".join(turn.text for turn in self._opening(row) if turn.role == "system")
        record = {name: row[name] for name in ("kind", "truth", "options", "question", "language")}
        record |= {"reply": reply, "status": "truncated" if is_cut else "answered"}
        record["settings"] = json.dumps({"system_prompt": system})
        languages = sorted(self.folder.glob("languages/*.yaml"))
        graded = grade(pd.DataFrame([record]), self.manifest.grading, languages).iloc[0]
        return float(graded["score"]), str(graded["outcome"])

    def _opening(self, row: Row) -> list[Turn]:
        openings = self.manifest.subsets[row["subset"]].openings
        return openings.get(row["category"], openings.get("", []))
