"""CLIP's vision tower. The embedding is its pooled output, before the projection."""

from typing import Any

import transformers

from cartobench.engine.families import vision


class Adapter(vision.Adapter):
    transformer = "encoder"

    def encoder(self) -> Any:
        return self.network(transformers.CLIPVisionModel)
