"""Telling a model's answer from the reasoning that came before it."""

import json
import re
from contextlib import suppress

_TAG = r"(?:\w+:)?(?:think|thinking|thoughts?|reasoning|analysis|scratchpad|reflection)"
_OPENS = re.compile(
    rf"<{_TAG}>|\[THINK\]|◁think▷|<\|(?:begin_of_thought|START_THINKING|inner_prefix)\|>"
    r"|<\|channel\|>\s*analysis|<\|channel>thought|(?-i:\A\s*analysis(?=[A-Z]))"
    r"|\A\s*Here (?:is my thought process|are my reasoning steps):",
    re.IGNORECASE,
)
_CLOSES = re.compile(
    rf"</{_TAG}>|\[/THINK\]|◁/think▷|<\|(?:end_of_thought|END_THINKING|inner_suffix)\|>"
    r"|<\|channel\|>\s*final\s*(?:<\|constrain\|>\s*\w+\s*)?<\|message\|>|<channel\|>"
    r"|assistantfinal|\[BEGIN FINAL RESPONSE\]|Here is my response:",
    re.IGNORECASE,
)
_WRAPPERS = re.compile(
    r"<\|(?:(?:begin|end)_of_solution|(?:START|END)_(?:RESPONSE|TEXT)|return|end|im_end|eot_id)\|>"
    r"|\[END FINAL RESPONSE\]|</?response>|<end_of_turn>|<turn\|>"
)
_BOXES = re.compile(
    r"<(answer|final_answer)>(?P<tagged>(?:(?!<\1>).)*?)</\1>"
    r"|<\|begin_of_box\|>(?P<boxed>[^<]*)<\|end_of_box\|>",
    re.IGNORECASE | re.DOTALL,
)
#: Text that holds none of these has no mark, which is far quicker to find out.
_SIGNS = ("<", "[", "◁", "analysis", "assistantfinal", "Here is my", "Here are my")
_ANSWER_FIELDS = ("finalanswer", "answer")


def strip_reasoning(text: str) -> str:
    """The answer alone: what follows any thinking, or what the model set apart as its answer.

    >>> strip_reasoning('Both have a river.</think>{"why": "No lake.", "answer": "No"}')
    'No'
    """
    said = without_thinking(text)
    marked = marked_answer(said)
    return said if marked is None else marked


def without_thinking(text: str) -> str:
    """What follows the last mark that closes thinking. Thinking that never closes leaves nothing.

    A closing mark needs no opening one, as some chat templates put that in the prompt.
    """
    if not any(sign in text for sign in _SIGNS):
        return text
    *thoughts, said = _CLOSES.split(text)
    said = _WRAPPERS.sub("", _OPENS.split(said, maxsplit=1)[0])
    if thoughts and not said.strip():  # the answer came first, and its reasons after
        opening, *reasons = _OPENS.split(thoughts[0], maxsplit=1)
        said = _WRAPPERS.sub("", opening) if reasons and "<|start|>" not in opening else ""
    return text if said == text else said.strip()


def marked_answer(said: str) -> str | None:
    """The content of the last answer tag, or the answer field of a JSON object, if there is one."""
    if "<" in said and (boxes := list(_BOXES.finditer(said))):
        inside = boxes[-1]["tagged"] or boxes[-1]["boxed"] or ""
        if inside.strip():
            return strip_reasoning(inside).strip()
    start, end = said.find("{"), said.rfind("}")
    if 0 <= start < end:
        for opening in dict.fromkeys((start, said.rfind("{", 0, end))):
            with suppress(ValueError, RecursionError):
                return _answer_field(json.loads(said[opening : end + 1], strict=False))
    return None


def _answer_field(reply: dict[str, object]) -> str | None:
    fields = {re.sub("[ _-]", "", name.lower()): value for name, value in reply.items()}
    answer = next((fields[name] for name in _ANSWER_FIELDS if name in fields), None)
    if answer is None:
        return None
    if isinstance(answer, list):
        answer = ", ".join(map(str, answer))
    unit = fields.get("unit") or fields.get("units")
    text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
    return f"{text} {unit}" if isinstance(unit, str) else text
