"""The run's harder questions."""

import shutil
from pathlib import Path

from cartobench.config.maps import Harder
from cartobench.maps.harder.generate import make_questions
from cartobench.maps.harder.kinds import KINDS
from cartobench.tables import read_table


def write_questions(samples: Path, charts: Path, settings: Harder, seed: int, out: Path) -> None:
    shutil.rmtree(out.parent, ignore_errors=True)
    kinds = settings.kinds or list(KINDS)
    make_questions(read_table(samples), charts, out, kinds, settings.count, seed)
