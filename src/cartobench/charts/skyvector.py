"""Charts captured from SkyVector's public page."""

import math
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from queue import LifoQueue
from urllib.parse import parse_qsl, urlencode, urlsplit

from PIL import Image
from playwright.sync_api import Error as PlaywrightError

from cartobench.charts.quality import check_chart
from cartobench.charts.robots import Manners
from cartobench.charts.source import ChartError, ChartSource, ServiceError, Site, Style
from cartobench.charts.tab import Reply, Tab, UnmarkedFailureError
from cartobench.config.charts import Charts
from cartobench.config.charts import SkyVector as Page
from cartobench.credentials import concealed, filled
from cartobench.errors import UserError
from cartobench.http import LONGEST_WAIT_S, RETRIED_STATUSES, backoff_s, is_url
from cartobench.threads import usable_cores

BLOCKED = (401, 403, 451)
CAPTURES_PER_BROWSER = 400  # Playwright's record of requests grows until the browser closes


class Browser:
    """A tab, started when first needed, and the one thread that Playwright lets drive it."""

    def __init__(self, page: Page, manners: Manners) -> None:
        self._open = partial(Tab, page, manners.check)
        self.thread = ThreadPoolExecutor(1)
        self._tab: Tab | None = None
        self._captures = 0

    def tab(self) -> Tab:
        self._captures += 1
        if self._captures % CAPTURES_PER_BROWSER == 0:
            self.quit()
        try:
            self._tab = self._tab or self._open()
        except PlaywrightError as error:
            raise UserError(f"Chromium did not start: {_first_line(error)}") from None
        return self._tab

    def quit(self) -> None:
        if self._tab:
            with suppress(PlaywrightError):  # it may have crashed
                self._tab.close()
        self._tab = None


class SkyVector(ChartSource):
    """A second browser works beside the first only if neither user nor site asks for a delay."""

    threads = 2

    def __init__(self, settings: Charts) -> None:
        self._settings = settings
        self._page = settings.skyvector
        if not is_url(self._page.url):
            raise UserError(f"The map page {self._page.url!r} must start with http:// or https://.")
        self._manners = Manners(self._page.delay_s, settings.attempts, settings.first_wait_s)
        self._idle: LifoQueue[Browser] = LifoQueue()
        for _ in range(min(self.threads, usable_cores())):
            self._idle.put(Browser(self._page, self._manners))
        self._turn = threading.Lock()
        self._stop_reason = "Interrupted."
        self._stopped = threading.Event()

    def chart(self, site: Site, style: Style) -> Image.Image:
        url = page_address(self._page, site, style)
        with self._turn:
            self._wait(0)
            with self._stopping_on_refusal():
                self._manners.check(url)
            if self._manners.delay_s:
                return self._in_a_browser(url, style)
        return self._in_a_browser(url, style)

    def interrupt(self) -> None:
        self._stopped.set()

    def close(self) -> None:
        while not self._idle.empty():
            browser = self._idle.get()
            browser.thread.submit(browser.quit).result()
            browser.thread.shutdown()

    def _in_a_browser(self, url: str, style: Style) -> Image.Image:
        browser = self._idle.get()
        try:
            with self._stopping_on_refusal():
                return browser.thread.submit(self._with_retries, browser, url, style).result()
        finally:
            self._idle.put(browser)

    @contextmanager
    def _stopping_on_refusal(self) -> Iterator[None]:
        """Tell the other threads before any of them can take a turn."""
        try:
            yield
        except UserError as error:
            self._stop_reason = str(error)
            self._stopped.set()
            raise

    def _wait(self, seconds: float) -> None:
        if self._stopped.wait(seconds):
            raise UserError(self._stop_reason)

    def _with_retries(self, browser: Browser, url: str, style: Style) -> Image.Image:
        attempt = 1
        while True:
            self._wait(self._manners.pause_s())
            tab = browser.tab()
            try:
                return _capture(tab, url, style)
            except UnmarkedFailureError:
                continue
            except ChartError as error:
                failure = error
            except PlaywrightError as error:
                failure = ServiceError(f"the page did not load ({_first_line(error)})")
                browser.quit()
            finally:
                refusals = _same_site(tab.refusals, url)
                self._rest(refusals, attempt)
            statuses = {refusal.status for refusal in refusals}
            last = attempt == self._settings.attempts
            if blocked := statuses & {*BLOCKED, *[429] * last}:
                raise UserError(
                    f"{urlsplit(url).hostname} refuses this tool (HTTP {min(blocked)}), so the "
                    "run has stopped. Finished charts are kept; the source faa has no such limit."
                )
            if last:
                raise ServiceError(failure) if statuses & RETRIED_STATUSES else failure
            self._manners.rest(backoff_s(attempt, self._settings.first_wait_s))
            attempt += 1

    def _rest(self, refusals: list[Reply], attempt: int) -> None:
        """Wait between pages, and for longer if the site shows strain."""
        waits = [
            backoff_s(attempt, self._settings.first_wait_s, refusal.retry_after)
            for refusal in refusals
            if refusal.status in RETRIED_STATUSES
        ]
        wait_s = max(waits, default=0)
        if wait_s > LONGEST_WAIT_S:
            raise UserError(f"The site asks for a pause of {wait_s:.0f} s. Run again after that.")
        self._manners.rest(wait_s)


def page_address(page: Page, site: Site, style: Style) -> str:
    is_vfr = style == "vfr"
    parts = urlsplit(filled(page.url))
    query = dict(parse_qsl(parts.query)) | {
        "ll": f"{site.lat:.6f},{site.lon:.6f}",
        "chart": str(page.vfr_chart if is_vfr else page.ifr_chart),
        "zoom": str(page.vfr_zoom if is_vfr else page.ifr_zoom),
    }
    return parts._replace(query=urlencode(query, safe=","), path=parts.path or "/").geturl()


def _capture(tab: Tab, url: str, style: Style) -> Image.Image:
    image = tab.capture(url)
    if not _same_view(url, tab.address):
        raise ServiceError(f"the page redirected to another view, {tab.address}")
    check_chart(image, style)
    return image


def _same_view(asked: str, shown: str) -> bool:
    def view(url: str) -> list[float]:
        query = dict(parse_qsl(urlsplit(url).query))
        return [float(part) for key in ("ll", "chart", "zoom") for part in query[key].split(",")]

    try:
        pairs = zip(view(asked), view(shown), strict=True)
        return all(math.isclose(a, b, abs_tol=1e-3) for a, b in pairs)
    except (KeyError, ValueError):
        return False


def _same_site(replies: list[Reply], url: str) -> list[Reply]:
    """Replies from the page's host and those under it; an advertiser's errors are no signal."""
    host = "." + (urlsplit(url).hostname or "").removeprefix("www.")
    return [r for r in replies if r.is_page or f".{urlsplit(r.url).hostname}".endswith(host)]


def _first_line(error: PlaywrightError) -> str:
    return concealed(error.message.splitlines()[0])
