"""Any text model: causal, such as SmolLM2, or encoder-decoder, such as Flan-T5."""

import platform
from collections.abc import Sequence
from typing import Any

import torch
import transformers
from torch.nn.utils.rnn import pad_sequence

from cartobench.engine.conversation import Conversation, Template
from cartobench.engine.decoder import is_supported
from cartobench.engine.language import LanguageFamily
from cartobench.engine.paths import BatchPath, PackedPath, PlainPath
from cartobench.errors import UserError


class Adapter(LanguageFamily):
    abilities = frozenset({"generate"})
    fast_precision = {"cpu": "bf16", "cuda": "bf16"}  # noqa: RUF012

    def takes_int8(self) -> bool:
        on_x86 = self.runtime.device == "cpu" and platform.machine().lower() in {"x86_64", "amd64"}
        config = self.pretrained(transformers.AutoConfig)
        return on_x86 and self.spec.fast_path and is_supported(config)

    def load_weights(self) -> None:
        self.tokenizer = self.pretrained(transformers.AutoTokenizer)
        self.template = Template(self.spec.id, self.tokenizer)
        config = self.pretrained(transformers.AutoConfig)
        self.mixed_precision = is_supported(config)
        if config.is_encoder_decoder:
            self.model = self.network(transformers.AutoModelForSeq2SeqLM)
        else:
            self.model = self.network(transformers.AutoModelForCausalLM)

    def fast_path(self) -> PlainPath:
        return PackedPath(self) if self.mixed_precision else BatchPath(self)

    def tokenize(self, conversation: Conversation) -> Sequence[int]:
        if conversation.pictures:
            raise UserError(f"{self.spec.label} does not take images.")
        text, bare = self.template.render(conversation), not self.tokenizer.chat_template
        return tuple(self.tokenizer.encode(text, add_special_tokens=bare))

    def inputs(self, conversations: Sequence[Conversation]) -> dict[str, Any]:
        rows = [torch.tensor(self.token_ids(conversation)) for conversation in conversations]
        side = "right" if self.model.config.is_encoder_decoder else "left"
        ids = pad_sequence(rows, batch_first=True, padding_value=-1, padding_side=side)
        return self.on_device({"input_ids": ids.clamp(min=0), "attention_mask": (ids >= 0).long()})
