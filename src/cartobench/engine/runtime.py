"""Choosing the device and the precision, and loading weights for them."""

from dataclasses import dataclass

import torch
from torch import nn

from cartobench.config.models import ModelSpec
from cartobench.errors import UserError

_DTYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}


@dataclass(frozen=True)
class Runtime:
    device: str
    precision: str

    @property
    def dtype(self) -> torch.dtype:
        return _DTYPES[self.precision]

    def autocast(self, enabled: bool = True) -> torch.autocast:
        """Matrix products in the chosen precision; sums and norms stay in fp32."""
        reduced = self.precision != "fp32"
        return torch.autocast(self.device, self.dtype if reduced else None, enabled and reduced)

    def place(self, model: nn.Module) -> None:
        """Move a model to the device, its linear layers in the chosen precision."""
        model.eval().requires_grad_(False)
        for module in model.modules():
            dtype = self.dtype if type(module) is nn.Linear else torch.float32
            for name, value in list(module.named_parameters(recurse=False)):
                moved = value.to(self.device, dtype if value.is_floating_point() else None)
                setattr(module, name, nn.Parameter(moved, requires_grad=False))
        model.to(self.device)


def choose_runtime(spec: ModelSpec, *, reduced_is_safe: bool) -> Runtime:
    """`auto` takes a 16-bit precision only where it is native and the family keeps its answers."""
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    device: str = spec.device
    if device == "auto":
        device = next((name for name, found in present.items() if found), "cpu")
    elif not present.get(device, True):
        raise UserError(f"{spec.label} asks for the device {device}, which torch does not find.")
    if spec.precision != "auto":
        return Runtime(device, spec.precision)
    if reduced_is_safe and device == "cuda":
        return Runtime(device, "fp16")  # as fast as bf16 there, with 8 times finer rounding
    if reduced_is_safe and device == "cpu" and torch.cpu._is_avx512_bf16_supported():
        return Runtime(device, "bf16")
    return Runtime(device, "fp32")
