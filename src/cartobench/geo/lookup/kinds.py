"""Kinds of place: the data's own categories, and each language's words for them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cartobench.geo.lookup.lexicon import Lexicon
from cartobench.languages import ENGLISH
from cartobench.text import fold


@dataclass(frozen=True)
class Kind:
    label: str  # in English, singular
    concept: str  # its key in the lexicons, or empty
    categories: tuple[str, ...]  # empty if the data has none of this kind

    def name(self, lexicon: Lexicon, plural: bool = False) -> str:
        if lexicon.code == ENGLISH:
            return plural_of(self.label) if plural else self.label
        return lexicon.kinds.get(self.concept, [self.label])[0]


def singular(phrase: str) -> str:
    head, of, rest = phrase.partition(" of ")
    for ending, stem in (
        ("ies", "y"),
        ("ches", "ch"),
        ("shes", "sh"),
        ("sses", "ss"),
        ("xes", "x"),
    ):
        if head.endswith(ending):
            return head.removesuffix(ending) + stem + of + rest
    return phrase if head.endswith(("ss", "us", "gas")) else head.removesuffix("s") + of + rest


def plural_of(phrase: str) -> str:
    head, of, rest = phrase.partition(" of ")
    if head.endswith("y") and head[-2:-1] not in "aeiou":
        return f"{head[:-1]}ies{of}{rest}"
    return head + ("es" if head.endswith(("s", "sh", "ch", "x")) else "s") + of + rest


class Kinds:
    def __init__(self, sourced: Iterable[tuple[str, str]], lexicons: Mapping[str, Lexicon]) -> None:
        """`sourced` holds each distinct (category, source) of the data."""
        self._labels = {concept: words[0] for concept, words in lexicons[ENGLISH].kinds.items()}
        self._concepts = {
            singular(fold(phrase)): concept
            for concept, phrases in lexicons[ENGLISH].kinds.items()
            for phrase in phrases
        }
        self._sources: dict[str, set[str]] = defaultdict(set)
        self._spelt: dict[str, list[str]] = defaultdict(list)
        self._members: dict[str, list[str]] = defaultdict(list)
        for category, source in sourced:
            self._sources[category].update(source.split("|"))
        for category in sorted(self._sources):
            self._spelt[singular(fold(category))].append(category)
            self._members[self._concept_of(category)].append(category)
        #: Every English phrase for a kind, in the singular.
        self.phrases = {phrase: self._kind(phrase) for phrase in (*self._concepts, *self._spelt)}
        #: The phrases of the other languages.
        self.translated = {
            fold(phrase): self._kind(singular(fold(self._labels.get(concept, concept))))
            for code, lexicon in lexicons.items()
            for concept, phrases in lexicon.kinds.items()
            for phrase in phrases
            if code != ENGLISH
        }

    def _ending(self, text: str) -> str:
        """The concept that the text's last words name: "primary school" is a school."""
        words = singular(fold(text)).split()
        endings = (" ".join(words[start:]) for start in range(len(words)))
        return next((self._concepts[end] for end in endings if end in self._concepts), "")

    def _concept_of(self, category: str) -> str:
        """By its own words, or by its file's: "Federal" in government_buildings.csv."""
        by_file = {self._ending(source.rsplit(".", 1)[0]) for source in self._sources[category]}
        return self._ending(category) or (by_file.pop() if len(by_file) == 1 else "")

    def _kind(self, phrase: str) -> Kind:
        concept = self._concepts.get(phrase, "")
        exact = self._spelt.get(phrase, [])
        # One file that has both "clinic" and "hospital" means two things; two files mean one.
        sources = {source for category in exact for source in self._sources[category]}
        wider = [
            category
            for category in (self._members[concept] if concept else ())
            if sources.isdisjoint(self._sources[category])
            or singular(fold(category)) not in self._concepts
        ]
        categories = tuple(sorted({*exact, *wider}))
        if exact or not concept:
            return Kind(phrase, concept, categories)
        only = singular(fold(categories[0])) if len(categories) == 1 else ""
        return Kind(only if only in self._concepts else self._labels[concept], concept, categories)

    def of(self, words: str) -> Kind:
        """The kind that a category's name, or a phrase of any language, asks for."""
        key = fold(words)
        return self.phrases.get(singular(key)) or self.translated.get(key, Kind(key, "", ()))
