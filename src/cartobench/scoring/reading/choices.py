"""Deciding which of several things that a reply names is its answer."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, filterfalse, pairwise
from string import ascii_uppercase
from typing import TypeVar

import regex

from cartobench.scoring.reading.names import find_names, is_part_of_longer_name, names_of
from cartobench.scoring.reading.numbers import find_numbers
from cartobench.scoring.reading.reply import Mention, ReplyText, agreed, narrow
from cartobench.scoring.reading.vocabulary import Vocabulary

T = TypeVar("T")

FILLER = r"(?: (?:in|at|the|to|be|of|it|is|located|ni|<option>))*"
_JOINED = rf"[\"')]* ?(?:\([^()]*\))?(?:,? (?:<and>|<or>)|/){FILLER}[ \"'(]*"
_LETTER = re.compile(r"(?<![\w'°/.-])[A-Za-z](?![\w'-]|\.\w)|(?<=\b[A-Z]/)[A-Z]\b")
_ARTICLE = re.compile(r"(?<=[a-z,] )a [a-z]")
_COMPARISON = "(?P<near><near>)|(?P<far><far>)"
_LISTED = r"[\"')]*(?:[,\n] ?| )[\"'(]*"


def is_rejected(reply: ReplyText, mention: Mention[T]) -> bool:
    return reply.follows(mention, f"(?:<rejects_next>|<discarded>){FILLER}") or reply.precedes(
        mention, "<rejects_last>"
    )


def _outside_lists(reply: ReplyText, mentions: list[Mention[T]]) -> list[Mention[T]]:
    """Drop "A and B" and "A, B or C", which choose nothing."""
    in_lists: set[Mention[T]] = set()
    run, patterns = mentions[:1], reply.vocabulary.forward
    for first, second in pairwise(mentions):
        gap = reply.lower[first.end : second.start]
        if (
            first.value != second.value
            and patterns[_JOINED].fullmatch(gap)
            and reply.is_bold(first) == reply.is_bold(second)
        ):
            in_lists.update([*run, second])
            run = []  # a list ends at its "and"
        elif run and patterns[_LISTED].fullmatch(gap):
            run.append(second)
            if len({mention.value for mention in run}) > 2:
                in_lists.update(run)
        else:
            run = [second]
    if run and agreed(run) is None and reply.opens(run[0]) and reply.closes(run[-1]):
        in_lists.update(run)
    return [mention for mention in mentions if mention not in in_lists]


def _comparison(reply: ReplyText, start: int, stop: int) -> "regex.Match[str] | None":
    return next((it for it in reply.find(_COMPARISON) if start <= it.start() < stop), None)


@lru_cache(maxsize=1024)
def _asked_for(vocabulary: Vocabulary, question: str) -> str | None:
    """In "I cannot walk any farther; which is nearer?", only the clause that asks counts."""
    clauses, patterns = re.split(r"[.,;:?!]", question.lower()), vocabulary.forward
    asking = filter(patterns["<asks>"].search, clauses)
    affirming = filterfalse(patterns["<negation>"].search, clauses)
    found = filter(None, map(patterns[_COMPARISON].search, chain(asking, affirming)))
    return next((match.lastgroup for match in found), None)


def _said_of(reply: ReplyText, mention: Mention[T], mentions: list[Mention[T]]) -> str | None:
    """Whether the reply calls this the nearer or the farther one."""
    said = _comparison(reply, mention.start - len(reply.before(mention)), mention.start)
    if said and reply.follows(mention, f"(?:<copula>|:){FILLER}"):
        return str(said.lastgroup)
    following = min((m.start for m in mentions if m.start >= mention.end), default=len(reply.text))
    said = _comparison(reply, mention.end, min(following, mention.end + len(reply.after(mention))))
    turn = reply.vocabulary.forward[r";|<contrast>|, (?:<conclusion>|<and>|while|whereas)"]
    return (
        said.lastgroup if said and not turn.search(reply.lower, mention.end, said.start()) else None
    )


def pick(reply: ReplyText, mentions: list[Mention[T]], alternatives: int = 0) -> T | None:
    """The one that the reply commits to, or None. `alternatives` is how many were offered."""
    every = [mention for mention in mentions if not reply.is_asked(mention)]
    standing = [m for m in _outside_lists(reply, every) if not is_rejected(reply, m)]
    said = {mention: _said_of(reply, mention, every) for mention in standing}
    wanted = _asked_for(reply.vocabulary, reply.question) if any(said.values()) else None
    if wanted and (opposed := {m.value for m in standing if said[m] not in (None, wanted)}):
        # Asked for the nearer of two, "B is farther than A" chooses A.
        fitting = [m for m in standing if m.value not in opposed or said[m] == wanted]
        others = [m for m in every if m.value not in opposed and alternatives == 2]
        standing = reply.final(standing) or fitting or others
    if not standing or agreed(standing) is not None:
        return agreed(standing)
    if final := reply.final(standing):
        return final[0].value
    standing = narrow(
        _opening(reply, standing) or reply.concluding(standing) or standing,
        lambda m: (
            reply.opens(m)
            and reply.precedes(m, r"[.,;!(]|- |$")
            and not _is_heading(reply, m, every)
        ),
        lambda m: reply.closes(m) and reply.stands_alone(m),
        lambda m: said.get(m) == (wanted or "near"),
        lambda m: said.get(m),
        lambda m: reply.precedes(m, "<chosen>"),
        reply.is_bold,
    )
    return _by_position(reply, standing) if agreed(standing) is None else standing[0].value


def _opening(reply: ReplyText, mentions: list[Mention[T]]) -> list[Mention[T]]:
    """A first sentence that is just the answer. With no full stop it could be a heading."""
    return [m for m in mentions[:1] if reply.opens(m) and reply.precedes(m, r"[.!]")]


def _is_heading(reply: ReplyText, mention: Mention[T], mentions: list[Mention[T]]) -> bool:
    """Whether the mention heads the first of several lines that each go through one option."""
    heads = {
        m.value
        for m in mentions
        if m.start == 0 or "\n" in reply.text[max(m.start - 2, 0) : m.start]
    }
    return len(heads) > 1 and not reply.stands_alone(mention)


def _by_position(reply: ReplyText, mentions: list[Mention[T]]) -> T | None:
    """An answer comes first and its reasons after, unless the reply only goes through them all."""
    described = [
        m
        for m in mentions
        if reply.precedes(m, r"[^.,;\d]{0,25}\d|[:)]")
        or reply.follows(m, r"\d \w+( \w+)? <beside>")
    ]
    if len({m.value for m in described}) > 1:
        return agreed([mention for mention in mentions if mention not in described])
    if all(reply.stands_alone(mention) for mention in mentions):
        return None
    last = mentions[-1]
    if reply.closes(last) and reply.follows(last, f"<copula>{FILLER}"):
        return last.value
    return mentions[0].value


def _find_letters(reply: ReplyText, options: Sequence[str]) -> list[Mention[str]]:
    """Letters that name an option: its own, or those of their positions."""
    own = all(len(option) == 1 and option.isalpha() for option in options)
    letters = dict(
        zip([o.upper() for o in options] if own else ascii_uppercase, options, strict=False)
    )
    found = []
    for at in reply.positions(reply.words.intersection(map(str.lower, letters))):
        if not (letter := _LETTER.match(reply.text, at)) or (
            letter[0] == "a" and _ARTICLE.match(reply.text, at)
        ):
            continue
        mention = Mention(letters[letter[0].upper()], *letter.span())
        is_word = letter[0] in "AaI" and reply.vocabulary.cased[
            r" +(?!<after_letter>)(?-i:[a-z\d])"
        ].match(reply.text, letter.end())
        labelled = reply.follows(mention, "<option>") and letter[0].isupper()
        marked = (
            reply.stands_alone(mention)
            or reply.after(mention).startswith(")")
            or (reply.opens(mention) and reply.precedes(mention, "[:,-]"))
            or reply.follows(mention, "(?:<final_answer>|<option>)[ :]*")
            or (
                letter[0].isupper()
                and reply.follows(mention, "<copula>|'s")
                and reply.precedes(mention, "[.!,]|$")
            )
        )
        if labelled or (not is_word and (marked or (own and letter[0].isupper()))):
            found.append(mention)
    return found


def read_choice(reply: ReplyText, options: Sequence[str]) -> str | None:
    spelled = [option for option in options if len(option) > 1 or not option.isalpha()]
    names = find_names(reply, spelled, shortened=True)
    names = [name for name in names if not is_part_of_longer_name(reply, name)] or [
        name for name in names if not _repeats_question(reply, name)
    ]
    letters = [
        letter
        for letter in _find_letters(reply, options)
        if not any(name.start <= letter.start < name.end for name in names)
    ]
    mentions: list[Mention[str]] = []
    for mention in sorted(names + letters, key=lambda mention: mention.start):
        follows_letter = mentions and mentions[-1] in letters and mention not in letters
        if (
            follows_letter
            and mentions[-1].value == mention.value
            and mention.start - mentions[-1].end <= 3
        ):
            mention = mention._replace(start=mentions.pop().start)  # "B) Yaba"
        mentions.append(mention)
    chosen = pick(reply, mentions or _find_indirect(reply, options), len(options))
    return chosen or pick(reply, _find_shortened(reply, spelled, names), len(options))


def _find_shortened(
    reply: ReplyText, options: Sequence[str], whole: list[Mention[str]]
) -> list[Mention[str]]:
    """Options named by a word that only they have, as in "the hospital is nearer"."""
    names = names_of(reply.vocabulary)
    owners = {
        word: option
        for option in options
        for word in names.words_of[option]
        if len(word) > 3
        and names.words_of[reply.question].count(word) <= 1
        and sum(word in names.words_of[other] for other in options) == 1
    }
    found = [
        Mention(owners[names.key[word]], at, at + len(word))
        for word in reply.words
        if names.key[word] in owners
        for at in reply.positions([word])
        if reply.lower.startswith(word, at) and not any(it.start <= at < it.end for it in whole)
    ]
    return [
        mention
        for mention in sorted(found, key=lambda mention: mention.start)
        if reply.precedes(mention, r"<copula>(?: \w+){0,2} (?:<near>|<far>)")
        and not is_part_of_longer_name(reply, mention)
    ]


def _find_indirect(reply: ReplyText, options: Sequence[str]) -> list[Mention[str]]:
    """Options named by position, as in "the second one", or by a number spelled out."""
    by_position = dict(enumerate(options, start=1))
    ordinals = reply.vocabulary.merged("ordinals")
    found = [
        Mention(by_position[ordinals[word]], at, at + len(word))
        for word in reply.words & ordinals.keys()
        for at in reply.positions([word])
        if ordinals[word] in by_position and reply.lower.startswith(word, at)
    ]
    found.sort(key=lambda mention: mention.start)
    found = [mention for mention in found if reply.precedes(mention, r"(?:one|<option>)?[.!]?$")]
    words_of = names_of(reply.vocabulary).words_of
    by_number = {word: option for option in options for word in words_of[option][:1]}
    return found or [
        Mention(by_number[f"{number.value.value:g}"], number.start, number.end)
        for number in find_numbers(reply)
        if f"{number.value.value:g}" in by_number
        and not number.value.unit_only
        and (number.value.value != 1 or reply.stands_alone(number))
    ]


def _repeats_question(reply: ReplyText, name: Mention[str]) -> bool:
    following = re.match(r" \w+", reply.around(name)[1])
    return bool(following and reply.text[name.start : name.end] + following[0] in reply.question)
