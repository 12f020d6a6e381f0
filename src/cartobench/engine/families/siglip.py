"""SigLIP's vision tower. The embedding is the output of its attention pooling."""

from typing import Any

import transformers

from cartobench.engine.families import vision


class Adapter(vision.Adapter):
    fast_precision = {"cpu": "bf16", "cuda": "fp16"}  # noqa: RUF012
    transformer = "encoder"

    def encoder(self) -> Any:
        return self.network(transformers.SiglipVisionModel)
