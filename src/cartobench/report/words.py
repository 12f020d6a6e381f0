"""How the report names things and writes numbers."""

from collections.abc import Iterable

import pandas as pd

_NAMES = {
    "zero_shot": "zero-shot",
    "difference": "pixel difference",
    "human": "people",
    "sql": "retrieval by SQL",
    "grounded": "grounded retrieval",
    "by_pair": "by-pair",
    "en": "English",
    "yo": "Yoruba",
    "none": "unchanged",
    "swapped": "maps swapped",
    "blanked": "one map blanked",
    "shuffled": "labels shuffled",
    "neighbours": "neighbouring negatives",
    "lookalikes": "look-alike negatives",
}

_SOURCES = {
    "drawn": "drawn charts (not real ones)",
    "tiles": "charts from tiles",
    "faa": "FAA charts",
    "skyvector": "SkyVector charts",
    "folder": "charts from a folder",
    "pets": "pet photographs",
}


def name(code: str) -> str:
    return _NAMES.get(code, code.replace("_", " "))


def title(code: str) -> str:
    return sentence(name(code))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def method(system: pd.Series) -> str:
    """How a system answers: `zero-shot`, `probe`, `closed book`, `grounded retrieval`."""
    if system["experiment"] == "rag":
        return name(system["variant"] or "retrieval")
    return name(system.get("system") or system["experiment"])


def system_name(system: pd.Series) -> str:
    model, how = str(system["model"]), method(system)
    if name(model).casefold() in ("", "none", how):
        return title(how)
    return f"{model} ({how})"


def full_name(system: pd.Series) -> str:
    language = f", {name(system['language'])}" if system["study"] == "geo" else ""
    return system_name(system) + language


def sources(codes: Iterable[str]) -> str:
    return "; ".join(_SOURCES.get(code, code) for code in sorted(set(codes) - {""}))


def listed(parts: Iterable[str]) -> str:
    *rest, last = parts
    return f"{', '.join(rest)} and {last}" if rest else last


def percent(value: float) -> str:
    return "–" if pd.isna(value) else f"{value:.1%}"


def points(value: float) -> str:
    return "–" if pd.isna(value) else f"{value * 100:+.1f}".replace("-", "−")


def span(low: float, high: float, signed: bool = False) -> str:
    if pd.isna(low):
        return "no interval"
    return f"{points(low)} to {points(high)}" if signed else f"{low * 100:.1f} to {high * 100:.1f}"


def cell(column: str, value: object) -> str:
    """One value of a table, as it is printed."""
    if isinstance(value, str):
        return value
    if not isinstance(value, int | float) or pd.isna(value):
        return "–"
    if column in ("p", "p_holm"):
        return "<0.001" if value < 0.001 else f"{value:.3f}"
    if column == "auc":
        return f"{value:.3f}"
    return percent(value) if column in _SHARES else f"{value:,.0f}"


_SHARES = (
    *("accuracy", "low", "high", "precision", "recall", "share_yes", "chance"),
    *("first_accuracy", "second_accuracy"),
)


def heading(column: str) -> str:
    special = {"n": "n", "auc": "AUC", "share_yes": "Says yes", "p_holm": "Holm p"}
    return special.get(column) or column.replace("_", " ").capitalize()
