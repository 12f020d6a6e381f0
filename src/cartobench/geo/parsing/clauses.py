"""Telling what a question asks from the small talk around it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cartobench.geo.parsing.linking import Question
from cartobench.geo.parsing.pieces import FILLER, PAUSE, Patterns, Piece, only, symbols_of

_QUESTION_WORDS = {"what", "where", "how", "count", "distance", "direction", "exists"}
_OUTPUTS = {"count", "distance", "direction", "coordinates", "type", "nearest", "farthest"}
_ASKS = {*_QUESTION_WORDS, *_OUTPUTS, "tell", "tally", "near", "far"}
#: A clause with one of these sets a condition, whatever else it says.
_CONDITION = (
    "UNIT|SIDE of? NAME|((?<!i) not (is|in|at)+|except|^[^ i]* outside in?) NAME"
    "|tally all? KIND|^(in|of|out) all? KIND|(KIND|place) .* (near|far) .* more"
    "|(except|other) (ORDINAL|nearest|farthest)|not want a? KIND|not from NAME"
)
_NARROWS = "only|(^|to|i) SIDE|SIDE .* NAME"  # a set, if the question has one


@dataclass
class _Clause:
    pieces: list[Piece]
    sentence: int
    in_question: bool  # its sentence ends with a question mark, or may have been meant to

    @property
    def symbols(self) -> set[str]:
        return symbols_of(self.pieces)


def _clauses(question: Question, pieces: Sequence[Piece]) -> list[_Clause]:
    endings = [word.gap for word in question.words[1:] if word.opens_sentence]
    endings.append(question.text[question.words[-1].end :])
    endings[-1] += "?" * ("?" not in question.text or not endings[-1].strip())
    clauses: list[_Clause] = []
    done = -1
    for piece in pieces:
        word = question.words[piece.start]
        if word.after_pause and piece.start > done:
            sentence = sum(w.opens_sentence for w in question.words[1 : piece.start + 1])
            clauses.append(_Clause([], sentence, "?" in endings[sentence]))
        elif piece.symbol == "NUMBER" and word.gap.strip() in ("-", "–"):
            clauses[-1].pieces.append(replace(piece, symbol="to"))
        done = piece.start
        clauses[-1].pieces += [piece] * (piece.symbol != FILLER)
    return [clause for clause in clauses if clause.pieces]


def _is_part(clause: _Clause, follows_the_ask: bool, of_a_set: bool, patterns: Patterns) -> bool:
    """Whether the clause surely belongs to the question."""
    symbols = clause.symbols
    named, chatty = bool(symbols & {"NAME", "KIND"}), {"i", "STRANGE"} <= symbols
    if patterns.found(_CONDITION, clause.pieces) or (
        of_a_set and patterns.found(_NARROWS, clause.pieces)
    ):
        return True
    if (symbols & {*_OUTPUTS, "district"} and named) or (
        {"tell", "other"} <= symbols and not chatty
    ):
        return True
    if clause.in_question and symbols & _ASKS:
        return (
            follows_the_ask
            or bool(symbols & _QUESTION_WORDS)
            or not symbols & {"i", "not", "STRANGE"}
        )
    if "i" in symbols:
        return False
    if "STRANGE" in symbols:
        return follows_the_ask
    return named or clause.in_question or bool(symbols & {"other", "road"})


def _context(clause: _Clause, of_a_trip: bool) -> list[Piece]:
    """Of small talk only the names and notations count: "my aunt lives by A" is "at A"."""
    kept: list[Piece] = []
    for at, piece in enumerate(clause.pieces):
        on_a_day = kept and piece.symbol == "NAME" and clause.pieces[at - 1].symbol == "at"
        if piece.symbol == "NAME" and (piece.value.known or not on_a_day):  # at A on Saturday
            first = ("from", "to") if of_a_trip else ("from",)
            links = ("from", "and", "or", "to", "in") if kept else first
            kept += [*(only(clause.pieces[max(at - 2, 0) : at], *links) or [Piece("at")]), piece]
        elif piece.symbol == "NOTATION":
            kept.append(piece)
    return kept


def _without_lead_in(clause: _Clause, others: Sequence[_Clause]) -> list[Piece]:
    """Drop "aunt" from "My aunt needs the nearest bank. Which is it?", but nothing after "bank"."""
    if clause.symbols & _QUESTION_WORDS or not any(c.symbols & _QUESTION_WORDS for c in others):
        return clause.pieces
    telling = (p.symbol in ("KIND", "only", "UNIT", "SIDE") for p in clause.pieces)
    first = next((at - 1 for at, tells in enumerate(telling) if tells), len(clause.pieces))
    return [p for at, p in enumerate(clause.pieces) if at >= first or p.symbol != "STRANGE"]


def _refers_back(own: list[Piece], talk: list[Piece], patterns: Patterns) -> bool:
    """Whether the question needs what the small talk names."""
    found = patterns.found
    if not only(own, "NAME") or only(talk, "NOTATION"):
        return True
    options = not only(own, "KIND", "place") and found("NAME (and|or) (at|in|is)? NAME", talk)
    viewpoint = only(own, "direction") and not found("NAME .* NAME|area", own)
    return bool(options or viewpoint or found("(from|to|of|at) (i|it)|(near|far) (more|i|it)", own))


def _wanted(own: list[Piece], talk: list[Piece], patterns: Patterns) -> list[Piece]:
    """The kind in "I need a bank. Which is nearest?"."""
    found = patterns.found
    if found("KIND|place|NAME .* NAME", own) or not found("near|nearest|count|where i", own):
        return []
    if said := found("want (a STRANGE|a? KIND)", talk):
        return said[-1:]
    return (
        only(talk, "KIND") if only(own, "one", "count") and not found("NAME .* NAME", talk) else []
    )


def asked_parts(
    question: Question, pieces: list[Piece], patterns: Patterns
) -> Iterator[list[Piece]]:
    """The pieces that make up the question, likeliest first."""
    clauses, of_a_set = _clauses(question, pieces), bool(only(pieces, "KIND"))
    sure: list[_Clause] = []
    for clause in clauses:
        follows = any(c.sentence == clause.sentence and c.symbols & _ASKS for c in sure)
        sure += [clause] * _is_part(clause, follows, of_a_set, patterns)
    maybe = [clause for clause in clauses if clause in sure or clause.symbols & _ASKS] or clauses
    for chosen in filter(None, [sure, maybe] if maybe != sure else [sure]):
        own = [piece for clause in chosen for piece in clause.pieces]
        talk = [piece for clause in clauses if clause not in chosen for piece in clause.pieces]
        of_a_trip = bool(only(own, "direction")) and not only(own, "NAME")
        for with_talk in (True,) if _refers_back(own, talk, patterns) else (False, True):
            parts = [_wanted(own, talk, patterns)]
            for at, clause in enumerate(clauses):
                if clause in chosen:
                    parts.append(_without_lead_in(clause, clauses[at + 1 :]))
                elif with_talk:
                    parts.append(_context(clause, of_a_trip))
            row = [piece for part in filter(None, parts) for piece in (*part, Piece(PAUSE))]
            yield row[:-1]
