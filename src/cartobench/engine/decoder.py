"""Runs a transformers language model on many prompts at once, computing shared parts once."""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

import torch
from torch import Tensor, nn

from cartobench.engine.attention import Pass, Prefix, Span, use_packed_attention
from cartobench.engine.layers import pack_linears, unrounded
from cartobench.engine.runtime import Runtime, has_bf16

#: Stands in a piece's ids for one row of an image's features.
IMAGE = -1
_SHORT_PREFIX = 128  # copying one this short costs less than reading it apart
_LONGEST_STEP = 256
_KEPT_PREFIXES = 64
_KEPT_BYTES = 2**30


@dataclass(frozen=True)
class Piece:
    """A run of tokens."""

    ids: tuple[int, ...]
    image: Hashable = None  # identifies `features`
    features: Tensor | None = field(default=None, compare=False)
    drafted: int = 0  # how many of the ids, at the end, are guesses

    def steps(self) -> list["Piece"]:
        """The parts that are read in one pass each."""
        if self.features is not None:
            return [self]
        starts = range(0, len(self.ids), _LONGEST_STEP)
        return [Piece(self.ids[at : at + _LONGEST_STEP]) for at in starts]


Pieces = tuple[Piece, ...]
Chain = tuple[Prefix, ...]


@dataclass(frozen=True)
class Prompt:
    shared: Pieces  # prompts that open with equal pieces share their computation
    own: Pieces


@dataclass(eq=False)
class Row:
    """A sequence under way: its prefixes, and the slots that hold its own tokens."""

    chain: Chain = ()
    slots: list[int] = field(default_factory=list)


class Memory:
    """Keys and values, a slot for each token. Slots that were never used take no RAM."""

    def __init__(self, decoder: "Decoder", tokens: int) -> None:
        shape = (decoder.layers, 2, tokens, *decoder.head_shape)
        self.values = torch.empty(shape, dtype=decoder.memory_dtype, device=decoder.runtime.device)
        self.size = tokens
        self.free = list(reversed(range(tokens)))

    def release(self, row: Row, keep: int = 0) -> None:
        self.free += reversed(row.slots[keep:])
        del row.slots[keep:]


def is_supported(config: Any) -> bool:
    """Whether the architecture has plain causal attention, positions and logits."""
    known = config.model_type in {"llama", "mistral", "opt", "qwen2", "qwen3"}
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type")
    by_length = rope in {"dynamic", "longrope"}  # one sequence's length would move the others
    return known and not by_length and not getattr(config, "sliding_window", None)


