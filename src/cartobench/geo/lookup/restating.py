"""Saying a query in words, so that whoever asked can see what ran."""

from cartobench.geo.algebra.query import SIDES, Places, Query
from cartobench.geo.lookup.kinds import Kinds
from cartobench.geo.lookup.lexicon import Lexicon


def restate(query: Query, lexicon: Lexicon, kinds: Kinds) -> str:
    """Such as "the number of markets more than 10 km from Ikeja"."""
    words = _Words(lexicon, kinds)
    if query.get.startswith("area_with_"):
        places = words.places(query.model_copy(update={"named": ()}))
        among = f" ({words.names(query.named, 'or')})" if query.named else ""
        return lexicon.say(query.get, places=places) + among
    said = lexicon.say(query.get, places=words.places(query), origin=words.origin(query))
    return " ".join(said.split())


class _Words:
    def __init__(self, lexicon: Lexicon, kinds: Kinds) -> None:
        self.lexicon, self.kinds, self.say = lexicon, kinds, lexicon.say

    def names(self, names: tuple[str, ...], joined_by: str = "and") -> str:
        return self.say(joined_by).join(names)

    def origin(self, places: Places) -> str:
        origin = places.origin
        if not isinstance(origin, Places):
            return origin or ""
        if origin.is_one_place:
            return self.places(origin)
        return self.say("any", places=self.places(origin, plural=False))

    def places(self, places: Places, plural: bool = True) -> str:
        if (
            places.also
            and not (places.kind or places.named or places.order)
            and places.also.is_one_place
        ):
            return self.places(places.also)
        said = self._noun(places, plural and not places.is_one_place)
        conditions = self._conditions(places)
        if not places.order:
            return f"{said} {conditions}".strip()
        if len(places.named) > 1:
            chosen, said = self.say("among", names=said), self.say("place")
            conditions = f"{chosen} {conditions}".strip()
        elif conditions:
            conditions = self.say("of_those", conditions=conditions)
        ordinal = self.lexicon.ordinals.get(places.rank, [f"#{places.rank}"])[0]
        rank = str(places.limit) if places.limit > 1 else ""
        rank += f" {ordinal}" if places.rank > 1 else ""
        ranked = self.say(places.order, places=said, rank=rank, origin=self.origin(places))
        return f"{ranked} {conditions}".strip()

    def _noun(self, places: Places, plural: bool) -> str:
        kinds = self.names(
            tuple(self.kinds.of(k).name(self.lexicon, plural) for k in places.kind), "or"
        )
        if places.named:
            return self.names(places.named) + f" ({kinds})" * bool(kinds)
        return kinds or self.say("places" if plural else "place")

    def _conditions(self, places: Places, wrapper: str = "that") -> str:
        origin = self.origin(places)
        own = [self.say("in", area=places.area)] if places.area else []
        if places.min_km or places.max_km:
            key = (
                "between"
                if places.min_km and places.max_km
                else "beyond"
                if places.min_km
                else "within"
            )
            low, high = (f"{km or 0:.4g}" for km in (places.min_km, places.max_km))
            own.append(self.say(key, min=low, max=high, origin=origin))
        if places.side:
            side = self.lexicon.sides[SIDES.index(places.side)][0]
            own.append(self.say("side", side=side, origin=origin))
        said = [self.say(wrapper, conditions=self.names(tuple(own)))] if own else []
        if also := places.also:
            is_set = also.kind or also.named or also.order
            said.append(
                self.say("among", names=self.places(also)) if is_set else self._conditions(also)
            )
        if areas := _either_area(places.without):
            either = self.names(tuple(self.say("in", area=area) for area in areas), "or")
            said.append(self.say("that", conditions=either))
        elif without := places.without:
            is_set = without.kind or without.named or without.order
            is_plain = not (is_set or without.also or without.without)
            said.append(
                self._conditions(without, "not")
                if is_plain
                else self.say("except", names=self.places(without))
            )
        return self.names(tuple(said))


def _either_area(excluded: Places | None) -> list[str]:
    """To be in A or in B is written as not being outside both."""
    areas = []
    while excluded and excluded.compact().keys() <= {"not", "and"} and excluded.without:
        if excluded.without.compact().keys() != {"area"}:
            return []
        areas.append(str(excluded.without.area))
        excluded = excluded.also
    return [] if excluded else areas
