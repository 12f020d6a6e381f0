"""Runs a transformers language model on many prompts at once, computing shared parts once."""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor, nn

from cartobench.engine.attention import Pass, Prefix, Span, use_packed_attention
from cartobench.engine.layers import pack_linears, unrounded
from cartobench.engine.runtime import Runtime

#: Stands in a piece's ids for one row of an image's features.
IMAGE = -1
_SHORT_PREFIX = 128  # copying one this short costs less than reading it apart
_KEPT_PREFIXES = 16
_KEPT_BYTES = 2**30


@dataclass(frozen=True)
class Piece:
    """A run of tokens. Prompts that open with equal pieces share their computation."""

    ids: tuple[int, ...]
    image: Hashable = None  # identifies `features`
    features: Tensor | None = field(default=None, compare=False)


Prompt = tuple[Piece, ...]
Chain = tuple[Prefix, ...]


def is_supported(config: Any) -> bool:
    """Whether the architecture has plain causal attention, positions and logits."""
    known = config.model_type in {"llama", "mistral", "opt", "qwen2", "qwen3"}
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type")
    by_length = rope in {"dynamic", "longrope"}  # these would let company change positions
    return known and not by_length and not getattr(config, "sliding_window", None)


class Decoder:
    def __init__(self, network: Any, head: nn.Linear, runtime: Runtime, *, graded: bool) -> None:
        """`graded`: probabilities will be read, and not only the likeliest token."""
        self.network, self.runtime = network, runtime
        config = network.config
        use_packed_attention(config)
        # Rounded queries and keys cause half of bf16's error, and are an eighth of the work.
        pack_linears(network, runtime, in_fp32=("q_proj", "k_proj") if graded else ())
        heads = config.num_attention_heads
        self.layers = config.num_hidden_layers
        self.head_shape = (
            getattr(config, "num_key_value_heads", heads),
            getattr(config, "head_dim", None) or config.hidden_size // heads,
        )
        self.memory_dtype = torch.float32 if runtime.device == "cpu" else runtime.dtype
        self.token_bytes = self.memory(1).nbytes
        self._head = head
        self._kept: OrderedDict[Prompt, Chain] = OrderedDict()
        self._lock = threading.Lock()

    def memory(self, tokens: int) -> Tensor:
        shape = (self.layers, 2, tokens, *self.head_shape)
        return torch.empty(shape, dtype=self.memory_dtype, device=self.runtime.device)

    def start(self, prompts: Sequence[Prompt], room: int = 0) -> tuple["Batch", Tensor]:
        """Read the prompts. Returns a batch with room for more tokens, and each last state."""
        prefixes: dict[Prompt, Chain] = {}

        def open_batch(paths: Sequence[Prompt], room: int) -> tuple[Batch, Tensor]:
            chains = [prefixes.get(path[:-1], ()) for path in paths]
            batch = Batch(self, chains, [len(path[-1].ids) + room for path in paths])
            return batch, batch.advance({row: path[-1] for row, path in enumerate(paths)})

        for depth in range(1, max(map(len, prompts))):
            paths = dict.fromkeys(prompt[:depth] for prompt in prompts if len(prompt) > depth)
            with self._lock:
                prefixes |= {path: self._kept[path] for path in paths if path in self._kept}
            if new := [path for path in paths if path not in prefixes]:
                batch, _ = open_batch(new, 0)
                prefixes |= {path: batch.as_chain(row) for row, path in enumerate(new)}
        self._keep(prefixes)
        return open_batch(prompts, room)

    def read(self, prompts: Sequence[Prompt]) -> Tensor:
        """The state after each prompt.

        Much of the error of bf16 arises in the last token, so that one is computed unrounded.
        """
        if self.runtime != Runtime("cpu", "bf16"):
            return self.start(prompts)[1]
        ends = {row: Piece(p[-1].ids[-1:]) for row, p in enumerate(prompts) if p[-1].ids[1:]}
        bodies = [(*p[:-1], Piece(p[-1].ids[:-1] or p[-1].ids)) for p in prompts]
        batch, states = self.start(bodies, room=1)
        if ends:
            with unrounded():
                states[list(ends)] = batch.advance(ends)
        return states

    def scores(self, states: Tensor, tokens: Tensor) -> Tensor:
        """The fp32 logits of the given tokens alone: (state, token)."""
        logits = (states.float()[:, None] * self._head.weight[tokens]).sum(-1)
        return logits if self._head.bias is None else logits + self._head.bias[tokens]

    def likeliest(self, states: Tensor) -> list[int]:
        """The next token of each state. 16-bit logits often tie, so fp32 ranks the leaders."""
        leaders = self._rough_head(states).topk(4).indices
        best: Tensor = leaders.gather(1, self.scores(states, leaders).argmax(1, keepdim=True))
        return best[:, 0].tolist()

    @cached_property
    def _rough_head(self) -> nn.Module:
        head = nn.Sequential(deepcopy(self._head).to(self.runtime.dtype))
        pack_linears(head, self.runtime)
        return head

    def embed(self, pieces: Sequence[Piece]) -> Tensor:
        ids = torch.tensor([i for piece in pieces for i in piece.ids], device=self.runtime.device)
        vectors: Tensor = self.network.get_input_embeddings()(ids.clamp(min=0))
        if features := [piece.features for piece in pieces if piece.features is not None]:
            vectors[ids == IMAGE] = torch.cat(features).to(vectors)
        return vectors

    def _keep(self, prefixes: Mapping[Prompt, Chain]) -> None:
        """Remember the latest prefixes for later batches, and the opening ones longest."""
        with self._lock:
            for path in sorted(prefixes, key=len, reverse=True):
                self._kept[path] = prefixes[path]
                self._kept.move_to_end(path)
            while len(self._kept) > _KEPT_PREFIXES or (
                len(self._kept) > 1
                and sum(chain[-1].memory.nbytes for chain in self._kept.values()) > _KEPT_BYTES
            ):
                self._kept.popitem(last=False)


