"""The paper's retrieval: the model sees the schema, writes SQL, sees any error and tries again."""

import re
from collections.abc import Sequence

from tqdm import tqdm

from cartobench.config.geo import Geo
from cartobench.engine.types import Chat, Message, Model
from cartobench.geo.language import Language
from cartobench.geo.running import Answer, evidence_of
from cartobench.places.schema import DESCRIPTION
from cartobench.places.store import PlacesStore, QueryError, Rows

_CATEGORIES_SHOWN = 30
_ROWS_SAID = 5
_EXPLANATIONS = ("\n\nThis ", "\n\nNote")  # not worth waiting for
_FROM_A = "FROM places a, places b WHERE a.key ="
_APART = "distance_km(a.lat, a.lon, b.lat, b.lon)"

#: About places that do not exist, in the wordings of the examples set.
_EXAMPLES = {
    "How many zoos are in Westvale?": (
        "SELECT COUNT(*) FROM places WHERE category = 'zoo' AND area = 'Westvale'"
    ),
    "Where is Elm Hall?": "SELECT area FROM places WHERE key = 'elm hall'",
    "What is located at 1.5, 2.25?": (
        "SELECT name FROM places ORDER BY distance_km(1.5, 2.25, lat, lon) LIMIT 1"
    ),
    "Báwo ni Ọ̀dàn Park ṣe jìnnà sí Kóbì tó?": (
        f"SELECT {_APART} AS km {_FROM_A} 'odan park' AND b.key = 'kobi'"
    ),
    "What are the coordinates of Kobi?": "SELECT lat, lon FROM places WHERE key = 'kobi'",
    "Which zoo is nearest to Elm Hall?": (
        f"SELECT b.name {_FROM_A} 'elm hall' AND b.category = 'zoo' ORDER BY {_APART} LIMIT 1"
    ),
    "Irú ibi wo ni Kóbì?": "SELECT category FROM places WHERE key = 'kobi'",
    "Between Kobi and Fern Lodge, which is nearer to Elm Hall?": (
        f"SELECT b.name {_FROM_A} 'elm hall' AND b.key IN ('kobi', 'fern lodge')"
        f" ORDER BY {_APART} LIMIT 1"
    ),
    "How many zoos are within 2 km of Kobi?": (
        f"SELECT COUNT(*) {_FROM_A} 'kobi' AND b.category = 'zoo' AND {_APART} <= 2"
    ),
    "In which direction is Kobi from Elm Hall?": (
        f"SELECT bearing_deg(a.lat, a.lon, b.lat, b.lon) AS bearing {_FROM_A} 'elm hall'"
        " AND b.key = 'kobi'"
    ),
}


def _opening(store: PlacesStore) -> tuple[Message, ...]:
    commonest = store.query(
        "SELECT category FROM places GROUP BY category"
        f" ORDER BY COUNT(*) DESC, category LIMIT {_CATEGORIES_SHOWN}"
    )
    instruction = (
        f"Answer each question with one SQL query and nothing else. Find a named place by its key"
        f" alone.\n{DESCRIPTION}\n"
        f"-- The categories are: {', '.join(category for (category,) in commonest.rows)}"
    )
    turns = [(Message("user", q), Message("assistant", sql)) for q, sql in _EXAMPLES.items()]
    return (Message("system", instruction), *(message for turn in turns for message in turn))


def sql_in(reply: str) -> str:
    """The query in a reply, without a code fence or the words around it."""
    fenced = re.search(r"```(?:\w*\n)?(.*?)(?:```|$)", reply, re.DOTALL)
    text = fenced[1] if fenced else reply
    start = re.search(r"\bSELECT\b|\bWITH\s+\w+.{0,80}?\bAS\s*\(", text, re.IGNORECASE)
    text = text[start.start() :] if start else text
    return (text if fenced else re.split(r"(?<=;)\s*\n|\n\s*\n(?=[A-Z][a-z])", text)[0]).strip()


def _cell(column: str, value: object, language: Language) -> str:
    if not isinstance(value, float):
        return str(value)
    if "bearing" in column:
        return language.directions[round(value % 360 / 45) % 8] if abs(value) < 1e6 else str(value)
    return f"{value:.3f} km" if re.search("km|dist", column) else f"{value:.5f}"


def _said(found: Rows, language: Language) -> str:
    return "; ".join(
        ", ".join(_cell(c.lower(), v, language) for c, v in zip(found.columns, row, strict=True))
        for row in found.rows[:_ROWS_SAID]
    )


def answer_by_sql(
    questions: Sequence[str],
    languages: Sequence[Language],
    store: PlacesStore,
    model: Model,
    settings: Geo,
) -> list[Answer]:
    """The rows are the reply. A query that finds nothing is retried too, then "not in the data"."""
    opening = _opening(store)
    prompts = dict(enumerate(questions))
    answers: dict[int, Answer] = {}
    steps: list[list[str]] = [[] for _ in questions]
    for attempt in range(1, settings.sql_attempts + 1):
        chats = [Chat((*opening, Message("user", prompt))) for prompt in prompts.values()]
        replies = model.generate(chats, settings.sql_tokens, _EXPLANATIONS)
        progress = tqdm(replies, f"SQL, attempt {attempt}", len(chats), mininterval=2, delay=5)
        again = {}
        for at, reply in zip(prompts, progress, strict=True):
            if reply.status != "answered":
                steps[at].append(reply.error or reply.text)
                answers[at] = Answer("", status=reply.status)
                continue
            sql = sql_in(reply.text)
            try:
                found = store.query_untrusted(sql)
            except QueryError as error:
                problem, answers[at] = str(error), Answer("", status="failed")
                steps[at].append(f"{sql} -> error: {problem}")
            else:
                steps[at].append(evidence_of(sql, found.dicts()))
                if any(value not in (None, "") for row in found.rows for value in row):
                    answers[at] = Answer(_said(found, languages[at]))
                    continue
                problem, answers[at] = "no rows", Answer(languages[at].say("unanswerable"))
            failure = f"This query failed: {sql}\nError: {problem}"
            again[at] = f"{prompts[at]}\n{failure}\nReply with the corrected SQL only."
        prompts = again
    return [
        Answer(answers[at].answer, evidence="\n".join(lines), status=answers[at].status)
        for at, lines in enumerate(steps)
    ]
