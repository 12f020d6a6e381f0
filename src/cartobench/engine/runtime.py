"""Choosing the device, the precision and the threads."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import torch
from torch import nn

from cartobench.config.models import ModelSpec
from cartobench.errors import UserError
from cartobench.threads import usable_threads

_DTYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}

CORES = min(usable_threads(), torch.get_num_threads())  # torch leaves out hyper-threads


@dataclass(frozen=True)
class Runtime:
    device: str
    precision: str

    @property
    def dtype(self) -> torch.dtype:
        return _DTYPES[self.precision]

    @property
    def workers(self) -> int:
        """Threads that each take their own batches, so that decoding overlaps with compute."""
        return min(CORES, 4 if self.device == "cpu" else 8)

    def autocast(self, enabled: bool = True) -> torch.autocast:
        """Matrix products in the chosen precision; sums and norms stay in fp32."""
        reduced = self.precision != "fp32"
        return torch.autocast(self.device, self.dtype if reduced else None, enabled and reduced)

    def place(self, model: Any) -> None:
        """Move a model to the device: linear layers in the chosen precision, the rest in fp32."""
        model.eval().requires_grad_(False)
        vocabulary_head = model.get_output_embeddings()
        for module in model.modules():
            if type(module) is nn.Linear and module is not vocabulary_head:
                module.to(self.device, self.dtype)
                continue
            for value in module.parameters(recurse=False):
                kind = torch.float32 if value.is_floating_point() else value.dtype
                value.data = value.data.to(self.device, kind)
        model.to(self.device)


def choose_runtime(spec: ModelSpec, fast_precision: Mapping[str, str]) -> Runtime:
    """`auto` takes the family's fast precision for the device, if the device really has it."""
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    device: str = spec.device
    if device == "auto":
        device = next((name for name, found in present.items() if found), "cpu")
    elif not present.get(device, True):
        raise UserError(f"{spec.label} asks for the device {device}, which torch does not find.")
    if spec.precision != "auto":
        return Runtime(device, spec.precision)
    precision = fast_precision.get(device, "fp32")
    return Runtime(device, "fp32" if precision == "bf16" and not _has_bf16(device) else precision)


def share_cores(workers: int) -> None:
    """Give the calling thread its share of the cores."""
    if torch.get_num_threads() != (share := max(1, CORES // workers)):
        torch.set_num_threads(share)


def _has_bf16(device: str) -> bool:
    """Without its own instructions, bf16 is slower than fp32."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
