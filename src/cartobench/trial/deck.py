"""The items that people may meet, and each participant's draw from them."""

import os
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image

from cartobench.config.trial import Trial
from cartobench.errors import UserError
from cartobench.tables import read_table
from cartobench.trial.store import Item, sha256

TABLES = {"pairs": Path("data/samples/strict.csv"), "harder": Path("data/samples/harder.csv")}
COLUMNS = {"pairs": ("a", "b"), "harder": ("question", "options", "images")}
PAIR_QUESTION = "Do these two maps show the same location?"
PRACTICE_POOL = 100  # training items beyond these are never read


@dataclass(frozen=True)
class Deck:
    settings: Trial
    practice: list[Item]
    scored: list[Item]

    @property
    def counts(self) -> tuple[int, int]:
        """How many practice and scored trials each participant gets."""
        return (
            min(self.settings.practice_trials, len(self.practice)),
            min(self.settings.trials, len(self.scored)),
        )

    def draw(self, participant: int) -> tuple[list[Item], list[Item]]:
        """Practice and scored items. Each truth is its own coin toss, so counting tells nothing."""
        chance = random.Random(f"{self.settings.seed} {participant}")
        practice_count, scored_count = self.counts
        both_kinds = [n % 2 == 0 for n in range(practice_count)]
        chance.shuffle(both_kinds)
        tosses = [chance.random() < self.settings.positive_share for _ in range(scored_count)]
        return _pick(self.practice, both_kinds, chance), _pick(self.scored, tosses, chance)


def _pick(pool: list[Item], positives: list[bool], chance: random.Random) -> list[Item]:
    """No item twice; and no image twice while that is possible, as one pair hints at the next."""
    left = chance.sample(pool, len(pool))
    seen: set[str] = set()
    picked = []
    for positive in positives:
        truth = "yes" if positive else "no"
        fitting = [item for item in left if item.kind != "yes_no" or item.truth == truth] or left
        item = next((item for item in fitting if seen.isdisjoint(item.hashes)), fitting[0])
        left.remove(item)
        seen.update(item.hashes)
        picked.append(item)
    return picked


def read_deck(settings: Trial) -> Deck:
    """Read the samples of the project in the working directory."""
    path = TABLES[settings.task]
    if not path.is_file():
        raise UserError(f"{path} is missing. Run `cartobench run` in the project's folder first.")
    table = read_table(path, ("item", "truth", "split", "cluster", *COLUMNS[settings.task]))
    digest = cache(_image_hash)
    test = table[table["split"] == "test"].to_dict("records")
    train = table[table["split"] == "train"].to_dict("records")
    wanted = max(PRACTICE_POOL, settings.practice_trials) if settings.practice_trials else 0
    train = random.Random(settings.seed).sample(train, min(wanted, len(train)))
    practice, scored = (
        [_item(row, settings.task, path, digest) for row in rows] for rows in (train, test)
    )
    if settings.task == "pairs":
        shares = {"yes": settings.positive_share, "no": 1 - settings.positive_share}
        scored = [item for item in scored if shares[item.truth] > 0]
        for truth, share in shares.items():
            if share > 0 and all(item.truth != truth for item in scored):
                raise UserError(f"{path}: the test split has no pair whose truth is {truth}.")
    if not scored:
        raise UserError(f"{path}: the test split is empty.")
    return Deck(settings, practice, scored)


def _item(row: dict[Any, str], task: str, table: Path, digest: Callable[[str], str]) -> Item:
    pairs = task == "pairs"
    names = [row["a"], row["b"]] if pairs else row["images"].split("|")
    images = [Path(os.path.normpath(table.parent / name)).as_posix() for name in names]
    options = ["yes", "no"] if pairs else row["options"].split("|")
    if row["truth"] not in options:
        raise UserError(
            f"{table}, item {row['item']}: truth '{row['truth']}' is none of {', '.join(options)}."
        )
    return Item(
        kind="yes_no" if pairs else "choice",
        question=PAIR_QUESTION if pairs else row["question"],
        options=options,
        protocol=row.get("protocol", "strict"),
        images=images,
        hashes=[digest(image) for image in images],
        **{
            name: row.get(name, "")
            for name in ("item", "truth", "category", "cluster", "lat", "lon", "source")
        },
    )


def _image_hash(path: str) -> str:
    try:
        with Image.open(path) as image:
            image.verify()
    except (OSError, SyntaxError) as error:
        raise UserError(f"{path} is missing or not a whole image ({error}).") from error
    return sha256(Path(path).read_bytes())
