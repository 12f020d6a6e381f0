"""Finding the figures in a reply, with their units and ranges."""

import re
from itertools import pairwise
from typing import NamedTuple

from cartobench.scoring.reading.numbers import Term, find_numbers
from cartobench.scoring.reading.reply import Mention, ReplyText

SAME_FIGURE = 0.06  # two distances this close are one distance in two units
_YEARS = range(1900, 2101)
_LONGEST_GAP = 24  # between the two ends of a range

_UNIT_AFTER = r"\+?[ -]?(?:or so |odd )?(?P<unit><unit>)(?![2^]|'\w)(?P<half> <and_a_half>)?"
_UNIT_BEFORE = (
    r"(?P<unit><leading_unit>) (?:<about> )?"
    r"|(?:\(|<unit_label> )(?P<label><unit>)\)? ?(?:[\":=]+|<copula>) "  # "Distance (miles): 21"
)
_JOINED_TO_MORE = re.compile(r"[^\W\d]|[:/]\d| ?[%°]")
_POSTCODE = re.compile(r"(?:\b[A-Z]{2},?|[a-z],? [A-Z]\w+,?) \d{5,6}(?:-\d{4})?$")


class Amount(NamedTuple):
    """A figure, or a range. `unit_km` is None for a bare number."""

    low: float
    high: float
    unit_km: float | None = None
    doubtful: bool = False  # spelled by a word that usually means something else

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def in_km(self) -> "Amount":
        return Amount(self.low * (self.unit_km or 1), self.high * (self.unit_km or 1), 1)


def _with_unit(reply: ReplyText, number: Term, taken: int) -> Mention[Amount]:
    """The number and the unit beside it. Text before `taken` belongs to the previous amount."""
    numeral, start, end = number
    value, vocabulary, word = numeral.value, reply.vocabulary, None
    if unit := vocabulary.forward[_UNIT_AFTER].match(reply.lower, end):
        word, value, end = unit["unit"], value + 0.5 * bool(unit["half"]), unit.end()
    elif unit := vocabulary.backward[_UNIT_BEFORE].match(reply.lower, taken, start):
        word, start = unit["unit"] or unit["label"], unit.start() if unit["unit"] else start
    amount = Amount(value, value, vocabulary.unit_km[word] if word else None, numeral.doubtful)
    return Mention(amount, start, end)


def _restated(reply: ReplyText) -> list[Term]:
    """The numbers, with one in words and then again in brackets taken as one, at its digits."""
    numbers: list[Term] = []
    for number in find_numbers(reply):
        if (
            numbers
            and reply.text[numbers[-1].end : number.start].strip() == "("
            and reply.text[numbers[-1].start].isalpha()
            and (bracket := re.match(r" ?\)", reply.text[number.end : number.end + 2]))
        ):
            number = Mention(number.value, numbers.pop().start, number.end + bracket.end())
        numbers.append(number)
    return numbers


def _join(reply: ReplyText, first: Mention[Amount], second: Mention[Amount]) -> Amount | None:
    """Two figures that make one range, or one length in two parts, as in "2 km 300 m"."""
    gap, patterns = reply.lower[first.end : second.start], reply.vocabulary.forward
    a, b = first.value, second.value
    in_parts = (a.unit_km, b.unit_km) == (1, 0.001) and b.low < 1000
    if in_parts and patterns[" (<and> )?"].fullmatch(gap):
        return Amount(a.low + b.low / 1000, a.low + b.low / 1000, 1)
    between = patterns[" <and> "].fullmatch(gap) and reply.follows(first, "<between>")
    if not (between or patterns[" ?[-~] ?|,? <range> (<about> )?"].fullmatch(gap)):
        return None
    unit = a.unit_km or b.unit_km
    if a.unit_km and b.unit_km and a.unit_km != b.unit_km:
        a, b, unit = a.in_km(), b.in_km(), 1
        if abs(a.low - b.low) <= SAME_FIGURE * b.low:
            return None
    return Amount(a.low, b.high, unit) if a.low <= b.high or a.unit_km == b.unit_km else None


def is_other_number(reply: ReplyText, mention: Mention[Amount]) -> bool:
    """Whether a bare number is a time, a year, a rank, a code or part of a name."""
    amount, start, end = mention
    written = reply.text[start:end]
    is_year = len(written) == 4 and written.isdigit() and int(written) in _YEARS
    return bool(
        (is_year and reply.follows(mention, r"<year_lead>|\("))
        or _JOINED_TO_MORE.match(reply.text, end)
        or reply.precedes(mention, "-?<other_unit>")
        or reply.follows(mention, "<numbered>|<other_unit_first>")
        or (amount.low == 2 and reply.vocabulary.backward["<pair>"].match(reply.lower, 0, end))
        or (written.istitle() and re.search(r"\w [A-Z]\w+ $", reply.around(mention)[0]))
        or (amount.low >= 1000 and _POSTCODE.search(reply.around(mention)[0] + written))
        or (
            amount.doubtful
            and (
                reply.precedes(mention, "<not_a_count_after>")
                or reply.follows(mention, "<not_a_count_before>")
            )
        )
    )


def find_amounts(reply: ReplyText) -> list[Mention[Amount]]:
    """Lengths and bare numbers, with ranges joined. Coordinates are left out."""
    reply.blank_coordinates()
    amounts: list[Mention[Amount]] = []
    for number in _restated(reply):
        taken = amounts[-1].end if amounts else 0
        amount = _with_unit(reply, number, min(taken, number.start))
        if amount.value.unit_km is None and number.value.unit_only:
            continue
        near = amounts and amount.start - taken <= _LONGEST_GAP
        if near and (joined := _join(reply, amounts[-1], amount)):
            amount = Mention(joined, amounts.pop().start, amount.end)
        amounts.append(amount)
    for first, second in list(pairwise(amounts)):  # "1 km = 0.62 miles" is about the units
        defines = first.value.low == 1 and first.value.unit_km and second.value.unit_km
        gap = reply.lower[first.end : second.start]
        if defines and reply.vocabulary.forward[" ?(?:[=≈]|<equals>) ?"].fullmatch(gap):
            amounts = [amount for amount in amounts if amount not in (first, second)]
    return amounts


def is_offered(reply: ReplyText, amount: Mention[Amount]) -> bool:
    """Whether the reply puts the amount forward, and does not ask, discard or repeat it."""
    return not (
        (not amount.value.unit_km and is_other_number(reply, amount))
        or reply.is_asked(amount)
        or reply.follows(amount, r"<discarded>(?: \w+){0,3}")
        or _is_echo(reply, amount)
    )


def _is_echo(reply: ReplyText, amount: Mention[Amount]) -> bool:
    """Whether the question has the amount too, along with a word beside it."""
    written, asked = reply.lower[amount.start : amount.end], reply.question.lower()
    if written not in asked:
        return False
    previous = re.search(r"\w+ $", reply.before(amount))
    name = re.match(r" [A-Z]\w+", reply.around(amount)[1])
    phrases = filter(None, (previous and previous[0] + written, name and written + name[0].lower()))
    return any(holds_phrase(asked, phrase) for phrase in phrases)


def holds_phrase(text: str, phrase: str) -> bool:
    before, found, after = text.partition(phrase)
    return bool(found) and not (before[-1:].isalnum() or after[:1].isalnum())
