"""Turning a question's words into English pieces: words, kinds, numbers and the region."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cartobench.geo.gazetteer import Mention
from cartobench.geo.kinds import Kind, Kinds, plural_of
from cartobench.geo.language import ENGLISH, Language
from cartobench.geo.words import Phrases, english_words, inverted, one_slip_from
from cartobench.text import fold

Role = Literal["word", "strange", "number", "kind", "region", "radius", "name"]

_SHORTEST_LOOSE_WORD = 6  # shorter words are corrected only to those that questions turn on


@dataclass(frozen=True)
class Piece:
    """What words[start:end] of a question mean. A strange word is in no lexicon."""

    role: Role
    text: str
    start: int = 0
    end: int = 0
    number: float = 0
    kind: Kind | None = None
    plural: bool = False
    mention: Mention | None = None


def _entries(language: Language) -> Iterator[tuple[str, Piece]]:
    for phrase, gloss in inverted(language.gloss):
        yield phrase, Piece("word", gloss)
    for phrase, region in inverted(language.regions):
        yield phrase, Piece("region", region)
    for phrase, number in inverted(language.numbers):
        yield (
            phrase,
            Piece("number", phrase if language.code == ENGLISH else f"{number:g}", number=number),
        )
    for word in (*language.words.split(), *language.qualifiers, *language.gloss):
        if language.code == ENGLISH or word not in language.gloss:
            yield word, Piece("word", word)


def _number(text: str) -> float | None:
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text):
        return float(text.replace(",", ""))
    return float(text.replace(",", ".")) if re.fullmatch(r"\d*[.,]?\d+", text) else None


class Glossary:
    """One language's lexicon, with English behind it for borrowed words."""

    def __init__(self, code: str, languages: dict[str, Language], kinds: Kinds) -> None:
        language, english = languages[code], languages[ENGLISH]
        self.language = language
        #: The English words that the examples are made of.
        self.grammar = {
            word
            for splits in english.wordings.values()
            for example in splits.get("examples", ())
            for word in fold(re.sub(r"{\w+}", "", example)).split()
        } | {word for gloss in english.gloss for word in gloss.split()}
        named_kinds = [
            (spelling, Piece("kind", phrase, kind=kind, plural=spelling != phrase))
            for phrase, kind in kinds.phrases.items()
            for spelling in (phrase, plural_of(phrase))
            if kind.concept or phrase not in self.grammar
        ]
        named_kinds += [
            (phrases[1], Piece("kind", phrases[0], kind=kinds.of(phrases[0]), plural=True))
            for phrases in english.kinds.values()
        ]
        local_kinds = {
            other.code: [
                (phrase, Piece("kind", label, kind=kinds.of(label)))
                for phrase, concept in inverted(other.kinds)
                for label in english.kinds[concept][:1]
            ]
            for other in languages.values()
        }
        own = []
        if code != ENGLISH:
            own = [*local_kinds[code], *_entries(language)]
            # Long vowels are often typed once: ọlọ́pàá as olopa.
            own += [(re.sub(r"([aeiou])\1", r"\1", fold(text)), piece) for text, piece in own]
        self.own_words = Phrases(own or _entries(english)).words
        borrowed = [entry for entries in local_kinds.values() for entry in entries]
        self._phrases = Phrases([*own, *named_kinds, *_entries(english), *borrowed])
        self._key_words = self.grammar | Phrases([*own, *named_kinds]).words

    def pieces(self, words: Sequence[str], offset: int = 0) -> list[Piece]:
        found = []
        for start, end, piece in self._phrases.segment(words):
            if piece is None:
                number = _number(words[start])
                role: Role = "strange" if number is None else "number"
                piece = Piece(role, words[start], number=number or 0)
            found.append(replace(piece, start=offset + start, end=offset + end))
        return found

    def corrected(self, words: Sequence[str], doubtful: Collection[int]) -> list[str]:
        """Mend typing errors in the doubtful words, favouring what completes a phrase."""
        mended = list(words)
        for at in sorted(doubtful):
            word = words[at]
            known = self._key_words if len(word) < _SHORTEST_LOOSE_WORD else self._phrases.words
            if not word.isalpha() or not 2 < len(word) < 20:
                continue
            before, after = mended[max(0, at - 3) : at], mended[at + 1 : at + 4]
            ranked = []
            for near in one_slip_from(word) & known:
                swapped = sorted(near) == sorted(word)
                if near[0] != word[0] and not swapped:  # "tank" is no slip for "bank"
                    continue
                pieces = self.pieces([*before, near, *after])
                mine = next(p for p in pieces if p.start <= len(before) < p.end)
                real = (
                    word in english_words() and mine.end - mine.start == 1
                )  # "statue", not "state"
                if mine.role != "strange" and not real:
                    own = near in self.own_words
                    rank = (mine.end - mine.start, swapped, own, near in self._key_words)
                    ranked.append((*rank, len(near), near))
            if ranked:
                mended[at] = max(ranked)[-1]
        return mended
