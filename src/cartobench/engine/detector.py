"""The region detector that LXMERT was trained on: a Caffe-style Faster R-CNN, ResNet C4.

It reads the layout of unc-nlp/frcnn-vg-finetuned. Depths, widths and anchors come from the
weights, and the other settings from config.yaml.
"""

import pickle
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any

import numpy as np
import torch
import yaml
from PIL import Image
from pydantic import AliasPath, BaseModel, Field, ValidationError
from torch import Tensor
from torch.nn import functional

from cartobench.engine import weights
from cartobench.engine.boxes import pool, refine, suppress
from cartobench.errors import UserError

SETTINGS_FILE = "config.yaml"
WEIGHTS_FILE = "pytorch_model.bin"
REGIONS = 36
STRIDE = 16
NORM_EPSILON = 1e-5
BOXES_AT_ONCE = 32  # bounds the head's memory


def _at(path: str, default: Any) -> Any:
    return Field(default, validation_alias=AliasPath(*path.split(".")))


class Settings(BaseModel):
    """Where config.yaml holds each value. The defaults are py-bottom-up-attention's."""

    short_side: int = _at("input.min_size_test", 800)
    longest_side: int = _at("input.max_size_test", 1333)
    bgr_mean: list[float] = _at("model.pixel_mean", [102.9801, 115.9465, 122.7717])
    bgr_std: list[float] = _at("model.pixel_std", [1, 1, 1])
    anchor_offset: float = _at("anchor_generator.offset", 0)
    smallest_side: float = _at("proposal_generator.min_size", 0)
    candidates: int = _at("rpn.pre_nms_topk_test", 6000)
    proposals: int = _at("rpn.post_nms_topk_test", 300)
    proposal_overlap: float = _at("rpn.nms_thresh", 0.7)
    proposal_units: list[float] = _at("rpn.bbox_reg_weights", [1, 1, 1, 1])
    pooled_edge: int = _at("roi_box_head.pooler_resolution", 14)
    box_units: list[float] = _at("roi_box_head.bbox_reg_weights", [10, 10, 5, 5])
    overlaps: float | list[float] = _at("roi_heads.nms_thresh_test", [0.5, 0.6, 0.7, 0.8, 0.9])


@dataclass(frozen=True)
class Layer:
    weight: Tensor
    bias: Tensor

    @classmethod
    def read(cls, state: dict[str, Tensor], name: str) -> "Layer":
        """The layer, with its batch norm folded in if it has no bias of its own."""
        weight = state[f"{name}.weight"]
        if f"{name}.bias" in state:
            return cls(weight, state[f"{name}.bias"])
        gain, bias, mean, variance = (
            state[f"{name}.norm.{part}"]
            for part in ("weight", "bias", "running_mean", "running_var")
        )
        gain = gain / (variance + NORM_EPSILON).sqrt()
        return cls(weight * gain[:, None, None, None], bias - mean * gain)

    def __call__(self, x: Tensor, stride: int = 1, dilation: int = 1) -> Tensor:
        if self.weight.ndim == 2:
            return functional.linear(x, self.weight, self.bias)
        padding = self.weight.shape[-1] // 2 * dilation
        return functional.conv2d(x, self.weight, self.bias, stride, padding, dilation)


class Stage:
    """A run of bottleneck blocks. As in Caffe, the stride is in the first 1x1 convolution."""

    def __init__(self, state: dict[str, Tensor], name: str, stride: int, dilation: int = 1) -> None:
        self.stride, self.dilation = stride, dilation
        self.shortcut = Layer.read(state, f"{name}.0.shortcut")
        self.blocks = [
            [Layer.read(state, f"{name}.{block}.conv{n}") for n in (1, 2, 3)]
            for block in takewhile(lambda n: f"{name}.{n}.conv1.weight" in state, count())
        ]

    def __call__(self, x: Tensor) -> Tensor:
        skipped, stride = self.shortcut(x, self.stride), self.stride
        for narrow, spread, widen in self.blocks:
            inner = spread(narrow(x, stride).relu_(), dilation=self.dilation).relu_()
            x = skipped = widen(inner).add_(skipped).relu_()
            stride = 1
        return x


