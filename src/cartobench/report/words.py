"""How the report names things and writes numbers."""

from collections.abc import Iterable

import pandas as pd

_NAMES = {
    "zero_shot": "zero-shot",
    "difference": "pixel difference",
    "human": "people",
    "submission": "submitted",
    "sql": "SQL agent",
    "grounded": "rule-assisted",
    "no_model": "rules alone",
    "by_pair": "by-pair",
    "none": "unchanged",
    "swapped": "maps swapped",
    "blanked": "one map blanked",
    "shuffled": "labels shuffled",
    "neighbours": "neighbouring negatives",
    "lookalikes": "look-alike negatives",
    "casual": "casual wording",
    "unparseable": "unreadable",
}

#: A line on each kind of system, by its method.
KINDS = {
    "zero_shot": "A model sees both charts and answers in its own words, with no training.",
    "chain_of_thought": "As zero-shot, but the model is asked to reason before it answers.",
    "probe": "A small classifier, trained here, reads the model’s internal representation of the "
    "charts. It shows what the model perceives, whatever it says.",
    "difference": "One chart is subtracted from the other, and a classifier, trained here, reads "
    "an image encoder’s representation of the result.",
    "matcher": "A small network, trained here for this task alone, finds where one chart lies in "
    "the other. It shows how far the task can be solved.",
    "human": "Participants see the charts for a limited time.",
    "closed_book": "A model answers from memory.",
    "tools": "A model looks places up and queries the database through tool calls, then writes its "
    "answer. This is the main measure of retrieval.",
    "sql": "A model writes SQL, sees the rows that come back, then writes its answer.",
    "oracle": "A model is handed the right rows and has only to read them.",
    "grounded": "Our rules read the question and write the answer; a model only picks among a few "
    "readings. The score is mostly the rules’, so it is no measure of the model.",
    "no_model": "The same rules with no model.",
    "submission": "Replies that were made elsewhere and graded here. An absent item scores 0.",
}

_SOURCES = {
    "drawn": "drawn charts (not real ones)",
    "tiles": "charts from tiles",
    "faa": "FAA charts",
    "skyvector": "SkyVector charts",
    "folder": "charts from a folder",
    "pets": "pet photographs",
    "osm-lagos": "OpenStreetMap’s places in Lagos",
    "osm": "OpenStreetMap’s places",
    "files": "places from the project’s own files",
    "grid3": "GRID3’s open surveys of Nigerian facilities",
    "overture": "Overture Maps’ places",
}
_HEADINGS = {
    "n": "n",
    "auc": "AUC",
    "share_yes": "Says yes",
    "p_holm": "Holm p",
    "usd": "US$",
    "spread": "SD of repeats",
    "participants": "People",
}
_SHARES = ("precision", "recall", "share_yes", "chance", "agreement", "spread")


def name(code: str) -> str:
    return _NAMES.get(code, code.replace("_", " "))


def title(code: str) -> str:
    return sentence(name(code))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def method(system: pd.Series) -> str:
    """How a system answers: `zero-shot`, `closed book`, `tools, prompt terse`."""
    own = system["own_prompt"]
    return name(system["method"]) + (f", prompt {own}" if own else "")


def model_name(system: pd.Series) -> str:
    if system["method"] == "grounded":
        return f"Rules, with {system['model']} picking"
    unnamed = system["method"] in ("matcher", "human", "no_model") or not system["model"]
    return title(system["method"]) if unnamed else str(system["model"])


def system_name(system: pd.Series) -> str:
    who, how = model_name(system), method(system)
    return who if who == sentence(how) else f"{who} ({how})"


def full_name(system: pd.Series) -> str:
    language = f", {system['language_name']}" if system["study"] == "geo" else ""
    return system_name(system) + language


def setting(system: pd.Series) -> str:
    """What tells a system from others of its name, with what was picked in place of `best`."""
    if system["study"] == "geo":
        return name(system["protocol"])
    fixed = [
        part
        for part in system["variant"].split(", ")
        if not (part.endswith("=best") or part.startswith("system="))
    ]
    picked = [f"best {part}" for part in system["chosen"].split(", ") if part]
    return ", ".join(filter(None, [*fixed, *picked])).replace("=", " ").replace("_", " ")


def conditions(system: pd.Series) -> str:
    protocol = system["protocol"] if system["study"] == "maps" else ""
    return " · ".join(filter(None, [setting(system), protocol and f"{name(protocol)} protocol"]))


def exact_name(system: pd.Series) -> str:
    return " · ".join(filter(None, [full_name(system), conditions(system)]))


def truth(kind: str, text: str, of_charts: bool) -> str:
    """A truth, or a reply as it was read, in words and with its unit."""
    if not text or text in ("declined", "answered"):
        return text
    if kind == "yes_no" and of_charts:
        return "yes, the same area" if text == "yes" else "no, different areas"
    if kind == "unanswerable":
        return "the data cannot answer this"
    if kind in ("distance", "direction") and text.replace(".", "", 1).isdigit():
        number = float(text)
        return f"{round(number, 2):g} km" if kind == "distance" else f"{number:.0f}° from north"
    return text.replace("|", " or ")


def sources(codes: Iterable[str]) -> str:
    parts = {part for code in set(codes) for part in code.split("+") if part}
    return "; ".join(_SOURCES.get(part, part) for part in sorted(parts))


def listed(parts: Iterable[str]) -> str:
    *rest, last = parts
    return f"{', '.join(rest)} and {last}" if rest else last


def counted(count: float, noun: str) -> str:
    return f"{count:,.0f} {noun}{'' if count == 1 else 's'}"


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
    if column == "p_holm":
        return "<0.001" if value < 0.001 else f"{value:.3f}"
    if column == "usd":
        return "<0.01" if 0 < value < 0.005 else f"{value:,.2f}"
    if column == "auc":
        return f"{value:.3f}"
    return percent(value) if column in _SHARES else f"{value:,.0f}"


def heading(column: str) -> str:
    return _HEADINGS.get(column) or title(column)
