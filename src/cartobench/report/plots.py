"""Figures drawn with Matplotlib. Margins are fixed, as automatic layout costs a second draw."""

import io
import math
import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib as mpl
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cartobench.report import words
from cartobench.report.exhibits import TONES, Chart

INK, MUTED, RULE, WARNING = "#1d242b", "#5d6670", "#dfe2e4", "#a33b12"
WIDTH = 10.0  # inches

_STYLE = {
    "text.parse_math": False,  # a name with dollar signs stays text
    "svg.fonttype": "none",
    "svg.hashsalt": "cartobench",
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": 9,
    "text.color": INK,
    "axes.edgecolor": RULE,
    "axes.titlesize": 9.5,
    "axes.titley": 1.0,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}
_CITED_MARKERS = {"about": "D", "above": ">", "below": "<"}


@contextmanager
def styled() -> Iterator[None]:
    """Our style over Matplotlib's defaults, whatever the user's matplotlibrc says."""
    with mpl.rc_context():
        mpl.rcdefaults()
        mpl.rcParams.update(_STYLE)  # type: ignore[arg-type]
        yield


def saved(figure: Figure, source: str, image_format: str = "svg") -> bytes:
    """The figure's file, with its source written at the foot."""
    figure.text(0.01, 0.08 / figure.get_figheight(), f"Source: {source}", color=MUTED, size=8)
    buffer = io.BytesIO()
    if image_format != "svg":
        figure.savefig(buffer, format=image_format, dpi=160)
        return buffer.getvalue()
    figure.savefig(buffer, format="svg", metadata={"Date": None})
    return re.sub(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]", b"", buffer.getvalue())  # XML forbids these


@styled()
def draw_chart(chart: Chart, image_format: str = "svg") -> bytes:
    """A chart for export. The page sets the same rows in HTML, so that they fit any width."""
    lines = chart.lines
    opens_group = (lines["group"] != "") & (lines["group"] != lines["group"].shift())
    lines = lines.assign(y=(1 + 1.15 * opens_group).cumsum())
    notes = {note: f"[{n}]" for n, note in enumerate(filter(None, lines["note"].unique()), 1)}
    rows, top, foot = lines["y"].max() + 0.2, 0.5, 0.8 + 0.16 * len(notes)
    height = top + 0.235 * rows + foot
    figure = Figure((WIDTH, height))
    plot = figure.add_axes((0.46, foot / height, 0.31, 1 - (top + foot) / height))
    plot.set_axis_off()
    margin = (chart.ticks[-1] - chart.ticks[0]) * 0.02
    plot.set(xlim=(chart.ticks[0] - margin, chart.ticks[-1] + margin), ylim=(rows + 0.5, 0.3))

    def write(x: float, y: float, text: str, colour: str = INK, **style: str) -> None:
        at = 1 - (top + (y - 0.3) / (rows + 0.2) * 0.235 * rows) / height
        figure.text(x, at, text, {"color": colour, "va": "center_baseline", **style})

    figure.text(0.01, 1 - 0.3 / height, chart.title, size=12, weight="bold")
    for line, opens in zip(lines.itertuples(), opens_group, strict=True):
        colour = MUTED if line.cited else INK
        if opens:
            write(0.01, line.y - 1, line.group, weight="bold")
        label = " · ".join(filter(None, [line.label, line.detail]))
        write(0.02, line.y, label if len(label) <= 68 else f"{label[:67]}…", colour)
        span = f"({line.span})" if line.span else ""
        write(0.785, line.y, f"{line.number}  {span} {notes.get(line.note, '')}", colour)
    for tick in chart.ticks:
        plot.text(tick, rows + 0.7, chart.tick_label(tick), ha="center", va="top", color=MUTED)
    plot.vlines(chart.ticks, 0.3, rows + 0.5, RULE, linewidth=0.6, zorder=0)
    _marks(plot, lines)

    key = "Bars are 95% intervals; the dashed line is " + ("zero." if chart.signed else "chance.")
    for place, text in enumerate(reversed([*(f"{n} {note}" for note, n in notes.items()), key])):
        figure.text(0.01, (0.24 + 0.16 * place) / height, text, color=MUTED, size=8)
    return saved(figure, chart.source, image_format)


