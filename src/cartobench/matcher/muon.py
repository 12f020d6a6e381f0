"""The Muon optimiser (Jordan et al., 2024) for convolution kernels.

torch's own takes only matrices, and works in bfloat16, which many processors emulate slowly.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.92
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


class Muon(torch.optim.Optimizer):
    def __init__(self, kernels: Iterable[Tensor], rate: float, weight_decay: float) -> None:
        super().__init__(kernels, {"lr": rate, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for kernel in group["params"]:
            momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel))
            momentum.lerp_(kernel.grad, 1 - MOMENTUM)
            update = _orthogonal(kernel.grad.lerp(momentum, MOMENTUM).flatten(1))
            kernel.mul_(1 - group["lr"] * group["weight_decay"])
            kernel.sub_(update.view_as(kernel), alpha=group["lr"])


def _orthogonal(wide: Tensor) -> Tensor:
    """The same singular vectors, with singular values near 1."""
    a, b, c = NEWTON_SCHULZ
    wide = wide / wide.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = wide @ wide.T
        wide = wide.addmm(gram.addmm(gram, gram, beta=b, alpha=c), wide, beta=a)
    return wide
