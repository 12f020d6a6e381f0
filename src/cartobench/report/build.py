"""Write everything under reports/ from a run's grades."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined

from cartobench.config.params import Params
from cartobench.credits import picture_credit
from cartobench.export.manifest import credits_of_places
from cartobench.files import replacing, write_text
from cartobench.report import dataset, exports, published, samples, words
from cartobench.report.comparisons import Tests
from cartobench.report.exhibits import Chart, Drawing, Exhibit
from cartobench.report.findings import geo_findings, map_findings
from cartobench.report.geo_study import beside_paper, geo_exhibits
from cartobench.report.map_study import beside_study, map_exhibits
from cartobench.report.method import method_exhibits
from cartobench.report.plots import draw_chart
from cartobench.report.run import MAIN, ReportedRun, as_text, link
from cartobench.scoring.outcomes import ANSWERED, OUTCOMES
from cartobench.scoring.results import MAX_CUT_OFF
from cartobench.tables import write_table

_MEDIA_TYPES = {"csv": "text/csv", "tex": "application/x-tex", "pdf": "application/pdf"}


def build_report(
    grades: Sequence[Path],
    charts_folder: Path | None,
    samples: Path | None,
    about: Mapping[str, str],
    out: Path,
    params: Params,
    places: Path | None = None,
) -> None:
    """Write the results as CSV, metrics.json, index.html, figures/ and tables/ in `out`.

    `samples` is the samples table whose splits the dataset section shows, `about` is listed at the
    foot of the page, and `places` is the folder of the places database. Image paths in the grades
    are relative to the working directory.
    """
    run = ReportedRun(grades, params)
    tables = {
        "results": run.results,
        "breakdown": exports.breakdown(run),
        "headlines": exports.headlines(run),
    }
    for name, table in tables.items():
        write_table(table.round(exports.DIGITS), out / f"{name}.csv")
    write_text(out / "metrics.json", exports.metrics_json(run))

    sites = (
        dataset.read_sites(charts_folder, samples, params.charts.source) if charts_folder else None
    )
    tests = Tests(run)
    sections: dict[str, list[Exhibit]] = {
        "summary": list(exports.paper_table(run)),
        "maps": list(map_exhibits(run, tests, sites)),
        "dataset": [] if sites is None else list(dataset.dataset_exhibits(sites)),
        "places": list(geo_exhibits(run, tests, places)),
        "method": list(method_exhibits(run, tests)),
    }
    for exhibit in [_overview(run), *(one for part in sections.values() for one in part)]:
        _export(exhibit, out)
    write_text(out / "index.html", _page(run, tests, sections, sites, about, out))


def _overview(run: ReportedRun) -> Chart:
    """One picture of both studies, with the published values."""
    parts = []
    if len(run.contenders):
        rows = beside_study(run.contenders)
        parts.append(rows.assign(group="Maps: " + rows["experiment"].map(words.name)))
    if len(run.geo_headline):
        rows = beside_paper(run.geo_headline)
        parts.append(rows.assign(group="Places: " + rows["group"]))
    rows = pd.concat(parts or [published.cited_rows("human")])
    return Chart(
        "overview", "Results beside the published studies", "", rows, formats=("png", "pdf")
    )


def _file(exhibit: Exhibit, suffix: str) -> str:
    return f"{'tables' if suffix in ('csv', 'tex') else 'figures'}/{exhibit.name}.{suffix}"


def _export(exhibit: Exhibit, out: Path) -> None:
    files = {"tex": exports.latex(exhibit).encode()} if "tex" in exhibit.formats else {}
    if isinstance(exhibit, Drawing):
        files |= exhibit.images
    elif isinstance(exhibit, Chart) and "pdf" in exhibit.formats:
        files |= draw_chart(exhibit, [one for one in exhibit.formats if one not in ("csv", "tex")])
    if "csv" in exhibit.formats:
        write_table(exhibit.table.round(exports.DIGITS), out / _file(exhibit, "csv"))
    for suffix, content in files.items():
        with replacing(out / _file(exhibit, suffix)) as partial:
            partial.write_bytes(content)


def _page(
    run: ReportedRun,
    tests: Tests,
    sections: dict[str, list[Exhibit]],
    sites: pd.DataFrame | None,
    about: Mapping[str, str],
    out: Path,
) -> str:
    def embedded(name: str) -> str:
        return samples.data_uri((out / name).read_bytes(), _MEDIA_TYPES[name.rpartition(".")[2]])

    examples, galleries = samples.examples(run), list(samples.galleries(run))
    sheet = [] if sites is None else [dataset.contact_sheet(sites, run.records)]
    errors = [rows for one in galleries for rows in (one.false_positives, one.false_negatives)]
    opening = [pd.DataFrame([example]) for example in examples.values()]
    charts = sorted(set(run.systems.query("study == 'maps' and experiment != 'sanity'")["source"]))
    credits = {source: picture_credit(source, run.params) for source in charts}
    facts = {
        **about,
        "Seed": str(run.params.seed),
        "Charts": " ".join(filter(None, credits.values())),
        "Places": " ".join(credits_of_places(run.params)) if len(run.geo) else "",
    }
    methods = {"Maps": run.experiment(*MAIN)["method"], "Places": run.geo["method"]}
    templates = Environment(
        loader=PackageLoader("cartobench.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.tests["known"] = pd.notna
    return templates.get_template("page.html").render(
        run=run,
        chart_sources=charts,
        withheld=[source for source in charts if not credits[source]],
        region=next(filter(None, as_text(run.records, "region").unique()), ""),
        examples=examples,
        findings={"Maps": list(map_findings(run, tests)), "Places": list(geo_findings(run, tests))},
        kinds={
            study: [one for one in used.unique() if one in words.KINDS]
            for study, used in methods.items()
        },
        sections=sections,
        galleries=galleries,
        fullest=max(galleries, key=lambda one: one.size, default=None),
        contact_sheet=sheet[0] if sheet else None,
        thumbnails=samples.thumbnails([*opening, *sheet, *errors], run),
        system_names={one["key"]: words.exact_name(one) for _, one in run.systems.iterrows()},
        browser_data=samples.browser_data(run),
        about={name: value for name, value in facts.items() if value},
        outcomes={name: [name] for name in OUTCOMES} | {"answered": ANSWERED},
        downloads=lambda one: {
            suffix: embedded(_file(one, suffix)) for suffix in one.formats if suffix in _MEDIA_TYPES
        },
        max_cut_off=MAX_CUT_OFF,
        embedded=embedded,
        link=link,
        words=words,
        published=published,
        data_uri=samples.data_uri,
    )
