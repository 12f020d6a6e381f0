"""cartobench for notebooks; see docs/api.md. Mistakes raise `cartobench.errors.UserError`."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from cartobench.config.geo import DEFAULT_MODEL
from cartobench.config.models import ModelSpec
from cartobench.scoring import runs
from cartobench.scoring.grading import grade
from cartobench.scoring.results import summarise

__all__ = [
    "ask",
    "compare",
    "grade",
    "grade_reply",
    "locate",
    "match",
    "records",
    "results",
    "score",
]

Place = str | Path


def records(project: Place = ".", run: str | None = None) -> pd.DataFrame:
    """Every graded answer of the last finished run, or of the kept `run`, a row each."""
    return runs.open_run(Path(project), run).records


def results(project: Place = ".", by: Sequence[str] = (), run: str | None = None) -> pd.DataFrame:
    """Accuracy and its 95% interval for each system, split further by the columns `by`."""
    return summarise(records(project, run), by)


def compare(first: str, second: str, project: Place = ".", only: str = "") -> pd.DataFrame:
    """Paired differences, second less first, of systems or runs as in `cartobench compare`."""
    return runs.compare(first, second, Path(project), only)


def grade_reply(
    reply: str, kind: str, truth: str, options: str = "", question: str = ""
) -> tuple[float, str]:
    """The score (0, 0.5 or 1) and the grade of one reply.

    >>> grade_reply("About 31 km by road.", "distance", "34")
    (0.5, 'close')
    """
    item = {"reply": reply, "kind": kind, "truth": truth, "options": options, "question": question}
    graded = grade(pd.DataFrame([item])).iloc[0]
    return float(graded["score"]), str(graded["grade"])


def score(
    samples: Place, model: str | ModelSpec, layout: str = "separate", prompts: Sequence[int] = (2,)
) -> pd.DataFrame:
    """The rows of `cartobench score` for a CSV with image paths in columns `a` and `b`."""
    from cartobench.maps.score import score_file
    from cartobench.tables import read_table

    with TemporaryDirectory() as scratch:
        out = Path(scratch) / "scores.csv"
        score_file(Path(samples), _spec(model), layout, prompts, out)
        scores = read_table(out)
    return scores.assign(prompt=scores["prompt"].astype(int), p_yes=pd.to_numeric(scores["p_yes"]))


def match(samples: Place, weights: Place | None = None) -> pd.DataFrame:
    """The rows of `cartobench match` for a CSV with image paths in columns `a` and `b`."""
    from cartobench.matcher.samples import match_table

    return match_table(Path(samples), Path(weights) if weights else None)


def locate(
    maps: Place | Sequence[Place],
    reference: Place,
    out: Place,
    weights: Place | None = None,
    scale: float | tuple[float, float] = 1.0,
    near: tuple[float, float, float] | None = None,
) -> pd.DataFrame:
    """The rows of `cartobench locate`, which leaves its files in the folder `out`."""
    from cartobench.matcher.located import locate_maps

    paths = [Path(maps)] if isinstance(maps, str | Path) else [Path(path) for path in maps]
    scales = [scale] if isinstance(scale, int | float) else scale
    trained = Path(weights) if weights else None
    return locate_maps(paths, str(reference), Path(out), trained, scales, near)


def ask(
    questions: Sequence[str],
    places: Sequence[Place] = (),
    areas: Place | None = None,
    model: str | ModelSpec | None = DEFAULT_MODEL,
) -> pd.DataFrame:
    """Each question's `answer`, `value`, `evidence` and `status`, from the files of places."""
    from cartobench.geo import asking
    from cartobench.geo.lookup.gazetteer import Gazetteer
    from cartobench.geo.parsing.answering import Answer
    from cartobench.places.build import store_from_files

    asked = [questions] if isinstance(questions, str) else list(questions)
    answers: list[Answer] = []
    with store_from_files([*map(Path, places)], Path(areas) if areas else None) as store:
        asking.ask(asked, Gazetteer(store), _spec(model) if model else None, answers)
    columns = ("answer", "value", "evidence", "status")
    return pd.DataFrame(
        {"question": asked, **{c: [getattr(a, c) for a in answers] for c in columns}}
    )


def _spec(model: str | ModelSpec) -> ModelSpec:
    return ModelSpec(id=model) if isinstance(model, str) else model
