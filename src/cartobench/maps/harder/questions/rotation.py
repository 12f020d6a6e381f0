"""By which quarter turn is the second map rotated?

Both maps are turned, so the lettering of either one says nothing about the turn between them.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from cartobench.maps.harder.draw import Draw, Question
from cartobench.maps.harder.kinds import Guide
from cartobench.matcher.windows import window

if TYPE_CHECKING:
    from cartobench.matcher.matching import TrainedMatcher

OPTIONS = ("0 degrees", "90 degrees", "180 degrees", "270 degrees")
TEXT = (
    "These two maps show the same place, and either may have been turned. By how much is the "
    "second map turned clockwise, compared with the first? Answer 0, 90, 180 or 270 degrees."
)
GUIDE = Guide(
    title="Find the turn",
    prompt="How far clockwise is the second map turned from the first?",
    how="Two maps in different styles show the same place, and either may have been turned. "
    "Compare a shore, a line or the lettering, and say how far the first must turn clockwise to "
    "match the second: 0 (no turn), 90 (a quarter turn), 180 (a half turn) or 270.",
    why="Turned {truth} clockwise, the first map matches the second.",
)


def _clockwise(chart: Image.Image, quarters: int) -> Image.Image:
    return window(chart, min(chart.size)).rotate(-90 * quarters)


def pose(draw: Draw, answer: int) -> Question:
    site, first = draw.site(), int(draw.random.integers(4))
    images = [_clockwise(draw.vfr(site), first), _clockwise(draw.ifr(site), first + answer)]
    return Question(TEXT, images, site)


def solve(images: Sequence[Image.Image], matcher: "TrainedMatcher") -> int:
    matches = matcher.match((images[0], _clockwise(images[1], -turn)) for turn in range(4))
    return int(np.argmax([match.log_odds for match in matches]))
