"""Ways of showing several maps to a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self, get_args

from PIL import Image, ImageChops

from cartobench.config.maps import Layout
from cartobench.engine.pictures import join, shrink
from cartobench.errors import UserError
from cartobench.images import read_image
from cartobench.maps.showing import DIFFERENCE

LAYOUTS: tuple[Layout, ...] = get_args(Layout)


@dataclass(frozen=True)
class MapScene:
    """Image files in a layout, as a scene for a model."""

    paths: tuple[Path, ...]
    layout: str
    tile_edge: int | None

    @classmethod
    def of(cls, shown: str, layout: str, tile_edge: int | None) -> Self:
        """From an item's paths, which are split by |."""
        return cls(tuple(map(Path, shown.split("|"))), layout, tile_edge)

    def __call__(self) -> Sequence[Image.Image]:
        images = [load_image(path, self.tile_edge) for path in self.paths]
        return [difference(*images)] if self.layout == DIFFERENCE else arrange(images, self.layout)

    @property
    def files(self) -> Sequence[Path]:
        return self.paths if self.layout == "separate" or len(self.paths) == 1 else ()


def load_image(path: Path, tile_edge: int | None = None) -> Image.Image:
    """An upright RGB image, on white where it was transparent. Do not draw on it: it is shared."""
    stat = path.stat()
    return _load_image(path.absolute(), tile_edge, (stat.st_mtime_ns, stat.st_size))


@lru_cache(maxsize=32)
def _load_image(path: Path, tile_edge: int | None, stamp: object) -> Image.Image:
    return _capped(read_image(path), tile_edge)


def arrange(
    images: Sequence[Image.Image], layout: str, tile_edge: int | None = None
) -> list[Image.Image]:
    """The pictures of one user turn, after capping each image's longer edge at `tile_edge`.

    `separate` keeps the images apart. The other layouts make one picture: first image on the
    left, first image on top, or an equal blend at the first image's size.
    """
    capped = [_capped(image, tile_edge) for image in images]
    match layout:
        case "separate":
            return capped
        case "side-by-side" | "stacked":
            return [join(capped, downwards=layout == "stacked")]
        case "overlay":
            blend = capped[0]
            for count, image in enumerate(capped[1:], start=2):
                blend = Image.blend(blend, _sized_like(image, blend), 1 / count)
            return [blend]
    raise UserError(f"The layout is {layout!r}; it must be one of {', '.join(LAYOUTS)}.")


def difference(a: Image.Image, b: Image.Image) -> Image.Image:
    """The absolute difference of each pixel and channel, at the size of `a`."""
    return ImageChops.difference(_rgb(a), _sized_like(_rgb(b), a))


def _rgb(image: Image.Image) -> Image.Image:
    return image if image.mode == "RGB" else image.convert("RGB")


def _capped(image: Image.Image, tile_edge: int | None) -> Image.Image:
    return shrink(_rgb(image), tile_edge / max(image.size) if tile_edge else 1)


def _sized_like(image: Image.Image, other: Image.Image) -> Image.Image:
    return image if image.size == other.size else image.resize(other.size, Image.Resampling.LANCZOS)
