"""One browser tab, reused for every capture of a map page."""

import base64
import json
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import sync_playwright

from cartobench.browser import find_chromium
from cartobench.charts.mercator import EDGE_PX
from cartobench.charts.source import ChartError, ServiceError
from cartobench.config.charts import SkyVector
from cartobench.errors import UserError
from cartobench.http import USER_AGENT
from cartobench.images import read_image
from cartobench.png import encode_png

WIDTH_PX, HEIGHT_PX = 1000, 900
CLIP = {
    "x": (WIDTH_PX - EDGE_PX) // 2,
    "y": (HEIGHT_PX - EDGE_PX) // 2,
    "width": EDGE_PX,
    "height": EDGE_PX,
}
# Drawing straight to memory is cheaper than emulating a GPU, and the same on every machine.
LAUNCH_FLAGS = ["--disable-gpu"]
STILL_S = 3.0  # a page that never rests is done once its picture has not changed for this long
OPEN_ENDED_S = 10.0  # a data request that lasts longer is a stream, not a tile
TILE_KINDS = ("Image", "Fetch", "XHR")
MARK = (255, 0, 254)


class Reply:
    """What the server said to a request."""

    def __init__(self, response: dict[str, Any], is_page: bool = False) -> None:
        self.is_page = is_page
        self.url: str = response["url"]
        self.status: int = response["status"]
        headers = {name.lower(): value for name, value in response["headers"].items()}
        self.retry_after: str | None = headers.get("retry-after")


