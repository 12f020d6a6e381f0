"""Reading a question: its language, the things it names, and an English sketch of the rest."""

import itertools
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase

from cartobench.geo.focus import without_small_talk
from cartobench.geo.gazetteer import Gazetteer, Mention, Place, km_between
from cartobench.geo.glossing import Glossary, Piece
from cartobench.geo.kinds import Kind
from cartobench.geo.language import ENGLISH, Language
from cartobench.geo.linking import POINT, Linker
from cartobench.geo.words import Word, english_words, split_words
from cartobench.places.coordinates import NOTATIONS, Notation, find_points

_KM_PER_UNIT = {"km": 1.0, "k": 1.0, "m": 0.001, "metres": 0.001, "miles": 1.609344}
_NEIGHBOURHOOD_KM = 2.0
_TAIL = {",", "state", "city", "county", "town"}
_ASKING = {
    *("nearest", "closest", "farthest", "near", "which", "what"),
    *("how many", "many", "of", "number of", "count"),
}


@dataclass(frozen=True)
class Reading:
    language: Language
    #: The question in English words, with A, B, ... for what it names, KIND and RADIUS.
    text: str
    mentions: dict[str, Mention]
    kinds: tuple[Kind, ...] = ()
    radius_km: float | None = None
    notation: Notation | None = None
    number: int | None = None  # as in "the three nearest markets"
    strange: tuple[str, ...] = ()  # words in no lexicon, which may name something unknown

    @cached_property
    def asked(self) -> str:
        """The text without its small talk, as a model is shown it."""
        return without_small_talk(self.text)

    def says(self, *words: str) -> bool:
        return not set(words).isdisjoint(self.text.replace(",", "").split())


class Reader:
    def __init__(self, gazetteer: Gazetteer, languages: dict[str, Language]) -> None:
        self.gazetteer = gazetteer
        english_words()  # loaded now, so that no one question pays for it
        self.english = languages[ENGLISH]
        self.glossaries = {code: Glossary(code, languages, gazetteer.kinds) for code in languages}

    def read(self, question: str) -> Reading:
        text = unicodedata.normalize("NFC", question)
        points = []
        for found in reversed(find_points(text, self.gazetteer.centre)):
            place = Place(None, text[found.start : found.end], found.lat, found.lon)
            points.append(Mention(place.name, (place,), is_point=True))
            text = f"{text[: found.start]} {POINT} {text[found.end :]}"
        words = split_words(text)
        glossary = self._glossary_for(words)
        pieces = []
        for piece in Linker(text, words, glossary, self.gazetteer).pieces():
            if piece.text == POINT and points:
                piece = replace(piece, role="name", mention=points.pop())
            pieces.append(piece)
        return self.sketched(pieces, words, glossary.language)

    def _glossary_for(self, words: Sequence[Word]) -> Glossary:
        """The language with most of the words that are not part of a long name."""
        spans = self.gazetteer.names.spans(words, range(len(words)))
        named = {at for s in spans if s.end - s.start > 1 for at in range(s.start, s.end)}
        rest = [word for at, word in enumerate(words) if at not in named]

        def fit(code: str) -> tuple[float, bool]:
            own = self.glossaries[code].own_words
            if code != ENGLISH:  # "to" and "a" are Yoruba words too, but prove nothing
                own = own - self.glossaries[ENGLISH].own_words
            weights = (
                min(len(word.text) + 2 * word.marked, 4)
                / (3 if word.capital and not word.opens_sentence else 1)
                for word in rest
                if word.text in own
            )
            # English words turn up in every language; the reverse is rare.
            return sum(weights) * (1 if code == ENGLISH else 1.5), code == ENGLISH

        return self.glossaries[max(self.glossaries, key=fit)]

    def sketched(
        self, pieces: Sequence[Piece], words: Sequence[Word], language: Language
    ) -> Reading:
        paused = {at for at, word in enumerate(words) if word.after_pause}
        kept: list[Piece] = []
        for piece in pieces:
            if piece.start in paused and kept and kept[-1].text != ",":
                kept.append(Piece("word", ","))
            if piece.text:
                kept.append(piece)
        kept = _with_radius(self._with_qualified_kinds(kept), language.code != ENGLISH)
        kept = _with_names_narrowed(self._without_region(kept))
        sketch: list[str] = []
        mentions: dict[str, Mention] = {}
        kinds = _asked_kinds(kept)
        for piece in kept:
            if piece.mention:
                same = [label for label, m in mentions.items() if m == piece.mention]
                label = same[0] if same else ascii_uppercase[min(len(mentions), 25)]
                mentions[label] = piece.mention
                sketch += ["point", label] if piece.mention.is_point else [label]
            elif piece.role == "radius" or (piece.kind and piece.kind in kinds):
                sketch.append(piece.role.upper())
            else:
                sketch += ["UTM"] if piece.text in NOTATIONS else piece.text.split()
        counts = [
            int(piece.number)
            for piece, after in itertools.pairwise(kept)
            if piece.number > 1 and piece.role == "number"
            if after.kind or after.text in ("nearest", "closest", "farthest")
        ]
        return Reading(
            language=language,
            text=_in_english_order(sketch, language),
            mentions=mentions,
            kinds=kinds,
            radius_km=next((p.number for p in kept if p.role == "radius"), None),
            notation=next((n for n in NOTATIONS[::-1] if any(p.text == n for p in kept)), None),
            number=next(iter(counts), None),
            strange=tuple(p.text for p in kept if p.role == "strange" and len(p.text) > 2),
        )

    def _with_qualified_kinds(self, pieces: list[Piece]) -> list[Piece]:
        """The data has no "private hospital" or "second nearest", unless as a category."""
        result = list(pieces)
        for at, piece in enumerate(pieces[:-1]):
            following = pieces[at + 1]
            narrows = following.kind or following.text in ("nearest", "closest", "farthest")
            if piece.text in self.english.qualifiers and narrows:
                unknown = Mention(f"{piece.text} {following.text}")
                result[at] = replace(piece, role="name", mention=unknown)
        return result

    def _without_region(self, pieces: list[Piece]) -> list[Piece]:
        """Drop "in Lagos State", or "in Chicago" after another place: it asks nothing more."""
        anchored = any(piece.mention and piece.mention.known for piece in pieces)
        result: list[Piece] = []
        for at, piece in enumerate(pieces):
            before = [p.text for p in result[-1:]]
            trailing = before == ["in"] and all(p.text in _TAIL for p in pieces[at + 1 :])
            foreign = piece.mention and not piece.mention.known and " " not in piece.text
            if piece.role == "region" and not (anchored or self._holds_the_data(piece.text)):
                result.append(replace(piece, role="name", mention=Mention(piece.text)))
            elif piece.role == "region" or (anchored and foreign and trailing):
                while result and result[-1].text in ("in", "at", "is", "of", "town", "state", ","):
                    result.pop()
            else:
                result.append(piece)
        return result

    def _holds_the_data(self, region: str) -> bool:
        if region not in self.english.region_bounds:
            return False
        west, south, east, north = self.english.region_bounds[region]
        left, bottom, right, top = self.gazetteer.bounds
        return west <= left and south <= bottom and right <= east and top <= north


