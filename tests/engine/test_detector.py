"""The region detector, against slow statements of each step's definition."""

import math
from itertools import product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from standins.tiny_models import save_detector
from torch.nn import functional

from cartobench.engine.boxes import pool, suppress
from cartobench.engine.detector import Detector
from cartobench.errors import UserError

spans = st.lists(st.integers(0, 100), min_size=2, max_size=2, unique=True).map(sorted)
box_lists = st.lists(st.builds(lambda x, y: (x[0], y[0], x[1], y[1]), spans, spans), min_size=1)


def overlap(a, b):
    shared = math.prod(max(0, min(a[n + 2], b[n + 2]) - max(a[n], b[n])) for n in (0, 1))
    union = sum((box[2] - box[0]) * (box[3] - box[1]) for box in (a, b)) - shared
    return shared / union if union else 0


def slow_suppress(boxes, scores, most, count):
    kept = []
    for n in sorted(range(len(boxes)), key=lambda n: -scores[n]):
        if len(kept) < count and all(overlap(boxes[n], boxes[k]) <= most for k in kept):
            kept.append(n)
    return kept


def slow_pool(features, box, edge):
    x1, y1, x2, y2 = (int(side / 16 + 0.5) for side in box)
    pooled = torch.zeros(len(features), edge, edge)

    def cells(first, last, n):
        length = last - first + 1
        return slice(first + n * length // edge, first + math.ceil((n + 1) * length / edge))

    for row, column in product(range(edge), repeat=2):
        part = features[:, cells(y1, y2, row), cells(x1, x2, column)]
        if part.numel():
            pooled[:, row, column] = part.amax((1, 2))
    return pooled


def slow_refine(box, delta, size):
    width, height = box[2] - box[0], box[3] - box[1]
    x, y = box[0] + width / 2 + delta[0] * width, box[1] + height / 2 + delta[1] * height
    width, height = width * math.exp(delta[2]), height * math.exp(delta[3])
    corners = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    return [min(max(value, 0), size[n % 2]) for n, value in enumerate(corners)]


def slow_regions(state, pixels):
    size = (pixels.shape[3], pixels.shape[2])

    def normed(x, name, **shape):
        parts = ("running_mean", "running_var", "weight", "bias")
        x = functional.conv2d(x, state[f"{name}.weight"], **shape)
        return functional.batch_norm(x, *(state[f"{name}.norm.{part}"] for part in parts))

    def stage(x, name, blocks, stride, dilation=1):
        for n in range(blocks):
            step = stride if n == 0 else 1
            y = normed(x, f"{name}.{n}.conv1", stride=step).relu()
            y = normed(y, f"{name}.{n}.conv2", padding=dilation, dilation=dilation).relu()
            skip = normed(x, f"{name}.0.shortcut", stride=step) if n == 0 else x
            x = (normed(y, f"{name}.{n}.conv3") + skip).relu()
        return x

    def plain(operation, x, name, **shape):
        return operation(x, state[f"{name}.weight"], state[f"{name}.bias"], **shape)

    x = normed(pixels, "backbone.stem.conv1", stride=2, padding=3).relu()
    x = functional.max_pool2d(x, 3, 2, padding=0, ceil_mode=True)
    for name, blocks, stride in (("res2", 1, 1), ("res3", 2, 2), ("res4", 2, 2)):
        x = stage(x, f"backbone.{name}", blocks, stride)
    rpn = "proposal_generator.rpn_head"
    hidden = plain(functional.conv2d, x, f"{rpn}.conv", padding=1).relu()
    logits = plain(functional.conv2d, hidden, f"{rpn}.objectness_logits")[0].numpy()
    deltas = plain(functional.conv2d, hidden, f"{rpn}.anchor_deltas")[0].numpy()
    anchors = state["proposal_generator.anchor_generator.cell_anchors.0"].numpy()
    candidates = []
    for n, row, column in sorted(np.ndindex(logits.shape), key=lambda at: -logits[at])[:600]:
        anchor = anchors[n] + 16 * np.array([column, row, column, row])
        box = slow_refine(anchor, deltas[4 * n : 4 * n + 4, row, column], size)
        if box[2] > box[0] and box[3] > box[1]:
            candidates.append(box)
    ranks = range(0, -len(candidates), -1)
    proposals = [candidates[n] for n in slow_suppress(candidates, ranks, 0.7, 48)]
    pooled = torch.stack([slow_pool(x[0], box, 4) for box in proposals])
    features = stage(pooled, "roi_heads.res5", 3, 1, dilation=2).mean((2, 3))
    head = "roi_heads.box_predictor"
    chances = plain(functional.linear, features, f"{head}.cls_score").softmax(1)[:, :5].numpy()
    deltas = plain(functional.linear, features, f"{head}.bbox_pred").numpy()
    boxes = [
        slow_refine(box, delta[4 * best : 4 * best + 4] / [10, 10, 5, 5], size)
        for box, delta, best in zip(proposals, deltas, chances.argmax(1), strict=True)
    ]
    tries = (slow_suppress(boxes, chances.max(1), tenths / 10, 36) for tenths in range(5, 11))
    kept = next(kept for kept in tries if len(kept) == 36)
    return features[kept], np.array(boxes)[kept] / (size * 2)


@given(box_lists, st.sampled_from([0.25, 0.5, 0.75]), st.integers(1, 9))
def test_suppression(boxes, most, count):
    scores = np.random.default_rng(0).random(len(boxes))
    found = suppress(torch.tensor(boxes).float(), torch.tensor(scores), most, count)
    assert found == slow_suppress(boxes, scores, most, count)


@given(box_lists, st.sampled_from([2, 3, 7]))
def test_pooling_even_past_the_last_cell(boxes, edge):
    features = torch.rand(2, 5, 6, generator=torch.Generator().manual_seed(0))
    expected = torch.stack([slow_pool(features, box, edge) for box in boxes])
    assert torch.equal(pool(features, torch.tensor(boxes).float(), 16, edge), expected)


def test_36_regions_with_boxes_as_shares_of_the_picture(tmp_path):
    detector = Detector(str(save_detector(tmp_path)))
    noise = np.random.default_rng(0).integers(0, 256, (12, 24, 3), np.uint8)
    picture = Image.fromarray(noise).resize((240, 120))
    features, boxes = detector.regions(picture)
    state = torch.load(tmp_path / "pytorch_model.bin")
    expected_features, expected_boxes = slow_regions(state, detector.pixels(picture))
    assert (features.shape, boxes.shape) == ((36, 64), (36, 4))
    np.testing.assert_allclose(features, expected_features, atol=1e-4, rtol=1e-4)
    np.testing.assert_allclose(boxes, expected_boxes, atol=1e-4)


def test_input_is_bgr_less_the_mean_at_800_to_1333_pixels(tmp_path):
    (save_detector(tmp_path) / "config.yaml").write_text("")
    detector = Detector(str(tmp_path))
    pixels = detector.pixels(Image.new("RGB", (1200, 600), "red"))
    assert pixels.shape == (1, 3, 667, 1333)
    assert pixels[0, :, 0, 0].tolist() == pytest.approx([-102.9801, -115.9465, 255 - 122.7717])
    assert detector.pixels(Image.new("RGB", (600, 600))).shape == (1, 3, 800, 800)
    (tmp_path / "config.yaml").write_text("INPUT:\n  MIN_SIZE_TEST: 64")
    assert Detector(str(tmp_path)).pixels(Image.new("RGB", (9, 9))).shape == (1, 3, 64, 64)


def test_other_weights_are_refused(tmp_path):
    path = save_detector(tmp_path) / "pytorch_model.bin"
    state = torch.load(path)
    del state["backbone.res3.1.conv2.norm.running_var"]
    torch.save(state, path)
    with pytest.raises(UserError, match=r"res3\.1\.conv2"):
        Detector(str(tmp_path))
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(UserError, match="could not be loaded"):
        Detector(str(tmp_path))
