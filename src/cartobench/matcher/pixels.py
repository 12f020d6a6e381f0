"""Images as the matcher sees them: at half size, in cells of 8 by 8 of the original pixels."""

from pathlib import Path

import numpy as np
import torch
from PIL import Image

from cartobench.errors import UserError
from cartobench.images import image_size, read_image

CELL_PX = 8
#: A cell's edge in the halved image.
STRIDE = 4
SMALLEST_PX, LARGEST_PX = 64, 4096


def check_size(size: tuple[int, int], name: object) -> None:
    if min(size) < SMALLEST_PX or max(size) > LARGEST_PX:
        raise UserError(
            f"{name} is {size[0]}x{size[1]} px; the matcher takes edges of "
            f"{SMALLEST_PX} to {LARGEST_PX} px."
        )


def read_map(path: Path) -> Image.Image:
    check_size(image_size(path), path)
    return read_image(path)


def halved(image: Image.Image, resize: float = 1) -> torch.Tensor:
    """(3, height, width) bytes, trimmed evenly to whole cells so that the centre stays put."""
    (columns, spare_x), (rows, spare_y) = (divmod(edge, CELL_PX / resize) for edge in image.size)
    box = (spare_x / 2, spare_y / 2, image.width - spare_x / 2, image.height - spare_y / 2)
    size = (int(columns) * STRIDE, int(rows) * STRIDE)
    small = image.convert("RGB").resize(size, Image.Resampling.BICUBIC, box)
    return as_tensor(small)


def as_tensor(image: Image.Image) -> torch.Tensor:
    return torch.from_numpy(np.array(image)).permute(2, 0, 1)


def ink(halved: torch.Tensor) -> float:
    """How busy a map is: the share of its pixels that lie on an edge."""
    return float((halved[1, ::2].short().diff().abs() > 20).float().mean())
