"""Which of four IFR charts matches this VFR chart?

The four sites are drawn first and the true one after, so the IFR charts alone say nothing.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from cartobench.maps.harder.draw import Draw, Question
from cartobench.maps.harder.kinds import Guide

if TYPE_CHECKING:
    from cartobench.matcher.matching import TrainedMatcher

OPTIONS = ("A", "B", "C", "D")
TEXT = (
    "The first map is a VFR chart. The next four are IFR charts: A, B, C and D, in that order. "
    "Which of them shows the same place as the first map? Answer A, B, C or D."
)
GUIDE = Guide(
    title="Find the chart",
    prompt="Which chart shows the same place as the first map?",
    how="The first map is a chart for flying by sight (VFR). The other four, A to D, are charts "
    "for flying by instruments (IFR), and just one of them shows the same place. Compare shores, "
    "airports, lines and names.",
    why="Chart {truth} shows the same place as the first map.",
)


def pose(draw: Draw, answer: int) -> Question:
    sites = draw.sites_apart(len(OPTIONS))
    return Question(TEXT, [draw.vfr(sites[answer]), *map(draw.ifr, sites)], sites[answer])


def solve(images: Sequence[Image.Image], matcher: "TrainedMatcher") -> int:
    matches = matcher.match((images[0], candidate) for candidate in images[1:])
    return int(np.argmax([match.log_odds for match in matches]))
