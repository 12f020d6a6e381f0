"""One step of training: the loss, and the optimisers that lower it."""

from typing import Any

import torch
from torch import Tensor

from cartobench.matcher.crops import REACH_CELLS, Batch
from cartobench.matcher.muon import Muon
from cartobench.matcher.network import Towers, correlate

MUON_RATE, ADAM_RATE, WEIGHT_DECAY = 0.012, 0.003, 0.3
WARM_UP_SHARE, DECAY_SHARE = 0.03, 0.7
COARSE_WEIGHT = 0.5


def matching_loss(
    first: Tensor, second: Tensor, offsets: Tensor, apart: Tensor, reach: int
) -> Tensor:
    """Each true offset competes with its pair's other offsets and with every mismatch in the batch.

    Sharing the mismatches puts all pairs' evidence on one scale, which a threshold needs.
    """
    evidence, downs, rights = correlate(first[:, None], second[None], reach)
    across = (1 - (rights - offsets[:, :1]).abs()).clamp(min=0)
    down = (1 - (downs - offsets[:, 1:]).abs()).clamp(min=0)
    # The styles are never quite in register, so any of the four cells around the truth may win.
    shares = (down[:, :, None] * across[:, None]).to(evidence.device, non_blocking=True)
    true = (torch.einsum("nnyx->nyx", evidence) + shares.log()).logsumexp((1, 2))
    totals = evidence.logsumexp((2, 3))
    mismatches = totals.where(apart, -1e4).logsumexp((0, 1))
    return (torch.logaddexp(totals.diagonal(), mismatches) - true).mean()


class Learner:
    def __init__(self, seed: int, device: torch.device) -> None:
        self._device = device
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            self.towers = Towers().to(device)
        named = dict(self.towers.named_parameters())
        kernels = {name for name, p in named.items() if "conv" in name and p.shape[1] > 3}
        others = [p for name, p in named.items() if name not in kernels]
        self._optimisers: tuple[torch.optim.Optimizer, ...] = (
            Muon([named[name] for name in sorted(kernels)], MUON_RATE, WEIGHT_DECAY),
            torch.optim.AdamW(
                others, ADAM_RATE, (0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
            ),
        )

    def learn(self, batch: Batch, progress: float) -> None:
        """Take a step, `progress` of the way through training."""
        images, shown, apart = (
            t.to(self._device) for t in (batch.images, batch.shown, batch.apart)
        )
        first, second = self.towers.first(images[0]), self.towers.second(images[1])
        loss = matching_loss(first.fine, second.fine * shown, batch.offsets, apart, REACH_CELLS)
        coarse = first.coarse, second.coarse * shown[..., ::2, ::2]
        loss += COARSE_WEIGHT * matching_loss(*coarse, batch.rough_offsets, apart, REACH_CELLS // 2)
        self.towers.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.towers.parameters(), 2.0)
        pace = min(1, progress / WARM_UP_SHARE, (1 - progress) / DECAY_SHARE)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = pace * optimiser.defaults["lr"]
            optimiser.step()

    def state(self) -> list[dict[str, Any]]:
        return [self.towers.state_dict(), *(each.state_dict() for each in self._optimisers)]

    def restore(self, state: list[dict[str, Any]]) -> None:
        self.towers.load_state_dict(state[0])
        for optimiser, saved in zip(self._optimisers, state[1:], strict=True):
            optimiser.load_state_dict(saved)
