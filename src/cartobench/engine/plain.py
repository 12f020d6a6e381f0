"""Architectures that the shared decoder does not cover: one input at a time, through `generate`."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from cartobench.engine.writing import Writer

# A checkpoint's own settings may ask for sampling, beams or penalties.
_GREEDY = {
    "do_sample": False,
    "num_beams": 1,
    "repetition_penalty": 1.0,
    "no_repeat_ngram_size": 0,
    "min_length": 0,
}


def first_token(model: Any, inputs: Mapping[str, Any]) -> tuple[Tensor, Tensor]:
    """The state that predicts the first answer token, and its logits in fp32."""
    states = []

    def in_fp32(head: nn.Linear, arguments: tuple[Tensor, ...], _: Tensor) -> Tensor:
        states.append(arguments[0][0, -1].float())
        with torch.autocast(head.weight.device.type, enabled=False):
            return functional.linear(arguments[0][:, -1:].float(), head.weight, head.bias)

    with model.get_output_embeddings().register_forward_hook(in_fp32):
        output = model.generate(
            **inputs, **_GREEDY, max_new_tokens=1, output_logits=True, return_dict_in_generate=True
        )
    return states[0], output.logits[0][0]


def write(model: Any, inputs: Mapping[str, Any], writer: Writer) -> None:
    def pick(_: Tensor, scores: Tensor) -> Tensor:
        tokens = writer.allowed()
        token = tokens[int(scores[0, tokens].argmax())] if tokens else int(scores.argmax())
        writer.add(token)
        only = torch.full_like(scores, -torch.inf)
        only[0, token] = 0
        return only

    def is_done(ids: Tensor, scores: Tensor, **_: Any) -> Tensor:
        return torch.tensor([writer.reply is not None], device=ids.device)

    model.generate(
        **inputs,
        **_GREEDY,
        max_new_tokens=writer.room,
        logits_processor=[pick],
        stopping_criteria=[is_done],
    )
