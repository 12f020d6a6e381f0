"""Causal attention for many sequences packed in one row, with shared prefixes stored once.

A token attends to its own sequence and to each prefix apart, and the parts are then merged.
Products are shaped so that a sequence is rounded the same whatever else is in the batch.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

import torch
import transformers
from torch import Tensor
from torch.nn import functional

_ROWS = 32  # the most queries in one product with a prefix, on the CPU
_FEWEST_ROWS = 4  # fewer would take another kernel, which rounds otherwise
_GATHERED_VALUES = 2**18  # keys gathered at once, so that they stay in the CPU's cache


@dataclass(frozen=True, eq=False)
class Prefix:
    """The keys and values of a run of tokens: (layer, key or value, head, token, width)."""

    memory: Tensor

    def __len__(self) -> int:
        return self.memory.shape[3]


@dataclass(frozen=True)
class Span:
    """One sequence's share of a pass."""

    prefixes: tuple[Prefix, ...]
    slots: Sequence[int]  # where its own tokens lie in the batch's memory
    new: int  # how many of them, at the end, this pass computes


class Pass:
    """Who attends to what in one forward pass. Spans that share a prefix must be neighbours."""

    def __init__(self, spans: Sequence[Span], memory: Tensor) -> None:
        self.memory = memory  # (layer, key or value, slot, head, width)
        readers: dict[tuple[int, Prefix], range] = {}
        by_shape = defaultdict(list)
        slots: list[int] = []
        for span in spans:
            row = len(slots)
            slots += span.slots[-span.new :]
            for link in enumerate(span.prefixes):
                readers[link] = range(readers[link].start if link in readers else row, len(slots))
            shape = _round_up(span.new, 8 if span.new > 1 else 1), _round_up(len(span.slots), 16)
            by_shape[shape].append((row, span))
        self.slots = torch.tensor(slots, device=memory.device)
        self.groups = []
        results = [0] * len(slots)  # where each row lies among the groups' padded results
        start = 0
        for (queries, keys), members in by_shape.items():
            fitting = _GATHERED_VALUES // (keys * memory[0, 0, 0].numel())
            step = max(1, fitting) if memory.is_cpu else len(members)
            for at in range(0, len(members), step):
                self.groups.append(self._group(queries, keys, members[at : at + step]))
            for row, span in members:
                results[row : row + span.new] = range(start, start + span.new)
                start += queries
        self.results = torch.tensor(results, device=memory.device)
        self.readings = _readings(readers, stack=not memory.is_cpu)

    def _group(self, queries: int, keys: int, members: Sequence[tuple[int, Span]]) -> list[Tensor]:
        """Query rows, key slots and a causal mask, for spans padded to one shape."""
        sizes = [(row, len(span.slots) - span.new, span.new) for row, span in members]
        row, past, new = torch.tensor(sizes).T[..., None]
        query, key = torch.arange(queries), torch.arange(keys)
        rows = (row + query.minimum(new - 1)).flatten()
        padded = [[*s.slots, *[s.slots[-1]] * (keys - len(s.slots))] for _, s in members]
        mask = torch.where(key <= (past + query)[:, None, :, None], 0.0, -torch.inf)
        return [p.to(self.memory.device) for p in (rows, torch.tensor(padded).flatten(), mask)]

    def attend(self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
        """All are (token, head, width)."""
        memory = self.memory[layer]
        memory[0].index_copy_(0, self.slots, key.to(memory.dtype))
        memory[1].index_copy_(0, self.slots, value.to(memory.dtype))
        query = query.float().contiguous()  # a CPU's 16-bit attention is no faster
        own = []
        for rows, slots, mask in self.groups:
            taken = [query.index_select(0, rows), *(m.index_select(0, slots) for m in memory)]
            q, k, v = (part.float().unflatten(0, (len(mask), -1)).transpose(1, 2) for part in taken)
            own.append(_partial(q, k, v, mask, scale))
        output, mass = (
            torch.cat(parts).index_select(0, self.results) for parts in zip(*own, strict=True)
        )
        # Double precision hides the last-bit gap between a CPU's vector and scalar exponentials.
        mass = mass.double() if mass.is_cpu else mass
        for readers, prefixes in self.readings:
            part, part_mass = _read_prefix(query[readers], prefixes[:, layer].float(), scale)
            share = torch.sigmoid(part_mass - mass[readers]).float()
            output[readers].lerp_(part, share[..., None])
            mass[readers] = torch.logaddexp(mass[readers], part_mass.to(mass.dtype))
        return output


def _readings(
    readers: dict[tuple[int, Prefix], range], *, stack: bool
) -> list[tuple[slice, Tensor]]:
    """Rows and the prefixes that they read, earliest first. A GPU takes equal ones in a stack."""
    runs: list[list[tuple[range, Prefix]]] = []
    for (_, prefix), rows in sorted(readers.items(), key=lambda item: item[0][0]):
        if stack and runs:
            above, other = runs[-1][-1]
            if (above.stop, len(above), len(other)) == (rows.start, len(rows), len(prefix)):
                runs[-1].append((rows, prefix))
                continue
        runs.append([(rows, prefix)])
    return [
        (
            slice(run[0][0].start, run[-1][0].stop),
            torch.stack([p.memory for _, p in run]) if len(run) > 1 else run[0][1].memory[None],
        )
        for run in runs
    ]


def _read_prefix(query: Tensor, memory: Tensor, scale: float) -> tuple[Tensor, Tensor]:
    count = len(query)
    rows = count // len(memory)
    if query.is_cpu:
        rows = _round_up(ceil(count / ceil(count / _ROWS)), _FEWEST_ROWS)
    padded = functional.pad(query, (0, 0, 0, 0, 0, -count % rows))
    chunks = padded.unflatten(0, (-1, rows)).transpose(1, 2)
    key, value = (part.expand(len(chunks), -1, -1, -1) for part in memory.unbind(1))
    output, mass = _partial(chunks, key, value, None, scale)
    return output[:count], mass[:count]


def _partial(
    query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, scale: float
) -> tuple[Tensor, Tensor]:
    """Attention over some of the keys, and the log of its softmax's denominator, by token."""
    if query.is_cpu:
        output, mass = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu(
            query, key, value, attn_mask=mask, scale=scale
        )
    else:
        repeats = query.shape[1] // key.shape[1]
        if repeats > 1:
            key, value = key.repeat_interleave(repeats, 1), value.repeat_interleave(repeats, 1)
        scores = query @ key.mT * scale
        if mask is not None:
            scores += mask
        output, mass = scores.softmax(-1) @ value, scores.logsumexp(-1)
    return output.transpose(1, 2).flatten(0, 1), mass.transpose(1, 2).flatten(0, 1)


def _round_up(count: int, step: int) -> int:
    return count + -count % step


def _attend(
    module: Any, *tensors: Tensor, scaling: float, packed_pass: Pass, **_: Any
) -> tuple[Tensor, None]:
    query, key, value = (tensor[0].transpose(0, 1) for tensor in tensors[:3])
    with torch.autocast(query.device.type, enabled=False):
        return packed_pass.attend(module.layer_idx, query, key, value, scaling)[None], None


def use_packed_attention(config: Any) -> None:
    """From now on the model's forward pass needs the argument `packed_pass`."""
    transformers.AttentionInterface.register("cartobench_packed", _attend)
    config._attn_implementation = "cartobench_packed"
