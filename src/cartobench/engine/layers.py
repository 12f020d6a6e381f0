"""Faster stand-ins for a network's layers on the CPU."""

import ctypes
import mmap
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import pi, sqrt
from typing import Any, cast

import torch
import transformers
from torch import Tensor, nn
from torch.nn import functional

from cartobench.engine.int8 import Int8Linear
from cartobench.engine.runtime import Runtime, has_bf16

# Activations that oneDNN applies while it multiplies, by their names in transformers.
_FUSED = {"gelu": ("gelu", "none"), "gelu_pytorch_tanh": ("gelu", "tanh")}
_GATED = {"LlamaMLP", "MistralMLP", "Qwen2MLP", "Qwen3MLP"}
_BY_HEAD = "cartobench_by_head"
_unrounded = ContextVar("unrounded", default=False)


def _product(
    x: Tensor, weight: Tensor, bias: Tensor | None, then: str = "", kind: str = ""
) -> Tensor:
    """`x @ weight.T + bias`, then an activation, all before the one rounding."""
    y: Tensor = torch.ops.mkldnn._linear_pointwise.default(
        x, weight, bias, then or "none", [], kind
    )
    return y


def _product_with(x: Tensor, other: Tensor, weight: Tensor, bias: Tensor | None, by: str) -> Tensor:
    """The product, combined with `other` before the one rounding."""
    y: Tensor = torch.ops.mkldnn._linear_pointwise.binary(x, other, weight, bias, by)
    return y


class PackedLinear(nn.Module):
    """A linear layer in oneDNN's own layout. A row's result does not depend on the other rows."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self.weight = torch.ops.mkldnn._reorder_linear_weight(weight.detach(), 256)
        self.bias = None if bias is None else bias.detach().clone()
        self.activation = ("none", "")

    def forward(self, x: Tensor) -> Tensor:
        if x.numel() == x.shape[-1]:  # a lone row would take another kernel, which rounds otherwise
            return self.forward(x.reshape(1, -1).repeat(2, 1))[0].view(*x.shape[:-1], -1)
        rounded = x.to(self.weight.dtype)
        if _unrounded.get() and self.weight.dtype != torch.float32:
            return self._unrounded(x.flatten(0, -2), rounded.flatten(0, -2)).view(*x.shape[:-1], -1)
        return _product(rounded, self.weight, self.bias, *self.activation)

    def _unrounded(self, x: Tensor, rounded: Tensor) -> Tensor:
        """Adds back what rounding took from the input and from the output."""
        rows = torch.cat([rounded, (x - rounded).to(rounded.dtype)])
        rough, input_loss = _product(rows, self.weight, None).chunk(2)
        output_loss = _product_with(rounded, rough, self.weight, None, "sub")
        y: Tensor = rough.float() + input_loss + output_loss
        return y if self.bias is None else y + self.bias


@contextmanager
def unrounded() -> Iterator[None]:
    """Within, this thread's packed bf16 layers are nearly as exact as fp32, at thrice the cost."""
    previous = _unrounded.set(True)
    try:
        yield
    finally:
        _unrounded.reset(previous)


class _GatedMlp(nn.Module):
    """Llama's feed-forward block, with the gate applied inside the products."""

    def __init__(self, mlp: nn.Module) -> None:
        super().__init__()
        self.mlp: Any = mlp

    def forward(self, x: Tensor) -> Tensor:
        gate, up = self.mlp.gate_proj, self.mlp.up_proj
        if _unrounded.get():
            return cast(Tensor, self.mlp(x))
        rows = x.flatten(0, -2).to(gate.weight.dtype)
        rows = rows.repeat(2, 1) if len(rows) == 1 else rows
        opened = _product(rows, gate.weight, gate.bias, "swish")
        inner = _product_with(rows, opened, up.weight, up.bias, "mul")
        return cast(Tensor, self.mlp.down_proj(inner)[: x.shape[:-1].numel()].view(x.shape))


