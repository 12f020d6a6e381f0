"""LXMERT with a VQA or GQA head. It sees no pixels, only the regions that a detector finds."""

from typing import Any

import torch
from PIL.Image import Image

from cartobench.config.models import ModelSpec
from cartobench.engine import weights
from cartobench.engine.detector import SETTINGS_FILE, WEIGHTS_FILE, Detector
from cartobench.engine.picture_encoder import PictureEncoder, Reading
from cartobench.errors import UserError

#: The checkpoints name no answers. By their count: where yes and no stand in airsplay/lxmert's
#: data/vqa/trainval_label2ans.json and data/gqa/trainval_label2ans.json.
YES_NO = {3129: [425, 1403], 1842: [1773, 441]}


class Adapter(PictureEncoder):
    options = frozenset({"detector", "tokenizer", "yes_no"})

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        parts = weights.LXMERT_PARTS | spec.options
        self.detector_id, self.tokenizer_id = parts["detector"], parts["tokenizer"]
        self.identity["detector"] = weights.revision(self.detector_id, marker=SETTINGS_FILE)
        self.identity["tokenizer"] = weights.revision(self.tokenizer_id)
        self.yes_no = self._yes_no(weights.read_config(spec))

    def _yes_no(self, config: dict[str, Any]) -> list[int]:
        count = config.get("num_qa_labels", 0)
        given = self.spec.options.get("yes_no", "").replace(",", " ").split()
        found = [int(n) if n.isdecimal() else count for n in given] or YES_NO.get(count, [])
        if len(found) != 2 or max(found) >= count:
            raise UserError(
                f"{self.spec.id} has {count} answers, and which are yes and no is not known. Give "
                "their positions, from 0, as the option yes_no; VQA's are '425, 1403'."
            )
        return found

    def missing(self) -> list[str]:
        try:
            weights.model_file(self.detector_id, WEIGHTS_FILE, self.identity["detector"])
        except UserError as error:
            return [str(error)]
        return []

    def load_weights(self) -> None:
        from transformers import BertTokenizer, LxmertForQuestionAnswering

        self.model = self.network(LxmertForQuestionAnswering)
        self.max_tokens = self.model.config.max_position_embeddings
        self.tokenizer = BertTokenizer.from_pretrained(
            self.tokenizer_id, revision=self.identity["tokenizer"]
        )
        if self.tokenizer.unk_token_id in self.tokens("yes no"):  # loading it raises no error
            raise UserError(f"{self.tokenizer_id} holds no vocabulary for LXMERT's tokenizer.")
        self.detector = Detector(self.detector_id, self.identity["detector"], self.runtime.device)
        if self.detector.width != self.model.config.visual_feat_dim:
            raise UserError(
                f"{self.detector_id} gives {self.detector.width} features a region, but "
                f"{self.spec.id} takes {self.model.config.visual_feat_dim}."
            )

    def read(self, picture: Image, text: dict[str, torch.Tensor]) -> Reading:
        with self.runtime.autocast(enabled=False):  # 16 bits cannot hold pixel coordinates
            features, boxes = self.detector.regions(picture)
        rows = len(text["input_ids"])
        pooled = self.model.lxmert(
            **text,
            visual_feats=features.expand(rows, -1, -1),
            visual_pos=boxes.expand(rows, -1, -1),
        ).pooled_output
        return Reading(pooled, self.model.answer_head(pooled))
