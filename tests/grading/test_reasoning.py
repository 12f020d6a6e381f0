import pytest

from cartobench.reasoning import strip_reasoning, without_thinking

WRAPPINGS = [
    "<think>{thought}</think>{answer}",
    "{thought}\n</think>\n\n{answer}",
    "<seed:think>{thought}</seed:think>{answer}",
    "<thought>{thought}</thought>\n<answer>{answer}</answer>",
    "[THINK]{thought}[/THINK]{answer}",
    "◁think▷{thought}◁/think▷{answer}",
    "<|channel|>analysis<|message|>{thought}<|end|><|start|>assistant<|channel|>final<|message|>"
    "{answer}<|return|>",
    "analysis{thought}assistantfinal{answer}",
    "<|channel>thought\n{thought}<channel|>{answer}",
    "<|START_THINKING|>{thought}<|END_THINKING|><|START_RESPONSE|>{answer}<|END_RESPONSE|>",
    "{thought} <|begin_of_box|>{answer}<|end_of_box|>",
    "{answer}\n<reasoning>{thought}</reasoning>",
    '```json\n{{"reasoning": "{thought}", "Final Answer": "{answer}"}}\n```',
    '<think>{{"answer": "{thought}"}}</think>{{"answer": "{answer}"}}',
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_only_the_answer_is_left(wrapping):
    assert strip_reasoning(wrapping.format(thought="Yes, 25 km.", answer="No")) == "No"


@pytest.mark.parametrize("opening", ["<think>", "[THINK]", "<|channel|>analysis<|message|>"])
def test_thinking_that_never_ends_leaves_nothing(opening):
    assert strip_reasoning(f"{opening}Yes, they") == ""


@pytest.mark.parametrize(
    "text",
    ["Analysis shows that a < b.", "SELECT 1 WHERE a <> b", '{"name": "find"}', "{x}", " 7 "],
)
def test_other_text_is_untouched(text):
    assert strip_reasoning(text) == text


def test_json_keeps_its_unit_and_can_be_kept_whole():
    reply = '{"answer": 12, "unit": "miles"}'
    assert strip_reasoning(reply) == "12 miles"
    assert without_thinking(f"Far.</think>{reply}") == reply
