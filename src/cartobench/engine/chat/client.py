"""One chat server's connection: its key, its retries, and when to stop asking."""

import threading
import time
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from urllib.parse import unquote, urlsplit

import httpx
import urllib3
from pydantic import ValidationError

from cartobench.config.server import Server
from cartobench.credentials import concealed
from cartobench.engine.chat.completion import Completion
from cartobench.engine.chat.faults import (
    LASTING,
    PASSING,
    Fault,
    PassingRequestError,
    RequestError,
    UnsentError,
    judged,
)
from cartobench.engine.chat.pacing import Pace
from cartobench.engine.chat.spending import Bill, Budget
from cartobench.http import USER_AGENT, backoff_s, public_url, retry

FIRST_WAIT_S, LONGEST_BACKOFF_S = 0.5, 20.0
#: After so many failed tries with no success between them, the server is taken to be down.
FAILURES_IN_A_ROW = 20
#: Fewer tries than an outage gets: at an address that has never answered, for a request that
#: fails while others succeed, and where each may be billed or the waiting has been done.
TRIES_AT_NEW_ADDRESS, TRIES_ALONE, FEW_TRIES = 7, 5, 3


@dataclass(frozen=True)
class Response:
    raw: bytes
    completion: Completion
    sent_at: float  # on the monotonic clock


