"""Human answers as records, for the grader that every other answerer goes through."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from cartobench.records import as_records
from cartobench.trial.store import kept_image, reportable_answers, sha256


def human_records(folder: Path) -> pd.DataFrame:
    """One record per scored answer of a person; none for practice, rehearsals or scripts.

    People who followed the same procedure on the same chart source form one system. `images`
    names the original charts while they are still what was shown, else the store's copies.
    """

    @cache
    def as_shown(original: str, digest: str) -> str:
        path = folder.parent / original
        if path.is_file() and sha256(path.read_bytes()) == digest:
            return original
        return kept_image(Path(folder.name), original, digest).as_posix()

    rows = []
    for answer in reportable_answers(folder):
        item, procedure, viewing = (
            json.loads(answer.pop(name)) for name in ("item", "procedure", "viewing")
        )
        hashes = item.pop("hashes")
        rows.append(
            {"study": "maps", "experiment": "human", "model": "people", "language": "en"}
            | item
            | answer
            | viewing
            | {
                "variant": _variant(procedure),
                "options": "|".join(item["options"]) if item["kind"] == "choice" else "",
                "images": "|".join(map(as_shown, item["images"], hashes)),
                "image_hashes": "|".join(hashes),
                "lat": item["lat"] or None,
                "lon": item["lon"] or None,
                "status": "answered",
                "settings": json.dumps(procedure, sort_keys=True),
            }
        )
    return as_records(pd.DataFrame(rows))


def _variant(procedure: dict[str, Any]) -> str:
    parts = [f"exposure={procedure['exposure_s']:g}s"]
    if procedure["task"] != "pairs":
        parts.insert(0, f"task={procedure['task']}")
    elif procedure["positive_share"] != 0.5:
        parts.append(f"positives={procedure['positive_share']:g}")
    if procedure["early_answers"]:
        parts.append("answers=early")
    return ", ".join(parts)
