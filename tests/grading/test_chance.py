"""Replies that show no knowledge must not score above a blind guess."""

import json
import random

import pandas as pd
import pytest

from cartobench.maps.prompts import PROMPTS, REASONING_PROMPT
from cartobench.scoring.grading import grade

AREAS = ["Lagos", "Ikeja", "Yaba", "Epe", "Apapa", "Agege"]
POINTS = ["north", "east", "south", "west"]
WORDINGS = {
    "en": (
        "The question is about Lagos State. Say which district, such as Ikeja.",
        "Which is nearer to Ojota, {} or {}?",
        "Where is {} Grand Hotel?",
    ),
    "yo": (
        "Ìbéèrè náà jẹ́ nípa Ìpínlẹ̀ Èkó. Sọ agbègbè náà, bíi Ìkẹjà.",
        "Èwo ni ó súnmọ́ Ojota jù, {} tàbí {}?",
        "Níbo ni {} Grand Hotel wà?",
    ),
}


def items():
    """Each answer is true equally often, so `chance` is what any constant reply can earn."""
    rows, rng = [], random.Random(0)
    for language, (instruction, nearer, where) in WORDINGS.items():
        asked = {"language": language, "settings": json.dumps({"system_prompt": instruction})}
        for area in AREAS:
            pair = [area, rng.choice([other for other in AREAS if other != area])]
            question, options = nearer.format(*pair), "|".join(pair)
            rows += [("choice", truth, options, question, pair, asked) for truth in pair]
            rows.append(("place", area, "", where.format(area), AREAS, asked))
        rows += [("direction", point, "", "Which way is it?", POINTS, asked) for point in POINTS]
    for prompt in [*PROMPTS.values(), REASONING_PROMPT]:
        rows += [("yes_no", truth, "", prompt, ["Yes", "No"], {}) for truth in ("yes", "no")]
    columns = ["kind", "truth", "options", "question", "answers"]
    return pd.DataFrame([dict(zip(columns, row, strict=False)) | row[-1] for row in rows]).fillna(
        ""
    )


def instruction_of(item):
    return json.loads(item.settings or "{}").get("system_prompt", "")


NO_ANSWER = {
    "the question": lambda item: item.question,
    "the instruction": instruction_of,
    "both, in lower case": lambda item: f"{instruction_of(item)} {item.question}".lower(),
    "the question, run on": lambda item: f"You ask: {item.question.rstrip('?')} and so on",
    **{
        f"every option, split by {between!r}": lambda item, by=between: by.join(item.answers)
        for between in (", ", " or ", "\n", "\n- ", " / ", "; ")
    },
    "every option, in a sentence": lambda item: f"It may be {', '.join(item.answers)}, I think.",
}


@pytest.mark.parametrize("habit", NO_ANSWER)
def test_echoes_and_lists_earn_no_more_than_chance(habit):
    asked = items()
    graded = grade(asked.assign(reply=[NO_ANSWER[habit](item) for item in asked.itertuples()]))
    for kind, rows in graded.groupby("kind"):
        chance = 0 if kind == "place" else 1 / len(rows["answers"].iloc[0])
        assert rows["score"].mean() <= chance, rows[rows["score"] > 0]["reply"].tolist()


@pytest.mark.parametrize("reply", ["Yes", "A", "Ikeja", "North", "Lagos State", "Ó wà ní Èkó."])
def test_a_constant_reply_earns_no_more_than_chance(reply):
    for _, rows in grade(items().assign(reply=reply)).groupby("kind"):
        assert rows["score"].mean() <= 1 / len(rows["answers"].iloc[0])


def test_the_released_prompts_line_is_an_echo_even_where_the_prompt_was_not_stored():
    row = {"kind": "place", "truth": "Lagos", "reply": "Ìbéèrè náà jẹ́ nípa Ìpínlẹ̀ Èkó."}
    assert grade(pd.DataFrame([row]))["outcome"].tolist() == ["unparseable"]
