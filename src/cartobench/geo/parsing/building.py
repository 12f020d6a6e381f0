"""Turning a question's phrases into the algebra's sets of places."""

from dataclasses import replace
from typing import Any

from cartobench.geo.algebra.query import Output, Places, Query
from cartobench.geo.algebra.sql import Place, Result, run_query
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.lookup.lexicon import Lexicon
from cartobench.geo.parsing.phrases import ORDERS, Condition, Phrase, Reference, same
from cartobench.geo.parsing.pieces import Declined, Piece


def query_of(get: Output, places: Places, **more: Any) -> Query:
    return Query.model_validate({**dict(places), "get": get, **more})


class Builder:
    """Also the algebra's `Lookup` for this one question, whose names are already linked."""

    def __init__(self, gazetteer: Gazetteer, lexicon: Lexicon) -> None:
        self.gazetteer, self.lexicon = gazetteer, lexicon
        self.area, self.categories = gazetteer.area, gazetteer.categories
        self._places: dict[str, Place] = {}

    def place(self, name: str) -> Place:
        return self._places[name]

    def run(self, query: Query) -> Result:
        return run_query(query, self.gazetteer.store, self)

    def label(self, name: Piece) -> str:
        """What a query calls the named place."""
        place = self.gazetteer.only_place(name.value)
        if place is None:
            raise Declined("ambiguous" if name.value.known else "unknown", [name])
        if place is name.value.area:
            place = replace(place, name=self.lexicon.say("centre", name=place.name))
        taken = self._places.get(place.name, place) != place
        label = f"{place.name} (#{place.id})" if taken else place.name
        self._places[label] = place
        return label

    def origin(self, reference: Reference, topic: Reference | None = None) -> str | Places:
        return (
            self.label(reference) if isinstance(reference, Piece) else self.places(reference, topic)
        )

    def one_place(self, reference: Reference, topic: Reference | None = None) -> Places:
        if isinstance(reference, Piece):
            return Places(named=(self.label(reference),))
        if not (places := self.places(reference, topic)).is_one_place:
            raise Declined("not_understood", reference.kinds)
        return places

    def area_of(self, reference: Reference) -> str:
        """The area that is named, or that holds the place."""
        if isinstance(reference, Piece) and reference.value.area:
            return str(reference.value.area.name)
        if not (area := self.run(query_of("area", self.one_place(reference))).value):
            raise Declined("no_boundary", [_head(reference)])
        return area

    def places(self, phrase: Phrase, topic: Reference | None = None) -> Places:
        for kind in phrase.kinds:
            if kind.value and not kind.value.categories:
                raise Declined("unknown", [kind])
        phrase, topic = _settled(phrase, topic)
        fields: dict[str, Any] = {"kind": tuple(k.value.label for k in phrase.kinds if k.value)}
        if phrase.order and phrase.origin:
            fields |= {"order": ORDERS[phrase.order.symbol], "rank": max(phrase.rank, 1)}
            fields |= {"origin": self.origin(phrase.origin, topic), "limit": phrase.limit}
        elif phrase.rank or phrase.limit != 1:
            raise Declined("not_understood")
        further = []
        for condition in phrase.conditions:
            own = self._fields(condition, topic)
            if all(fields.get(key, value) == value for key, value in own.items()):
                fields |= own
            elif (
                own.keys() & fields.keys() & {"min_km", "max_km"}
                and own["origin"] == fields["origin"]
            ):
                raise Declined("not_understood", condition.words)  # two radii are two questions
            else:
                further.append(Places(**own))
        return _all_of([Places(**fields), *further])

    def _fields(self, condition: Condition, topic: Reference | None) -> dict[str, Any]:
        fields, negated = dict(condition.fields), condition.negated
        areas = [Places(area=self.area_of(area)) for area in condition.areas]
        if len(areas) > 1:  # to be in either is not to be outside both
            outside = _all_of([Places(without=area) for area in areas])
            return (
                {"without": outside.without, "also": outside.also}
                if negated
                else {"without": outside}
            )
        if areas:
            fields["area"] = areas[0].area
        elif fields and condition.origin:
            fields["origin"] = self.origin(condition.origin, topic)
        elif condition.origin:
            fields["named"] = self.one_place(condition.origin).named
        return {"without": Places(**fields)} if negated else fields


def _settled(phrase: Phrase, topic: Reference | None) -> tuple[Phrase, Reference | None]:
    """Give each part that lacks an origin the one other place in the question, and return that."""
    phrase = replace(phrase, conditions=[replace(condition) for condition in phrase.conditions])
    bounded = any(c.fields.keys() & {"min_km", "max_km"} for c in phrase.conditions)
    if phrase.order and phrase.order.symbol == "near" and bounded:  # near A, within 2 km
        phrase.topics = [*phrase.topics, *filter(None, [phrase.origin])]
        phrase.order = phrase.origin = None
    parts: list[Phrase | Condition] = [phrase, *phrase.conditions]
    for part in parts:  # "that market" is the one spoken of before
        if isinstance(said := part.origin, Phrase) and not (said.order or said.conditions):
            kind = said.kinds[0].value
            earlier = (t for t in phrase.topics if isinstance(t, Phrase) and _head(t).value == kind)
            part.origin = next(earlier, said)
    origins = phrase.origins()
    spare = [
        t
        for at, t in enumerate(phrase.topics)
        if not any(same(t, o) for o in origins + phrase.topics[:at])
    ]
    inner_waits = any(isinstance(o, Phrase) and o.waiting() and not o.origins() for o in origins)
    if spare and (phrase.waiting() or inner_waits):
        topic, *others = spare
        if others:
            raise Declined("not_understood", map(_head, spare))
    elif spare:  # "Ikeja has how many markets?"
        if spare[1:] or not _is_area(spare[0]):
            lone_name = isinstance(spare[0], Piece) and not (origins or topic or spare[1:])
            raise Declined("no_boundary" if lone_name else "not_understood", map(_head, spare))
        phrase.conditions.append(Condition([], areas=spare))
    if not topic and origins and all(same(origins[0], origin) for origin in origins):
        shared: Reference | None = origins[0]
    else:
        shared = topic
    for part in phrase.waiting():
        if shared is None:
            raise Declined(
                "not_understood",
                part.words if isinstance(part, Condition) else filter(None, [part.order]),
            )
        part.origin = shared
    # A set is not its own origin.
    return phrase, topic if isinstance(topic, Piece) or inner_waits else None


def _all_of(sets: list[Places]) -> Places:
    if not sets[1:]:
        return sets[0]
    also = _all_of([*filter(None, [sets[0].also]), *sets[1:]])
    return sets[0].model_copy(update={"also": also})


def _head(reference: Reference) -> Piece:
    return reference if isinstance(reference, Piece) else reference.kinds[0]


def _is_area(reference: Reference) -> bool:
    return isinstance(reference, Piece) and bool(reference.value.area)
