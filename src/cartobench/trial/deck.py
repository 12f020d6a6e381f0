"""The items that people may meet, and each participant's draw from them."""

import os
import random
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cartobench.config.trial import Trial
from cartobench.errors import UserError
from cartobench.files import file_digest, file_digests
from cartobench.images import image_size
from cartobench.maps.harder.kinds import KINDS, Guide, kind_named
from cartobench.tables import read_table
from cartobench.trial.store import Item, Role, sha256

TABLES = {
    "pairs": Path("data/samples/strict.csv"),
    "harder": Path("data/samples/harder/harder.csv"),
}
COLUMNS = {"pairs": ("a", "b"), "harder": ("question", "options", "images")}
PAIR_QUESTION = "Do these two maps show the same location?"
PRACTICE_POOL = 100  # training pairs beyond these are never read


@dataclass(frozen=True)
class Deck:
    settings: Trial
    practice: list[Item]
    scored: list[Item]
    digests: dict[str, str]  # of the table and of each image, by path

    @property
    def kinds(self) -> list[Item]:
        """One scored item of each kind of question."""
        return list({item.category: item for item in self.scored}.values())

    @property
    def counts(self) -> tuple[int, int]:
        """How many practice and scored trials each participant gets."""
        roles = [role for role, _ in self.draw(0)]
        return roles.count(Role.PRACTICE), roles.count(Role.SCORED)

    @property
    def charts(self) -> str:
        """A short name for the images that are scored."""
        hashes = sorted({digest for item in self.scored for digest in item.hashes})
        return sha256(" ".join(hashes).encode())[:8]

    def is_current(self) -> bool:
        """Whether the project still has these samples. A later run may leave the old charts."""
        with suppress(OSError):
            return file_digests(self.digests) == list(self.digests.values())
        return False

    def draw(self, participant: int) -> list[tuple[Role, Item]]:
        """A sitting. Each scored truth is its own coin toss, so counting tells nothing."""
        settings = self.settings
        chance = random.Random(f"{settings.seed} {participant}")
        both_kinds = [n % 2 == 0 for n in range(min(settings.practice_trials, len(self.practice)))]
        chance.shuffle(both_kinds)
        count = min(settings.trials, len(self.scored))
        tosses = [chance.random() < settings.positive_share for _ in range(count)]
        if settings.task == "pairs":
            lesson = [(Role.PRACTICE, item) for item in _pick(self.practice, both_kinds, chance)]
        else:
            lesson = self._lesson(chance)
        return lesson + [(Role.SCORED, item) for item in _pick(self.scored, tosses, chance)]

    def _lesson(self, chance: random.Random) -> list[tuple[Role, Item]]:
        """For each kind, an example and then its share of the practice."""
        lesson, kinds = [], self.kinds
        wanted = self.settings.practice_trials and max(self.settings.practice_trials, len(kinds))
        for number, kind in enumerate(kinds):
            pool = [item for item in self.practice if item.category == kind.category]
            if pool:
                example, *others = chance.sample(pool, len(pool))
                practice = (others or [example])[: len(range(number, wanted, len(kinds)))]
                lesson += [(Role.EXAMPLE, example), *((Role.PRACTICE, item) for item in practice)]
        return lesson


def guide_to(item: Item) -> Guide:
    if item.kind == "yes_no":
        place = "the same location" if item.truth == "yes" else "different locations"
        return Guide("", item.question, "", f"The maps show {place}.")
    plain = Guide(item.category.replace("_", " ").capitalize(), item.question, item.question)
    return getattr(kind_named(item.category), "GUIDE", plain) if item.category in KINDS else plain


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
    task, path = settings.task, TABLES[settings.task]
    if not path.is_file():
        first = "Set maps.harder.count above 0, and run" if task == "harder" else "Run"
        raise UserError(f"{path} is missing. {first} `cartobench run dataset` in the project.")
    digests = {str(path): file_digest(path)}
    table = read_table(path, ("item", "truth", "split", "cluster", *COLUMNS[task]))
    practice, scored = (
        [_item(row, task) for row in table[table["split"] == split].to_dict("records")]
        for split in ("train", "test")
    )
    if task == "pairs":
        wanted = max(PRACTICE_POOL, settings.practice_trials) if settings.practice_trials else 0
        practice = random.Random(settings.seed).sample(practice, min(wanted, len(practice)))
        shares = {"yes": settings.positive_share, "no": 1 - settings.positive_share}
        scored = [item for item in scored if shares[item.truth] > 0]
        for truth, share in shares.items():
            if share > 0 and all(item.truth != truth for item in scored):
                raise UserError(f"{path}: the test split has no pair whose truth is {truth}.")
    else:
        _borrow_examples(practice, scored)
    if not scored:
        raise UserError(f"{path}: the test split is empty.")
    images = list(dict.fromkeys(image for item in practice + scored for image in item.images))
    for image in images:
        image_size(Path(image))
    digests |= zip(images, file_digests(images), strict=True)
    practice, scored = (
        [replace(item, hashes=[digests[image] for image in item.images]) for item in items]
        for items in (practice, scored)
    )
    return Deck(settings, practice, scored, digests)


def current_images(project: Path, task: str) -> set[str]:
    """The hashes of the images in the project's samples as they are now."""
    if not (project / TABLES[task]).is_file():
        return set()
    rows = read_table(project / TABLES[task], COLUMNS[task]).to_dict("records")
    paths = {project / image for row in rows for image in _images(row, task)}
    return set(file_digests(path for path in paths if path.is_file()))


def _borrow_examples(practice: list[Item], scored: list[Item]) -> None:
    """A small training split may lack a kind. Two of its test items then teach it, unscored."""
    for kind in dict.fromkeys(item.category for item in scored):
        if all(item.category != kind for item in practice):
            for item in [item for item in scored if item.category == kind][1:][-2:]:
                scored.remove(item)
                practice.append(item)


def _images(row: dict[Any, str], task: str) -> list[str]:
    names = [row["a"], row["b"]] if task == "pairs" else row["images"].split("|")
    return [Path(os.path.normpath(TABLES[task].parent / name)).as_posix() for name in names]


def _item(row: dict[Any, str], task: str) -> Item:
    pairs, table = task == "pairs", TABLES[task]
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
        images=_images(row, task),
        hashes=[],
        **{
            name: row.get(name, "")
            for name in ("item", "truth", "category", "cluster", "lat", "lon", "source")
        },
    )
