"""Finding a model's files, in a folder or on the Hugging Face hub, without importing torch."""

import hashlib
import json
import re
from functools import partial
from pathlib import Path
from typing import Any

from cartobench.config.models import ModelSpec
from cartobench.errors import UserError
from cartobench.files import file_digests

#: The other models that LXMERT needs, by the option that names each.
LXMERT_PARTS = {
    "detector": "unc-nlp/frcnn-vg-finetuned",
    "tokenizer": "unc-nlp/lxmert-base-uncased",
}
_MODEL_SUFFIXES = {".safetensors", ".bin", ".json", ".txt", ".model", ".jinja", ".yaml"}


def model_file(model_id: str, name: str, revision: str | None = None) -> Path:
    """One file of a model, downloaded if need be. A copy already here is used without asking."""
    if Path(model_id).is_dir():
        path = Path(model_id) / name
        if not path.is_file():
            raise UserError(f"The model folder {model_id} has no {name}.")
        return path

    import huggingface_hub as hub

    try:
        kept = hub.try_to_load_from_cache(model_id, name, revision=revision)
        if isinstance(kept, str):
            return Path(kept)
        return Path(hub.hf_hub_download(model_id, name, revision=revision))
    except Exception as error:  # the hub's errors and its HTTP client's share no base class
        raise UserError(
            f"{model_id} is not a folder, and its {name} did not come from Hugging Face: "
            f"{cause_of(error)}"
        ) from error


def download(spec: ModelSpec) -> None:
    """Fetch all that loading a local model needs, as for a compute node with no network."""
    _download(spec.id, revision(spec.id, spec.revision))
    if read_config(spec).get("model_type") == "lxmert":
        for part, default in LXMERT_PARTS.items():
            _download(spec.options.get(part, default), None)


def _download(model_id: str, commit: str | None) -> None:
    if Path(model_id).is_dir():
        return
    import huggingface_hub as hub

    fetch = partial(hub.snapshot_download, model_id, revision=commit, ignore_patterns="*/*")
    try:
        folder = Path(fetch(allow_patterns=[f"*{end}" for end in _MODEL_SUFFIXES - {".bin"}]))
        if not any(folder.glob("*.safetensors")):
            fetch(allow_patterns="pytorch_model*.bin")
    except Exception as error:  # the hub's errors and its HTTP client's share no base class
        raise UserError(f"{model_id} did not come from Hugging Face: {cause_of(error)}") from error


def cause_of(error: BaseException) -> str:
    """Its first lines as one. The hub says that an id is gated or mistyped only on the third."""
    while isinstance(error, OSError) and error.__cause__:  # behind a guess about the network
        error = error.__cause__
    lines = [line.strip() for line in str(error).splitlines() if line.strip()]
    return re.sub(r" ?\(Request ID: [^)]*\)", "", " ".join(lines[:3]))[:500]


def read_config(spec: ModelSpec) -> dict[str, Any]:
    path = model_file(spec.id, "config.json", spec.revision)
    try:
        return dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise UserError(f"{path} is not a JSON object: {error}") from error


def revision(model_id: str, wanted: str | None = None, marker: str = "config.json") -> str:
    """The hub commit that holds the file `marker`, or a digest of a folder's model files."""
    path = model_file(model_id, marker, wanted)
    if not Path(model_id).is_dir():
        return path.parent.name
    files = [
        f for f in sorted(path.parent.iterdir()) if f.suffix in _MODEL_SUFFIXES and f.is_file()
    ]
    digest = hashlib.sha256()
    for file, content in zip(files, file_digests(files), strict=True):
        digest.update(file.name.encode() + bytes.fromhex(content))
    return digest.hexdigest()[:40]
