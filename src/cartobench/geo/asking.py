"""`ask`: a server's model answers through the tools, and a local one assists the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pandas as pd
from tqdm import tqdm

from cartobench.config.geo import DEFAULT_MODEL
from cartobench.config.models import ModelSpec
from cartobench.engine.registry import each_draw
from cartobench.engine.types import Model
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.lookup.restating import restate
from cartobench.geo.methods.agent import Episode
from cartobench.geo.methods.answering import answer_with_tools, open_text_model
from cartobench.geo.parsing.answering import Answer, RuleAssisted, check_lengths
from cartobench.reasoning import strip_reasoning
from cartobench.scoring.grading import grade

_AT_ONCE = 100  # questions; the most whose answers a stop can hold back
_GRADED_AS = {
    "count": "count",
    "distance": "distance",
    "direction": "direction",
    "coordinates": "coordinates",
}


def ask(
    questions: Sequence[str], gazetteer: Gazetteer, spec: ModelSpec | None, answers: list[Answer]
) -> None:
    """Fill `answers` in order, so that the caller has those so far if it stops."""
    check_lengths(questions)
    rules = RuleAssisted(gazetteer)

    def with_tools(model: Model) -> None:
        answers.clear()
        for batch in _batches(questions):
            asked = [question for question in batch if question.strip()]
            episodes = iter(answer_with_tools(asked, gazetteer, model))
            answers.extend(
                _from_tools(q, next(episodes), rules) if q.strip() else Answer("") for q in batch
            )

    if spec and spec.server:
        each_draw(spec, with_tools)
        return
    # Few questions need the model, so the default one is not even opened before one does.
    opened = [open_text_model(spec)] if spec and spec.id != DEFAULT_MODEL else []
    for batch in _batches(questions):
        readings = [rules.reader.read(question) for question in batch]
        if spec and not opened and any(map(rules.needs_model, readings)):
            opened.append(open_text_model(spec))
        answers += rules.answer_readings(readings, next(iter(opened), None))


def _batches(questions: Sequence[str]) -> Iterator[Sequence[str]]:
    with tqdm(
        desc="Answering", total=len(questions), unit="question", mininterval=2, delay=5
    ) as progress:
        for start in range(0, len(questions), _AT_ONCE):
            yield (batch := questions[start : start + _AT_ONCE])
            progress.update(len(batch))


def _from_tools(question: str, episode: Episode, rules: RuleAssisted) -> Answer:
    """The model's words and its last query. There is a value only if the two agree."""
    reply, lexicon = episode.reply, rules.reader.question(question).lexicon
    answer = Answer(strip_reasoning(reply.text).strip(), "", reply.error, reply.status)
    ran = [(made.query, made.result) for _, made in episode.calls if made.query and made.result]
    if reply.status != "answered":
        return replace(answer, answer="")
    if not ran:
        return replace(answer, answer=f"{answer.answer} {lexicon.say('no_query')}".strip())
    query, result = ran[-1]
    value, truth = result.value, result.value
    kind = _GRADED_AS.get(query.get, "place")
    if query.get == "name" and not query.order and result.total != 1:
        value = truth = str(result.total) if result.rows and result.value in answer.answer else ""
    elif value:
        truth = f"{result.rows[0]['bearing']:.1f}" if query.get == "direction" else truth
        if query.get == "kind":
            truth = rules.gazetteer.kinds.of(value).name(lexicon)
        row = {"kind": kind, "truth": truth, "reply": answer.answer, "language": lexicon.code}
        graded = grade(
            pd.DataFrame([row | {"question": question, "status": "answered", "options": ""}])
        )
        value = value if graded.score.iloc[0] == 1 else ""
    ran_text = lexicon.say("ran", query=restate(query, lexicon, rules.gazetteer.kinds))
    return replace(answer, answer=f"{answer.answer} {ran_text}".strip(), value=value)
