"""Reading the noun phrases of a question: kinds of place, their conditions and their order."""

from dataclasses import dataclass, field, replace
from typing import Any

from cartobench.geo.algebra.query import Order
from cartobench.geo.lookup.gazetteer import Mention
from cartobench.geo.parsing.pieces import Declined, Patterns, Piece, only, symbols_of

#: Symbols that only hold a sentence together.
GRAMMAR = (
    ",|is|in|at|from|to|of|and|a|i|it|has|one|what|tell|want|only|exactly|measure|straight|radius"
    "|place|side"
)
ORDERS: dict[str, Order] = {"near": "nearest", "nearest": "nearest", "farthest": "farthest"}
_ENDS_A_PHRASE = (",", "is", "and", "or", "has", "what")
_SET_START = (
    "^(a|one|ORDINAL|NUMBER|nearest|farthest)* (KIND|place (?=near|far|farthest|nearest))"
    "|^ORDINAL? (nearest|farthest) place"
)
_RANGE = "(in|at)? (between LENGTH LENGTH|(within|beyond)? LENGTH (radius of?)?)"
_AREA_OF = (
    "(in|within|outside)? (of|in)? same (area|district)+ (has|and|to|of)?"
    "|(in|within|outside|is) of? (district|area) (has|where|in what|of)? (?=NAME|nearest|KIND)"
)
_IN_AREAS = (
    "(except (one|it|KIND)? is?)? (in|within|outside) (of|in)? NAME"
    " ((and|or|not|,)+ in? NAME (?!and|or))*"
)
_NAMES = "NAME ((and|or|,)+ NAME)*"


@dataclass
class Condition:
    """A distance or side from `origin`; lying in one of `areas`; or being the place `origin`."""

    words: list[Piece]
    fields: dict[str, Any] = field(default_factory=dict)
    origin: "Reference | None" = None
    areas: list["Reference"] = field(default_factory=list)  # or the areas that hold these
    negated: bool = False


@dataclass(eq=False)
class Phrase:
    """A set as it was said. What it is measured from may stand elsewhere in the question."""

    kinds: list[Piece] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    order: Piece | None = None
    origin: "Reference | None" = None
    rank: int = 0
    limit: int = 1
    topics: list["Reference"] = field(default_factory=list)  # mentioned, with no role yet

    def origins(self) -> list["Reference"]:
        return [*filter(None, [self.origin, *(c.origin for c in self.conditions if c.fields)])]

    def waiting(self) -> list["Phrase | Condition"]:
        """The parts that have no origin yet."""
        parts: list[Phrase | Condition] = [self] if self.order else []
        return [
            part for part in parts + [c for c in self.conditions if c.fields] if not part.origin
        ]


Reference = Piece | Phrase


def same(first: Reference | None, second: Reference | None) -> bool:
    if isinstance(first, Piece) and isinstance(second, Piece):
        return bool(first.value == second.value or first.value.text == second.value.text)
    return first is second


