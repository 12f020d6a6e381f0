"""The one HTTP client: it names the tool, and retries what is worth retrying."""

import random
import time
from collections.abc import Callable
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import Any, Self, TypeVar

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from cartobench.credentials import concealed
from cartobench.errors import UserError
from cartobench.files import replacing

T = TypeVar("T")

USER_AGENT = "cartobench/0.1 (research on map understanding)"
RETRIED_STATUSES = frozenset({408, 429, 500, 502, 503, 504})
LONGEST_WAIT_S = 300.0


class HttpError(UserError):
    """A request failed for good. `status` is None where no reply came."""

    def __init__(self, url: str, cause: str, status: int | None = None) -> None:
        super().__init__(f"{public_url(url)}: {cause}.")
        self.status = status


class TransientError(Exception):
    """A failure that a later try may escape. `retry_after` is the server's word on when."""

    retry_after: str | None = None


class _PassingError(HttpError, TransientError):
    pass


def public_url(url: str) -> str:
    """The address without its password and query, which may hold a key."""
    scheme, separator, rest = url.partition("://")
    if not separator:
        return concealed(url)
    host, slash, path = rest.split("?")[0].partition("/")
    return concealed(f"{scheme}://{host.rpartition('@')[2]}{slash}{path}")


def is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


def backoff_s(attempt: int, first_wait_s: float, retry_after: str | None = None) -> float:
    """The wait after failed attempt 1, 2, ...: doubling, and no less than Retry-After asks."""
    asked = 0.0
    if retry_after:
        try:
            is_seconds = retry_after.strip().replace(".", "", 1).isdigit()
            asked = (
                float(retry_after)
                if is_seconds
                else parsedate_to_datetime(retry_after).timestamp() - time.time()
            )
        except ValueError:
            asked = 0.0
    return max(asked, min(first_wait_s * 2.0 ** min(attempt - 1, 64), LONGEST_WAIT_S))


def retry(
    call: Callable[[], T],
    attempts: int,
    first_wait_s: float,
    sleep: Callable[[float], object] = time.sleep,
    longest_s: float = LONGEST_WAIT_S,
) -> T:
    """Call until no `TransientError` is raised, at most `attempts` times; then raise the last.

    Waits double, and are stretched at random by up to a half, so that threads fall out of step.
    """

    def wait_s(state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        asked = error.retry_after if isinstance(error, TransientError) else None
        own_s = min(backoff_s(state.attempt_number, first_wait_s), longest_s)
        return max(own_s, backoff_s(1, 0, asked)) + own_s * random.uniform(0, 0.5)

    def pause(seconds: float) -> None:
        sleep(seconds)

    return Retrying(
        retry=retry_if_exception_type(TransientError),
        stop=stop_after_attempt(attempts),
        wait=wait_s,
        sleep=pause,
        reraise=True,
    )(call)


class Client:
    """A thread-safe client. Any reply but a success raises `HttpError`, after the retries."""

    def __init__(
        self,
        attempts: int = 5,
        first_wait_s: float = 0.5,
        timeout_s: float = 60,
        rate_limit_wait_s: float = 0,
    ) -> None:
        """`rate_limit_wait_s` is the least wait after a 429."""
        self._rate_limit_wait_s = rate_limit_wait_s
        self._attempts = attempts
        self._first_wait_s = first_wait_s
        self._client = httpx.Client(
            headers={"User-Agent": USER_AGENT}, timeout=timeout_s, follow_redirects=True
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._client.close()

    def get(self, url: str, **options: Any) -> httpx.Response:
        """Options are httpx's: `params`, `headers`, `timeout`."""
        return self._send("GET", url, None, options)

    def post(self, url: str, **options: Any) -> httpx.Response:
        """For queries that are safe to repeat. Options are httpx's: `data`, `json`, `timeout`."""
        return self._send("POST", url, None, options)

    def download(self, url: str, path: Path) -> Path:
        """Stream a file of any size to `path`, which appears only when it is whole."""
        self._send("GET", url, path, {})
        return path

    def _send(
        self, method: str, url: str, path: Path | None, options: dict[str, Any]
    ) -> httpx.Response:
        return retry(
            lambda: self._send_once(method, url, path, options), self._attempts, self._first_wait_s
        )

    def _send_once(
        self, method: str, url: str, path: Path | None, options: dict[str, Any]
    ) -> httpx.Response:
        try:
            with self._client.stream(method, url, **options) as response:
                _check_status(url, response, self._rate_limit_wait_s)
                if path is None:
                    response.read()
                else:
                    with replacing(path) as partial, partial.open("wb") as file:
                        file.writelines(response.iter_bytes())
                return response
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.TooManyRedirects) as error:
            raise HttpError(url, f"not a usable address ({error})") from error
        except httpx.RequestError as error:
            raise _PassingError(url, f"no reply ({type(error).__name__})") from error


def _check_status(url: str, response: httpx.Response, rate_limit_wait_s: float) -> None:
    if response.is_success:
        return
    status = response.status_code
    cause = f"HTTP {status} {response.reason_phrase}".strip()
    retry_after = response.headers.get("Retry-After")
    if status not in RETRIED_STATUSES:
        raise HttpError(url, cause, status)
    if backoff_s(1, 0, retry_after) > LONGEST_WAIT_S:
        raise HttpError(url, f"{cause}; try again later (Retry-After: {retry_after})", status)
    error = _PassingError(url, cause, status)
    error.retry_after = f"{backoff_s(1, rate_limit_wait_s * (status == 429), retry_after):f}"
    raise error
