import json
from dataclasses import asdict

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from safetensors.torch import save_file
from torch.nn.functional import avg_pool2d, conv2d

from cartobench.matcher import network
from cartobench.matcher.decision import Decision, scores
from cartobench.matcher.evidence import Surface, describe
from cartobench.matcher.overlay import draw_overlay
from cartobench.matcher.pixels import halved
from cartobench.matcher.weights import load


@pytest.fixture(scope="module")
def matcher(weights):
    return load(weights)


def match(matcher, a, b):
    return next(matcher.match([(a, b)]))


@given(st.lists(st.integers(2, 14), min_size=4, max_size=4), st.integers(1, 12))
def test_correlation_is_the_plain_sum_of_products(edges, reach):
    generator = torch.Generator().manual_seed(0)
    a, b = (torch.randn(3, *shape, generator=generator) for shape in (edges[:2], edges[2:]))
    surface, downs, rights = network.correlate(a, b, reach)
    padded = torch.nn.functional.pad(b, (edges[1] - 1,) * 2 + (edges[0] - 1,) * 2)
    plain = torch.nn.functional.conv2d(padded[None], a[None])[0, 0]
    rows = (downs + (plain.shape[0] - 1) / 2).long()
    columns = (rights + (plain.shape[1] - 1) / 2).long()
    assert torch.allclose(surface, plain[rows][:, columns] * network.EVIDENCE_SCALE, atol=1e-5)


@pytest.mark.parametrize(
    ("dx", "dy", "size"),
    [(0, 0, (320, 320)), (61, -35, (320, 320)), (-70, 18, (403, 285)), (120, 90, (600, 600))],
)
def test_finds_the_offset_on_new_ground_in_either_order(matcher, new_land, dx, dy, size):
    a, b = new_land.chart("vfr", 700, 450), new_land.chart("ifr", 700 - dx, 450 - dy, size)
    found, swapped = match(matcher, a, b), match(matcher, b, a)
    assert found.same
    assert (found.dx, found.dy) == pytest.approx((dx, dy), abs=4)
    assert swapped.same
    assert (swapped.dx, swapped.dy) == pytest.approx((-dx, -dy), abs=4)


def test_probabilities_separate_matches_from_mismatches(matcher, new_land):
    places = [(x, y) for x in range(200, 2200, 400) for y in (200, 700)]
    firsts = [new_land.chart("vfr", x, y) for x, y in places]
    seconds = [new_land.chart("ifr", x + 30, y - 25) for x, y in places]
    pairs = [*zip(firsts, seconds, strict=True), *zip(firsts, seconds[::-1], strict=True)]
    probabilities = [found.probability for found in matcher.match(pairs)]
    assert np.mean((np.repeat([1, 0], len(places)) - probabilities) ** 2) < 0.05


def test_a_result_does_not_depend_on_the_rows_before_it(matcher, weights, new_land):
    pairs = [(new_land.chart("vfr", 300, 300), new_land.chart("ifr", x, 300)) for x in (300, 900)]
    assert list(matcher.match(pairs)) == list(load(weights).match(pairs[::-1]))[::-1]


def test_a_blank_map_is_no_match(matcher, new_land):
    blank = Image.new("RGB", (320, 320), "white")
    assert not match(matcher, blank, new_land.chart("ifr", 300, 300)).same
    assert not match(matcher, new_land.chart("vfr", 300, 300), blank).same


def test_processors_with_and_without_bfloat16_agree(weights, new_land, monkeypatch):
    pair = new_land.chart("vfr", 500, 400), new_land.chart("ifr", 540, 380)
    found = []
    for reduced in False, True:
        monkeypatch.setattr(network, "has_bf16", lambda device, reduced=reduced: reduced)
        result = match(load(weights), *pair)
        found.append((result.log_odds, result.dx, result.dy))
    assert found[0] == pytest.approx(found[1], rel=0.05, abs=0.3)


def test_evidence_that_lifts_every_offset_alike_makes_no_match():
    """As between two empty maps in colours that the towers never met."""
    generator = torch.Generator().manual_seed(0)
    a, b = (0.3 * torch.randn(16, 75, 75, generator=generator) + 0.1 for _ in "ab")
    surface = Surface.between(a, b)
    assert surface.evidence[0, 37, 37] > 15
    assert Decision().log_odds(*scores(surface)) < 0
    assert Decision().log_odds(*scores(Surface.between(a, a))) > 5


def test_version_1_weights_give_the_features_that_they_did(matcher, new_land, tmp_path):
    """Version 1 had one head, with no gate."""
    tensors = {
        name: tensor[: network.FEATURES] if ".head." in name else tensor
        for name, tensor in matcher.towers.state_dict().items()
        if "coarse" not in name
    }
    about = {"format_version": 1, "decision": asdict(Decision(slope=0.7))}
    save_file(
        {name: tensor.contiguous() for name, tensor in tensors.items()}
        | {"palette": matcher.palette},
        tmp_path / "old",
        {"cartobench_matcher": json.dumps(about)},
    )
    old, trunks = load(tmp_path / "old"), []
    old.towers.first.head.register_forward_pre_hook(lambda _, given: trunks.extend(given))
    fine, coarse = describe(old.towers.first, halved(new_land.chart("vfr", 500, 400)))
    expected = conv2d(trunks[0].float(), tensors["first.head.weight"], tensors["first.head.bias"])
    assert (fine - expected[0]).norm() < 0.02 * expected.norm()
    assert (coarse - 2 * avg_pool2d(fine, 2)).norm() < 0.02 * coarse.norm()
    assert (old.decision.slope, old.scale) == (0.7, None)


def test_the_overlay_puts_the_same_ground_together():
    a, b = Image.new("RGB", (100, 100), "white"), Image.new("RGB", (140, 100), "white")
    a.putpixel((50, 50), (0, 0, 0))
    b.putpixel((70 - 30, 50 + 10), (0, 0, 0))
    grey = np.asarray(draw_overlay(a, b, -30, 10).convert("L"))
    assert grey.shape == (110, 150)
    assert np.argwhere(grey[15:95, 15:95] < 200).tolist() == [[45, 35]]
