"""A model behind an OpenAI-compatible chat server."""

import base64
import io
import json
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from PIL import Image

from cartobench.config.models import ModelSpec
from cartobench.engine.backend import Backend
from cartobench.engine.spending import Bill
from cartobench.engine.store import BlobStore, key_of
from cartobench.engine.types import Chat, Message, Reply
from cartobench.errors import UserError

LOOK_TOKENS = 64  # room for a sentence, where a model does not open with its yes or no
OPENS_WITH_ANSWER = re.compile(r"\W*(yes|no)\b", re.IGNORECASE)
TOO_LONG = re.compile(r"context[ _](length|window|size)|too many tokens|prompt is too long", re.I)
FILTERED = re.compile(r"content[ _](filter|policy)", re.IGNORECASE)
#: Fields that a request can do without, and the words by which a server refuses each.
DISPENSABLE = {
    "logprobs": "logprobs",
    "temperature": "temperature",
    "stop": r"\bstop\b",
    "response_format": "response_format|json_schema|json mode",
    "max_tokens": "max_completion_tokens",
}
#: The settings that can change a reply.
DECISIVE = {"base_url", "temperature", "seed", "logprobs", "extra_body"}
DECISIVE |= {"reasoning_effort", "reasoning_tokens"}


class ChatServer(Backend):
    abilities = frozenset({"answer", "generate"})
    prompts_together = False

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        assert spec.server is not None
        self.server = spec.server
        self.workers = self.chat_workers = self.server.concurrency
        settings = self.server.model_dump(include=DECISIVE, exclude_none=True)
        self.identity = {"backend": "chat server 1", "model": spec.id} | {
            name: value if isinstance(value, str) else json.dumps(value, sort_keys=True)
            for name, value in settings.items()
        }
        self._refused: set[str] = set()
        self._image_tokens = 0  # the most that an image has cost so far

    def missing(self) -> list[str]:
        try:
            self.server.key()
        except UserError as error:
            return [str(error)]
        return []

    def load(self) -> None:
        from cartobench.engine.chat_client import ChatClient  # importing openai takes a second

        self._client = ChatClient(self.server, self.spec.id)
        self._has_worked = BlobStore("chat-servers")

    def forward(
        self,
        scenes: Sequence[Sequence[Image.Image]],
        prompts: Sequence[str],
        opening: Sequence[Message] = (),
    ) -> list[list[Reply]]:
        return [[self._yes_or_no(images, prompt) for prompt in prompts] for images in scenes]

    def generate(self, chats: Sequence[Chat], max_tokens: int, stop: Sequence[str]) -> list[Reply]:
        return [
            self._choose(chat, max_tokens) if chat.choices else self._write(chat, max_tokens, stop)
            for chat in chats
        ]

    def _yes_or_no(self, images: Sequence[Image.Image], prompt: str) -> Reply:
        wanted = self.server.logprobs
        logprobs = self.server.provider.logprobs if wanted is None else wanted
        chat = Chat((Message("user", prompt),), lambda: images)
        reply = self._ask(chat, LOOK_TOKENS, {"logprobs": True} if logprobs else {})
        if reply.status == "truncated" and OPENS_WITH_ANSWER.match(reply.text):
            return replace(reply, status="answered")  # only its reasons were cut
        return reply

    def _write(self, chat: Chat, max_tokens: int, stop: Sequence[str]) -> Reply:
        extras: dict[str, Any] = {"stop": list(stop)} if stop else {}
        if chat.tools:
            extras["tools"] = [{"type": "function", "function": vars(tool)} for tool in chat.tools]
            extras["tool_choice"] = "required" if chat.must_call else "auto"
        if chat.schema:
            form = {"name": "reply", "schema": chat.schema}
            extras["response_format"] = {"type": "json_schema", "json_schema": form}
        reply = self._ask(chat, max_tokens, extras)
        ends = [reply.text.index(mark) for mark in stop if mark in reply.text]
        if ends and reply.status != "failed":  # the server did not take `stop`
            return replace(reply, text=reply.text[: min(ends)], status="answered")
        return reply

    def _choose(self, chat: Chat, max_tokens: int) -> Reply:
        """A server cannot be made to choose, so it is asked to, and any other reply fails."""
        *earlier, last = chat.messages
        listed = json.dumps(chat.choices, ensure_ascii=False)
        asked = replace(last, text=f"{last.text}\n\nAnswer with exactly one of: {listed}")
        schema = {
            "type": "object",
            "properties": {"answer": {"type": "string", "enum": list(chat.choices)}},
            "required": ["answer"],
            "additionalProperties": False,
        }
        form = {"name": "choice", "strict": True, "schema": schema}
        reply = self._ask(
            replace(chat, messages=(*earlier, asked)),
            max(max_tokens, 16 + max(len(json.dumps(choice)) for choice in chat.choices)),
            {"response_format": {"type": "json_schema", "json_schema": form}},
        )
        if reply.status != "answered":
            return reply
        said = reply.text
        with suppress(ValueError, TypeError, KeyError):
            said = str(json.loads(said.strip().strip("`").removeprefix("json"))["answer"])
        matches = [choice for choice in chat.choices if choice == said] or [
            choice for choice in chat.choices if _bare(choice) == _bare(said)
        ]
        if len(matches) != 1:
            return reply
        return replace(reply, text=matches[0])

    def _ask(self, chat: Chat, max_tokens: int, extras: dict[str, Any]) -> Reply:
        from cartobench.engine.chat_client import RequestError

        images = chat.scene() if chat.scene else []
        messages = _messages(chat.messages, images)
        limit = max_tokens + self.server.reasoning_tokens
        text_tokens = sum(len(message.text.encode()) + 16 for message in chat.messages)
        text_tokens += len(json.dumps(extras))
        image_tokens = sum(max(i.width * i.height // 400, self._image_tokens) for i in images)
        most = Bill(text_tokens + image_tokens, limit)
        kind_of_request = key_of(self.identity, bool(images))
        refused = set(self._refused)
        while True:
            fields = self._fields(limit, extras, refused)
            try:
                completion = self._client.complete(messages, fields, most)
                break
            except RequestError as error:
                if error.kind == "refused":
                    if TOO_LONG.search(str(error)):
                        return Reply(status="skipped", error=str(error))
                    if FILTERED.search(str(error)):
                        return Reply(status="failed", error=str(error))
                    if name := self._dispensable(fields, str(error)):
                        refused.add(name)
                        continue
                if error.kind != "passing" and not self._has_worked.get(kind_of_request):
                    raise self._client.stop(str(error)) from None  # the set-up is at fault
                self._client.count_failure(error)
                return Reply(status="failed", error=str(error))
        for name in refused - self._refused:  # only success shows that the field was to blame
            self._refused.add(name)
            print(f"{self.spec.label} refuses `{name}`; it is no longer sent.", file=sys.stderr)
        self._has_worked.put({kind_of_request: b"yes"})
        if images:
            self._image_tokens = max(self._image_tokens, completion.tokens[0] // len(images))
        reply = completion.reply()
        if self.server.temperature is not None and "temperature" not in fields and not reply.error:
            return replace(reply, error="Sampled at the model's own temperature, its only one.")
        return reply

    def _fields(self, limit: int, extras: dict[str, Any], refused: set[str]) -> dict[str, Any]:
        server, provider = self.server, self.server.provider
        usual = "max_completion_tokens" if "max_tokens" in refused else provider.limit_field
        fields = {
            server.limit_field or usual: limit,
            "temperature": server.temperature,
            "reasoning_effort": server.reasoning_effort,
            provider.seed_field: server.seed,
            **extras,
        }
        fields = {
            name: value
            for name, value in fields.items()
            if name and value is not None and name not in refused
        }
        return fields | ({"top_logprobs": 20} if "logprobs" in fields else {}) | server.extra_body

    def _dispensable(self, fields: dict[str, Any], complaint: str) -> str | None:
        """A field that the complaint names and the settings do not insist on."""
        chosen = {
            "logprobs": self.server.logprobs,
            "temperature": self.server.temperature,
            "max_tokens": self.server.limit_field,
        }
        for name, words in DISPENSABLE.items():
            insisted = chosen.get(name) or name in self.server.extra_body
            if name in fields and not insisted and re.search(words, complaint, re.IGNORECASE):
                return name
        return None


def _bare(text: str) -> str:
    return text.strip(" \n\t\"'`*.").casefold()


def _messages(messages: Sequence[Message], images: Sequence[Image.Image]) -> list[dict[str, Any]]:
    sent: list[dict[str, Any]] = [{"role": m.role, "content": m.text} for m in messages]
    for message, turn in zip(messages, sent, strict=True):
        if message.tool_call_id:
            turn["tool_call_id"] = message.tool_call_id
        if message.tool_calls:
            turn["tool_calls"] = [
                {
                    "id": c.id,
                    "type": "function",
                    "function": {"name": c.name, "arguments": c.arguments},
                }
                for c in message.tool_calls
            ]
    if images:
        last = next(message for message in reversed(sent) if message["role"] == "user")
        urls = [_data_url(image.size, image.tobytes()) for image in images]
        last["content"] = [
            *({"type": "image_url", "image_url": {"url": url}} for url in urls),
            {"type": "text", "text": last["content"]},
        ]
    return sent


@lru_cache(maxsize=16)  # one picture goes out with each of its prompts
def _data_url(size: tuple[int, int], rgb: bytes) -> str:
    data = io.BytesIO()
    Image.frombytes("RGB", size, rgb).save(data, "PNG", compress_level=3)
    return "data:image/png;base64," + base64.b64encode(data.getvalue()).decode()
