"""SmolVLM and Idefics3. They split a picture into tiles, and each distinct tile is encoded once."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor

from cartobench.engine.conversation import Images
from cartobench.engine.families import packed_image_text
from cartobench.engine.family import SAMPLE_PICTURE
from cartobench.engine.layers import pack_linears, speed_up_encoder, unrounded


class Adapter(packed_image_text.Adapter):
    fast_precision = {"cpu": "bf16", "cuda": "fp16"}  # noqa: RUF012
    encoder_batch_size = 16

    def speed_up(self) -> None:
        speed_up_encoder(self.model.model.vision_model, self.runtime)
        pack_linears(self.model.model.connector, self.runtime)

    def image_settings(self, pictures: Images) -> dict[str, Any]:
        """By default every picture is enlarged to many tiles; with `tile_edge`, none is."""
        if not self.spec.tile_edge and pictures[0] is not SAMPLE_PICTURE:
            return {}
        processor = self.processor.image_processor
        tile = processor.max_image_size["longest_edge"]
        edge = max(max(picture.size) for picture in pictures)
        return {"size": {"longest_edge": min(edge + -edge % tile, processor.size["longest_edge"])}}

    def tiles(self, picture: Image.Image, settings: dict[str, Any]) -> list[Image.Image]:
        raw: NDArray[np.uint8] = self.processor.image_processor(
            picture, do_rescale=False, do_normalize=False, do_pad=False, **settings
        )["pixel_values"][0]
        return [Image.fromarray(np.asarray(tile, np.uint8).transpose(1, 2, 0)) for tile in raw]

    def encode(self, tiles: Sequence[Image.Image]) -> Sequence[Tensor]:
        pixels = self.pixels(self.processor.image_processor, tiles)
        with self.path.computing():
            states = self.model.model.vision_model(pixel_values=pixels).last_hidden_state
            with unrounded():
                return list(self.model.model.connector(states).cpu())
