"""Reading image files: upright, 8-bit, and never larger than memory can hold."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps

from cartobench.errors import UserError

MAX_PIXELS = 64_000_000
_DEEP_MODES = ("I", "F")

warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # our limit is lower


class ImageError(UserError):
    """A file is missing, damaged, too large, or not an image."""


def read_image(
    source: Path | bytes, name: object = None, *, keep_alpha: bool = False
) -> Image.Image:
    """An upright RGB image, on white where it was transparent, or RGBA there with `keep_alpha`.

    Messages call the image `name`, or by its path.
    """
    with _opened(source, name) as file:
        image = ImageOps.exif_transpose(file)
        if image.mode.startswith(_DEEP_MODES):  # a plain conversion would clip these to white
            values = np.asarray(image)
            image = Image.fromarray(to_eight_bits(values, *value_range(values)))
        if not image.has_transparency_data:
            return image if image.mode == "RGB" else image.convert("RGB")
        return image.convert("RGBA") if keep_alpha else on_white(image)


def image_size(source: Path | bytes, name: object = None) -> tuple[int, int]:
    """The upright width and height, from the header alone: a cheap check before long work."""
    with _opened(source, name) as file:
        exif = Image.Image.getexif(file)  # PNG's own method would decode every pixel
        return file.size[::-1] if exif.get(ExifTags.Base.Orientation) in (5, 6, 7, 8) else file.size


def is_deep(path: Path) -> bool:
    """Whether the file has more than 8 bits of grey."""
    with _opened(path, None) as file:
        return file.mode.startswith(_DEEP_MODES)


def on_white(image: Image.Image) -> Image.Image:
    clear = image.convert("RGBA")
    paper = Image.new("RGB", image.size, "white")
    paper.paste(clear, mask=clear)
    return paper


def value_range(values: NDArray[Any]) -> tuple[float, float]:
    """The values of black and white: the narrowest usual range that holds all, else their own."""
    finite = values[np.isfinite(values)] if values.dtype.kind == "f" else values
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 0.0)
    whites = [white for white in (1, 2**8 - 1, 2**12 - 1, 2**16 - 1) if low >= 0 and high <= white]
    return (0.0, whites[0]) if whites else (low, max(high, low + 1))


def to_eight_bits(values: NDArray[Any], black: float, white: float) -> NDArray[np.uint8]:
    levels = (values.astype(np.float32) - black) / np.float32((white - black) / 255)
    return np.asarray(np.nan_to_num(levels + 1e-3, nan=255).clip(0, 255), np.uint8)


@contextmanager
def _opened(source: Path | bytes, name: object) -> Iterator[Image.Image]:
    name = name or (source if isinstance(source, Path) else "The image")
    too_large = f"over the limit of {MAX_PIXELS // 10**6} million pixels. Shrink or cut it first."
    try:
        with Image.open(io.BytesIO(source) if isinstance(source, bytes) else source) as file:
            if file.width * file.height > MAX_PIXELS:
                raise ImageError(f"{name} is {file.width}x{file.height} px, {too_large}")
            yield file
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise ImageError(f"{name} is {too_large}") from None
    except MemoryError:
        raise ImageError(f"{name} does not fit in memory. Shrink or cut it first.") from None
    except (OSError, SyntaxError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "it is damaged, or not an image"
        raise ImageError(f"Cannot read {name}: {reason}.") from error
