"""Finding given names in a reply, despite marks, case, spacing and slips of the pen."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from cartobench.scoring.reading.reply import Mention, Reply
from cartobench.scoring.reading.words import languages, merged, pattern
from cartobench.text import name_key, unmark

_TOKEN = re.compile(r"[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)*(?:'s\b)?|\d+(?:\.\d+)?|&")
_SHORTEST_MISSPELLING = 6  # shorter names differ by one letter too often: Ojo, Ijo; Ikeja, Ikoja

Words = tuple[str, ...]


class Token(NamedTuple):
    key: str
    written: str
    start: int
    end: int


@lru_cache(maxsize=65_536)
def _key(word: str) -> str:
    key = name_key(word)
    return str(merged("same_words").get(key, key))


def tokens(text: str) -> list[Token]:
    return [Token(_key(word[0]), word[0], *word.span()) for word in _TOKEN.finditer(text)]


@lru_cache(maxsize=65_536)
def words_of(name: str) -> Words:
    words = tuple(token.key for token in tokens(unmark(name.replace("’", "'"))))
    return words[1:] if len(words) > 1 and words[0] == "the" else words


@cache
def _kinds() -> dict[Words, list[Words]]:
    kinds: dict[Words, list[Words]] = {}
    for language in languages():
        for kind, others in language.get("kinds", {}).items():
            kinds.setdefault(words_of(kind), [words_of(kind)]).extend(map(words_of, others))
    return kinds


def _holds(words: Words, part: Words) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(words)} "


def _spellings(name: str, question: str, shortened: bool) -> Iterator[Words]:
    """The name, and its translations: "Ọjà Oyingbo" for "Oyingbo Market".

    The kind may be left out, or added, where the question supplies it.
    """
    words = words_of(name)
    yield words
    if shortened:  # a pair, in either order
        yield from ((*words[n + 1 :], "and", *words[:n]) for n, w in enumerate(words) if w == "and")
    for kind, translations in _kinds().items():
        asked = any(_holds(words_of(question), translation) for translation in translations)
        has_kind = words[-len(kind) :] == kind
        core = words[: -len(kind)] if has_kind else words
        if core and _holds(words_of(question), core) and not (shortened and has_kind):
            continue  # another form of this name would only repeat the question
        if core and (has_kind or asked):
            yield from (translation + core for translation in translations[1:])
            yield from (core + translation for translation in translations)
        if core and has_kind and (asked or shortened):
            yield core


def _is_misspelling(written: str, word: str) -> bool:
    if written in (word, f"{word}s") and not word.isdigit():
        return True
    long_enough = min(len(written), len(word)) >= _SHORTEST_MISSPELLING
    return written == word or (long_enough and word.isalpha() and OSA.distance(written, word) <= 1)


def _occurrences(found: list[Token], words: Words) -> Iterator[tuple[int, int, bool]]:
    """Start, end, and whether the spelling is exact. Spaces and hyphens do not matter."""
    whole = "".join(words)
    for first, token in enumerate(found):
        if not whole or token.key[:1] != whole[0]:
            continue
        joined = ""
        for last in found[first : first + len(words) + 2]:
            joined += last.key
            if joined == whole:
                yield token.start, last.end, True
        run = found[first : first + len(words)]
        if len(run) == len(words) and all(map(_is_misspelling, (t.key for t in run), words)):
            yield token.start, run[-1].end, False


def find_names(reply: Reply, names: Sequence[str], shortened: bool = False) -> list[Mention[str]]:
    """Where the names occur, in order. Of two that overlap, the longer is the one meant."""
    found = tokens(reply.text)
    owners: dict[Words, set[str]] = {}
    for name in names:
        for words in _spellings(name, reply.question, shortened):
            owners.setdefault(words, set()).add(name)
    if shortened and len(names) > 1:  # "90" for "90 degrees", where every option ends so
        shared = set.intersection(*(set(words_of(name)) for name in names))
        for name in names:
            core = tuple(word for word in words_of(name) if word not in shared)
            if len(core) > 1 or (core and (len(core[0]) > 1 or core[0].isdigit())):
                owners.setdefault(core, set()).add(name)
    owners |= {words_of(name): {name} for name in reversed(names)}
    hits = [
        (start - end, not exact, start, end, min(owner))
        for words, owner in owners.items()
        if len(owner) == 1
        for start, end, exact in _occurrences(found, words)
        if not re.search(r"\w{3}[.!?] |\n|;", reply.text[start:end]) or len(words) > 2
        if ":" not in reply.text[start:end] or ":" in min(owner)
    ]
    taken: set[int] = set()
    mentions = []
    for *_, start, end, name in sorted(hits):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            mentions.append(Mention(name, start, end))
    return sorted(mentions, key=lambda mention: mention.start)


def is_proper(word: str) -> bool:
    return word[:1].isupper() and not pattern("<common>").fullmatch(word.replace("'", ""))


def is_part_of_longer_name(reply: Reply, mention: Mention[str]) -> bool:
    """Whether "Ikeja" is only the start of "Ikeja City Mall", or "Epe" the end of "Lekki-Epe"."""
    written = reply.text[mention.start : mention.end]
    before = re.search(r"([\w']+)[ /-]$", reply.before(mention))
    after = re.match(r"[ /-]([\w']+)", reply.after(mention))
    # A reply in lower case may repeat a name that the question wrote with capitals.
    for phrase in filter(None, (before and before[0] + written, after and written + after[0])):
        asked = re.search(rf"\b{re.escape(phrase)}\b", reply.question, re.IGNORECASE)
        if asked and asked.start() and all(is_proper(word.written) for word in tokens(asked[0])):
            return True
    if written.islower():
        return False
    continues = after and is_proper(after[1]) and not pattern("<name_suffix>").fullmatch(after[1])
    return bool(continues or (before and is_proper(before[1]) and not before[1].endswith("'s")))
