"""Reading a question: the first way of taking its words in which all of them have a part."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pydantic import ValidationError

from cartobench.geo.algebra.query import Unanswerable
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.parsing.building import Builder
from cartobench.geo.parsing.clauses import asked_parts
from cartobench.geo.parsing.composing import Asked, Composer
from cartobench.geo.parsing.glossing import Glossary
from cartobench.geo.parsing.linking import Question
from cartobench.geo.parsing.pieces import FILLER, NOUN, Declined, Patterns, Piece, only
from cartobench.languages import ENGLISH

#: A number before a unit, or before another length: both are lengths in "3 to 8 km".
_AMOUNT = (
    "(NUMBER|(?<!what) one|a) UNIT|"
    "(NUMBER|one) (?=(to|and|,|not|more|less|than|within|below|beyond)+ LENGTH)"
)
_REGION_AS_A_POINT = (
    "(from|to|between|and|or|near|outside|not in|(SIDE|UNIT) of?) REGION"
    "|(?<!in) REGION (?=and|or|to|from)"
)
#: Here a noun is what is asked about. Any other filler is `vague`, or `the`.
_NOUN_ASKED_ABOUT = (
    "what is (vague|tell)* noun (noun|vague|tell|is)* NAME (is|vague|noun)*$"
    "|(what|where|tell) is? noun+ (NAME|KIND)|type noun"
)
#: Here a filler describes a kind, stands for one, or is a part of a place.
_FILLER_MEANS_MORE = (
    "(?<=nearest|farthest|count|what|a|the|ORDINAL|NUMBER) vague(?= KIND)"
    "|^[^ KIND place one]* the (nearest|farthest) vague(?= (to|from) NAME)"
    "|count KIND vague(?= is)|count KIND .* NAME is (in|at|the)* vague$"
    "|(what|where) is the vague(?= of NAME)|where (vague|the)* i vague+(?= (near|from) NAME$)"
)


@dataclass(frozen=True)
class Reading:
    question: Question
    builder: Builder
    pieces: list[Piece]  # the question without its small talk
    outcome: Asked | Declined

    @property
    def strange(self) -> list[Piece]:
        return only(self.pieces, "STRANGE")


class Reader:
    def __init__(self, gazetteer: Gazetteer) -> None:
        self.gazetteer, self.english = gazetteer, gazetteer.lexicons[ENGLISH]
        self.glossaries = {
            code: Glossary(lexicon, gazetteer) for code, lexicon in gazetteer.lexicons.items()
        }
        self.patterns = Patterns(self.english.symbols)

    def question(self, text: str) -> Question:
        return Question(text, self.glossaries, self.gazetteer)

    def read(self, text: str) -> Reading:
        question, first = self.question(text), None
        for reading in self._readings(question):
            outcome = reading.outcome
            if isinstance(outcome, Asked) or outcome.sentence in ("unknown", "ambiguous"):
                return reading
            first = first or reading
        return first or self._reading(question, [])

    def _readings(self, question: Question) -> Iterator[Reading]:
        for linked in question.readings() if question.words else ():
            parts = asked_parts(
                question, self._with_telling_fillers(question, linked), self.patterns
            )
            for pieces in filter(None, parts):
                yield self._reading(question, pieces)

    def _with_telling_fillers(self, question: Question, pieces: list[Piece]) -> list[Piece]:
        """The head of A is not A, and a land market not any market, so these are unknown words."""
        row = [replace(p, symbol=p.value or "vague") if p.symbol == FILLER else p for p in pieces]
        kept = []
        if question.lexicon.neutral:
            kept = self.patterns.found(_FILLER_MEANS_MORE, row)[-1:]
        if not only(pieces, "NOTATION") and not any(n.value.is_point for n in only(pieces, "NAME")):
            kept += only(self.patterns.found(_NOUN_ASKED_ABOUT, row), NOUN)
        starts = {piece.start for piece in kept}
        return [replace(p, symbol="STRANGE") if p.start in starts else p for p in pieces]

    def _reading(self, question: Question, pieces: list[Piece]) -> Reading:
        builder = Builder(self.gazetteer, question.lexicon)
        outcome: Asked | Declined
        try:
            outcome = Composer(self._normalised(question, pieces), builder, self.patterns).asked()
        except Declined as declined:
            outcome = declined
        except (ValidationError, Unanswerable):  # such as a radius of nothing
            outcome = Declined("not_understood", only(pieces, "NUMBER", "ORDINAL"))
        return Reading(question, builder, pieces, outcome)

    def _normalised(self, question: Question, pieces: list[Piece]) -> list[Piece]:
        """In English order, with each idiom reduced to the symbols that phrases are made of."""
        row = self._without_region([piece for piece in pieces if piece.symbol != "STRANGE"])
        if question.lexicon.code != ENGLISH:
            row = self.patterns.rewritten(row, question.lexicon.rewrites)
        row = self.patterns.rewritten(self._with_lengths(row), self.english.rewrites)
        if refused := only(row, "other", "road"):
            raise Declined("not_understood", refused)
        if any(name.value.is_point for name in only(row, "NAME")):  # the landmark at a point
            row = [p for p in row if p.symbol != "KIND" or p.value.concept != "landmark"]
        return self._with_names_narrowed(row)

    def _without_region(self, row: list[Piece]) -> list[Piece]:
        """The words "in Lagos" ask nothing more of data that lies in Lagos."""
        for region in only(row, "REGION"):
            west, south, east, north = self.english.region_bounds.get(region.value, (0, 0, 0, 0))
            left, bottom, right, top = self.gazetteer.bounds
            inside = west <= left and south <= bottom and right <= east and top <= north
            if not (inside or only(row, "NAME")):
                raise Declined("no_boundary", [region])
        if found := self.patterns.found(_REGION_AS_A_POINT, row):
            raise Declined("not_understood", found[-1:])
        return self.patterns.rewritten(row, {"(in|at|of|is|within|,)* REGION": ""})

    def _with_lengths(self, row: list[Piece]) -> list[Piece]:
        while found := self.patterns.found(_AMOUNT, row):
            at = next(at for at, piece in enumerate(row) if piece is found[0])
            unit = only(row[at:], "UNIT", "LENGTH")[0]
            km = unit.km * (1 if found[0].value is None else found[0].value)
            start, end = min(p.start for p in found), max(p.end for p in found)
            row = [*row[:at], Piece("LENGTH", start, end, km, km=unit.km), *row[at + len(found) :]]
        return row

    def _with_names_narrowed(self, row: list[Piece]) -> list[Piece]:
        """In "Total in Ikeja", the second name only says which Total."""
        for at, name in enumerate(row):
            found = self.patterns.found("^NAME (in|at|,|is)? NAME (?!,? (or|and) NAME)", row[at:])
            parted = any(p.start < name.end < p.end for p in row)  # by the end of an idiom
            if found and not parted and (narrowed := name.value.inside(found[-1].value)).known:
                asks_whether = self.patterns.found("^(is|tell|i)* NAME in NAME$", row)
                of_the_set = asks_whether or only(row, "farthest")
                said_in = found[1].symbol == "in" and not of_the_set
                if said_in or self.gazetteer.only_place(name.value) is None:
                    rest = self._with_names_narrowed(
                        [replace(name, value=narrowed), *row[at + len(found) :]]
                    )
                    return row[:at] + rest
        return row
