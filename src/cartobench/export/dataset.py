"""Exporting what the last run measured on."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from jinja2 import Environment, PackageLoader

from cartobench.credits import CHART_CREDITS, place_credits
from cartobench.errors import UserError
from cartobench.export.tables import write_split
from cartobench.files import write_text
from cartobench.maps.items import read_items
from cartobench.maps.prompts import prompt_texts
from cartobench.provenance import commit
from cartobench.records import read_records
from cartobench.runs import Run, finished_run

COMMON = ["item", "question", "kind", "truth", "options", "category", "cluster", "source"]


@dataclass(frozen=True)
class Subset:
    name: str
    rows: pd.DataFrame
    columns: list[str]
    with_images: bool
    askable: bool  # whether it holds all that a model must be shown

    @property
    def splits(self) -> dict[str, int]:
        return dict(self.rows["split"].value_counts(sort=False))


def export_project(out: Path, charts_licence: str | None = None) -> list[str]:
    """Write the datasets, a data card and tasks to `out`; return a line about each subset."""
    run = finished_run()
    if out.exists() and any(out.iterdir()):
        raise UserError(f"{out} is not empty. Choose a new folder with --out.")
    params = run.params
    source = params.charts.source
    if source == "skyvector" and charts_licence:
        raise UserError("SkyVector's charts may not be redistributed. Use the source faa.")
    credit = CHART_CREDITS.get(source, charts_licence)

    subsets = _subsets(run, images_allowed=bool(credit))
    for subset in subsets:
        for split, rows in subset.rows.groupby("split"):
            file = out / subset.name / f"{split}.parquet"
            write_split(rows, subset.columns, subset.with_images, file)

    templates = Environment(loader=PackageLoader("cartobench.export"), keep_trailing_newline=True)
    tasks = [subset.name for subset in subsets if subset.askable]
    facts = {"params": params, "subsets": subsets, "credit": credit, "commit": commit()}
    facts["place_credits"] = place_credits(params.places)
    pages = {
        "README.md": templates.get_template("card.md.jinja").render(facts, tasks=tasks),
        "tasks/inspect_tasks.py": templates.get_template("inspect.py.jinja").render(tasks=tasks),
        "tasks/lmms_eval/utils.py": templates.get_template("lmms_eval.py.jinja").render(),
        **{
            f"tasks/lmms_eval/{name}.yaml": templates.get_template("task.yaml.jinja").render(
                name=name
            )
            for name in tasks
        },
    }
    for name, text in pages.items():
        write_text(out / name, text)
    left_out = f", without images, which may not be redistributed from {source}"
    return [f"{out / s.name}: {len(s.rows)} rows{'' if s.askable else left_out}" for s in subsets]


def _subsets(run: Run, images_allowed: bool) -> list[Subset]:
    params, subsets = run.params, []
    for table in run.samples.values():
        rows = read_items([table]).assign(question=prompt_texts(params.maps)[params.maps.main_name])
        columns = [*COMMON, "site_a", "site_b", "lat", "lon"]
        name = f"maps_{rows['protocol'].iloc[0]}"
        subsets.append(Subset(name, rows, columns, images_allowed, images_allowed))
    if run.harder and images_allowed:
        rows = read_items([run.harder])
        subsets.append(Subset("maps_harder", rows, COMMON, True, True))
    if run.questions:
        questions = read_records(run.questions).assign(split="test")
        for language, rows in questions.groupby("language"):
            subsets.append(Subset(f"places_{language}", rows, [*COMMON, "wording"], False, True))
    return subsets
