"""A model's replies as the answer half of records."""

import json
from collections.abc import Iterable, Mapping

import pandas as pd

from cartobench.engine.types import Reply


def as_answers(replies: Iterable[Reply], settings: Mapping[str, object]) -> pd.DataFrame:
    rows = [
        (
            reply.text,
            reply.status,
            reply.p_yes,
            reply.error,
            reply.input_tokens,
            reply.output_tokens,
        )
        for reply in replies
    ]
    columns = ["reply", "status", "probability", "evidence", "input_tokens", "output_tokens"]
    answers = pd.DataFrame(rows, columns=columns).astype({"probability": float})
    return answers.assign(settings=json.dumps(settings, sort_keys=True))
