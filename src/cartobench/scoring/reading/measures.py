"""Reading a distance or a count: which of a reply's figures is its answer."""

from collections.abc import Callable
from itertools import pairwise

from cartobench.scoring.reading.amounts import (
    SAME_FIGURE,
    Amount,
    find_amounts,
    holds_phrase,
    is_offered,
)
from cartobench.scoring.reading.reply import Mention, ReplyText, narrow

Figure = Mention[Amount]
Cue = Callable[[Figure], object]

_BREAKS = (r"[.!?]\s|\n", r";|<contrast>", r",|\(|<and>|<or>")


def _clauses(reply: ReplyText, amounts: list[Figure]) -> dict[Figure, range]:
    """Share the text out among the amounts, cutting at the strongest break between each two."""
    cuts, patterns = [0], reply.vocabulary.forward
    for first, second in pairwise(amounts):
        found = (patterns[rule].search(reply.lower, first.end, second.start) for rule in _BREAKS)
        cuts.append(next((match.start() for match in found if match), first.end))
    clauses = {}
    for amount, start, stop in zip(amounts, cuts, [*cuts[1:], len(reply.text)], strict=False):
        sentence = reply.sentence(amount.start)
        clauses[amount] = range(max(start, sentence.start), min(stop, sentence.stop))
    return clauses


def _merge_conversions(amounts: list[Figure]) -> list[Figure]:
    """Make "21 miles (34 km)" one mention, of the figure in kilometres."""
    merged: list[Figure] = []
    for amount in amounts:
        if merged and amount.start - (last := merged[-1]).end <= 20:
            a, b = last.value, amount.value
            gap_km = abs(a.in_km().middle - b.in_km().middle)
            if a.unit_km != b.unit_km and gap_km <= 2 * SAME_FIGURE * b.in_km().middle:
                merged[-1] = Mention(b if b.unit_km == 1 else a, last.start, amount.end)
                continue
        merged.append(amount)
    return merged


def _choose(reply: ReplyText, amounts: list[Figure], *cues: Cue) -> Amount:
    """The stated answer, else the conclusion, else what cues favour; a sum's result comes last."""
    amounts = narrow(
        amounts,
        lambda amount: not reply.follows(amount, "<negation>|<bound>"),
        lambda amount: not reply.precedes(amount, "<remainder>"),
    )
    if len(amounts) == 1:
        return amounts[0].value
    amounts = reply.final(amounts) or reply.concluding(amounts) or amounts
    results = [amount for amount in amounts if reply.follows(amount, "[=≈]")]
    first = reply.sentence(0)
    if results and not (amounts[0].start in first and results[0].start not in first):
        amounts = [amount for amount in amounts if amount.start >= results[-1].start]
    amounts = narrow(
        amounts,
        lambda amount: reply.stands_alone(amount) and (reply.opens(amount) or reply.closes(amount)),
        cues[0],
        reply.is_bold,
        *cues[1:],
    )
    return amounts[0].value


def read_distance(reply: ReplyText, needs_unit: bool = False) -> Amount | None:
    """The distance given, in kilometres; the straight line where a reply gives the road too."""
    amounts = find_amounts(reply)

    def is_distance(amount: Figure) -> bool:
        return (
            is_offered(reply, amount)
            and not reply.precedes(amount, "<not_distance_after>")
            and not reply.follows(amount, "<not_distance_before>[ :=≈]*")
        )

    lengths = _merge_conversions([a for a in amounts if a.value.unit_km and is_distance(a)])
    bare = [amount for amount in amounts if not (amount.value.unit_km or needs_unit)]
    if not lengths or (reply.final(bare) and not reply.final(lengths)):
        bare = [
            amount
            for amount in bare
            if (not amount.value.doubtful or reply.stands_alone(amount))
            and reply.precedes(amount, r"[^\w ]|$|<distance>|<about>|<or>")
            and is_distance(amount)
        ]
        lengths = bare if not lengths or reply.final(bare) else lengths
    if len(lengths) < 2:
        return lengths[0].value.in_km() if lengths else None
    clauses = _clauses(reply, lengths)

    def cued(template: str) -> Cue:
        return lambda length: reply.holds(template, clauses[length])

    straight, by_road = (list(filter(cued(cue), lengths)) for cue in ("<straight>", "<detour>"))
    if (straight or lengths[0] not in by_road) and not reply.stated(by_road):
        lengths = [length for length in lengths if length in straight or length not in by_road]
    cues = straight.__contains__, reply.opens, cued("<total>"), cued("<distance>")
    return _choose(reply, lengths, *cues).in_km()


def read_count(reply: ReplyText) -> Amount | None:
    counts = [
        amount
        for amount in find_amounts(reply)
        if not amount.value.unit_km and amount.value.low % 1 == 0 and is_offered(reply, amount)
    ]
    sure = [count for count in counts if not count.value.doubtful]
    # "There are none; the nearest 2 are..." is zero, but "no fewer than 12" is not.
    asked = reply.question.lower()
    nothing = [
        word
        for word in reply.find("<none>")
        if not holds_phrase(asked, " ".join([word[0], *reply.lower[word.end() :].split()[:1]]))
    ]
    if nothing:
        between = reply.text[nothing[0].end() : counts[0].start] if counts else "."
        if any(stop in between for stop in ".;\n"):
            later = reply.final(sure) or reply.concluding(sure)
            counts = sure = [Mention(Amount(0, 0), *nothing[0].span()), *later]
    if not counts:
        return (
            Amount(0, 0)
            if reply.vocabulary.forward["<finds_none>"].search(reply.unblanked)
            else None
        )
    if len(counts) == 1:
        return counts[0].value
    counted = reply.vocabulary.forward[r"<how_many> (\w+?)s?\b"].search(asked)

    def is_total(count: Figure) -> bool:
        return reply.follows(count, r"<total>:?( \w+){0,4}:?") or reply.precedes(
            count, r"(\w+ ){0,3}<total>"
        )

    def is_of_kind(count: Figure) -> bool:
        following = reply.after(count).split()[:2]
        return counted is not None and any(word.startswith(counted[1]) for word in following)

    def is_stated(count: Figure) -> bool:
        return reply.follows(count, r"<there_are>( \w+){0,2}") or reply.opens(count)

    return _choose(reply, reply.final(counts) or sure or counts, is_total, is_of_kind, is_stated)
