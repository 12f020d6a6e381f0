"""Deciding which words of a question are names, and which places they name."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from cartobench.coordinates import find_points
from cartobench.geo.algebra.sql import Place
from cartobench.geo.lookup.gazetteer import Gazetteer, Mention
from cartobench.geo.lookup.names import Span
from cartobench.geo.lookup.words import english_words, split_words
from cartobench.geo.parsing.glossing import Glossary
from cartobench.geo.parsing.pieces import FILLER, Piece, symbols_of
from cartobench.languages import ENGLISH
from cartobench.text import fold

_POINT = "0" * 7  # stands for coordinates while the words are read
_SIGNS = {"[>≥]=?": " over ", "[<≤]=?": " under ", r"([\d.]+) ?\+": r"over \1 ", "%": " percent"}
_TYPO_COST = 3  # letters
_SHORTEST_PLAIN_NAME = 8  # letters, for a lower-case name made of everyday words
_SHORTEST_DOUBTED = 5  # letters; "mo bá" is not Moba
_MOST_DOUBTS = 4
_GRAMMAR = {"is", "in", "at", "from", "to", "of", "and", "or", "a", "i", "it", "what", "where"}
_OF_A_KIND = {"what", "count", "nearest", "farthest", "near", "far", "a", "ORDINAL", "all"}


class Question:
    """One question's words. Capitals are evidence only where the typist uses them."""

    def __init__(self, text: str, glossaries: Mapping[str, Glossary], gazetteer: Gazetteer) -> None:
        self.gazetteer = gazetteer
        text, points = unicodedata.normalize("NFC", text), []
        for found in reversed(find_points(text, gazetteer.centre)):
            place = Place(None, text[found.start : found.end], found.lat, found.lon)
            points.append(Mention(place.name, (place,)))
            text = f"{text[: found.start]} {_POINT} {text[found.end :]}"
        for sign, words in _SIGNS.items():
            text = re.sub(sign, words, text)
        self.text, self.words = text, split_words(text)
        typed = [word.text for word in self.words]
        self._points = dict(
            zip((at for at, w in enumerate(typed) if w == _POINT), points[::-1], strict=False)
        )
        self.glossary = self._language(glossaries)
        self.lexicon = self.glossary.lexicon
        marked = (text[word.start : word.end].lower() for word in self.words)
        typed = [
            fold(self.lexicon.told_apart.get(m, "")) or w
            for m, w in zip(marked, typed, strict=True)
        ]
        typed = self.glossary.with_figures(typed)
        as_typed = self.glossary.pieces(typed)
        self._known = _covered(as_typed)
        inner = [at for at, word in enumerate(self.words) if not word.opens_sentence]
        small = [
            p.start for p in as_typed if p.symbol in _GRAMMAR - {"i", "a"} and p.start in inner
        ]
        shouting = bool(small) and all(self.words[at].capital for at in small)
        self.capitals = set() if shouting else {at for at in inner if self.words[at].capital}
        doubtful = [
            at
            for at, word in enumerate(self.words)
            if at not in self._known | self.capitals
            and not gazetteer.names.is_name(word.key)
            and (len(word.key) > 3 or not gazetteer.names.has_word(word.key))
        ]
        self._mended = self.glossary.corrected(typed, doubtful)
        self._meant = self.glossary.pieces(self._mended)

    def _language(self, glossaries: Mapping[str, Glossary]) -> Glossary:
        """The language with most of the words that are not part of a long name."""
        spans = self.gazetteer.names.spans(self.words, range(len(self.words)))
        named = {at for s in spans if s.end - s.start > 1 for at in range(s.start, s.end)}
        rest = [word for at, word in enumerate(self.words) if at not in named]

        def fit(code: str) -> tuple[float, bool]:
            own = glossaries[code].own_words
            if code != ENGLISH:  # "to" and "a" are Yoruba words too, but prove nothing
                own = own - glossaries[ENGLISH].own_words
            weights = (
                min(len(word.text) + 2 * word.marked, 4)
                / (3 if word.capital and not word.opens_sentence else 1)
                for word in rest
                if word.text in own or (word.marked and code != ENGLISH and not word.capital)
            )
            # English words turn up in every language; the reverse is rare.
            return sum(weights) * (1 if code == ENGLISH else 2), code == ENGLISH

        return glossaries[max(glossaries, key=fit)]

    def typed(self, start: int, end: int) -> str:
        text = self.text[self.words[start].start : self.words[end - 1].end]
        for at in range(start, end):
            text = text.replace(_POINT, self._points[at].text, 1) if at in self._points else text
        return " ".join(text.split())

    def quoted(self, pieces: Iterable[Piece]) -> str:
        """The pieces' words, with neighbours kept together."""
        positions = sorted({at for piece in pieces for at in range(piece.start, piece.end)})
        runs = [
            [at for _, at in run] for _, run in groupby(enumerate(positions), lambda n: n[1] - n[0])
        ]
        return ", ".join(self.typed(run[0], run[-1] + 1) for run in runs)

    def readings(self) -> Iterator[list[Piece]]:
        """The likeliest pieces, then those with one doubtful name taken the other way."""
        spans = sorted(
            self.gazetteer.names.spans(self.words, self._known),
            key=lambda span: _TYPO_COST * span.typos - self._letters(span),
        )
        verdicts = {span: self._is_name(span) for span in spans}
        doubts = [span for span, (_, sure) in verdicts.items() if not sure][:_MOST_DOUBTS]
        for flipped in (None, *doubts):
            chosen: list[Span] = []
            for span, (is_name, _) in verdicts.items():
                free = all(span.end <= other.start or other.end <= span.start for other in chosen)
                if free and is_name != (span == flipped):
                    chosen.append(span)
            yield self._joined(self._pieces(chosen))

    def _letters(self, span: Span) -> int:
        return sum(len(word.key) for word in self.words[span.start : span.end])

    def _is_name(self, span: Span) -> tuple[bool, bool]:
        """Whether it is, and whether that is sure: some places are called Market or Total."""
        positions, word = set(range(span.start, span.end)), self.words[span.start]
        touched = [p for p in self._meant if p.start < span.end and span.start < p.end]
        symbols, capital = symbols_of(touched), bool(positions & self.capitals)
        before = symbols_of(p for p in self._meant if p.end == span.start)
        if any(p.end - p.start > len(positions) for p in touched):  # inside a longer phrase
            return False, not capital or "KIND" in symbols
        if "STRANGE" in symbols or not (positions <= self._known or span.typos):
            if len(positions) > 1 or capital:
                return True, True
            everyday = word.text in english_words()
            if span.typos or (everyday and before & {"i", "a"}):  # "wise" is not Ise; "my house"
                return False, everyday or len(word.text) < 4
            return not (self.capitals and (everyday or not word.capital)), False
        if len(touched) > 1:
            plain = symbols & _GRAMMAR or self._letters(span) < _SHORTEST_PLAIN_NAME
            return capital or not plain, capital or self._letters(span) < _SHORTEST_DOUBTED
        if "KIND" in symbols:
            asked_for = before & _OF_A_KIND and self.lexicon.code == ENGLISH
            return capital and not asked_for and not touched[0].plural, not capital
        if "REGION" in symbols:
            return any(entry < 0 for entry in span.entries), False
        never = bool(symbols & {*_GRAMMAR, "NUMBER", "SIDE", "NOTATION", "district"})
        if capital or (
            symbols & {FILLER, "vague"} and "nearest" in before and self.lexicon.code == ENGLISH
        ):
            return not never, True  # the nearest total
        return False, never or (bool(self.capitals) and not word.capital)

    def _name(self, start: int, end: int, entries: Sequence[int]) -> Piece:
        return Piece("NAME", start, end, self.gazetteer.mention(self.typed(start, end), entries))

    def _pieces(self, spans: Iterable[Span]) -> list[Piece]:
        names = [self._name(span.start, span.end, span.entries) for span in spans]
        names += [Piece("NAME", at, at + 1, point) for at, point in self._points.items()]
        pieces, done = [], 0
        for name in sorted(names, key=lambda piece: piece.start):
            pieces += [*self.glossary.pieces(self._mended[done : name.start], done), name]
            done = name.end
        return pieces + self.glossary.pieces(self._mended[done:], done)

    def _may_join(self, pieces: Sequence[Piece], at: int) -> bool:
        piece = pieces[at]
        capital = piece.start in self.capitals
        if piece.symbol == "KIND":
            english = self.lexicon.code == ENGLISH
            beside = pieces[max(at - 1, 0) : at] if english else pieces[at + 1 : at + 2]
            return not piece.plural and (capital or not symbols_of(beside) & _OF_A_KIND)
        if piece.symbol in ("NAME", "STRANGE"):
            return piece.start not in self._points
        word = self.words[piece.start]
        shouted = self.text[word.start : word.end].isupper()  # GPS
        return (
            capital
            and not shouted
            and piece.symbol not in {*_GRAMMAR, "district", "REGION", "NOTATION", "SIDE"}
        )

    def _joined(self, pieces: list[Piece]) -> list[Piece]:
        """Neighbours may be one name, as in "Ikeja Space Museum" or "the cinema Roxy"."""
        runs: list[list[Piece]] = []
        open_run = False
        for at, piece in enumerate(pieces):
            joins = self._may_join(pieces, at)
            if joins and open_run and not self.words[piece.start].after_pause:
                runs[-1].append(piece)
            else:
                runs.append([piece])
            open_run = joins
        return [piece for run in runs for piece in self._as_one(run)]

    def _as_one(self, run: list[Piece]) -> list[Piece]:
        symbols = [piece.symbol for piece in run]
        start, end = run[0].start, run[-1].end
        if len(run) == 1 and not (symbols == ["STRANGE"] and start in self.capitals):
            return run
        if sorted(symbols) == ["KIND", "NAME"]:
            kind, mention = (piece.value for piece in sorted(run, key=lambda p: p.symbol))
            if mention.of_kind(kind).known:
                return [Piece("NAME", start, end, mention.of_kind(kind))]
            if mention.area and symbols[0] == "KIND" and start not in self.capitals:
                return run  # ọjà Ikeja, the markets of Ikeja
        typed = self.typed(start, end)
        # Ọjà Balógun is Balogun Market.
        glossed = (p.value.label if p.symbol == "KIND" else self.typed(p.start, p.end) for p in run)
        if (
            "NAME" not in symbols
            and not self.capitals & {start, end - 1}
            and (self.capitals or min(len(w.key) for w in self.words[start:end]) < 4)
        ):
            return run
        for spelling in (typed, " ".join(glossed)):
            if (found := self.gazetteer.named(spelling)).known:
                return [Piece("NAME", start, end, found)]
        for cut in (1, len(run) - 1):  # a lower-case word may stand beside a capitalised name
            lone = run[0] if cut == 1 else run[-1]
            if (
                self.capitals
                and len(run) > 1
                and lone.start not in self.capitals
                and lone.symbol == "STRANGE"
            ):
                return self._as_one(run[:cut]) + self._as_one(run[cut:])
        capital = any(p.start in self.capitals for p in run if p.symbol != "NAME")
        english_order = (
            symbols[-2:] == ["NAME", "KIND"] and self.words[end - 1].text in english_words()
        )
        if capital or english_order:
            return [Piece("NAME", start, end, Mention(typed, similar=found.similar))]
        return run


def _covered(pieces: Iterable[Piece]) -> set[int]:
    return {at for p in pieces if p.symbol != "STRANGE" for at in range(p.start, p.end)}
