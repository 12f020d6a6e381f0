"""In which direction is the second map shifted, and how far?

A site sits at the centre of every chart, so a shifted window gives its own shift away. Options
in words could thus be answered from one map. They are letters, shuffled over the first map,
which is never shifted.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image, ImageDraw

from cartobench.maps.harder import marks
from cartobench.maps.harder.draw import Draw, Question
from cartobench.maps.harder.kinds import Guide
from cartobench.matcher.windows import window

if TYPE_CHECKING:
    from cartobench.matcher.matching import TrainedMatcher

OPTIONS = tuple("ABCDEFGH")
TEXT = (
    "The second map is shifted from the first. On the first map, a cross runs from the centre "
    "through eight lettered points: one near and one far in each direction. In which direction is "
    "the second map shifted, and how far? Answer with the letter, A to H, of the point that lies "
    "at the centre of the second map."
)
GUIDE = Guide(
    title="Find the shift",
    prompt="Which letter lies at the centre of the second map?",
    how="Two maps in different styles overlap, but the second is shifted. The first has eight "
    "lettered points. Note what lies at the very centre of the second map, find that place on the "
    "first, and answer with the letter there.",
    why="The second map is centred on the place marked {truth}.",
)
DIRECTIONS = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])


def pose(draw: Draw, answer: int) -> Question:
    site = draw.site()
    vfr, ifr = draw.vfr(site), draw.ifr(site)
    step = min(vfr.size) // 12
    edge = min(vfr.size) - 4 * step
    shifts = draw.random.permutation(np.vstack([DIRECTIONS * step, DIRECTIONS * 2 * step]))
    first = window(vfr, edge)
    for end in DIRECTIONS * 2 * step + edge // 2:
        ImageDraw.Draw(first).line([edge // 2, edge // 2, *end.tolist()], marks.COLOUR, 2)
    images = [marks.mark(first, OPTIONS, shifts), window(ifr, edge, *shifts[answer])]
    return Question(TEXT, images, site)


def solve(images: Sequence[Image.Image], matcher: "TrainedMatcher") -> int:
    (match,) = matcher.match([(images[0], images[1])])
    return marks.nearest(marks.find(images[0], OPTIONS), -match.dx, -match.dy)
