"""Answering from the data: link the names, let a model choose a typed query, run it as SQL."""

from collections.abc import Sequence
from dataclasses import replace

from tqdm import tqdm

from cartobench.engine.types import Model, Reply
from cartobench.errors import UserError
from cartobench.geo.choosing import Examples
from cartobench.geo.gazetteer import Gazetteer, Mention
from cartobench.geo.language import Language
from cartobench.geo.queries import OTHER, offered
from cartobench.geo.reading import Reader, Reading
from cartobench.geo.running import Answer, run, unknown
from cartobench.places.store import PlacesStore

MAX_QUESTION_CHARACTERS = 1000
_CHOICE_TOKENS = 12


class Grounded:
    def __init__(self, store: PlacesStore, languages: dict[str, Language]) -> None:
        self.gazetteer = Gazetteer(store, languages)
        self.reader = Reader(self.gazetteer, languages)
        self.examples = Examples(self.reader)

    def answer(self, questions: Sequence[str], model: Model | None) -> list[Answer]:
        """One answer per question. With no model, the most similar example picks the query."""
        for number, question in enumerate(questions, 1):
            if len(question) > MAX_QUESTION_CHARACTERS:
                raise UserError(f"Question {number} has over {MAX_QUESTION_CHARACTERS} characters.")
        readings = [self.reader.read(question) for question in questions]
        open_ones = {at: reading for at, reading in enumerate(readings) if _answerable(reading)}
        replies = dict(zip(open_ones, self._choose([*open_ones.values()], model), strict=True))
        return [self._answer(r, replies.get(at, Reply(OTHER))) for at, r in enumerate(readings)]

    def _choose(self, readings: Sequence[Reading], model: Model | None) -> list[Reply]:
        if model is None:
            return [Reply(self.examples.reply_without_model(reading)) for reading in readings]
        chats = [self.examples.chat(reading) for reading in readings]
        # Questions that differ only in names are asked once; like prompts go together.
        distinct = sorted(set(chats), key=lambda c: ([m.text for m in c.messages], c.choices))
        replies = model.generate(distinct, _CHOICE_TOKENS) if distinct else []
        progress = tqdm(replies, "Choosing queries", len(distinct), mininterval=2, delay=5)
        reply_to = dict(zip(distinct, progress, strict=True))
        return [reply_to[chat] for chat in chats]

    def _answer(self, reading: Reading, reply: Reply) -> Answer:
        language = reading.language
        if reply.status != "answered":
            return Answer("", evidence=reply.error, status=reply.status)
        if missing := [mention for mention in reading.mentions.values() if not mention.known]:
            return unknown(missing, language)
        choice = reply.text.strip()
        if query := offered(reading).get(choice):
            answer = run(query, language, self.gazetteer)
        elif reading.strange and (choice != OTHER or not reading.mentions):
            answer = unknown([Mention(" ".join(reading.strange))], language)
        else:
            answer = Answer(language.say("unanswerable"))
        steps = [f'read as "{reading.text}"; query: {choice}', answer.evidence]
        return replace(answer, evidence="\n".join(filter(None, steps)))


def _answerable(reading: Reading) -> bool:
    known = all(mention.known for mention in reading.mentions.values())
    return known and any(offered(reading).values())
