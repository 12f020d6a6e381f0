"""A chat as the body of a request."""

import hashlib
import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from cartobench.config.server import Server
from cartobench.engine.chat.pictures import Gallery, Picture
from cartobench.engine.types import Chat, Message, ToolCall

_PICTURE = re.compile(rb'(?<="url":")([0-9a-f]{64})(?=")')


@dataclass(frozen=True)
class Request:
    """All of a request but its token limit. In `fields`, a digest stands for each picture."""

    fields: dict[str, Any]
    pictures: Sequence[Picture]

    def key(self, repeat: int) -> bytes:
        return hashlib.sha256(json.dumps([self.fields, repeat], sort_keys=True).encode()).digest()

    @property
    def text(self) -> str:
        """What the messages say."""
        contents = [message["content"] for message in self.fields["messages"]]
        return " ".join(text if isinstance(text, str) else text[-1]["text"] for text in contents)

    def body(self, more: Mapping[str, Any]) -> list[bytes]:
        """The JSON in pieces, so that a picture is never copied, escaped or scanned."""
        text = json.dumps({**self.fields, **more}, separators=(",", ":")).encode()
        urls = {picture.digest.encode(): picture.data_url for picture in self.pictures}
        return [urls[piece]() if piece in urls else piece for piece in _PICTURE.split(text)]


def request_for(
    chat: Chat,
    model: str,
    server: Server,
    gallery: Gallery,
    *,
    logprobs: bool,
    repeat: int,
    refused: Collection[str] = (),
) -> Request:
    """The request, without the `refused` fields, or with words in their place."""
    fields: dict[str, Any] = {
        "model": model,
        "temperature": None if server.temperature is None else float(server.temperature),
        "reasoning_effort": server.reasoning_effort,
        server.provider.seed_field: None if server.seed is None else server.seed + repeat,
    }
    if logprobs and "logprobs" not in refused:
        fields |= {"logprobs": True, "top_logprobs": 20}
    messages = list(chat.messages)
    last = max(at for at, message in enumerate(messages) if message.role == "user")
    wanted = ""
    if chat.choices:
        wanted = f"Answer with exactly one of: {_json(chat.choices)}"
        answer = {"answer": {"type": "string", "enum": list(chat.choices)}}
        schema = {"type": "object", "properties": answer, "required": ["answer"]}
        fields["response_format"] = _format(schema | {"additionalProperties": False}, strict=True)
    elif chat.schema:
        wanted = f"Answer with JSON that fits this schema: {_json(chat.schema)}"
        fields["response_format"] = _format(chat.schema, strict=False)
    elif chat.tools and "tools" in refused:
        wanted = (
            'To call a tool, reply only with {"name": ..., "arguments": {...}}. '
            f"The tools: {_json([asdict(tool) for tool in chat.tools])}"
        )
        messages = [_without_calls(message) for message in messages]
    elif chat.tools:
        fields["tools"] = [{"type": "function", "function": asdict(tool)} for tool in chat.tools]
        fields["tool_choice"] = "required" if chat.must_call else None
    text = "\n\n".join(filter(None, [messages[last].text, wanted]))
    messages[last] = replace(messages[last], text=text, scene=chat.scene or messages[last].scene)
    if "system" in refused and messages[0].role == "system":
        system, first, *rest = messages
        messages = [replace(first, text=f"{system.text}\n\n{first.text}"), *rest]
    shown = [gallery[message.scene] if message.scene else [] for message in messages]
    fields["messages"] = list(map(_turn, messages, shown))
    sent = {name: v for name, v in fields.items() if name and v is not None and name not in refused}
    return Request(sent | server.extra_body, [picture for some in shown for picture in some])


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _format(schema: Mapping[str, Any], strict: bool) -> dict[str, Any]:
    form = {"name": "answer", "strict": strict, "schema": schema}
    return {"type": "json_schema", "json_schema": form}


def _without_calls(message: Message) -> Message:
    if message.role == "tool":
        return Message("user", f"The tool's result: {message.text}")
    calls = (f'{{"name": "{c.name}", "arguments": {c.arguments}}}' for c in message.tool_calls)
    return replace(message, text="\n".join(calls) or message.text, tool_calls=())


def _turn(message: Message, pictures: Sequence[Picture]) -> dict[str, Any]:
    turn: dict[str, Any] = {"role": message.role, "content": message.text}
    if pictures:
        images = [{"type": "image_url", "image_url": {"url": p.digest}} for p in pictures]
        turn["content"] = [*images, {"type": "text", "text": message.text}]
    if message.tool_calls:
        turn["tool_calls"] = [_call(call) for call in message.tool_calls]
    if message.tool_call_id:
        turn["tool_call_id"] = message.tool_call_id
    return turn


def _call(call: ToolCall) -> dict[str, Any]:
    arguments = call.arguments
    try:
        json.loads(arguments)
    except (ValueError, RecursionError):  # servers refuse a history that they cannot parse
        arguments = _json({"malformed": arguments})
    function = {"name": call.name, "arguments": arguments}
    signature = {"extra_content": json.loads(call.signature)} if call.signature else {}
    return {"id": call.id, "type": "function", "function": function, **signature}
