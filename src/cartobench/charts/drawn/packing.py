"""Shapes on disk: whole pixels, each stored as the step from the one before."""

from pathlib import Path
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

Shapes = NDArray[Any]


def save_shapes(shapes: Shapes, path: Path) -> None:
    kind, points, offsets = shapely.to_ragged_array(shapes)
    steps = np.diff(points.round().astype(np.int32), axis=0, prepend=np.int32(0))
    np.savez_compressed(path, *offsets, kind=int(kind), steps=steps.T)


def load_shapes(path: Path) -> Shapes:
    with np.load(path) as stored:
        offsets = [stored[name] for name in stored.files if name.startswith("arr_")]
        points = np.ascontiguousarray(stored["steps"].T.cumsum(axis=0, dtype=float))
        kind = shapely.GeometryType(int(stored["kind"]))
    return np.asarray(shapely.from_ragged_array(kind, points, offsets))
