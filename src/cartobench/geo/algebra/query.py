"""A set of places, narrowed, ranked and nested, and what to report of it. Its form is JSON."""

from collections.abc import Sequence
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from cartobench.coordinates import Notation

Side = Literal[
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
]
SIDES: tuple[Side, ...] = get_args(Side)
Order = Literal["nearest", "farthest"]
Output = Literal[
    "name",
    "count",
    "distance",
    "direction",
    "coordinates",
    "area",
    "kind",
    "area_with_most",
    "area_with_fewest",
    "nearest_pair",
    "farthest_pair",
]
MOST_ROWS = 20
_DEEPEST = 4
#: The fields whose names in JSON are keywords of Python.
_KEYWORDS = {"origin": "from", "also": "and", "without": "not"}


class Unanswerable(Exception):
    """The query is malformed or the data cannot answer it. The message is for its author."""


class Places(BaseModel):
    """The places that meet every condition given. A place is never its own neighbour.

    `from` is a name, coordinates or a nested set. The distance to a set is that to its nearest
    member. A side is a half-plane, such as all that is farther north, or a quadrant. `order`
    keeps `limit` places from the `rank`-th on.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        validate_by_name=True,
        alias_generator=lambda name: _KEYWORDS.get(name, name),
    )

    kind: tuple[str, ...] = ()  # any of these
    named: tuple[str, ...] = Field(default=(), max_length=MOST_ROWS)  # any of these
    area: str | None = None
    origin: "str | Places | None" = None
    min_km: float | None = Field(default=None, ge=0, le=20_040)  # more than
    max_km: float | None = Field(default=None, gt=0, le=20_040)  # at most
    side: Side | None = None
    also: "Places | None" = None
    without: "Places | None" = None
    order: Order | None = None
    rank: int = Field(default=1, ge=1, le=1000)
    limit: int = Field(default=1, ge=1, le=MOST_ROWS)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """Some models send every field, and leave blank those that they do not mean."""
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value not in (None, "", [], {})}

    @field_validator("kind", "named", mode="before")
    @classmethod
    def _as_list(cls, given: Any) -> Any:
        return [given] if isinstance(given, str) else given

    @model_validator(mode="after")
    def _has_its_origin(self) -> Self:
        for field in ("min_km", "max_km", "side", "order"):
            if getattr(self, field) is not None and self.origin is None:
                raise ValueError(f"{field} needs from")
        if self.rank > 1 and not self.order:
            raise ValueError("rank needs order")
        if self.min_km and self.max_km and self.min_km >= self.max_km:
            raise ValueError("min_km must be less than max_km")
        if self.depth > _DEEPEST:
            raise ValueError(f"sets may be nested at most {_DEEPEST} deep")
        return self

    @property
    def depth(self) -> int:
        parts = (self.origin, self.also, self.without)
        return max((part.depth + 1 for part in parts if isinstance(part, Places)), default=0)

    @property
    def is_one_place(self) -> bool:
        return len(self.named) == 1 or (self.order is not None and self.limit == 1)

    def compact(self) -> dict[str, Any]:
        """As a model writes it: no defaults, and the fields in the schema's order."""
        fields = self.model_dump(by_alias=True, exclude_defaults=True, mode="json")
        return _whole_numbers({"get": fields.pop("get")} | fields if "get" in fields else fields)


def _whole_numbers(fields: dict[str, Any]) -> dict[str, Any]:
    nested = {key: _whole_numbers(part) for key, part in fields.items() if isinstance(part, dict)}
    whole = {key: int(km) for key, km in fields.items() if isinstance(km, float) and km % 1 == 0}
    return fields | nested | whole


class Query(Places):
    """Distance and direction are measured from `from` to the places."""

    get: Output
    notation: Notation = "dd"

    @model_validator(mode="after")
    def _has_what_it_measures(self) -> Self:
        if self.get in ("distance", "direction") and self.origin is None:
            raise ValueError(f"{self.get} needs from")
        only_named = self.compact().keys() == {"get", "named"} and len(self.named) > 1
        if self.get.endswith("_pair") and not only_named:
            raise ValueError(f"{self.get} takes two or more named places, and nothing else")
        if self.get.startswith("area_with_") and self.order:
            raise ValueError(f"{self.get} takes no order")
        return self


def parse_query(written: str | dict[str, Any]) -> Query:
    try:
        if isinstance(written, str):
            return Query.model_validate_json(written)
        return Query.model_validate(written)
    except ValidationError as error:
        last = error.errors()[-1]
        where = ".".join(str(part) for part in last["loc"] if "[" not in str(part))
        problem = last["msg"].removeprefix("Value error, ")
        raise Unanswerable(f"{where}: {problem}" if where else problem) from None


def query_schema(
    names: Sequence[str] = (), kinds: Sequence[str] = (), areas: Sequence[str] = (), depth: int = 1
) -> dict[str, Any]:
    """A query's JSON schema, nested `depth` deep and without `$ref`, which not all servers take.

    Names, kinds and areas are free text unless they are listed.
    """

    def text(options: Sequence[str]) -> dict[str, Any]:
        return {"type": "string"} | ({"enum": list(options)} if options else {})

    def fields(depth: int) -> dict[str, Any]:
        nested = depth and {"type": "object", "properties": fields(depth - 1)} | closed
        return {
            "kind": {"type": "array", "items": text(kinds), "minItems": 1, "maxItems": 4},
            "named": {"type": "array", "items": text(names), "minItems": 1, "maxItems": 6},
            "area": text(areas),
            "from": {"anyOf": [text(names), nested]} if nested else text(names),
            "min_km": {"type": "number"},
            "max_km": {"type": "number"},
            "side": text(SIDES),
            **({"and": nested, "not": nested} if nested else {}),
            "order": text(get_args(Order)),
            "rank": {"type": "integer"},
            "limit": {"type": "integer"},
        }

    closed = {"additionalProperties": False}
    properties = {"get": text(get_args(Output)), **fields(depth)}
    properties["notation"] = text(get_args(Notation))
    return {"type": "object", "properties": properties, "required": ["get"]} | closed
