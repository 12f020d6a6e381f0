"""What a sketched question asks, apart from the small talk around it."""

import re
from collections.abc import Collection

_ASKS = re.compile(
    r"\b(?:which|what|where|how|who|when|why|tell|count|number of|describe|list|give|show|or)\b"
    r"|^(?:name|find|is|are|does|can|could|would|any)\b"
)
_SPATIAL = re.compile(
    r"\b(?:where|near\w*|close[rs]t?|far(?:ther|thest)?|distance|km|direction|compass|area|lga"
    r"|district|(?:kind|sort|type) of|which place|point [A-Z]|KIND|UTM)\b"
)
_MEASURES = re.compile(r"\b(?:how many (?:km|metres|miles)|(?:what|which) distance|UTM)\b")
_THING = re.compile(r"\b(?:[A-Z]|KIND|RADIUS|UTM)\b")
_NEAR = re.compile(
    r"\b(?:near\w*|clos(?:e|er|est|ely|eby)|around|round|next|besides?|by|vicinity|proximity"
    r"|neighbou?r(?:s|ing)?|surround\w*|borders?|doorstep|opposite|far|distance|short\w*|first)\b"
)
_NEARER = re.compile(r"\b(?:near|clos)e(?:r|st)\b")
_FARTHER = re.compile(r"\bfarthe(?:r|st)\b")
_NEGATED = re.compile(r"\b(?:not|no|less|least)\b")
_COUNTS = re.compile(r"\b(?:how many KIND|number of KIND)\b")
_CONTEXT = {"from", "to", "at", "in", "and", "between", "within", "point"}


def without_small_talk(sketch: str) -> str:
    """Beside a plainly spatial question, "my aunt lives at A" is only "at A"."""
    clauses = sketch.split(", ")
    if not any(_ASKS.search(clause) and _SPATIAL.search(clause) for clause in clauses):
        return sketch
    kept = []
    for clause in clauses:
        if _ASKS.search(clause) or _NEARER.search(clause) or _FARTHER.search(clause):
            kept.append(clause)
        elif _THING.search(clause):
            kept.append(" ".join(w for w in clause.split() if w in _CONTEXT or _THING.match(w)))
    return ", ".join(kept)


def asks_for_a_measure(sketch: str) -> bool:
    return bool(_MEASURES.search(sketch))


def comparisons_ruled_out(sketch: str, strange: Collection[str]) -> set[str]:
    """Those that the question's own words contradict, or give no ground for."""
    nearer, farther = bool(_NEARER.search(sketch)), bool(_FARTHER.search(sketch))
    if nearer != farther and not _NEGATED.search(sketch):
        return {"farthest" if nearer else "nearest"}
    if nearer or farther:
        return set()
    compares = re.search(r"\b(?:KIND|B)\b", sketch) or _NEAR.search(sketch)
    understood = set(strange).isdisjoint(sketch.replace(",", "").split())
    if _COUNTS.search(sketch) or (understood and not compares):
        return {"nearest", "farthest"}
    return set()
