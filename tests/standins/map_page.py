"""A local map page with SkyVector's URL parameters, and the tile service behind it.

    with MapPage() as page:
        Charts(source="skyvector", skyvector={"url": page.url, "delay_s": 0})
        Charts(source="tiles", vfr=page.tiles("vfr"), ifr=page.tiles("ifr"))

The map is a made-up pattern that covers the world. Its results say nothing about real charts.
"""

import io
import math
import random
import re
import threading
import time
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from PIL import Image, ImageDraw

from cartobench.charts.mercator import to_pixels

STYLES = {"301": "vfr", "302": "ifr"}
PAGE_ZOOM, PAGE_TILE_PX = 10, 362  # zoom 10 tiles, enlarged to zoom 10.5
PAGE = """<!doctype html><link rel="icon" href="data:,">
<style>
body {{ margin: 0; overflow: hidden }}
#map {{ position: fixed; inset: 0; background: {background} }}
#map img {{ position: absolute; width: {edge}px; height: {edge}px; {fade} }}
@keyframes appear {{ from {{ opacity: 0 }} }}
.chrome {{ position: fixed; background: #f00; color: #fff }}
</style>
<div id="map"></div>
<div class="chrome" style="top: 0; width: 100%; height: 90px">Banner</div>
<div class="chrome" style="top: 120px; left: 10px; width: 40px; height: 200px">+</div>
{extra}
<script>
function draw() {{
  const left = {x} - innerWidth / 2, top = {y} - innerHeight / 2;
  const map = document.getElementById("map");
  const canvas = {canvas} && map.appendChild(document.createElement("canvas"));
  if (canvas) [canvas.width, canvas.height] = [innerWidth, innerHeight];
  for (let x = Math.floor(left / {edge}); x * {edge} < left + innerWidth; x++)
    for (let y = Math.floor(top / {edge}); y * {edge} < top + innerHeight; y++) {{
      const tile = new Image(), across = x * {edge} - left, down = y * {edge} - top;
      tile.src = `/tiles/{style}/{zoom}/${{x}}/${{y}}.png`;
      tile.style = `left: ${{across}}px; top: ${{down}}px`;
      tile.onerror = () => tile.remove();
      if (!canvas) map.append(tile);
      else tile.onload = () =>
        canvas.getContext("2d").drawImage(tile, across, down, {edge}, {edge});
    }}
}}
{start}
</script>"""
OVERLAY = """<div style="position: fixed; inset: 0; background: #f008; pointer-events: none"></div>
<div class="chrome" style="top: 40%; left: 40%; padding: 60px">Cookies <button>OK</button></div>"""


class Request(NamedTuple):
    path: str
    agent: str
    time: float


def pattern_tile(style, z, x, y):
    """A dense green tile or a sparse white one. Both have the same three discs."""
    tile = Image.new("RGB", (256, 256), (190, 210, 170) if style == "vfr" else "white")
    pen, dice = ImageDraw.Draw(tile), random.Random(f"{z}/{x}/{y}")
    discs = [(dice.randint(20, 235), dice.randint(20, 235)) for _ in range(3)]
    for _ in range(70 if style == "vfr" else 0):
        pen.line([dice.randint(-60, 315) for _ in range(4)], (40, 70, dice.randint(60, 160)))
    for disc in discs:
        pen.circle(disc, 9, (20, 40, 150))
    return tile


@lru_cache(maxsize=2000)
def _tile_png(*address):
    png = io.BytesIO()
    pattern_tile(*address).save(png, "PNG", compress_level=1)
    return png.getvalue()


def tile_at(lat, lon, zoom=PAGE_ZOOM):
    """The `z/x/y` of the tile under a place."""
    x, y = (math.floor(pixel / 256) for pixel in to_pixels(lat, lon, zoom))
    return f"{zoom}/{x}/{y}"


class MapPage:
    """Set the attributes, at any time, to make it misbehave."""

    def __init__(self, **behaviour):
        self.robots = "User-agent: *\nDisallow: /private\n"
        self.tile_delay_s = 0
        self.start_delay_ms = 0  # before the page asks for its tiles
        self.fade = self.overlay = self.canvas = self.clock = False
        self.background = "#ddd"
        self.redirect = None  # where / leads; {query} stands for its query
        self.errors = {}  # part of a path: the statuses to give before it works
        self.retry_after = None
        vars(self).update(behaviour)
        self.requests = []

    def __enter__(self):
        page = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                page.requests.append(Request(self.path, self.headers["User-Agent"], time.time()))
                status, headers, body = page.reply(self.path)
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(body)}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

            def handle_error(self, *_):  # a client that was killed
                pass

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def tiles(self, style):
        return f"{self.url}tiles/{style}/{{z}}/{{x}}/{{y}}.png"

    def asked(self, part):
        return [request for request in self.requests if part in request.path]

    def reply(self, path):
        for part, statuses in self.errors.items():
            if part in path and statuses:
                headers = {"Retry-After": self.retry_after} if self.retry_after else {}
                return statuses.pop(0), headers, b"No."
        address = urlsplit(path)
        if address.path == "/robots.txt":
            return 200, {"Content-Type": "text/plain"}, self.robots.encode()
        if tile := re.fullmatch(r"/tiles/(vfr|ifr)/(\d+)/(\d+)/(\d+)\.png", address.path):
            time.sleep(self.tile_delay_s)
            headers = {"Content-Type": "image/png", "Cache-Control": "max-age=3600"}
            return 200, headers, _tile_png(*tile.groups())
        if self.redirect and address.path == "/":
            return 302, {"Location": self.redirect.format(query=address.query)}, b""
        return 200, {"Content-Type": "text/html"}, self._html(dict(parse_qsl(address.query)))

    def _html(self, query):
        lat, lon = map(float, query.get("ll", "39,-98").split(","))
        x, y = (round(pixel / 256 * PAGE_TILE_PX) for pixel in to_pixels(lat, lon, PAGE_ZOOM))
        start = f"setTimeout(draw, {self.start_delay_ms});" if self.start_delay_ms else "draw();"
        return PAGE.format(
            x=x,
            y=y,
            style=STYLES[query.get("chart", "301")],
            zoom=PAGE_ZOOM,
            edge=PAGE_TILE_PX,
            background=self.background,
            canvas=str(self.canvas).lower(),
            fade="animation: appear 0.6s" * self.fade,
            extra=OVERLAY * self.overlay,
            start=start + "setInterval(() => document.title = Date.now(), 200);" * self.clock,
        ).encode()
