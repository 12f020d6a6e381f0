"""Any vision encoder. The whole picture is squashed to the input size; nothing is cropped."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import transformers
from PIL.Image import Image, Resampling

from cartobench.config.models import ModelSpec
from cartobench.engine.family import SAMPLE_PICTURE, Family
from cartobench.engine.layers import speed_up_encoder
from cartobench.engine.pictures import join
from cartobench.engine.types import Message, Reply
from cartobench.errors import UserError


class Adapter(Family):
    abilities = frozenset({"embed"})
    fast_precision = {"cuda": "fp16"}  # noqa: RUF012
    processor_class = "AutoImageProcessor"
    #: The submodule that is a plain vision transformer, and so may take faster layers.
    transformer: str | None = None

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.workers = self.runtime.workers
        self.batch_size = 16 if self.runtime.device == "cpu" else 64

    def encoder(self) -> Any:
        model = self.network(transformers.AutoModel, unused=("pooler.",))
        # A classifier's checkpoint leaves the pooling layer with random weights.
        if "pooler.dense.weight" in dict(model.named_parameters()):
            model.pooler = None
        return model

    def load_weights(self) -> None:
        self.processor = self.pretrained(transformers.AutoImageProcessor)
        crops = getattr(self.processor, "do_center_crop", False)
        size = self.processor.crop_size if crops else self.processor.size
        self.size = tuple(size.get(side) or size["shortest_edge"] for side in ("width", "height"))
        self.model = self.encoder()

    def speed_up(self) -> None:
        speed_up_encoder(self.model.get_submodule(self.transformer), self.runtime)

    def load(self) -> None:
        self.load_weights()
        self.fast = self.transformer is not None and self.spec.fast_path
        if self.fast and self.fast_path_fails(lambda: self._embed([SAMPLE_PICTURE]), self.speed_up):
            self.fast = False
            self.load_weights()
        self.say(f"the {'fast' if self.fast else 'plain'} path; {self.runtime}")

    def forward(
        self,
        scenes: Sequence[Sequence[Image]],
        prompts: Sequence[str],
        opening: Sequence[Message] = (),
    ) -> list[list[Reply]]:
        if any(prompts):
            raise UserError(f"{self.spec.label} is a vision encoder and reads no prompt.")
        vectors = self._embed([join(images) for images in scenes]).numpy()
        failure = Reply(status="failed", error="The embedding is not finite; try fp32.")
        return [
            [
                Reply(embedding=vector.copy()) if np.isfinite(vector).all() else failure
                for _ in prompts
            ]
            for vector in vectors
        ]

    def _embed(self, pictures: Sequence[Image]) -> torch.Tensor:
        resample = Resampling(self.processor.resample)
        pictures = [picture.resize(self.size, resample) for picture in pictures]
        # Two pictures' activations fit a CPU's cache. Unknown layers may round by batch size.
        step = len(pictures) if self.runtime.device != "cpu" else 1 + self.fast
        vectors = []
        for start in range(0, len(pictures), step):
            pixels = self.pixels(self.processor, pictures[start : start + step])
            output = self.model(pixel_values=pixels)
            pooled = getattr(output, "pooler_output", None)
            pooled = output.last_hidden_state[:, 0] if pooled is None else pooled.flatten(1)
            vectors.append(pooled.float().cpu())
        return torch.cat(vectors)
