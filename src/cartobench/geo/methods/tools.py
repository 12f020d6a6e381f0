"""What a model can call: a search by name, the algebra, SQL, and a converter of coordinates."""

import json
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import BaseModel, Field, ValidationError

from cartobench.coordinates import Notation, format_point, parse_point
from cartobench.engine.types import Tool, ToolCall
from cartobench.geo.algebra.query import MOST_ROWS, Query, Unanswerable, parse_query, query_schema
from cartobench.geo.algebra.sql import Place, Result, Row, run_query
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.places.store import QueryError

_SQL_SECONDS = 30
_LONGEST_CELL = 200
_MATCHES = 5
_ROWS_SHOWN = 10


def _tool(name: str, description: str, **properties: dict[str, Any]) -> Tool:
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return Tool(name, description, schema | {"additionalProperties": False})


FIND = _tool(
    "find_places",
    "Find places and areas by inexact names.",
    names={"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": 6},
)
CONVERT = _tool(
    "convert_coordinates",
    "Write coordinates in another notation.",
    coordinates={"type": "string"},
    notation={"type": "string", "enum": list(get_args(Notation))},
)
SQL = _tool("run_sql", "Run one SELECT.", sql={"type": "string"})
QUERY = Tool(
    "query",
    "Report `get` of the places that meet all the conditions given. `named` lists places by name."
    " `from` is a name, coordinates or a nested set: distance, direction, `min_km`, `max_km`,"
    " `side` and `order` are measured from it, or from a set's nearest member. `rank` 2 is the"
    " second in `order`. `and` and `not` take further conditions.",
    query_schema(),
)
TOOLS = {"tools": (FIND, QUERY, CONVERT), "sql": (FIND, SQL, CONVERT)}


class _Names(BaseModel):
    names: list[str] = Field(max_length=MOST_ROWS)


class _Conversion(BaseModel):
    coordinates: str = Field(max_length=_LONGEST_CELL)
    notation: Notation


class _Statement(BaseModel):
    sql: str


@dataclass(frozen=True)
class ToolResult:
    text: str
    query: Query | None = None  # if one of the algebra's ran
    result: Result | None = None


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def call_tool(call: ToolCall, offered: tuple[Tool, ...], gazetteer: Gazetteer) -> ToolResult:
    """A mistake is the model's to mend, so it is told what went wrong."""
    names = [tool.name for tool in offered]
    try:
        if call.name not in names:
            raise Unanswerable(f"the tools are {', '.join(names)}")
        if call.name == QUERY.name:
            query = parse_query(call.arguments)
            result = run_query(query, gazetteer.store, gazetteer)
            return ToolResult(compact_json(_shown(query, result)), query, result)
        run = {FIND.name: _find, CONVERT.name: _convert, SQL.name: _select}[call.name]
        return ToolResult(compact_json(run(call.arguments, gazetteer)))
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{'.'.join(map(str, first['loc'])) or 'arguments'}: {first['msg']}"
    except (Unanswerable, QueryError) as error:
        problem = str(error)
    return ToolResult(compact_json({"error": problem}))


def _shown(query: Query, result: Result) -> object:
    """The rows, with only what a question of this sort could need."""
    if query.get == "count":
        return result.rows[0]
    shown = []
    for row in result.rows[: max(_ROWS_SHOWN, query.limit)]:
        fields: Row = {key: row[key] for key in ("origin", "name", "count") if key in row}
        if query.get in ("area", "direction", "kind"):
            fields[query.get] = row["category" if query.get == "kind" else query.get]
        if query.get == "coordinates" or not row["name"]:
            fields["coordinates"] = format_point(row["lat"], row["lon"], query.notation)
        if "km" in row:
            fields["km"] = round(row["km"], 2)
        shown.append(fields)
    return shown + [{"more": result.total - len(shown)}] * (result.total > len(shown))


def _find(arguments: str, gazetteer: Gazetteer) -> object:
    def described(place: Place) -> dict[str, object]:
        fields = vars(place) | {"lat": round(place.lat, 6), "lon": round(place.lon, 6)}
        return {key: value for key, value in fields.items() if value not in (None, "")}

    return [
        [described(match.place) for match in gazetteer.find(name, _MATCHES)]
        for name in _Names.model_validate_json(arguments).names
    ]


def _convert(arguments: str, gazetteer: Gazetteer) -> object:
    asked = _Conversion.model_validate_json(arguments)
    try:
        point = parse_point(asked.coordinates, gazetteer.centre)
        return {"coordinates": format_point(*point, asked.notation)}
    except ValueError as error:
        raise Unanswerable(str(error)) from None


def _select(arguments: str, gazetteer: Gazetteer) -> object:
    def cell(value: object) -> object:
        if isinstance(value, float):
            return round(value, 6)
        return value if value is None or isinstance(value, int) else str(value)[:_LONGEST_CELL]

    sql = _Statement.model_validate_json(arguments).sql
    found = gazetteer.store.query_untrusted(sql, _SQL_SECONDS, _ROWS_SHOWN)
    # Columns may share a name, as a.name and b.name do.
    columns = [
        name if name not in found.columns[:at] else f"{name}_{at + 1}"
        for at, name in enumerate(found.columns)
    ]
    rows = [dict(zip(columns, map(cell, row), strict=True)) for row in found.rows]
    return rows + [{"more": True}] * found.truncated
