"""The base of every model that runs on this machine."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

import numpy as np
import torch
from PIL.Image import Image

from cartobench.code_digest import code_digest
from cartobench.config.models import ModelSpec
from cartobench.engine import weights
from cartobench.engine.backend import Backend
from cartobench.engine.runtime import choose_runtime, share_cores
from cartobench.errors import UserError


class Family(Backend):
    """Subclass it as `Adapter` in families/<model_type>.py, with `load` and `look`."""

    #: What `precision: auto` means on each device, where answers were shown to hold; else fp32.
    fast_precision: Mapping[str, str] = {}
    #: The keys of `ModelSpec.options` that it reads; any other is an error.
    options: frozenset[str] = frozenset()
    batch_size = 8

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        if unknown := sorted(set(spec.options) - self.options):
            raise UserError(f"{spec.label} has no option named {', '.join(unknown)}.")
        self.runtime = choose_runtime(spec, self.fast_precision)
        module = type(self).__module__
        self.identity = {
            "revision": weights.revision(spec.id, spec.revision),
            "backend": f"{module.rpartition('.')[2]} {code_digest(module)[:16]}",
            "libraries": ", ".join(f"{n} {version(n)}" for n in ("torch", "transformers")),
            "device": self.runtime.device,
            "precision": self.runtime.precision,
            "tile_edge": str(spec.tile_edge or ""),
            **{f"option {name}": value for name, value in spec.options.items()},
        }

    def pretrained(self, kind: Any, **settings: Any) -> Any:
        """`kind.from_pretrained` for this model: a processor, tokenizer or config."""
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            return kind.from_pretrained(
                self.spec.id, revision=self.identity["revision"], **settings
            )
        except Exception as error:  # each file format and the hub raise errors of their own
            cause = str(error).strip().partition("\n")[0]
            raise UserError(f"{self.spec.id} could not be loaded: {cause}") from error

    def network(self, kind: Any, unused: tuple[str, ...] = (), **settings: Any) -> Any:
        """The weights, on the device. Only names that start with one of `unused` may be absent."""
        model, report = self.pretrained(kind, dtype="auto", output_loading_info=True, **settings)
        if absent := sorted(key for key in report["missing_keys"] if not key.startswith(unused)):
            raise UserError(
                f"{self.spec.id} lacks {len(absent)} weights of {type(model).__name__}, "
                f"such as {absent[0]}; they would be random."
            )
        try:
            self.runtime.place(model)
        except torch.OutOfMemoryError:
            raise UserError(
                f"{self.spec.label} does not fit in the device's memory in "
                f"{self.runtime.precision}; set a 16-bit precision or use another device."
            ) from None
        return model

    def on_device(self, inputs: Mapping[str, Any]) -> dict[str, Any]:
        device = self.runtime.device
        return {k: v.to(device) if torch.is_tensor(v) else v for k, v in inputs.items()}

    def pixels(self, processor: Any, pictures: Sequence[Image]) -> torch.Tensor:
        """Pictures that already have the input's size, normalised as the processor would."""
        raw = torch.from_numpy(np.stack([np.asarray(picture) for picture in pictures]))
        values = raw.to(self.runtime.device).float()
        if processor.do_rescale:
            values *= processor.rescale_factor
        if processor.do_normalize:
            values -= values.new_tensor(processor.image_mean)
            values /= values.new_tensor(processor.image_std)
        return values.permute(0, 3, 1, 2)

    @contextmanager
    def working(self, workers: int) -> Iterator[None]:
        share_cores(workers)
        try:
            with torch.inference_mode(), self.runtime.autocast():
                yield
        except RuntimeError as error:
            # Only CUDA has an exception class for this; the CPU and MPS say it in words.
            if "out of memory" in str(error) or "can't allocate memory" in str(error):
                raise MemoryError from None
            raise