class PhraseReader:
    """Reads pieces from left to right. Any that it cannot use declines the question."""

    def __init__(self, pieces: list[Piece], patterns: Patterns) -> None:
        self.rest, self.patterns = pieces, patterns

    def take(self, pattern: str) -> list[Piece]:
        taken = self.patterns.found(f"^(?:{pattern})", self.rest)
        self.rest = self.rest[len(taken) :]
        return taken

    def _skip(self) -> None:
        if not self.take(GRAMMAR):
            raise Declined("not_understood", self.rest[:1])

    def references(self) -> list[Reference]:
        """Every name and set, in order."""
        found: list[Reference] = []
        while before := self.rest:
            if reference := self._reference():
                found += [reference] * (not any(same(reference, other) for other in found))
            elif self.rest == before:
                self._skip()
        return found

    def _reference(self) -> Reference | None:
        """A name or a nested set, if one comes next."""
        before = self.rest
        self.take("(of|from|to|at|and (?=NAME and))+")
        if self.take("it|i"):
            return None
        if name := self.take("NAME"):
            return name[0]
        if start := self.patterns.found(_SET_START, self.rest):
            if not (phrase := self.read(Phrase(), nested=True)).kinds:
                raise Declined("not_understood", start)
            return phrase
        self.rest = before
        return None

    def read(self, phrase: Phrase, nested: bool = False) -> Phrase:
        while before := self.rest:
            if not (nested and phrase.kinds and before[0].symbol in _ENDS_A_PHRASE):
                self._step(phrase, nested)
            if self.rest == before:
                if nested:
                    break
                self._skip()
        return phrase

    def _step(self, phrase: Phrase, nested: bool) -> None:
        start = self.patterns.found(_SET_START, self.rest)
        noun = (start or self.rest[:1])[-1]
        # As in "which market is the nearest market".
        repeats = noun.symbol == "place" or noun.value in [kind.value for kind in phrase.kinds]
        kinds = (
            "KIND (or KIND)*|place" if nested else "KIND ((and|or|,)+ a? KIND)*|place (?!.* KIND)"
        )
        if noun.symbol == "NAME" or (phrase.kinds and start and not repeats):
            phrase.topics += [] if nested else filter(None, [self._reference()])
        elif words := self.take(kinds):
            phrase.kinds = phrase.kinds or only(words, "KIND", "place")
        elif not phrase.rank and (words := self.take("ORDINAL")):
            phrase.rank = int(words[0].value)
        elif phrase.limit == 1 and (words := self.take("NUMBER (?=nearest|farthest|KIND|place)")):
            phrase.limit = int(words[0].value)
        elif words := self.take("|".join(ORDERS)):
            _order(phrase, words[0], None if start else self._reference())
        elif self._condition(phrase) or (not phrase.kinds and self.take("a|one")):
            pass
        elif phrase.waiting() and self.rest[0].symbol in ("from", "to", "of"):
            phrase.waiting()[0].origin = self._reference()
        elif not nested and (words := self.take("(from|and) NAME")):
            # "Away from Ikeja" is not in Ikeja, so the name stands only for a point.
            mention = words[1].value
            point = Mention(mention.text, mention.places or (*filter(None, [mention.area]),))
            phrase.topics.append(replace(words[1], value=point) if mention.area else words[1])

    def _condition(self, phrase: Phrase) -> bool:
        before = self.rest
        negated = bool(self.take("not (is|it|place|has)*"))
        if words := self.take(_RANGE):
            lengths = sorted(piece.value for piece in only(words, "LENGTH"))
            beyond = len(lengths) > 1 or "beyond" in symbols_of(words)
            keys = ["min_km", "max_km"] if beyond else ["max_km"]
            found = self._measured(words, dict(zip(keys, lengths, strict=False)))
        elif words := self.take("(in|to|at)? SIDE (direction|area)?"):
            found = self._measured(words, {"side": only(words, "SIDE")[0].value})
            name = found[0].origin
            if words[0].symbol == "in" and isinstance(name, Piece):
                if not name.value.area:
                    raise Declined("no_boundary", [name])
                # "In the north of Ikeja" is in Ikeja, and north of its centre.
                found[0].origin = replace(
                    name, value=Mention(name.value.text, area=name.value.area)
                )
                phrase.conditions.append(Condition(words, areas=[name]))
        elif words := self.take(_AREA_OF):
            holder = self._reference() or next(iter(phrase.topics + phrase.origins()), None)
            if holder is None:
                raise Declined("not_understood", words)
            phrase.topics = [
                topic for topic in phrase.topics if topic is not holder or phrase.waiting()
            ]
            found = [Condition(words, areas=[holder])]
        elif words := self.take(f"(except (one|it)?){'?' * negated} {_NAMES}"):
            names = only(words, "NAME")
            found = [
                Condition([n], areas=[n]) if n.value.area else Condition([n], origin=n)
                for n in names
            ]
            negated, words = True, names
        elif words := self.take(_IN_AREAS):
            names = only(words, "NAME")
            if (
                len(names) == 1
                and words[0].symbol in ("in", "within")
                and not (negated or names[0].value.area)
            ):
                phrase.topics += names  # "standing in A"
                return True
            if unbounded := [name for name in names if not name.value.area]:
                raise Declined("no_boundary", unbounded[:1])
            found = [Condition(words, areas=[*names])]
        else:
            self.rest = before
            return False
        outside = "LENGTH" not in symbols_of(words) and words[0].symbol in ("outside", "except")
        phrase.conditions += [replace(condition, negated=negated != outside) for condition in found]
        return True

    def _measured(self, words: list[Piece], fields: dict[str, Any]) -> list[Condition]:
        """Within 2 km of A and B are two conditions."""
        found = [Condition(words, fields, self._reference())]
        while found[0].origin and (more := self.take("and (of|from|to)? NAME")):
            found.append(Condition(words, fields, more[-1]))
        return found


def _order(phrase: Phrase, order: Piece, origin: Reference | None) -> None:
    """An order may be said twice, as in "of those near A, which is closest"."""
    if earlier := phrase.order:
        elsewhere = origin and phrase.origin and not same(origin, phrase.origin)
        if elsewhere or ORDERS[earlier.symbol] != ORDERS[order.symbol]:
            raise Declined("not_understood", [earlier, order])
    phrase.order = earlier if earlier and order.symbol == "near" else order
    phrase.origin = phrase.origin or origin
