"""Finding numbers, in digits or in words."""

import re
from functools import cache
from typing import NamedTuple

from cartobench.scoring.reading.reply import Mention
from cartobench.scoring.reading.words import languages, pattern

_DIGITS = re.compile(
    r"""(?<![\w.,/:^#₦£€])(?<![A-Z]-)(?:
        (?:(?P<whole>\d{1,6})\ +)?(?P<above>[1-3])/(?P<below>[2-48])(?![\d/])
      | (?P<commas>[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?)(?!\d)
      | (?P<dots>[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,}))(?!\d)
      | (?P<plain>\d+(?:[.,]\d+)?(?:e[-+]?\d{1,2}\b)?|\.\d+)
    )""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_PHRASE_WORDS = 5


class _Word(NamedTuple):
    value: float
    is_scale: bool = False
    scale_first: bool = False


def squeeze(phrase: str) -> str:
    return re.sub(r"[ -]", "", phrase.lower())


@cache
def _number_words() -> dict[str, _Word]:
    words = {}
    for language in languages():
        numbers, scales = language.get("numbers", {}), language.get("scales", {})
        compounds = language.get("compounds", {"small": {}, "links": {}})
        tens = {word: n for word, n in (numbers | scales).items() if n >= 20 and n % 10 == 0}
        for small, units in compounds["small"].items():
            for link, sign in compounds["links"].items():
                for ten, value in tens.items():
                    words[squeeze(small + link + ten)] = _Word(value + sign * units)
        words |= {squeeze(word): _Word(value) for word, value in numbers.items()}
        first = language.get("scale_first", False)
        words |= {squeeze(word): _Word(value, True, first) for word, value in scales.items()}
    return words


def _in_digits(match: re.Match[str]) -> float:
    if match["above"]:
        return int(match["whole"] or 0) + int(match["above"]) / int(match["below"])
    if match["commas"]:
        return float(re.sub("[, ]", "", match["commas"]))
    return float((match["plain"] or match["dots"].replace(".", "")).replace(",", "."))


def _terms(text: str) -> list[Mention[_Word]]:
    terms = [Mention(_Word(_in_digits(match)), *match.span()) for match in _DIGITS.finditer(text)]
    words, known = list(_WORD.finditer(text)), _number_words()
    covered = 0
    for position, word in enumerate(words):
        if word.start() < covered:
            continue
        for last in reversed(words[position : position + _LONGEST_PHRASE_WORDS]):
            if meaning := known.get(squeeze(text[word.start() : last.end()])):
                terms.append(Mention(meaning, word.start(), last.end()))
                covered = last.end()
                break
    return sorted(terms, key=lambda term: term.start)


def _extend(parts: list[float], last: _Word, word: _Word, gap: str, spelled: bool) -> bool:
    """Fold the next word into a number whose `parts` are to be added, if it belongs there."""
    touching = gap in (" ", "-")
    if touching and word.is_scale and not word.scale_first:
        smaller = [part for part in parts if part < word.value]
        parts[:] = [*(p for p in parts if p >= word.value), (sum(smaller) or 1) * word.value]
    elif touching and last.scale_first and spelled and word.value <= 10:
        parts[-1] *= word.value
    elif spelled and (
        touching or (parts[-1] >= 100 and pattern(",? <number_and> ").fullmatch(gap))
    ):
        room = next((size for size in (1000, 100, 10) if parts[-1] % size == 0), 0)
        if parts[-1] < 20 or not 1 <= word.value < room:
            return False
        parts.append(word.value)
    else:
        return False
    return True


def find_numbers(text: str) -> list[Mention[float]]:
    """Every number, in order: "1,200", "34,5", "two and a half", "mẹ́rìnlélọ́gbọ̀n"."""
    numbers: list[Mention[float]] = []
    parts: list[float] = []
    last, decimals = _Word(0), 0
    for word, start, end in _terms(text):
        if numbers and start < numbers[-1].end:
            continue
        gap = text[numbers[-1].end : start] if numbers else "."
        spelled = text[start].isalpha() and text[start:end].lower() != "a"
        is_digit = spelled and word.value in range(10)
        if is_digit and (pattern(" <decimal_point> ").fullmatch(gap) or (decimals and gap == " ")):
            decimals += 1
            parts.append(word.value / 10**decimals)
            start = numbers.pop().start
        elif numbers and not decimals and _extend(parts, last, word, gap, spelled):
            start = numbers.pop().start
        else:
            parts, decimals = [word.value], 0
        if half := pattern("[ -]<and_a_half>").match(text, end):
            parts.append(0.5)
            end = half.end()
        numbers.append(Mention(float(sum(parts)), start, end))
        last = word
    return numbers
