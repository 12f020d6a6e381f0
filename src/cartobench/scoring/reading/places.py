"""Reading the name of a place where the reply could name any place at all."""

import re
from collections.abc import Sequence

from cartobench.scoring.reading.choices import FILLER, is_rejected, pick
from cartobench.scoring.reading.names import find_names, is_part_of_longer_name, is_proper, tokens
from cartobench.scoring.reading.reply import Mention, Reply
from cartobench.scoring.reading.words import pattern

_NAME = r"(?-i:[A-Z])[\w'-]*(?: (?-i:[A-Z\d])[\w'-]*){0,8}"


def read_place(reply: Reply, accepted: Sequence[str], rivals: Sequence[str]) -> str | None:
    """The first accepted name that the reply gives as its answer, or else the rival that it gives.

    Names that are not listed are known by their capitals, and count where they take the answer's
    place.
    """
    found = find_names(reply, [*accepted, *rivals])
    if _states_another(reply, found):
        return None
    mentions = [
        m for m in found if not is_part_of_longer_name(reply, m) and not _is_aside(reply, m)
    ]
    # Accepted names stand for one answer, so that listing several of them is no hedge.
    given = [m.value for m in mentions if m.value in accepted and not is_rejected(reply, m)]
    best = min(given, key=accepted.index, default=accepted[0])
    grouped = [m._replace(value=best) if m.value in accepted else m for m in mentions]
    return pick(reply, grouped, len(rivals) + 1)


def names_something_new(reply: Reply, text: str) -> bool:
    """Whether the text holds a name or a number that the question does not."""
    asked = reply.question.lower()
    return any(
        (is_proper(word.written) or word.key.isdigit()) and word.written.lower() not in asked
        for word in tokens(text)
    )


def _is_aside(reply: Reply, mention: Mention[str]) -> bool:
    """Whether the name only locates another, comes second to it, or is one of several guesses."""
    before, after = reply.before(mention), reply.after(mention)
    others = [
        pattern(rf"({_NAME})(?:,| \()(?: \w+){{0,4}} ?<beside> (?:the )?$").search(before),
        pattern(rf"({_NAME}),? <or>{FILLER} $").search(before),
        pattern(rf"(?:, {_NAME}){{0,6}},? <or>{FILLER} ({_NAME})").match(after),
    ]
    if reply.follows(mention, "<beside>"):  # "The nearest to Ikeja is Yaba"
        others.append(pattern(rf" <copula>{FILLER} ({_NAME})").match(after))
    if reply.precedes(mention, "<also_ran>"):
        earlier = reply.text[: mention.start]
        others.append(pattern(rf"(?:^|<copula>{FILLER} )({_NAME})[.,;]").search(earlier))
    wants_one = not reply.question or pattern("<near>|<far>").search(reply.question)
    if wants_one and pattern(rf"(?:, {_NAME}){{0,6}},? <and> {_NAME}").match(after):
        others.append(pattern(rf"({_NAME}), $").search(before))
    elif wants_one:
        others.append(pattern(rf"{_NAME}, ({_NAME}),? <and> $").search(before))
    return any(other and names_something_new(reply, other[1]) for other in others)


def _states_another(reply: Reply, found: list[Mention[str]]) -> bool:
    """Whether the reply's stated answer, or its one-name opening, is a name that is not listed."""
    stated = reply.announcements("<final_answer>")[-1:]
    affirmed = any(
        reply.stands_alone(mention)
        or reply.follows(mention, rf"(?:<copula>|'s){FILLER}")
        or reply.precedes(mention, r"(\w+ ){0,3}(<near>|<chosen>)")
        for mention in found
    )
    for span in stated or ([] if affirmed else reply.sentences[:1]):
        text = reply.text[span.start : span.stop]
        name = pattern(rf"({_NAME})(?:\.|\s*\Z)\s*").fullmatch(text)
        if name and (stated or re.search(r"\.\s*$", text)) and names_something_new(reply, name[1]):
            return not any(mention.start in span for mention in found)
    return False
