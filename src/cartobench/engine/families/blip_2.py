"""BLIP-2, with OPT or Flan-T5. It takes one picture, so separate images go side by side."""

from collections.abc import Sequence
from typing import Any

from PIL.Image import Image
from torch import Tensor

from cartobench.engine.families import packed_image_text
from cartobench.engine.layers import speed_up_encoder
from cartobench.errors import UserError


class Adapter(packed_image_text.Adapter):
    fast_precision = {"cuda": "fp16"}  # noqa: RUF012
    encoder_batch_size = 32

    def load_weights(self) -> None:
        super().load_weights()
        # Without these tokens at the start of the prompt, the image is silently ignored.
        config = self.model.config
        self.processor.num_query_tokens = config.num_query_tokens
        self.image_token = self.tokenizer.convert_tokens_to_ids("<image>")
        if self.image_token in (None, self.tokenizer.unk_token_id):
            raise UserError(f"{self.spec.id}'s tokenizer has no <image> token.")
        config.image_token_index = self.image_token

    def speed_up(self) -> None:
        speed_up_encoder(self.model.vision_model, self.runtime)

    def tiles(self, picture: Image, settings: dict[str, Any]) -> list[Image]:
        processor = self.processor.image_processor
        size = processor.size["width"], processor.size["height"]
        return [picture.resize(size, processor.resample)]

    def encode(self, tiles: Sequence[Image]) -> Sequence[Tensor]:
        pixels = self.pixels(self.processor.image_processor, tiles)
        with self.path.computing():
            return list(self.model.get_image_features(pixels).pooler_output.cpu())
