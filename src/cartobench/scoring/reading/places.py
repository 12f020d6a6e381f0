"""Reading the name of a place where the reply could name any place at all."""

import re
from collections.abc import Sequence

from cartobench.scoring.reading.choices import FILLER, is_rejected, pick
from cartobench.scoring.reading.names import TOKEN, find_names, is_part_of_longer_name, names_of
from cartobench.scoring.reading.reply import Mention, ReplyText

_NAME = r"(?<![\w'-])(?-i:[A-Z])[\w'-]*(?: (?-i:[A-Z\d])[\w'-]*){0,8}"
_BETWEEN_NAMES = r"(?: ?[,;/|] ?|\.? ?\n)(?:(?:<and>|<or>) )?| (?:<and>|<or>) "
_LIST_REACH = 200
#: An address has a street and a district beside the answer; more names than that are a list.
_MOST_IN_AN_ADDRESS = 2


def read_place(reply: ReplyText, accepted: Sequence[str], rivals: Sequence[str]) -> str | None:
    """The first accepted name that the reply gives as its answer, or else the rival that it gives.

    Names that are not listed are known by their capitals, and count where they take the answer's
    place.
    """
    found = find_names(reply, [*accepted, *rivals])
    if not found or _states_another(reply, found):
        return None
    mentions = [
        mention
        for mention in found
        if not is_part_of_longer_name(reply, mention)
        and not _is_aside(reply, mention)
        and not _is_one_of_many(reply, mention, accepted)
    ]
    # Accepted names stand for one answer, so that listing several of them is no hedge.
    given = [m.value for m in mentions if m.value in accepted and not is_rejected(reply, m)]
    best = min(given, key=accepted.index, default=accepted[0])
    grouped = [m._replace(value=best) if m.value in accepted else m for m in mentions]
    return pick(reply, grouped, len(rivals) + 1)


def other_place(reply: ReplyText) -> str:
    """The first name that the reply puts forward and the question does not hold, or ""."""
    offered = reply.vocabulary.cased[rf"(?:<copula>|:){FILLER} ({_NAME})"]
    names = [
        reply.vocabulary.cased[rf"({_NAME})(?:[.,\n]|$| <copula>)"].match(reply.text),
        *(offered.match(reply.text, cue.start()) for cue in reply.find("<copula>")),
    ]
    return next((name[1] for name in names if name and _is_new_place(reply, name[1])), "")


def names_something_new(reply: ReplyText, text: str) -> bool:
    """Whether the text holds a name or a number that the question does not."""
    asked, is_proper = reply.question.lower(), names_of(reply.vocabulary).is_proper
    return any(
        (is_proper[word] or word.isdigit()) and word.lower() not in asked
        for word in TOKEN.findall(text)
    )


def _is_new_place(reply: ReplyText, name: str) -> bool:
    is_region = reply.vocabulary.forward["(?:<name_suffix>|<common>| )+"].fullmatch(name.lower())
    return not is_region and names_something_new(reply, name)


def _is_aside(reply: ReplyText, mention: Mention[str]) -> bool:
    """Whether the name only locates another, comes second to it, or is one of two guesses."""
    (before, after), cased = reply.around(mention), reply.vocabulary.cased
    others = []
    if reply.follows(mention, "<beside>(?: the)?"):
        others.append(
            cased[rf"(?r)({_NAME})(?:,| \()(?: \w+){{0,4}} ?<beside> (?:the )?"].match(before)
        )
        others.append(cased[rf" <copula>{FILLER} ({_NAME})"].match(after))  # "nearest to A is B"
    if reply.holds("<or>", reply.sentence(mention.start)):
        others.append(cased[rf"(?r)({_NAME}),? <or>{FILLER} "].match(before))
        others.append(cased[rf"(?:, {_NAME}){{0,6}},? <or>{FILLER} ({_NAME})"].match(after))
    if reply.precedes(mention, "<also_ran>") and not _asks_for_a_rank(reply):
        earlier = reply.text[: mention.start]
        others.append(cased[rf"(?:^|<copula>{FILLER} )({_NAME})[.,;]"].search(earlier))
    if "," in before:
        if cased[rf"(?:, {_NAME}){{0,6}},? <and> {_NAME}"].match(after):
            listed = cased[rf"(?r)({_NAME}), "].match(before)
        else:
            listed = cased[rf"(?r){_NAME}, ({_NAME}),? <and> "].match(before)
        if listed and (not reply.question or cased["<near>|<far>"].search(reply.question)):
            others.append(listed)
    return any(other and names_something_new(reply, other[1]) for other in others)


def _asks_for_a_rank(reply: ReplyText) -> bool:
    ordinals = reply.vocabulary.merged("ordinals")
    return any(ordinals.get(word, 1) > 1 for word in reply.question.lower().split())


def _is_one_of_many(reply: ReplyText, mention: Mention[str], accepted: Sequence[str]) -> bool:
    cased, (_, start, end) = reply.vocabulary.cased, mention
    runs = [
        cased[rf"(?r)(?:({_NAME})(?:{_BETWEEN_NAMES}))+"].match(
            reply.text, max(start - _LIST_REACH, 0), start
        ),
        cased[rf"(?:(?:{_BETWEEN_NAMES})({_NAME}))+"].match(reply.text, end, end + _LIST_REACH),
    ]
    beside = [name for run in runs if run for name in run.captures(1)]
    if len(beside) < _MOST_IN_AN_ADDRESS:
        return False
    words_of = names_of(reply.vocabulary).words_of
    known = {words_of[name] for name in accepted}
    others = [
        name
        for name in beside
        if _is_new_place(reply, name)
        and words_of[name] not in known
        and not re.match(r"[A-Z]{2}\b", name)  # a state's code
    ]
    first, last = (runs[0].start() if runs[0] else start), (runs[1].end() if runs[1] else end)
    whole = Mention("", first, last)
    nothing_else = others == beside and reply.opens(whole) and reply.closes(whole)
    return nothing_else or len(others) > _MOST_IN_AN_ADDRESS


def _states_another(reply: ReplyText, found: list[Mention[str]]) -> bool:
    """Whether the reply's stated answer, or its one-name opening, is a name that is not listed."""
    stated = reply.announcements()[-1:]
    span = stated[0] if stated else reply.sentence(0)
    text = reply.text[span.start : span.stop]
    name = reply.vocabulary.cased[rf"({_NAME})(?:\.|\s*\Z)\s*"].fullmatch(text)
    if not name or any(mention.start in span for mention in found):
        return False
    affirmed = any(
        reply.stands_alone(mention)
        or reply.follows(mention, rf"(?:<copula>|'s){FILLER}")
        or reply.precedes(mention, r"(\w+ ){0,3}(<near>|<chosen>)")
        for mention in found
    )
    opens_with_it = not affirmed and text.rstrip().endswith(".")
    return bool(stated or opens_with_it) and names_something_new(reply, name[1])
