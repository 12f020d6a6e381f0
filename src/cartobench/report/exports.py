"""Results as files for other tools: the breakdown, DVC's metrics and LaTeX."""

import json
import re
from typing import Any

import pandas as pd

from cartobench.records import SYSTEM
from cartobench.report import words
from cartobench.report.exhibits import Exhibit
from cartobench.report.run import Run
from cartobench.scoring.results import MEASURES, summarise

#: The columns that results are broken down by, where records have them.
BREAKDOWNS = ("category", "form", "marks", "casual", "typing_error", "well_known", "core")
DIGITS = 6
_LONGEST_CELL = 60  # characters; a column with a longer one wraps
_WRAPPED = r"p{0.7\linewidth}"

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


def breakdown(records: pd.DataFrame) -> pd.DataFrame:
    """One row for each system, column (`by`) and value of that column (`part`)."""
    columns = [*SYSTEM, "by", "part", *MEASURES]
    parts = []
    for name in (name for name in BREAKDOWNS if name in records):
        part = records[name].astype("string").fillna("")
        if (tagged := part != "").any():
            parts.append(summarise(records[tagged].assign(part=part), ["part"]).assign(by=name))
    return pd.concat(parts, ignore_index=True)[columns] if parts else pd.DataFrame(columns=columns)


def headlines(run: Run) -> pd.DataFrame:
    """The main systems of both studies under readable names, for `dvc plots`."""
    systems = pd.concat([run.leaders, run.geo[run.geo["n"] > 0]])
    names = [f"{words.full_name(row)} [{row['source']}]" for _, row in systems.iterrows()]
    return systems.assign(system=names)[["system", "accuracy", "low", "high"]]


def metrics_json(results: pd.DataFrame) -> str:
    """Measures nested by study, experiment and system. One that is not defined is left out."""
    metrics: dict[str, Any] = {}
    for row in results.round(DIGITS).to_dict("records"):
        system = "/".join(row[field] for field in SYSTEM[2:] if row[field])
        experiment = metrics.setdefault(row["study"], {}).setdefault(row["experiment"], {})
        names = ("n", "accuracy", "low", "high", "auc", "unparseable", "failed")
        experiment[system] = {name: row[name] for name in names if pd.notna(row[name])}
    return json.dumps(metrics, indent=2, ensure_ascii=False, allow_nan=False) + "\n"


def latex(exhibit: Exhibit) -> str:
    """A table environment that fits the page. It needs the booktabs and graphicx packages."""
    table = exhibit.printed

    def line(cells: list[str]) -> str:
        return " & ".join(map(_escaped, cells)) + r" \\"

    alignment = "".join(
        "r" if numeric else _WRAPPED if any(len(cell) > _LONGEST_CELL for cell in cells) else "l"
        for numeric, cells in zip(exhibit.numeric_columns, table.to_numpy().T, strict=True)
    )
    caption = f"{exhibit.title}. {exhibit.caption} Source: {exhibit.source}."
    lines = [
        r"\begin{table}",
        r"\centering\small",
        rf"\caption{{{_escaped(caption)}}}",
        rf"\label{{tab:{exhibit.name}}}",
        r"\resizebox*{!}{\ifdim\totalheight>0.8\textheight 0.8\textheight\else\totalheight\fi}{%",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\toprule",
        line(list(table.columns)),
        r"\midrule",
        *map(line, table.to_numpy().tolist()),
        r"\bottomrule",
        r"\end{tabular}}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", text).translate(_LATEX)
