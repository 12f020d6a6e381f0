"""A model's replies as the answer half of records."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import pandas as pd

from cartobench.engine.types import Reply

#: Each column, with its field of `Reply` and its type.
COLUMNS: dict[str, tuple[str, type]] = {
    "reply": ("text", str),
    "status": ("status", str),
    "probability": ("p_yes", float),
    "evidence": ("error", str),
    "input_tokens": ("input_tokens", int),
    "output_tokens": ("output_tokens", int),
    "usd": ("usd", float),
    "yes_no_mass": ("yes_no_mass", float),
    "served_model": ("served_model", str),
    "fingerprint": ("fingerprint", str),
    "answered_at": ("answered_at", str),
    "repeat": ("repeat", int),
}


def as_answers(replies: Iterable[Reply], settings: Mapping[str, object]) -> pd.DataFrame:
    """A row per reply, with `COLUMNS` and `settings`."""
    rows = [[getattr(reply, field) for field, _ in COLUMNS.values()] for reply in replies]
    answers = pd.DataFrame(rows, columns=list(COLUMNS))
    answers = answers.astype({name: kind for name, (_, kind) in COLUMNS.items()})
    return answers.assign(settings=json.dumps(settings, sort_keys=True))


def combined(turns: Sequence[Reply]) -> Reply:
    """The last of the replies that one item took, with the tokens and dollars of them all."""
    priced = [turn.usd for turn in turns if turn.usd is not None]
    return replace(
        turns[-1] if turns else Reply(),
        input_tokens=sum(turn.input_tokens for turn in turns),
        output_tokens=sum(turn.output_tokens for turn in turns),
        usd=sum(priced) if priced else None,
    )