class Detector:
    def __init__(self, model_id: str, revision: str | None = None, device: str = "cpu") -> None:
        settings, checkpoint = (
            weights.model_file(model_id, name, revision) for name in (SETTINGS_FILE, WEIGHTS_FILE)
        )
        try:
            tree = yaml.load(settings.read_bytes().lower(), yaml.BaseLoader)  # builds only text
            self.settings = Settings.model_validate(tree or {})
        except (yaml.YAMLError, ValidationError) as error:
            raise UserError(f"{settings} is not the settings of a detector: {error}") from error
        try:
            self._build(torch.load(checkpoint, device, weights_only=True))
        except KeyError as error:
            raise UserError(f"{checkpoint} lacks the detector's weight {error}.") from error
        except (pickle.UnpicklingError, EOFError, RuntimeError) as error:
            raise UserError(f"{checkpoint} could not be loaded as plain torch weights.") from error

    def _build(self, state: dict[str, Tensor]) -> None:
        self.stem = Layer.read(state, "backbone.stem.conv1")
        self.stages = [Stage(state, f"backbone.res{n}", 1 if n == 2 else 2) for n in (2, 3, 4)]
        self.anchors = state["proposal_generator.anchor_generator.cell_anchors.0"]
        self.scan, self.objectness, self.anchor_deltas = (
            Layer.read(state, f"proposal_generator.rpn_head.{name}")
            for name in ("conv", "objectness_logits", "anchor_deltas")
        )
        self.head = Stage(state, "roi_heads.res5", stride=1, dilation=2)
        self.classify = Layer.read(state, "roi_heads.box_predictor.cls_score")
        self.box_deltas = Layer.read(state, "roi_heads.box_predictor.bbox_pred")
        self.width = self.classify.weight.shape[1]

    def regions(self, picture: Image.Image) -> tuple[Tensor, Tensor]:
        """The 36 surest regions' features, and their boxes as shares of the width and height."""
        pixels = self.pixels(picture)
        size = (pixels.shape[3], pixels.shape[2])
        grid = functional.max_pool2d(self.stem(pixels, 2).relu_(), 3, 2, ceil_mode=True)
        for stage in self.stages:
            grid = stage(grid)
        proposals = self._propose(grid, size)
        features = torch.cat(
            [
                self.head(pool(grid[0], some, STRIDE, self.settings.pooled_edge)).mean((2, 3))
                for some in proposals.split(BOXES_AT_ONCE)
            ]
        )
        scores, classes = self.classify(features).softmax(1)[:, :-1].max(1)  # background is last
        deltas = self.box_deltas(features).unflatten(1, (-1, 4))[range(len(classes)), classes]
        boxes = refine(proposals, deltas / deltas.new_tensor(self.settings.box_units), size)
        for overlap in [*np.atleast_1d(self.settings.overlaps), 2]:  # the last suppresses nothing
            kept = suppress(boxes, scores, float(overlap), REGIONS)
            if len(kept) == REGIONS:
                break
        return features[kept], boxes[kept] / boxes.new_tensor(size * 2)

    def pixels(self, picture: Image.Image) -> Tensor:
        """A batch of one: resized, in BGR order, from 0 to 255 less the mean."""
        settings = self.settings
        scale = min(
            settings.short_side / min(picture.size), settings.longest_side / max(picture.size)
        )
        width, height = (int(side * scale + 0.5) for side in picture.size)
        resized = picture.resize((width, height), Image.Resampling.BILINEAR)
        bgr = (np.asarray(resized)[..., ::-1] - settings.bgr_mean) / settings.bgr_std
        return self.anchors.new_tensor(bgr).permute(2, 0, 1)[None]

    def _propose(self, grid: Tensor, size: tuple[int, int]) -> Tensor:
        settings = self.settings
        hidden = self.scan(grid).relu_()
        # All three are ordered by row, then column, then anchor.
        scores = self.objectness(hidden)[0].permute(1, 2, 0).flatten()
        deltas = self.anchor_deltas(hidden)[0].permute(1, 2, 0).reshape(-1, 4)
        cells = torch.cartesian_prod(*map(torch.arange, grid.shape[2:])).to(grid)
        origins = (cells[:, [1, 0, 1, 0]] + settings.anchor_offset) * STRIDE
        anchors = (origins[:, None] + self.anchors).reshape(-1, 4)
        best = scores.argsort(descending=True, stable=True)[: settings.candidates]
        units = deltas.new_tensor(settings.proposal_units)
        boxes = refine(anchors[best], deltas[best] / units, size)
        solid = (boxes[:, 2:] - boxes[:, :2] > settings.smallest_side).all(1)
        boxes, scores = boxes[solid], scores[best][solid]
        return boxes[suppress(boxes, scores, settings.proposal_overlap, settings.proposals)]
