"""The store's places, areas and kinds, found by inexact names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import OSA

from cartobench.coordinates import distance_km, find_points, format_point
from cartobench.geo.algebra.query import Unanswerable
from cartobench.geo.algebra.sql import Place
from cartobench.geo.lookup.kinds import Kind, Kinds
from cartobench.geo.lookup.lexicon import load_lexicons
from cartobench.geo.lookup.names import NameIndex
from cartobench.geo.lookup.words import split_words
from cartobench.languages import ENGLISH
from cartobench.places.store import PlacesStore
from cartobench.text import fold, name_key

AREA_WORDS = ("", " lga", " local government", " local government area")
_MOST_CANDIDATES = 2000
_CANDIDATES_SHOWN = 10
_SAME_SPOT_KM = 0.1
_NEIGHBOURHOOD_KM = 2.0
_QUALIFIED = re.compile(r"(.+?)(?: in |, | \()(.+?)\)?")


class Match(NamedTuple):
    place: Place  # an area has no id, and is its own area
    exact: bool


@dataclass(frozen=True)
class Mention:
    """What some words name: places, an area, both, or nothing in the data."""

    text: str
    places: tuple[Place, ...] = ()
    area: Place | None = None
    similar: tuple[Place, ...] = ()
    more_places: int = 0  # namesakes beyond those loaded

    @property
    def known(self) -> bool:
        return bool(self.places or self.area)

    @property
    def is_point(self) -> bool:
        return any(place.id is None and not place.area for place in self.places)

    def of_kind(self, kind: Kind) -> "Mention":
        """In "Oshodi bus stop", the Oshodi that is a bus stop."""
        return Mention(self.text, tuple(p for p in self.places if p.category in kind.categories))

    def inside(self, outer: "Mention") -> "Mention":
        """In "Total in Ikeja", the Total that is in that area, or else beside that place."""

        def lies_there(place: Place) -> bool:
            if outer.area:
                return place.area == outer.area.name
            return any(_km(place, other) <= _NEIGHBOURHOOD_KM for other in outer.places[:5])

        return Mention(self.text, () if self.more_places else (*filter(lies_there, self.places),))

    def candidates(self) -> str:
        shown = (self.places or self.similar)[:_CANDIDATES_SHOWN]
        listed = [
            f"{p.name} ({', '.join(filter(None, [p.area, format_point(p.lat, p.lon)]))})"
            for p in shown
        ]
        return "; ".join(listed + ["…"] * (len(self.places) > len(shown)))


class Gazetteer:
    """The algebra's `Lookup`."""

    def __init__(self, store: PlacesStore, language_files: Iterable[Path] = ()) -> None:
        self.store, self.language_files = store, tuple(language_files)
        self.lexicons = load_lexicons(self.language_files)
        sourced = store.query("SELECT DISTINCT category, source FROM places").rows
        self.kinds = Kinds(sourced, self.lexicons)
        self.areas = [
            Place(None, name, lat, lon, area=name)
            for name, lat, lon in store.query("SELECT name, lat, lon FROM areas ORDER BY id").rows
        ]
        #: West, south, east, north.
        self.bounds: tuple[float, ...] = store.query(
            "SELECT MIN(lon), MIN(lat), MAX(lon), MAX(lat) FROM places"
        ).rows[0]
        names = chain(store.query("SELECT key, place_id FROM names").rows, self._other_names())
        self.names = NameIndex(names, self.lexicons[ENGLISH].spellings)

    def _other_names(self) -> Iterator[tuple[str, int]]:
        """Areas, as negative entries, and the lexicons' names for places and areas."""
        local = [
            (name, other)
            for lexicon in self.lexicons.values()
            for name, others in lexicon.places.items()
            for other in others
        ]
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
        """`entries` are those of the name index."""
        ids = [entry for entry in entries if entry >= 0]
        areas = [self.areas[~entry] for entry in entries if entry < 0]
        places = []
        if ids and not (areas and fold(text).endswith(AREA_WORDS[1:])):
            listed = ", ".join(map(str, ids[:_MOST_CANDIDATES]))
            sql = f"SELECT id, name, lat, lon, category, area FROM places WHERE id IN ({listed})"
            places = [Place(*row) for row in self.store.query(f"{sql} ORDER BY id").rows]
        typos = [OSA.distance(name_key(place.name), name_key(text)) for place in places]
        if (fewest := min(typos, default=2)) < 2 and len(places) == len(
            ids
        ):  # "Con Oil" is not "Conoil"
            places = [place for place, n in zip(places, typos, strict=True) if n == fewest]
        if len(areas) > 1:
            return Mention(text, (*places, *areas))
        more = max(0, len(ids) - _MOST_CANDIDATES)
        return Mention(text, tuple(places), next(iter(areas), None), more_places=more)

    def named(self, text: str) -> Mention:
        """What the whole text names, despite diacritics, typos and word order."""
        if by_id := re.fullmatch(r"#(\d{1,15})", text.strip()):
            return self.mention(text, [int(by_id[1])])
        for point in find_points(text, self.centre):
            return Mention(text, (Place(None, text.strip(), point.lat, point.lon),))
        words = split_words(text[:200])
        for span in self.names.spans(words, ()):
            if (span.start, span.end) == (0, len(words)):
                return self.mention(text, span.entries)
        if parts := _QUALIFIED.fullmatch(text.strip()[:200]):
            narrowed = self.named(parts[1]).inside(self.named(parts[2].replace(",", " ")))
            if narrowed.known:
                return narrowed
        entries, certain = self.names.like([word.key for word in words])
        found = self.mention(text, entries)
        similar = (*found.places, *filter(None, [found.area]))
        return found if certain else Mention(text, similar=similar[:_CANDIDATES_SHOWN])

    def only_place(self, mention: Mention) -> Place | None:
        """None if the name is unknown or ambiguous. A settlement wins over namesakes in it."""
        if not mention.places:
            return mention.area
        settlements = mention.of_kind(self.kinds.of("settlement")).places
        lone = len(settlements) == 1
        chosen = settlements[0] if lone else mention.places[0]
        reach = _NEIGHBOURHOOD_KM if lone else _SAME_SPOT_KM
        return chosen if all(_km(chosen, other) <= reach for other in mention.places) else None

    def find(self, name: str, limit: int = 5) -> list[Match]:
        """The places and areas that the name may mean, best first."""
        mention = self.named(name)
        places = [self.only_place(mention), mention.area, *mention.places, *mention.similar]
        found = dict.fromkeys(filter(None, places))
        return [Match(place, name_key(place.name) == name_key(name)) for place in found][:limit]

    def place(self, name: str) -> Place:
        mention = self.named(name)
        if place := self.only_place(mention):
            return place
        if not mention.known:
            similar = ", ".join(dict.fromkeys(place.name for place in mention.similar))
            raise Unanswerable(
                f"no place is called {name}" + f"; similar: {similar}" * bool(similar)
            )
        labelled = (
            replace(p, name=f"#{p.id} {p.name}") if p.id is not None else p for p in mention.places
        )
        listed = replace(mention, places=tuple(labelled)).candidates()
        raise Unanswerable(f"several places are called {name}; give one's #id: {listed}")

    def area(self, name: str) -> str:
        if area := self.named(name).area:
            return area.name
        listed = ", ".join(area.name for area in self.areas[:40])
        raise Unanswerable(f"no area is called {name}; the data has {listed or 'no areas'}")

    def categories(self, kind: str) -> Sequence[str]:
        if categories := self.kinds.of(kind).categories:
            return categories
        labels = sorted({known.label for known in self.kinds.phrases.values() if known.categories})
        raise Unanswerable(f"the data has no {kind}; it has {', '.join(labels[:40])}")


def _km(first: Place, second: Place) -> float:
    return distance_km(first.lat, first.lon, second.lat, second.lon)
