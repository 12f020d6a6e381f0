"""Reading a distance or a count."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from cartobench.places.coordinates import find_points
from cartobench.scoring.reading.numbers import find_numbers, squeeze
from cartobench.scoring.reading.reply import Mention, Reply, narrow
from cartobench.scoring.reading.words import any_of, languages, listed, merged, pattern

_SAME_FIGURE = 0.06  # two distances this close are one distance in two units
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
        if abs(a.low - b.low) <= _SAME_FIGURE * b.low:
            return None
    return Amount(a.low, b.high, unit) if a.low <= b.high or a.unit_km == b.unit_km else None


def _spelled_as(reply: Reply, mention: Mention[Amount], key: str) -> bool:
    return squeeze(reply.text[mention.start : mention.end]) in map(squeeze, listed(key))


def _is_other_number(reply: Reply, mention: Mention[Amount]) -> bool:
    """Whether a bare number is a time, a year, a rank, a code or part of a name."""
    written = reply.text[mention.start : mention.end]
    is_year = written.isdigit() and mention.value.low in _YEARS
    return (
        _spelled_as(reply, mention, "unit_only_numbers")
        or bool(re.match(r"[^\W\d]|[:/]\d| ?[%°]", reply.after(mention)))
        or reply.precedes(mention, "-?<other_unit>")
        or reply.follows(mention, "<numbered>|<other_unit_first>")
        or (is_year and reply.follows(mention, r"<year_lead>|\("))
        or (
            _spelled_as(reply, mention, "doubtful_numbers")
            and (
                reply.precedes(mention, "<not_a_count_after>")
                or reply.follows(mention, "<not_a_count_before>")
            )
        )
    )


def find_amounts(reply: Reply) -> list[Mention[Amount]]:
    """Lengths and bare numbers, with ranges joined. Coordinates and other measures are left out."""
    for point in find_points(reply.text):
        reply.blank(point.start, point.end)
    amounts: list[Mention[Amount]] = []
    for number in find_numbers(reply.text):
        amount = _with_unit(reply, number, amounts[-1].end if amounts else 0)
        if amount.value.unit_km is None and _spelled_as(reply, amount, "unit_only_numbers"):
            continue
        if amounts and (joined := _join(reply, amounts[-1], amount)):
            amount = Mention(joined, amounts.pop().start, amount.end)
        amounts.append(amount)
    return [
        amount
        for amount in amounts
        if not reply.is_asked(amount)
        and not reply.follows(amount, r"<discarded>(?: \w+){0,3}")
        and (amount.value.unit_km or not _is_other_number(reply, amount))
    ]


def _new_amounts(reply: Reply) -> list[Mention[Amount]]:
    """The reply's amounts, less those that repeat the question's along with a word beside them."""
    asked = reply.question.lower()

    def is_echo(amount: Mention[Amount]) -> bool:
        written = reply.text[amount.start : amount.end]
        previous = re.search(r"\w+ $", reply.before(amount))
        name = re.match(r" [A-Z]\w+", reply.after(amount))
        phrases = filter(None, (previous and previous[0] + written, name and written + name[0]))
        return any(re.search(rf"\b{re.escape(phrase.lower())}\b", asked) for phrase in phrases)

    return [amount for amount in find_amounts(reply) if not is_echo(amount)]


def _clauses(reply: Reply, amounts: list[Mention[Amount]]) -> dict[Mention[Amount], str]:
    """Share the text out among the amounts, cutting at the strongest break between each two."""
    cuts = [0]
    for first, second in pairwise(amounts):
        breaks = (r"[.!?]\s|\n", r";|<contrast>", r",|\(|<and>|<or>")
        found = (pattern(rule).search(reply.text, first.end, second.start) for rule in breaks)
        cuts.append(next((match.start() for match in found if match), first.end))
    clauses = {}
    for amount, start, stop in zip(amounts, cuts, [*cuts[1:], len(reply.text)], strict=False):
        sentence = reply.sentence(amount.start)
        clauses[amount] = reply.text[max(start, sentence.start) : min(stop, sentence.stop)]
    return clauses


def _merge_conversions(amounts: list[Mention[Amount]]) -> list[Mention[Amount]]:
    """Make "21 miles (34 km)" one mention, of the figure in kilometres."""
    merged_amounts: list[Mention[Amount]] = []
    for amount in amounts:
        if merged_amounts and amount.start - (last := merged_amounts[-1]).end <= 20:
            a, b = last.value, amount.value
            gap_km = abs(a.in_km().middle - b.in_km().middle)
            if a.unit_km != b.unit_km and gap_km <= 2 * _SAME_FIGURE * b.in_km().middle:
                merged_amounts[-1] = Mention(b if b.unit_km == 1 else a, last.start, amount.end)
                continue
        merged_amounts.append(amount)
    return merged_amounts


def _choose(reply: Reply, amounts: list[Mention[Amount]], *cues: list[Mention[Amount]]) -> Amount:
    """The stated answer, else the conclusion, else what cues favour; a sum's result comes last."""
    amounts = narrow(amounts, lambda amount: not reply.follows(amount, "<negation>"))
    amounts = reply.final(amounts) or reply.concluding(amounts) or amounts
    results = [amount for amount in amounts if reply.follows(amount, "[=≈]")]
    opening = reply.sentence(amounts[0].start) == reply.sentences[0]
    worked = results and not (opening and reply.sentence(results[0].start) != reply.sentences[0])
    if worked:
        amounts = [amount for amount in amounts if amount.start >= results[-1].start]
    amounts = narrow(
        amounts,
        lambda amount: reply.stands_alone(amount) and (reply.opens(amount) or reply.closes(amount)),
        cues[0].__contains__,
        reply.is_bold,
        *(cue.__contains__ for cue in cues[1:]),
    )
    return amounts[0].value


