"""Choosing the query that a question asks for: by a model, or by the most similar example."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from cartobench.engine.types import Chat, Message
from cartobench.geo.gazetteer import Mention, Place
from cartobench.geo.glossing import Glossary, Piece
from cartobench.geo.language import ENGLISH
from cartobench.geo.queries import OTHER, offered
from cartobench.geo.reading import Reader, Reading
from cartobench.geo.words import split_words

INSTRUCTION = """\
You route questions to a map database. A, B and C are places. KIND is a kind of place. \
RADIUS is a length. Reply with the query that answers the question:
distance: how far, how many km
direction: which way, compass direction
nearest: which is nearer, closest or next to a place
farthest: which is farther
count: how many KIND
list: the names of all KIND
most, fewest: which area has the most or the fewest KIND
where: the area that a place is in, or what is at a point
coordinates: latitude and longitude, GPS, UTM
type: what kind of place something is
other: anything that a map cannot tell, such as people, prices, times, history or opinions"""

#: The reply to each form's examples.
_REPLIES = {
    "locate": "where",
    "coordinates": "coordinates",
    "distance": "distance",
    "distance_to_kind": "distance",
    "nearer": "nearest to {origin}",
    "farther": "farthest from {origin}",
    "nearest": "nearest",
    "near": "nearest",
    "farthest": "farthest",
    "apart": "farthest pair",
    "count_within": "count",
    "count_in": "count",
    "list": "list",
    "most": "most",
    "fewest": "fewest",
    "direction": "direction from {origin}",
    "where": "where",
    "inside": "where",
    "what": "type",
    "other": OTHER,
}
_FIXED_PER_FORM = {"other": 5, "distance": 3, "nearer": 2, "direction": 2, "where": 2, "what": 2}
_RETRIEVED = 3


@dataclass(frozen=True)
class Example:
    form: str
    language: str
    text: str
    reply: str
    shape: tuple[int, bool, bool]


def _shape(reading: Reading) -> tuple[int, bool, bool]:
    at_point = any(mention.is_point for mention in reading.mentions.values())
    return min(len(reading.mentions), 3), bool(reading.kinds), at_point


def _example(form: str, wording: str, glossary: Glossary, reader: Reader) -> Example:
    """A wording, sketched as a question in that wording would be."""
    either = glossary.language.sentences["either"]
    wording = wording.replace("{options}", f"{{first}}{either}{{second}}")
    wording = wording.format_map(_Slots(radius="2 km", notation="UTM", kind="zoo", kinds="zoo"))
    words = split_words(wording)
    pieces: list[Piece] = []
    for piece in glossary.pieces([word.text for word in words]):
        if slot := re.fullmatch(r"slot(\w+)", piece.text):
            mention = Mention(slot[1], (Place(None, slot[1], 0, 0),), is_point=slot[1] == "point")
            piece = replace(piece, role="name", mention=mention)
        pieces.append(piece)
    reading = reader.sketched(pieces, words, glossary.language)
    labels = {mention.text: label for label, mention in reading.mentions.items()}
    reply = _REPLIES[form].format(origin=labels.get("origin", "A"))
    return Example(form, glossary.language.code, reading.text, reply, _shape(reading))


class _Slots(dict[str, str]):
    def __missing__(self, slot: str) -> str:
        return f"slot{slot}"


def _terms(text: str) -> list[str]:
    words = re.sub(r"\b[A-Z]\b", "X", text).replace(",", "").split()
    return [*words, *map(" ".join, zip(words, words[1:], strict=False))]


class Examples:
    def __init__(self, reader: Reader) -> None:
        found = [
            _example(form, wording, glossary, reader)
            for glossary in reader.glossaries.values()
            for form, splits in glossary.language.wordings.items()
            for wording in splits.get("examples", ())
        ]
        self.all = list({example.text: example for example in reversed(found)}.values())[::-1]
        seen = Counter(term for example in self.all for term in set(_terms(example.text)))
        self._weights = {term: math.log(1 + len(self.all) / n) for term, n in seen.items()}
        self._vectors = [self._vector(example.text) for example in self.all]
        self._opening = [Message("system", INSTRUCTION)]
        fixed = self._fixed()
        for last in range(len(fixed) - 1, _RETRIEVED - 1, -_RETRIEVED - 1)[::-1]:
            self._opening.append(_prompt(fixed[last - _RETRIEVED : last], fixed[last].text))
            self._opening.append(Message("assistant", fixed[last].reply))

    def _vector(self, text: str) -> dict[str, float]:
        weights = {term: self._weights[term] for term in _terms(text) if term in self._weights}
        length = math.hypot(*weights.values()) or 1
        return {term: weight / length for term, weight in weights.items()}

    def _fixed(self) -> list[Example]:
        """The examples that open every prompt: a few of each form, the forms interleaved."""
        rank: Counter[str] = Counter()
        ranked = []
        for example in (example for example in self.all if example.language == ENGLISH):
            if rank[example.form] < _FIXED_PER_FORM.get(example.form, 1):
                ranked.append((rank[example.form] / _FIXED_PER_FORM.get(example.form, 1), example))
            rank[example.form] += 1
        return [example for _, example in sorted(ranked, key=lambda pair: -pair[0])]

    def similar(self, reading: Reading, replies: Collection[str]) -> list[Example]:
        """Examples whose verb is on offer, most similar first."""
        verbs = {reply.split()[0] for reply in replies}
        asked, shape = self._vector(reading.text), _shape(reading)
        scores = [
            sum(weight * vector.get(term, 0) for term, weight in asked.items())
            + 0.2 * (example.shape == shape)
            for example, vector in zip(self.all, self._vectors, strict=True)
        ]
        order = sorted(range(len(scores)), key=lambda index: -scores[index])
        return [self.all[n] for n in order if self.all[n].reply.split()[0] in verbs]

    def chat(self, reading: Reading) -> Chat:
        replies = tuple(offered(reading))
        shown = self.similar(reading, replies)[:_RETRIEVED][::-1]
        return Chat((*self._opening, _prompt(shown, reading.text)), choices=replies)

    def reply_without_model(self, reading: Reading) -> str:
        replies = list(offered(reading))
        best = self.similar(reading, replies)[0].reply
        same_verb = (reply for reply in replies if reply.split()[0] == best.split()[0])
        return best if best in replies else next(same_verb)


def _prompt(shown: Sequence[Example], question: str) -> Message:
    solved = [f"{example.text}? {example.reply}" for example in shown]
    return Message("user", "\n".join([*solved, f"{question}?"]))
