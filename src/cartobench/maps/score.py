"""Scoring a user's own table of map pairs with one model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from tqdm import tqdm

from cartobench.config.models import ModelSpec
from cartobench.engine.answers import as_answers
from cartobench.engine.registry import each_draw
from cartobench.engine.types import Model, Reply
from cartobench.errors import UserError
from cartobench.files import refuse_overwriting
from cartobench.images import ImageError, image_size
from cartobench.maps.layouts import MapScene
from cartobench.maps.prompts import PROMPTS
from cartobench.records import as_records
from cartobench.scoring.grading import grade
from cartobench.tables import make_room, read_table, write_table

ADDED = ["prompt", "answer", "p_yes", "status", "yes_no_mass"]
#: The further columns of a model on a server.
SERVED = ["reply", "served_model", "fingerprint", "answered_at"]
SERVED += ["input_tokens", "output_tokens", "usd"]
_ROWS_A_CHUNK = 4096
_NOT_REACHED = Reply(status="failed", error="The command stopped before this row.")


class Shortfall(NamedTuple):
    note: str  # a sentence on the failed rows; empty if none failed
    is_missing: bool  # whether a reply never came, so that another run may get it


def score_file(
    path: Path, spec: ModelSpec, layout: str, prompts: Sequence[int], out: Path
) -> Shortfall:
    """Write a row per sample and prompt. If it is stopped, the rows so far are still written."""
    samples = read_table(path, required=("a", "b"))
    pairs = [(path.parent / a, path.parent / b) for a, b in samples[["a", "b"]].to_numpy()]
    refuse_overwriting(out, path, *dict.fromkeys(chain(*pairs)))
    _check_images(path, samples)
    # Samples with the same first map go together, since they share a prefix.
    order = sorted(range(len(pairs)), key=pairs.__getitem__)
    chunks: list[pd.DataFrame] = []

    def ask(model: Model) -> None:
        if "answer" not in model.abilities:
            raise UserError(f"{spec.label} cannot answer questions about images.")
        chunks.clear()
        scenes = (MapScene(pairs[row], layout, spec.tile_edge) for row in order)
        rows = model.forward(scenes, [PROMPTS[number] for number in prompts])
        _collect(chain.from_iterable(tqdm(rows, total=len(pairs), disable=None)), chunks)

    def write() -> pd.DataFrame:
        left = len(pairs) * len(prompts) - sum(map(len, chunks))
        answers = pd.concat([*chunks, _read([_NOT_REACHED] * left)])
        places = np.argsort(order).repeat(len(prompts)) * len(prompts)
        answers = answers.iloc[places + np.tile(np.arange(len(prompts)), len(pairs))]
        added = answers.assign(prompt=np.tile(prompts, len(pairs))).reset_index(drop=True)
        added = added[ADDED + SERVED if spec.server else ADDED]
        own = make_room(samples, added.columns).iloc[np.arange(len(pairs)).repeat(len(prompts))]
        write_table(own.reset_index(drop=True).join(added), out)
        return answers

    try:
        each_draw(spec.model_copy(update={"repeats": 1}), ask)
    except (UserError, KeyboardInterrupt):
        if any(map(len, chunks)):
            write()
        raise
    return _shortfall(write(), spec)


def _collect(replies: Iterator[Reply], chunks: list[pd.DataFrame]) -> None:
    """Add to `chunks` as the replies come, so that memory stays flat and a stop loses none."""
    pending: list[Reply] = []
    try:
        for reply in replies:
            pending.append(replace(reply, embedding=None))
            if len(pending) == _ROWS_A_CHUNK:
                chunks.append(_read(pending))
                pending = []
    finally:
        chunks.append(_read(pending))


def _read(replies: Sequence[Reply]) -> pd.DataFrame:
    """Each reply's answer and status, as the grader reads them."""
    answers = as_answers(replies, {})
    graded = grade(as_records(answers.assign(kind="yes_no", truth="yes")))
    answer = graded["parsed"].where(graded["parsed"].isin(["yes", "no"]), "")
    failed = graded["outcome"].isin(["missing", "cut_off"])
    return answers.assign(
        answer=answer.mask(failed, ""),
        p_yes=answers["probability"],
        stored_status=answers["status"],
        status=np.select([failed, answer == ""], ["failed", "unparseable"], "answered"),
    )


def _shortfall(answers: pd.DataFrame, spec: ModelSpec) -> Shortfall:
    failed = answers[answers["status"] == "failed"]
    if failed.empty:
        return Shortfall("", False)
    is_cut = failed["stored_status"] == "truncated"
    cause = "the replies were cut off; raise max_tokens (--max-tokens), or the server's context"
    if not is_cut.all():
        cause = failed.loc[~is_cut, "evidence"].iloc[0]
    note = (
        f"{len(failed)} of {len(answers)} rows failed ({(~is_cut).sum()} missing, "
        f"{is_cut.sum()} cut off): {' '.join(cause.split())}"
    )
    if len(failed) == len(answers):
        raise UserError(note)
    # A prompt that local weights cannot hold is not missing: no later run will answer it.
    return Shortfall(note, bool(spec.server) or (failed["stored_status"] == "failed").any())


def _check_images(path: Path, samples: pd.DataFrame) -> None:
    """Find a missing or foreign file now, not after an hour of work."""
    checked = set()
    for row, pair in enumerate(samples[["a", "b"]].to_numpy(), start=1):
        for column, name in zip("ab", pair, strict=True):
            if not name:
                raise UserError(f"{path}, row {row}: column {column} is empty.")
            if name not in checked:
                checked.add(name)
                try:
                    image_size(path.parent / name, name)
                except ImageError as error:
                    raise UserError(f"{path}, row {row}: {error}") from error
