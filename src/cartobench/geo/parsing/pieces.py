"""A question as a row of symbols, and patterns that rewrite the row."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cartobench.errors import UserError

FILLER, PAUSE = "", ","
#: The values of a filler that could be the thing asked about, and of one that describes nothing.
NOUN, NEUTRAL = "noun", "the"
#: These carry a value. A STRANGE word is in no lexicon.
VALUED = ("NAME", "KIND", "NUMBER", "ORDINAL", "SIDE", "UNIT", "LENGTH", "NOTATION", "REGION")
_MADE = (PAUSE, NOUN, NEUTRAL, "STRANGE", "measure", "radius", "threshold", "side", "point")
_PRIVATE_USE = 0xE000


@dataclass(frozen=True)
class Piece:
    """What words[start:end] of a question stand for."""

    symbol: str
    start: int = 0
    end: int = 0
    value: Any = None
    plural: bool = False
    km: float = 1  # of a unit or a length: the kilometres in that unit


class Declined(Exception):
    """The question gets no value. `sentence` is a key of the lexicon's sentences."""

    def __init__(self, sentence: str, pieces: Iterable[Piece] = ()) -> None:
        self.sentence, self.pieces = sentence, list(pieces)


def symbols_of(pieces: Iterable[Piece]) -> set[str]:
    return {piece.symbol for piece in pieces}


def only(pieces: Iterable[Piece], *symbols: str) -> list[Piece]:
    return [piece for piece in pieces if piece.symbol in symbols]


class Patterns:
    """Regular expressions over symbols. Each symbol becomes one character."""

    def __init__(self, symbols: Iterable[str]) -> None:
        known = dict.fromkeys((*VALUED, *_MADE, *" ".join(symbols).split()))
        self._letters = {symbol: chr(_PRIVATE_USE + at) for at, symbol in enumerate(known)}
        self._regexes: dict[str, re.Pattern[str]] = {}

    def _compiled(self, pattern: str) -> re.Pattern[str]:
        if pattern not in self._regexes:
            try:
                letters = re.sub(r"[A-Za-z]+|,", lambda word: self._letters[word[0]], pattern)
                self._regexes[pattern] = re.compile(letters.replace(" ", ""))
            except (KeyError, re.error) as error:
                raise UserError(f"The rewrite {pattern!r} cannot be read: {error}.") from error
        return self._regexes[pattern]

    def _spelt(self, pieces: Sequence[Piece]) -> str:
        return "".join(self._letters.get(piece.symbol, "?") for piece in pieces)

    def found(self, pattern: str, pieces: Sequence[Piece]) -> list[Piece]:
        """The pieces of the first match, if there is one."""
        match = self._compiled(pattern).search(self._spelt(pieces))
        return list(pieces[match.start() : match.end()]) if match else []

    def rewritten(self, pieces: list[Piece], rewrites: dict[str, str]) -> list[Piece]:
        for pattern, replacement in rewrites.items():
            for match in reversed([*self._compiled(pattern).finditer(self._spelt(pieces))]):
                old = pieces[match.start() : match.end()]
                said = [piece for piece in old if piece.end] or [Piece(FILLER)]
                whole = Piece(FILLER, min(p.start for p in said), max(p.end for p in said))
                new: list[Piece] = []
                for part in replacement.split():
                    copied = part.startswith("\\") and slice(*match.span(int(part[1:])))
                    new += pieces[copied] if copied else [replace(whole, symbol=part)]
                pieces = [*pieces[: match.start()], *new, *pieces[match.end() :]]
        return pieces
