"""Typed spatial queries, and those that a question's parts can fill."""

import re
from dataclasses import dataclass
from typing import Literal

from cartobench.geo.gazetteer import Mention
from cartobench.geo.kinds import Kind
from cartobench.geo.reading import Reading
from cartobench.places.coordinates import Notation

Operation = Literal[
    "locate",  # the place at a point
    "coordinates",
    "distance",
    "direction",
    "compare",  # which of `others` is nearest to the origin, or farthest from it
    "pair",  # which two of `others` are nearest together, or farthest apart
    "nearest",
    "distance_to_nearest",
    "count",
    "list",
    "most",  # which area has the most of a kind, or the fewest
    "area",  # the official area that holds a place
    "where",  # its area, or else the settlement beside it
    "what",
]

OTHER = "other"
_OFFICIAL_AREAS = ("lga", "lgas", "ward", "borough", "council", "county")
_POSITION_WORDS = (
    *("coordinates", "coordinate", "gps", "latitude", "longitude", "lat", "lon", "lng"),
    *("position", "degrees", "geolocation", "pin", "grid", "easting", "northing"),
)
_NEAR_WORDS = ("near", "nearby", "nearest", "closest", "close", "around", "next", "vicinity")
_ANY_PLACE = re.compile(
    r"\b(?:(?:place|thing|spot|what|where)(?: \w+)? (?:near|close|next)"
    r"|(?:nearest|closest) (?:other )?(?:place|thing|spot))"
)
_WANTED = re.compile(r"(?=\b(?:an?|any|some|for|to|need|want|find|buy|get) (\w+))")
#: What marks the place that a direction is seen from, clearest first.
_ORIGIN_MARKS = (
    r"(?:relative to|respect to|relation to|compared (?:to|with))",
    r"(?:from|leaving|leave)",
    r"(?:am|standing|stand|starting|start|is|are|someone) (?:at|in)",
    r"(?:(?:north|south|east|west)(?: of)?|side of|direction of)",
)


@dataclass(frozen=True)
class Query:
    operation: Operation
    origin: Mention | None = None
    others: tuple[Mention, ...] = ()
    kinds: tuple[Kind, ...] = ()
    radius_km: float | None = None
    notation: Notation = "dd"
    reverse: bool = False  # farthest or fewest
    limit: int = 1


def offered(reading: Reading) -> dict[str, Query | None]:
    """The replies that a model may give, and the query of each; None is no answer.

    Some are offered though a part is missing, so that the model is never forced into a query
    that was not asked for.
    """
    choices: dict[str, Query | None] = {}
    if not reading.radius_km:
        choices |= dict.fromkeys(["distance", "where"])
    if reading.strange or reading.says("or"):
        choices |= dict.fromkeys(["nearest", "farthest"])
    if reading.strange:
        choices |= dict.fromkeys(["count", "direction"])
    build = {0: _with_no_place, 1: _with_one_place, 2: _with_two_places}
    found = build.get(len(reading.mentions), _with_several_places)(reading)
    mentions = tuple(reading.mentions.values())
    of_areas = len(mentions) != 1 and all(mention.area for mention in mentions)
    if reading.kinds and of_areas and not (reading.strange or reading.says(*_NEAR_WORDS)):
        for reply in ("most", "fewest"):
            found[reply] = Query("most", None, mentions, reading.kinds, reverse=reply == "fewest")
    verbs = {reply.split()[0] for reply in found}
    return {reply: None for reply in choices if reply not in verbs} | found | {OTHER: None}


def _with_no_place(reading: Reading) -> dict[str, Query | None]:
    if reading.strange or reading.radius_km or reading.says(*_NEAR_WORDS):
        return {}
    if not reading.kinds and not reading.says("places"):
        return {}
    return {verb: Query(verb, kinds=reading.kinds) for verb in ("count", "list")}


