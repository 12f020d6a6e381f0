"""SmolVLM and Idefics3. They split a picture into tiles, and each distinct tile is encoded once."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor

from cartobench.engine.families import image_text
from cartobench.engine.language import Images, Seen
from cartobench.engine.layers import pack_linears, speed_up_encoder, unrounded
from cartobench.engine.store import key_of, pixel_digest


class Adapter(image_text.Adapter):
    fast_precision = {"cpu": "bf16", "cuda": "fp16"}  # noqa: RUF012
    encoder_batch_size = 16

    def load(self) -> None:
        super().load()
        speed_up_encoder(self.model.model.vision_model, self.runtime)
        pack_linears(self.model.model.connector, self.runtime)

    def image_settings(self, pictures: Images) -> dict[str, Any]:
        """By default every picture is enlarged to many tiles; with `tile_edge`, none is."""
        if not self.spec.tile_edge:
            return {}
        processor = self.processor.image_processor
        tile = processor.max_image_size["longest_edge"]
        edge = max(max(picture.size) for picture in pictures)
        return {"size": {"longest_edge": min(edge + -edge % tile, processor.size["longest_edge"])}}

    def see(self, scenes: Sequence[Images]) -> list[Seen]:
        tiles: dict[bytes, Image.Image] = {}
        keys: list[list[list[bytes]]] = []  # by scene, image and tile
        for images in scenes:
            keys.append([])
            for image in images:
                own = self._tiles(image, self.image_settings(images))
                keys[-1].append([key_of(pixel_digest(tile)) for tile in own])
                tiles.update(zip(keys[-1][-1], own, strict=True))
        features = self.cache.features(tiles, self.encode)
        return [
            [(b"".join(own), torch.cat([features[key] for key in own])) for own in scene]
            for scene in keys
        ]

    def encode(self, pictures: Sequence[Image.Image]) -> Sequence[Tensor]:
        pixels = self.pixels(self.processor.image_processor, pictures)
        with self.computing():
            states = self.model.model.vision_model(pixel_values=pixels).last_hidden_state
            with unrounded():
                return list(self.model.model.connector(states).cpu())

    def _tiles(self, image: Image.Image, settings: dict[str, Any]) -> list[Image.Image]:
        raw: NDArray[np.uint8] = self.processor.image_processor(
            image, do_rescale=False, do_normalize=False, do_pad=False, **settings
        )["pixel_values"][0]
        return [Image.fromarray(np.asarray(tile, np.uint8).transpose(1, 2, 0)) for tile in raw]
