"""Deciding which words of a question are names, and which places they name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cartobench.geo.gazetteer import Gazetteer, Mention
from cartobench.geo.glossing import Glossary, Piece
from cartobench.geo.language import ENGLISH
from cartobench.geo.names import Span
from cartobench.geo.words import Word, english_words
from cartobench.text import name_key

POINT = "0" * 7  # stands for coordinates while the words are read

_SLIP_COST = 3  # letters
_SHORTEST_PLAIN_NAME = 8  # letters, for a lower-case name made of ordinary words
_LONGEST_PARTICLE = 3
_SUGGESTIONS = 3
_INFLECTIONS = ("ing", "ed", "ly")
_BEFORE_A_NAME = {
    "",
    "is",
    "from",
    "to",
    "between",
    "and",
    "or",
    "of",
    "near",
    "at",
    "where",
    "how",
}
_AFTER_A_NAME = {"", "from", "to", "and", "or", "located", "far", "far from", "is", "most", "in"}
#: After these, the region's name means the town of that name.
_BEFORE_A_TOWN = {"from", "to", "between", "and", "or", "compare", "near", "around", "position"}
_NEAR = ("near", "close")
_ASKS_OF_A_KIND = ("which", "how many", "count", "number of", *_NEAR)
_NEVER_IN_A_NAME = {"lga", "lgas", "area", "state", "town", "city", "ward", "district"}


class Linker:
    """Links the names of one question. Capitals are evidence only where the typist uses them."""

    def __init__(
        self, text: str, words: Sequence[Word], glossary: Glossary, gazetteer: Gazetteer
    ) -> None:
        self.text, self.words, self.glossary, self.gazetteer = text, words, glossary, gazetteer
        typed = [word.text for word in words]
        self.ordinary = _covered(glossary.pieces(typed))
        inner = [at for at, word in enumerate(words) if not word.opens_sentence]
        plain = [at for at in inner if len(typed[at]) > 1 and typed[at] in _BEFORE_A_NAME | {"ni"}]
        shouting = bool(plain) and all(words[at].capital for at in plain)
        self.capitals = set() if shouting else {at for at in inner if words[at].capital}
        doubtful = [
            at
            for at, word in enumerate(words)
            if at not in self.ordinary | self.capitals
            and (len(word.key) > 5 or not gazetteer.names.has_word(word.key))
        ]
        self.mended = glossary.corrected(typed, doubtful)
        self.meant = glossary.pieces(self.mended)
        self.spans = list(gazetteer.names.spans(words, self.ordinary))

    def pieces(self) -> list[Piece]:
        pieces: list[Piece] = []
        done = 0
        for span in self._chosen_spans():
            pieces += self.glossary.pieces(self.mended[done : span.start], done)
            pieces.append(self._name(span.start, span.end, span.entries))
            done = span.end
        pieces += self.glossary.pieces(self.mended[done:], done)
        pieces = [self._promoted(pieces, at) for at in range(len(pieces))]
        return [piece for run in self._runs(pieces) for piece in self._joined(run, pieces)]

    def _typed(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]

    def _name(self, start: int, end: int, entries: Sequence[int]) -> Piece:
        mention = self.gazetteer.mention(self._typed(start, end), entries)
        return Piece("name", mention.text, start, end, mention=mention)

    def _letters(self, span: Span) -> int:
        return sum(len(word.key) for word in self.words[span.start : span.end])

    def _is_name(self, span: Span) -> bool:
        """Places called "Market" or "Total" must not swallow those words in every question."""
        positions = set(range(span.start, span.end))
        word = self.words[span.start]
        if len(positions) == 1 and not word.capital and span.start not in self.ordinary:
            if span.slips and (
                word.text in english_words() or len(word.text) <= _LONGEST_PARTICLE + 1
            ):
                return False  # "wise" is no slip for Ise
            if self.capitals and (span.slips or word.text in english_words()):
                return False
        if not positions <= (_covered(self.meant) if span.slips else self.ordinary):
            phrase = [p for p in self.meant if p.start <= span.start and span.end <= p.end]
            return not any(p.end - p.start > len(positions) for p in phrase)
        touched = [p for p in self.meant if p.start < span.end and span.start < p.end]
        if len(touched) == 1:
            plain = touched[0].role == "word" and word.text not in self.glossary.grammar
            return plain and positions <= self.capitals
        if word.text.isdigit() and " " not in self._typed(span.start, span.end):
            return True  # 9to7
        if all(p.role == "number" or p.text in self.glossary.grammar for p in touched):
            return span.start in self.capitals or touched[0].text == "miles"  # Mile 2
        return bool(positions & self.capitals) or self._letters(span) >= _SHORTEST_PLAIN_NAME

    def _chosen_spans(self) -> list[Span]:
        chosen: list[Span] = []
        for span in sorted(self.spans, key=lambda s: _SLIP_COST * s.slips - self._letters(s)):
            free = all(span.end <= other.start or other.end <= span.start for other in chosen)
            if free and self._is_name(span):
                chosen.append(span)
        return sorted(chosen)

    def _promoted(self, pieces: Sequence[Piece], at: int) -> Piece:
        """An ordinary word that is also a name, standing where a name would, is that name."""
        piece = pieces[at]
        span = next((s for s in self.spans if (s.start, s.end) == (piece.start, piece.end)), None)
        if span is None and piece.kind and _paired_with_a_name(pieces, at):
            like = self.gazetteer.names.like(
                [word.key for word in self.words[piece.start : piece.end]]
            )
            if like.certain:
                return self._name(piece.start, piece.end, like.entries)
        if span is None or piece.role in ("name", "number") or piece.plural:
            return piece
        left = [p for p in pieces[:at] if p.text]
        right = [p for p in pieces[at + 1 :] if p.text]
        before = left[-1].text.split()[-1] if left else ""
        after = right[0].text if right and not self.words[right[0].start].after_pause else ""
        if piece.role == "region":
            is_area = any(entry < 0 for entry in span.entries)
            fits = is_area or before in _BEFORE_A_TOWN
            fits = fits or (after in ("from", "to", "far from") and before != "in")
            anchored = any(p.role in ("name", "strange") or p.text == POINT for p in pieces)
            whole = any(p.kind or p.text == "places" for p in pieces)  # markets in Lagos
            centred = before == "at" and any(p.text.startswith(_NEAR) for p in pieces)
            fits = fits or _paired_with_a_name(pieces, at)
            fits = fits or (not anchored and (centred or not whole))
        elif piece.role == "kind":
            capital = self._is_capital(piece) and before in _BEFORE_A_NAME - {"of"}
            fits = capital or _paired_with_a_name(pieces, at)
            fits = fits and after in _AFTER_A_NAME and not any("how many" in p.text for p in pieces)
        else:
            typed_so = self.mended[piece.start] == self.words[piece.start].text
            fits = before in _BEFORE_A_NAME and after in _AFTER_A_NAME and bool(before or after)
            fits = fits and (
                self._is_capital(piece) or self.glossary.grammar.isdisjoint(piece.text.split())
            )
            fits = fits and bool(piece.text or not typed_so)
            fits = fits and not (span.slips and self.words[span.start].text in english_words())
        return self._name(span.start, span.end, span.entries) if fits else piece

    def _is_capital(self, piece: Piece) -> bool:
        return piece.start in self.capitals

    def _is_figure(self, piece: Piece) -> bool:
        return self.words[piece.start].text[0].isdigit() and piece.text != POINT

    def _is_native(self, piece: Piece) -> bool:
        return not any(word.text in english_words() for word in self.words[piece.start : piece.end])

    def _may_join(self, piece: Piece) -> bool:
        if piece.role == "strange":
            inflected = piece.text in english_words() and piece.text.endswith(_INFLECTIONS)
            return self._is_capital(piece) or not (
                inflected or len(piece.text) <= _LONGEST_PARTICLE
            )
        if piece.role == "word":
            structural = self.glossary.grammar | _NEVER_IN_A_NAME
            return self._is_capital(piece) and structural.isdisjoint(piece.text.split() or ["is"])
        return piece.role in ("name", "kind") and not piece.plural

    def _runs(self, pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
        """Neighbouring pieces that may be one name, such as "Ikeja Space Museum"."""
        run: list[Piece] = []
        for at, piece in enumerate(pieces):
            following = pieces[at + 1] if at + 1 < len(pieces) else None
            joins = self._may_join(piece)
            if piece.role == "strange" and following and following.role == "strange":
                joins = joins or self._may_join(following)  # makoko ice rink
            elif piece.text == "of" and run and following and self._is_capital(run[-1]):
                joins = run[-1].role != "name" and self._is_capital(following)
            elif piece.role == "word" and run and following and following.kind and not joins:
                inner = run[-1].role == "name" and not following.plural  # ikeja space museum
                joins = inner and self.glossary.grammar.isdisjoint(piece.text.split() or ["is"])
                joins = joins and not piece.text.startswith(_ASKS_OF_A_KIND)
            elif piece.role == "region":
                joins = bool(following and self._may_join(following))
            elif piece.role == "number" and run and self._is_figure(piece):
                joins = not following or following.text not in ("km", "m", "metres", "miles")
            elif piece.role == "kind" and following and following.text.startswith(_ASKS_OF_A_KIND):
                joins = self.glossary.language.code == ENGLISH or self._is_capital(piece)
                joins = joins or not any(p.role == "name" for p in run)
            if run and (not joins or self.words[piece.start].after_pause):
                yield run
                run = []
            if joins:
                run.append(piece)
            else:
                yield [piece]
        if run:
            yield run

    def _joined(self, run: list[Piece], pieces: Sequence[Piece]) -> list[Piece]:
        """One name for the whole run, known or unknown; or its pieces, left apart."""
        roles = [piece.role for piece in run]
        if len(run) == 1 and roles != ["strange"]:
            return run
        start, end = run[0].start, run[-1].end
        if sorted(roles) == ["kind", "name"] and (narrowed := _of_its_kind(run)):
            return [Piece("name", narrowed.text, start, end, mention=narrowed)]
        capital = any(self._is_capital(p) for p in run if p.role not in ("name", "kind"))
        apart = not capital and self._stand_apart(run, pieces)
        if apart and "strange" not in roles and "kind" in roles:
            return run
        likeness = self.gazetteer.names.like([word.key for word in self.words[start:end]])
        if not likeness.certain and "kind" in roles:  # Ọjà Balógun is Balogun Market
            glossed = name_key(" ".join(piece.text for piece in run)).split()
            likeness = max(likeness, self.gazetteer.names.like(glossed), key=lambda m: m.certain)
        if likeness.certain:
            return [self._name(start, end, likeness.entries)]
        if apart:
            return run
        similar = self.gazetteer.mention("", likeness.entries[:_SUGGESTIONS]).places
        unknown = Mention(self._typed(start, end), suggestions=similar)
        return [Piece("name", unknown.text, start, end, mention=unknown)]

    def _stand_apart(self, run: Sequence[Piece], pieces: Sequence[Piece]) -> bool:
        """Whether lower-case neighbours are better read as separate words."""
        roles = [piece.role for piece in run]
        if "number" in roles or "region" in roles:
            return False
        if roles == ["strange"] and _paired_with_a_name(pieces, pieces.index(run[0])):
            return False
        if "kind" not in roles:
            names = [piece for piece in run if piece.role == "name"]
            cased = all(self.words[piece.start].capital for piece in names)
            return "strange" not in roles or cased
        if set(roles) == {"kind"}:
            return True
        if self.glossary.language.code == ENGLISH:
            return roles[0] == "kind" and not all(map(self._is_capital, run))
        if roles[0] == "name" and not self._is_capital(run[-1]) and self._is_native(run[-1]):
            return True  # its own words for a kind lead a name: Ọjà Balógun
        counting = any(piece.text in ("how many", "number of", "count") for piece in pieces)
        lone_word = roles == ["kind", "strange"] and any(p.role == "name" for p in pieces)
        return (counting and roles == ["kind", "name"]) or (lone_word and counting)


def _paired_with_a_name(pieces: Sequence[Piece], at: int) -> bool:
    """As "ile epo" is in "between ile epo and Oshodi"."""
    sides = (pieces[at + 1 : at + 3], pieces[max(at - 2, 0) : at][::-1])
    return any(len(s) == 2 and s[0].text in ("and", "or") and s[1].role == "name" for s in sides)


def _covered(pieces: Sequence[Piece]) -> set[int]:
    return {at for p in pieces if p.role != "strange" for at in range(p.start, p.end)}


def _of_its_kind(run: Sequence[Piece]) -> Mention | None:
    """In "Oshodi bus stop", the Oshodi that is a bus stop."""
    kind = next(piece.kind for piece in run if piece.kind)
    mention = next(piece.mention for piece in run if piece.mention)
    matching = [place for place in mention.places if place.category in kind.categories]
    return replace(mention.among(matching), more_places=0) if matching else None
