"""SigLIP's vision tower. The embedding is the output of its attention pooling."""

from typing import Any

import transformers

from cartobench.engine.families import vision


class Adapter(vision.Adapter):
    fast_precision = {"cpu": "bf16", "cuda": "fp16"}  # noqa: RUF012
    transformer = "encoder"

    def encoder(self) -> Any:
        return self.network(transformers.SiglipVisionModel)

    def speed_up(self) -> None:
        super().speed_up()
        # The pooling reads its patches position by position. Unless they also lie so in memory,
        # torch copies the weights once for each patch, which takes longer than all the rest.
        self.model.head.register_forward_pre_hook(
            lambda _, given: given[0].transpose(0, 1).contiguous().transpose(0, 1)
        )
