"""A reply as the readers see it, and where in it an answer is given most weight."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import regex

from cartobench.coordinates import find_points
from cartobench.scoring.reading.markup import plain_text
from cartobench.scoring.reading.vocabulary import Vocabulary

T = TypeVar("T")

_CONTEXT = 80
_SHORTEST_ECHO_WORDS = 3
_SENTENCE_END = re.compile(r"[.!?\n](?:(?<=\n)|[.!?]*[\"')]*(?:\s+|$))")
_CLAUSE_START = r"(?<=^|[\n.,;:!?-] ?|<and> |<contrast>,? )"
_STATED = "<final_answer>"
_FINAL = rf"<final_answer>|{_CLAUSE_START}<correction>"
_CONCLUDING = rf"{_CLAUSE_START}<conclusion>"
_AFTER_CUE = re.compile(r"[\s:=,\"'-]*")
_WORD = re.compile(r"\w+")
_ONLY_LETTERS = bytes(byte if chr(byte).isalpha() else 32 for byte in range(256))


class Mention(NamedTuple, Generic[T]):
    """A possible answer, written at text[start:end]."""

    value: T
    start: int
    end: int


def _letters(lower: str) -> str:
    """The text between two spaces, with a space for everything that is not a letter."""
    if lower.isascii():
        return f" {lower} ".encode().translate(_ONLY_LETTERS).decode()
    return re.sub(r"[^\w ]|[\d_]", " ", f" {lower} ")


@lru_cache(maxsize=1024)
def _prompt(text: str) -> tuple[str, list[tuple[set[str], str]]]:
    """A question or instruction as plain text, and the words of each of its sentences."""
    plain = plain_text(text).replace("**", "")
    sentences = [(s, _letters(s).split()) for s in _SENTENCE_END.split(plain.lower())]
    return plain, [(set(words), s) for s, words in sentences if len(words) >= _SHORTEST_ECHO_WORDS]


class ReplyText:
    """`text` keeps case and punctuation. Refusals and echoes of the prompt are blanked in it.

    Templates are matched against `lower`, and only at words where they can start, so the cost of
    reading follows the number of cues and possible answers rather than the reply's length.
    """

    def __init__(
        self, raw: str, vocabulary: Vocabulary, question: str = "", instructions: str = ""
    ) -> None:
        self.vocabulary = vocabulary
        self.question, asked = _prompt(question)
        self._bold: list[range] = []
        self._index(self._without_bold(plain_text(raw)))
        if asides := self.find(r"<abbreviation>(?=\. )|(?<![^\n])<next_turn>(?=:)"):
            self._index(self._without(asides))
        self._starts = [0, *(end.end() for end in _SENTENCE_END.finditer(self.text))]
        if self._starts[-1] < len(self.text) or not self.text:
            self._starts.append(len(self.text))
        for words, sentence in (*asked, *_prompt(instructions)[1]):
            if words <= self.words:
                self._blank_echoes(sentence)
        self.refusals = self._blank_refusals()

    def _without_bold(self, text: str) -> str:
        pieces, position = text.split("**"), 0
        for number, piece in enumerate(pieces):
            if number % 2:
                self._bold.append(range(position, position + len(piece)))
            position += len(piece)
        return "".join(pieces)

    def _without(self, asides: Iterable["regex.Match[str]"]) -> str:
        """Drop the stop of "approx.", and a next question that a small model goes on to invent."""
        text = self.text
        for aside in reversed(list(asides)):
            end = aside.end()
            if text[end] == ":":
                text = text[: aside.start() - 1] if aside.start() else text
                continue
            text = text[:end] + text[end + 1 :]
            self._bold = [
                range(b.start - (b.start > end), b.stop - (b.stop > end)) for b in self._bold
            ]
        return text

    def _index(self, text: str) -> None:
        self.text = text
        self.lower = self.unblanked = text.lower()
        self._letters = _letters(self.lower)
        self.words = set(self._letters.split())
        self._found: dict[str, list[regex.Match[str]]] = {}
        self._before: dict[int, str] = {}
        self._after: dict[int, str] = {}

    def blank(self, start: int, end: int) -> None:
        self.text = self.text[:start] + " " * (end - start) + self.text[end:]
        self.lower = self.text.lower()
        self._found, self._before, self._after = {}, {}, {}

    def blank_coordinates(self) -> None:
        for point in find_points(self.text):
            self.blank(point.start, point.end)

    def _blank_echoes(self, sentence: str) -> None:
        wanted = _WORD.findall(sentence)
        if " ".join(wanted) not in " ".join(_WORD.findall(self.lower)):
            return
        words = list(_WORD.finditer(self.lower))
        written = [word[0] for word in words]
        for at, word in enumerate(words):
            if written[at : at + len(wanted)] == wanted:
                self.blank(word.start(), words[at + len(wanted) - 1].end())
                rest = written[at + len(wanted) :]
                if len(rest) > _SHORTEST_ECHO_WORDS and rest[:-1] == wanted[: len(rest) - 1]:
                    self.blank(word.start(), len(self.text))  # it began again, and was cut

    def _blank_refusals(self) -> list[range]:
        """A refusal covers its clause, so that an estimate offered after it still counts."""
        spans: list[range] = []
        forward, lower = self.vocabulary.forward, self.lower
        for refusal in self.find("(?P<restating><restating>)|<refusal>"):
            sentence = self.sentence(refusal.start())
            open_question = forward["<supposition>"].search(lower, refusal.end(), sentence.stop)
            stop = "<contrast>|;" if open_question else r"<contrast>|[;:,](?!\d)| - "
            clause_end = forward[stop].search(lower, refusal.end(), sentence.stop)
            opening = self.vocabulary.backward[r"<contrast>|[;:,(](?!\d)| - "].search(
                lower, sentence.start, refusal.start()
            )
            start = opening.end() if opening else sentence.start
            span = range(start, clause_end.start() if clause_end else sentence.stop)
            self.blank(span.start, span.stop)
            if not refusal["restating"]:
                spans.append(span)
        return spans

    def positions(self, words: Iterable[str]) -> list[int]:
        """Where any of the words stood before blanking, in order."""
        found, find = [], self._letters.find
        for word in words:
            spaced = f" {word} "
            at = find(spaced)
            while at >= 0:
                found.append(at)
                at = find(spaced, at + 1)
        found.sort()
        return found

    def find(self, template: str) -> list["regex.Match[str]"]:
        """The matches of a template that starts with a word, in order."""
        if (found := self._found.get(template)) is None:
            found = self._found[template] = []
            if openers := self.vocabulary.openers[template].among(self.words):
                match, end = self.vocabulary.forward[template].match, 0
                for at in self.positions(openers):
                    if at >= end and (hit := match(self.lower, at)):
                        found.append(hit)
                        end = hit.end()
        return found

    def holds(self, template: str, span: range) -> bool:
        return any(match.start() in span for match in self.find(template))

    def sentence(self, position: int) -> range:
        starts = self._starts
        after = bisect_right(starts, position, 1, len(starts) - 1)
        return range(starts[after - 1], starts[after])

    def before(self, mention: Mention[T]) -> str:
        """The last few words of the mention's sentence before it, in lower case."""
        end = mention.start
        if (text := self._before.get(end)) is None:
            start = max(self.sentence(end).start, end - _CONTEXT)
            text = self._before[end] = self.lower[start:end]
        return text

    def after(self, mention: Mention[T]) -> str:
        start = mention.end
        if (text := self._after.get(start)) is None:
            stop = min(self.sentence(start - 1).stop, start + _CONTEXT)
            text = self._after[start] = self.lower[start:stop]
        return text

    def around(self, mention: Mention[T]) -> tuple[str, str]:
        """`before` and `after`, as written."""
        _, start, end = mention
        return (
            self.text[start - len(self.before(mention)) : start],
            self.text[end : end + len(self.after(mention))],
        )

    def follows(self, mention: Mention[T], template: str) -> bool:
        pattern = self.vocabulary.backward[rf"(?:{template})[ \"'(]*"]
        return pattern.match(self.before(mention)) is not None

    def precedes(self, mention: Mention[T], template: str) -> bool:
        pattern = self.vocabulary.forward[rf"[ \"')]*(?:{template})"]
        return pattern.match(self.after(mention)) is not None

    def is_bold(self, mention: Mention[T]) -> bool:
        return any(mention.start in span for span in self._bold)

    def stands_alone(self, mention: Mention[T]) -> bool:
        """Whether the mention is a sentence by itself."""
        return not (_WORD.search(self.before(mention)) or _WORD.search(self.after(mention)))

    def opens(self, mention: Mention[T]) -> bool:
        return not _WORD.search(self.text, 0, mention.start)

    def closes(self, mention: Mention[T]) -> bool:
        return not _WORD.search(self.text, mention.end)

    def is_asked(self, mention: Mention[T]) -> bool:
        """Whether the mention lies in a question that the reply goes on from."""
        if "?" not in self.text:
            return False
        sentence = self.sentence(mention.start)
        asks = self.text[sentence.start : sentence.stop].rstrip().endswith("?")
        return asks and sentence.stop < len(self.text)

    def announcements(self, template: str = _STATED) -> list[range]:
        """For each cue, such as "Answer:", the rest of its sentence, or else the next one."""
        spans = []
        for cue in self.find(template):
            gap = _AFTER_CUE.match(self.text, cue.end())
            if gap and gap.end() < len(self.text):
                spans.append(range(gap.end(), self.sentence(gap.end()).stop))
        return spans

    def _last_announced(self, mentions: Sequence[Mention[T]], template: str) -> list[Mention[T]]:
        for span in reversed(self.announcements(template)) if mentions else ():
            if inside := [mention for mention in mentions if mention.start in span]:
                return inside
        return []

    def stated(self, mentions: Sequence[Mention[T]]) -> list[Mention[T]]:
        return self._last_announced(mentions, _STATED)

    def final(self, mentions: Sequence[Mention[T]]) -> list[Mention[T]]:
        """The mentions in the last stated answer or correction that has any."""
        return self._last_announced(mentions, _FINAL)

    def concluding(self, mentions: Sequence[Mention[T]]) -> list[Mention[T]]:
        return self._last_announced(mentions, _CONCLUDING)


def narrow(mentions: list[Mention[T]], *tests: Callable[[Mention[T]], object]) -> list[Mention[T]]:
    """Apply each test in turn, passing over one that no mention meets."""
    for test in tests:
        if len(mentions) < 2:
            break
        mentions = [mention for mention in mentions if test(mention)] or mentions
    return mentions


def agreed(mentions: Sequence[Mention[T]]) -> T | None:
    """The value of the mentions, if they have just one."""
    return mentions[0].value if len({mention.value for mention in mentions}) == 1 else None
