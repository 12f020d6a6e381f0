"""Getting one whole reply out of a server: room enough, and fields that it accepts."""

import json
import re
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cartobench.config.server import Server
from cartobench.engine.chat.client import ChatClient, Response
from cartobench.engine.chat.faults import Fault, RequestError, UnsentError
from cartobench.engine.chat.request import Request
from cartobench.engine.chat.snapshots import Snapshots
from cartobench.engine.chat.spending import Bill, Budget
from cartobench.engine.chat.store import ReplyStore, Stored

#: A cut reply is asked again with four times the room, up to the server's `max_tokens`.
FIRST_ROOM, LEAST_ROOM = 2048, 16
#: What a request can do without, and the words by which a server refuses each.
DISPENSABLE = {
    "logprobs": "logprobs",
    "temperature": "temperature",
    "response_format": "response_format|json_schema|json mode",
    "max_tokens": "max_completion_tokens",
    "tool_choice": "tool.choice",
    "tools": r"\btools?\b|function.call",
    "system": "system (role|message|prompt)|developer instruction|roles must alternate",
}
#: Stands for the response where a server reports a cut as an error.
_CUT = b'{"choices": [{"finish_reason": "length"}]}'


class Asker:
    def __init__(
        self,
        server: Server,
        model: str,
        store: ReplyStore,
        snapshots: Snapshots,
        notify: Callable[[str], None],
    ) -> None:
        self._server, self._model, self._snapshots, self._notify = server, model, snapshots, notify
        self._secrets = server.filled_extra_body()
        self._budget = Budget(server, store)
        self.client = ChatClient(server, model, self._budget, notify, bool(snapshots.current))
        self._refused: set[str] = set()
        self._accepted: set[str] = set()
        self._room = server.fixed_limit or FIRST_ROOM + server.reasoning_tokens
        self._picture_tokens = 0  # the most that a picture has cost so far
        self._tools_shown: bool | None = None
        self._longest_read = 0  # characters of the longest prompt that Ollama was seen to keep

    def ask(
        self, request: Callable[[set[str]], Request], cut: Stored | None, patient: bool
    ) -> Stored:
        """The response to `request(refused fields)`, with more room than an earlier `cut` one."""
        refused = set(self._refused)
        room = min(max(self._room, 4 * cut.room if cut else 0), self._server.most_tokens)
        sent = request(refused)
        bill = Bill(self._most_input(sent))
        if cut:
            bill.input_tokens, bill.output_tokens = cut.input_tokens, cut.output_tokens
        while True:
            bill.room = room  # the spending cap may lower it
            try:
                response = self._send(sent, refused, bill, patient)
            except UnsentError:
                raise
            except RequestError as error:
                if error.fault is Fault.CUT:
                    if cut and bill.room <= cut.room:
                        raise self._budget.exhausted() from None
                    served = self._snapshots.current or ("", "")
                    return self._stored(served, _CUT, refused, bill)
                if error.fault in (Fault.TOO_MUCH_ROOM, Fault.TOO_LONG) and cut:
                    if (room := (bill.room + cut.room) // 2) <= 1.2 * cut.room:
                        return cut._replace(room=self._server.most_tokens)
                elif error.fault is Fault.TOO_MUCH_ROOM and bill.room > LEAST_ROOM:
                    room = bill.room // 2
                elif error.fault is Fault.REFUSED and (name := self._blamed(sent, refused, error)):
                    refused.add(name)
                    sent = request(refused)
                else:
                    if error.fault is Fault.REFUSED:
                        self.client.count_failure(error)
                    raise
                continue
            completion = response.completion
            served = (completion.model or "", completion.system_fingerprint or "")
            self._snapshots.saw(served, response.sent_at)
            if completion.choices[0].finish_reason == "content_filter":
                raise RequestError("The server's content filter withheld the reply.", Fault.REFUSED)
            if cut and completion.is_cut and bill.room <= cut.room:
                raise self._budget.exhausted()
            if "tools" in sent.fields and not self._shows_tools(sent, refused, response):
                refused.add("tools")
                sent = request(refused)
                continue
            self._check_read_whole(sent, refused, response)
            self._learn(sent, refused, response, room, outgrown=cut is not None)
            return self._stored(served, response.raw, refused, bill)

    def _send(self, request: Request, refused: set[str], bill: Bill, patient: bool) -> Response:
        usual = self._server.provider.limit_field
        field = self._server.limit_field or (
            "max_completion_tokens" if "max_tokens" in refused else usual
        )
        limit = {} if self._server.fixed_limit else {field: 0}
        for picture in request.pictures:
            picture.data_url()  # before it takes one of the server's slots
        return self.client.complete(
            lambda room: request.body(dict.fromkeys(limit, room) | self._secrets), bill, patient
        )

    def _stored(self, served: tuple[str, str], raw: bytes, refused: set[str], bill: Bill) -> Stored:
        notes = [
            f"The server does not take `{name}`." for name in ("tools", "system") if name in refused
        ]
        if self._server.temperature is not None and (
            "temperature" in refused or self._server.ignores_temperature(self._model)
        ):
            notes.append("Sampled at the model's own temperature, as it takes no other.")
            self._notify(notes[-1])
        tokens = bill.input_tokens, bill.output_tokens
        return Stored(*served, time.time(), bill.room, " ".join(notes), *tokens, raw)

    def _most_input(self, request: Request) -> int:
        pictures = sum(max(p.pixels // 400, self._picture_tokens) for p in request.pictures)
        return len(json.dumps(request.fields, ensure_ascii=False).encode()) // 2 + pictures

    def _learn(
        self, request: Request, refused: set[str], response: Response, room: int, outgrown: bool
    ) -> None:
        """Spare later requests what this one went through. Only success shows what was to blame."""
        self._accepted.update(request.fields)
        for name in refused - self._refused - self._accepted:
            self._refused.add(name)
            self._notify(f"The server does not take `{name}`, so requests do without.")
        if not response.completion.is_cut and (outgrown or room < self._room):
            self._room = room
        if request.pictures:
            each = response.completion.tokens[0] // len(request.pictures)
            self._picture_tokens = max(self._picture_tokens, each)

    def _blamed(self, request: Request, refused: set[str], error: RequestError) -> str | None:
        """Something sent that the complaint names and the settings do not insist on."""
        server = self._server
        insisted = {
            "logprobs": server.logprobs,
            "temperature": server.temperature,
            "max_tokens": server.limit_field,
        }
        sent = {*request.fields, "max_tokens", request.fields["messages"][0]["role"]}
        complaint = str(error).partition(": HTTP ")[2]
        for name, words in DISPENSABLE.items():
            is_free = name in sent - refused - set(server.extra_body) and not insisted.get(name)
            if is_free and re.search(words, complaint, re.IGNORECASE):
                return name
        return None

    def _check_read_whole(self, request: Request, refused: set[str], response: Response) -> None:
        """Ollama drops what is beyond its context with no error. Only its token count tells."""
        read, text = response.completion.tokens[0], request.text
        messages = request.fields["messages"]
        is_ollama = response.completion.system_fingerprint == "fp_ollama"
        count = partial(self._tokens_in, request, refused)
        if (1 if is_ollama else 128) <= read < len(text.split()):
            # Some servers give every request the same count.
            is_cut = is_ollama or count(messages=[{"role": "user", "content": "Hello."}]) < read
        elif is_ollama and read and len(messages) > 2 and len(text) > self._longest_read:
            oldest = int(messages[0]["role"] == "system")
            is_cut = count(messages=messages[:oldest] + messages[oldest + 1 :]) >= read
            self._longest_read = self._longest_read if is_cut else len(text)
        else:
            return
        if is_cut:
            raise RequestError(
                f"{self._model} at {self._server.base_url} read only {read} tokens of a longer "
                "prompt. Give the server a longer context (for Ollama, OLLAMA_CONTEXT_LENGTH).",
                Fault.TOO_LONG,
            )

    def _shows_tools(self, request: Request, refused: set[str], response: Response) -> bool:
        """llama.cpp drops the tools, with no error, where the model's template has no place."""
        completion = response.completion
        if self._tools_shown is None and re.match(r"b\d+-", completion.system_fingerprint or ""):
            without = self._tokens_in(request, refused, tools=None, tool_choice=None)
            self._tools_shown = without != completion.tokens[0] or not without
        return self._tools_shown is not False

    def _tokens_in(self, request: Request, refused: set[str], **changes: object) -> int:
        fields = {name: v for name, v in (request.fields | changes).items() if v is not None}
        probe = replace(request, fields=fields)
        bill = Bill(self._most_input(probe), LEAST_ROOM)
        return self._send(probe, refused, bill, patient=False).completion.tokens[0]
