"""What a server's error means."""

import re
from enum import Enum, auto

from cartobench.http import LONGEST_WAIT_S, TransientError, backoff_s


class Fault(Enum):
    BUSY = auto()  # a rate limit or an outage: wait
    BROKEN = auto()  # an error that this one request may have caused
    SLOW = auto()  # no reply in time, though it may be billed
    UNREACHABLE = auto()
    REFUSED = auto()  # repeating the request is useless
    CUT = auto()  # the reply reached its token limit, and is billed
    TOO_MUCH_ROOM = auto()  # the token limit is more than the model has
    TOO_LONG = auto()  # the prompt does not fit
    SPENT = auto()  # no request can succeed until there is more money or quota
    ABSENT = auto()  # nothing has ever answered at this address
    SET_UP = auto()  # no request can succeed with these settings


LASTING = (Fault.SPENT, Fault.ABSENT, Fault.SET_UP)
PASSING = (Fault.BUSY, Fault.BROKEN, Fault.SLOW, Fault.UNREACHABLE)


class RequestError(Exception):
    def __init__(self, cause: str, fault: Fault) -> None:
        super().__init__(cause)
        self.fault = fault


class PassingRequestError(RequestError, TransientError):
    pass


class UnsentError(RequestError):
    """The request never went out, because of what happened to others."""


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_NO_CREDIT = _any_of(
    "insufficient_quota|credit_balance_exhausted|spend_limit_exceeded|credit balance is too low"
)
_CUT = _any_of("output limit was reached")
_LIMIT = _any_of(r"max_(completion_|new_|output_?)?tokens|(completion|output) tokens|e completion")
_TOO_MUCH = _any_of("too large|at most|less than|maximum|exceed|range|<=")
_TOO_LONG = _any_of(
    "context[ _](length|window|size)|too many tokens|prompt is too long|maximum model length",
    "input token count.{0,40}exceeds",
)
_UNSUPPORTED = _any_of("not supported|requires --")  # llama.cpp says so with status 500


def judged(status: int, body: str, retry_after: str | None, cause: str) -> RequestError:
    """The error for a response that is no success. `cause` is fit to show."""
    if status == 402 or _NO_CREDIT.search(body):
        return RequestError(cause, Fault.SPENT)
    if status in (408, 409, 429) or (status >= 500 and not _is_refusal(status, body)):
        # Gemini gives its wait in the body, and a short one even for a daily quota.
        delay = re.search(r'retryDelay\\?":\s*\\?"([\d.]+)s', body)
        retry_after = retry_after or (delay[1] if delay else None)
        if re.search(r'quotaId\\?":\s*\\?"\w*PerDay', body):
            return RequestError(
                f"The daily quota is used up; run again later. {cause}", Fault.SPENT
            )
        if (wait_s := backoff_s(1, 0, retry_after)) > LONGEST_WAIT_S:
            return RequestError(
                f"{cause} It asks for {wait_s:.0f} s; run again later.", Fault.SPENT
            )
        error = PassingRequestError(cause, Fault.BROKEN if status == 500 else Fault.BUSY)
        error.retry_after = retry_after
        return error
    if status not in (400, 413, 422, 500) and not (status == 403 and "logprobs" in body):
        return RequestError(cause, Fault.SET_UP)
    if _CUT.search(body):
        return RequestError(cause, Fault.CUT)
    if _LIMIT.search(body) and _TOO_MUCH.search(body):
        return RequestError(cause, Fault.TOO_MUCH_ROOM)
    return RequestError(cause, Fault.TOO_LONG if _TOO_LONG.search(body) else Fault.REFUSED)


def _is_refusal(status: int, body: str) -> bool:
    return status == 500 and bool(_UNSUPPORTED.search(body) or _TOO_LONG.search(body))
