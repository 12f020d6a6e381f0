"""Each method's prompt. All that comes before the question is the same for a whole language."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from cartobench.config.geo import Geo, GeoPrompt, PromptedMethod
from cartobench.engine.types import Chat, Message, ToolCall
from cartobench.geo.algebra.query import Unanswerable, parse_query
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.methods.solutions import solution
from cartobench.geo.methods.tools import QUERY, TOOLS, call_tool, compact_json
from cartobench.geo.questions.table import make_examples
from cartobench.geo.questions.wording import filled, load_wordings

_EXAMPLES = 6
_MOST_LISTED = 40
_ANSWER = (
    "answer briefly, in the question's language, with units. Distances are in a straight line."
    " If the data does not hold the answer, say so."
)
_INSTRUCTIONS = {
    "tools": f"Use the tools to look up each question about places. Then {_ANSWER}",
    "sql": f"Find the places that each question names, and query the database. Then {_ANSWER}",
    "oracle": f"Each question comes with the rows that a database found. From them, {_ANSWER}",
}
_FUNCTIONS = (
    "distance_km(lat1, lon1, lat2, lon2) gives kilometres. bearing_deg(lat1, lon1, lat2, lon2)"
    " gives the direction from the first point, clockwise from north."
)


@dataclass(frozen=True)
class Prompt:
    method: PromptedMethod
    opening: tuple[Message, ...]  # the system message and the examples
    text: str = "{question}"

    def turn(self, question: str, rows: str = "") -> Message:
        asked = filled(self.text, {"question": question}, "geo.prompts")
        return Message("user", f"{asked}\nRows: {rows}" if self.method == "oracle" else asked)

    def chat(self, question: str, rows: str = "") -> Chat:
        return Chat((*self.opening, self.turn(question, rows)), tools=TOOLS.get(self.method, ()))

    def printed(self) -> str:
        chat = self.chat("{question}", "{rows}")
        tools = [f"tool {t.name}: {t.description} {compact_json(t.parameters)}" for t in chat.tools]
        turns = [
            f"{turn.role}: {turn.text}"
            + "".join(f"{c.name} {c.arguments}" for c in turn.tool_calls)
            for turn in chat.messages
        ]
        return "\n".join([*tools, *turns])


def right_rows(query: str, gazetteer: Gazetteer) -> str:
    """What the `query` tool gives for a question's own query."""
    with suppress(Unanswerable):
        asked = parse_query(query)
        if asked.get == "count" and asked.named and asked.side:  # a count of 1 would say little
            query = compact_json({"get": "direction", "from": asked.origin, "named": asked.named})
    return call_tool(ToolCall(QUERY.name, query), (QUERY,), gazetteer).text


class Prompts:
    def __init__(self, settings: Geo, gazetteer: Gazetteer, region: str) -> None:
        self._settings, self._gazetteer, self._region = settings, gazetteer, region
        self._examples: Callable[[int], list[dict[str, Any]]] = cache(
            lambda wanted: make_examples(settings, gazetteer, region, wanted) if wanted else []
        )

    def of(self, method: PromptedMethod, language: str, own: GeoPrompt | None = None) -> Prompt:
        settings, own = self._settings, own or GeoPrompt(name="built-in")

        def said(texts: str | dict[str, str]) -> str:
            return (
                texts
                if isinstance(texts, str)
                else texts.get(language) or next(iter(texts.values()))
            )

        instruction = said(own.instruction or _INSTRUCTIONS.get(method, ""))
        region = self._region
        if method == "closed_book":
            wording = load_wordings([language], settings.language_files)[language]
            instruction, region = instruction or wording.closed_book, wording.say(region)
        instruction = filled(instruction, {"region": region}, f"the prompt {own.name}")
        parts = [settings.system_prompt, instruction, *self._about_the_data(method)]
        bare = Prompt(method, (), said(own.text))
        usual = 0 if method == "closed_book" else _EXAMPLES
        wanted = next(n for n in (own.examples, settings.examples, usual) if n is not None)
        examples = [row for row in self._examples(wanted) if row["language"] == language]
        turns = [turn for n, row in enumerate(examples) for turn in self._solved(bare, row, n)]
        system = Message("system", "\n".join(filter(None, parts)))
        return Prompt(method, (system, *turns), bare.text)

    def _about_the_data(self, method: str) -> Iterator[str]:
        if method not in TOOLS:
            return
        gazetteer = self._gazetteer
        commonest = gazetteer.store.query(
            "SELECT category FROM places WHERE category <> '' GROUP BY category"
            f" ORDER BY COUNT(*) DESC, category LIMIT {_MOST_LISTED}"
        )
        kinds = dict.fromkeys(gazetteer.kinds.of(name).categories for (name,) in commonest.rows)
        if method == "sql":
            area = ", area" * bool(gazetteer.areas)
            yield f"Table: places(id, name, category, lat, lon{area}). {_FUNCTIONS}"
            joined = " (those joined by + are one kind)" * any(kind[1:] for kind in kinds)
            yield f"Categories{joined}: {', '.join(' + '.join(kind) for kind in kinds)}."
        else:
            yield f"Kinds: {', '.join(name for (name,) in commonest.rows)}."
        if 0 < len(gazetteer.areas) <= _MOST_LISTED:
            yield f"Areas: {', '.join(area.name for area in gazetteer.areas)}."

    def _solved(self, prompt: Prompt, example: Mapping[str, Any], number: int) -> Iterator[Message]:
        gazetteer = self._gazetteer
        yield prompt.turn(example["question"], right_rows(example["query"], gazetteer))
        if prompt.method in TOOLS:
            calls = solution(prompt.method, parse_query(example["query"]), gazetteer.categories)
            result, step = None, 0
            with suppress(StopIteration):
                while True:
                    (name, arguments), step = calls.send(result), step + 1
                    call = ToolCall(name, compact_json(arguments), f"shot{number:03d}{step:02d}")
                    text = call_tool(call, TOOLS[prompt.method], gazetteer).text
                    yield Message("assistant", "", tool_calls=(call,))
                    yield Message("tool", text, tool_call_id=call.id)
                    result = json.loads(text)
        yield Message("assistant", example["answer"])
