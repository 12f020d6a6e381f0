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

#: The most queries in one product with a prefix, on the CPU.
_ROWS = {torch.float32: 32, torch.bfloat16: 128}
_FEWEST_ROWS = 4  # fewer would take another kernel, which rounds otherwise
_GATHERED_VALUES = 2**20  # keys gathered at once, so that they stay in the CPU's cache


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

    def __init__(self, spans: Sequence[Span], memory: Tensor, dtype: torch.dtype) -> None:
        self.memory = memory  # (layer, key or value, slot, head, width)
        self.dtype = dtype  # of the products
        readers: dict[tuple[int, Prefix], range] = {}
        by_shape = defaultdict(list)
        slots: list[int] = []
        for span in spans:
            row = len(slots)
            slots += span.slots[-span.new :]
            for link in enumerate(span.prefixes):
                readers[link] = range(readers[link].start if link in readers else row, len(slots))
            keys = _round_up(len(span.slots), 16 if len(span.slots) < 64 else 32)
            by_shape[_round_up(span.new, 8 if span.new > 1 else 1), keys].append((row, span))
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
        mask = torch.where(key <= (past + query)[:, None, :, None], 0.0, -torch.inf).to(self.dtype)
        return [p.to(self.memory.device) for p in (rows, torch.tensor(padded).flatten(), mask)]

    def attend(self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
        """All are (token, head, width)."""
        memory = self.memory[layer]
        memory[0].index_copy_(0, self.slots, key.to(memory.dtype))
        memory[1].index_copy_(0, self.slots, value.to(memory.dtype))
        query = (query.float() * scale).to(self.dtype).contiguous()
        own = []
        for rows, slots, mask in self.groups:
            taken = [query.index_select(0, rows), *(m.index_select(0, slots) for m in memory)]
            q, k, v = (
                p.to(self.dtype).unflatten(0, (len(mask), -1)).transpose(1, 2) for p in taken
            )
            own.append(_partial(q, k, v, mask))
        output, mass = (
            torch.cat(parts).index_select(0, self.results) for parts in zip(*own, strict=True)
        )
        # Double precision hides the last-bit gap between a CPU's vector and scalar exponentials.
        mass = mass.double() if mass.is_cpu else mass
        for readers, prefixes in self.readings:
            part, part_mass = _read_prefix(query[readers], prefixes[:, layer].to(self.dtype))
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


def _read_prefix(query: Tensor, memory: Tensor) -> tuple[Tensor, Tensor]:
    key, value = memory.unbind(1)
    if not query.is_cpu:
        return _partial(query.unflatten(0, (len(memory), -1)).transpose(1, 2), key, value, None)
    count = len(query)
    rows = _round_up(ceil(count / ceil(count / _ROWS[query.dtype])), _FEWEST_ROWS)
    padded = functional.pad(query, (0, 0, 0, 0, 0, -count % rows))
    chunks = padded.unflatten(0, (-1, rows)).transpose(1, 2)
    if query.dtype == torch.float32:
        key, value = (part.expand(len(chunks), -1, -1, -1) for part in (key, value))
        output, mass = _partial(chunks, key, value, None)
    else:
        parts = [_partial(chunk, key, value, None) for chunk in chunks.split(1)]
        output, mass = map(torch.cat, zip(*parts, strict=True))
    return output[:count], mass[:count]


def _partial(
    query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None
) -> tuple[Tensor, Tensor]:
    """Attention over some of the keys, and the log of its softmax's denominator, by token."""
    few = mask is not None and query.shape[2] <= 8
    if query.is_cpu and (few or query.dtype == torch.float32):  # else plain products are faster
        output, mass = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu(
            query, key, value, attn_mask=mask, scale=1.0
        )
    else:
        by_key_head = (*key.shape[:2], -1)
        scores = query.reshape(*by_key_head, key.shape[3]) @ key.mT
        scores = scores.view(*query.shape[:3], -1)
        shares = (scores if mask is None else scores.add_(mask)).softmax(-1)
        output = (shares.view(*by_key_head, key.shape[2]) @ value).view(query.shape)
        # Any key's score less the log of its share gives it, unless that share rounds to zero.
        mass = scores[..., 0].float() - shares[..., 0].float().log()
        if not (sound := shares[..., 0] > 1e-30).is_cpu or not sound.all():
            mass = mass.where(sound, scores.float().logsumexp(-1))
    return output.transpose(1, 2).flatten(0, 1).float(), mass.transpose(1, 2).flatten(0, 1)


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
