"""Finding the names of places in a question, despite diacritics, case, spacing and typos."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cartobench.geo.lookup.words import Word, one_typo_from
from cartobench.text import name_key

#: A name of at least this many letters may have one, two and three typos.
_LETTERS_FOR_TYPOS = (4, 11, 20)
_LONGEST_REAL_WORD = 4  # a word this short that some name has is taken as meant
_LONGEST_MENDED_WORD = 30
_MOST_PREFIXES = 60
_MOST_NAMES_COMPARED = 3000
_MOST_WORDS_LEFT_OUT = 2


class Span(NamedTuple):
    """words[start:end] spell the name of these entries, with so many typos."""

    start: int
    end: int
    typos: int
    entries: tuple[int, ...]


class Likeness(NamedTuple):
    entries: tuple[int, ...]
    certain: bool  # otherwise only worth suggesting


class NameIndex:
    """Names sorted with their spaces removed, so that a prefix is one binary search."""

    def __init__(
        self, names: Iterable[tuple[str, int]], spellings: Sequence[Sequence[str]] = ()
    ) -> None:
        """`names` are (`name_key`, entry) pairs; `spellings` are sets of equivalent words."""
        ordered = sorted((key.replace(" ", ""), key, entry) for key, entry in names if key)
        # Tuples, which the garbage collector does not walk again and again.
        self._joined = tuple(joined for joined, _, _ in ordered)
        self._entries = tuple(entry for _, _, entry in ordered)
        names_with = defaultdict(list)
        for key in dict.fromkeys(key for _, key, _ in ordered):
            for word in key.split():
                names_with[word].append(key)
        self._names_with = {word: tuple(keys) for word, keys in names_with.items()}
        self._same: dict[str, set[str]] = {}
        for group in spellings:
            for word in group:
                self._same.setdefault(name_key(word), set()).update(map(name_key, group))

    def has_word(self, key: str) -> bool:
        return key in self._names_with

    def is_name(self, key: str) -> bool:
        return bool(self._named(key))

    def _named(self, joined: str) -> tuple[int, ...]:
        first = bisect_left(self._joined, joined)
        return tuple(self._entries[first : bisect_right(self._joined, joined, first)])

    def _starts_a_name(self, prefix: str) -> bool:
        first = bisect_left(self._joined, prefix)
        return first < len(self._joined) and self._joined[first].startswith(prefix)

    def _readings(self, key: str, may_be_typo: bool) -> dict[str, int]:
        """What the word may stand for, and how many typos that takes."""
        readings = dict.fromkeys([key, *sorted(self._same.get(key, ()))], 0)
        meant = len(key) <= _LONGEST_REAL_WORD and self.has_word(key)
        if may_be_typo and not meant and key.isalpha() and 1 < len(key) <= _LONGEST_MENDED_WORD:
            for near in sorted(
                {w.replace("sh", "s") for w in one_typo_from(key)} & self._names_with.keys()
            ):
                if near.isalpha():
                    readings.setdefault(near, 1)
        return readings

    def spans(self, words: Sequence[Word], ordinary: Collection[int]) -> Iterator[Span]:
        """Every run of words that spells a name. The `ordinary` ones are taken as typed."""
        readings = [self._readings(w.key, at not in ordinary) for at, w in enumerate(words)]
        for word, options in zip(words, readings, strict=True):
            if word.possessive:
                options[word.key[:-1]] = 0
        for start in range(len(words)):
            prefixes, letters = [(0, "")], 0
            for end in range(start, len(words)):
                prefixes = sorted(
                    (typos + more, prefix + reading)
                    for typos, prefix in prefixes
                    for reading, more in readings[end].items()
                    if self._starts_a_name(prefix + reading)
                )[:_MOST_PREFIXES]
                if not prefixes:
                    break
                letters += len(words[end].text)
                whole = [(typos, found) for typos, p in prefixes if (found := self._named(p))]
                if whole and whole[0][0] <= bisect_right(_LETTERS_FOR_TYPOS, letters):
                    fewest = whole[0][0]
                    entries = {e for typos, found in whole if typos == fewest for e in found}
                    yield Span(start, end + 1, fewest, tuple(sorted(entries)))

    def like(self, keys: Sequence[str]) -> Likeness:
        """Names that hold all these words in any order, or else that are spelt much like them."""
        readings = [set(self._readings(key, len(key) > _LONGEST_REAL_WORD)) for key in keys]
        lists = [[self._names_with.get(word, ()) for word in options] for options in readings]
        sized = [(size, names) for names in lists if (size := sum(map(len, names)))]
        size, rarest = min(sized, key=lambda pair: pair[0], default=(0, []))
        if not 0 < size <= _MOST_NAMES_COMPARED:
            return Likeness((), False)
        names = sorted({name for names in rarest for name in names})
        holding = [n for n in names if not any(o.isdisjoint(n.split()) for o in readings)]
        if holding:
            reordered = [name for name in holding if len(name.split()) == len(keys)]
            left_out = min(len(name.split()) for name in holding) - len(keys)
            certain = len(keys) > 1 and left_out <= _MOST_WORDS_LEFT_OUT
            return Likeness(self._entries_of(reordered or holding), certain)
        typed = " ".join(keys)
        close = process.extract(typed, names, scorer=OSA.distance, score_cutoff=len(typed) // 5)
        best = [name for name, typos, _ in close if typos == close[0][1]]
        return Likeness(self._entries_of(best), bool(close) and close[0][1] <= len(typed) // 12)

    def _entries_of(self, names: Sequence[str]) -> tuple[int, ...]:
        return tuple(sorted({e for name in names for e in self._named(name.replace(" ", ""))}))