class Tab:
    """Once any request has failed, every one that fails is answered with a square of `MARK`.

    The picture then shows whether a failure was a tile within the clip or something harmless,
    without any knowledge of how the page is built.
    """

    def __init__(self, settings: SkyVector, check_address: Callable[[str], None]) -> None:
        self._settings = settings
        self._check_address = check_address
        self._loading: dict[str, tuple[str, float]] = {}
        self._changes = 0
        self._marking = False
        self._unmarked_failure = False
        self._forbidden: UserError | None = None
        self.refusals: list[Reply] = []
        """The error replies during the last capture."""
        self.address = ""
        """Where the last capture ended up, after any redirects."""
        with ExitStack() as stack:
            browser = stack.enter_context(sync_playwright()).chromium.launch(
                executable_path=find_chromium(settings.chromium), args=LAUNCH_FLAGS
            )
            self._page = browser.new_page(
                viewport={"width": WIDTH_PX, "height": HEIGHT_PX},
                user_agent=f"Mozilla/5.0 (compatible) Chrome/{browser.version} {USER_AGENT}",
                service_workers="block",
            )
            self._page.set_default_timeout(settings.timeout_s * 1000)
            self._page.add_init_script(path=Path(__file__).with_name("watch_page.js"))
            self._devtools = self._page.context.new_cdp_session(self._page)
            self._listen()
            stack.callback(browser.close)
            self.close = stack.pop_all().close

    def capture(self, url: str) -> Image.Image:
        """The page's clip, once nothing is loading and the page has nothing left to draw."""
        self._unmarked_failure, self._forbidden, self.refusals = False, None, []
        deadline = time.monotonic() + self._settings.timeout_s
        try:
            self._page.goto(url, wait_until="domcontentloaded")
        except PlaywrightError:
            self._check_page()
            raise
        png = self._when_drawn(deadline)
        if self._unmarked_failure:
            raise UnmarkedFailureError("a request of the page failed")
        image = read_image(base64.b64decode(png))
        if self._marking and (np.abs(np.asarray(image, np.int16) - MARK).sum(axis=-1) < 12).any():
            raise ChartError("a tile did not load")
        return image

    def _check_page(self) -> None:
        if self._forbidden:
            raise self._forbidden
        for refusal in self.refusals:
            if refusal.is_page:
                raise ServiceError(f"the page gave HTTP {refusal.status}")

    def _when_drawn(self, deadline: float) -> str:
        last, since = "", 0.0
        while time.monotonic() < deadline:
            self._check_page()
            if self._is_loading():
                last = ""
                self._page.wait_for_timeout(10)
                continue
            changes = self._changes
            state = self._state()
            if changes != self._changes:
                continue
            if state == "broken" and not self._unmarked_failure:
                raise ChartError("a tile is not a whole image")
            options = {"clip": {**CLIP, "scale": 1}, "optimizeForSpeed": True}
            png: str = self._devtools.send("Page.captureScreenshot", options)["data"]
            if png != last:
                last, since = png, time.monotonic()
            if changes == self._changes and (state == "done" or time.monotonic() - since > STILL_S):
                return png
            self._page.wait_for_timeout(100)
        raise ServiceError(f"the map was not finished after {self._settings.timeout_s:g} s")

    def _state(self) -> str | None:
        """What watch_page.js says, or None while a script sends the tab to another page."""
        call = f"cartobenchState({json.dumps(CLIP)}, {json.dumps(self._settings.hide)})"
        changes = self._changes
        try:
            reply = self._devtools.send(
                "Runtime.evaluate", {"expression": call, "awaitPromise": True}
            )
        except PlaywrightError:
            if changes == self._changes:
                raise
            return None
        if "exceptionDetails" in reply and changes == self._changes:
            raise ChartError(f"the page cannot be inspected ({reply['result'].get('description')})")
        return str(reply["result"].get("value"))

    def _is_loading(self) -> bool:
        stale = time.monotonic() - OPEN_ENDED_S
        return any(kind == "Image" or start > stale for kind, start in self._loading.values())

    def _listen(self) -> None:
        self._devtools.on("Network.requestWillBeSent", self._on_request)
        self._devtools.on("Network.responseReceived", self._on_response)
        self._devtools.on("Network.loadingFinished", self._on_end)
        self._devtools.on("Network.loadingFailed", self._on_end)
        self._devtools.on("Fetch.requestPaused", self._on_paused)
        self._devtools.send("Network.enable", {"maxTotalBufferSize": 0})
        self._frame = self._devtools.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        self._intercept()

    def _intercept(self) -> None:
        patterns = [{"resourceType": "Document", "requestStage": "Request"}]
        if self._marking:
            patterns += [{"resourceType": kind, "requestStage": "Response"} for kind in TILE_KINDS]
        self._devtools.send("Fetch.enable", {"patterns": patterns})

    def _on_request(self, event: dict[str, Any]) -> None:
        ours = event.get("frameId") == self._frame
        if ours and event["type"] in (*TILE_KINDS, "Document", "Script", "Stylesheet"):
            if event["type"] == "Document":
                self._loading.clear()  # the old page's requests may never report an end
            self._loading[event["requestId"]] = (event["type"], time.monotonic())
            self._changes += 1

    def _on_response(self, event: dict[str, Any]) -> None:
        if event["requestId"] not in self._loading:
            return
        reply = Reply(event["response"], is_page=event["type"] == "Document")
        if event["type"] == "Document":
            self.address = reply.url
        if reply.status >= 400:
            self.refusals.append(reply)
            if event["type"] in TILE_KINDS:
                self._start_marking()

    def _on_end(self, event: dict[str, Any]) -> None:
        if request := self._loading.pop(event["requestId"], None):
            self._changes += 1
            if request[0] in TILE_KINDS and "errorText" in event and not event.get("canceled"):
                self._start_marking()

    def _start_marking(self) -> None:
        if not self._marking:
            self._marking = self._unmarked_failure = True
            self._intercept()

    def _on_paused(self, event: dict[str, Any]) -> None:
        request, url = {"requestId": event["requestId"]}, event["request"]["url"]
        status = event.get("responseStatusCode", 0)
        if event["resourceType"] == "Document" and event["frameId"] == self._frame:
            try:
                self._check_address(url)
            except UserError as error:
                self._forbidden = error
                self._answer("Fetch.failRequest", {**request, "errorReason": "Aborted"})
                return
        elif status >= 400 or "responseErrorReason" in event:
            headers = {each["name"]: each["value"] for each in event.get("responseHeaders", [])}
            self.refusals.append(Reply({"url": url, "status": status, "headers": headers}))
            self._answer("Fetch.fulfillRequest", {**request, **_marked_square()})
            return
        self._answer("Fetch.continueRequest", request)

    def _answer(self, command: str, details: dict[str, Any]) -> None:
        with suppress(PlaywrightError):  # the page has moved on, and the request is gone
            self._devtools.send(command, details)


class UnmarkedFailureError(ChartError):
    """Something failed before marking began, so the picture cannot show whether it matters."""


@cache
def _marked_square() -> dict[str, Any]:
    headers = {
        "Content-Type": "image/png",
        "Cache-Control": "no-store",
        "Access-Control-Allow-Origin": "*",
    }
    return {
        "responseCode": 200,
        "responseHeaders": [{"name": name, "value": value} for name, value in headers.items()],
        "body": base64.b64encode(encode_png(Image.new("RGB", (256, 256), MARK))).decode(),
    }
