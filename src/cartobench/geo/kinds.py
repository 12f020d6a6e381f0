"""Kinds of place: the data's own categories, and the lexicon's words for them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from cartobench.geo.language import Language
from cartobench.text import fold


@dataclass(frozen=True)
class Kind:
    label: str  # in English, singular
    concept: str  # its key in the lexicon, or empty
    categories: tuple[str, ...]  # empty if the data has none of this kind

    def name(self, language: Language, plural: bool = False) -> str:
        own = language.kinds.get(self.concept)
        if own and (language.code != "en" or singular(own[0]) == self.label):
            return language.kind_name(self.concept, plural)
        return plural_of(self.label) if plural and language.code == "en" else self.label


def singular(phrase: str) -> str:
    for ending, stem in (("ies", "y"), ("ches", "ch"), ("shes", "sh"), ("sses", "ss")):
        if phrase.endswith(ending):
            return phrase.removesuffix(ending) + stem
    return phrase if phrase.endswith(("ss", "us", "gas")) else phrase.removesuffix("s")


def plural_of(phrase: str) -> str:
    if phrase.endswith("y") and phrase[-2:-1] not in "aeiou":
        return phrase[:-1] + "ies"
    return phrase + ("es" if phrase.endswith(("s", "sh", "ch", "x")) else "s")


class Kinds:
    def __init__(self, sourced: Iterable[tuple[str, str]], english: Language) -> None:
        """`sourced` holds each distinct (category, source) of the data."""
        self._concepts = {
            singular(fold(phrase)): concept
            for concept, phrases in english.kinds.items()
            for phrase in phrases
        }
        self._sources: dict[str, set[str]] = defaultdict(set)
        self._spelt: dict[str, list[str]] = defaultdict(list)
        for category, source in sourced:
            self._sources[category].update(source.split("|"))
        members = defaultdict(list)
        for category in sorted(self._sources):
            self._spelt[singular(fold(category))].append(category)
            members[self._concept_of(category)].append(category)
        self._members = dict(members)
        #: Every English phrase for a kind, in the singular.
        self.phrases = {
            phrase: self._kind(phrase, english) for phrase in (*self._concepts, *self._spelt)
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

    def _kind(self, phrase: str, english: Language) -> Kind:
        concept = self._concepts.get(phrase, "")
        exact = self._spelt.get(phrase, [])
        related = self._members.get(concept, []) if concept else []
        # One file that has both "clinic" and "hospital" means two things; two files mean one.
        sources = {source for category in exact for source in self._sources[category]}
        wider = [
            category
            for category in related
            if sources.isdisjoint(self._sources[category])
            or singular(fold(category)) not in self._concepts
        ]
        categories = tuple(sorted({*exact, *wider}))
        if exact or not concept:
            return Kind(phrase, concept, categories)
        only = singular(fold(categories[0])) if len(categories) == 1 else ""
        label = only if only in self._concepts else english.kinds[concept][0]
        return Kind(label, concept, categories)

    def of(self, category: str) -> Kind:
        """The kind that a category's own name asks for."""
        return self.phrases[singular(fold(category))]
