"""Fitting images to a model's input without losing any part of them."""

from collections.abc import Sequence
from itertools import accumulate

from PIL import Image


def shrink(image: Image.Image, scale: float) -> Image.Image:
    """Scale an image down; a scale of 1 or more leaves it alone."""
    if scale >= 1:
        return image
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.resize(size, Image.Resampling.LANCZOS)


def join(images: Sequence[Image.Image], *, downwards: bool = False) -> Image.Image:
    """One picture of the images, left to right or downwards, on white."""
    if len(images) == 1:
        return images[0]
    widths, heights = zip(*(image.size for image in images), strict=True)
    size = (max(widths), sum(heights)) if downwards else (sum(widths), max(heights))
    picture = Image.new("RGB", size, "white")
    starts = accumulate(heights if downwards else widths, initial=0)
    for image, start in zip(images, starts, strict=False):
        picture.paste(image, (0, start) if downwards else (start, 0))
    return picture
