"""Any text model: causal, such as SmolLM2, or encoder-decoder, such as Flan-T5."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import torch
import transformers
from jinja2 import TemplateError

from cartobench.engine.language import Images, LanguageFamily, Messages
from cartobench.errors import UserError


class Adapter(LanguageFamily):
    abilities = frozenset({"generate"})
    fast_precision = {"cpu": "bf16", "cuda": "bf16"}  # noqa: RUF012

    def load(self) -> None:
        self.tokenizer = self.pretrained(transformers.AutoTokenizer)
        if self.pretrained(transformers.AutoConfig).is_encoder_decoder:
            self.model = self.network(transformers.AutoModelForSeq2SeqLM)
        else:
            self.model = self.network(transformers.AutoModelForCausalLM)
        self._encoded = lru_cache(4 * self.chat_batch_size)(self._encode)
        self.attach()

    def token_ids(self, messages: Messages, images: Images) -> Sequence[int]:
        if images:
            raise UserError(f"{self.spec.label} does not take images.")
        return self._encoded(messages)

    def inputs(self, messages: Messages, images: Images) -> dict[str, Any]:
        ids = torch.tensor([self.token_ids(messages, images)])
        return self.on_device({"input_ids": ids, "attention_mask": torch.ones_like(ids)})

    def _encode(self, messages: Messages) -> Sequence[int]:
        if not self.tokenizer.chat_template:
            return tuple(self.tokenizer.encode("\n".join(message.text for message in messages)))
        turns = [{"role": message.role, "content": message.text} for message in messages]
        try:
            encoded = self.tokenizer.apply_chat_template(turns, add_generation_prompt=True)
        except TemplateError as error:
            raise UserError(f"{self.spec.id}'s chat template refuses this chat: {error}") from error
        return tuple(encoded["input_ids"])
