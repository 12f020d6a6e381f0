"""Choosing the device, the precision and the threads."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import torch
from torch import Tensor, nn

from cartobench.config.models import ModelSpec
from cartobench.errors import UserError
from cartobench.threads import ordered_map, usable_threads

T = TypeVar("T")
R = TypeVar("R")

_DTYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}
_DTYPES["int8"] = torch.float32  # of all but the linear layers
#: The libraries' caps on instruction sets, and the values that leave bf16 in.
_CAPS = {
    "ONEDNN_MAX_CPU_ISA": "ALL|DEFAULT|BF16|FP16|AMX|AVX10",
    "DNNL_MAX_CPU_ISA": "ALL|DEFAULT|BF16|FP16|AMX|AVX10",
    "MKL_ENABLE_INSTRUCTIONS": "AVX512_E[3-9]|AVX10",
}
_WEIGHTS_SHARE = 0.7  # of one GPU's free memory; the rest is for activations and the cache

CORES = min(usable_threads(), torch.get_num_threads())  # torch leaves out hyper-threads


@dataclass(frozen=True)
class Runtime:
    device: str
    precision: str

    def __str__(self) -> str:
        return f"{self.precision} on {self.device}"

    @property
    def dtype(self) -> torch.dtype:
        return _DTYPES[self.precision]

    @property
    def tolerance(self) -> float:
        """How far rounding alone moves a last hidden state, as a share of its length."""
        return {"fp32": 0.002, "fp16": 0.05, "bf16": 0.15, "int8": 0.3}[self.precision]

    @property
    def workers(self) -> int:
        """Threads that each take their own batches, so that decoding overlaps with compute."""
        return min(CORES, 4 if self.device == "cpu" else 8)

    def autocast(self, enabled: bool = True) -> torch.autocast:
        """Matrix products in the chosen precision; sums and norms stay in fp32."""
        reduced = self.dtype != torch.float32
        return torch.autocast(self.device, self.dtype if reduced else None, enabled and reduced)

    def place(self, model: Any) -> None:
        """Move a model to the device: linear layers in the chosen precision, the rest in fp32."""
        vocabulary_head = model.get_output_embeddings()
        for module in model.modules():
            if type(module) is nn.Linear and module is not vocabulary_head:
                if self.precision == "int8":  # a whole copy in fp32 would undo the saving
                    widened = partial(_widened, module.weight, module.bias)
                    module.forward = widened  # type: ignore[method-assign]
                else:
                    module.to(self.device, self.dtype)
                continue
            for value in module.parameters(recurse=False):
                kind = torch.float32 if value.is_floating_point() else value.dtype
                value.data = value.data.to(self.device, kind)
        model.to(self.device)

    def may_spread(self) -> bool:
        return self.device == "cuda" and torch.cuda.device_count() > 1

    def fits_one_gpu(self, parameters: int) -> bool:
        return parameters * self.dtype.itemsize <= _WEIGHTS_SHARE * torch.cuda.mem_get_info()[0]


def _widened(weight: Tensor, bias: Tensor | None, x: Tensor) -> Tensor:
    return nn.functional.linear(x, weight.float(), None if bias is None else bias.float())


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
    if device == "cpu" and not (spec.fast_path and has_bf16(device)):
        precision = "fp32"
    elif precision == "bf16" and not has_bf16(device):
        precision = "fp16"
    return Runtime(device, precision)


def share_cores(workers: int) -> None:
    """Give the calling thread its share of the cores."""
    if torch.get_num_threads() != (share := max(1, CORES // workers)):
        torch.set_num_threads(share)


def on_each_core(function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Inference in a thread for each core, for steps too small for torch to share out well."""

    def run(item: T) -> R:
        share_cores(CORES)
        with torch.inference_mode():
            return function(item)

    return ordered_map(run, items, CORES)


def has_bf16(device: str) -> bool:
    """Whether it has bf16 instructions and may use them. Without them bf16 is slower than fp32."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return (
        device == "cpu"
        and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        and torch.backends.cpu.get_cpu_capability() == "AVX512"  # obeys ATEN_CPU_CAPABILITY
        and all(
            re.search(enough, cap, re.IGNORECASE)
            for name, enough in _CAPS.items()
            if (cap := os.environ.get(name))
        )
    )
