"""From a model's settings to a model that is ready to ask."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from cartobench.config.models import ModelSpec
from cartobench.engine import weights
from cartobench.engine.backend import Backend
from cartobench.engine.cached import CachedModel
from cartobench.engine.types import Model, SnapshotChangedError
from cartobench.errors import UserError

T = TypeVar("T")

_RESTARTS = 5
_FAMILIES = "cartobench.engine.families"
_WEIGHT_FILES = [
    name + index
    for name in ("model.safetensors", "pytorch_model.bin")
    for index in ("", ".index.json")
]


def open_model(spec: ModelSpec) -> Model:
    """A model behind the answer cache. Its weights load when a reply is first missing."""
    if spec.server:
        from cartobench.engine.chat.model import ServerModel

        return ServerModel(spec)
    return CachedModel(_family(spec))


def each_draw(spec: ModelSpec, work: Callable[[Model], T]) -> list[T]:
    """What `work` makes with the open model, once for each of its `repeats`.

    If a server's snapshot changes on the way, all begins again, so `work` must only return.
    """
    model = open_model(spec)

    def draw(repeat: int) -> T:
        model.repeat = repeat
        return work(model)

    for _ in range(_RESTARTS):
        with suppress(SnapshotChangedError):
            return [draw(repeat) for repeat in range(spec.repeats)]
    return [draw(repeat) for repeat in range(spec.repeats)]


def revision_of(spec: ModelSpec) -> str:
    """A text that changes whenever the weights do. Does not import torch."""
    if spec.server:
        return f"{spec.id} at {spec.server.base_url}"
    return weights.revision(spec.id, spec.revision)


def preflight(spec: ModelSpec, contact: bool = False) -> list[str]:
    """What the model needs and lacks, a sentence each. Loads no weights.

    With `contact`, a server is asked whether it is up, takes the key and has the model.
    """
    try:
        if spec.server:
            from cartobench.engine.chat.readiness import server_problems

            return server_problems(spec, contact)
        problems = _family(spec).missing()
    except UserError as error:
        return [str(error)]
    if Path(spec.id).is_dir() and not any((Path(spec.id) / n).exists() for n in _WEIGHT_FILES):
        problems.append(f"The model folder {spec.id} has no weights ({_WEIGHT_FILES[0]}).")
    return problems


def _family(spec: ModelSpec) -> Backend:
    """The family file named after the model's type, else the general one that fits."""
    config = weights.read_config(spec)
    name = str(config.get("model_type")).replace("-", "_")
    if not (name.isidentifier() and find_spec(f"{_FAMILIES}.{name}")):
        name = _general_family(spec, str(config.get("model_type")))
    family: Backend = import_module(f"{_FAMILIES}.{name}").Adapter(spec)
    return family


def _general_family(spec: ModelSpec, model_type: str) -> str:
    from transformers.models.auto import modeling_auto as auto

    for name, model_types in (
        ("image_text", auto.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING_NAMES),
        ("text", auto.MODEL_FOR_CAUSAL_LM_MAPPING_NAMES),
        ("text", auto.MODEL_FOR_SEQ_TO_SEQ_CAUSAL_LM_MAPPING_NAMES),
        ("vision", auto.MODEL_FOR_IMAGE_MAPPING_NAMES),
    ):
        if model_type in model_types:
            return name
    raise UserError(
        f"{spec.id} has the model type {model_type}, which transformers does not know as an "
        "image-text, text or vision model."
    )
