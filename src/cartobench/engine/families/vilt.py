"""ViLT with its VQA head."""

import torch
from PIL.Image import Image

from cartobench.engine.picture_encoder import PictureEncoder, Reading
from cartobench.errors import UserError


class Adapter(PictureEncoder):
    def load_weights(self) -> None:
        from transformers import AutoTokenizer, ViltForQuestionAnswering, ViltImageProcessorPil

        # Any other max_image_length keeps a random subset of the patches.
        self.model = self.network(ViltForQuestionAnswering, max_image_length=-1)
        self.processor = self.pretrained(ViltImageProcessorPil)
        self.tokenizer = self.pretrained(AutoTokenizer)
        self.max_tokens = self.model.config.max_position_embeddings
        labels = {label: int(n) for n, label in self.model.config.id2label.items()}
        if not {"yes", "no"} <= labels.keys():
            raise UserError(f"{self.spec.id} has no answers named yes and no.")
        self.yes_no = [labels["yes"], labels["no"]]

    def read(self, picture: Image, text: dict[str, torch.Tensor]) -> Reading:
        pixels = self.on_device(self.processor(picture, return_tensors="pt"))
        rows = len(text["input_ids"])
        pixels = {name: value.expand(rows, *value.shape[1:]) for name, value in pixels.items()}
        # ViLT shuffles its patches on every call, which moves the last digits of the output.
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)
            pooled = self.model.vilt(**text, **pixels).pooler_output
        return Reading(pooled, self.model.classifier(pooled))
