"""Any image-text model that transformers knows, through its own processor and chat template."""

from collections.abc import Sequence
from typing import Any

import transformers

from cartobench.engine.conversation import Conversation, Images, Template
from cartobench.engine.decoder import IMAGE
from cartobench.engine.language import LanguageFamily
from cartobench.engine.paths import BatchPath, CachePath, PlainPath
from cartobench.engine.pictures import join
from cartobench.errors import UserError


class Adapter(LanguageFamily):
    abilities = frozenset({"answer", "embed", "generate"})
    fast_precision = {"cuda": "bf16"}  # noqa: RUF012
    mixed_precision = False
    processor_class = "AutoProcessor"
    chat_batch_size = 16

    def load_weights(self) -> None:
        self.processor = self.pretrained(transformers.AutoProcessor)
        self.tokenizer = self.processor.tokenizer
        self.tokenizer.padding_side = "left"
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
        self.template = Template(self.spec.id, self.processor)
        self.model = self.network(transformers.AutoModelForImageTextToText)
        self.image_token = getattr(self.model.config, "image_token_id", None)

    def fast_path(self) -> PlainPath:
        chats = self.processor.chat_template and not self.model.config.is_encoder_decoder
        return CachePath(self) if chats else BatchPath(self)

    def pictures(self, conversation: Conversation) -> Images:
        """What the model is shown. One with no chat template takes a single picture."""
        if self.processor.chat_template or not conversation.pictures:
            return conversation.pictures
        if sum(map(bool, conversation.images)) > 1:
            raise UserError(f"{self.spec.label} takes one picture, so examples can have none.")
        return [join(conversation.pictures)]

    def image_settings(self, pictures: Images) -> dict[str, Any]:
        """Arguments for the image processor. Squash, where its default is to crop."""
        processor = self.processor.image_processor
        tiled = hasattr(processor, "image_grid_pinpoints")  # there the crop size is the tile's
        if getattr(processor, "do_center_crop", False) and not tiled:
            crop = processor.crop_size
            size = {"height": crop["height"], "width": crop["width"]}
            return {"do_center_crop": False, "size": size}
        return {}

    def inputs(self, conversations: Sequence[Conversation]) -> dict[str, Any]:
        return self.on_device(self._process(conversations))

    def tokenize(self, conversation: Conversation) -> Sequence[int]:
        ids = self._process([conversation])["input_ids"][0].tolist()
        return tuple(IMAGE if token == self.image_token else token for token in ids)

    def _process(self, conversations: Sequence[Conversation]) -> dict[str, Any]:
        texts = [self.template.render(conversation) for conversation in conversations]
        settings: dict[str, Any] = {"padding": True}
        start, chats = self.tokenizer.bos_token, bool(self.processor.chat_template)
        if chats and start and texts[0].startswith(start):
            settings["add_special_tokens"] = False
        shown = [list(self.pictures(conversation)) for conversation in conversations]
        if shown[0]:
            # A list for each chat: LLaVA-OneVision would tile the images of a flat one.
            images = shown if chats else [picture for [picture] in shown]
            settings |= {"images": images, **self.image_settings(shown[0])}
        try:
            with self.tokenizing:
                return dict(self.processor(text=texts, return_tensors="pt", **settings))
        except ValueError as error:
            raise UserError(f"{self.spec.id} cannot take this input: {error}") from error
