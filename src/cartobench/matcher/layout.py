"""Where training pairs lie on the ground, recovered from their pixels.

Pairs that overlap hold the same pixels in the same style, so matching spots vote for their
offset. A wrong join only costs some training ground, and a missed one some independence.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.cluster.hierarchy import DisjointSet
from torch import Tensor
from torch.nn.functional import avg_pool2d

Floats = NDArray[np.float32]
Ints = NDArray[np.int_]

SHRINK = 2
SPOTS_A_PAIR = 64
PATCH = np.arange(-8, 9, 2)
LIKEST = 6
SPOT_LIKENESS, OVERLAP_LIKENESS = 0.85, 0.75


def lay_out(pairs: Sequence[Tensor]) -> Ints:
    """The (top, left) of each (style, colour, y, x) pair. Unjoined groups lie far apart."""
    details = [_detail(pair) for pair in pairs]
    corners = np.zeros((len(pairs), 2), int)
    groups = DisjointSet(range(len(pairs)))
    for (first, second, down, right), votes in _votes(details).most_common():
        if votes < 2:
            break
        if groups.connected(first, second):
            continue
        if _likeness(details[first], details[second], down, right) > OVERLAP_LIKENESS:
            corners[list(groups.subset(second))] += corners[first] + (down, right) - corners[second]
            groups.merge(first, second)

    left, gap = 0, 3 * max(max(detail.shape) for detail in details)
    for members in sorted(map(sorted, groups.subsets())):
        corners[members] += (0, left) - corners[members].min(axis=0)
        left = corners[members, 1].max() + gap
    return corners * SHRINK


def _detail(pair: Tensor) -> Floats:
    """Both styles as one small grey picture, without its shading."""
    grey = avg_pool2d(pair.float().mean((0, 1))[None], SHRINK)[0].numpy()
    return np.asarray(ndimage.gaussian_filter(grey, 1.2) - ndimage.gaussian_filter(grey, 4))


def _spots(detail: Floats) -> tuple[Ints, Floats]:
    """The strongest blobs: their (row, column), and the unit-length patch around each."""
    strength, margin = np.abs(detail), PATCH[-1]
    peaks = (strength == ndimage.maximum_filter(strength, 9)) & (strength > 0.5)
    places = np.argwhere(peaks[margin:-margin, margin:-margin]) + margin
    places = places[np.argsort(-strength[*places.T], kind="stable")[:SPOTS_A_PAIR]]
    patches = detail[places[:, :1, None] + PATCH[:, None], places[:, 1:, None] + PATCH]
    patches = patches.reshape(len(places), len(PATCH) ** 2)
    return places, patches / np.linalg.norm(patches, axis=1, keepdims=True)


def _votes(details: Sequence[Floats]) -> Counter[tuple[int, int, int, int]]:
    """How many spots put the second pair this far below and right of the first."""
    spots = [_spots(detail) for detail in details]
    owners = np.repeat(np.arange(len(spots)), [len(places) for places, _ in spots])
    all_places, all_patches = (np.concatenate(column) for column in zip(*spots, strict=True))
    votes: Counter[tuple[int, int, int, int]] = Counter()
    for pair, (places, patches) in enumerate(spots):
        earlier = np.searchsorted(owners, pair)
        for place, likeness in zip(places, patches @ all_patches[:earlier].T, strict=True):
            alike = np.flatnonzero(likeness > SPOT_LIKENESS)
            for spot in alike[np.argsort(-likeness[alike], kind="stable")[:LIKEST]]:
                down, right = (all_places[spot] - place).tolist()
                votes[int(owners[spot]), pair, down, right] += 1
    return votes


def _likeness(first: Floats, second: Floats, down: int, right: int) -> float:
    """The correlation of the two pictures where they overlap."""
    these = first[max(down, 0) :, max(right, 0) :]
    those = second[max(-down, 0) :, max(-right, 0) :]
    rows, columns = np.minimum(these.shape, those.shape)
    these, those = these[:rows, :columns], those[:rows, :columns]
    return float((these * those).sum() / (np.linalg.norm(these) * np.linalg.norm(those) + 1e-9))
