"""Pictures as a server gets them. A file that it can read as it is, is never decoded."""

import base64
import hashlib
import io
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from PIL import Image

from cartobench.engine.backend import capped_images
from cartobench.engine.store import pixel_digest
from cartobench.engine.types import Scene
from cartobench.png import encode_png

T = TypeVar("T")

#: What a file may hold beside its pixels. Anything else could change how it is shown, or tell
#: the provider more than the picture does.
_HARMLESS = {"dpi", "aspect", "jfif", "jfif_version", "jfif_unit", "jfif_density", "srgb"}
_LARGEST_FILE = 4 * 2**20


@dataclass(frozen=True)
class Picture:
    digest: str  # stands for it in a cache key
    pixels: int
    data_url: Callable[[], bytes]  # made once, and only if a request goes out


class Gallery:
    """Prepares each recent scene once, however many prompts and threads show it."""

    def __init__(self, tile_edge: int | None) -> None:
        self._tile_edge = tile_edge
        self._lock = threading.Lock()
        self._slot = lru_cache(96)(lambda scene: _once(lambda: self._prepared(scene)))
        self._file = lru_cache(96)(self._as_it_is)

    def __getitem__(self, scene: Scene) -> list[Picture]:
        with self._lock:
            prepared = self._slot(scene)
        return prepared()

    def _prepared(self, scene: Scene) -> list[Picture]:
        paths: Sequence[Path] = getattr(scene, "files", ())
        files = [self._file(path) for path in paths]
        if files and all(files):
            return list(filter(None, files))
        return [_encoded(image) for image in capped_images(scene, self._tile_edge)]

    def _as_it_is(self, path: Path) -> Picture | None:
        """None leaves the file to the image reader, which also names any damage."""
        try:
            if path.stat().st_size > _LARGEST_FILE:
                return None
            data = path.read_bytes()
            with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as file:
                is_plain = file.mode in ("RGB", "P") and _HARMLESS.issuperset(file.info)
                is_whole = file.format == "PNG" or data.endswith(b"\xff\xd9")
                file.verify()  # a PNG's checksums
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            return None
        if not (is_plain and is_whole) or max(file.size) > (self._tile_edge or 8000):
            return None
        kind, digest = str(file.format).lower(), hashlib.sha256(data).hexdigest()
        return Picture(digest, file.width * file.height, _once(lambda: _data_url(kind, data)))


def _encoded(image: Image.Image) -> Picture:
    digest = hashlib.sha256(pixel_digest(image).encode()).hexdigest()
    url = _once(lambda: _data_url("png", encode_png(image)))
    return Picture(digest, image.width * image.height, url)


def _data_url(kind: str, data: bytes) -> bytes:
    return f"data:image/{kind};base64,".encode() + base64.b64encode(data)


def _once(make: Callable[[], T]) -> Callable[[], T]:
    """Like `cache`, but a second thread waits for the first instead of repeating its work."""
    lock, cached = threading.Lock(), cache(make)

    def made() -> T:
        with lock:
            return cached()

    return made
