"""Faster stand-ins for a network's layers on the CPU."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AttentionInterface

from cartobench.engine.runtime import Runtime

# Activations that oneDNN applies while it multiplies, by their names in transformers.
_FUSED = {"gelu": ("gelu", "none"), "gelu_pytorch_tanh": ("gelu", "tanh")}
_BY_HEAD = "cartobench_by_head"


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
        name, variant = self.activation
        y: Tensor = torch.ops.mkldnn._linear_pointwise(
            x.to(self.weight.dtype), self.weight, self.bias, name, [], variant
        )
        return y


def pack_linears(network: nn.Module, runtime: Runtime) -> None:
    """Swap in packed layers, where this CPU has them for the precision."""
    if runtime.device != "cpu" or not torch.backends.mkldnn.is_available():
        return
    if runtime.precision == "fp16" or (
        runtime.precision == "bf16" and not torch.ops.mkldnn._is_mkldnn_bf16_supported()
    ):
        return
    for parent in [module for module in network.modules() if type(module) is not nn.Linear]:
        for name, child in list(parent.named_children()):
            if type(child) is nn.Linear:
                setattr(parent, name, PackedLinear(child.weight, child.bias))
        fused = _FUSED.get(getattr(getattr(parent, "config", None), "hidden_act", ""))
        first = getattr(parent, "fc1", None)
        if fused and isinstance(first, PackedLinear) and hasattr(parent, "activation_fn"):
            first.activation, parent.activation_fn = fused, nn.Identity()


def speed_up_encoder(encoder: Any, runtime: Runtime) -> None:
    """For a vision transformer whose patches all attend to each other, with no mask."""
    pack_linears(encoder, runtime)
    if runtime == Runtime("cpu", "bf16"):
        encoder.config._attn_implementation = _BY_HEAD


def _attend_by_head(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, *_: Any, scaling: float, **__: Any
) -> tuple[Tensor, None]:
    """Plain bf16 products in pieces that fit the cache: twice as fast as torch's CPU kernel."""
    batch, heads, length, _width = query.shape
    query, key = query * scaling, key.mT
    output = query.new_empty(batch, length, heads, value.shape[-1])
    step = max(1, 2**19 // length**2)
    for image in range(batch):
        for head in range(0, heads, step):
            at = image, slice(head, head + step)
            weights = functional.softmax(query[at] @ key[at], dim=-1)
            output[image, :, at[1]] = (weights @ value[at]).transpose(0, 1)
    return output, None


AttentionInterface.register(_BY_HEAD, _attend_by_head)
