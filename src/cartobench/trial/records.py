"""Human answers as records, for the grader that every other answerer goes through."""

import json
from functools import cache, partial
from pathlib import Path
from typing import Any

import pandas as pd

from cartobench.config.trial import Trial
from cartobench.files import file_digest
from cartobench.records import as_records
from cartobench.trial.deck import current_images
from cartobench.trial.store import kept_image, reportable_answers, was_seen


def human_records(folder: Path, *, unseen: bool = False) -> pd.DataFrame:
    """One record per scored answer of a person; none for practice, rehearsals or scripts.

    People who followed the same procedure on the same charts form one system. Answers about maps
    that were never on screen are left out, unless `unseen`. `images` names the original charts
    while they are still what was shown, else the store's copies.
    """

    @cache
    def as_shown(original: str, digest: str) -> str:
        path = folder.parent / original
        if path.is_file() and file_digest(path) == digest:
            return original
        return kept_image(Path(folder.name), original, digest).as_posix()

    answers = [
        answer | {name: json.loads(answer[name]) for name in ("item", "procedure", "viewing")}
        for answer in reportable_answers(folder)
    ]
    other_charts = _other_charts(answers, folder.parent)
    rows = []
    for answer in answers:
        item, procedure, viewing = (answer.pop(name) for name in ("item", "procedure", "viewing"))
        hashes, charts = item.pop("hashes"), other_charts.get(answer["participant"])
        variant = _variant(procedure, answer.pop("practised"), charts)
        if unseen or was_seen(viewing):
            rows.append(
                {"study": "maps", "experiment": "human", "model": "people", "language": "en"}
                | item
                | answer
                | viewing
                | {
                    "variant": variant,
                    "options": "|".join(item["options"]) if item["kind"] == "choice" else "",
                    "images": "|".join(map(as_shown, item["images"], hashes)),
                    "image_hashes": "|".join(hashes),
                    "lat": item["lat"] or None,
                    "lon": item["lon"] or None,
                    "status": "answered",
                    "settings": json.dumps(procedure, sort_keys=True),
                    "finished": bool(answer["finished"]),
                    "seen": was_seen(viewing),
                }
            )
    return as_records(pd.DataFrame(rows))


def _other_charts(answers: list[dict[str, Any]], project: Path) -> dict[int, str]:
    """For each participant who saw other charts than the project now has, a name for those."""
    current = cache(partial(current_images, project))
    names = {}
    for answer in answers:
        item, procedure = answer["item"], answer["procedure"]
        if not current(procedure["task"]).issuperset(item["hashes"]):
            folder = Path(item["images"][0]).parent.parent.name  # all that version 0.1 stored
            names[answer["participant"]] = procedure.get("charts", folder)
    return names


def _variant(procedure: dict[str, Any], practised: int, charts: str | None) -> str:
    parts = [f"exposure={procedure['exposure_s']:g}s"]
    if procedure["task"] != "pairs":
        parts.insert(0, f"task={procedure['task']}")
    elif procedure["positive_share"] != 0.5:
        parts.append(f"positives={procedure['positive_share']:g}")
    if procedure["early_answers"]:
        parts.append("answers=early")
    if practised != Trial().practice_trials:
        parts.append(f"practice={practised}")
    if charts:
        parts.append(f"charts={charts}")
    return ", ".join(parts)
