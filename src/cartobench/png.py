"""PNG encoding. Pillow's filter search and zlib cost more than all the rest of making a chart."""

import struct

import numpy as np
from isal import isal_zlib
from PIL import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
FILTER_UP = 2


def encode_png(image: Image.Image) -> bytes:
    """An RGB image as a lossless PNG, with each row stored as its difference from the last."""
    pixels = np.asarray(image).reshape(image.height, image.width * 3)
    rows = np.empty((image.height, 1 + image.width * 3), np.uint8)
    rows[:, 0] = FILTER_UP
    rows[0, 1:] = pixels[0]
    np.subtract(pixels[1:], pixels[:-1], out=rows[1:, 1:])
    header = struct.pack(">IIBBBBB", image.width, image.height, 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + isal_zlib.compress(rows.data.cast("B"), 2), b"IEND")
    return SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
        for chunk in chunks
    )
