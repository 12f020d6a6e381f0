"""Choosing the query that a question asks for: by a model, or by the most similar example."""

import itertools
import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from cartobench.engine.types import Chat, Message
from cartobench.geo.focus import asks_for_a_measure, comparisons_ruled_out
from cartobench.geo.gazetteer import Mention, Place
from cartobench.geo.glossing import Glossary, Piece
from cartobench.geo.queries import OTHER, offered
from cartobench.geo.reading import Reader, Reading
from cartobench.geo.words import split_words

_INSTRUCTION = (
    "Say what each question about a map asks for. A, B and C are places, KIND is a kind of place"
    " and RADIUS is a length. Reply with one of:"
)
_MEANINGS = {
    "distance": "how far, how many km",
    "direction": "which way, north, south, east or west",
    "nearest": "which is nearer or closest, what is nearby",
    "farthest": "which is farther",
    "count": "how many",
    "list": "the names of all of them",
    "most": "which area has the most",
    "fewest": "which area has the fewest",
    "where": "location, area, address",
    "coordinates": "latitude and longitude, GPS, UTM",
    "type": "what a place is, its kind or category",
    OTHER: "something else: people, prices, times, history, opinions",
}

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
    "count_all": "count",
    "list": "list",
    "most": "most",
    "fewest": "fewest",
    "direction": "direction from {origin}",
    "where": "where",
    "inside": "where",
    "what": "type",
    "other": OTHER,
}


SHAPES = ("no place", "point", "place", "place and kind", "two places", "more places")
SIMILAR_EXAMPLES = 2


@dataclass(frozen=True)
class Example:
    text: str
    reply: str
    shape: str

    @property
    def turns(self) -> tuple[Message, Message]:
        return Message("user", self.text), Message("assistant", self.reply)


def _shape(reading: Reading) -> str:
    mentions = list(reading.mentions.values())
    if len(mentions) != 1:
        return {0: "no place", 2: "two places"}.get(len(mentions), "more places")
    if reading.kinds or reading.radius_km or reading.says("places"):
        return "place and kind"
    return "point" if mentions[0].is_point else "place"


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
    return Example(reading.asked, reply, _shape(reading))


class _Slots(dict[str, str]):
    def __missing__(self, slot: str) -> str:
        return f"slot{slot}"


def _terms(text: str) -> list[str]:
    words = re.sub(r"\b[A-Z]\b", "X", text).replace(",", "").split()
    return [*words, *map(" ".join, itertools.pairwise(words))]


class Examples:
    """Solved questions. A model is shown those that name the same sorts of thing as its own.

    Questions of one shape thus share a long opening, which a local model computes once. The most
    similar examples are then shown again, just before the question.
    """

    def __init__(self, reader: Reader) -> None:
        by_text: dict[str, Example] = {}
        for glossary in reader.glossaries.values():
            for form, splits in glossary.language.wordings.items():
                for wording in splits.get("examples", ()):
                    example = _example(form, wording, glossary, reader)
                    by_text.setdefault(example.text, example)
        self.all = list(by_text.values())
        verbs: dict[str, Counter[str]] = defaultdict(Counter)
        for example in self.all:
            for term in set(_terms(example.text)):
                verbs[term][_verb(example.reply)] += 1
        # A term weighs more the more reliably it goes with one verb.
        self._weights = {t: (max(n.values()) / (n.total() + 1)) ** 2 for t, n in verbs.items()}
        self._vectors = {example: self._vector(example.text) for example in self.all}
        spatial = (example.text for example in self.all if example.reply != OTHER)
        self._spatial_words = {word for text in spatial for word in text.replace(",", "").split()}
        self._openings = {shape: self._opening(shape) for shape in SHAPES}

    def _vector(self, text: str) -> dict[str, float]:
        weights = {term: self._weights[term] for term in _terms(text) if term in self._weights}
        length = math.hypot(*weights.values()) or 1
        return {term: weight / length for term, weight in weights.items()}

    def _opening(self, shape: str) -> tuple[Message, ...]:
        """The verbs are spread evenly through the examples, so that none gains by coming last."""
        by_verb = defaultdict(list)
        for example in self.all:
            if example.shape == shape:
                by_verb[_verb(example.reply)].append(example)
        spread = [
            ((rank + 0.5) / len(group), example)
            for group in by_verb.values()
            for rank, example in enumerate(reversed(group))
        ]
        meanings = [f"{verb}: {meaning}" for verb, meaning in _MEANINGS.items() if verb in by_verb]
        messages = [Message("system", "\n".join([_INSTRUCTION, *meanings]))]
        for _, example in sorted(spread, key=lambda pair: pair[0]):
            messages += example.turns
        return tuple(messages)

    def _replies(self, reading: Reading) -> list[str]:
        """`other` is withheld from a measurement, and where all words are in spatial examples."""
        ruled_out = comparisons_ruled_out(reading.asked, reading.strange)
        on_topic = self._spatial_words.issuperset(reading.asked.replace(",", "").split())
        if on_topic or asks_for_a_measure(reading.asked):
            ruled_out.add(OTHER)
        return [reply for reply in offered(reading) if _verb(reply) not in ruled_out] or [OTHER]

    def chat(self, reading: Reading) -> Chat:
        replies = self._replies(reading)
        similar = [e for e in self._most_similar(reading) if e.reply in replies][:SIMILAR_EXAMPLES]
        turns = [turn for example in reversed(similar) for turn in example.turns]
        messages = (*self._openings[_shape(reading)], *turns, Message("user", reading.asked))
        return Chat(messages, choices=tuple(replies))

    def _most_similar(self, reading: Reading) -> list[Example]:
        """Examples of the question's shape first, then by the telling words that they share."""
        asked, shape = self._vector(reading.asked), _shape(reading)
        return sorted(
            self.all,
            key=lambda example: (
                example.shape != shape,
                -sum(w * self._vectors[example].get(term, 0) for term, w in asked.items()),
            ),
        )

    def reply_without_model(self, reading: Reading) -> str:
        """The reply of the example that shares the most telling words with the question."""
        replies = self._replies(reading)
        verbs = set(map(_verb, replies))
        best = next(e.reply for e in self._most_similar(reading) if _verb(e.reply) in verbs)
        return best if best in replies else next(r for r in replies if _verb(r) == _verb(best))


def _verb(reply: str) -> str:
    return reply.split()[0]
