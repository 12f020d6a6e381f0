"""Images as the matcher sees them: at half size, in cells of 8 by 8 of the original pixels."""

from pathlib import Path

import numpy as np
import torch
from PIL import Image

from cartobench.errors import UserError
from cartobench.maps.layouts import load_image

CELL_PX = 8
#: A cell's edge in the halved image.
STRIDE = 4
SMALLEST_PX, LARGEST_PX = 64, 4096


def _check_size(size: tuple[int, int], name: object) -> None:
    if min(size) < SMALLEST_PX or max(size) > LARGEST_PX:
        raise UserError(
            f"{name} is {size[0]}x{size[1]} px; the matcher takes edges of "
            f"{SMALLEST_PX} to {LARGEST_PX} px."
        )


def read_map(path: Path) -> Image.Image:
    try:
        with Image.open(path) as header:
            _check_size(header.size, path)
        return load_image(path)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        reason = getattr(error, "strerror", None) or "it is damaged, or not an image"
        raise UserError(f"Cannot read {path}: {reason}.") from error


def halved(image: Image.Image) -> torch.Tensor:
    """(3, height, width) bytes, trimmed evenly to whole cells so that the centre stays put."""
    _check_size(image.size, "A map")
    (columns, spare_x), (rows, spare_y) = (divmod(edge, CELL_PX) for edge in image.size)
    box = (spare_x / 2, spare_y / 2, image.width - spare_x / 2, image.height - spare_y / 2)
    size = (columns * STRIDE, rows * STRIDE)
    small = image.convert("RGB").resize(size, Image.Resampling.BICUBIC, box)
    return torch.from_numpy(np.array(small)).permute(2, 0, 1)
