"""Finding numbers, in digits or in words."""

import re

from cartobench.scoring.reading.numerals import Numeral, numerals_of
from cartobench.scoring.reading.reply import Mention, ReplyText

_DIGITS = re.compile(
    r"""(?<![\w.,/:^#₦£€])(?<![A-Z]-)(?:
        (?:(?P<whole>[0-9]{1,6})\ +)?(?P<above>[1-3])/(?P<below>[2-48])(?![0-9/])
      | (?P<commas>[1-9][0-9]{0,2}(?:[, ][0-9]{3})+(?:\.[0-9]+)?)(?![0-9])
      | (?P<dots>[1-9][0-9]{0,2}(?:(?:\.[0-9]{3})+,[0-9]+|(?:\.[0-9]{3}){2,}))(?![0-9])
      | (?P<plain>[0-9]+(?:[.,][0-9]+)?(?:e[-+]?[0-9]{1,2}\b)?|\.[0-9]+)
    )""",
    re.VERBOSE,
)
_DIGIT_RUN = re.compile("[0-9][0-9]*")
_WORD = re.compile(r"[^\W\d_]+")
_NEXT_WORD = re.compile(r"[ '-]([^\W\d_]+)")
_LONGEST_PHRASE_WORDS = 5
_TOUCHING = (" ", "-")

Term = Mention[Numeral]


def find_numbers(reply: ReplyText) -> list[Term]:
    """Every number, in order: "1,200", "34,5", "two and a half", "mẹ́rìnlélọ́gbọ̀n"."""
    terms = sorted([*_in_digits(reply), *_in_words(reply)], key=lambda term: term.start)
    phrase, numbers, at = _Phrase(reply, terms), [], 0
    while at < len(terms):
        first = terms[at]
        value, following, end = phrase.read(at)
        numbers.append(first if end == first.end else Mention(Numeral(value), first.start, end))
        at = following
        while at < len(terms) and terms[at].start < end:
            at += 1
    return numbers


def _in_digits(reply: ReplyText) -> list[Term]:
    terms, text, end = [], reply.text, 0
    for run in _DIGIT_RUN.finditer(text):
        start = run.start()
        if start >= end and (
            match := _DIGITS.match(text, start - (text[start - 1 : start] == "."))
        ):
            if match["above"]:
                value = int(match["whole"] or 0) + int(match["above"]) / int(match["below"])
            elif match["commas"]:
                value = float(re.sub("[, ]", "", match["commas"]))
            else:
                value = float((match["plain"] or match["dots"].replace(".", "")).replace(",", "."))
            start, end = match.span()
            terms.append(Mention(Numeral(value), start, end))
    return terms


def _in_words(reply: ReplyText) -> list[Term]:
    numerals, lower = numerals_of(reply.vocabulary), reply.lower
    terms, covered = [], 0
    for start in reply.positions(numerals.openers.among(reply.words)):
        if start < covered or not (word := _WORD.match(lower, start)):
            continue
        ends = [word.end()]
        following = _NEXT_WORD.match(lower, word.end())
        if following and numerals.may_continue(following[1]):
            while following and len(ends) < _LONGEST_PHRASE_WORDS:
                ends.append(following.end())
                following = _NEXT_WORD.match(lower, following.end())
        for end in reversed(ends):
            if numeral := numerals.of[lower[start:end]]:
                is_article = numeral.unit_only and numeral.value == 1
                if not is_article or reply.vocabulary.forward[" (?:<unit>|<scale>)"].match(
                    lower, end
                ):
                    terms.append(Mention(numeral, start, end))
                    covered = end
                break
    return terms


