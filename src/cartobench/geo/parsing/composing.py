"""Composing a question's symbols into one query, in which each of them has a part."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from cartobench.geo.algebra.query import Output, Places, Query
from cartobench.geo.parsing.building import Builder, query_of
from cartobench.geo.parsing.phrases import ORDERS, Phrase, PhraseReader, Reference
from cartobench.geo.parsing.pieces import Declined, Patterns, Piece, only, symbols_of

_NEARBY = 5  # places listed for "which markets are near A"
_ORDER = "near|nearest|farthest"
_TWO, _THREE = "NAME .* NAME", "NAME .* NAME .* NAME"
_AREA = (
    "(what|tell) (i|is|a|of|in|tell|one|it)* (area|district)|(area|district) is? (what|where|NAME)"
)
_WHAT_IS = (
    "^(tell|i|want|,)* (what exactly? is+ tell? NAME|(what|place) NAME is"
    "|NAME ,? is a? what|tell i at NAME"
    "|(at|tell|place is)? NAME ,? what (exactly|it)* is it?) (,|is|exactly|it|i|tell)*$"
)

#: The method of the first row whose patterns all occur, unless the last does. `point` leads a
#: question that holds coordinates.
_FORMS = (
    ("compare", _THREE, _ORDER, "LENGTH|KIND .* (except|not|outside|SIDE|in NAME)"),
    ("compare", _THREE, "more|less|far", "(from|to|at) NAME", "LENGTH|KIND"),
    ("top_area", "more|less", "KIND", _ORDER),
    ("count", "count", "KIND|place .* (LENGTH|SIDE)|LENGTH .* place|count place", "^$"),
    (
        "coordinates",
        "NOTATION|coordinates",
        "^point|distance|^[^ NOTATION]* direction [^ NOTATION]*$",
    ),
    ("coordinates", "^point .* tell .* NAME .* (to|in) NOTATION", "^$"),
    ("direction", "direction", f"{_TWO}|KIND|{_ORDER}", "SIDE"),
    ("direction", "where is? NAME .* from NAME", "^$"),
    ("distance", "distance", "^(?!.* (nearest|farthest)) .* LENGTH"),
    (
        "distance",
        _TWO,
        "measure|straight|far|near",
        "KIND|place|nearest|farthest|one|or|SIDE|LENGTH",
    ),
    ("area", f"{_AREA}|direction where", f"area of NAME$|^(?!.* KIND) .* {_TWO}"),
    (
        "is_a",
        "^(is|tell|i)* NAME is? a KIND (or a? KIND)*$|type .* NAME .* KIND or|KIND .* or .* type",
        "^point",
    ),
    ("kind", "type", "^point"),
    ("kind", _WHAT_IS, "^point"),
    (
        "locate",
        "^point",
        "what|where|tell|place|^point NAME (at i)?$",
        f"KIND|LENGTH|farthest|ORDINAL|SIDE|{_TWO}",
    ),
    ("name", f"KIND|{_ORDER}|what .* LENGTH|place .* (LENGTH|SIDE)", "^$"),
    ("area", "where|location|^(tell|i|want)* place NAME|^what place NAME$", "^$"),
    ("claim", "^point? (is|tell|i)* NAME .* NAME", _THREE),
)
#: What marks the place that a direction is seen from, clearest first.
_SEEN_FROM = (
    "from (it|at|in)? NAME",
    "i at NAME",
    "side of? NAME",
    "(^|direction|,) NAME (?=to NAME)",
    "(at|in) NAME",
)
_OPTIONS = "NAME (, NAME)* (,|is)* (or|and|has) (is|it|to|from|at|in)* NAME"


@dataclass(frozen=True)
class Asked:
    query: Query
    shape: Literal["", "point", "where", "list", "which", "any"] = ""  # of the answer
    #: The answer is yes if any place is in this set.
    claim: Places | None = None
    #: Its known words have settled what it asks, so that a further word is unlikely to matter.
    closed: bool = False


class Composer:
    """Each `ask_` method takes the symbols that ask for it. The rest must make its sets."""

    def __init__(self, pieces: list[Piece], builder: Builder, patterns: Patterns) -> None:
        self.pieces, self.builder, self.patterns = pieces, builder, patterns
        self.has_point = any(name.value.is_point for name in only(pieces, "NAME"))

    def asked(self) -> Asked:
        row = [Piece("point")] * self.has_point + self.pieces
        for form, *needed, barred in _FORMS:
            if all(
                self.patterns.found(pattern, row) for pattern in needed
            ) and not self.patterns.found(barred, row):
                asked: Asked = getattr(self, f"ask_{form}")()
                return asked
        raise Declined("not_understood")

    def _found(self, pattern: str) -> list[Piece]:
        return self.patterns.found(pattern, self.pieces)

    def _reader(self, used: str, pieces: Iterable[Piece] | None = None) -> PhraseReader:
        rest = self.pieces if pieces is None else pieces
        return PhraseReader([p for p in rest if p.symbol not in used.split()], self.patterns)

    def _references(self, used: str, most: int) -> list[Reference]:
        found = self._reader(used if self._found("LENGTH") else f"{used} between").references()
        if not found or found[most:]:
            raise Declined("not_understood", (r for r in found[most:] if isinstance(r, Piece)))
        return found

    def _about_one(self, get: Output, used: str) -> Query:
        """Of one place, which is named or picked from a set."""
        *topic, reference = self._references(f"{used} exists", 2)
        if topic and (isinstance(reference, Piece) or reference.origins()):
            raise Declined("not_understood")
        return query_of(get, self.builder.one_place(reference, *topic))

    def ask_coordinates(self) -> Asked:
        query = self._about_one(
            "coordinates", "coordinates NOTATION how direction count type where location"
        )
        said = only(self.pieces, "NOTATION")
        notations = {piece.value for piece in said} - {"dd"} or {"dd"}
        if len(notations) > 1:
            raise Declined("not_understood", said)
        return Asked(
            query_of(query.get, query, notation=notations.pop()), closed=bool(said and query.named)
        )

    def ask_area(self) -> Asked:
        query = self._about_one("area", "area district where location direction coordinates")
        closed = bool(query.named and self._found("area|district"))
        return Asked(query, "" if self._found("district") else "where", closed=closed)

    def ask_kind(self) -> Asked:
        query = self._about_one("kind", "type how where")
        return Asked(query, closed=bool(query.named and self._found("type (of|what)? place")))

    def ask_is_a(self) -> Asked:
        return Asked(self._about_one("kind", "type KIND or"))

    def ask_locate(self) -> Asked:
        used = "NOTATION near nearest coordinates exists type count where location"
        origin = self.builder.origin(self._references(used, 1)[0])
        return Asked(
            Query(get="name", origin=origin, order="nearest"),
            "point",
            closed=bool(self._found("where|place")),
        )

    def ask_distance(self) -> Asked:
        used = "distance how far long pair coordinates count exists location"
        return self._measured(
            "distance", self._references(used if self._found("KIND|place") else f"{used} near", 2)
        )

    def ask_direction(self) -> Asked:
        references = self._references(
            "direction how coordinates where location"
            + " area" * bool(self._found("direction area")),
            2,
        )
        marked = [
            found[-1]
            for mark in _SEEN_FROM
            if (found := self._found(mark)) and found[-1] in references
        ]
        if self._found("from (nearest|farthest|KIND|ORDINAL)"):
            references.sort(key=lambda reference: isinstance(reference, Piece))
        elif self._found("^[^ from i]* at NAME [^ from i]* at NAME [^ from]*$"):
            raise Declined("not_understood")  # either may be the one that it is seen from
        elif marked:
            references.sort(key=lambda reference: reference is not marked[0])
        elif len(references) > 1:
            raise Declined("not_understood")
        return self._measured("direction", references)

    def _measured(self, get: Output, references: list[Reference]) -> Asked:
        """From the first to the second; or from a set's own origin to the place that it picks."""
        build, origin, target = self.builder, references[0], references[-1]
        if isinstance(target, Piece):
            if target is origin:
                raise Declined("not_understood")
            start = build.one_place(origin, target)
            query = Query(
                get=get, origin=next(iter(start.named), start), named=(build.label(target),)
            )
            return Asked(query, closed=bool(start.named))
        if target is origin:
            return Asked(query_of(get, build.one_place(target)))
        if isinstance(origin, Phrase) and target.waiting() and self._found("and"):
            raise Declined("not_understood")  # nearest to the first, or to the first's origin?
        picked = build.one_place(target, origin)
        other = build.origin(origin, target.origin)
        return Asked(
            query_of(get, picked)
            if picked.origin == other
            else Query(get=get, origin=other, also=picked)
        )

    def ask_compare(self) -> Asked:
        """Which of some named places is nearest to another, or which two are."""
        orders = only(self.pieces, *ORDERS)
        said = {ORDERS[piece.symbol] for piece in orders} or {
            "nearest" if self._found("less") else "farthest"
        }
        used = "near nearest farthest far more where location or than distance pair KIND ORDINAL"
        names = only(
            [
                r
                for r in self._references(used + " less" * (not orders), 20)
                if isinstance(r, Piece)
            ],
            "NAME",
        )
        labels = {name: self.builder.label(name) for name in names}
        options = [piece for piece in self._found(_OPTIONS) if piece in labels]
        if len(said) > 1 or self._found(
            "KIND .* KIND|^[^ nearest farthest more less than or what]*$"
        ):
            raise Declined("not_understood", orders)
        order = said.pop()
        if (
            options == names
            and self._found("pair|distance")
            and not self._found("(from|to|at) NAME|ORDINAL")
        ):
            get: Output = "nearest_pair" if order == "nearest" else "farthest_pair"
            return Asked(Query(get=get, named=tuple(labels.values())), closed=True)
        if options == names or (not options and self._found("than (it|is)* (to|from)")):
            options = names[1:]  # nearer to A, B or C; is A nearer to B than to C
        elif not options and (
            marked := self._found(f"({_ORDER}) (to|from)? NAME") or self._found("(from|at) NAME")
        ):
            options = [name for name in names if name is not marked[-1]]
        origins = [labels[name] for name in names if name not in options]
        if len(origins) != 1 or len(options) < 2:
            raise Declined("not_understood", orders)
        rank = max((int(piece.value) for piece in only(self.pieces, "ORDINAL")), default=1)
        named = tuple(labels[name] for name in options)
        return Asked(
            Query(get="name", named=named, origin=origins[0], order=order, rank=rank), closed=True
        )

    def ask_top_area(self) -> Asked:
        among = only(self._found(_OPTIONS), "NAME")
        if not (among or self._found("area|district")) or self._found("more .* less|less .* more"):
            raise Declined("not_understood", only(self.pieces, "more", "less"))
        if unbounded := [name for name in among if not name.value.area]:
            raise Declined("no_boundary", unbounded[:1])
        used = "more less count exists area district where" + " or between" * bool(among)
        phrase = self._reader(used, (p for p in self.pieces if p not in among)).read(Phrase())
        get: Output = "area_with_most" if self._found("more") else "area_with_fewest"
        if get == "area_with_fewest" and any(condition.areas for condition in phrase.conditions):
            raise Declined("not_understood")  # an area that is left out would win, with none
        return Asked(
            query_of(
                get, self.builder.places(phrase), named=tuple(map(self.builder.area_of, among))
            )
        )

    def _set(self, head: str, used: str) -> Phrase:
        """The set that is asked for is read first, and then whatever led up to it."""
        cut = max(len(self._found(f"^.* ({head}) (?=[^,]* KIND)")) - 1, 0)
        used += " count exists threshold where location" + " coordinates" * self.has_point
        used += " distance far" * bool(self._found("LENGTH"))
        used += " more" * bool(self._found(_ORDER) and not self._found("than"))
        phrase = self._reader(used, self.pieces[cut:]).read(Phrase())
        return self._reader(used, self.pieces[:cut]).read(phrase)

    def ask_count(self) -> Asked:
        phrase = self._set("count", "")
        if phrase.order and phrase.order.symbol == "near" and not self._found("LENGTH"):
            raise Declined("no_radius", [phrase.order])
        places = self.builder.places(phrase)
        if places.order:
            raise Declined("not_understood", only(self.pieces, *ORDERS))
        return Asked(query_of("count", places), closed=bool(self._found("count (of|is)? KIND")))

    def ask_name(self) -> Asked:
        phrase = self._set(
            "what|where|exists|tell", "far" if self._found("nearest|farthest") else ""
        )
        plural = any(kind.plural for kind in phrase.kinds)
        if not phrase.kinds and (
            self._found("what one") or not self._found("what|where|tell|nearest|farthest")
        ):
            raise Declined("not_understood")
        if (
            plural
            and phrase.order
            and phrase.limit == 1
            and self._found("near")
            and not self._found("nearest|LENGTH")
        ):
            phrase.limit = _NEARBY
        query = query_of("name", places := self.builder.places(phrase))
        if places.order:
            return Asked(query, closed=bool(self._found("what KIND")))
        if self._found("exists") or not self._found("what|where|tell|location"):
            asks_whether = self._found("^(?!.* threshold) [^ what where tell]* exists")
            return Asked(query, "list", places if asks_whether else None)
        return Asked(query, "list" if plural else "any" if self._found("a KIND") else "which")

    def ask_claim(self) -> Asked:
        """Is A in Ikeja, north of B, or within 2 km of it?"""
        subject = only(self.pieces, "NAME")[0]
        phrase = self._reader("far distance", (p for p in self.pieces if p is not subject)).read(
            Phrase()
        )
        if len(phrase.conditions) != 1 or symbols_of(self.pieces) & {"not", "outside", "except"}:
            raise Declined("not_understood")
        claim = self.builder.places(phrase).model_copy(
            update={"named": (self.builder.label(subject),)}
        )
        get: Output = "direction" if claim.side else "distance" if claim.origin else "area"
        return Asked(Query(get=get, named=claim.named, origin=claim.origin), claim=claim)
