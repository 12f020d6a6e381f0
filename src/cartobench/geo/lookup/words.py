"""Splitting text into words, and their likely typos."""

import re
import string
from dataclasses import dataclass
from functools import cache

from spellchecker import SpellChecker

from cartobench.text import fold, name_key, unmark

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963\u0966-\u0e4e])"
# An elided word, as in Yoruba's n'Ìkẹjà, stands alone; other apostrophes stay in their word.
_WORD = re.compile(
    rf"\d+(?:[.,]\d+)*|(?<![\w.])\.\d+|&|\b[nlsNLS](?=['’])|{_LETTER}+(?:['’]{_LETTER}+)*"
)
_PAUSE = re.compile(r"[,;:.?!()\n]|\s[-–—]+\s")
_ABBREVIATIONS = {"st", "dr", "mt", "mr", "mrs", "no", "govt", "vs", "approx"}
_RAREST_WORD = 150  # occurrences in the dictionary's corpus
_STOP = re.compile(r"[.?!\n]")


@dataclass(frozen=True)
class Word:
    text: str  # folded
    key: str  # as the name index spells it
    start: int
    end: int
    capital: bool
    marked: bool
    gap: str  # the punctuation and space before it
    possessive: bool

    @property
    def after_pause(self) -> bool:
        return bool(_PAUSE.search(self.gap))

    @property
    def opens_sentence(self) -> bool:
        return bool(_STOP.search(self.gap))


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    for match in _WORD.finditer(text):
        typed = match[0]
        gap = text[words[-1].end if words else 0 : match.start()]
        if words and words[-1].text in _ABBREVIATIONS:
            gap = gap.removeprefix(".")
        key = name_key(typed).replace(" ", "")
        if key:
            words.append(
                Word(
                    text=typed if typed[-1].isdigit() else "and" if typed == "&" else fold(typed),
                    key=key,
                    start=match.start(),
                    end=match.end(),
                    capital=typed[0].isupper(),
                    marked=unmark(typed) != typed,
                    gap=gap if words else "\n",
                    possessive=typed.endswith(("'s", "’s")),
                )
            )
    return words


@cache
def english_words() -> frozenset[str]:
    counts = SpellChecker().word_frequency.dictionary
    return frozenset(word for word, count in counts.items() if count >= _RAREST_WORD)


def one_typo_from(word: str) -> set[str]:
    """Every spelling with one letter dropped, added or changed, or two swapped."""
    spellings = set()
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        spellings.add(head + tail[1:])
        spellings.add(head + tail[1:2] + tail[:1] + tail[2:])
        for letter in string.ascii_lowercase:
            spellings.add(head + letter + tail)
            spellings.add(head + letter + tail[1:])
    return spellings - {word}
