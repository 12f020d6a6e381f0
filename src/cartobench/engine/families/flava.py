"""FLAVA, which gives embeddings and no answers."""

import torch
from PIL.Image import Image

from cartobench.engine.picture_encoder import PictureEncoder, Reading


class Adapter(PictureEncoder):
    abilities = frozenset({"embed"})

    def load_weights(self) -> None:
        from transformers import AutoTokenizer, FlavaImageProcessorPil, FlavaModel

        self.model = self.network(FlavaModel)
        self.processor = self.pretrained(
            FlavaImageProcessorPil, return_image_mask=False, return_codebook_pixels=False
        )
        self.tokenizer = self.pretrained(AutoTokenizer)
        self.max_tokens = self.model.config.text_config.max_position_embeddings

    def read(self, picture: Image, text: dict[str, torch.Tensor]) -> Reading:
        """FlavaModel's forward pass, with the picture encoded once for all prompts."""
        model, mask = self.model, text["attention_mask"]
        pixels = self.squashed(self.processor, picture, model.config.image_config.image_size)
        # The joint encoder takes each stream's states from before its final norm.
        patches = model.image_model(pixels, output_hidden_states=True).hidden_states[-1]
        words = model.text_model(**text, output_hidden_states=True).hidden_states[-1]
        patches = model.image_to_mm_projection(patches).expand(len(mask), -1, -1)
        joint = torch.cat([patches, model.text_to_mm_projection(words)], dim=1)
        before_text = patches.shape[1] + bool(model.multimodal_model.use_cls_token)
        mask = torch.nn.functional.pad(mask, (before_text, 0), value=1)
        return Reading(model.multimodal_model(joint, attention_mask=mask).last_hidden_state[:, 0])
