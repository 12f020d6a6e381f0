"""What the report shows: charts of intervals, grids of scores, tables and drawings."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

import numpy as np
import pandas as pd

from cartobench.records import SYSTEM
from cartobench.report import words
from cartobench.report.run import link
from cartobench.scoring.outcomes import ANSWERED

#: Okabe and Ito's colours, for the map study's methods and for languages.
TONES = {
    "zero_shot": "#c8501e",
    "chain_of_thought": "#8c5a2b",
    "probe": "#d18f00",
    "difference": "#00876c",
    "matcher": "#9b4f96",
    "human": "#0072b2",
    "en": "#0072b2",
    "yo": "#c8501e",
    "ha": "#00876c",
    "cited": "#68707a",
}
PLAIN = "#33506b"
#: The three kinds of outcome. Every exhibit of scores counts them, or says that all were answered.
OUTCOME_KINDS = ("answered", "cut_off", "missing")

_TEXT = ["group", "label", "detail", "tone", "note", "cited", "bound", "protocol", "link"]
_NUMBERS = ["value", "low", "high", "up_to", "chance"]
_SAID_BY_NO_INTERVAL = r"^too few (?:clusters|wordings)[^;]*(?:; )?"
_DRAWS = ["participants", "repeats", "spread"]


@dataclass(frozen=True)
class Exhibit:
    """A table. `name` is the stem of its files; `rows` has a `source`, and may have a `link`."""

    name: str
    title: str
    caption: str
    rows: pd.DataFrame
    formats: Sequence[str] = field(default=("csv", "tex"), kw_only=True)
    kind: ClassVar[str] = "table"

    @property
    def source(self) -> str:
        return words.sources(self.rows["source"])

    @property
    def footnote(self) -> str:
        return ""

    @property
    def table(self) -> pd.DataFrame:
        """What is exported as CSV."""
        return self.rows.drop(columns="link", errors="ignore").convert_dtypes()

    @cached_property
    def printed(self) -> pd.DataFrame:
        """The table as text, for the page and LaTeX. Its source goes in the caption."""
        return _as_text(_filled(self.table.drop(columns="source")))

    @property
    def numeric_columns(self) -> list[bool]:
        """Which printed columns are set flush right."""
        return [cells.str.fullmatch(r"[\d.,%<+−–]*").all() for _, cells in self.printed.items()]


@dataclass(frozen=True)
class Drawing(Exhibit):
    """A figure that is drawn once, for the page and for export, with the numbers behind it."""

    images: dict[str, bytes]  # by format
    formats: Sequence[str] = field(default=("pdf", "svg", "csv"), kw_only=True)
    kind: ClassVar[str] = "drawing"


@dataclass(frozen=True)
class ErrorMap(Drawing):
    """The page draws any system's dots on `backdrop`, at `spots`: each cell's shares of it."""

    backdrop: bytes
    spots: dict[str, tuple[float, float]]
    systems: list[str]  # the keys of those on offer
    kind: ClassVar[str] = "map"


@dataclass(frozen=True)
class Chart(Exhibit):
    """A value and its interval on each row, made by `scores`, `differences` or `cited_rows`."""

    measures: Sequence[str] = ()
    signed: bool = False  # differences in points, rather than scores
    formats: Sequence[str] = field(default=("pdf", "svg", "csv", "tex"), kw_only=True)
    kind: ClassVar[str] = "chart"

    @cached_property
    def lines(self) -> pd.DataFrame:
        """The rows with every column that drawing needs, each group's rows together."""
        counts = ["n", "p_holm", *OUTCOME_KINDS, *_DRAWS, *self.measures]
        wanted = dict.fromkeys([*self.rows, *_TEXT, *_NUMBERS, *counts])
        lines = self.rows.reindex(columns=list(wanted)).reset_index(drop=True)
        lines[_TEXT] = lines[_TEXT].astype(object).fillna("")
        lines = lines.iloc[pd.factorize(lines["group"])[0].argsort(kind="stable")]
        measured = lines["cited"] == ""
        if lines[measured].groupby("study")["source"].nunique().max() > 1:
            named = (lines["detail"] + ", " + lines["source"]).str.removeprefix(", ")
            lines["detail"] = named.where(measured, lines["detail"])
        number = lines["value"].map(words.points if self.signed else words.percent)
        bounds = zip(lines["low"], lines["high"], strict=True)
        spans = pd.Series([words.span(*pair, self.signed) for pair in bounds], lines.index)
        incomplete = lines["note"].str.startswith("incomplete")
        return lines.assign(
            note=lines["note"].str.replace(_SAID_BY_NO_INTERVAL, "", regex=True),
            colour=lines["tone"].map(TONES).fillna(PLAIN),
            chance=0.0 if self.signed else lines["chance"],
            number=number.mask(incomplete, "incomplete").where(measured, lines["cited"]),
            span=spans.where(measured & lines["value"].notna(), ""),
            draws=[", ".join(_draws(line)) for _, line in lines.iterrows()],
        )

    @property
    def names(self) -> pd.Series:
        """Each row's name in exported tables and figures."""
        parts = self.lines[["label", "detail", "draws"]].to_numpy()
        return pd.Series([", ".join(filter(None, row)) for row in parts], self.lines.index)

    @cached_property
    def unanswered(self) -> bool:
        return bool(self.lines[["cut_off", "missing"]].sum().any())

    @property
    def key_columns(self) -> list[str]:
        """What is shown beside a score in every format."""
        if self.signed:
            return ["n", "p_holm"]
        return ["n", *(OUTCOME_KINDS if self.unanswered else ())]

    @property
    def columns(self) -> list[str]:
        """Those of the page. Measures that split the answered take the place of their sum."""
        split = self.unanswered and "correct" in self.measures
        return [*(name for name in self.key_columns if not (split and name == "answered")),
                *self.measures]  # fmt: skip

    @property
    def further(self) -> Sequence[str]:
        """Columns that a printed page has no room for."""
        return self.measures if len(self.columns) > 6 else ()

    @property
    def footnote(self) -> str:
        if self.signed:
            return ""
        whole = "" if self.unanswered else "No reply was cut off or missing."
        repeated = (self.lines["repeats"] > 1).any()
        return whole + (" n is for one run; other counts cover every run." if repeated else "")

    @cached_property
    def ticks(self) -> list[float]:
        """Round values that span every mark."""
        marks = self.lines[_NUMBERS].astype(float).stack().dropna()
        if self.signed:
            low, high = min([*marks, -0.01]), max([*marks, 0.01])
        else:
            low, high = min([*marks, 0.8]), 1.0
        step = next(step for step in (0.02, 0.05, 0.1, 0.2, 0.5) if (high - low) / step <= 6)
        return [k * step for k in range(math.floor(low / step), math.ceil(high / step - 1e-9) + 1)]

    def tick_label(self, tick: float) -> str:
        if not self.signed:
            return f"{tick:.0%}"
        return words.points(tick).removesuffix(".0") if tick else "0"

    @property
    def table(self) -> pd.DataFrame:
        names = ["group", "label", "detail", "source", "value", "low", "high", "cited", "note"]
        counts = [*self.key_columns, *(() if self.signed else [*OUTCOME_KINDS, *_DRAWS])]
        counts += self.measures
        table = self.lines[list(dict.fromkeys([*names, *counts]))]
        table = table.assign(value=table["value"].where(table["cited"] == ""))
        return _filled(table.rename(columns={"value": "difference" if self.signed else "score"}))

    @cached_property
    def printed(self) -> pd.DataFrame:
        """Few columns, so that LaTeX needs no small type. The index holds the groups."""
        lines = self.lines
        counts = [name for name in self.key_columns if name != "answered"]
        text = {
            "": (self.names + (" (" + lines["note"] + ")")).str.removesuffix(" ()"),
            "points" if self.signed else "score": lines["number"].mask(lines["cited"] != "", ""),
            "95% interval": lines["span"].mask(lines["cited"] != "", lines["cited"]),
            **{name: lines[name].astype(object).mask(lines["cited"] != "", "") for name in counts},
        }
        return _as_text(pd.DataFrame(text)).set_axis(lines["group"])


