"""Small pictures that differ by seed."""

import numpy as np
from PIL import Image


def noise(seed, size=(32, 32)):
    blocks = np.random.default_rng(seed).integers(0, 256, (4, 4, 3), np.uint8)
    return Image.fromarray(blocks).resize(size)
