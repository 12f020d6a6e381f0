"""Which lettered point on the second map is the marked point on the first?

The four points lie on a circle around the mark's own place in the frame, so copying that place
does not help. The first map is then shifted to put the true point under the mark.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from cartobench.maps.harder import marks
from cartobench.maps.harder.draw import Draw, Question
from cartobench.maps.harder.kinds import Guide
from cartobench.matcher.windows import window

if TYPE_CHECKING:
    from cartobench.matcher.matching import TrainedMatcher

OPTIONS = ("A", "B", "C", "D")
TEXT = (
    "These two maps overlap, but are shifted. Which lettered point on the second map is the same "
    "place as the point marked X on the first? Answer A, B, C or D."
)
GUIDE = Guide(
    title="Find the point",
    prompt="Which letter marks the same place as X?",
    how="Two maps in different styles overlap, but one is shifted. The first has a point marked X, "
    "and the second has four lettered points. Find a feature near X, such as a shore, an airport "
    "or a name, and look for it on the second map. A point's position in the frame is no guide.",
    why="Point {truth} lies among the same features as X.",
)


def pose(draw: Draw, answer: int) -> Question:
    site = draw.site()
    vfr, ifr = draw.vfr(site), draw.ifr(site)
    radius = min(vfr.size) // 8
    edge = min(vfr.size) - 2 * radius
    angles = (draw.random.random() + draw.random.permutation(4)) * np.pi / 2
    shifts = np.rint(radius * np.column_stack([np.cos(angles), np.sin(angles)])).astype(int)
    place = draw.random.integers(-radius, radius + 1, size=(1, 2))
    first = marks.mark(window(vfr, edge, *shifts[answer]), "X", place)
    return Question(TEXT, [first, marks.mark(window(ifr, edge), OPTIONS, place + shifts)], site)


def solve(images: Sequence[Image.Image], matcher: "TrainedMatcher") -> int:
    (match,) = matcher.match([(images[0], images[1])])
    ((x, y),) = marks.find(images[0], "X")
    return marks.nearest(marks.find(images[1], OPTIONS), x + match.dx, y + match.dy)
