"""Finding the figures in a reply, with their units and ranges."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from cartobench.coordinates import find_points
from cartobench.scoring.reading.numbers import find_numbers, squeeze
from cartobench.scoring.reading.reply import Mention, Reply
from cartobench.scoring.reading.words import any_of, languages, listed, merged, pattern

SAME_FIGURE = 0.06  # two distances this close are one distance in two units
_YEARS = range(1900, 2101)


class Amount(NamedTuple):
    """A figure, or a range. `unit_km` is None for a bare number."""

    low: float
    high: float
    unit_km: float | None = None

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def in_km(self) -> "Amount":
        return Amount(self.low * (self.unit_km or 1), self.high * (self.unit_km or 1), 1)


@cache
def _unit_patterns() -> tuple[str, str]:
    leading = [unit for lang in languages() if lang.get("unit_first") for unit in lang["units"]]
    return (
        rf"\+?[ -]?(?:or so |odd )?(?P<unit>{any_of(merged('units'))})(?![2^]|'\w)",
        rf"(?P<unit>{any_of([*leading, 'km'])}) (?:<about> )?$",
    )


def _unit_km(word: str) -> float:
    return next(
        float(km) for unit, km in merged("units").items() if pattern(any_of([unit])).fullmatch(word)
    )


def _with_unit(reply: Reply, number: Mention[float], taken: int) -> Mention[Amount]:
    """The number and the unit beside it. Text before `taken` belongs to the previous amount."""
    value, start, end = number
    trailing, leading = (pattern(template) for template in _unit_patterns())
    if unit := trailing.match(reply.text, end):
        end = unit.end()
        if half := pattern(" <and_a_half>").match(reply.text, end):
            value, end = value + 0.5, half.end()
    elif unit := leading.search(reply.text, max(taken, start - 30), start):
        start = unit.start()
    else:  # "Distance (miles): 21"
        label = pattern(
            rf"(?:\(|<unit_label> )(?P<unit>{any_of(merged('units'))})\)? ?(?:[\":=]+|<copula>) $"
        )
        unit = label.search(reply.text, max(taken, start - 30), start)
    return Mention(Amount(value, value, _unit_km(unit["unit"]) if unit else None), start, end)


def _join(reply: Reply, first: Mention[Amount], second: Mention[Amount]) -> Amount | None:
    """Two figures that make one range, or one length in two parts, as in "2 km 300 m"."""
    gap = reply.text[first.end : second.start]
    a, b = first.value, second.value
    between = reply.follows(first, "<between>") and pattern(" <and> ").fullmatch(gap)
    if (
        (a.unit_km, b.unit_km) == (1, 0.001)
        and b.low < 1000
        and pattern(" (<and> )?").fullmatch(gap)
    ):
        return Amount(a.low + b.low / 1000, a.low + b.low / 1000, 1)
    if not (between or pattern(" ?[-~] ?|,? <range> (<about> )?").fullmatch(gap)):
        return None
    unit = a.unit_km or b.unit_km
    if a.unit_km and b.unit_km and a.unit_km != b.unit_km:
        a, b, unit = a.in_km(), b.in_km(), 1
        if abs(a.low - b.low) <= SAME_FIGURE * b.low:
            return None
    return Amount(a.low, b.high, unit) if a.low <= b.high or a.unit_km == b.unit_km else None


def spelled_as(reply: Reply, mention: Mention[Amount], key: str) -> bool:
    return squeeze(reply.text[mention.start : mention.end]) in map(squeeze, listed(key))


def _is_other_number(reply: Reply, mention: Mention[Amount]) -> bool:
    """Whether a bare number is a time, a year, a rank, a code or part of a name."""
    written = reply.text[mention.start : mention.end]
    is_year = written.isdigit() and mention.value.low in _YEARS
    return (
        spelled_as(reply, mention, "unit_only_numbers")
        or bool(re.match(r"[^\W\d]|[:/]\d| ?[%°]", reply.after(mention)))
        or reply.precedes(mention, "-?<other_unit>")
        or reply.follows(mention, "<numbered>|<other_unit_first>")
        or bool(pattern("<pair>$").search(reply.before(mention) + written))
        or (written.istitle() and bool(re.search(r"\w [A-Z]\w+ $", reply.before(mention))))
        or (is_year and reply.follows(mention, r"<year_lead>|\("))
        or (
            spelled_as(reply, mention, "doubtful_numbers")
            and (
                reply.precedes(mention, "<not_a_count_after>")
                or reply.follows(mention, "<not_a_count_before>")
            )
        )
    )


def _find_amounts(reply: Reply) -> list[Mention[Amount]]:
    """Lengths and bare numbers, with ranges joined. Coordinates and other measures are left out."""
    for point in find_points(reply.text):
        reply.blank(point.start, point.end)
    amounts: list[Mention[Amount]] = []
    for number in find_numbers(reply.text):
        amount = _with_unit(reply, number, amounts[-1].end if amounts else 0)
        if amount.value.unit_km is None and spelled_as(reply, amount, "unit_only_numbers"):
            continue
        if amounts and (joined := _join(reply, amounts[-1], amount)):
            amount = Mention(joined, amounts.pop().start, amount.end)
        amounts.append(amount)
    for first, second in list(pairwise(amounts)):  # "1 km = 0.62 miles" is about the units
        gap = reply.text[first.end : second.start]
        defines = first.value.low == 1 and first.value.unit_km and second.value.unit_km
        if defines and pattern(" ?(?:[=≈]|<equals>) ?").fullmatch(gap):
            amounts = [amount for amount in amounts if amount not in (first, second)]
    return [
        amount
        for amount in amounts
        if not reply.is_asked(amount)
        and not reply.follows(amount, r"<discarded>(?: \w+){0,3}")
        and (amount.value.unit_km or not _is_other_number(reply, amount))
    ]


def new_amounts(reply: Reply) -> list[Mention[Amount]]:
    """The reply's amounts, less those that repeat the question's along with a word beside them."""
    asked = reply.question.lower()

    def is_echo(amount: Mention[Amount]) -> bool:
        written = reply.text[amount.start : amount.end]
        previous = re.search(r"\w+ $", reply.before(amount))
        name = re.match(r" [A-Z]\w+", reply.after(amount))
        phrases = filter(None, (previous and previous[0] + written, name and written + name[0]))
        return any(re.search(rf"\b{re.escape(phrase.lower())}\b", asked) for phrase in phrases)

    return [amount for amount in _find_amounts(reply) if not is_echo(amount)]
