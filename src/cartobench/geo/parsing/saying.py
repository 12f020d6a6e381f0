"""An answer's sentence, value and evidence: what ran and what it gave, or why nothing ran."""

import json
from contextlib import suppress

from cartobench.coordinates import format_point
from cartobench.geo.algebra.query import SIDES, Query, Unanswerable
from cartobench.geo.algebra.sql import Result, Row
from cartobench.geo.lookup.restating import restate
from cartobench.geo.parsing.building import Builder, query_of
from cartobench.geo.parsing.composing import Asked
from cartobench.geo.parsing.pieces import Declined, only
from cartobench.geo.parsing.reading import Reading

_POINT_REACH_KM = 5.0  # a place any farther is not "at" a point


def answered(reading: Reading, asked: Asked) -> tuple[str, str, str]:
    builder, query, say = reading.builder, asked.query, reading.question.lexicon.say
    result, opening, closing = Result("", [], 0, []), "", ""
    with suppress(Unanswerable):
        result = builder.run(query)
        if asked.claim:
            opening = say(
                "no" if builder.run(query_of("count", asked.claim)).value == "0" else "yes"
            )
        if asked.shape == "where" and not result.value and query.named:  # the data has no areas
            position = query_of("coordinates", query)
            closing = " " + _sentence(builder, position, builder.run(position))[0]
            query = Query(get="name", kind=("settlement",), origin=query.named[0], order="nearest")
            result = builder.run(query)
    if asked.shape == "list" or (asked.shape == "which" and result.total > 1):
        value = str(result.total) if result.evidence else ""
        detail = f": {_names(builder, result)}" * bool(result.rows)
        sentence = say(
            "answer", value=value, query=_restated(builder, query_of("count", query)), detail=detail
        )
    else:
        sentence, value = _sentence(builder, query, result)
    if not value or (asked.shape == "point" and result.rows[0]["km"] > _POINT_REACH_KM):
        sentence, value = say("unknown", name=_restated(builder, query)), ""
    evidence = [f"query: {json.dumps(query.compact(), ensure_ascii=False)}", *result.evidence]
    return opening + sentence + closing, value, "\n".join(evidence)


def _sentence(builder: Builder, query: Query, result: Result) -> tuple[str, str]:
    if not result.rows:
        return "", ""
    lexicon, row, restated = builder.lexicon, result.rows[0], _restated(builder, query)
    said = value = _name(builder, row) if query.get == "name" else result.value
    detail = f" ({_name(builder, row)})" if "lat" in row and not query.named else ""
    if query.get == "name" and query.is_one_place:
        detail = lexicon.say("away", km=_km(row))
    elif query.get == "direction" and value:
        said = value = lexicon.sides[SIDES.index(result.rows[0]["direction"])][0]
    elif query.get == "distance":
        said = f"{value} km"
    elif query.get == "kind":
        said = builder.gazetteer.kinds.of(value).name(lexicon)
    elif query.get.startswith("area_with_"):
        detail = f" ({row['count']})"
    sentence = lexicon.say("answer", value=said, query=restated, detail=detail)
    if query.get == "name" and not query.is_one_place:
        sentence = lexicon.say("list", query=restated, names=_names(builder, result))
    return sentence[:1].upper() + sentence[1:], value


def _restated(builder: Builder, query: Query) -> str:
    return restate(query, builder.lexicon, builder.gazetteer.kinds)


def _name(builder: Builder, row: Row) -> str:
    kind = builder.gazetteer.kinds.of(row["category"]).name(builder.lexicon)
    return row["name"] or f"{kind} ({format_point(row['lat'], row['lon'])})"


def _names(builder: Builder, result: Result) -> str:
    names = [
        _name(builder, row) + (f" ({_km(row)} km)" if "km" in row else "") for row in result.rows
    ]
    more = result.total - len(names)
    return "; ".join(names + [builder.lexicon.say("more", count=more)] * (more > 0))


def _km(row: Row) -> str:
    return f"{row['km']:.2f}" if row["km"] >= 1 else f"{row['km']:.3f}"


def declined(reading: Reading, why: Declined) -> tuple[str, str, str]:
    """Names the words that stood in the way."""
    question, say = reading.question, reading.question.lexicon.say
    if unknown := [name for name in only(reading.pieces, "NAME") if not name.value.known]:
        why = Declined("unknown", unknown)
    elif reading.strange and why.sentence not in ("unknown", "ambiguous"):
        why = Declined(
            "not_understood", [*why.pieces * (why.sentence == "not_understood"), *reading.strange]
        )
    words = question.quoted(why.pieces) or question.quoted(reading.pieces) or question.text.strip()
    mention = next((name.value for name in only(why.pieces, "NAME")), None)
    if mention and why.sentence == "ambiguous":
        count = len(mention.places) + mention.more_places
        sentence = say("ambiguous", name=words, count=count, names=mention.candidates())
    else:
        sentence = say(why.sentence, name=words, words=words)
    if mention and mention.similar:
        similar = dict.fromkeys(place.name for place in mention.similar[:3])
        sentence += " " + say("suggestion", names=say("or").join(similar))
    return sentence, "", f"{why.sentence.replace('_', ' ')}: {words}"