class _TanhGelu(nn.Module):
    """GELU's tanh form, written with a sigmoid, which torch computes faster."""

    def forward(self, x: Tensor) -> Tensor:
        slope = 2 * sqrt(2 / pi)
        return x.square().mul_(slope * 0.044715).add_(slope).mul_(x).sigmoid_().mul_(x)


def pack_linears(network: nn.Module, runtime: Runtime, in_fp32: tuple[str, ...] = ()) -> None:
    """Swap in packed layers, where this CPU has them for the precision."""
    if runtime.device != "cpu" or not torch.backends.mkldnn.is_available():
        return
    if runtime.precision == "fp16" or (runtime.precision == "bf16" and not has_bf16("cpu")):
        return
    kind = Int8Linear if runtime.precision == "int8" else PackedLinear
    fuses = runtime.precision == "bf16"  # with AVX2, fusing slows fp32 products by up to a third
    child: Any
    for parent in [module for module in network.modules() if type(module) is not nn.Linear]:
        for name, child in list(parent.named_children()):
            if type(child) is nn.Linear:
                child = child.float() if name in in_fp32 else child
                setattr(parent, name, kind(child.weight, child.bias))
                _give_back(child.weight)
            elif fuses and type(child).__name__ in _GATED and child.config.hidden_act == "silu":
                setattr(parent, name, _GatedMlp(child))
        activation = getattr(getattr(parent, "config", None), "hidden_act", "")
        first = getattr(parent, "fc1", None)
        if isinstance(first, PackedLinear) and hasattr(parent, "activation_fn"):
            if fuses and activation in _FUSED:
                first.activation, parent.activation_fn = _FUSED[activation], nn.Identity()
            elif activation == "gelu_pytorch_tanh":
                parent.activation_fn = _TanhGelu()


def _give_back(weight: Tensor) -> None:
    """Drop the pages of a weight that is never read again.

    transformers maps a checkpoint whole, so until the last layer is packed it would count twice.
    """
    start = weight.data_ptr() + -weight.data_ptr() % mmap.PAGESIZE
    length = (weight.data_ptr() + weight.nbytes - start) // mmap.PAGESIZE * mmap.PAGESIZE
    if sys.platform == "linux" and length > 0 and weight.is_contiguous():
        ctypes.CDLL(None).madvise(
            ctypes.c_void_p(start), ctypes.c_size_t(length), mmap.MADV_DONTNEED
        )


def speed_up_encoder(encoder: Any, runtime: Runtime) -> None:
    """For a vision transformer whose patches all attend to each other, with no mask."""
    pack_linears(encoder, runtime)
    if runtime == Runtime("cpu", "bf16") and has_bf16("cpu"):
        transformers.AttentionInterface.register(_BY_HEAD, _attend_by_head)
        encoder.config._attn_implementation = _BY_HEAD


def _attend_by_head(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, *_: Any, scaling: float, **__: Any
) -> tuple[Tensor, None]:
    """Plain bf16 products in pieces that fit the cache: twice as fast as torch's CPU kernel."""
    query = query * scaling
    attend = _attend_long if query.shape[2] >= 512 else _attend_short
    return torch.stack([attend(*image) for image in zip(query, key, value, strict=True)]), None


def _attend_short(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    """From (head, token, width) to (token, head, width)."""
    return (functional.softmax(query @ key.mT, dim=-1) @ value).transpose(0, 1)


def _attend_long(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    """As `_attend_short`, but the scores are never rounded and never pass through memory.

    oneDNN cannot take an exponential within a product, but it can take a sigmoid, and far below
    zero the two are equal. A head whose scores leave that range takes the ordinary way.
    """
    shift = query.new_full(key.shape[1:2], -55.0)
    heads = []
    for q, k, v in zip(query.contiguous(), key.contiguous(), value.mT.contiguous(), strict=True):
        weights = _product(q, k, shift, "sigmoid")
        totals = weights.sum(-1, keepdim=True)
        least, most = totals.aminmax()
        if least > 1e-34 and most < 1e-2:
            heads.append(_product(weights, v, None) / totals)
        else:
            heads.append(_attend_short(q[None], k[None], v.T[None])[:, 0])
    return torch.stack(heads, dim=1)
