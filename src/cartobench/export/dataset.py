"""Exporting the test sets of a finished run."""

import importlib.metadata
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from jinja2 import Environment, PackageLoader

from cartobench.credits import picture_credit
from cartobench.errors import UserError
from cartobench.export import run_data
from cartobench.export.manifest import (
    MANIFEST,
    RUN_DATA,
    Manifest,
    Subset,
    credits_of_places,
    write_checksums,
)
from cartobench.export.prompts import Prompts
from cartobench.export.tables import write_split
from cartobench.export.test_sets import VERSION, ItemSet, read_test_sets
from cartobench.files import write_text
from cartobench.runs import UNNAMED, Run

#: All that a model may be shown, and what names its reply.
_BLIND = ["item", "question", "kind", "options", "category", "language", "subset", "test_set"]
_REVEALING = ["truth", "cluster", "wording", "source", "site_a", "site_b", "lat", "lon"]


def export_run(
    run: Run, out: Path, charts_licence: str | None = None, with_answers: bool = True
) -> list[str]:
    """Write the datasets, a data card and tasks to `out`; return a line about each subset."""
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise UserError(f"{out} is not empty. Choose a new folder with --out.")
    tables = [*run.samples.values(), *filter(None, [run.harder])]
    made_as = 1 if run.name == UNNAMED else VERSION
    sets = read_test_sets(tables, run.questions, run.params.maps.examples, made_as)
    if not sets:
        raise UserError(f"The run {run.name} has no test set to export.")
    source = sets[0].rows["source"].iloc[0] if tables else ""
    if source == "skyvector" and charts_licence:
        raise UserError("SkyVector's charts may not be redistributed. Use the source faa.")
    credit = picture_credit(source, run.params) or charts_licence
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial-", dir=out.parent) as staging:
        folder = Path(staging, "export")
        manifest = _write(run, sets, credit, with_answers, folder)
        out.mkdir(exist_ok=True)
        for made in folder.iterdir():
            shutil.move(made, out)
    left_out = f", without images, which may not be redistributed from {source}"
    lines = [
        f"{out / each.name}: {len(_rows(each, with_answers))} rows, test set "
        f"{each.id}{'' if manifest.subsets[each.name].files else left_out}"
        for each in sets
    ]
    places = out / RUN_DATA / "places"
    return [*lines, f"{places}: every place behind the questions"] if places.exists() else lines


def _write(
    run: Run, sets: list[ItemSet], credit: str | None, with_answers: bool, out: Path
) -> Manifest:
    prompts, subsets, sizes = Prompts(run), {}, {}
    for each in sets:
        is_maps = each.rows["study"].iloc[0] == "maps"
        askable = bool(credit) or not is_maps
        rows = _rows(each, with_answers).assign(subset=each.name, test_set=each.id)
        rows["question"] = rows["question"].replace("", prompts.main)
        columns = [*_BLIND, *(name for name in _REVEALING if with_answers and name in rows)]
        for split, part in rows.groupby("split"):
            write_split(part, columns, is_maps and askable, out / each.name / f"{split}.parquet")
        sizes[each.name] = rows["split"].value_counts(sort=False).to_dict()
        splits = sorted(set(each.asked["split"])) if with_answers else ["test"]
        subsets[each.name] = Subset(
            test_set=each.id,
            files=[f"{each.name}/{split}.parquet" for split in splits if askable],
            openings=prompts.openings(each, out) if askable else {},
        )
    manifest = Manifest(
        cartobench=importlib.metadata.version("cartobench"),
        test_set_version=sets[0].version,
        with_answers=with_answers,
        subsets=subsets,
        layout=prompts.layout,
        tile_edge=prompts.tile_edge,
        max_tokens=prompts.max_tokens,
        grading=run.params.grading,
        place_credits=credits_of_places(run.params) if run.questions else [],
    )
    write_text(out / MANIFEST, manifest.model_dump_json(indent=1))
    if with_answers:
        run_data.pack(run, bool(credit), out)
    _write_pages(manifest, {"run": run, "sizes": sizes, "credit": credit}, out)
    write_checksums(out)
    return manifest


def _rows(items: ItemSet, with_answers: bool) -> pd.DataFrame:
    """Without answers, neither a row's id nor its place in the table may give one away."""
    if with_answers:
        return items.rows[~items.rows["item"].isin(items.withheld)]
    rows = items.asked
    if rows["study"].iloc[0] == "geo":  # these tell, for one, which questions have no answer
        rows = rows.assign(kind="", category="", options="")
    return rows.assign(item=items.blind_ids(rows["item"]), split="test").sort_values("item")


def _write_pages(manifest: Manifest, facts: dict[str, object], out: Path) -> None:
    templates = Environment(loader=PackageLoader("cartobench.export"), keep_trailing_newline=True)
    tasks = [name for name, subset in manifest.subsets.items() if subset.files]
    pages = {
        "README.md": ("card.md", ""),
        "tasks/inspect_tasks.py": ("inspect.py", ""),
        "tasks/lmms_eval/utils.py": ("lmms_eval.py", ""),
        **{f"tasks/lmms_eval/{name}.yaml": ("task.yaml", name) for name in tasks},
    }
    for page, (template, name) in pages.items():
        render = templates.get_template(f"{template}.jinja").render
        write_text(out / page, render(facts, manifest=manifest, tasks=tasks, name=name))
