"""Figures drawn with Matplotlib. Margins are fixed, as automatic layout costs a second draw."""

import io
import math
import re
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import matplotlib as mpl
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cartobench.report import words
from cartobench.report.exhibits import TONES, Chart

INK, MUTED, RULE = "#1d242b", "#5d6670", "#dfe2e4"
WIDTH = 7.0  # inches: the text width of a paper, so that the type needs no shrinking
_LINE = 0.17  # inches

_STYLE = {
    "text.parse_math": False,  # a name with dollar signs stays text
    "svg.fonttype": "none",
    "svg.hashsalt": "cartobench",
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": 8,
    "pdf.fonttype": 42,  # publishers refuse the default, Type 3
    "text.color": INK,
    "axes.edgecolor": RULE,
    "axes.titlesize": 8.5,
    "axes.titley": 1.0,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
_CITED_MARKERS = {"about": "D", "above": ">", "below": "<"}


@contextmanager
def styled() -> Iterator[None]:
    """Our style over Matplotlib's defaults, whatever the user's matplotlibrc says."""
    with mpl.rc_context():
        mpl.rcdefaults()
        mpl.rcParams.update(_STYLE)  # type: ignore[arg-type]
        yield


def saved(figure: Figure, source: str, formats: Sequence[str] = ("svg", "pdf")) -> dict[str, bytes]:
    """The figure's file in each format, with its source written at the foot."""
    if source:  # in ASCII where it can be, as any other letter makes a PDF embed the font twice
        foot = f"Source: {source}".replace("’", "'")
        figure.text(0.01, 0.08 / figure.get_figheight(), foot, color=MUTED, size=7)
    files = {}
    for suffix in formats:
        buffer = io.BytesIO()
        with warnings.catch_warnings():  # a name in a script that the font lacks
            warnings.filterwarnings("ignore", "Glyph .* missing")
            figure.savefig(buffer, format=suffix, dpi=200, metadata=_UNDATED.get(suffix))
        files[suffix] = buffer.getvalue()
    if "svg" in files:
        files["svg"] = re.sub(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]", b"", files["svg"])  # as XML asks
    return files


@styled()
def draw_chart(chart: Chart, formats: Sequence[str] = ("svg", "pdf")) -> dict[str, bytes]:
    """A chart for export. The page sets the same rows in HTML, so that they fit any width."""
    lines = chart.lines
    opens_group = (lines["group"] != "") & (lines["group"] != lines["group"].shift())
    labels = [textwrap.fill(label, 46, max_lines=3, placeholder="…") for label in chart.names]
    tall = pd.Series([1.1 + 0.75 * label.count("\n") for label in labels], lines.index)
    lines = lines.assign(text=labels, tall=tall, y=(tall + 1.2 * opens_group).cumsum() - tall / 2)
    notes = {note: f"[{n}]" for n, note in enumerate(filter(None, lines["note"].unique()), 1)}
    key = f"Bars are 95% intervals; the dashed line is {'zero' if chart.signed else 'chance'}. "
    feet = [*(f"{n} {note}" for note, n in notes.items()), key + chart.footnote]
    feet = [line for text in feet for line in textwrap.wrap(text, 125)]
    rows, top, foot = (tall + 1.2 * opens_group).sum(), 0.45, 0.5 + 0.13 * len(feet)
    height = top + _LINE * rows + foot
    figure = Figure((WIDTH, height))
    plot = figure.add_axes((0.42, foot / height, 0.24, _LINE * rows / height))
    plot.set_axis_off()
    margin = (chart.ticks[-1] - chart.ticks[0]) * 0.03
    plot.set(xlim=(chart.ticks[0] - margin, chart.ticks[-1] + margin), ylim=(rows, 0))

    def write(x: float, y: float, text: str, colour: str = INK, **style: str) -> None:
        figure.text(
            x, 1 - (top + y * _LINE) / height, text, {"color": colour, "va": "center", **style}
        )

    figure.text(0.01, 1 - 0.24 / height, chart.title, size=10, weight="bold")
    write(0.99, -0.5, "n", MUTED, ha="right")
    for line, opens in zip(lines.itertuples(), opens_group, strict=True):
        colour = MUTED if line.cited else INK
        if opens:
            write(0.01, line.y - line.tall / 2 - 0.45, line.group, weight="bold")
        write(0.02, line.y, line.text, colour)
        span = f"({line.span})" if line.span else ""
        write(0.675, line.y, f"{line.number} {span} {notes.get(line.note, '')}", colour)
        write(0.99, line.y, "" if line.cited else words.cell("n", line.n), MUTED, ha="right")
    for tick in chart.ticks:
        plot.text(
            tick, rows + 0.2, chart.tick_label(tick), ha="center", va="top", c=MUTED, size=6.5
        )
    plot.vlines(chart.ticks, 0, rows, RULE, linewidth=0.6, zorder=0)
    _marks(plot, lines)
    for place, text in enumerate(reversed(feet)):
        figure.text(0.01, (0.21 + 0.13 * place) / height, text, color=MUTED, size=7)
    return saved(figure, chart.source, formats)


def _marks(plot: Axes, lines: pd.DataFrame) -> None:
    chance = lines.dropna(subset="chance")
    ends = chance["y"] - chance["tall"] / 2, chance["y"] + chance["tall"] / 2
    plot.vlines(chance["chance"], *ends, MUTED, "dashed", lw=0.7)
    bars = lines.dropna(subset="low")
    plot.hlines(bars["y"], bars["low"], bars["high"], list(bars["colour"]), linewidth=1.8)
    ours = lines[(lines["cited"] == "") & lines["value"].notna()]
    if len(ours):
        fill = ours["colour"].mask(ours["protocol"] == "study", "white")
        plot.scatter(ours["value"], ours["y"], 24, list(fill), edgecolors=ours["colour"], zorder=3)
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
        left=0.07,
        right=0.99,
        top=1 - 0.35 / height,
        bottom=(foot + 0.25) / height,
        hspace=0.6 / panel_height,
        wspace=0.22,
    )
    return figure, [figure.add_subplot(grid[place]) for place in range(count)]


def shortened(text: str, width: int) -> str:
    return textwrap.wrap(text, width, max_lines=1, placeholder="…")[0] if text.strip() else ""
