"""Linear layers with 8-bit weights and inputs, on oneDNN's integer kernels.

A few channels of a language model are far larger than the rest, and would take all of a row's
range. So weights and inputs are first turned by the same Hadamard matrix, which leaves their
product alone and spreads those channels out (Ashkboos et al. 2024, "QuaRot").
"""

import threading
from functools import cache
from math import gcd

import torch
from torch import Tensor, nn

_BLOCK = 128  # channels that are turned together
_ZERO = 128  # stands for 0 in an unsigned input
_latest = threading.local()


class Int8Linear(nn.Module):
    """Each row has its own scale, so its result does not depend on the other rows."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        top, scales, rounded = _weight_range(), [], []
        for part in weight.detach().split(256):  # small enough to stay in the CPU's cache
            turned = _turned(part.float())
            scales.append(_reach(turned) / top)
            rounded.append(turned.div_(scales[-1]).round_().to(torch.int8))
        self.scales, self.packed = torch.cat(scales)[:, 0], _pack(torch.cat(rounded))
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        self.bias = None if bias is None else bias.detach().float().clone()

    def forward(self, x: Tensor) -> Tensor:
        if getattr(_latest, "given", None) is not x:  # queries, keys and values share an input
            turned = _turned(x.flatten(0, -2).float())
            scales = _reach(turned) / 127
            rows = turned.div_(scales).add_(_ZERO + 0.5).to(torch.uint8)
            _latest.given, _latest.rounded = x, (rows, scales)
        rows, scales = _latest.rounded
        y = _product(rows, self.packed, self.scales, self.zeros).mul_(scales)
        return (y if self.bias is None else y.add_(self.bias)).view(*x.shape[:-1], -1)


def _pack(weight: Tensor) -> Tensor:
    packed: Tensor = torch.ops.onednn.qlinear_prepack(weight, [32, weight.shape[1]])
    return packed


def _product(rows: Tensor, packed: Tensor, scales: Tensor, zeros: Tensor) -> Tensor:
    y: Tensor = torch.ops.onednn.qlinear_pointwise.default(
        rows, 1.0, _ZERO, packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], ""
    )
    return y


def _reach(rows: Tensor) -> Tensor:
    return rows.abs().amax(1, keepdim=True).clamp_(min=1e-12)


def _turned(rows: Tensor) -> Tensor:
    block = gcd(rows.shape[1], _BLOCK)
    return (rows.reshape(-1, block) @ _hadamard(block)).view(rows.shape)


@cache
def _hadamard(size: int) -> Tensor:
    if size == 1:
        return torch.ones(1, 1)
    return torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / 2**0.5, _hadamard(size // 2))


@cache
def _weight_range() -> int:
    """A CPU without VNNI adds pairs of products in 16 bits, which leaves a weight 7 of its 8."""
    rows, weight = torch.full((32, 64), 255, dtype=torch.uint8), torch.full((64, 64), 127)
    y = _product(rows, _pack(weight.to(torch.int8)), torch.ones(64), torch.zeros(64).long())
    return 127 if bool((y == 64 * 127 * 127).all()) else 64
