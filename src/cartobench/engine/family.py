"""The base of every model that runs on this machine."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any

import numpy as np
import torch
from PIL.Image import Image, radial_gradient

from cartobench.code_digest import code_digests
from cartobench.config.models import ModelSpec
from cartobench.engine import weights
from cartobench.engine.backend import Backend
from cartobench.engine.runtime import choose_runtime, share_cores
from cartobench.engine.store import key_of
from cartobench.errors import UserError

#: What a fast path is checked on.
SAMPLE_PICTURE = radial_gradient("L").convert("RGB")
_LIBRARIES = ("torch", "torchvision", "transformers", "llguidance")


class Family(Backend):
    """Subclass it as `Adapter` in families/<model_type>.py, with `load_weights` and `forward`."""

    #: What `precision: auto` means on each device, where answers were shown to hold; else fp32.
    fast_precision: Mapping[str, str] = {}
    #: The keys of `ModelSpec.options` that it reads; any other is an error.
    options: frozenset[str] = frozenset()
    #: Whether only the matrix products take 16 bits. If not, all does, as transformers has it.
    mixed_precision = True
    #: The class of transformers that prepares its inputs, which `missing` tries to build.
    processor_class = "AutoTokenizer"
    batch_size = 8

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        if unknown := sorted(set(spec.options) - self.options):
            raise UserError(f"{spec.label} has no option named {', '.join(unknown)}.")
        self.runtime = choose_runtime(spec, self.fast_precision)
        module = type(self).__module__
        self.identity = {
            "revision": weights.revision(spec.id, spec.revision),
            "backend": f"{module.rpartition('.')[2]} {key_of(code_digests(module)).hex()[:16]}",
            "libraries": ", ".join(f"{n} {version(n)}" for n in filter(find_spec, _LIBRARIES)),
            "device": self.runtime.device,
            "precision": self.runtime.precision,
            "fast_path": str(spec.fast_path),
            "temperature": str(spec.temperature),
            "tile_edge": str(spec.tile_edge or ""),
            **{f"option {name}": value for name, value in spec.options.items()},
        }
        if self.runtime.precision == "int8" and not self.takes_int8():
            raise UserError(
                f"{spec.label} cannot run in int8, which is for Llama, Mistral, Qwen2 and Qwen3 "
                "text models on the fast path of an x86 CPU."
            )

    def missing(self) -> list[str]:
        import transformers

        try:
            self.pretrained(getattr(transformers, self.processor_class))
        except UserError as error:
            return [str(error)]
        return []

    def takes_int8(self) -> bool:
        return False

    def pretrained(self, kind: Any, **settings: Any) -> Any:
        """`kind.from_pretrained` for this model: a processor, tokenizer or config."""
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            return kind.from_pretrained(
                self.spec.id, revision=self.identity["revision"], **settings
            )
        except torch.OutOfMemoryError:
            raise
        except Exception as error:  # each file format and the hub raise errors of their own
            raise UserError(f"{self.spec.id} could not be loaded: {_cause(error)}") from error

    def network(self, kind: Any, unused: tuple[str, ...] = (), **settings: Any) -> Any:
        """The weights, on the device. Only names that start with one of `unused` may be absent."""
        spread = self.runtime.may_spread() and not self._fits_one_gpu(kind)
        self.mixed_precision = self.mixed_precision and not spread
        if self.mixed_precision:
            settings |= {"dtype": "auto"}
        else:
            devices = "balanced" if spread else self.runtime.device
            settings |= {"dtype": self.runtime.dtype, "device_map": devices}
        try:
            model, report = self.pretrained(kind, output_loading_info=True, **settings)
            places = set(getattr(model, "hf_device_map", {}).values())
            if spread and places & {"cpu", "disk"}:
                raise torch.OutOfMemoryError
            if self.mixed_precision:
                self.runtime.place(model)
        except torch.OutOfMemoryError:
            raise UserError(
                f"{self.spec.label} does not fit in memory in {self.runtime}; set a 16-bit "
                "precision, add GPUs, or serve it with vLLM."
            ) from None
        if absent := sorted(key for key in report["missing_keys"] if not key.startswith(unused)):
            raise UserError(
                f"{self.spec.id} lacks {len(absent)} weights of {type(model).__name__}, "
                f"such as {absent[0]}; they would be random."
            )
        if spread:
            self.say(f"spread over {len(places)} GPUs")
        return model.eval().requires_grad_(False)

    def _fits_one_gpu(self, kind: Any) -> bool:
        import transformers

        if not hasattr(kind, "from_config"):  # only the study's small models are loaded by class
            return True
        with torch.device("meta"):
            empty = kind.from_config(self.pretrained(transformers.AutoConfig))
        return self.runtime.fits_one_gpu(empty.num_parameters())

    def load(self) -> None:
        self.load_weights()
        self.say(f"the plain path; {self.runtime}")

    def load_weights(self) -> None:
        raise NotImplementedError

    def fast_path_fails(
        self, sample: Callable[[], torch.Tensor], switch: Callable[[], None]
    ) -> bool:
        """Compute a sample, switch to the fast path, and say so if the sample then departs."""
        try:
            with self.working(1):
                plain = sample()
        except MemoryError:
            raise UserError(f"{self.spec.label} ran out of memory on a small sample.") from None
        try:
            switch()
            with self.working(1):
                gap = float((sample() - plain).norm() / plain.norm())
            fault = "" if gap <= self.runtime.tolerance else f"is {gap:.1%} off on a sample"
        except Exception as error:  # whatever an unknown architecture makes of the shortcuts
            fault = f"failed on a sample ({weights.cause_of(error)})"
        if fault:
            self.say(f"its fast path is not used, since it {fault}")
        return bool(fault)

    def say(self, text: str) -> None:
        print(f"{self.spec.label}: {text}.", file=sys.stderr)

    def on_device(self, inputs: Mapping[str, Any]) -> dict[str, Any]:
        def moved(value: torch.Tensor) -> torch.Tensor:
            cast = value.is_floating_point() and not self.mixed_precision
            return value.to(self.runtime.device, self.runtime.dtype if cast else None)

        return {name: moved(v) if torch.is_tensor(v) else v for name, v in inputs.items()}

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
            with torch.inference_mode(), self.runtime.autocast(self.mixed_precision):
                yield
        except RuntimeError as error:
            # Only CUDA has an exception class for this; the CPU and MPS say it in words.
            if "out of memory" in str(error) or "can't allocate memory" in str(error):
                raise MemoryError from None
            raise


def _cause(error: Exception) -> str:
    if "torchvision" in str(error).lower() and not find_spec("torchvision"):
        return "its processor needs torchvision. Install cartobench's extra of that name."
    return weights.cause_of(error)