@dataclass(frozen=True)
class Grid(Chart):
    """Scores with a row for each `label` and a column for each `group`."""

    formats: Sequence[str] = field(default=("csv", "tex"), kw_only=True)
    kind: ClassVar[str] = "grid"

    @cached_property
    def cells(self) -> pd.DataFrame:
        """Each cell's line as a dictionary, or NaN."""
        lines = self.lines.assign(counts=[_counts(line) for _, line in self.lines.iterrows()])
        names = (lines["label"] + ", " + lines["detail"]).str.removesuffix(", ")
        cells = pd.Series(lines.to_dict("records"), [names, lines["group"]]).unstack()
        return cells.loc[names.sort_index().unique(), lines["group"].unique()]

    def blocks(self, most_columns: int) -> list[pd.DataFrame]:
        """The cells split by study, then evenly, so that no block is too wide."""
        return [
            self.cells[list(piece)].dropna(how="all")
            for tasks in self.lines.groupby("study", sort=False)["group"].unique()
            for piece in np.array_split(tasks, math.ceil(len(tasks) / most_columns))
        ]

    @property
    def table(self) -> pd.DataFrame:
        measures = ["low", "high", "n", "cut_off", "missing"]
        measures += ["spread"] if self.lines["spread"].notna().any() else []
        table = {
            f"{task} {name}".removesuffix(" value"): cells.str.get(name)
            .astype(float)
            .convert_dtypes()
            for task, cells in self.cells.items()
            for name in ("value", *measures)
        }
        return pd.DataFrame(table).rename_axis("system").reset_index().assign(source=self.source)


