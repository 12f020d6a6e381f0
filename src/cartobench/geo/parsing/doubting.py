"""Words in no lexicon: where they rule an answer out, and where a model may pass them over."""

from itertools import cycle
from string import ascii_uppercase

from cartobench.engine.types import Chat, Message
from cartobench.geo.parsing.composing import Asked
from cartobench.geo.parsing.pieces import Patterns, only
from cartobench.geo.parsing.reading import Reading

_INSTRUCTION = "Name the one thing that each question wants to know."
_EXAMPLES = {
    "What is the rating of the nearest bank to A?": "rating",
    "Dig up the closest bank to A.": "nearest place",
    "Where is A tucked away?": "location",
    "Where do I queue for tickets at A?": "tickets",
    "Any clue how far A is from the nearest bank?": "distance",
    "How far does the ferry sail from A to B?": "ferry",
    "Crunch the number of banks in A.": "number",
    "What kind of music does A play?": "music",
    "What sort of outfit is A?": "type",
    "Squinting from A, which way is the nearest bank?": "direction",
    "What is the weather at point A?": "weather",
    "What pops up at point A?": "place",
    "Jot down the position of A.": "coordinates",
    "Rattle off the banks in A.": "names",
    "Which district swallows A?": "location",
    "Which area does A recruit from?": "recruiting",
    "Where was the founder of A born?": "founder",
}
_OPENING = (
    Message("system", _INSTRUCTION),
    *(m for q, a in _EXAMPLES.items() for m in (Message("user", q), Message("assistant", a))),
)
#: Here an unknown word may narrow a set, be its kind or unit, or be what is asked for.
_TELLING = (
    "KIND [^,]* STRANGE|KIND .* (,|nearest|farthest) [^ i]* STRANGE"
    "|STRANGE (of (a|all|nearest|farthest|ORDINAL)*)? KIND|STRANGE (UNIT|ORDINAL|distance|of NAME)"
    "|(what|where|distance) is STRANGE|where i STRANGE"
    "|NAME [^,]* (at|in|has) a? STRANGE+ (,|$)|NAME STRANGE (to|from|at)$"
    "|(what|count|more|less|NUMBER|ORDINAL|not|except|only|type of?) STRANGE"
)


def may_be_passed_over(reading: Reading, patterns: Patterns) -> bool:
    question, asked = reading.question, reading.outcome
    assert isinstance(asked, Asked)
    if patterns.found(_TELLING, reading.pieces):
        return False
    if asked.query.order and not (asked.query.kind or asked.query.named or asked.shape == "point"):
        return False  # the nearest casino is not the nearest place
    # Without capitals, nothing shows where a name ends.
    names = [p for p in reading.pieces if p.symbol == "NAME" and not p.value.is_point]
    edges = {at for p in names if not question.words[p.start].capital for at in (p.start, p.end)}
    edges = {at for at in edges if at < len(question.words) and not question.words[at].after_pause}
    nouns = [p for p in reading.strange if not question.words[p.start].text.endswith(("ing", "ed"))]
    return all(edges.isdisjoint((piece.start, piece.end)) for piece in nouns)


def label(asked: Asked) -> str:
    """The reply by which a model agrees that the query is what was asked."""
    get, order = asked.query.get, asked.query.order
    if get == "name":
        return "place" if asked.shape == "point" else f"{order} place" if order else "names"
    return {"kind": "type", "count": "number"}.get(get, "location" if "area" in get else get)


def second_opinion(reading: Reading) -> Chat:
    """The question with letters for its names, and a choice: the query, or the unknown words."""
    assert isinstance(reading.outcome, Asked)
    question, letters = reading.question, cycle(ascii_uppercase)
    text, done = "", question.words[min(p.start for p in reading.pieces if p.end)].start
    for name in only(reading.pieces, "NAME"):
        text += question.text[done : question.words[name.start].start]
        text += "point " * name.value.is_point + next(letters)
        done = question.words[name.end - 1].end
    text += question.text[done:]
    return Chat(
        (*_OPENING, Message("user", text)),
        choices=(label(reading.outcome), question.quoted(reading.strange).lower()),
    )
