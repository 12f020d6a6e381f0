"""Write everything under reports/ from a run's grades."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined

from cartobench.config.params import Params
from cartobench.files import replacing, write_text
from cartobench.report import dataset, exports, published, samples, words
from cartobench.report.comparisons import Tests
from cartobench.report.exhibits import Chart, Drawing, Exhibit
from cartobench.report.findings import geo_findings, map_findings
from cartobench.report.geo_study import beside_paper, geo_exhibits
from cartobench.report.map_study import beside_study, map_exhibits
from cartobench.report.plots import draw_chart
from cartobench.report.run import Run
from cartobench.tables import write_table


def build_report(
    grades: Sequence[Path],
    charts_folder: Path | None,
    samples: Path | None,
    about: dict[str, str],
    out: Path,
    params: Params = Params(),  # noqa: B008
    places: Path | None = None,
) -> None:
    """Write the results as CSV, metrics.json, index.html, figures/ and tables/ in `out`.

    `samples` is the samples table whose splits the dataset section shows, and `about` is listed at
    the foot of the page. Image paths in the grades are relative to the working directory.
    """
    run = Run(grades)
    breakdown = exports.breakdown(run.records)
    write_table(run.results.round(exports.DIGITS), out / "results.csv")
    write_table(breakdown.round(exports.DIGITS), out / "breakdown.csv")
    write_table(exports.headlines(run).round(exports.DIGITS), out / "headlines.csv")
    write_text(out / "metrics.json", exports.metrics_json(run.results))

    source = next(iter(run.headline["source"]), "")
    sites = dataset.read_sites(charts_folder, samples, source) if charts_folder else None
    tests = Tests(run)
    sections = {
        "maps": list(map_exhibits(run, tests, sites)),
        "dataset": [] if sites is None else list(dataset.dataset_exhibits(sites)),
        "places": list(geo_exhibits(run, tests, breakdown)),
        "results": [_all_results(run)] if len(run.results) else [],
    }
    _export([exhibit for exhibits in sections.values() for exhibit in exhibits], run, out)
    write_text(out / "index.html", _page(run, tests, sections, sites, about, out))


def _all_results(run: Run) -> Exhibit:
    columns = ["experiment", "model", "variant", "language", "source", "protocol", "n", "accuracy"]
    rows = run.results[[*columns, "low", "high", "unparseable", "failed", "chosen", "note"]]
    return Exhibit("results", "Every system", "results.csv has further columns.", rows)


def _overview(run: Run) -> Chart:
    """The README's picture: both studies, with the published values."""
    parts = []
    if len(run.leaders):
        rows = beside_study(run.leaders)
        detail = rows["detail"].mask(rows["cited"].isna(), rows["detail"] + ", " + rows["source"])
        parts.append(rows.assign(group="Maps: " + rows["group"].str.lower(), detail=detail))
    if len(run.geo):
        rows = beside_paper(run.geo)
        parts.append(
            rows.assign(group="Places: " + rows["group"].str.lower().str.replace("sql", "SQL"))
        )
    rows = pd.concat(parts or [published.cited_rows("human")])
    return Chart("overview", "Results beside the published studies", "", rows)


def _export(exhibits: list[Exhibit], run: Run, out: Path) -> None:
    files = {out / "figures/overview.png": draw_chart(_overview(run), "png")}
    tables = {out / f"tables/{exhibit.name}.csv": exhibit.table for exhibit in exhibits}
    for exhibit in exhibits:
        if isinstance(exhibit, Drawing):
            files[out / f"figures/{exhibit.name}.svg"] = exhibit.svg
            continue
        files[out / f"tables/{exhibit.name}.tex"] = exports.latex(exhibit).encode()
        if isinstance(exhibit, Chart):
            files[out / f"figures/{exhibit.name}.svg"] = draw_chart(exhibit)
    for path, table in tables.items():
        write_table(table.round(exports.DIGITS), path)
    for path, content in files.items():
        with replacing(path) as partial:
            partial.write_bytes(content)
    # An experiment that is no longer run must not leave its old figure behind.
    for pattern in ("figures/*.svg", "tables/*.csv", "tables/*.tex"):
        for path in set(out.glob(pattern)) - {*files, *tables}:
            path.unlink()


def _page(
    run: Run,
    tests: Tests,
    sections: dict[str, list[Exhibit]],
    sites: pd.DataFrame | None,
    about: dict[str, str],
    out: Path,
) -> str:
    galleries = list(samples.galleries(run))
    sheet = [] if sites is None else [dataset.contact_sheet(sites)]
    errors = [rows for one in galleries for rows in (one.false_positives, one.false_negatives)]
    shown = [images for rows in [*sheet, *errors] for images in rows["images"]]
    templates = Environment(
        loader=PackageLoader("cartobench.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.tests["known"] = pd.notna
    charts = run.systems.query("study == 'maps' and experiment != 'sanity'")["source"]
    return templates.get_template("page.html").render(
        run=run,
        chart_sources=set(charts),
        findings={"Maps": list(map_findings(run, tests)), "Places": list(geo_findings(run, tests))},
        sections=sections,
        galleries=galleries,
        fullest=max(galleries, key=lambda one: one.size, default=None),
        contact_sheet=sheet[0] if sheet else None,
        thumbnails=samples.thumbnails(shown, run),
        browser_data=samples.browser_data(run.records),
        project_root=".." if out.resolve().parent == Path.cwd() else "",
        about=about,
        words=words,
        published=published,
        data_uri=samples.data_uri,
    )
