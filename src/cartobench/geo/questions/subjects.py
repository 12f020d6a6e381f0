"""The places, kinds and areas that questions may be about, and random draws of them."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random

import numpy as np
import pandas as pd

from cartobench.config.geo import Split
from cartobench.coordinates import Notation, format_point, parse_point
from cartobench.geo.algebra.query import SIDES, Unanswerable
from cartobench.geo.algebra.sql import Lookup, Place
from cartobench.geo.questions.second_truth import Unclear, km_from
from cartobench.geo.questions.wording import Wording
from cartobench.places.store import PlacesStore
from cartobench.text import fold, name_key

_DEVELOPMENT_ONE_IN = 4
_AREA_WORDS = ("", " lga", " local government", " local government area")
_NEIGHBOUR_KM = 4
_VAGUE_KINDS = ("plaza",)  # in the data, any shop may be one
_ABSENT_THINGS = ("Planetarium", "Opera House", "Space Museum", "Ice Rink", "Observatory")
_SYLLABLES = ("zor", "vel", "quin", "bra", "dux", "mor", "tev", "lix", "gan", "pru")
_ORDINALS = {2: "second", 3: "third", 4: "fourth"}
_NOTATIONS = {
    "dd": "decimal degrees",
    "ddm": "degrees and decimal minutes",
    "dms": "degrees, minutes and seconds",
    "utm": "UTM",
}


def _joined(name: str) -> str:
    return name_key(name).replace(" ", "")


class Subjects:
    """It looks names up exactly, so that no truth rests on the search that the tools use."""

    def __init__(
        self, store: PlacesStore, kinds: Lookup, english: Wording, split: Split, region: str
    ) -> None:
        self.categories = kinds.categories
        self.places = places = store.table("places").set_index("id", drop=False)
        self.areas: list[str] = store.table("areas").name.tolist()
        self.words_of_kinds = {
            kind: re.compile(rf"\b(?:{'|'.join(map(fold, words))})\b")
            for kind, words in english.kinds.items()
        }
        keys = store.table("names").key
        self.all_words = Counter(word for key in keys for word in key.split())
        keys = keys.str.replace(" ", "")
        # A name that is also a kind's, an area's or the region's could be taken for it.
        taken = [name + words for name in (*self.areas, region) for words in _AREA_WORDS]
        self._generic = {_joined(word) for words in english.kinds.values() for word in words}
        unique = set(keys[~keys.duplicated(keep=False)]) - set(map(_joined, taken)) - self._generic
        usable = [
            _joined(name) in unique
            and len(key) > 3
            and "|" not in name
            and (zlib.crc32(key.encode()) % _DEVELOPMENT_ONE_IN == 0) == (split == "development")
            for name, key in zip(places.name.tolist(), places.key.tolist(), strict=True)
        ]
        self.pool = places[usable]
        self.well_known = self.pool[self.pool.well_known == 1]
        self._ids = dict(zip(self.pool.name.tolist(), self.pool.id.tolist(), strict=True))
        self._words_of: dict[str, Counter[str]] = {}
        self.kinds = self._asked_kinds(english)

    def _asked_kinds(self, english: Wording) -> list[str]:
        """One word for each set of categories, the data's own where the language has it."""
        sizes = self.places.category.value_counts().sort_index()
        spelt = set(map(fold, sizes.index))
        kinds: dict[tuple[str, ...], str] = {}
        for kind in sorted(english.kinds, key=lambda k: spelt.isdisjoint(english.kinds[k][:2])):
            with suppress(Unanswerable):
                kinds.setdefault(tuple(self.categories(kind)), kind)
        found = [kind for categories, kind in kinds.items() if sizes[list(categories)].sum() > 1]
        found = [kind for kind in found if kind not in _VAGUE_KINDS]
        return found or [category for category in sizes.index if fold(category)]

    def place(self, name: str) -> Place:
        if name not in self._ids:
            return Place(None, name, *parse_point(name))
        row = self.places.loc[self._ids[name]]
        return Place(self._ids[name], name, float(row.lat), float(row.lon), row.category, row.area)

    def area(self, name: str) -> str:
        return name

    def is_a_name(self, name: str) -> bool:
        return bool(fold(name)) and "|" not in name and _joined(name) not in self._generic

    def gives_away(self, name: str, category: str) -> bool:
        """Whether a word of the name, such as "Oil", mostly goes with this category."""
        if category not in self._words_of:
            keys = map(name_key, self.places.name[self.places.category == category])
            self._words_of[category] = Counter(word for key in keys for word in key.split())
        own = self._words_of[category]
        return any(own[word] > max(self.all_words[word] / 2, 1) for word in name_key(name).split())

    def kinds_named_in(self, name: str) -> set[str]:
        return {kind for kind, words in self.words_of_kinds.items() if words.search(fold(name))}