class ChatClient:
    """Thread-safe. Once `stopped` holds an error, every request fails with it, unsent."""

    def __init__(
        self, server: Server, model: str, budget: Budget, notify: Callable[[str], None], known: bool
    ) -> None:
        self._server, self._model, self._key = server, model, server.key()
        self._budget, self._notify = budget, notify
        self.pace = Pace(server.concurrency)
        self._pool = _pool(server, self.pace.most)
        self._headers = {"Authorization": f"Bearer {self._key or 'none'}", "User-Agent": USER_AGENT}
        self.stopped: RequestError | None = None
        self._woken = threading.Event()
        self._resume_at = 0.0  # a wait that the server asks for holds back every thread
        self._known = known  # whether this address has ever answered
        self._successes = self._failures = 0
        self._waited_out = False

    def complete(self, body: Callable[[int], list[bytes]], bill: Bill, patient: bool) -> Response:
        """Send `body(token limit)`, with retries. `bill` gains what each try costs.

        The thread keeps its slot in `pace`, to release once the response is stored.
        """
        tries, successes = count(1), self._successes

        def attempt() -> Response:
            try:
                return self._send(body, bill)
            except PassingRequestError as error:
                self.pace.release()
                tried = next(tries)
                if tried >= self._tries_for(error, patient, self._successes > successes):
                    raise RequestError(str(error), error.fault) from None
                is_there = self._known or error.fault is not Fault.UNREACHABLE
                if is_there and tried == TRIES_ALONE <= self._failures:
                    self._notify(f"Waiting for the server to come back. {error}")
                raise

        try:
            attempts = self._server.retries + 1
            return retry(attempt, attempts, FIRST_WAIT_S, self._woken.wait, LONGEST_BACKOFF_S)
        except RequestError as error:
            if error.fault is Fault.UNREACHABLE and not self._known:
                self.stop(RequestError(str(error), Fault.ABSENT))
            elif error.fault in LASTING:
                self.stop(error)
            elif error.fault in PASSING and self._failures >= FAILURES_IN_A_ROW:
                self._waited_out = True
                self.stop(error)
            raise

    def stop(self, error: RequestError) -> None:
        self.stopped = self.stopped or error
        self._woken.set()

    def resume(self) -> None:
        """Give a server that seemed to be down another chance."""
        if self.stopped and self.stopped.fault not in LASTING:
            self.stopped, self._failures = None, 0
            self._woken.clear()

    def count_failure(self, error: RequestError) -> None:
        """For a refusal that no change to the request could get around."""
        self._failures += 1
        if self._failures >= FAILURES_IN_A_ROW:
            self.stop(error)

    def _tries_for(self, error: RequestError, patient: bool, others_succeed: bool) -> int:
        if error.fault is Fault.SLOW or self._waited_out:
            return FEW_TRIES
        if not patient or (error.fault is Fault.BROKEN and others_succeed):
            return TRIES_ALONE
        if error.fault is Fault.UNREACHABLE and not self._known:
            return TRIES_AT_NEW_ADDRESS
        return self._server.retries + 1

    def _send(self, body: Callable[[int], list[bytes]], bill: Bill) -> Response:
        self.pace.take()
        while (wait_s := self._resume_at - time.monotonic()) > 0 and not self.stopped:
            self._woken.wait(wait_s)
        self._check_running()
        with self._budget.charging(bill) as charge:
            self._check_running()
            sent_at = time.monotonic()
            try:
                raw, completion = self._post(body(bill.room), bill.room)
            except PassingRequestError as error:
                self._hold_back(error, sent_at)
                raise
            if completion.tokens[0]:
                charge(*completion.tokens)
            else:
                charge(bill.most_input, bill.room if completion.is_cut else len(raw) // 3)
        self._known, self._waited_out, self._failures = True, False, 0
        self._successes += 1
        self.pace.answered(time.monotonic() - sent_at)
        return Response(raw, completion, sent_at)

    def _check_running(self) -> None:
        if stopped := self.stopped:
            raise UnsentError(str(stopped), stopped.fault)

    def _hold_back(self, error: PassingRequestError, sent_at: float) -> None:
        self._failures += 1
        # Only the first failure after a success tells of load. The rest tell of an outage.
        if error.fault in (Fault.BUSY, Fault.SLOW) and self._failures == 1:
            self.pace.objected(sent_at)
        asked_s = backoff_s(1, 0, error.retry_after)
        self._resume_at = max(self._resume_at, time.monotonic() + asked_s)

    def _post(self, body: list[bytes], room: int) -> tuple[bytes, Completion]:
        length = {"Content-Type": "application/json", "Content-Length": str(sum(map(len, body)))}
        timeout_s = self._server.timeout_s * max(1, room / 8192)
        raw = self.fetch("POST", "chat/completions", timeout_s, body, length)
        try:
            completion = Completion.model_validate_json(raw)
        except ValidationError:
            cause = self._describe(f"not a chat completion: {raw[:2000].decode(errors='replace')}")
            if self._known or b'"error"' in raw:  # gateways report failures with status 200
                raise PassingRequestError(cause, Fault.BROKEN) from None
            raise RequestError(cause, Fault.SET_UP) from None
        choice = completion.choices[0]
        is_empty = not (choice.text or choice.message.tool_calls or completion.tokens[1])
        if choice.finish_reason in ("error", "abort") or (is_empty and not completion.is_cut):
            cause = f"the model stopped without a reply ({choice.finish_reason})"
            raise PassingRequestError(self._describe(cause), Fault.BROKEN)
        return raw, completion

    def fetch(
        self,
        method: str,
        path: str,
        timeout_s: float,
        body: list[bytes] | None = None,
        headers: dict[str, str] | None = None,
    ) -> bytes:
        """One try at a path under the base URL. No redirect is followed."""
        try:
            response = self._pool.urlopen(
                method,
                f"{self._server.base_url}/{path}",
                body=body,
                headers=self._headers | (headers or {}),
                timeout=urllib3.Timeout(connect=min(timeout_s, 20), read=timeout_s),
                retries=False,
                redirect=False,
            )
        except urllib3.exceptions.ReadTimeoutError:
            cause = self._describe(f"no reply in {timeout_s:g} s; raise timeout_s (--timeout-s)")
            raise PassingRequestError(cause, Fault.SLOW) from None
        except urllib3.exceptions.ProtocolError as error:
            cause = self._describe(f"the connection broke ({error.args[-1]})")
            raise PassingRequestError(cause, Fault.BUSY) from None
        except urllib3.exceptions.HTTPError as error:
            cause = self._describe(f"no connection ({error.__cause__ or error})")
            raise PassingRequestError(cause, Fault.UNREACHABLE) from None
        if (status := response.status) < 300:
            return response.data
        if status < 400:
            target = public_url(response.headers.get("Location", "another address"))
            cause = self._describe(f"redirects to {target}; name that as the base URL")
            raise RequestError(cause, Fault.SET_UP)
        text = response.data.decode(errors="replace")
        cause = self._describe(f"HTTP {status}: {text}")
        if status in (401, 403):
            cause += f" Its key is read from {self._server.key_variable} (key_env, --key-env)."
        raise judged(status, text, response.headers.get("Retry-After"), cause)

    def _describe(self, cause: str) -> str:
        """Servers echo keys in their errors, and errors end up in logs and records."""
        cause = concealed(cause.replace(self._key, "[key]") if self._key else cause)
        return f"{self._model} at {self._server.base_url}: {' '.join(cause.split())[:600]}"


def _pool(server: Server, size: int) -> urllib3.PoolManager:
    """urllib3, as it takes less CPU time a request than httpx, and sends pieces uncopied."""
    scheme = urlsplit(server.base_url).scheme
    context = httpx.create_ssl_context() if scheme == "https" else None
    proxy = urllib.request.getproxies().get(scheme)
    is_local = server.host in ("localhost", "127.0.0.1", "::1")
    if not proxy or is_local or urllib.request.proxy_bypass(server.host):
        return urllib3.PoolManager(maxsize=size, ssl_context=context)
    login = urllib3.util.parse_url(proxy).auth
    headers = urllib3.make_headers(proxy_basic_auth=login and unquote(login))
    return urllib3.ProxyManager(proxy, proxy_headers=headers, maxsize=size, ssl_context=context)
