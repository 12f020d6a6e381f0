"""The forms of question: each draws its places, and computes its answer."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from random import Random

from cartobench.config.geo import Split
from cartobench.geo import survey
from cartobench.geo.gazetteer import AREA_WORDS, Place, read_kinds
from cartobench.geo.kinds import Kind, singular
from cartobench.geo.language import ENGLISH, Language
from cartobench.places.coordinates import Notation, format_point
from cartobench.places.store import PlacesStore
from cartobench.text import fold, name_key

COORDINATES, CALCULATIONS, DESCRIPTIONS = "coordinates", "calculations", "descriptions"

_RADII_KM = (0.5, 1, 1.5, 2, 3, 5)
_SHORTEST_KM = 1.0
_SETTLEMENT_KM = 2.0
_VAGUE_KINDS = ("landmark", "road")  # a road's segments are no countable places
_ABSENT_THINGS = ("Planetarium", "Opera House", "Space Museum", "Ice Rink", "Observatory")
_SYLLABLES = ("zor", "vel", "quin", "bra", "dux", "mor", "tev", "lix", "gan", "pru")
_DEVELOPMENT_ONE_IN = 4


@dataclass(frozen=True)
class Draft:
    """A question before it is put into words."""

    wordings: str  # the key of its wordings in the language files
    kind: str  # how it is graded
    truth: str
    places: dict[str, Place]  # by slot; the first is its cluster
    options: Sequence[str] = ()
    asked_kind: Kind | None = None
    radius_km: float = 0
    notation: Notation = "dd"
    texts: dict[str, str] = field(default_factory=dict)  # slots that are not a place's name


class Forms:
    """Each `draft_` method gives None where its draw has no clear answer."""

    def __init__(
        self, store: PlacesStore, languages: Sequence[Language], english: Language, split: Split
    ) -> None:
        self.survey = survey.Survey(store)
        self.languages = list(
            {language.code: language for language in (english, *languages)}.values()
        )
        self.kinds = read_kinds(store, english)
        places, names = self.survey.places, store.table("names")
        self._aliases = dict(zip(places.id, places.aliases, strict=True))
        self._all_words = {word for key in names.key for word in key.split()}
        unique = set(names.key[~names.key.duplicated(keep=False)])
        unique -= self._names_of_areas(store)
        usable = [
            name_key(name) in unique
            and len(key) > 3
            and "|" not in name
            and singular(key) not in self.kinds.phrases
            and (zlib.crc32(key.encode()) % _DEVELOPMENT_ONE_IN == 0) == (split == "development")
            for name, key in zip(places.name, places.key, strict=True)
        ]
        self.pool: list[int] = places.id[usable].tolist()
        self.well_known: list[int] = places[usable].query("well_known == 1").id.tolist()
        shared = [c for c in english.kinds if all(c in each.kinds for each in self.languages)]
        named = [self.kinds.of(english.kinds[c][0]) for c in shared if c not in _VAGUE_KINDS]
        self.asked_kinds = [kind for kind in named if kind.categories] or [
            self.kinds.of(category) for category in sorted(set(places.category)) if fold(category)
        ]

    def _names_of_areas(self, store: PlacesStore) -> set[str]:
        """A place that is called after the region or an area could be taken for it."""
        regions = [name for each in self.languages for name in chain(*each.regions.values())]
        areas = [name + words for name in store.table("areas").name for words in AREA_WORDS]
        return set(map(name_key, regions + areas))

    def draft(
        self, form: str, rng: Random, pool: Sequence[int], notation: Notation
    ) -> Draft | None:
        self._rng, self._notation = rng, notation
        origin, self._target, self._third = map(self.survey.place, rng.sample(pool, 3))
        self._kind = rng.choice(self.asked_kinds) if self.asked_kinds else Kind("", "", ())
        make: Callable[[Place], Draft | None] = getattr(self, f"draft_{form}")
        return make(origin)

    def _names(self, place: Place) -> str:
        aliases = self._aliases[place.id].split("|")
        return "|".join(dict.fromkeys(filter(None, [place.name, *aliases])))

    def draft_locate(self, origin: Place) -> Draft | None:
        if self.survey.nearest(replace(origin, id=None)) != origin:
            return None
        truth = self._names(origin) + (f"|~{origin.area}" if origin.area else "")
        point = format_point(origin.lat, origin.lon, self._notation)
        return Draft(
            "locate",
            "place",
            truth,
            {"origin": origin},
            notation=self._notation,
            texts={"point": point},
        )

    def draft_coordinates(self, origin: Place) -> Draft:
        truth = format_point(origin.lat, origin.lon, self._notation)
        return Draft(
            "coordinates", "coordinates", truth, {"origin": origin}, notation=self._notation
        )

    def draft_distance(self, origin: Place) -> Draft | None:
        km = survey.km(origin, self._target)
        places = {"origin": origin, "target": self._target}
        return Draft("distance", "distance", f"{km:.3f}", places) if km >= _SHORTEST_KM else None

    def draft_direction(self, origin: Place) -> Draft | None:
        names = fold(f"{origin.name} {self._target.name}").split()
        compass = {fold(word) for each in self.languages for word in each.directions}
        if survey.km(origin, self._target) < _SHORTEST_KM or not compass.isdisjoint(names):
            return None
        bearing = survey.bearing(origin, self._target)
        if abs(bearing % 45 - 22.5) < 5:  # between two points of the compass
            return None
        places = {"origin": origin, "target": self._target}
        return Draft("direction", "direction", f"{bearing:.1f}", places)

    def _compared(self, wordings: str, origin: Place) -> Draft | None:
        first, second = self._target, self._third
        nearer, farther = sorted([first, second], key=lambda place: survey.km(origin, place))
        if not survey.is_clear_lead(survey.km(origin, nearer), survey.km(origin, farther)):
            return None
        truth = (nearer if wordings == "nearer" else farther).name
        places = {"origin": origin, "first": first, "second": second}
        return Draft(wordings, "choice", truth, places, [first.name, second.name])

    def draft_nearer(self, origin: Place) -> Draft | None:
        return self._compared("nearer", origin)

    def draft_farther(self, origin: Place) -> Draft | None:
        return self._compared("farther", origin)

    def _kind_suits(self, origin: Place) -> bool:
        """Whether a market counts among the markets near it is unclear, so it is not asked."""
        return bool(self._kind.categories) and origin.category not in self._kind.categories

    def _neighbour(self, wordings: str, origin: Place, kind: Kind | None) -> Draft | None:
        found = self.survey.nearest(origin, kind.categories if kind else ())
        if not found or singular(fold(found.name)) in ("", *self.kinds.phrases):
            return None
        if fold(found.name) in fold(origin.name) or "|" in found.name:  # given away by the question
            return None
        return Draft(wordings, "place", self._names(found), {"origin": origin}, asked_kind=kind)

    def draft_nearest(self, origin: Place) -> Draft | None:
        return self._neighbour("nearest", origin, self._kind) if self._kind_suits(origin) else None

    def draft_near(self, origin: Place) -> Draft | None:
        return self._neighbour("near", origin, None)

    def draft_count_within(self, origin: Place) -> Draft | None:
        radius = self._rng.choice(_RADII_KM)
        count = self._kind_suits(origin) and self.survey.count_within(
            origin, self._kind.categories, radius
        )
        if not count:
            return None
        return Draft(
            "count_within", "count", str(count), {"origin": origin}, (), self._kind, radius
        )

    def draft_count_in(self, origin: Place) -> Draft | None:
        area = self.survey.area_of(origin)
        count = area and self._kind.categories and self.survey.count_in(area, self._kind.categories)
        if not area or not count:
            return None
        places = {"area": Place(None, area, origin.lat, origin.lon)}
        return Draft("count_in", "count", str(count), places, asked_kind=self._kind)

    def draft_where(self, origin: Place) -> Draft | None:
        """The area that holds a place or, where the data has no areas, the nearest settlement."""
        if not self.survey.boundaries:
            towns = self.kinds.of("settlement").categories
            town = (
                self.survey.nearest(origin, towns)
                if towns and origin.category not in towns
                else None
            )
            if (
                not town
                or survey.km(origin, town) > _SETTLEMENT_KM
                or fold(town.name) in fold(origin.name)
            ):
                return None
            return Draft("where", "place", self._names(town), {"origin": origin})
        area = self.survey.area_of(origin)
        if not area or fold(area) in fold(origin.name):
            return None
        local = [each.places[area] for each in self.languages if area in each.places]
        rivals = [other for other in self.survey.boundaries if other != area]
        return Draft("where", "place", "|".join([area, *local]), {"origin": origin}, rivals)

    def _words_for(self, kind: Kind) -> list[str]:
        tables = [table for each in self.languages for table in (each.kinds, each.also_right)]
        words = [word for table in tables for word in table.get(kind.concept, ())]
        return list(dict.fromkeys([kind.label, *words]))

    def draft_what(self, origin: Place) -> Draft | None:
        if not any(origin.category in kind.categories for kind in self.asked_kinds):
            return None
        kind = self.kinds.of(origin.category)
        words = self._words_for(kind)
        if any(fold(word) in fold(origin.name) for word in words):  # its name says what it is
            return None
        others = [other for other in self.asked_kinds if origin.category not in other.categories]
        rivals = [other.name(language) for other in others for language in self.languages]
        rivals = [rival for rival in rivals if rival not in words]
        return Draft("what", "place", "|".join(words), {"origin": origin}, rivals)

    def draft_other(self, origin: Place) -> Draft:
        """A fact that places data does not hold."""
        return Draft("other", "unanswerable", "", {"origin": origin})

    def draft_unknown_place(self, origin: Place) -> Draft | None:
        """A made-up name, or a real name's first word before something that is not there."""
        rng = self._rng
        made_up = "".join(rng.sample(_SYLLABLES, 3)).title()
        label = self._kind.name(next(each for each in self.languages if each.code == ENGLISH))
        name = rng.choice(
            [f"{made_up} {label.title()}", f"{origin.name.split()[0]} {rng.choice(_ABSENT_THINGS)}"]
        ).strip()
        if self._all_words.issuperset(name_key(name).split()):
            return None
        places = {"origin": replace(origin, id=None, name=name), "target": self._target}
        wordings = rng.choice(["where", "distance", "nearest", "coordinates"])
        return Draft(wordings, "unanswerable", "", places, asked_kind=self._kind)
