"""Scoring a user's own table of map pairs with one model."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image
from tqdm import tqdm

from cartobench.config.grading import Grading
from cartobench.config.models import ModelSpec
from cartobench.engine.registry import open_model
from cartobench.errors import UserError
from cartobench.maps.layouts import arrange, load_image
from cartobench.maps.prompts import PROMPTS
from cartobench.records import as_records
from cartobench.scoring.grading import grade
from cartobench.tables import read_table, refuse_overwriting, write_table

ADDED = ("prompt", "answer", "p_yes", "status")


def score_file(path: Path, spec: ModelSpec, layout: str, prompts: Sequence[int], out: Path) -> str:
    """Write a row per sample and prompt. Returns a sentence on the failed rows, if any failed."""
    samples = read_table(path, required=("a", "b"))
    refuse_overwriting(out, path)
    if out.is_dir():
        raise UserError(f"{out} is a folder; name a file for the output.")
    for name in ADDED:
        renamed = name
        while renamed in samples:
            renamed = f"input_{renamed}"
        samples = samples.rename(columns={name: renamed})
    pairs = list(zip(samples["a"], samples["b"], strict=True))
    _check_images(path, pairs)
    model = open_model(spec)
    if "answer" not in model.abilities:
        raise UserError(f"{spec.label} cannot answer questions about images.")

    # Samples with the same first map go together, since they share a prefix.
    order = sorted(range(len(pairs)), key=pairs.__getitem__)
    scenes = (partial(_scene, path.parent, pairs[row], layout, spec.tile_edge) for row in order)
    looks = model.forward(scenes, [PROMPTS[number] for number in prompts])
    p_yes = np.full((len(pairs), len(prompts)), np.nan)
    outcome = np.zeros(p_yes.shape, int)
    outcomes: dict[tuple[str, str, str], int] = {}  # few are distinct, so memory stays flat
    progress = tqdm(looks, total=len(pairs), unit="sample", disable=None)
    for row, replies in zip(order, progress, strict=True):
        for column, reply in enumerate(replies):
            p_yes[row, column] = np.nan if reply.p_yes is None else reply.p_yes
            said = reply.text, reply.status, reply.error
            outcome[row, column] = outcomes.setdefault(said, len(outcomes))

    read = _read(list(outcomes)).iloc[outcome.ravel()]
    table = samples.iloc[np.arange(len(pairs)).repeat(len(prompts))].assign(
        prompt=np.tile(prompts, len(pairs)),
        answer=read["answer"].to_numpy(),
        p_yes=p_yes.ravel(),
        status=read["status"].to_numpy(),
    )
    write_table(table.reset_index(drop=True), out)
    reasons = read.loc[read["status"] == "failed", "reason"]
    if reasons.empty:
        return ""
    summary = f"{len(reasons)} of {len(table)} rows failed. The first: {reasons.iloc[0]}"
    if len(reasons) == len(table):
        raise UserError(summary)
    return " ".join(summary.split())


def _read(outcomes: Sequence[tuple[str, str, str]]) -> pd.DataFrame:
    """The answer and status of each (reply, status, error), as the grader reads them."""
    replies = pd.DataFrame(outcomes, columns=["reply", "status", "evidence"], dtype=str)
    graded = grade(as_records(replies.assign(kind="yes_no", truth="yes")), Grading())
    answer = graded["parsed"].where(graded["parsed"].isin(["yes", "no"]), "")
    failed = replies["status"] != "answered"
    return pd.DataFrame(
        {
            "answer": answer.mask(failed, ""),
            "status": np.select([failed, answer == ""], ["failed", "unparseable"], "answered"),
            "reason": replies["evidence"].mask(replies["evidence"] == "", replies["status"]),
        }
    )


def _scene(
    folder: Path, names: Sequence[str], layout: str, tile_edge: int | None
) -> list[Image.Image]:
    return arrange([load_image(folder / name, tile_edge) for name in names], layout)


def _check_images(path: Path, pairs: Sequence[tuple[str, str]]) -> None:
    """Find a missing or foreign file now, not after an hour of work."""
    checked = set()
    for row, pair in enumerate(pairs, start=1):
        for column, name in zip("ab", pair, strict=True):
            if not name:
                raise UserError(f"{path}, row {row}: column {column} is empty.")
            if name not in checked:
                checked.add(name)
                try:
                    Image.open(path.parent / name).close()
                except (OSError, ValueError, Image.DecompressionBombError) as error:
                    raise UserError(f"{path}, row {row}: {name} is unusable: {error}") from error
