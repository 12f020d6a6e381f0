"""Going only where robots.txt allows, and no faster."""

import time
from urllib.parse import urljoin

from protego import Protego

from cartobench.credentials import concealed
from cartobench.errors import UserError
from cartobench.http import USER_AGENT, Client, HttpError

AGENT = USER_AGENT.partition("/")[0]


class Manners:
    def __init__(self, delay_s: float, attempts: int, first_wait_s: float) -> None:
        self.delay_s = delay_s
        self._retries = (attempts, first_wait_s)
        self._rules: dict[str, Protego] = {}
        self._next_turn = 0.0

    def check(self, url: str) -> None:
        """Raise `UserError` unless the host's robots.txt allows this address."""
        robots = urljoin(url, "/robots.txt")
        if robots not in self._rules:
            rules = self._rules[robots] = Protego.parse(self._read(robots))
            rate = rules.request_rate(AGENT)
            asked = (rules.crawl_delay(AGENT) or 0, rate.seconds / rate.requests if rate else 0)
            self.delay_s = max(self.delay_s, *asked)
        if not self._rules[robots].can_fetch(url, AGENT):
            raise UserError(
                concealed(f"{robots} does not allow {url}. Use the source faa instead.")
            )

    def pause_s(self) -> float:
        """How long until the next page may be opened."""
        return max(0.0, self._next_turn - time.monotonic())

    def rest(self, at_least_s: float = 0) -> None:
        """Start the wait between pages."""
        until = time.monotonic() + max(self.delay_s, at_least_s)
        self._next_turn = max(self._next_turn, until)

    def _read(self, robots: str) -> str:
        """A missing file allows everything. One that is refused or out of reach allows nothing."""
        try:
            with Client(*self._retries) as client:
                return client.get(robots).content.decode("utf-8-sig", errors="replace")
        except HttpError as error:
            if error.status in (404, 410):
                return ""
            raise UserError(f"Stopped, as the site's rules are unknown. {error}") from None
