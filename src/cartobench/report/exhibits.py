"""The three things that the report shows: charts of intervals, tables and drawings."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import pandas as pd

from cartobench.records import SYSTEM
from cartobench.report import words

#: Okabe and Ito's colours, in the map study's roles.
TONES = {
    "zero_shot": "#c8501e",
    "chain_of_thought": "#8c5a2b",
    "probe": "#d18f00",
    "difference": "#00876c",
    "matcher": "#9b4f96",
    "human": "#0072b2",
    "en": "#0072b2",
    "yo": "#c8501e",
    "cited": "#68707a",
}
PLAIN = "#33506b"

_TEXT = ["group", "label", "detail", "tone", "note", "cited", "bound", "protocol"]
_NUMBERS = ["value", "low", "high", "up_to", "chance"]


@dataclass(frozen=True)
class Exhibit:
    """A table. `name` is the stem of its files; `rows` has a `source` column."""

    name: str
    title: str
    caption: str
    rows: pd.DataFrame
    kind: ClassVar[str] = "table"

    @property
    def source(self) -> str:
        return words.sources(self.rows["source"])

    @property
    def table(self) -> pd.DataFrame:
        """What is exported as CSV."""
        return self.rows

    @cached_property
    def printed(self) -> pd.DataFrame:
        """The table as text, for the page and LaTeX. Its source goes in the caption."""
        one_source = self.rows["source"].nunique() == 1
        return _as_text(_filled(self.rows.drop(columns=["source"] if one_source else [])))

    @property
    def numeric_columns(self) -> list[bool]:
        """Which printed columns are set flush right."""
        return [cells.str.fullmatch(r"[\d.,%<+−–]*").all() for _, cells in self.printed.items()]


@dataclass(frozen=True)
class Drawing(Exhibit):
    """A figure that is drawn once, for the page and for export, with the numbers behind it."""

    svg: bytes
    kind: ClassVar[str] = "drawing"


@dataclass(frozen=True)
class Chart(Exhibit):
    """A value and its interval on each row, made by `scores`, `differences` or `cited_rows`."""

    columns: Sequence[str] = ("n",)
    signed: bool = False  # differences in points, rather than scores
    kind: ClassVar[str] = "chart"

    @cached_property
    def lines(self) -> pd.DataFrame:
        """The rows with every column that drawing needs, each group's rows together."""
        wanted = dict.fromkeys([*self.rows, *_TEXT, *_NUMBERS, *self.columns])
        lines = self.rows.reindex(columns=list(wanted)).reset_index(drop=True)
        lines[_TEXT] = lines[_TEXT].astype(object).fillna("")
        lines = lines.iloc[pd.factorize(lines["group"])[0].argsort(kind="stable")]
        measured = lines["cited"] == ""
        if lines[measured].groupby("study")["source"].nunique().max() > 1:
            named = (lines["detail"] + ", " + lines["source"]).str.removeprefix(", ")
            lines["detail"] = named.where(measured, lines["detail"])
        number = words.points if self.signed else words.percent
        bounds = zip(lines["low"], lines["high"], strict=True)
        return lines.assign(
            colour=lines["tone"].map(TONES).fillna(PLAIN),
            chance=0.0 if self.signed else lines["chance"],
            number=lines["value"].map(number).where(measured, lines["cited"]),
            span=[words.span(low, high, self.signed) for low, high in bounds],
        ).assign(span=lambda rows: rows["span"].where(measured & rows["value"].notna(), ""))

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
        table = self.lines[[*names, *self.columns]]
        table = table.assign(value=table["value"].where(table["cited"] == ""))
        return _filled(table.rename(columns={"value": "difference" if self.signed else "score"}))

    @cached_property
    def printed(self) -> pd.DataFrame:
        lines = self.lines.rename(columns={"label": "name", "span": "95% interval"})
        lines = lines.rename(columns={"number": "points" if self.signed else "score"})
        names = ["group", "name", "detail", "points" if self.signed else "score", "95% interval"]
        return _as_text(_filled(lines[[*names, *self.columns, "note"]]))


Label = Callable[[pd.Series], str]


def scores(
    systems: pd.DataFrame, label: Label, group: Label | None = None, detail: Label | None = None
) -> pd.DataFrame:
    """Rows of results as rows of a chart."""
    each = [system for _, system in systems.iterrows()]
    named = {"label": label, "group": group, "detail": detail}
    return systems.assign(
        value=systems["accuracy"],
        tone=[_tone(system) for system in each],
        **{column: [name(system) for system in each] for column, name in named.items() if name},
    )


def differences(comparisons: pd.DataFrame) -> pd.DataFrame:
    """A table from `scoring.compare.corrected` as rows of a chart."""
    return comparisons.assign(value=comparisons["difference"])


def about(system: pd.Series, **labels: str) -> dict[str, object]:
    """The labels of a comparison that concerns a system."""
    fields = {field: system[field] for field in SYSTEM if field != "protocol"}
    return {**fields, "label": words.system_name(system), "tone": _tone(system), **labels}


def _tone(system: pd.Series) -> str:
    if system["study"] == "geo":
        return str(system["language"])
    return str(system.get("system") or system["experiment"])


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
