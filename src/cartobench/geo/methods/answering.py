"""Answering a table of questions by each method, as records."""

import json
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from cartobench.config.geo import Geo, GeoPrompt, Method, PromptedMethod
from cartobench.config.models import ModelSpec
from cartobench.engine.answers import as_answers
from cartobench.engine.registry import each_draw, open_model
from cartobench.engine.types import Model, Reply
from cartobench.errors import UserError
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.methods.agent import LOCAL_CHATS, Episode, converse
from cartobench.geo.methods.prompts import Prompts, right_rows
from cartobench.geo.methods.tools import TOOLS
from cartobench.geo.parsing.answering import RuleAssisted
from cartobench.geo.questions.table import region_of
from cartobench.languages import ENGLISH
from cartobench.places.store import PlacesStore
from cartobench.records import as_records

#: Each method's `experiment` and `variant` in the records.
SYSTEMS = {
    "closed_book": ("closed_book", ""),
    "tools": ("rag", "tools"),
    "sql": ("rag", "sql"),
    "oracle": ("oracle", ""),
    "grounded": ("rule_assisted", "grounded"),
    "no_model": ("no_model", ""),
}


def open_text_model(spec: ModelSpec) -> Model:
    return _writing(open_model(spec), spec)


def _writing(model: Model, spec: ModelSpec) -> Model:
    if "generate" not in model.abilities:
        raise UserError(f"{spec.id} does not write text, so it cannot answer questions.")
    return model


def answer_with_tools(
    questions: Sequence[str], gazetteer: Gazetteer, model: Model
) -> list[Episode]:
    """The `tools` method on any questions, with no examples."""
    settings = Geo(examples=0)
    prompt = Prompts(settings, gazetteer, "").of("tools", ENGLISH)
    chats = [prompt.chat(question) for question in questions]
    return converse(chats, model, gazetteer, settings.sql_attempts, "tools")


class Study:
    """Questions, with the places that they are about."""

    def __init__(self, questions: pd.DataFrame, store: PlacesStore, settings: Geo) -> None:
        self.questions, self.settings = questions.reset_index(drop=True), settings
        self.gazetteer = Gazetteer(store, settings.language_files)
        named = questions.get("region", pd.Series()).max()
        region = named if isinstance(named, str) else region_of(settings, store)
        self.prompts = Prompts(settings, self.gazetteer, region)

    def records(self, spec: ModelSpec | None, methods: Sequence[Method]) -> pd.DataFrame:
        """Of each repeat of a model or, with none, of `no_model`."""
        if spec is None:
            return self.answer("no_model")

        def work(model: Model) -> list[pd.DataFrame]:
            return [self.answer(method, spec, _writing(model, spec)) for method in methods]

        return pd.concat([part for draw in each_draw(spec, work) for part in draw])

    def answer(
        self, method: Method, spec: ModelSpec | None = None, model: Model | None = None
    ) -> pd.DataFrame:
        """One method's records, under its own prompt and then under the project's."""
        if method in ("grounded", "no_model"):
            parts = [self._by_rules(model)]
        else:
            assert spec and model
            own = [prompt for prompt in self.settings.prompts if prompt.method == method]
            parts = [self._by_prompt(method, each, spec, model) for each in (None, *own)]
        experiment, variant = SYSTEMS[method]
        rows = pd.concat(parts).assign(study="geo", experiment=experiment)
        variants = ["/".join(filter(None, [variant, name])) for name in rows.variant]
        return as_records(rows.assign(variant=variants, model=spec.label if spec else "no model"))

    def _by_rules(self, model: Model | None) -> pd.DataFrame:
        asked = self.questions[self.questions.language.isin(self.gazetteer.lexicons)]
        answers = RuleAssisted(self.gazetteer).answer(asked.question.tolist(), model)
        unasked = Reply(repeat=model.repeat if model else 0)
        replies = [replace(a.opinion or unasked, text=a.answer, error=a.evidence) for a in answers]
        return _beside(asked, as_answers(replies, model.identity if model else {}), "")

    def _by_prompt(
        self, method: PromptedMethod, own: GeoPrompt | None, spec: ModelSpec, model: Model
    ) -> pd.DataFrame:
        asked, settings = self.questions, self.settings
        if method == "sql" and settings.sql_questions and not spec.server:
            items = asked.get("base_item", asked.item)
            asked = asked[items.isin(items.drop_duplicates()[: settings.sql_questions])]
        rows = [""] * len(asked)
        if method == "oracle":  # a question of the project's own may have no query
            asked = asked[asked.reindex(columns=["query"])["query"].fillna("") != ""]
            rows = [right_rows(query, self.gazetteer) for query in asked.get("query", ())]
        prompts = {code: self.prompts.of(method, code, own) for code in asked.language.unique()}
        chats = [
            prompts[code].chat(question, found)
            for code, question, found in zip(asked.language, asked.question, rows, strict=True)
        ]
        in_steps = method in TOOLS
        episodes = converse(
            chats,
            model,
            self.gazetteer,
            settings.sql_attempts,
            f"{spec.label}, {method}",
            at_once=LOCAL_CHATS if in_steps and not spec.server else None,
            max_tokens=settings.sql_tokens if in_steps else settings.reply_tokens,
        )
        described = {}
        for code, prompt in prompts.items():
            examples = sum(message.role == "user" for message in prompt.opening)
            more = {"system_prompt": prompt.opening[0].text, "examples": examples}
            described[code] = json.dumps(model.identity | more, sort_keys=True)
        answers = as_answers([episode.reply for episode in episodes], {}).assign(
            steps=[len(episode.turns) for episode in episodes],
            settings=asked.language.map(described).tolist(),
            prompt=asked.language.map({c: p.printed() for c, p in prompts.items()}).tolist(),
        )
        if method == "oracle":
            answers["evidence"] = [f"{a}\n{b}".strip() for a, b in zip(rows, answers.evidence)]  # noqa: B905
        return _beside(asked, answers, own.name if own else "")


def _beside(asked: pd.DataFrame, answers: pd.DataFrame, prompt: str) -> pd.DataFrame:
    rest = asked.drop(columns=answers.columns, errors="ignore").reset_index(drop=True)
    return rest.join(answers).assign(variant=prompt)