class _Phrase:
    """Joins terms into numbers: by multiplying, adding and subtracting, and as decimals."""

    def __init__(self, reply: ReplyText, terms: list[Term]) -> None:
        self.lower, self.patterns, self.terms = reply.lower, reply.vocabulary.forward, terms

    def _gap(self, at: int) -> str:
        """The text before a term, or a full stop where the terms have ended or lie far apart."""
        if at >= len(self.terms) or self.terms[at].start - self.terms[at - 1].end > 12:
            return "."
        return self.lower[self.terms[at - 1].end : self.terms[at].start]

    def _is_spelled(self, at: int) -> bool:
        return self.lower[self.terms[at].start].isalpha() and not self.terms[at].value.unit_only

    def _is_trailing_scale(self, at: int) -> bool:
        numeral = self.terms[at].value if self._gap(at) in _TOUCHING else Numeral(0)
        return numeral.is_scale and not numeral.scale_first

    def read(self, at: int) -> tuple[float, int, int]:
        """The number that starts at this term, the next term, and where its text ends."""
        value, scale, at = self._group(at)
        parts = [value]
        while (gap := self._gap(at)) != ".":
            if self._is_trailing_scale(at):
                scale = self.terms[at].value.value
                smaller = sum(part for part in parts if part < scale) or 1
                parts, at = [*(part for part in parts if part >= scale), smaller * scale], at + 1
            elif self.patterns[" <decimal_point> "].fullmatch(gap) and self._is_digit(at):
                digits = ""
                while self._is_digit(at) and (not digits or self._gap(at) == " "):
                    digits, at = f"{digits}{self.terms[at].value.value:.0f}", at + 1
                parts.append(float(f"0.{digits}"))
            elif added := self._added(sum(parts), gap, at):
                value, scale, at = added
                parts.append(value)
            else:
                break
        end = self.terms[at - 1].end
        if half := self.patterns["[ -]<and_a_half>(?: (?P<scale><scale>))?"].match(self.lower, end):
            total, end = sum(parts) + scale / 2, half.end()
            named = [term.value.value for term in self.terms[at:] if term.start == half.start(1)]
            return total * (named[0] if named else 1), at, end
        return sum(parts), at, end

    def _is_digit(self, at: int) -> bool:
        return at < len(self.terms) and self._is_spelled(at) and self.terms[at].value.value < 10

    def _group(self, at: int) -> tuple[float, float, int]:
        """A term, times any multiplier that follows it; its scale; and the next term."""
        numeral = self.terms[at].value
        size, gap = numeral.value, self._gap(at + 1) if numeral.scale_first else "."
        if self.patterns[" <times> "].fullmatch(gap) and self.terms[at + 1].value.value < size:
            multiplier, following, _ = self.read(at + 1)
            return size * multiplier, size, following
        if gap in _TOUCHING and 0 < self.terms[at + 1].value.value < (size if size > 100 else 11):
            multiplier, _, following = self._group(at + 1)
            return size * multiplier, size, following
        return size, size if numeral.is_scale else 1, at + 1

    def _added(self, total: float, gap: str, at: int) -> tuple[float, float, int] | None:
        """The next group with its sign, if it carries on a number that has come to `total`."""
        if total < 10 or not (self._is_spelled(at) and self._is_spelled(at - 1)):
            return None
        value, scale, following = self._group(at)
        if self.patterns[",? <number_minus> "].fullmatch(gap):
            return (-value, scale, following) if value < total else None
        linked = (
            (
                gap in _TOUCHING
                and total >= 20
                and not (self.terms[at - 1].value.doubtful and total < 1000)
            )
            or self.patterns[",? <number_plus> "].fullmatch(gap)
            or (total >= 100 and self.patterns[",? <number_and> "].fullmatch(gap))
            or (total >= 1000 and gap == ", ")
        )
        room = next((10**zeros for zeros in range(9, 0, -1) if total % 10**zeros == 0), 0)
        # "Between one hundred and two hundred" is two numbers, "two hundred and ten thousand" one.
        repeats = self._is_trailing_scale(following) and self.terms[following].value.value == room
        return (value, scale, following) if linked and 1 <= value < room and not repeats else None
