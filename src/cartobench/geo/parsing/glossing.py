"""Turning the words of a question into symbols, despite missing diacritics and typos."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from cartobench.coordinates import NOTATIONS
from cartobench.geo.algebra.query import SIDES
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.lookup.kinds import plural_of, singular
from cartobench.geo.lookup.lexicon import Lexicon
from cartobench.geo.lookup.words import english_words, one_typo_from
from cartobench.geo.parsing.pieces import FILLER, NEUTRAL, NOUN, Piece, only
from cartobench.languages import ENGLISH, load_languages
from cartobench.scoring.reading.numbers import find_numbers
from cartobench.scoring.reading.reply import ReplyText
from cartobench.scoring.reading.vocabulary import Vocabulary, vocabulary_for
from cartobench.text import fold

_KM_PER_UNIT = {"km": 1.0, "metres": 0.001, "miles": 1.609344}
_NUMBER_WORDS = range(6, 0, -1)
_SHORTEST_MENDED = 5
_ENDING = re.compile(r"(?:s|es|ed|ing|ly)$")

Entries = Iterator[tuple[str, Piece]]


def _entries(lexicon: Lexicon) -> Entries:
    for symbol, phrases in lexicon.symbols.items():
        piece = Piece(symbol.replace("places", "place"), plural="places" in symbol)
        if symbol in _KM_PER_UNIT:
            piece = Piece("UNIT", km=_KM_PER_UNIT[symbol])
        elif symbol in NOTATIONS:
            piece = Piece("NOTATION", value=symbol)
        yield from ((phrase, piece) for phrase in phrases)
    for symbol, table in (
        ("NUMBER", lexicon.numbers.items()),
        ("ORDINAL", lexicon.ordinals.items()),
        ("SIDE", zip(SIDES, lexicon.sides, strict=True)),
        ("REGION", lexicon.regions.items()),
    ):
        for value, phrases in table:
            yield from ((phrase, Piece(symbol, value=value)) for phrase in phrases)
    yield from ((phrase, Piece(FILLER, value=NEUTRAL)) for phrase in lexicon.neutral)
    yield from ((phrase, Piece(FILLER)) for phrase in lexicon.fillers)
    yield from ((phrase, Piece(FILLER, value=NOUN)) for phrase in lexicon.nouns)


def _elided(meanings: dict[str, Piece], lexicon: Lexicon) -> dict[str, Piece]:
    """Each phrase that opens with a vowel, joined to what is left of the word before it."""
    return {
        letter + phrase: replace(piece, symbol=f"{symbol} {piece.symbol}".strip())
        for phrase, piece in meanings.items()
        if phrase[0] in "aeiou" and len(phrase) > 2
        for letter, symbol in lexicon.elisions.items()
    }


def _number(text: str) -> float | None:
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text):
        return float(text.replace(",", ""))
    return float(text.replace(",", ".")) if re.fullmatch(r"\d*[.,]?\d+", text) else None


class Glossary:
    """One language's phrases, with English behind it for borrowed words."""

    def __init__(self, lexicon: Lexicon, gazetteer: Gazetteer) -> None:
        self.lexicon, self._files = lexicon, gazetteer.language_files
        english, kinds = gazetteer.lexicons[ENGLISH], gazetteer.kinds
        foreign = [(phrase, Piece("KIND", value=kind)) for phrase, kind in kinds.translated.items()]
        base = {fold(phrase): piece for phrase, piece in reversed([*_entries(english)])}
        for phrase, kind in kinds.phrases.items():
            many = Piece("KIND", value=kind, plural=True)
            if phrase not in base or kind.categories:  # a category may be called "building"
                base[plural_of(phrase)] = many
                base.setdefault(phrase, replace(many, plural=False))
                if base[phrase].symbol in ("place", "other", "road", FILLER):
                    base[phrase] = replace(many, plural=False)
        if not kinds.of("landmark").categories:
            base |= {"landmark": Piece("place"), "landmarks": Piece("place", plural=True)}
        for phrase in (p for phrases in english.kinds.values() for p in phrases):
            base.setdefault(phrase, Piece("KIND", value=kinds.of(singular(phrase)), plural=True))
        own = {}
        if lexicon.code != ENGLISH:
            entries = [*foreign, *_entries(lexicon)]
            entries += [(self.told_apart(phrase), piece) for phrase, piece in entries]
            own = {fold(phrase): piece for phrase, piece in reversed(entries)}
            # Long vowels are often typed once: ọlọ́pàá as olopa.
            own = {re.sub(r"([aeiou])\1", r"\1", text): piece for text, piece in own.items()} | own
        self._meanings = dict(foreign) | base | own
        self._longest = max(phrase.count(" ") for phrase in self._meanings) + 1
        self._words = {word for phrase in self._meanings for word in phrase.split()}
        self.own_words = {word for phrase in own or base for word in phrase.split()}
        self._meanings = _elided(own, lexicon) | self._meanings

    def told_apart(self, text: str) -> str:
        words = unicodedata.normalize("NFC", text).lower().split()
        return " ".join(self.lexicon.told_apart.get(word, word) for word in words)

    def _alone(self, word: str) -> Piece:
        if not word:
            return Piece(FILLER)
        if (number := _number(word)) is not None:
            return Piece("NUMBER", value=number)
        stem = _ENDING.sub("", word)
        for base in (stem, stem + "e", stem[:-1], stem[:-1] + "y"):
            if len(base) > 2 and word != stem and word in english_words():
                meaning = self._meanings.get(base)
                if meaning and meaning.symbol in (FILLER, "vague", "tell", "other", "SIDE", "has"):
                    return meaning
        is_adverb = word.endswith("ly") and len(word) > 7 and word in english_words()
        return Piece(FILLER, value=NEUTRAL) if is_adverb else Piece("STRANGE")

    def pieces(self, words: Sequence[str], offset: int = 0) -> list[Piece]:
        """Cover the words, taking the longest phrase each time."""
        found: list[Piece] = []
        start = 0
        while start < len(words):
            ends = range(min(len(words), start + self._longest), start, -1)
            end = next((e for e in ends if " ".join(words[start:e]) in self._meanings), start + 1)
            piece = self._meanings.get(" ".join(words[start:end])) or self._alone(words[start])
            if words[start] == "th" and found and found[-1].symbol == "NUMBER":
                found[-1] = replace(found[-1], symbol="ORDINAL", end=offset + end)
            else:
                found += (
                    replace(piece, symbol=symbol, start=offset + start, end=offset + end)
                    for symbol in piece.symbol.split(" ")
                )
            start = end
        return found

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return vocabulary_for(self.lexicon.code, load_languages(self._files))

    def with_figures(self, words: Sequence[str]) -> list[str]:
        """Write the longest number in words beside each unit in figures, and blank the rest."""
        written = list(words)
        for unit in only(self.pieces(words), "UNIT"):
            before = [range(max(unit.start - n, 0), unit.start) for n in _NUMBER_WORDS]
            after = [range(unit.end, min(unit.end + n, len(words))) for n in _NUMBER_WORDS]
            for span in filter(None, before if self.lexicon.code == ENGLISH else after + before):
                text = " ".join(words[at] for at in span)
                if words[span[0] if span in after else span[-1]][0].isdigit():
                    break
                found = find_numbers(ReplyText(f"{text} km", self._vocabulary))
                if found and found[0].start == 0 and found[0].end >= len(text):
                    figures = f"{found[0].value.value:.4f}"
                    written[span.start : span.stop] = [figures] + [""] * (len(span) - 1)
                    break
        return written

    def corrected(self, words: Sequence[str], doubtful: Collection[int]) -> list[str]:
        """Mend typos in the doubtful words, favouring what completes a phrase or means more."""
        mended = list(words)
        for at in sorted(doubtful):
            word = words[at]
            if not word.isalpha() or not 2 < len(word) < 20:
                continue
            before, after = mended[max(0, at - 3) : at], mended[at + 1 : at + 4]
            ranked = []
            for near in one_typo_from(word) & (self._words | english_words()):
                swapped = sorted(near) == sorted(word)
                if near[0] != word[0] and not swapped:  # "tank" is no typo for "bank"
                    continue
                pieces = self.pieces([*before, near, *after])
                mine = next(p for p in pieces if p.start <= len(before) < p.end)
                size = mine.end - mine.start
                # "Statue" is meant, though "state" is one typo away; and so are short words.
                alone = len(near) >= _SHORTEST_MENDED and word not in english_words()
                if mine.symbol != "STRANGE" and (size > 1 or alone):
                    telling = mine.symbol not in (FILLER, "vague", "other", "road")
                    ranked.append((size, near in self.own_words, swapped, telling, len(near), near))
            if ranked:
                mended[at] = max(ranked)[-1]
        return mended
