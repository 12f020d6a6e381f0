"""The matcher's replies to harder questions."""

from pathlib import Path

import pandas as pd
from tqdm import tqdm

from cartobench.images import read_image
from cartobench.maps.harder.kinds import kind_named
from cartobench.matcher.matching import TrainedMatcher


def matcher_replies(questions: pd.DataFrame, folder: Path, matcher: TrainedMatcher) -> list[str]:
    """One option for each row, from its kind and its pixels. Images are relative to `folder`."""
    replies = []
    rows = zip(questions["category"], questions["images"], strict=True)
    for name, paths in tqdm(rows, "Harder questions", len(questions), mininterval=2, delay=5):
        kind = kind_named(name)
        images = [read_image(folder / path) for path in paths.split("|")]
        replies.append(kind.OPTIONS[kind.solve(images, matcher)])
    return replies
