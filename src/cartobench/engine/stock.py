"""Running a model through transformers' own forward pass, cache and `generate`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from inspect import signature
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from cartobench.engine.writing import Writer

Inputs = Mapping[str, Any]
#: For each row, the state that predicts the first answer token, and that token's logits.
FirstTokens = tuple[Tensor, Tensor]

# A checkpoint's own settings may ask for sampling, beams or penalties.
_GREEDY = {
    "do_sample": False,
    "num_beams": 1,
    "repetition_penalty": 1.0,
    "no_repeat_ngram_size": 0,
    "min_length": 0,
}


def first_tokens(model: Any, inputs: Inputs, exact: Tensor) -> FirstTokens:
    """The logits of the tokens `exact` are computed in fp32, whatever the model's precision."""
    with _last_states(model, exact) as states:
        output = model.generate(
            **inputs, **_GREEDY, max_new_tokens=1, output_logits=True, return_dict_in_generate=True
        )
    return states[-1], output.logits[0].cpu()


def after_prefix(
    model: Any, inputs: Inputs, length: int, endings: Sequence[Sequence[int]], exact: Tensor
) -> list[FirstTokens]:
    """Read the first `length` tokens of each row, images included, once for all the endings."""
    shape = inputs["input_ids"].shape
    prefix = {
        name: value[:, :length] if torch.is_tensor(value) and value.shape == shape else value
        for name, value in inputs.items()
    }
    cache = model(**prefix, use_cache=True, logits_to_keep=1).past_key_values
    # transformers is renaming this argument, family by family.
    keyword = "cache" if "cache" in signature(model.forward).parameters else "past_key_values"
    results = []
    for ending in endings:
        ids = inputs["input_ids"].new_tensor(ending).repeat(shape[0], 1)
        with _last_states(model, exact) as states:
            # A copy, since a sliding window or a recurrent state cannot be cut back.
            output = model(input_ids=ids, logits_to_keep=1, **{keyword: deepcopy(cache)})
        results.append((states[-1], output.logits[:, -1].float().cpu()))
    return results


def write(model: Any, inputs: Inputs, writers: Sequence[Writer], padding: int) -> None:
    """Run until every writer has its reply. The rows of `inputs` are padded on the left."""
    queued = [list(writer.forced()) for writer in writers]

    def pick(_: Tensor, scores: Tensor) -> Tensor:
        only = torch.full_like(scores, -torch.inf)
        for row, (writer, logits) in enumerate(zip(writers, scores.cpu(), strict=True)):
            if writer.reply is None and not queued[row]:
                writer.restrict(logits)
                queued[row] += [writer.pick(logits), *writer.forced()]
            only[row, queued[row].pop(0) if writer.reply is None else padding] = 0
        return only

    def is_done(ids: Tensor, scores: Tensor, **_: Any) -> Tensor:
        return torch.tensor([writer.reply is not None for writer in writers], device=ids.device)

    model.generate(
        **inputs,
        **_GREEDY,
        max_new_tokens=max(writer.room for writer in writers),
        pad_token_id=padding,
        cache_implementation=None,  # a static cache would reserve all the room
        logits_processor=[pick],
        stopping_criteria=[is_done],
    )


@contextmanager
def _last_states(model: Any, exact: Tensor) -> Iterator[list[Tensor]]:
    """Collects what the vocabulary head is given at the last position."""
    states = []

    def in_fp32(head: nn.Linear, arguments: tuple[Tensor, ...], output: Tensor) -> Tensor:
        state, logits = arguments[0][:, -1].to(head.weight.device).float(), output[:, -1].float()
        states.append(state.cpu())
        tokens = exact.to(state.device)
        bias = None if head.bias is None else head.bias[tokens].float()
        with torch.autocast(state.device.type, enabled=False):
            scores = functional.linear(state, head.weight[tokens].float(), bias)
        return logits.index_copy(1, exact.to(logits.device), scores.to(logits.device))[:, None]

    with model.get_output_embeddings().register_forward_hook(in_fp32):
        yield states
