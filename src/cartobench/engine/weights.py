"""Finding a model's files, in a folder or on the Hugging Face hub, without importing torch."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

from cartobench.config.models import ModelSpec
from cartobench.engine.store import BlobStore
from cartobench.errors import UserError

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
        cause = str(error).strip().partition("\n")[0]
        raise UserError(
            f"{model_id} is not a folder, and its {name} did not come from Hugging Face: {cause}"
        ) from error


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
    digest = hashlib.sha256()
    for file in sorted(path.parent.iterdir()):
        if file.suffix in _MODEL_SUFFIXES and file.is_file():
            stat = file.stat()
            stamp = f"{stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
            digest.update(file.name.encode() + _file_digest(file.resolve(), stamp))
    return digest.hexdigest()[:40]


@cache
def _file_digest(path: Path, stamp: str) -> bytes:
    """Gigabytes of weights are read once, and again only when the file's stamp changes."""
    store, key = BlobStore("files"), f"{path} {stamp}".encode()
    if (digest := store.get(key)) is None:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").digest()
        store.put({key: digest})
    return digest
