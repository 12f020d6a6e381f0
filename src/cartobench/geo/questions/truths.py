"""From a form to a question's truth. A draw that a resident could fairly dispute is `Unclear`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from cartobench.geo.algebra.query import Query, Unanswerable, parse_query
from cartobench.geo.algebra.sql import Result, run_query
from cartobench.geo.questions.forms import FORMS, OF_UNKNOWN_PLACES, Fields
from cartobench.geo.questions.second_truth import SecondTruth, Unclear
from cartobench.geo.questions.subjects import Draw, Subjects
from cartobench.geo.questions.wording import Wording
from cartobench.places.store import PlacesStore
from cartobench.text import fold

_SHORTEST_KM = 0.5
_CLOSE = 0.2
_CONDITIONS = ("area", "min_km", "max_km", "side", "and", "not", "rank")
_COMPASS = {"north", "south", "east", "west"}
#: These bear the name of the district around them, which is what a resident would say they are.
_NAMED_AFTER_DISTRICTS = ("bus stop", "motor park")


@dataclass(frozen=True)
class Draft:
    """A question before it is put into words."""

    template: str  # the form whose templates word it
    draw: Draw
    query: Query
    kind: str  # how it is graded
    truth: str = ""
    answer: str = ""  # the truth in English words
    options: tuple[str, ...] = ()


def _require(clear: object) -> None:
    if not clear:
        raise Unclear


def _simpler(fields: Fields) -> Iterator[Fields]:
    """The query without one of its conditions, or without its first step."""
    for condition in _CONDITIONS:
        if condition in fields:
            yield {key: value for key, value in fields.items() if key != condition}
    if isinstance(fields.get("from"), dict) and "from" in fields["from"]:
        yield fields | {"from": fields["from"]["from"]}


class Truths:
    def __init__(
        self, store: PlacesStore, subjects: Subjects, wordings: Mapping[str, Wording]
    ) -> None:
        self._store, self._subjects, self._wordings = store, subjects, list(wordings.values())
        self._second = SecondTruth(store, subjects.places, subjects)

    def draft(self, form: str, draw: Draw, rng: Random) -> Draft:
        template = form
        if form == "unknown_place":
            draw.invent_origin()
            template = rng.choice(OF_UNKNOWN_PLACES)
        fields = FORMS[template](draw)
        query = parse_query(fields)
        if form.startswith("unknown_"):
            return Draft(template, draw, query, "unanswerable")
        # Whether a market counts among the markets near it is a matter of taste.
        kinds = [value for slot, value in vars(draw).items() if slot.endswith("kind")]
        categories = [category for kind in kinds for category in self._subjects.categories(kind)]
        _require(len(set(categories)) == len(categories))
        _require(all(place.category not in categories for place in draw.places))
        result = self._second.confirmed(query)
        if not query.named:
            others = [self._run(simpler).value for simpler in _simpler(fields)]
            _require(result.value not in others)
            if query.get == "count":  # or a model that ignores a condition would be close
                _require(all(abs(int(n) / int(result.value) - 1) > _CLOSE for n in others))
        elif query.side:  # clear from both ends, which makes yes as likely as no
            swapped = fields | {"from": fields["named"], "named": fields["from"]}
            self._second.confirmed(parse_query(swapped))
        return Draft(template, draw, query, *self._truth(query, result, draw))

    def _run(self, fields: Fields) -> Result:
        try:
            return run_query(parse_query(fields), self._store, self._subjects)
        except Unanswerable:
            raise Unclear from None

    def _truth(
        self, query: Query, result: Result, draw: Draw
    ) -> tuple[str, str, str, tuple[str, ...]]:
        row, value = result.rows[0], result.value
        asked = fold(" ".join(place.name for place in draw.places))
        match query.get:
            case "count" if query.named:
                verdict = "yes" if value == "1" else "no"
                return "yes_no", verdict, verdict, ()
            case "count" | "coordinates":
                return query.get, value, value, ()
            case "distance":
                _require(row["km"] >= _SHORTEST_KM)
                return "distance", f"{row['km']:.3f}", f"{value} km", ()
            case "direction":
                between_points = abs(row["bearing"] % 45 - 22.5) < 5
                _require(row["km"] >= _SHORTEST_KM and not between_points)
                _require(_COMPASS.isdisjoint(asked.split()))
                return "direction", f"{row['bearing']:.1f}", value, ()
            case "area" | "area_with_most":
                _require(fold(value) not in asked)
                names = dict.fromkeys(wording.say(value) for wording in self._wordings)
                rivals = tuple(area for area in self._subjects.areas if area != value)
                return "place", "|".join(names), value, rivals
            case "kind":
                return self._kind_of(value, row["name"])
            case "name" if query.named:
                return "choice", value, value, query.named
        _require(self._subjects.is_a_name(value))
        aliases = str(self._subjects.places.aliases[row["id"]]).split("|")
        names = dict.fromkeys(filter(None, [value, *aliases]))
        if not query.kind:  # the place at a point, for which its area is close
            _require(row["id"] == draw.places[0].id)
            return "place", "|".join([*names, *[f"~{row['area']}"] * bool(row["area"])]), value, ()
        _require(not any(fold(name) in asked for name in names))
        said = self._subjects.kinds_named_in(value)  # a "mall" that the data calls a market
        _require(not said or query.kind[0] in said)
        return "place", "|".join(names), value, ()

    def _kind_of(self, category: str, name: str) -> tuple[str, str, str, tuple[str, ...]]:
        subjects = self._subjects
        own = [kind for kind in subjects.kinds if category in subjects.categories(kind)]
        _require(own and own[0] not in _NAMED_AFTER_DISTRICTS and not subjects.kinds_named_in(name))
        _require(not subjects.gives_away(name, category))
        words = [word for each in self._wordings for word in each.kinds.get(own[0], own[:1])]
        _require(not any(fold(word) in fold(name) for word in words))
        others = [kind for kind in subjects.kinds if kind not in own]
        rivals = dict.fromkeys(each.kind(kind) for kind in others for each in self._wordings)
        truth = "|".join(dict.fromkeys([*words, fold(category)]))
        return "place", truth, own[0], tuple(rival for rival in rivals if rival not in words)