class Decoder:
    def __init__(self, model: Any, runtime: Runtime, *, graded: bool) -> None:
        """`graded`: probabilities will be read, and not only the likeliest token."""
        self.network, self.runtime = model.get_decoder(), runtime
        while (inner := self.network.get_decoder()) is not self.network:
            self.network = inner
        config = self.network.config
        use_packed_attention(config)
        # Rounded queries and keys cause half of bf16's error, and are an eighth of the work.
        pack_linears(self.network, runtime, in_fp32=("q_proj", "k_proj") if graded else ())
        heads = config.num_attention_heads
        self.layers = config.num_hidden_layers
        self.head_shape = (
            getattr(config, "num_key_value_heads", heads),
            getattr(config, "head_dim", None) or config.hidden_size // heads,
        )
        self.memory_dtype = torch.float32 if graded and runtime.device == "cpu" else runtime.dtype
        if runtime.precision == "int8":
            self.memory_dtype = torch.bfloat16
        rough = not graded and runtime == Runtime("cpu", "bf16") and has_bf16("cpu")
        self._attention_dtype = torch.bfloat16 if rough else torch.float32
        self.token_bytes = Memory(self, 1).values.nbytes
        self._head: nn.Linear = model.get_output_embeddings()
        self._rough_head = nn.Sequential(deepcopy(self._head).to(runtime.dtype))
        pack_linears(self._rough_head, runtime)
        self._kept: OrderedDict[Pieces, Chain] = OrderedDict()
        self._lock = threading.Lock()

    def rows(self, prompts: Sequence[Prompt]) -> list[Row]:
        """For each prompt, a sequence that has read its shared pieces."""
        chains: dict[Pieces, Chain] = {(): ()}
        for depth in range(1, max(len(prompt.shared) for prompt in prompts) + 1):
            paths = dict.fromkeys(p.shared[:depth] for p in prompts if len(p.shared) >= depth)
            with self._lock:
                chains |= {path: self._kept[path] for path in paths if path in self._kept}
            if new := {Row(chains[path[:-1]]): path for path in paths if path not in chains}:
                memory = Memory(self, sum(len(path[-1].ids) for path in new.values()))
                for step in zip_longest(*(path[-1].steps() for path in new.values())):
                    self.advance(
                        memory, {r: part for r, part in zip(new, step, strict=True) if part}
                    )
                chains |= {path: _as_chain(memory, row) for row, path in new.items()}
        self._keep(chains)
        return [Row(chains[prompt.shared]) for prompt in prompts]

    def advance(self, memory: Memory, pieces: Mapping[Row, Piece]) -> Tensor:
        """Append a piece to each row.

        Returns, in the order given, the state before each row's draft and after each token of it.
        """
        rows = sorted(pieces, key=lambda row: [id(prefix) for prefix in row.chain])
        spans, positions, last = [], list[int](), {}
        for row in rows:
            first, new = sum(map(len, row.chain)) + len(row.slots), len(pieces[row].ids)
            row.slots += [memory.free.pop() for _ in range(new)]
            spans.append(Span(row.chain, row.slots, new))
            positions += range(first, first + new)
            last[row] = range(len(positions) - 1 - pieces[row].drafted, len(positions))
        output = self.network(
            inputs_embeds=self._embed([pieces[row] for row in rows])[None],
            position_ids=torch.tensor([positions], device=self.runtime.device),
            use_cache=False,
            packed_pass=Pass(spans, memory.values, self._attention_dtype),
        )
        states: Tensor = output.last_hidden_state[0, [at for row in pieces for at in last[row]]]
        return states

    def read(self, prompts: Sequence[Prompt]) -> Tensor:
        """The state after each prompt.

        Much of the error of bf16 arises in the last token, so that one is computed unrounded.
        """
        own = [tuple(i for piece in prompt.own for i in piece.ids) for prompt in prompts]
        rows = dict(zip(self.rows(prompts), own, strict=True))
        memory = Memory(self, sum(map(len, own)))
        if self.runtime != Runtime("cpu", "bf16"):
            return self.advance(memory, {row: Piece(ids) for row, ids in rows.items()})
        if bodies := {row: Piece(ids[:-1]) for row, ids in rows.items() if ids[1:]}:
            self.advance(memory, bodies)
        with unrounded():
            return self.advance(memory, {row: Piece(ids[-1:]) for row, ids in rows.items()})

    def logits(self, states: Tensor) -> Tensor:
        """Of every token, rounded as the model's precision rounds them."""
        logits: Tensor = self._rough_head(states).float()
        return logits

    def exact_logits(self, states: Tensor, tokens: Tensor) -> Tensor:
        """Of the given tokens alone, in fp32: (state, token)."""
        logits = (states.float()[:, None] * self._head.weight[tokens]).sum(-1)
        return logits if self._head.bias is None else logits + self._head.bias[tokens]

    def _embed(self, pieces: Sequence[Piece]) -> Tensor:
        ids = torch.tensor([i for piece in pieces for i in piece.ids], device=self.runtime.device)
        vectors: Tensor = self.network.get_input_embeddings()(ids.clamp(min=0)).float()
        if features := [piece.features for piece in pieces if piece.features is not None]:
            vectors[ids == IMAGE] = torch.cat(features).to(vectors)
        return vectors

    def _keep(self, chains: Mapping[Pieces, Chain]) -> None:
        """Remember the latest prefixes for later batches, and the opening ones longest."""
        with self._lock:
            for path in sorted(filter(None, chains), key=len, reverse=True):
                self._kept[path] = chains[path]
                self._kept.move_to_end(path)
            while len(self._kept) > _KEPT_PREFIXES or (
                len(self._kept) > 1
                and sum(chain[-1].memory.nbytes for chain in self._kept.values()) > _KEPT_BYTES
            ):
                self._kept.popitem(last=False)


def _as_chain(memory: Memory, row: Row) -> Chain:
    """All of a row, for other rows to continue."""
    own = memory.values.transpose(2, 3)[:, :, :, row.slots]
    if row.chain and len(row.chain[-1]) < _SHORT_PREFIX:
        return (*row.chain[:-1], Prefix(torch.cat([row.chain[-1].memory, own], dim=3)))
    return (*row.chain, Prefix(own.contiguous()))
