"""Running a typed query as SQL, and saying the result in the question's language."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import shapely

from cartobench.geo.gazetteer import Gazetteer, Mention, Place
from cartobench.geo.language import Language
from cartobench.geo.queries import Query
from cartobench.places.coordinates import format_point
from cartobench.places.schema import literal, within

Row = dict[str, Any]

_LOCATE_REACH_KM = 5.0
_LISTED = 20
_CANDIDATES_SHOWN = 10


@dataclass(frozen=True)
class Answer:
    answer: str
    value: str = ""  # a name, a count or kilometres; empty where the data cannot answer
    evidence: str = ""
    status: str = "answered"


class _NoAnswer(Exception):
    """Carries the sentence that says why."""


def evidence_of(sql: str, rows: Sequence[Row]) -> str:
    return f"{sql} -> {json.dumps(rows, ensure_ascii=False, default=str)}"


def unknown(mentions: Sequence[Mention], language: Language) -> Answer:
    names = ", ".join(mention.text for mention in mentions)
    sentence = language.say("unknown", name=names)
    if similar := dict.fromkeys(p.name for mention in mentions for p in mention.suggestions):
        either = language.sentences["either"]
        sentence += " " + language.say("suggestion", names=either.join(similar))
    return Answer(sentence, evidence=f"no name or kind in the data matches: {names}")


def run(query: Query, language: Language, gazetteer: Gazetteer) -> Answer:
    missing = [Mention(kind.name(language)) for kind in query.kinds if not kind.categories]
    if missing:
        return unknown(missing, language)
    runner = _Runner(query, language, gazetteer)
    try:
        sentence, value = getattr(runner, f"answer_{query.operation}")()
    except _NoAnswer as reason:
        sentence, value = str(reason), ""
    return Answer(sentence, str(value), "\n".join(runner.evidence))


def _km(distance: float) -> str:
    return f"{distance:.2f}" if distance >= 1 else f"{distance:.3f}"


def _at(place: Place) -> str:
    return f"{literal(place.lat)}, {literal(place.lon)}"


class _Runner:
    """Each `answer_` method gives an operation's sentence and value."""

    def __init__(self, query: Query, language: Language, gazetteer: Gazetteer) -> None:
        self.query, self.language, self.gazetteer = query, language, gazetteer
        self.say = language.say
        self.evidence: list[str] = []
        self.categories = sorted({c for kind in query.kinds for c in kind.categories})

    def _rows(self, sql: str) -> list[Row]:
        rows = self.gazetteer.store.query(sql).dicts()
        self.evidence.append(evidence_of(sql, rows))
        return rows

    def _place(self, mention: Mention | None) -> Place:
        assert mention is not None
        place = self.gazetteer.one_of(mention.places) if mention.places else None
        if place is None and not mention.places and (area := mention.area):
            centre = self.language.sentences["centre"].format(name=area.name)
            return Place(None, centre, area.lat, area.lon, area=area.name)
        if place is None:
            shown = mention.places[:_CANDIDATES_SHOWN]
            if ids := ", ".join(str(p.id) for p in shown if p.id is not None):
                self._rows(f"SELECT name, category, lat, lon, area FROM places WHERE id IN ({ids})")
            names = "; ".join(
                f"{p.name} ({', '.join(filter(None, [p.area, format_point(p.lat, p.lon)]))})"
                for p in shown
            )
            count = len(mention.places) + mention.more_places
            names += "; …" if count > len(shown) else ""
            raise _NoAnswer(self.say("ambiguous", count=count, name=mention.text, names=names))
        if place.id is not None:
            self._rows(f"SELECT name, category, lat, lon, area FROM places WHERE id = {place.id}")
        return place

    def _kinds(self, plural: bool) -> str:
        names = [kind.name(self.language, plural) for kind in self.query.kinds]
        anything = self.language.sentences["places" if plural else "place"]
        return self.language.sentences["either"].join(names) or anything

    def _of_kind(self) -> list[str]:
        listed = ", ".join(map(literal, self.categories))
        return [f"category IN ({listed})"] if listed else []

    def _measured(self, pairs: Sequence[tuple[Place, Place]]) -> Row:
        """The pair that is nearest together, or farthest apart."""
        selects = " UNION ALL ".join(
            f"SELECT {literal(a.name)} AS origin, {literal(b.name)} AS name,"
            f" distance_km({_at(a)}, {_at(b)}) AS km, bearing_deg({_at(a)}, {_at(b)}) AS bearing"
            for a, b in pairs
        )
        row = self._rows(f"{selects} ORDER BY km{' DESC' if self.query.reverse else ''}")[0]
        return row | {"km": _km(row["km"])}

    def _from_origin(self) -> Row:
        origin = self._place(self.query.origin)
        return self._measured([(origin, self._place(other)) for other in self.query.others])

    def _nearest(self, origin: Place, categories: Sequence[str], limit: int = 1) -> list[Row]:
        own = [] if origin.id is None else [origin.id]
        if self.query.reverse:
            conditions = [*self._of_kind(), *(f"id <> {n}" for n in own)]
            sql = self.gazetteer.store.farthest_sql(origin.lat, origin.lon, conditions, limit)
            rows = self._rows(sql)
        else:
            searched: list[str | None] = [*categories] or [None]
            searches = [
                self.gazetteer.store.nearest_sql(
                    origin.lat, origin.lon, category=c, limit=limit, exclude=own, named_only=not c
                )
                for c in searched
            ]
            found = [row for sql in searches for row in self._rows(sql)]
            rows = sorted(found, key=lambda row: (row["km"], row["id"]))[:limit]
        if not rows:
            raise _NoAnswer(self.say("unanswerable"))
        return [row | {"name": self._name(row)} for row in rows]

    def _name(self, row: Row) -> str:
        kind = self.gazetteer.kinds.of(row["category"]).name(self.language)
        return row["name"] or f"{kind} ({format_point(row['lat'], row['lon'])})"

    def _extent(self) -> tuple[str, str, dict[str, str]]:
        """The places to count or list: a condition, the sentence to use, and its values."""
        origin, radius = self.query.origin, self.query.radius_km
        conditions, sentence, values = self._of_kind(), "count_all", {}
        if origin and radius:
            centre = self._place(origin)
            conditions.append(within(centre.lat, centre.lon, radius))
            conditions += [] if centre.id is None else [f"id <> {centre.id}"]
            sentence, values = "count_within", {"origin": centre.name, "radius": f"{radius:g}"}
        elif origin and origin.area:
            conditions.append(f"area = {literal(origin.area.name)}")
            sentence, values = "count_in", {"area": origin.area.name}
        elif origin:
            raise _NoAnswer(self.say("no_boundary", name=origin.text))
        return " AND ".join(conditions or ["TRUE"]), sentence, values

    def answer_distance(self) -> tuple[str, str]:
        row = self._from_origin()
        return self.say("distance", **row), row["km"]

    def answer_direction(self) -> tuple[str, str]:
        row = self._from_origin()
        if float(row["km"]) == 0:
            raise _NoAnswer(self.say("distance", **row))
        direction = self.language.directions[round(row["bearing"] / 45) % 8]
        return self.say("direction", direction=direction, **row), direction

    def answer_compare(self) -> tuple[str, str]:
        row = self._from_origin()
        return self.say("farther" if self.query.reverse else "nearer", **row), row["name"]

    def answer_pair(self) -> tuple[str, str]:
        row = self._measured(list(combinations(map(self._place, self.query.others), 2)))
        sentence = self.say("apart" if self.query.reverse else "together", **row)
        return sentence, f"{row['origin']}; {row['name']}"

    def answer_locate(self) -> tuple[str, str]:
        point = self._place(self.query.origin)
        row = self._nearest(point, [])[0]
        if row["km"] > _LOCATE_REACH_KM:
            raise _NoAnswer(self.say("unknown", name=point.name))
        return self.say("locate", name=row["name"], km=_km(row["km"])), row["name"]

    def answer_nearest(self) -> tuple[str, str]:
        origin = self._place(self.query.origin)
        rows = self._nearest(origin, self.categories, min(self.query.limit, _LISTED))
        name, km = rows[0]["name"], _km(rows[0]["km"])
        if len(rows) > 1:
            names = "; ".join(f"{row['name']} ({_km(row['km'])} km)" for row in rows)
            return self.say("list", names=names), name
        sentence = "farthest" if self.query.reverse else "nearest"
        said = self.say(sentence, name=name, kind=self._kinds(False), origin=origin.name, km=km)
        return said, km if self.query.operation == "distance_to_nearest" else name

    answer_distance_to_nearest = answer_nearest

    def answer_count(self) -> tuple[str, int]:
        where, sentence, values = self._extent()
        count = self._rows(f"SELECT COUNT(*) AS count FROM places WHERE {where}")[0]["count"]
        return self.say(sentence, count=count, kinds=self._kinds(count != 1), **values), count

    def answer_list(self) -> tuple[str, str | int]:
        counted, count = self.answer_count()
        rows = self._rows(
            f"SELECT name, category, lat, lon FROM places WHERE {self._extent()[0]}"
            f" ORDER BY id LIMIT {_LISTED}"
        )
        names = "; ".join(map(self._name, rows))
        listed = self.say(
            "list_part" if count > len(rows) else "list", names=names, count=count - len(rows)
        )
        return f"{counted} {listed}" if rows else counted, count

    def answer_most(self) -> tuple[str, str]:
        named = ", ".join(literal(m.area.name) for m in self.query.others if m.area)
        rows = self._rows(
            "SELECT DISTINCT name, (SELECT COUNT(*) FROM places"
            f" WHERE area = areas.name AND {self._of_kind()[0]}) AS count FROM areas"
            f"{f' WHERE name IN ({named})' if named else ''}"
            f" ORDER BY count{'' if self.query.reverse else ' DESC'}, name"
        )
        if not rows:
            raise _NoAnswer(self.say("unanswerable"))
        count = rows[0]["count"]
        name = "; ".join(row["name"] for row in rows if row["count"] == count)
        sentence = "fewest" if self.query.reverse else "most"
        return self.say(sentence, name=name, kinds=self._kinds(True), count=count), name

    def answer_coordinates(self) -> tuple[str, str]:
        place = self._place(self.query.origin)
        position = format_point(place.lat, place.lon, self.query.notation)
        return self.say("coordinates", position=position, origin=place.name), position

    def answer_where(self) -> tuple[str, str]:
        place = self._place(self.query.origin)
        values = {"origin": place.name, "position": format_point(place.lat, place.lon)}
        if area := place.area or (self._area_at(place) if place.id is None else ""):
            return self.say("where", area=area, **values), area
        if self.query.operation == "area":
            raise _NoAnswer(self.say("unanswerable"))
        if place.id is None:
            return self.answer_locate()
        towns = self.gazetteer.kinds.phrases["settlement"].categories
        row = self._nearest(place, towns)[0]
        return self.say("beside", name=row["name"], km=_km(row["km"]), **values), row["name"]

    answer_area = answer_where

    def _area_at(self, point: Place) -> str:
        sql = "SELECT name, boundary FROM areas WHERE boundary <> '' ORDER BY id"
        for name, boundary in self.gazetteer.store.query(sql).rows:
            if shapely.contains_xy(shapely.from_wkt(boundary), point.lon, point.lat):
                self.evidence.append(f"{sql} -> the boundary of {name} holds the point")
                return str(name)
        return ""

    def answer_what(self) -> tuple[str, str]:
        place = self._place(self.query.origin)
        if not place.category:
            raise _NoAnswer(self.say("unanswerable"))
        kind = self.gazetteer.kinds.of(place.category).name(self.language)
        return self.say("what", kind=kind, origin=place.name), place.category
