"""The store's places, areas and kinds, indexed for reading questions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from cartobench.geo.kinds import Kinds
from cartobench.geo.language import ENGLISH, Language
from cartobench.geo.names import NameIndex
from cartobench.places.coordinates import distance_km
from cartobench.places.store import PlacesStore
from cartobench.text import fold, name_key

_MOST_CANDIDATES = 2000
_SAME_SPOT_KM = 0.1
_SETTLEMENT_REACH_KM = 2.0  # a stop that is named after the settlement around it
AREA_WORDS = ("", " lga", " local government", " local government area")


@dataclass(frozen=True)
class Place:
    id: int | None  # None for a point or an area
    name: str
    lat: float
    lon: float
    category: str = ""
    area: str = ""


@dataclass(frozen=True)
class Mention:
    """What some words of a question name: places, an area, both, or nothing in the data."""

    text: str
    places: tuple[Place, ...] = ()
    area: Place | None = None
    is_point: bool = False
    suggestions: tuple[Place, ...] = ()
    more_places: int = 0  # namesakes beyond those loaded

    @property
    def known(self) -> bool:
        return bool(self.places or self.area)

    def among(self, places: Iterable[Place]) -> "Mention":
        return replace(self, places=tuple(places), area=None)


def read_kinds(store: PlacesStore, english: Language) -> Kinds:
    return Kinds(store.query("SELECT DISTINCT category, source FROM places").rows, english)


class Gazetteer:
    def __init__(self, store: PlacesStore, languages: dict[str, Language]) -> None:
        self.store = store
        self.kinds = read_kinds(store, languages[ENGLISH])
        self.areas = [
            Place(None, name, lat, lon, area=name)
            for name, lat, lon in store.query("SELECT name, lat, lon FROM areas ORDER BY id").rows
        ]
        #: West, south, east, north.
        self.bounds: tuple[float, ...] = store.query(
            "SELECT MIN(lon), MIN(lat), MAX(lon), MAX(lat) FROM places"
        ).rows[0]
        names = chain(store.query("SELECT key, place_id FROM names").rows, self._more(languages))
        self.names = NameIndex(names, languages[ENGLISH].spellings)

    def _more(self, languages: dict[str, Language]) -> Iterable[tuple[str, int]]:
        """Areas, as negative entries, and the lexicon's names for places and areas."""
        local = [pair for language in languages.values() for pair in language.places.items()]
        for name, other in local:
            yield from ((name_key(other), row[0]) for row in self.store.named(name).rows)
        for index, area in enumerate(self.areas):
            for name in (area.name, *(b for a, b in local if name_key(a) == name_key(area.name))):
                yield from ((name_key(name + words), ~index) for words in AREA_WORDS)

    @property
    def centre(self) -> tuple[float, float]:
        west, south, east, north = self.bounds
        return (south + north) / 2, (west + east) / 2

    def mention(self, text: str, entries: Sequence[int]) -> Mention:
        ids = [entry for entry in entries if entry >= 0]
        areas = [self.areas[~entry] for entry in entries if entry < 0]
        places = []
        if ids:
            listed = ", ".join(map(str, ids[:_MOST_CANDIDATES]))
            sql = f"SELECT id, name, lat, lon, category, area FROM places WHERE id IN ({listed})"
            places = [Place(*row) for row in self.store.query(f"{sql} ORDER BY id").rows]
        as_typed = [place for place in places if name_key(place.name) == name_key(text)]
        if as_typed and len(places) == len(ids):  # "Con Oil", though there is a "Conoil" too
            places = as_typed
        if len(areas) > 1:
            return Mention(text, (*places, *areas))
        if areas and fold(text).endswith(AREA_WORDS[1:]):
            places = []
        return Mention(
            text,
            tuple(places),
            next(iter(areas), None),
            more_places=max(0, len(ids) - _MOST_CANDIDATES),
        )

    def one_of(self, places: Sequence[Place]) -> Place | None:
        """The place that a name means, or None if it is ambiguous."""
        towns = [p for p in places if p.category in self.kinds.phrases["settlement"].categories]
        chosen = towns[0] if len(towns) == 1 else places[0]
        reach = _SETTLEMENT_REACH_KM if len(towns) == 1 else _SAME_SPOT_KM
        return chosen if all(km_between(chosen, other) <= reach for other in places) else None


def km_between(first: Place, second: Place) -> float:
    return distance_km(first.lat, first.lon, second.lat, second.lon)