def _in_english_order(sketch: Sequence[str], language: Language) -> str:
    text = " ".join(sketch).replace(" ,", ",").strip(", ")
    for pattern, replacement in language.word_order:
        text = pattern.sub(replacement, text)
    return text


def _with_radius(pieces: list[Piece], unit_may_lead: bool) -> list[Piece]:
    for at, piece in enumerate(pieces):
        if piece.text not in _KM_PER_UNIT or piece.mention:
            continue
        beside = [at + 1, at - 1] if unit_may_lead else [at - 1]
        for other in (n for n in beside if 0 <= n < len(pieces)):
            amount = 1.0 if pieces[other].text == "a" else pieces[other].number
            if amount:
                radius = Piece("radius", "radius", number=amount * _KM_PER_UNIT[piece.text])
                return [*pieces[: min(at, other)], radius, *pieces[max(at, other) + 1 :]]
    return pieces


def _with_names_narrowed(pieces: list[Piece]) -> list[Piece]:
    """Read "Total in Ikeja" as one place: the second name only says which Total."""
    names = [at for at, piece in enumerate(pieces) if piece.mention]
    for first, second in itertools.pairwise(names):
        inner, outer = pieces[first].mention, pieces[second].mention
        between = [piece.text for piece in pieces[first + 1 : second]]
        if not inner or not outer or not inner.places or inner.more_places:
            continue
        here = [place for place in inner.places if _lies_at(place, outer)]
        if len(inner.places) > 1:
            choice = any(piece.text in ("or", "and") for piece in pieces[second + 1 : second + 2])
            loose = between in ([], [","], ["is"], ["at"]) and not choice and not inner.area
            narrows = between == ["in"] or loose
        else:
            narrows = between in (["in"], []) and (len(names) > 2 or any(p.kind for p in pieces))
        if here and narrows:
            merged = replace(pieces[first], mention=inner.among(here))
            return _with_names_narrowed([*pieces[:first], merged, *pieces[second + 1 :]])
    return pieces


def _lies_at(place: Place, outer: Mention) -> bool:
    if outer.area:
        return place.area == outer.area.name
    return any(km_between(place, other) <= _NEIGHBOURHOOD_KM for other in outer.places[:5])


def _asked_kinds(pieces: Sequence[Piece]) -> tuple[Kind, ...]:
    """The kinds that a question is about; one mentioned in passing is left out."""
    at_point = any(piece.mention and piece.mention.is_point for piece in pieces)
    found = {
        at: piece.kind
        for at, piece in enumerate(pieces)
        if piece.kind
        and not (piece.kind.concept == "landmark" and (at_point or not piece.kind.categories))
    }
    asked = {
        at: kind
        for at, kind in found.items()
        if any(p.text in _ASKING | {"and", "or"} for p in pieces[max(at - 1, 0) : at + 2])
    }
    return tuple(dict.fromkeys((asked or found).values()))