Label = Callable[[pd.Series], str]


def scores(
    systems: pd.DataFrame, label: Label, group: Label | None = None, detail: Label | None = None
) -> pd.DataFrame:
    """Rows of results, or of `ReportedRun.parts`, as rows of a chart."""
    each = [system for _, system in systems.iterrows()]
    named = {"label": label, "group": group, "detail": detail}
    return systems.assign(
        value=systems["accuracy"],
        answered=systems[list(ANSWERED)].sum(axis=1),
        tone=[_tone(system) for system in each],
        link=[link(one, **({one["by"]: one["part"]} if _is_part(one) else {})) for one in each],
        **{column: [name(system) for system in each] for column, name in named.items() if name},
    )


def differences(comparisons: pd.DataFrame) -> pd.DataFrame:
    """A table from `scoring.compare.corrected` as rows of a chart."""
    return comparisons.assign(value=comparisons["difference"])


def about(system: pd.Series, *others: pd.Series, **labels: str) -> dict[str, object]:
    """The labels of a test of a system, against any others on the items that they share."""
    fields = {field: system[field] for field in SYSTEM if field != "protocol"}
    records = link(system, *others, **({"paired": "yes"} if others else {}))
    named = {"label": words.system_name(system), "tone": _tone(system), "link": records}
    return fields | named | labels


def _is_part(system: pd.Series) -> bool:
    return isinstance(system.get("by"), str)


def _tone(system: pd.Series) -> str:
    return str(system["language" if system["study"] == "geo" else "method"])


def _counts(line: pd.Series) -> list[str]:
    lacking = [f"{line[name]:,.0f} {words.name(name)}" for name in OUTCOME_KINDS[1:] if line[name]]
    return [f"n = {line['n']:,.0f}", *lacking, *_draws(line)]


def _draws(line: pd.Series) -> Iterator[str]:
    if line["participants"] > 0:
        yield words.counted(line["participants"], "participant")
    if pd.notna(line["spread"]):
        yield f"SD {line['spread'] * 100:.1f} over {line['repeats']:.0f} runs"


def _filled(table: pd.DataFrame) -> pd.DataFrame:
    """Without the columns of text that are wholly empty."""
    return table.loc[:, ~(table.astype(object) == "").all()]


def _as_text(table: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            words.heading(column): [words.cell(column, value) for value in table[column].tolist()]
            for column in table
        }
    )