def _with_one_place(reading: Reading) -> dict[str, Query | None]:
    (origin,) = reading.mentions.values()
    kinds, radius = reading.kinds, reading.radius_km
    near = reading.says(*_NEAR_WORDS)
    limit = reading.number or 1
    nearest = Query("nearest", origin, kinds=kinds, limit=limit)
    found: dict[str, Query | None] = {
        "nearest": nearest,
        "farthest": Query("nearest", origin, kinds=kinds, reverse=True, limit=limit),
    }
    if kinds or radius or reading.says("places"):
        found["count"] = Query("count", origin, kinds=kinds, radius_km=radius)
        found["list"] = Query("list", origin, kinds=kinds, radius_km=radius)
        if near and not radius:
            found["list"] = Query("nearest", origin, kinds=kinds, limit=reading.number or 5)
    if not kinds and _may_ask_for_a_strange_kind(reading):
        found = dict.fromkeys(found)
    if kinds:
        found["where"] = nearest if near or not origin.area else found["list"]
        if near and not radius:
            found["distance"] = Query("distance_to_nearest", origin, kinds=kinds)
    if radius or (kinds and near):
        return found
    notation = reading.notation or "dd"
    where = Query("area" if reading.says(*_OFFICIAL_AREAS) else "where", origin)
    if origin.is_point and not kinds:
        in_area = reading.says("area", "district", *_OFFICIAL_AREAS)
        locate = where if in_area else Query("locate", origin)
        converted = Query("coordinates", origin, notation=notation)
        asks_notation = reading.notation and reading.says("convert", "express", "write")
        found |= dict.fromkeys(["where", "type"], converted if asks_notation else locate)
        found["nearest"] = found["nearest"] and locate
        return found | ({"coordinates": converted} if asks_notation else {})
    if not origin.is_point:
        position = Query("coordinates", origin, notation=notation)
        if reading.notation or reading.says(*_POSITION_WORDS):
            found["coordinates"] = position
        found["type"] = Query("what", origin)
        if not kinds:
            found["where"] = position if reading.notation else where
    return found


def _may_ask_for_a_strange_kind(reading: Reading) -> bool:
    """An unknown word may be the kind that is wanted, unless it is small talk in a clause of its
    own and the question plainly asks for any place."""
    clauses = reading.text.split(", ")
    asking = [clause for clause in clauses if _ANY_PLACE.search(clause)]
    wanted = _WANTED.findall(reading.text) + " ".join(asking).split()
    return any(not asking or word in wanted for word in reading.strange)


def _with_two_places(reading: Reading) -> dict[str, Query | None]:
    labels = list(reading.mentions)
    first, second = reading.mentions.values()
    alternatives = re.search(r"\b[AB],? or \w|\bor [AB]\b", reading.text)
    if alternatives and not reading.says("north", "south", "east", "west"):  # a place is missing
        return {}
    found: dict[str, Query | None] = {}
    if not (reading.kinds and reading.says(*_NEAR_WORDS)):
        found["distance"] = Query("distance", first, (second,))
    unmarked = labels[:1] if re.search(r"(^|direction )A to B", reading.text) else labels
    for label in _marked(reading, _ORIGIN_MARKS) or unmarked:
        origin, target = (first, second) if label == labels[0] else (second, first)
        found[f"direction from {label}"] = Query("direction", origin, (target,))
    if (
        second.area
        and not reading.kinds
        and re.search(r"\b(in|at|inside|under|within|part of) B", reading.text)
    ):
        found["where"] = Query("where", first)
        found["coordinates"] = Query("coordinates", first, notation=reading.notation or "dd")
        found["type"] = Query("what", first)
    return found


def _with_several_places(reading: Reading) -> dict[str, Query | None]:
    mentions = reading.mentions
    found: dict[str, Query | None] = {}
    joined = re.search(
        r"\b[A-Z](?:, [A-Z]\b)*?,? (?:or|and) (?:(?:is it|to|from|the|is|point) )*[A-Z]\b",
        reading.text,
    )
    listed = re.findall(r"\b[A-Z]\b", joined[0]) if joined else []
    # In "nearer to A, B or C" the list has swallowed its origin.
    led = joined and re.search(r"(to|from|at|in|near|most|is) $", reading.text[: joined.start()])
    if len(listed) == len(mentions) and led:
        listed = listed[1:]
    rest = [label for label in mentions if label not in listed]
    if listed:
        origins = rest if len(rest) == 1 else list(mentions)
    elif re.search(r"than (it is )?(to|from)", reading.text):
        origins = list(mentions)[:1]
    else:
        origins = _marked(reading, ["(?:to|from|near)"]) or list(mentions)
    for verb, word in (("nearest", "to"), ("farthest", "from")):
        reverse = verb == "farthest"
        for label in origins:
            others = tuple(mention for other, mention in mentions.items() if other != label)
            found[f"{verb} {word} {label}"] = Query(
                "compare", mentions[label], others, reverse=reverse
            )
        if not rest or re.search(r"which (two|2)|pair|apart|each other|together", reading.text):
            found[f"{verb} pair"] = Query("pair", None, tuple(mentions.values()), reverse=reverse)
    return found


def _marked(reading: Reading, marks: "tuple[str, ...] | list[str]") -> list[str]:
    """The labels that follow the first of these marks to occur."""
    for mark in marks:
        if labels := re.findall(rf"\b{mark} (?:the |point )?([A-Z])\b", reading.text):
            return list(dict.fromkeys(labels))
    return []
