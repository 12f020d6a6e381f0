"""The base of families that read one picture with a BERT-style text and write nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from PIL.Image import Image

from cartobench.engine.backend import too_long, yes_no_reply
from cartobench.engine.family import Family
from cartobench.engine.pictures import join
from cartobench.engine.types import Message, Reply


@dataclass(frozen=True)
class Reading:
    """One row per prompt."""

    embeddings: torch.Tensor
    scores: torch.Tensor | None = None  # the logits of every answer


class PictureEncoder(Family):
    """`load_weights` sets `tokenizer` and `max_tokens`; `read` takes a picture's prompts."""

    abilities = frozenset({"answer", "embed"})
    batch_size = 1  # a picture's prompts are the batch
    tokenizer: Any
    max_tokens: int
    yes_no: list[int]  # the places of yes and no among the scores

    def read(self, picture: Image, text: dict[str, torch.Tensor]) -> Reading:
        """`text` holds `input_ids` and `attention_mask`, padded on the right."""
        raise NotImplementedError

    def tokens(self, prompt: str) -> list[int]:
        return list(self.tokenizer(prompt, truncation=False)["input_ids"])

    def forward(
        self,
        scenes: Sequence[Sequence[Image]],
        prompts: Sequence[str],
        opening: Sequence[Message] = (),
    ) -> list[list[Reply]]:
        tokens = [self.tokens(prompt) for prompt in prompts]
        fitting = [ids for ids in tokens if len(ids) <= self.max_tokens]
        rows = []
        for scene in scenes:
            replies = iter(self._replies(join(scene), fitting) if fitting else [])
            rows.append(
                [
                    next(replies) if ids in fitting else too_long(len(ids), self.max_tokens)
                    for ids in tokens
                ]
            )
        return rows

    def _replies(self, picture: Image, tokens: list[list[int]]) -> list[Reply]:
        text = self.tokenizer.pad({"input_ids": tokens}, padding_side="right", return_tensors="pt")
        reading = self.read(picture, self.on_device(text))
        if not reading.embeddings.isfinite().all():
            return [Reply(status="failed", error="The output is not finite; try fp32.")] * len(
                tokens
            )
        replies = [Reply()] * len(tokens)
        if reading.scores is not None:
            scores = reading.scores.float()
            p_yes = scores[:, self.yes_no].softmax(-1)[:, 0]
            masses = scores.softmax(-1)[:, self.yes_no].sum(-1).clamp(max=1)
            replies = list(map(yes_no_reply, p_yes.tolist(), masses.tolist()))
        embeddings = reading.embeddings.float().cpu().numpy()
        return [
            replace(reply, embedding=embedding.copy(), input_tokens=len(ids))
            for reply, embedding, ids in zip(replies, embeddings, tokens, strict=True)
        ]

    def squashed(self, processor: Any, picture: Image, edge: int) -> torch.Tensor:
        """The whole picture as a square. A centre crop would lose half of each map."""
        size = {"height": edge, "width": edge}
        pixels = processor(picture, do_center_crop=False, size=size, return_tensors="pt")
        whole: torch.Tensor = pixels["pixel_values"].to(self.runtime.device)
        return whole
