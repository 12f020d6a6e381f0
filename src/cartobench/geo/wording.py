"""Putting a drafted question into words, as carefully or carelessly as people type."""

import re
import string
from random import Random

from cartobench.geo.forms import Draft
from cartobench.geo.language import Language, capitalised


def is_casual(wording: str) -> bool:
    """A wording with no closing punctuation is typed all in lower case."""
    return not wording.endswith((".", "?"))


def worded(draft: Draft, wording: str, language: Language) -> str:
    slots = {slot: place.name for slot, place in draft.places.items()} | draft.texts
    if "area" in slots:
        slots["area"] = language.places.get(slots["area"], slots["area"])
    if "first" in slots:
        slots["options"] = slots["first"] + language.sentences["either"] + slots["second"]
    if kind := draft.asked_kind:
        slots |= {"kind": kind.name(language), "kinds": kind.name(language, plural=True)}
    slots["radius"] = language.sentences["radius"].format(radius=f"{draft.radius_km:g}")
    slots["notation"] = language.notations[draft.notation]
    question = wording.format_map(slots)
    return question.lower() if is_casual(wording) else capitalised(question)


def with_typing_error(question: str, rng: Random) -> str:
    """Drop, double, change or swap a letter inside one longer word, be it a name or not."""
    words = list(re.finditer(r"[^\W\d_]{5,}(?![\u0300-\u036f])", question))
    if not words:
        return question
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    this, following = question[at], question[at + 1]
    other = rng.choice(string.ascii_lowercase)
    typed = rng.choice([following, this * 2 + following, other + following, following + this])
    return question[:at] + typed + question[at + 2 :]
