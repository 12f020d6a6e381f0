"""A local OpenAI-compatible chat server, with the quirks that providers are known for."""

import json
import math
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

COMMON = {"model", "messages", "temperature", "max_tokens", "stop", "response_format"}
COMMON |= {"tools", "tool_choice"}
ACCEPTED = {
    "vllm": COMMON | {"seed", "logprobs", "top_logprobs"},
    "reasoning": {"model", "messages", "max_completion_tokens", "reasoning_effort", "seed"},
    "mistral": COMMON | {"random_seed"},
    "gemini": COMMON | {"reasoning_effort"},
}


@dataclass
class Raw:
    """Any HTTP response; a body that is not text is sent as JSON."""

    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)


def error(status, message, code=None, **headers):
    body = {"error": {"message": message, "type": "invalid_request_error", "code": code}}
    return Raw(status, body, {name.replace("_", "-"): value for name, value in headers.items()})


def completion(content, finish_reason="stop", top=None, tokens=(100, 5)):
    """`top` holds the probabilities of the first token's candidates, the chosen one first."""
    logprobs = None
    if top:
        rivals = [{"token": token, "logprob": math.log(p)} for token, p in top.items()]
        logprobs = {"content": [rivals[0] | {"top_logprobs": rivals}]}
    message = {"role": "assistant", "content": content}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason, "logprobs": logprobs}
    body = {"id": "chatcmpl-1", "object": "chat.completion", "created": 0, "choices": [choice]}
    body["model"] = "stand-in"
    if tokens:
        names = ("prompt_tokens", "completion_tokens", "total_tokens")
        body["usage"] = dict(zip(names, (*tokens, sum(tokens)), strict=True))
    return Raw(200, body)


def tool_call(name, arguments):
    """A reply that calls one tool. `arguments` is a dict, or text that may be malformed."""
    reply = completion(None, "tool_calls")
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    call = {"id": "call00001", "type": "function", "function": {"name": name, "arguments": text}}
    reply.body["choices"][0]["message"]["tool_calls"] = [call]
    return reply


def within_limit(body, text, hidden_tokens=0):
    """The text, at three bytes a token, cut at the request's limit after any hidden reasoning."""
    limit = body.get("max_tokens") or body.get("max_completion_tokens") or 10**9
    needed = hidden_tokens + len(text.encode()) // 3 + 1
    if needed <= limit:
        return completion(text, tokens=(100, needed))
    kept = text.encode()[: max(0, limit - hidden_tokens) * 3].decode(errors="ignore")
    return completion(kept or None, "length", tokens=(100, limit))


def agree(body):
    """Says yes, or takes the first choice that a schema allows."""
    if form := body.get("response_format"):
        choices = form["json_schema"]["schema"]["properties"]["answer"]["enum"]
        return json.dumps({"answer": choices[0]})
    return completion("Yes", top={"Yes": 0.6, "No": 0.2} if body.get("logprobs") else None)


class ChatServer:
    """`respond(body)` returns the reply's text or a `Raw`. `requests` keeps each body."""

    def __init__(self, respond=agree, dialect="vllm", key=None):
        self.respond, self.dialect, self.key = respond, dialect, key
        self.requests, self.headers = [], []
        self.served = {}  # such as `model` and `system_fingerprint`, put in every completion
        self.models = None  # the names that it lists, if it has a list

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.chat = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def answer(self, path, headers, body):
        self.requests.append(body)
        self.headers.append(headers)
        given = headers.get("authorization", "").removeprefix("Bearer ")
        if path != "/v1/chat/completions":
            return error(404, "Not found")
        if self.key and given != self.key:
            return error(401, f"Incorrect API key provided: {given}", "invalid_api_key")
        if unknown := sorted(set(body) - ACCEPTED[self.dialect]):
            return self._refuse(unknown[0])
        reply = self.respond(body)
        reply = reply if isinstance(reply, Raw) else completion(reply)
        is_completion = reply.status == 200 and isinstance(reply.body, dict)
        return Raw(200, reply.body | self.served) if is_completion else reply

    def listing(self, path, headers):
        if path != "/v1/models" or self.models is None:
            return error(404, "Not found")
        if self.key and headers.get("Authorization") != f"Bearer {self.key}":
            return error(401, "Incorrect API key provided", "invalid_api_key")
        return Raw(200, {"object": "list", "data": [{"id": name} for name in self.models]})

    def _refuse(self, name):
        if self.dialect == "mistral":
            detail = [{"type": "extra_forbidden", "loc": ["body", name]}]
            return Raw(422, {"object": "error", "message": {"detail": detail}})
        if self.dialect == "gemini":
            message = f'Invalid JSON payload received. Unknown name "{name}": Cannot find field.'
            return Raw(400, [{"error": {"code": 400, "message": message}}])
        advice = " Use 'max_completion_tokens' instead." if name == "max_tokens" else ""
        return error(400, f"Unsupported parameter: '{name}'.{advice}", "unsupported_parameter")


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(self.server.chat.listing(self.path, self.headers))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self._send(self.server.chat.answer(self.path, headers, body))

    def _send(self, reply):
        is_text = isinstance(reply.body, str)
        data = (reply.body if is_text else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        self.send_header("Content-Type", "text/html" if is_text else "application/json")
        self.send_header("Content-Length", str(len(data)))
        for name, value in reply.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
