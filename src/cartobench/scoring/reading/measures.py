"""Reading a distance or a count: which of a reply's figures is its answer."""

from itertools import pairwise

from cartobench.scoring.reading.amounts import SAME_FIGURE, Amount, new_amounts, spelled_as
from cartobench.scoring.reading.reply import Mention, Reply, narrow
from cartobench.scoring.reading.words import pattern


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
            if a.unit_km != b.unit_km and gap_km <= 2 * SAME_FIGURE * b.in_km().middle:
                merged_amounts[-1] = Mention(b if b.unit_km == 1 else a, last.start, amount.end)
                continue
        merged_amounts.append(amount)
    return merged_amounts


def _choose(reply: Reply, amounts: list[Mention[Amount]], *cues: list[Mention[Amount]]) -> Amount:
    """The stated answer, else the conclusion, else what cues favour; a sum's result comes last."""
    amounts = narrow(
        amounts,
        lambda amount: not reply.follows(amount, "<negation>|<bound>"),
        lambda amount: not reply.precedes(amount, "<remainder>"),
    )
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
    amounts = [
        amount
        for amount in new_amounts(reply)
        if not reply.precedes(amount, "<not_distance_after>")
        and not reply.follows(amount, "<not_distance_before>[ :=≈]*")
    ]
    lengths = _merge_conversions([amount for amount in amounts if amount.value.unit_km])
    bare = [
        amount
        for amount in amounts
        if not (amount.value.unit_km or needs_unit)
        and (reply.stands_alone(amount) or not spelled_as(reply, amount, "doubtful_numbers"))
        and reply.precedes(amount, r"[^\w ]|$|<distance>|<about>|<or>")
    ]
    lengths = lengths if lengths and (reply.final(lengths) or not reply.final(bare)) else bare
    if not lengths:
        return None
    clauses = _clauses(reply, lengths)

    def cued(template: str) -> list[Mention[Amount]]:
        return [length for length in lengths if pattern(template).search(clauses[length])]

    straight, by_road = cued("<straight>"), cued("<detour>")
    if (straight or lengths[0] not in by_road) and not reply.stated(by_road):
        lengths = [length for length in lengths if length in straight or length not in by_road]
    said_first = lengths[:1] if reply.opens(lengths[0]) else []
    return _choose(
        reply, lengths, straight, said_first, cued("<total>"), cued("<distance>")
    ).in_km()


def read_count(reply: Reply) -> Amount | None:
    counts = [
        amount
        for amount in new_amounts(reply)
        if not amount.value.unit_km and amount.value.low.is_integer()
    ]
    sure = [count for count in counts if not spelled_as(reply, count, "doubtful_numbers")]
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
