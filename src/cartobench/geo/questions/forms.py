"""The forms of question. Each is a query with drawn slots; its templates are in the languages."""

from collections.abc import Callable
from typing import Any

from cartobench.geo.questions.subjects import Draw

Fields = dict[str, Any]


def _nearest(kind: str, origin: str | Fields) -> Fields:
    return {"kind": kind, "from": origin, "order": "nearest"}


def _count(d: Draw, origin: str | Fields) -> Fields:
    return {"get": "count", "kind": d.kind, "from": origin}


def _within(d: Draw) -> Fields:
    return _count(d, d.origin) | {"max_km": d.radius}


def _between_two(d: Draw, order: str) -> Fields:
    return {"get": "name", "from": d.origin, "named": [d.target, d.third], "order": order}


FORMS: dict[str, Callable[[Draw], Fields]] = {
    "locate": lambda d: {"get": "name", "from": d.point, "order": "nearest"},
    "coordinates": lambda d: {"get": "coordinates", "named": d.origin, "notation": d.notation},
    "distance": lambda d: {"get": "distance", "from": d.origin, "named": d.target},
    "direction": lambda d: {"get": "direction", "from": d.origin, "named": d.target},
    "nearer": lambda d: _between_two(d, "nearest"),
    "farther": lambda d: _between_two(d, "farthest"),
    "count_within": _within,
    "count_in": lambda d: {"get": "count", "kind": d.kind, "area": d.area},
    "distance_to_nearest": lambda d: {"get": "distance", **_nearest(d.kind, d.origin)},
    "nearest": lambda d: {"get": "name", **_nearest(d.kind, d.origin)},
    "where": lambda d: {"get": "area", "named": d.origin},
    "what": lambda d: {"get": "kind", "named": d.origin},
    "unknown_fact": lambda d: {"get": "kind", "named": d.origin},
    "count_beyond": lambda d: _count(d, d.origin) | {"min_km": d.wide_radius},
    "count_outside": lambda d: _within(d) | {"not": {"area": d.area}},
    "count_without": lambda d: _count(d, {"kind": d.other_kind}) | {"min_km": d.radius},
    "count_between": lambda d: _count(d, d.origin) | {"min_km": d.radius, "max_km": d.wide_radius},
    "kth_nearest": lambda d: {"get": "name", **_nearest(d.kind, d.origin), "rank": d.rank},
    "area_with_most": lambda d: {"get": "area_with_most", "kind": d.kind},
    "nearest_on_side": lambda d: {"get": "name", **_nearest(d.kind, d.origin), "side": d.side},
    "count_on_side": lambda d: _within(d) | {"side": d.side},
    "is_on_side": lambda d: {"get": "count", "from": d.origin, "named": d.target, "side": d.side},
    "count_near_both": lambda d: _within(d) | {"and": {"from": d.neighbour, "max_km": d.radius}},
    "nearest_in": lambda d: {"get": "name", "area": d.area, **_nearest(d.kind, d.origin)},
    "nearest_to_nearest": lambda d: (
        {"get": "name"} | _nearest(d.kind, _nearest(d.other_kind, d.origin))
    ),
    "count_near_nearest": lambda d: (
        _count(d, _nearest(d.other_kind, d.origin)) | {"max_km": d.radius}
    ),
}

#: `unknown_place` asks one of these about a place that does not exist.
OF_UNKNOWN_PLACES = ("coordinates", "distance", "nearest", "count_within")
NEED_AREAS = ("count_in", "where", "count_outside", "area_with_most", "nearest_in")

#: The categories of each tier take turns, and so do the forms of each category.
PLAN = {
    "basic": {
        "coordinates": ["locate", "coordinates"],
        "calculations": [
            *("distance", "nearer", "count_within", "direction", "distance_to_nearest"),
            *("farther", "count_in", "distance"),
        ],
        "descriptions": [
            *("where", "nearest", "what", "unknown_place", "nearest"),
            *("where", "nearest", "unknown_fact", "what", "nearest"),
        ],
    },
    "harder": {
        "negation": ["count_beyond", "count_without", "count_outside"],
        "range": ["count_between"],
        "rank": ["kth_nearest", "area_with_most", "kth_nearest"],
        "side": ["nearest_on_side", "is_on_side", "count_on_side"],
        "two_conditions": ["count_near_both", "nearest_in"],
        "two_steps": ["nearest_to_nearest", "count_near_nearest"],
    },
}