def _marks(plot: Axes, lines: pd.DataFrame) -> None:
    chance = lines.dropna(subset="chance")
    plot.vlines(chance["chance"], chance["y"] - 0.5, chance["y"] + 0.5, MUTED, "dashed", lw=0.7)
    bars = lines.dropna(subset="low")
    plot.hlines(bars["y"], bars["low"], bars["high"], list(bars["colour"]), linewidth=1.8)
    ours = lines[(lines["cited"] == "") & lines["value"].notna()]
    if len(ours):
        fill = ours["colour"].mask(ours["protocol"] == "study", "white")
        plot.scatter(ours["value"], ours["y"], 34, list(fill), edgecolors=ours["colour"], zorder=3)
    for line in lines[lines["cited"] != ""].itertuples():
        if math.isnan(line.up_to):
            plot.plot(line.value, line.y, _CITED_MARKERS[line.bound], color=TONES["cited"], ms=5.5)
        else:
            plot.hlines(line.y, line.value, line.up_to, TONES["cited"], linewidth=6)


def panels(count: int, columns: int, panel_height: float, foot: float) -> tuple[Figure, list[Axes]]:
    """A grid of `count` panels, each with room for a title. Sizes are in inches."""
    rows = math.ceil(count / columns)
    height = rows * (panel_height + 0.6) + foot
    figure = Figure((WIDTH, height))
    grid = figure.add_gridspec(
        rows,
        columns,
        left=0.055,
        right=0.99,
        top=1 - 0.35 / height,
        bottom=(foot + 0.25) / height,
        hspace=0.6 / panel_height,
        wspace=0.18,
    )
    return figure, [figure.add_subplot(grid[place]) for place in range(count)]


def shortened(text: str, width: int) -> str:
    return textwrap.wrap(text, width, max_lines=1, placeholder="…")[0] if text.strip() else ""


@styled()
def draw_prompts(systems: pd.DataFrame) -> bytes:
    """A panel for each model, with a series for its answers and one for its probe."""
    systems = systems.assign(number=systems["prompt"].astype(int))
    models = list(systems.groupby(["model", "source"], sort=False))
    columns = min(len(models), 3)
    figure, plots = panels(len(models), columns, 2.6 if len(models) < 3 else 1.7, foot=0.6)
    marks = systems[["accuracy", "low", "high"]].stack().dropna()
    limits = max(min([*marks, 0.47]) - 0.03, -0.02), min(max([*marks, 0.6]) + 0.03, 1.02)
    for plot, ((model, _), rows) in zip(plots, models, strict=True):
        plot.set_title(shortened(model, 110 // columns), loc="left", weight="bold")
        plot.set(ylim=limits, xticks=sorted(systems["number"].unique()))
        plot.set_xlim(systems["number"].min() - 0.5, systems["number"].max() + 0.5)
        plot.yaxis.set_major_formatter(lambda value, _: f"{value:.0%}")
        plot.locator_params(axis="y", nbins=5, steps=[1, 2, 5, 10])
        plot.grid(axis="y", color=RULE, linewidth=0.6)
        plot.set_axisbelow(True)
        plot.axhline(0.5, color=MUTED, linestyle="dashed", linewidth=0.7)
        for experiment, series in rows.sort_values("number").groupby("experiment"):
            x, colour = (
                series["number"] + (0.1 if experiment == "probe" else -0.1),
                TONES[experiment],
            )
            plot.vlines(x, series["low"], series["high"], colour, linewidth=1.4)
            plot.plot(x, series["accuracy"], "o", color=colour, markersize=5)
            skipped = x[series["n"] == 0]
            plot.plot(skipped, [limits[0] + 0.015] * len(skipped), "x", color=colour, markersize=5)
    foot = 0.35 / figure.get_figheight()
    figure.text(0.52, foot, "Prompt", ha="center", color=MUTED)
    for place, experiment in enumerate(systems["experiment"].unique()):
        figure.text(0.8 + 0.1 * place, foot, f"● {words.name(experiment)}", color=TONES[experiment])
    return saved(figure, words.sources(systems["source"]))
