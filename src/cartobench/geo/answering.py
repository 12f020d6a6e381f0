"""Answering a table of questions by one method, as records."""

import json
import re
from collections.abc import Sequence

import pandas as pd
from tqdm import tqdm

from cartobench.config.geo import Geo, Method
from cartobench.config.models import ModelSpec
from cartobench.engine.registry import open_model
from cartobench.engine.types import Chat, Message, Model, Reply
from cartobench.errors import UserError
from cartobench.geo.grounded import Grounded
from cartobench.geo.language import Language, load_languages
from cartobench.geo.running import Answer
from cartobench.geo.sql_agent import answer_by_sql
from cartobench.places.store import PlacesStore
from cartobench.records import as_records

#: Each method's `experiment` and `variant` in the records.
SYSTEMS = {
    "closed_book": ("closed_book", ""),
    "sql": ("rag", "sql"),
    "grounded": ("rag", "grounded"),
    "no_model": ("no_model", ""),
}


def answer_questions(
    questions: pd.DataFrame,
    store: PlacesStore,
    settings: Geo,
    method: Method,
    spec: ModelSpec | None = None,
    model: Model | None = None,
) -> pd.DataFrame:
    """Records of `spec`'s answers; `no_model` needs none.

    Pass the open `model` to keep its weights loaded from one method to the next.
    """
    if method == "sql" and settings.sql_questions and not (spec and spec.server):
        first = questions.item.drop_duplicates()[: settings.sql_questions]
        questions = questions[questions.item.isin(first)]
    known = load_languages(settings.language_files)
    texts, languages = questions.question.tolist(), [known[code] for code in questions.language]
    if method == "no_model":
        name, identity = "nearest example", {}
        answers = Grounded(store, known).answer(texts, None)
    else:
        if spec is None:
            raise ValueError(f"{method} needs a model")
        model = model or open_text_model(spec)
        if method == "closed_book":
            answers = _from_memory(texts, languages, model, settings)
        elif method == "sql":
            answers = answer_by_sql(texts, languages, store, model, settings)
        else:
            answers = Grounded(store, known).answer(texts, model)
        name, identity = spec.label, model.identity
    experiment, variant = SYSTEMS[method]
    return as_records(
        questions.assign(
            study="geo",
            experiment=experiment,
            variant=variant,
            model=name,
            reply=[answer.answer for answer in answers],
            status=[answer.status for answer in answers],
            evidence=[answer.evidence for answer in answers],
            settings=json.dumps(identity, sort_keys=True),
        )
    )


def open_text_model(spec: ModelSpec) -> Model:
    model = open_model(spec)
    if "generate" not in model.abilities:
        raise UserError(f"{spec.id} does not write text, so it cannot answer questions.")
    return model


def _from_memory(
    questions: Sequence[str], languages: Sequence[Language], model: Model, settings: Geo
) -> list[Answer]:
    chats = []
    for question, language in zip(questions, languages, strict=True):
        region = language.regions.get(settings.region, [settings.region])[0]
        instruction = f"{language.say('setting', region=region)} {language.say('instruction')}"
        chats.append(Chat((Message("system", instruction), Message("user", question))))
    order = sorted(range(len(chats)), key=lambda at: languages[at].code)  # to share the prefix
    replies = model.generate([chats[at] for at in order], settings.reply_tokens)
    progress = tqdm(replies, "Closed book", len(chats), mininterval=2, delay=5)
    reply_to = dict(zip(order, progress, strict=True))
    return [_finished_part(reply_to[at]) for at in range(len(chats))]


def _finished_part(reply: Reply) -> Answer:
    """One sentence was asked for, so a reply that is cut off after one still counts."""
    sentences = re.match(r".*[^\W\d_]{3}[.!]\s|.*\d[^\s\d]*(?: \w+)?[.!]\s", reply.text, re.DOTALL)
    if reply.status == "truncated" and sentences:
        return Answer(sentences[0].strip(), evidence=f"cut from: {reply.text}")
    return Answer(reply.text, evidence=reply.error, status=reply.status)
