"""A reply without its markup, and where in it an answer is given most weight."""

import html
import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from cartobench.reasoning import strip_reasoning
from cartobench.scoring.reading.words import pattern
from cartobench.text import fold, unmark

T = TypeVar("T")

#: Of a longer reply, only the opening and the close are read.
MAX_CHARACTERS = 12_000
_CONTEXT = 80

_BEFORE_UNMARKING = str.maketrans(
    {"º": "°", "˚": "°", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": " - ", "−": "-"}
    | {"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "\r": "\n", "`": "", "\u2011": "-"}
)
_MARKUP = [
    (re.compile(rule, re.IGNORECASE | re.MULTILINE), replacement)
    for rule, replacement in (
        (r"\\(?:text|mathrm|textbf|mathbf)\{([^{}]*)\}", r"\1"),
        (r"\\boxed\{([^{}]*)\}|<answer>([^<]*)</answer>", "\nFinal answer: \\1\\2\n"),
        (r"\^\{?\\circ\}?", "°"),
        (r"\\approx", "≈"),
        (r"(?:±|\+/-) ?[\d.]+", ""),
        (r"\{,\}", ","),
        (r"\\[,;! ]|\\[()\[\]]|\$", " "),
        (r"</?(?:b|strong)>|__", "**"),
        (r"<(?:br|/p|/li|/div|/h\d) ?/?>", "\n"),
        (r"</?[a-z|][^<>\n]{0,80}>|\[/?INST\]|\[\d+\]", " "),
        (r"\[([^\[\]\n]*)\]\([^()\s]*\)", r"\1"),
        (r"https?://\S+|~~[^~\n]+~~", " "),
        (r"\A\s*(?:assistant|ai|model) ?:", ""),
        (r"^[ \t]*(?:[#>•]+|[-*+](?= ))", ""),
        (r"\bcan't\b", "cannot"),
        (r"\bwon't\b", "will not"),
        (r"n't\b|(?<=\bdo)nt\b", " not"),
        (r"(?<!\*)\*(?!\*)|_", " "),
        (r"[^\S\n]+", " "),
        (r" ?\n\s*", "\n"),
    )
]
_LIST_NUMBER = re.compile(r"(?<![^\s*])(\d{1,2})[.)]\**\s(?=\D)")
_SENTENCE_END = re.compile(r"[.!?]+[\"')]*(?:\s+|$)|\n")


class Mention(NamedTuple, Generic[T]):
    """A possible answer, written at text[start:end]."""

    value: T
    start: int
    end: int


def _drop_list_numbers(text: str) -> str:
    numbers = {int(match[1]) for match in _LIST_NUMBER.finditer(text)}
    items = next(n for n in range(101) if n + 1 not in numbers)
    if items < 2:
        return text
    return _LIST_NUMBER.sub(lambda match: "\n" if int(match[1]) <= items else match[0], text)


def _plain(raw: str) -> str:
    text = strip_reasoning(raw)
    if len(text) > MAX_CHARACTERS:
        text = f"{text[: MAX_CHARACTERS // 2]}\n{text[-MAX_CHARACTERS // 2 :]}"
    text = _drop_list_numbers(unmark(html.unescape(text).translate(_BEFORE_UNMARKING)))
    for rule, replacement in _MARKUP:
        text = rule.sub(replacement, text)
    # A small model may answer and then make up a next question to answer.
    text = pattern(r"(?<=\S)\n\**<next_turn>\**:").split(text.strip())[0]
    return pattern(r"(<abbreviation>)\.(?= )").sub(r"\1", text).strip()


class Reply:
    """`text` keeps case and punctuation. Refusals and echoes of the question are blanked in it."""

    def __init__(self, raw: str, question: str = "") -> None:
        self.question = _plain(question) if question else ""
        pieces = _plain(raw).split("**")
        self.text = self.unblanked = "".join(pieces)
        self._bold: list[range] = []
        position = 0
        for number, piece in enumerate(pieces):
            if number % 2:
                self._bold.append(range(position, position + len(piece)))
            position += len(piece)
        self._starts = [0, *(end.end() for end in _SENTENCE_END.finditer(self.text))]
        self._blank_echoes()
        self.refusals = self._blank_refusals()

    def blank(self, start: int, end: int) -> None:
        self.text = self.text[:start] + " " * (end - start) + self.text[end:]

    def _blank_echoes(self) -> None:
        asked = fold(self.question)
        for sentence in self.sentences if asked else ():
            if fold(self.text[sentence.start : sentence.stop]) == asked:
                self.blank(sentence.start, sentence.stop)

    def _blank_refusals(self) -> list[range]:
        """A refusal covers its clause, so that an estimate offered after it still counts."""
        spans: list[range] = []
        for refusal in list(pattern("<refusal>").finditer(self.text)):
            sentence = self.sentence(refusal.start())
            open_question = pattern("<supposition>").search(self.text, refusal.end(), sentence.stop)
            stop = "<contrast>|;" if open_question else r"<contrast>|[;:,](?!\d)| - "
            clause_end = pattern(stop).search(self.text, refusal.end(), sentence.stop)
            breaks = pattern(r"<contrast>|[;:,(](?!\d)| - ").finditer(
                self.text, sentence.start, refusal.start()
            )
            start = max((found.end() for found in breaks), default=sentence.start)
            spans.append(range(start, clause_end.start() if clause_end else sentence.stop))
        for span in spans:
            self.blank(span.start, span.stop)
        return spans

    @cached_property
    def sentences(self) -> list[range]:
        ends = [*self._starts[1:], len(self.text)]
        return [range(a, b) for a, b in zip(self._starts, ends, strict=True) if a < b]

    def sentence(self, position: int) -> range:
        return self.sentences[min(bisect_right(self._starts, position), len(self.sentences)) - 1]

    def before(self, mention: Mention[T]) -> str:
        """The last few words of the mention's sentence before it."""
        start = max(self.sentence(mention.start).start, mention.start - _CONTEXT)
        return self.text[start : mention.start]

    def after(self, mention: Mention[T]) -> str:
        stop = self.sentence(max(mention.end - 1, 0)).stop
        return self.text[mention.end : min(stop, mention.end + _CONTEXT)]

    def follows(self, mention: Mention[T], template: str) -> bool:
        return bool(pattern(rf"(?:{template})[ \"'(]*$").search(self.before(mention)))

    def precedes(self, mention: Mention[T], template: str) -> bool:
        return bool(pattern(rf"[ \"')]*(?:{template})").match(self.after(mention)))

    def is_bold(self, mention: Mention[T]) -> bool:
        return any(mention.start in span for span in self._bold)

    def stands_alone(self, mention: Mention[T]) -> bool:
        """Whether the mention is a sentence by itself."""
        return not re.search(r"\w", self.before(mention) + self.after(mention))

    def opens(self, mention: Mention[T]) -> bool:
        return not re.search(r"\w", self.text[: mention.start])

    def closes(self, mention: Mention[T]) -> bool:
        return not re.search(r"\w", self.text[mention.end :])

    def is_asked(self, mention: Mention[T]) -> bool:
        """Whether the mention lies in a question that the reply goes on from."""
        sentence = self.sentence(mention.start)
        asks = self.text[sentence.start : sentence.stop].rstrip().endswith("?")
        return asks and sentence != self.sentences[-1]

    def announcements(self, template: str) -> list[range]:
        """For each cue, such as "Answer:", the rest of its sentence, or else the next one."""
        spans = []
        for cue in pattern(rf"(?:{template})[\s:=,\"'-]*").finditer(self.text):
            if cue.end() < len(self.text):
                spans.append(range(cue.end(), self.sentence(cue.end()).stop))
        return spans

    def _last_announced(self, mentions: Sequence[Mention[T]], template: str) -> list[Mention[T]]:
        for span in reversed(self.announcements(template)):
            if inside := [mention for mention in mentions if mention.start in span]:
                return inside
        return []

    def stated(self, mentions: Sequence[Mention[T]]) -> list[Mention[T]]:
        return self._last_announced(mentions, "<final_answer>")

    def final(self, mentions: Sequence[Mention[T]]) -> list[Mention[T]]:
        """The mentions in the last stated answer or correction that has any."""
        return self._last_announced(mentions, rf"<final_answer>|{_CLAUSE_START}<correction>")

    def concluding(self, mentions: Sequence[Mention[T]]) -> list[Mention[T]]:
        return self._last_announced(mentions, rf"{_CLAUSE_START}<conclusion>")


_CLAUSE_START = r"(?:^|[\n.,;:!?-] ?|<and> |<contrast>,? )"


def narrow(mentions: list[Mention[T]], *tests: Callable[[Mention[T]], object]) -> list[Mention[T]]:
    """Apply each test in turn, passing over one that no mention meets."""
    for test in tests:
        mentions = [mention for mention in mentions if test(mention)] or mentions
    return mentions


def agreed(mentions: Sequence[Mention[T]]) -> T | None:
    """The value of the mentions, if they have just one."""
    return mentions[0].value if len({mention.value for mention in mentions}) == 1 else None
