"""One chat server's connection: its key, its retries, its errors and its cost."""

import re
import threading
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

import openai
from pydantic import ValidationError

from cartobench.config.server import Server
from cartobench.engine.completion import Completion
from cartobench.engine.spending import Bill, Budget
from cartobench.errors import UserError
from cartobench.http import LONGEST_WAIT_S, USER_AGENT, backoff_s, public_url

FIRST_WAIT_S = 0.5
FAILURES_IN_A_ROW = 50  # then the server is down, and a run of zeros would mislead
PASSING_STATUSES = (408, 409, 429)
OUT_OF_CREDIT = re.compile("insufficient_quota|credit_balance_exhausted|spend_limit_exceeded")
# The client adds an organisation, a project and custom headers from OPENAI_* for any host.
NEUTRAL_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length"}
NEUTRAL_HEADERS |= {"x-stainless-raw-response"}  # the client reads this one back


class RequestError(Exception):
    """One request failed; others may not. `refused` means that repeating it is useless."""

    def __init__(self, cause: str, kind: Literal["refused", "passing", "unreachable"]) -> None:
        super().__init__(cause)
        self.kind = kind


class ChatClient:
    """Thread-safe. Raises `UserError` for what no later request could escape."""

    def __init__(self, server: Server, model: str) -> None:
        self._server, self._model, self._key = server, model, server.key()
        self._budget = Budget(server, model)
        self._stopped = threading.Event()
        self._verdict = ""
        self._resume_at = 0.0  # Retry-After holds back every thread
        self._failures = 0
        self._client = openai.OpenAI(
            base_url=server.base_url,
            api_key=self._key or "none",  # without one, the client takes OPENAI_API_KEY
            max_retries=0,
            timeout=server.timeout_s,
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False, event_hooks={"request": [self._own_headers]}
            ),
        )

    def _own_headers(self, request: Any) -> None:
        if self._server.host != "api.openai.com":
            for name in set(request.headers) - NEUTRAL_HEADERS:
                del request.headers[name]
        request.headers["Authorization"] = f"Bearer {self._key or 'none'}"
        request.headers["User-Agent"] = USER_AGENT

    def complete(self, messages: list[Any], fields: dict[str, Any], most: Bill) -> Completion:
        """Send one request, with retries. `most` is the most that it should cost."""
        attempt = 0
        while True:
            attempt += 1
            while (wait_s := self._resume_at - time.monotonic()) > 0 and not self._verdict:
                self._stopped.wait(wait_s)
            try:
                completion = self._send(messages, fields, replace(most))
            except RequestError as error:
                if error.kind == "refused" or attempt > self._server.retries:
                    raise
                self._stopped.wait(backoff_s(attempt, FIRST_WAIT_S))
            except UserError as error:
                raise self.stop(str(error)) from None
            else:
                self._failures = 0
                return completion

    def count_failure(self, error: RequestError) -> None:
        self._failures += 1
        if self._failures >= FAILURES_IN_A_ROW:
            raise self.stop(f"{FAILURES_IN_A_ROW} requests in a row failed; the last: {error}")

    def stop(self, cause: str) -> UserError:
        """Let no further request out, waiting ones included; returns the error to raise."""
        self._verdict = self._verdict or cause
        self._stopped.set()
        return UserError(self._verdict)

    def _send(self, messages: list[Any], fields: dict[str, Any], bill: Bill) -> Completion:
        with self._budget.charging(bill):
            try:
                if self._verdict:
                    raise UserError(self._verdict)
                response = self._client.chat.completions.with_raw_response.create(
                    model=self._model, messages=messages, extra_body=fields
                )
            except openai.APITimeoutError:  # the server may have worked, so the bill stands
                raise RequestError(self._describe("no reply in time"), "passing") from None
            except (UserError, openai.APIError) as error:
                bill.input_tokens = bill.output_tokens = 0
                raise self._judge(error) from None
            try:
                completion = Completion.model_validate_json(response.content)
            except ValidationError:
                cause = self._describe(f"not a chat completion: {response.text}")
                raise RequestError(cause, "unreachable") from None
            if completion.tokens[0]:
                bill.input_tokens, bill.output_tokens = completion.tokens
        if completion.choices[0].finish_reason == "error":
            raise RequestError(self._describe("the model stopped with an error"), "passing")
        return completion

    def _judge(self, error: Exception) -> Exception:
        if isinstance(error, UserError):
            return error
        if not isinstance(error, openai.APIStatusError):
            return RequestError(self._describe(f"no connection ({error.__cause__})"), "unreachable")
        status, headers, body = error.status_code, error.response.headers, error.response.text
        if 300 <= status < 400:
            target = public_url(headers.get("Location", "another address"))
            return UserError(self._describe(f"redirects to {target}; name that as the base URL"))
        cause = self._describe(f"HTTP {status}: {body}")
        if OUT_OF_CREDIT.search(body):
            return UserError(cause)
        if status in PASSING_STATUSES or status >= 500:
            wait_s = _asked_wait_s(headers.get("Retry-After", ""))
            if wait_s > LONGEST_WAIT_S:
                return UserError(f"{cause} It asks for a pause of {wait_s:.0f} s; run again later.")
            self._resume_at = max(self._resume_at, time.monotonic() + wait_s)
            return RequestError(cause, "passing")
        if status in (400, 413, 422) or (status == 403 and "logprobs" in body):
            return RequestError(cause, "refused")
        hint = f" Its key is read from {self._server.key_variable}." if status in (401, 403) else ""
        return UserError(cause + hint)

    def _describe(self, cause: str) -> str:
        """Servers echo keys in their errors, and errors end up in logs and records."""
        cause = cause.replace(self._key, "[key]") if self._key else cause
        return f"{self._model} at {self._server.base_url}: {' '.join(cause.split())[:600]}"


def _asked_wait_s(retry_after: str) -> float:
    with suppress(ValueError):
        return float(retry_after)
    return backoff_s(1, 0, retry_after)
