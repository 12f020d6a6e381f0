"""GIT, read at the token that follows the prompt."""

import torch
from PIL.Image import Image

from cartobench.engine.picture_encoder import PictureEncoder, Reading
from cartobench.errors import UserError


class Adapter(PictureEncoder):
    def load_weights(self) -> None:
        from transformers import AutoTokenizer, CLIPImageProcessorPil, GitForCausalLM

        self.model = self.network(GitForCausalLM)
        if self.model.config.num_image_with_embedding:
            raise UserError(f"{self.spec.id} is a GIT model for video, not for pictures.")
        self.processor = self.pretrained(CLIPImageProcessorPil)
        self.tokenizer = self.pretrained(AutoTokenizer)
        self.max_tokens = self.model.config.max_position_embeddings
        self.yes_no = self.tokenizer.convert_tokens_to_ids(["yes", "no"])  # it is uncased

    def tokens(self, prompt: str) -> list[int]:
        """Without the closing [SEP], after which the text would be over."""
        return [token for token in super().tokens(prompt) if token != self.tokenizer.sep_token_id]

    def read(self, picture: Image, text: dict[str, torch.Tensor]) -> Reading:
        pixels = self.squashed(self.processor, picture, self.model.config.vision_config.image_size)
        # One picture is encoded once and repeated for each row. Its positions come first.
        states = self.model.git(**text, pixel_values=pixels, use_cache=False).last_hidden_state
        padding = (text["attention_mask"] == 0).sum(1)
        last = states[torch.arange(len(states)), -1 - padding]
        return Reading(last, self.model.output(last))
