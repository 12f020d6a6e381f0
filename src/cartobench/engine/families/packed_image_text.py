"""The base of image-text models whose pictures are encoded apart, each distinct one only once."""

from collections.abc import Sequence
from typing import Any

import torch
from PIL.Image import Image
from torch import Tensor

from cartobench.config.models import ModelSpec
from cartobench.engine.conversation import Conversation
from cartobench.engine.decoder import is_supported
from cartobench.engine.families import image_text
from cartobench.engine.features import FeatureCache
from cartobench.engine.paths import PackedPath, PlainPath, Seen
from cartobench.engine.store import key_of, pixel_digest


class Adapter(image_text.Adapter):
    mixed_precision = True
    #: Tiles encoded at once on an accelerator. A CPU gains nothing from more than one.
    encoder_batch_size = 1

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.workers = self.runtime.workers if spec.fast_path else 1

    def speed_up(self) -> None:
        """Swap faster layers into the vision side."""
        raise NotImplementedError

    def tiles(self, picture: Image, settings: dict[str, Any]) -> list[Image]:
        """The parts of a picture that the encoder takes, at its input size."""
        raise NotImplementedError

    def encode(self, tiles: Sequence[Image]) -> Sequence[Tensor]:
        """What the model itself would put in place of each tile's image tokens."""
        raise NotImplementedError

    def fast_path(self) -> PlainPath:
        if not (self.mixed_precision and is_supported(self.model.config.get_text_config())):
            return super().fast_path()
        on_cpu = self.runtime.device == "cpu"
        self.cache = FeatureCache(self.identity, 1 if on_cpu else self.encoder_batch_size)
        self.speed_up()
        return PackedPath(self)

    def see(self, conversations: Sequence[Conversation]) -> list[Seen]:
        tiles: dict[bytes, Image] = {}
        keys: list[list[list[bytes]]] = []  # by conversation, picture and tile
        for pictures in map(self.pictures, conversations):
            keys.append([])
            for picture in pictures:
                own = self.tiles(picture, self.image_settings(pictures))
                keys[-1].append([key_of(pixel_digest(tile)) for tile in own])
                tiles.update(zip(keys[-1][-1], own, strict=True))
        features = self.cache.features(tiles, self.encode)
        return [
            [(b"".join(own), torch.cat([features[key] for key in own])) for own in pictures]
            for pictures in keys
        ]
