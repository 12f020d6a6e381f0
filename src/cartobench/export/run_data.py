"""A run's data inside an export, from which another project can take the same test sets."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from cartobench.digests import files_of
from cartobench.errors import UserError
from cartobench.export.manifest import RUN_DATA, Manifest, checked_files
from cartobench.export.test_sets import VERSION
from cartobench.files import replacing
from cartobench.records import read_records, write_records
from cartobench.runs import Run
from cartobench.tables import read_table, write_table


def pack(run: Run, with_charts: bool, export: Path) -> None:
    out = export / RUN_DATA
    if run.charts and with_charts:
        pictures = [
            run.charts / style / f"{ident}.png"
            for ident in read_table(run.charts / "sites.csv")["ident"]
            for style in ("vfr", "ifr")
        ]
        _copy([run.charts / "sites.csv", *pictures], run.charts, out / "charts")
        tables = set(run.samples.values())
        for table in tables | {table.with_name("strict.csv") for table in tables}:
            _copy_samples(table, out / "samples" / table.name, out / "charts")
        if run.harder:
            _copy([*map(Path, files_of(run.harder))], run.harder.parent, out / "harder")
    if run.questions and run.places:
        _copy([run.questions], run.questions.parent, out / "questions")
        _copy([run.places / "places.sqlite", run.places / "places.csv"], run.places, out / "places")
    for file in filter(Path.is_file, run.params.geo.language_files):
        _copy([file], file.parent, export / "languages")


def unpack_charts(export: Path, sites_table: Path) -> None:
    _copy(
        _part(export, "charts", "maps.protocols"), export / RUN_DATA / "charts", sites_table.parent
    )


def unpack_samples(export: Path, sites: Path, tables: Sequence[Path]) -> None:
    for table in tables:
        (source,) = _part(export, f"samples/{table.name}", "maps.protocols")
        _copy_samples(source, table, sites.parent)


def unpack_harder(export: Path, limit: int | None, out: Path) -> None:
    _copy(_part(export, "harder", "maps.harder"), export / RUN_DATA / "harder", out.parent)
    if limit:
        write_table(read_table(out).groupby(["split", "category"]).head(limit), out)


def unpack_places(export: Path, database: Path, notes: Path) -> None:
    _copy(_part(export, "places", "geo.methods"), export / RUN_DATA / "places", database.parent)
    notes.write_text("The places are those of an export.\n", encoding="utf-8")


def unpack_questions(export: Path, languages: Sequence[str], limit: int | None, out: Path) -> None:
    questions = read_records(*_part(export, "questions", "geo.methods"))
    if lacking := set(languages) - set(questions["language"]):
        raise UserError(f"{export} has no questions in {min(lacking)}; change geo.languages.")
    first = questions["base_item"].drop_duplicates()[:limit] if limit else None
    questions = questions if first is None else questions[questions["base_item"].isin(first)]
    write_records(questions[questions["language"].isin(languages)], out)


def _part(export: Path, name: str, setting: str) -> list[Path]:
    manifest = Manifest.read(export)
    if not manifest.with_answers or manifest.test_set_version != VERSION:
        fault = "is of another version" if manifest.with_answers else "has no answers"
        raise UserError(f"{export} {fault}, so a run cannot take it as its test set.")
    if not (files := checked_files(export, f"{RUN_DATA}/{name}")):
        raise UserError(f"{export} holds no {name}, which the setting {setting} asks for.")
    return files


def _copy(files: Sequence[Path], top: Path, to: Path) -> None:
    for file in files:
        with replacing(to / file.relative_to(top)) as partial:
            shutil.copyfile(file, partial)


def _copy_samples(table: Path, to: Path, charts: Path) -> None:
    """Copy a table of samples, with its paths leading to the charts' new folder."""
    rows, folder = read_table(table), Path(os.path.relpath(charts, to.parent)).as_posix()
    paths = {
        column: folder + rows[column].str.extract(r"(/[^/]+/[^/]+)$", expand=False)
        for column in ("a", "b")
    }
    write_table(rows.assign(**paths), to)
