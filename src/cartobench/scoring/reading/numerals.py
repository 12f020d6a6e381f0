"""The value of one number word, from a language's list or built by its grammar."""

import re
from functools import cache
from typing import NamedTuple

from cartobench.scoring.reading.vocabulary import (
    Memo,
    NumeralGrammar,
    Vocabulary,
    WordFilter,
    Words,
)

_LONGEST_WORD = 60


class Numeral(NamedTuple):
    value: float
    is_scale: bool = False
    scale_first: bool = False  # its multiplier follows it
    doubtful: bool = False  # it usually means something else
    unit_only: bool = False  # it counts only beside a unit


class _Language:
    def __init__(self, words: Words) -> None:
        grammar = words.numerals or NumeralGrammar()
        self._sounds = [(re.compile(rule), said) for rule, said in grammar.sounds.items()]
        self._links = [(re.compile(rule), sign) for rule, sign in grammar.links.items()]
        self._fused = grammar.fused
        self._bound = {self._key(word): value for word, value in grammar.bound.items()}
        built = {
            form.format(unit=unit, stem=unit[1:]): times * value + plus
            for form, (times, plus) in grammar.forms.items()
            for unit, value in grammar.units.items()
            if value > 1 or "{stem}" not in form
        }
        doubtful = set(map(self._key, words.doubtful_numbers))
        unit_only = set(map(self._key, words.unit_only_numbers))
        self._whole = {}
        for word, value in (built | words.numbers | words.scales).items():
            key, is_scale = self._key(word), word in words.scales
            first = is_scale and words.scale_first
            self._whole[key] = Numeral(value, is_scale, first, key in doubtful, key in unit_only)
        self._values = Memo(self._value)

    def _key(self, phrase: str) -> str:
        key = phrase.replace(" ", "").replace("-", "").replace("'", "")
        for rule, said in self._sounds:
            key = rule.sub(said, key)
        return key

    def read(self, phrase: str) -> Numeral | None:
        key = self._key(phrase)
        fused = (self._plain(key[len(word) :]) for word in self._fused if key.startswith(word))
        return self._plain(key) or next(
            (it for it in fused if it and it.value > 30 and not it.doubtful and not it.unit_only),
            None,
        )

    def _plain(self, key: str) -> Numeral | None:
        if key in self._whole or len(key) > _LONGEST_WORD:
            return self._whole.get(key)
        return Numeral(value) if (value := self._values[key]) else None

    def is_bound(self, word: str) -> bool:
        return self._key(word) in self._bound

    def _value(self, key: str) -> float:
        """Of two linked parts the smaller is added to the larger, or taken from it. 0 for none."""
        if key in self._whole:
            return self._whole[key].value
        # The last link is the outermost: (1 from 20) from 1,000.
        for at in reversed(range(2, len(key) - 3)):
            for link, sign in self._links:
                if not (found := link.match(key, at)):
                    continue
                first = self._bound.get(key[:at]) or self._values[key[:at]]
                for end in range(found.end(), at + 1, -1) if first else ():
                    if link.fullmatch(key, at, end) and (second := self._values[key[end:]]):
                        small, large = sorted((first, second))
                        return large + sign * small if small < large and large >= 20 else 0
        return 0


class Numerals:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._languages = [_Language(words) for words in vocabulary.languages]
        phrases = [re.split("[ '-]", phrase) for phrase in vocabulary.merged("numbers")]
        firsts = {phrase[0] for phrase in phrases}
        self._laters = {word for phrase in phrases for word in phrase[1:]}
        links = [rule for it in vocabulary.languages if it.numerals for rule in it.numerals.links]
        self._link = re.compile(rf"[aeiou]n\b|(?:[aeiou]n)?(?:{'|'.join(links) or '(?!)'})")
        #: The numeral that a word or phrase is, or None.
        self.of = Memo(self._read)
        self.openers = WordFilter(
            lambda word: (
                word in firsts or self.of[word] or any(it.is_bound(word) for it in self._languages)
            )
        )

    def may_continue(self, word: str) -> bool:
        """Whether a numeral that is written in several words can have this one second."""
        return word in self._laters or self._link.match(word) is not None

    def _read(self, phrase: str) -> Numeral | None:
        return next(filter(None, (language.read(phrase) for language in self._languages)), None)


@cache
def numerals_of(vocabulary: Vocabulary) -> Numerals:
    return Numerals(vocabulary)
