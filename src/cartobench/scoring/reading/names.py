"""Finding given names in a reply, despite diacritics, case, spacing and typos."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice

from rapidfuzz.distance import OSA

from cartobench.scoring.reading.reply import Mention, ReplyText
from cartobench.scoring.reading.vocabulary import Memo, Vocabulary, WordFilter, plain_letters
from cartobench.text import name_key

TOKEN = re.compile(r"[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)*(?:'s\b)?|\d+(?:\.\d+)?|&")
_ADJOINING = re.compile(r"[ /-]([\w']+)")
_SHORTEST_TYPO = 6  # shorter names differ by one letter too often: Ojo, Ijo; Ikeja, Ikoja

Words = tuple[str, ...]


class Names:
    """Names as keys under which their spellings and translations are equal."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        same, common = vocabulary.merged("same_words"), vocabulary.forward["<common>"]
        self.key = Memo[str, str](lambda word: str(same.get(key := name_key(word), key)))
        self.words_of = Memo(self._words_of)
        self.is_proper = Memo[str, bool](
            lambda word: word[:1].isupper() and not common.fullmatch(word.lower().replace("'", ""))
        )
        self.with_initial = Memo[str, WordFilter](
            lambda initial: WordFilter(lambda word: self.key[word][:1] == initial)
        )
        self._kinds: dict[Words, list[Words]] = {}
        for language in vocabulary.languages:
            for kind, others in language.kinds.items():
                words = self.words_of[kind]
                self._kinds.setdefault(words, [words]).extend(self.words_of[it] for it in others)
        self.kinds_of_place = set(vocabulary.merged("kinds"))
        self._kind_words = {word for names in self._kinds.values() for it in names for word in it}

    def _words_of(self, name: str) -> Words:
        plain = plain_letters(name.replace("’", "'"))
        words = tuple(map(self.key.__getitem__, TOKEN.findall(plain)))
        return words[1:] if len(words) > 1 and words[0] == "the" else words

    def spellings(self, name: str, question: str, shortened: bool) -> Iterator[Words]:
        """The name, and its translations: "Ọjà Oyingbo" for "Oyingbo Market".

        The kind may be left out, or added, where the question supplies it.
        """
        words, asking = self.words_of[name], self.words_of[question]
        yield words
        if shortened and "and" in words:  # a pair, in either order
            at = words.index("and")
            yield (*words[at + 1 :], "and", *words[:at])
        present = self._kind_words.intersection((*words[-1:], *asking))
        for kind, translations in self._kinds.items() if present else ():
            asked = any(it[0] in present and _holds(asking, it) for it in translations)
            has_kind = words[-len(kind) :] == kind
            core = words[: -len(kind)] if has_kind else words
            if not core or not (has_kind or asked):
                continue
            if _holds(asking, core) and not (shortened and has_kind):
                continue  # another form of this name would only repeat the question
            yield from (translation + core for translation in translations[1:])
            yield from (core + translation for translation in translations)
            if has_kind and (asked or shortened):
                yield core


@cache
def names_of(vocabulary: Vocabulary) -> Names:
    return Names(vocabulary)


def _holds(words: Words, part: Words) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(words)} "


def _is_spelling(written: str, word: str) -> bool:
    if written == word or (written == f"{word}s" and not word.isdigit()):
        return True
    long_enough = min(len(written), len(word)) >= _SHORTEST_TYPO
    return long_enough and word.isalpha() and OSA.distance(written, word) <= 1


def _occurrences(reply: ReplyText, words: Words) -> Iterator[tuple[int, int, bool]]:
    """Start, end, and whether the spelling is exact. Spaces and hyphens do not matter."""
    names, whole, lower = names_of(reply.vocabulary), "".join(words), reply.lower
    key = names.key
    if words[0].isalpha() and words[0] != "and":
        initials = names.with_initial[whole[0]].among(reply.words)
        starts = reply.positions(
            w for w in initials if whole.startswith(key[w]) or _is_spelling(key[w], words[0])
        )
    else:
        starts = [token.start() for token in TOKEN.finditer(lower)]
    for start in starts:
        run = list(islice(TOKEN.finditer(lower, start), len(words) + 2))
        if not run or run[0].start() != start:
            continue
        keys, joined = [key[token[0]] for token in run], ""
        for token, part in zip(run, keys, strict=True):
            joined += part
            if joined == whole:
                yield start, token.end(), True
        if len(run) >= len(words) and all(map(_is_spelling, keys, words)):
            yield start, run[len(words) - 1].end(), False


@lru_cache(maxsize=1024)
def _owners(names: Names, wanted: Words, question: str, shortened: bool) -> dict[Words, str]:
    """The spellings that stand for just one of the wanted names."""
    owners: dict[Words, set[str]] = {}
    for name in wanted:
        for words in names.spellings(name, question, shortened):
            owners.setdefault(words, set()).add(name)
    if shortened and len(wanted) > 1:  # "90" for "90 degrees", where every option ends so
        shared = set.intersection(*(set(names.words_of[name]) for name in wanted))
        for name in wanted if shared else ():
            core = tuple(word for word in names.words_of[name] if word not in shared)
            if len(core) > 1 or (core and (len(core[0]) > 1 or core[0].isdigit())):
                owners.setdefault(core, set()).add(name)
    owners |= {names.words_of[name]: {name} for name in reversed(wanted)}
    return {words: min(it) for words, it in owners.items() if len(it) == 1 and any(words)}


def find_names(
    reply: ReplyText, wanted: Sequence[str], shortened: bool = False
) -> list[Mention[str]]:
    """Where the names occur, in order. Of two that overlap, the longer is the one meant."""
    owners = _owners(names_of(reply.vocabulary), tuple(wanted), reply.question, shortened)
    hits = {
        (start - end, not exact, start, end, name)
        for words, name in owners.items()
        for start, end, exact in _occurrences(reply, words)
        if len(words) > 2 or not re.search(r"\w{3}[.!?] |\n|;", reply.text[start:end])
        if ":" not in reply.text[start:end] or ":" in name
    }
    mentions: list[Mention[str]] = []
    taken = bytearray(len(reply.text))
    for *_, start, end, name in sorted(hits):
        if taken.find(1, start, end) < 0:
            taken[start:end] = b"\1" * (end - start)
            mentions.append(Mention(name, start, end))
    return sorted(mentions, key=lambda mention: mention.start)


def is_part_of_longer_name(reply: ReplyText, mention: Mention[str]) -> bool:
    """Whether "Ikeja" is only the start of "Ikeja City Mall", or "Epe" the end of "Lekki-Epe"."""
    is_proper = names_of(reply.vocabulary).is_proper
    written, (earlier, later) = reply.text[mention.start : mention.end], reply.around(mention)
    before, after = _ADJOINING.match(earlier[::-1]), _ADJOINING.match(later)
    previous = before[1][::-1] if before else ""
    # A reply in lower case may repeat a name that the question wrote with capitals.
    for phrase in filter(
        None, (before and before[0][::-1] + written, after and written + after[0])
    ):
        at = reply.question.lower().find(phrase.lower(), 1)
        asked = TOKEN.findall(reply.question, at, at + len(phrase)) if at > 0 else []
        if asked and all(is_proper[word] for word in asked):
            return True
    if written.islower() or mention.value in names_of(reply.vocabulary).kinds_of_place:
        return False
    suffix = reply.vocabulary.forward["<name_suffix>"]
    continues = after and is_proper[after[1]] and not suffix.fullmatch(after[1].lower())
    return bool(continues or (is_proper[previous] and not previous.endswith("'s")))
