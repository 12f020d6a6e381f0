"""Image features, computed once for each distinct picture and kept with the answers."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import safetensors.torch
from torch import Tensor

from cartobench.engine.store import BlobStore, key_of

T = TypeVar("T")


class FeatureCache:
    def __init__(self, identity: Mapping[str, str], batch_size: int) -> None:
        self._store = BlobStore(f"features-{key_of(identity).hex()[:32]}")
        self._batch_size = batch_size

    def features(
        self, pictures: Mapping[bytes, T], encode: Callable[[Sequence[T]], Sequence[Tensor]]
    ) -> dict[bytes, Tensor]:
        """Each picture's features, on the CPU, by the key of its content."""
        found = {key: self._store.get(key) for key in pictures}
        missing = [key for key, value in found.items() if value is None]
        for start in range(0, len(missing), self._batch_size):
            keys = missing[start : start + self._batch_size]
            with self._store.claiming(keys):
                found |= {key: self._store.get(key) for key in keys}  # by another worker, perhaps
                if keys := [key for key in keys if found[key] is None]:
                    rows = encode([pictures[key] for key in keys])
                    new = {
                        key: safetensors.torch.save({"features": row.cpu().contiguous()})
                        for key, row in zip(keys, rows, strict=True)
                    }
                    self._store.put(new)
                    found |= new
        return {k: safetensors.torch.load(v)["features"] for k, v in found.items() if v}
