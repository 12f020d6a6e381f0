"""Answering from the data: read the question as a query, run it, and say what ran."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cartobench.coordinates import format_point
from cartobench.engine.types import Model, Reply, Status
from cartobench.errors import UserError
from cartobench.geo.algebra.query import SIDES, Places, Query, Unanswerable
from cartobench.geo.algebra.sql import Row
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.lookup.lexicon import Lexicon
from cartobench.geo.lookup.restating import restate
from cartobench.geo.parsing.building import query_of
from cartobench.geo.parsing.composing import Asked
from cartobench.geo.parsing.doubting import label, may_be_passed_over, second_opinion
from cartobench.geo.parsing.pieces import Declined
from cartobench.geo.parsing.reading import Reader, Reading
from cartobench.languages import ENGLISH
from cartobench.reasoning import strip_reasoning

MAX_QUESTION_CHARACTERS = 1000
_POINT_REACH_KM = 5.0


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
            return _declined(reading, asked)
        if opinion and opinion.status != "answered":
            return Answer("", "", opinion.error, opinion.status, opinion)
        agreed = strip_reasoning(opinion.text).strip() == label(asked) if opinion else asked.closed
        if reading.strange and not (agreed and may_be_passed_over(reading, self.reader.patterns)):
            return replace(_declined(reading, Declined("not_understood")), opinion=opinion)
        try:
            answer = self._run(reading, asked)
        except Unanswerable as reason:
            answer = self._nothing(reading, asked.query, str(reason))
        sentence, question = answer.answer, reading.question
        if reading.strange:
            sentence += " " + question.lexicon.say(
                "passed_over", words=question.quoted(reading.strange)
            )
        return replace(answer, answer=sentence, opinion=opinion)

    def _nothing(self, reading: Reading, query: Query, evidence: str) -> Answer:
        lexicon = reading.question.lexicon
        restated = restate(query, lexicon, self.gazetteer.kinds)
        return Answer(lexicon.say("unknown", name=restated), evidence=evidence)

    def _run(self, reading: Reading, asked: Asked) -> Answer:
        lexicon, query = reading.question.lexicon, asked.query
        result = reading.builder.run(query)
        settlement = self.gazetteer.kinds.of("settlement")
        if asked.shape == "where" and not result.value and result.rows and settlement.categories:
            origin = (
                query.named[0]
                if query.named
                else Places(**{k: v for k, v in query if k in Places.model_fields})
            )
            query = Query(get="name", kind=(settlement.label,), origin=origin, order="nearest")
            result = reading.builder.run(query)
        steps = [f"query: {json.dumps(query.compact(), ensure_ascii=False)}", *result.evidence]
        evidence = "\n".join(steps)
        rows, restated = result.rows, restate(query, lexicon, self.gazetteer.kinds)
        opening = ""
        if asked.claim:
            holds = reading.builder.run(query_of("count", asked.claim))
            opening = lexicon.say("no" if holds.value == "0" else "yes")
        names = [self._name(row, lexicon) for row in rows if "lat" in row]
        if asked.shape == "list" or (asked.shape == "which" and result.total > 1):
            counted = restate(
                query.model_copy(update={"get": "count"}), lexicon, self.gazetteer.kinds
            )
            names += [lexicon.say("more", count=result.total - len(rows))] * (
                result.total > len(rows)
            )
            detail = f": {'; '.join(names)}" * bool(names)
            return Answer(
                opening + lexicon.say("answer", value=result.total, query=counted, detail=detail),
                str(result.total),
                evidence,
            )
        value = names[0] if query.get == "name" and names else result.value
        if not value or (asked.shape == "point" and rows[0]["km"] > _POINT_REACH_KM):
            return self._nothing(reading, query, evidence)
        if asked.shape in ("any", "which") or query.limit > 1:
            listed = (
                f"{n} ({_km(r)} km)" if "km" in r else n for n, r in zip(names, rows, strict=True)
            )
            return Answer(
                _capitalised(lexicon.say("list", query=restated, names="; ".join(listed))),
                value,
                evidence,
            )
        said, detail = value, ""
        if query.get == "name":
            detail = lexicon.say("away", km=_km(rows[0]))
        elif query.get == "direction":
            said = value = lexicon.sides[SIDES.index(value)][0]
        elif query.get == "distance":
            said = f"{value} km"
        elif query.get == "kind":
            said = self.gazetteer.kinds.of(value).name(lexicon)
        elif query.get.startswith("area_with_"):
            detail = f" ({rows[0]['count']})"
        if query.get != "name" and names and not query.named:
            detail = f" ({names[0]})"
        sentence = lexicon.say("answer", value=said, query=restated, detail=detail)
        return Answer(opening + _capitalised(sentence), value, evidence)

    def _name(self, row: Row, lexicon: Lexicon) -> str:
        kind = self.gazetteer.kinds.of(row["category"]).name(lexicon)
        return row["name"] or f"{kind} ({format_point(row['lat'], row['lon'])})"


def _km(row: Row) -> str:
    return f"{row['km']:.2f}" if row["km"] >= 1 else f"{row['km']:.3f}"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _declined(reading: Reading, why: Declined) -> Answer:
    """Say which words stood in the way."""
    question, lexicon = reading.question, reading.question.lexicon
    unknown = [
        piece for piece in reading.pieces if piece.symbol == "NAME" and not piece.value.known
    ]
    if unknown and why.sentence != "ambiguous":
        why = Declined("unknown", unknown)
    blamed = [*why.pieces, *reading.strange] if why.sentence == "not_understood" else why.pieces
    words = question.quoted(blamed) or question.quoted(reading.pieces) or question.text.strip()
    mention = why.pieces[0].value if why.pieces and why.pieces[0].symbol == "NAME" else None
    values = {"words": words, "name": words}
    if why.sentence == "ambiguous":
        values |= {
            "count": str(len(mention.places) + mention.more_places),
            "names": mention.candidates(),
        }
    sentence = lexicon.say(why.sentence, **values)
    if why.sentence == "unknown" and mention and mention.similar:
        similar = dict.fromkeys(place.name for place in mention.similar[:3])
        sentence += " " + lexicon.say("suggestion", names=lexicon.say("or").join(similar))
    return Answer(sentence, evidence=f"{why.sentence.replace('_', ' ')}: {words}")
