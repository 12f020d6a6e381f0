"""Any image-text model that transformers knows, through its own processor and chat template."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import transformers
from PIL.Image import Image
from torch import Tensor

from cartobench.engine.decoder import IMAGE
from cartobench.engine.features import FeatureCache
from cartobench.engine.language import Images, LanguageFamily, Messages, Seen
from cartobench.engine.pictures import join
from cartobench.engine.processors import processor_class
from cartobench.engine.store import key_of, pixel_digest
from cartobench.engine.types import Message
from cartobench.errors import UserError

_REMEMBERED_PROMPTS = 512


class _Reached(Exception):
    """Ends a forward pass at the language model's door, with the embeddings meant for it."""


class Adapter(LanguageFamily):
    abilities = frozenset({"answer", "embed", "generate"})
    chat_batch_size = 16
    #: Pictures encoded at once on an accelerator. A CPU gains nothing from more than one.
    encoder_batch_size = 1

    def load(self) -> None:
        self.processor = self.pretrained(processor_class(self.pretrained(transformers.AutoConfig)))
        self.tokenizer = self.processor.tokenizer
        self.model = self.network(transformers.AutoModelForImageTextToText)
        self.image_token = getattr(self.model.config, "image_token_id", None)
        on_cpu = self.runtime.device == "cpu"
        self.cache = FeatureCache(self.identity, 1 if on_cpu else self.encoder_batch_size)
        self._ids: dict[object, Sequence[int]] = {}
        self.attach()
        if self.decoder:
            self.decoder.network.register_forward_pre_hook(_stop_unless_packed, with_kwargs=True)

    def pictures(self, images: Images) -> Images:
        """What the model is shown. One with no chat template takes a single picture."""
        return images if self.processor.chat_template or not images else [join(images)]

    def image_settings(self, pictures: Images) -> dict[str, Any]:
        """Arguments for the image processor. Squash, where its default is to crop."""
        processor = self.processor.image_processor
        tiled = hasattr(processor, "image_grid_pinpoints")  # there the crop size is the tile's
        if getattr(processor, "do_center_crop", False) and not tiled:
            crop = processor.crop_size
            size = {"height": crop["height"], "width": crop["width"]}
            return {"do_center_crop": False, "size": size}
        return {}

    def inputs(self, messages: Messages, images: Images) -> dict[str, Any]:
        return self.on_device(self._process(messages, self.pictures(images)))

    def token_ids(self, messages: Messages, images: Images) -> Sequence[int]:
        key = messages, tuple(image.size for image in images)  # pixels do not change the tokens
        with self.tokenizing:
            if key not in self._ids:
                if len(self._ids) >= _REMEMBERED_PROMPTS:
                    self._ids.clear()
                ids = self._process(messages, self.pictures(images))["input_ids"][0].tolist()
                self._ids[key] = tuple(IMAGE if i == self.image_token else i for i in ids)
            return self._ids[key]

    def see(self, scenes: Sequence[Images]) -> list[Seen]:
        shown = [self.pictures(images) for images in scenes]
        keys = [[key_of(pixel_digest(picture)) for picture in pictures] for pictures in shown]
        distinct = dict(zip(chain(*keys), chain(*shown), strict=True))
        features = self.cache.features(distinct, self.encode)
        return [[(key, features[key]) for key in row] for row in keys]

    def encode(self, pictures: Sequence[Image]) -> Sequence[Tensor]:
        """What the model itself would put in place of each picture's image tokens."""
        features = []
        for picture in pictures:
            inputs = self.inputs((Message("user", "?"),), [picture])
            try:
                with self.computing():
                    self.model(**inputs)
            except _Reached as reached:
                features.append(reached.args[0][inputs["input_ids"] == self.image_token])
        return features

    def _process(self, messages: Messages, pictures: Images) -> dict[str, Any]:
        settings: dict[str, Any] = {}
        if self.processor.chat_template:
            turns = [
                {"role": message.role, "content": [{"type": "text", "text": message.text}]}
                for message in messages
            ]
            last: Any = next(turn for turn in reversed(turns) if turn["role"] == "user")
            last["content"][:0] = [{"type": "image"} for _ in pictures]
            text = self.processor.apply_chat_template(turns, add_generation_prompt=True)
            if (start := self.tokenizer.bos_token) and text.startswith(start):
                settings["add_special_tokens"] = False
        else:
            text = "\n".join(message.text for message in messages)
        if pictures:
            settings |= {"images": list(pictures), **self.image_settings(pictures)}
        try:
            with self.tokenizing:
                return dict(self.processor(text=text, return_tensors="pt", **settings))
        except ValueError as error:
            raise UserError(f"{self.spec.id} cannot take this input: {error}") from error


def _stop_unless_packed(network: Any, arguments: Any, named: dict[str, Any]) -> None:
    if "packed_pass" not in named:
        raise _Reached(named["inputs_embeds"])
