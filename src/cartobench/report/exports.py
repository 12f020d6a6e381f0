"""Results as files for other tools: the breakdown, the headline figures and LaTeX."""

import json
import re
import textwrap
from collections.abc import Iterator
from functools import reduce
from typing import Any

import pandas as pd

from cartobench.records import SYSTEM
from cartobench.report import words
from cartobench.report.exhibits import Chart, Exhibit, Grid, scores
from cartobench.report.run import ReportedRun, as_text
from cartobench.scoring.results import MEASURES

#: The columns that results are broken down by, where records have them.
BREAKDOWNS = ("category", "tier", "form", "well_known", "core")
DIGITS = 6
#: A longer or wider table is continued in another, so that its type need not shrink.
_LATEX_LINES, _LATEX_GRID_COLUMNS = 30, 4

_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}  # else read as part of \\
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "−": "$-$",
        "–": "--",
        "′": "$'$",
        "″": "$''$",
    }
)


def breakdown(run: ReportedRun) -> pd.DataFrame:
    """One row for each system, column (`by`) and value of that column (`part`)."""
    columns = [*SYSTEM, "by", "part", *MEASURES]
    parts = []
    for by in BREAKDOWNS:
        tagged = run.records.loc[as_text(run.records, by) != "", list(SYSTEM)].drop_duplicates()
        if len(tagged):
            parts.append(run.parts(run.systems.merge(tagged), by)[columns])
    return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame(columns=columns)


def headlines(run: ReportedRun) -> pd.DataFrame:
    """The main systems of both studies under readable names, for the terminal and `dvc plots`."""
    systems = pd.concat([run.contenders, run.geo_headline])
    systems = systems[systems["ranked"] | ~systems["complete"]]
    names = [f"{words.full_name(row)} [{row['source']}]" for _, row in systems.iterrows()]
    return systems.assign(system=names)[["system", "accuracy", "low", "high", "n", "note"]]


def metrics_json(run: ReportedRun) -> str:
    """The headline accuracies alone, as each becomes a column in DVC and MLflow."""
    metrics: dict[str, Any] = {}
    systems = pd.concat([run.leaders, run.geo_headline[run.geo_headline["ranked"]]])
    for _, system in systems.iterrows():
        if system["study"] == "geo":
            path = ["geo", *system[["method", "model", "language"]]]
        else:
            people = f"{system['source']}, {system['variant']}"
            who = people if system["method"] == "human" else system["model"]
            path = ["maps", system["protocol"], system["method"], who]
        parent = reduce(lambda level, name: level.setdefault(name, {}), path[:-1], metrics)
        parent[path[-1]] = round(system["accuracy"], DIGITS)
    return json.dumps(metrics, indent=2, ensure_ascii=False, allow_nan=False, sort_keys=True) + "\n"


def paper_table(run: ReportedRun) -> Iterator[Grid]:
    """Models by tasks. Our rules are no model, so they are left out."""
    maps = run.contenders[run.contenders["ranked"] | ~run.contenders["complete"]]
    maps = maps.loc[run.headline.index.intersection(maps.index, sort=False)]
    places = run.geo[~run.geo["method"].isin(["grounded", "no_model"])]

    def task(system: pd.Series) -> str:
        if system["study"] == "geo":
            return f"Places: {words.method(system)}"
        asked = system["method"] in ("zero_shot", "submission", "matcher", "human")
        return "Maps: own answer" if asked else f"Maps: {words.method(system)}"

    def who(system: pd.Series) -> str:
        name = words.model_name(system)
        if system["method"] == "submission":
            return words.system_name(system)
        return f"{name} ({words.setting(system)})" if system["method"] == "human" else name

    if len(systems := pd.concat([maps, places])):
        protocol = f" Maps follow the {words.name(run.protocol)} protocol." if len(maps) else ""
        yield Grid(
            "paper",
            "Models by tasks",
            f"Scores with 95% intervals.{protocol} {run.test_sets}".strip(),
            scores(systems, who, task, lambda one: one["language_name"] * (one["study"] == "geo")),
        )


def latex(exhibit: Exhibit) -> str:
    """Table environments of the text's width. They need the booktabs and tabularx packages."""
    pieces = []
    for block in _side_by_side(exhibit):
        lines = [
            max(cell.count("\n") + len(cell) // 30 for cell in row) + 1 for row in block.values
        ]
        page = (pd.Series(lines, dtype=int).cumsum() // _LATEX_LINES).to_numpy()
        pieces += [rows for _, rows in block.groupby(page)]
    caption = f"{exhibit.title}. {exhibit.caption} {exhibit.footnote} Source: {exhibit.source}."
    first = rf"\caption{{{_escaped(caption)}}}\label{{tab:{exhibit.name}}}"
    later = rf"\caption{{{_escaped(exhibit.title)} (continued).}}"
    return "\n".join(
        _environment(exhibit, rows, later if number else first)
        for number, rows in enumerate(pieces)
    )


def _side_by_side(exhibit: Exhibit) -> list[pd.DataFrame]:
    if not isinstance(exhibit, Grid):
        return [exhibit.printed]

    def text(cell: dict[str, str]) -> str:
        return "\n".join(filter(None, [cell["number"], cell["span"], *cell["counts"]]))

    return [
        cells.map(text, na_action="ignore").fillna("–").rename_axis("").reset_index()
        for cells in exhibit.blocks(_LATEX_GRID_COLUMNS)
    ]


def _environment(exhibit: Exhibit, table: pd.DataFrame, caption: str) -> str:
    wrapped = r">{\raggedright\arraybackslash}X"
    if isinstance(exhibit, Chart):
        flush = [False, *[True] * (table.shape[1] - 1)]
    else:
        flush = exhibit.numeric_columns

    def line(cells: list[str]) -> str:
        return " & ".join(map(_cell, cells, flush)) + r" \\"

    headings = [
        textwrap.fill(name, 12) if right else name for name, right in zip(table, flush, strict=True)
    ]
    body, last = [], ""
    for group, cells in zip(table.index, table.to_numpy().tolist(), strict=True):
        if isinstance(group, str) and group != last:
            spanning = rf"\multicolumn{{{len(cells)}}}{{@{{}}l}}{{\textbf{{{_escaped(group)}}}}}"
            body += [r"\addlinespace", spanning + r" \\"]
            last = group
        body.append(line(cells) + (r"\addlinespace" if "\n" in "".join(cells) else ""))
    columns = "".join("r" if right else wrapped for right in flush)
    lines = [
        r"\begin{table}",
        r"\small\setlength{\tabcolsep}{4pt}",
        caption,
        rf"\begin{{tabularx}}{{\linewidth}}{{@{{}}{columns}@{{}}}}",
        *(r"\toprule", line(headings), r"\midrule", *body, r"\bottomrule"),
        r"\end{tabularx}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _cell(text: str, flush_right: bool) -> str:
    lines = list(map(_escaped, text.splitlines()))
    if flush_right and len(lines) > 1:
        return r"\begin{tabular}[t]{@{}r@{}}" + r"\\".join(lines) + r"\end{tabular}"
    return r"\newline ".join(lines)


def _escaped(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", text).translate(_LATEX)
