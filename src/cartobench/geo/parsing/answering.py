"""Answering from the data: read the question as a query, run it, and say what ran."""

from collections.abc import Sequence
from dataclasses import dataclass

from cartobench.engine.types import Model, Reply, Status
from cartobench.errors import UserError
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.parsing.composing import Asked
from cartobench.geo.parsing.doubting import label, may_be_passed_over, second_opinion
from cartobench.geo.parsing.pieces import Declined
from cartobench.geo.parsing.reading import Reader, Reading
from cartobench.geo.parsing.saying import answered, declined
from cartobench.languages import ENGLISH
from cartobench.reasoning import strip_reasoning

MAX_QUESTION_CHARACTERS = 1000


@dataclass(frozen=True)
class Answer:
    answer: str
    value: str = ""  # a name, a count or kilometres; empty where the data cannot answer
    evidence: str = ""
    status: Status = "answered"
    opinion: Reply | None = None  # the model's, if it was asked


def check_lengths(questions: Sequence[str]) -> None:
    for number, question in enumerate(questions, 1):
        if len(question) > MAX_QUESTION_CHARACTERS:
            raise UserError(f"Question {number} has over {MAX_QUESTION_CHARACTERS} characters.")


class RuleAssisted:
    def __init__(self, gazetteer: Gazetteer) -> None:
        self.gazetteer, self.reader = gazetteer, Reader(gazetteer)

    def answer(self, questions: Sequence[str], model: Model | None) -> list[Answer]:
        check_lengths(questions)
        return self.answer_readings([self.reader.read(question) for question in questions], model)

    def needs_model(self, reading: Reading) -> bool:
        """A small model is no judge of words in other languages than English."""
        asked, english = reading.outcome, reading.question.lexicon.code == ENGLISH
        doubtful = isinstance(asked, Asked) and reading.strange and not asked.closed
        return bool(english and doubtful and may_be_passed_over(reading, self.reader.patterns))

    def answer_readings(self, readings: Sequence[Reading], model: Model | None) -> list[Answer]:
        chats = {
            at: second_opinion(r) for at, r in enumerate(readings) if model and self.needs_model(r)
        }
        distinct = list(dict.fromkeys(chats.values()))
        replies = dict(
            zip(distinct, model.generate(distinct) if model and distinct else (), strict=True)
        )
        return [
            self._answer(r, replies[chats[at]] if at in chats else None)
            for at, r in enumerate(readings)
        ]

    def _answer(self, reading: Reading, opinion: Reply | None) -> Answer:
        asked = reading.outcome
        if isinstance(asked, Declined):
            return Answer(*declined(reading, asked))
        if opinion and opinion.status != "answered":
            return Answer("", "", opinion.error, opinion.status, opinion)
        agreed = strip_reasoning(opinion.text).strip() == label(asked) if opinion else asked.closed
        if reading.strange and not (agreed and may_be_passed_over(reading, self.reader.patterns)):
            return Answer(*declined(reading, Declined("not_understood")), opinion=opinion)
        sentence, value, evidence = answered(reading, asked)
        if reading.strange:
            words = reading.question.quoted(reading.strange)
            sentence += " " + reading.question.lexicon.say("passed_over", words=words)
        return Answer(sentence, value, evidence, opinion=opinion)