def read_distance(reply: Reply, needs_unit: bool = False) -> Amount | None:
    """The distance given, in kilometres; the straight line where a reply gives the road too."""
    amounts = _new_amounts(reply)
    lengths = _merge_conversions(
        [
            amount
            for amount in amounts
            if amount.value.unit_km
            and not reply.precedes(amount, "<not_distance_after>")
            and not reply.follows(amount, "<not_distance_before>[ :=≈]*")
        ]
    )
    bare = [
        amount
        for amount in amounts
        if not (amount.value.unit_km or needs_unit)
        and (reply.stands_alone(amount) or not _spelled_as(reply, amount, "doubtful_numbers"))
        and reply.precedes(amount, r"[^\w ]|$|<distance>|<about>|<or>")
    ]
    lengths = lengths if lengths and (reply.final(lengths) or not reply.final(bare)) else bare
    if not lengths:
        return None
    clauses = _clauses(reply, lengths)

    def cued(template: str) -> list[Mention[Amount]]:
        return [length for length in lengths if pattern(template).search(clauses[length])]

    straight, by_road = cued("<straight>"), cued("<detour>")
    if (straight or lengths[0] not in by_road) and not reply.final(by_road):
        lengths = [length for length in lengths if length in straight or length not in by_road]
    said_first = lengths[:1] if reply.opens(lengths[0]) else []
    return _choose(
        reply, lengths, straight, said_first, cued("<total>"), cued("<distance>")
    ).in_km()


def read_count(reply: Reply) -> Amount | None:
    counts = [
        amount
        for amount in _new_amounts(reply)
        if not amount.value.unit_km and amount.value.low.is_integer()
    ]
    sure = [count for count in counts if not _spelled_as(reply, count, "doubtful_numbers")]
    nothing = [
        Mention(Amount(0, 0), *word.span()) for word in pattern("<none>").finditer(reply.text)
    ]
    # "There are none; the nearest 2 are..." is zero, but "no fewer than 12" is not.
    if nothing and (
        not counts or pattern(r"[.;\n]").search(reply.text, nothing[0].end, counts[0].start)
    ):
        counts = sure = [nothing[0], *(reply.final(sure) or reply.concluding(sure))]
    counts = reply.final(counts) or sure or counts
    if not counts:
        return None
    totals = [
        c
        for c in counts
        if reply.follows(c, r"<total>:?( \w+){0,4}:?") or reply.precedes(c, r"(\w+ ){0,3}<total>")
    ]
    stated = [c for c in counts if reply.follows(c, r"<there_are>( \w+){0,2}") or reply.opens(c)]
    counted = pattern(r"<how_many> (\w+?)s?\b").search(reply.question)
    of_kind = [c for c in counts if counted and reply.precedes(c, rf"(\w+ )?{counted[1]}")]
    return _choose(reply, counts, totals, of_kind, stated)
