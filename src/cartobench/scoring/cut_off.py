"""Whether a reply that was cut off had already given its answer."""

import re
from collections.abc import Callable

from cartobench.reasoning import marked_answer, without_thinking
from cartobench.scoring.kinds import Mark
from cartobench.scoring.reading.reply import ReplyText

#: Up to the last stop. One that follows a digit and ends the text may be a decimal point.
_FINISHED = re.compile(r".*(?:[.!?][*\"')]*\s|\n|\D[.!?][*\"')]*\Z|\\boxed\{.*\})", re.DOTALL)
_OPENING_VERDICT = r"\W*(?:<plain_verdict>|<no>(?=[,;:*]|$))"


def finished_part(
    raw: str, read: Callable[[str], ReplyText], mark: Callable[[ReplyText], Mark | None]
) -> str | None:
    """The text to grade, or None if the model had not come to its answer.

    It had if it stated one ("Final answer: ..."), or opened with one and only went on to explain.
    A figure met on the way through its working is no answer.
    """
    said = without_thinking(raw)
    if (marked := marked_answer(said) or _opening_field(said)) is not None:
        return marked
    sentences = _FINISHED.match(said)
    whole = read(sentences[0] if sentences else said)
    if not sentences:
        opening = whole.vocabulary.forward[_OPENING_VERDICT].match(whole.lower)
        return opening[0] if opening and mark(read(opening[0])) else None
    stated = whole.announcements()
    if not stated and read(said).find("<working>"):
        return None
    span = stated[-1] if stated else whole.sentence(0)
    declines = not stated and any(refusal.start in span for refusal in whole.refusals)
    there = mark(read(whole.text[span.start : span.stop]))
    overall = mark(whole)
    answers = there and overall and there.parsed not in ("", "answered") and there == overall
    return sentences[0] if answers or (declines and not there) else None


def _opening_field(said: str) -> str | None:
    """The answer field of a JSON object that was cut after it."""
    field = re.match(r'[^{]{0,20}(\{\s*"answer"\s*:\s*(?:"[^"]*"|[\w.]+(?=,)))', said)
    return marked_answer(f"{field[1]}}}") if field else None