class Batch:
    """Sequences under way. Each has its chain of prefixes and slots for its own tokens."""

    def __init__(self, decoder: Decoder, chains: Sequence[Chain], sizes: Sequence[int]) -> None:
        self._decoder, self._chains = decoder, chains
        self._slots = list(accumulate(sizes, initial=0))
        self._lengths = [0] * len(chains)
        self._memory = decoder.memory(self._slots[-1])

    def advance(self, pieces: Mapping[int, Piece]) -> Tensor:
        """Append a piece to some of the rows. Returns their last states, in the order given."""
        rows = sorted(pieces, key=lambda row: [id(prefix) for prefix in self._chains[row]])
        spans, positions, last = [], list[int](), {}
        for row in rows:
            chain, past, new = self._chains[row], self._lengths[row], len(pieces[row].ids)
            spans.append(Span(chain, self._slots[row], past, new))
            first = sum(map(len, chain)) + past
            positions += range(first, first + new)
            last[row] = len(positions) - 1
            self._lengths[row] += new
        output = self._decoder.network(
            inputs_embeds=self._decoder.embed([pieces[row] for row in rows])[None],
            position_ids=torch.tensor([positions], device=self._memory.device),
            use_cache=False,
            packed_pass=Pass(spans, self._memory),
        )
        states: Tensor = output.last_hidden_state[0, [last[row] for row in pieces]]
        return states

    def as_chain(self, row: int) -> Chain:
        """All of a row so far, for other rows to continue."""
        chain = self._chains[row]
        own = self._memory.narrow(2, self._slots[row], self._lengths[row]).transpose(2, 3)
        if chain and len(chain[-1]) < _SHORT_PREFIX:
            return (*chain[:-1], Prefix(torch.cat([chain[-1].memory, own], dim=3)))
        return (*chain, Prefix(own.clone(memory_format=torch.contiguous_format)))
