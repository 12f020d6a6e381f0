"""Words in no lexicon: where they rule an answer out, and where a model may pass them over."""

from cartobench.engine.types import Chat, Message
from cartobench.geo.parsing.composing import Asked
from cartobench.geo.parsing.pieces import Patterns
from cartobench.geo.parsing.reading import Reading

_INSTRUCTION = """\
Say what each question about a map asks for. A, B and C are places. Reply with one of:
distance: the straight distance between two places
direction: north, south, east or west
nearest: which place is nearer, or is at a point
farthest: which place is farther
count: how many places there are
list: the names of places
where: the area or address of a place
coordinates: latitude and longitude, GPS, UTM
type: what kind of place it is
other: anything else, such as people, prices, times, travel, history or opinions"""
_EXAMPLES = {
    "Any clue how far A is from B?": "distance",
    "Where do I queue for tickets at A?": "other",
    "Dig up the closest bank to A.": "nearest",
    "Where is A tucked away?": "where",
    "What is the rating of the nearest bank to A?": "other",
    "Crunch the number of banks in A.": "count",
    "Squinting from A, which way is B?": "direction",
    "What kind of music does A play?": "other",
    "Jot down A in UTM.": "coordinates",
    "How far does the ferry sail from A to B?": "other",
    "What sort of outfit is A?": "type",
    "Which is the farther hop from A, B or C?": "farthest",
    "What is the weather at point A?": "other",
    "Rattle off the banks in A.": "list",
    "What pops up at point A?": "nearest",
    "Where was the founder of A born?": "other",
}
_OPENING = (
    Message("system", _INSTRUCTION),
    *(
        m
        for text, reply in _EXAMPLES.items()
        for m in (Message("user", text), Message("assistant", reply))
    ),
)
#: Here an unknown word may narrow a set, or be its kind or its unit.
_TELLING = (
    "KIND [^,]* STRANGE|KIND .* (,|nearest|farthest) [^ i]* STRANGE"
    "|STRANGE (KIND|UNIT|ORDINAL|SIDE)|(count|NUMBER|ORDINAL|not|except|only|type of?) STRANGE"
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
    return all(edges.isdisjoint((piece.start, piece.end)) for piece in reading.strange)


def label(asked: Asked) -> str:
    """The reply by which a model agrees with the query."""
    query = asked.query
    if query.get == "name":
        return query.order or "list"
    return {"kind": "type"}.get(
        query.get, "where" if "area" in query.get else query.get.removesuffix("_pair")
    )


def second_opinion(reading: Reading) -> Chat:
    """The question with letters for its names, so that like questions cost one reply."""
    assert isinstance(reading.outcome, Asked)
    question, letters = reading.question, iter("ABCDEFGH" * 99)
    text, done = "", question.words[min(p.start for p in reading.pieces if p.end)].start
    for piece in reading.pieces:
        if piece.symbol == "NAME":
            point = "point " * piece.value.is_point
            text += (
                f"{question.text[done : question.words[piece.start].start]}{point}{next(letters)}"
            )
            done = question.words[piece.end - 1].end
    text += question.text[done:]
    return Chat((*_OPENING, Message("user", text)), choices=(label(reading.outcome), "other"))