class Draw:
    """The slots of one question. Each is drawn when its form first asks for it."""

    def __init__(
        self, subjects: Subjects, pool: pd.DataFrame, rng: Random, notation: Notation
    ) -> None:
        self._subjects, self._pool, self._rng = subjects, pool, rng
        self.notation = notation
        self.places: list[Place] = []

    def _one(self, options: Sequence[str], but: Iterable[str] = ()) -> str:
        if not len(options) or (choice := options[self._rng.randrange(len(options))]) in but:
            raise Unclear
        return choice

    def _place(self, rows: pd.DataFrame) -> str:
        name = self._one(rows.name.array, [place.name for place in self.places])
        self.places.append(self._subjects.place(name))
        return name

    @cached_property
    def origin(self) -> str:
        return self._place(self._pool)

    @cached_property
    def target(self) -> str:
        return self._place(self._pool)

    @cached_property
    def third(self) -> str:
        return self._place(self._pool)

    @cached_property
    def neighbour(self) -> str:
        km = km_from(self._subjects.place(self.origin), self._pool)
        return self._place(self._pool.iloc[np.flatnonzero(km < _NEIGHBOUR_KM)])

    @cached_property
    def point(self) -> str:
        place = self._subjects.place(self._place(self._pool))
        return format_point(place.lat, place.lon, self.notation)

    @cached_property
    def area(self) -> str:
        """The origin's, if the question has one."""
        if self.places:
            return self._one([self.places[0].area], but=[""])
        return self._one(self._subjects.areas)

    @cached_property
    def kind(self) -> str:
        return self._one(self._subjects.kinds)

    @cached_property
    def other_kind(self) -> str:
        return self._one(self._subjects.kinds, but=[self.kind])

    @cached_property
    def radius(self) -> float:
        return self._rng.choice((0.5, 1, 1.5, 2, 3, 5))

    @cached_property
    def wide_radius(self) -> float:
        return self._rng.choice((6, 8, 10, 12, 15, 20))

    @cached_property
    def side(self) -> str:
        return self._rng.choice(SIDES[::2])

    @cached_property
    def rank(self) -> int:
        return self._rng.choice(list(_ORDINALS))

    def invent_origin(self) -> None:
        """A made-up name, or a real name's first word before something that is not there."""
        made_up = "".join(self._rng.sample(_SYLLABLES, 3)).title()
        absent = f"{self.origin.split()[0]} {self._rng.choice(_ABSENT_THINGS)}"
        self.origin = self._rng.choice([f"{made_up} {self._one(self._subjects.kinds)}", absent])
        self.origin = " ".join(word[:1].upper() + word[1:] for word in self.origin.split())
        self.places.clear()
        if all(self._subjects.all_words[word] for word in name_key(self.origin).split()):
            raise Unclear

    def slots(self, wording: Wording) -> dict[str, str]:
        """What was drawn, in a language's words."""
        slots = {"notation": wording.say(_NOTATIONS[self.notation])}
        for slot, value in vars(self).items():
            if slot in ("origin", "target", "third", "neighbour", "point"):
                slots[slot] = value
            elif slot in ("area", "side"):
                slots[slot] = wording.say(value)
            elif slot.endswith("kind"):
                slots |= {slot: wording.kind(value), f"{slot}s": wording.kind(value, plural=True)}
            elif slot.endswith("radius"):
                slots[slot] = wording.say("N km").replace("N", f"{value:g}")
            elif slot == "rank":
                slots[slot] = wording.say(_ORDINALS[value])
        return slots
