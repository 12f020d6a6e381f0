import numpy as np
import pytest
import torch
from PIL import Image

from cartobench.config.matcher import Matcher
from cartobench.matcher import crops, training
from cartobench.matcher.ground import Ground
from cartobench.matcher.layout import lay_out
from cartobench.matcher.pairs import find_pairs, read_pairs
from cartobench.matcher.pixels import STRIDE, halved
from cartobench.matcher.styles import fit_palette
from cartobench.matcher.weights import load


def pairs_at(land, centres):
    return [
        torch.stack([halved(land.chart(style, x, y)) for style in ("vfr", "ifr")])
        for x, y in centres
    ]


def test_overlaps_are_recovered_from_pixels_and_kept_out_of_the_hold_out(known_land):
    centres = np.random.default_rng(1).integers((160, 300), (2240, 500), (60, 2))
    pairs = pairs_at(known_land, centres)
    corners = lay_out(pairs)
    assert np.ptp(corners - centres[:, ::-1] / 2, axis=0).max() <= 8

    index = {id(pair): number for number, pair in enumerate(pairs)}
    learnt, held = (
        centres[[index[id(pair)] for pair in part.pairs]]
        for part in Ground(pairs, corners).hold_out()
    )
    assert len(learnt) > 30 and len(held) > 2
    assert np.abs(learnt[:, None] - held).max(axis=2).min() >= 320 - 8


def test_separate_ground_is_not_joined(known_land):
    pairs = pairs_at(known_land, [(x, y) for x in range(200, 2300, 340) for y in (200, 600)])
    ground = Ground(pairs, lay_out(pairs))
    assert [ground.overlapping(index).sum() for index in range(len(pairs))] == [1] * len(pairs)


def test_crowded_ground_is_drawn_no_more_than_lonely_ground(known_land):
    pairs = pairs_at(known_land, [(300 + n, 300) for n in range(9)] + [(1500, 300)])
    owners, _ = Ground(pairs, lay_out(pairs)).plots
    assert np.mean(owners == 9) == pytest.approx(0.5, abs=0.1)


def test_crops_lie_at_their_stated_offsets(known_land):
    image = halved(known_land.chart("ifr", 1000, 450, (880, 880)))
    ground = Ground([torch.stack([image, image])], np.zeros((1, 2), int))
    batch = crops.draw_batch(ground, np.random.default_rng(0))
    grey = batch.images.mean(2)
    first, second = torch.fft.rfft2(grey - grey.mean((-2, -1), keepdim=True), (320, 320))
    peaks = torch.fft.fftshift(torch.fft.irfft2(first.conj() * second), (1, 2)).flatten(1).argmax(1)
    found = torch.stack([peaks % 320, peaks // 320], 1) - 160
    assert (found - batch.offsets * STRIDE).abs().max(1).values.median() < 4


def test_an_interrupted_run_resumes_to_the_same_bytes(pairs_folder, tmp_path, monkeypatch):
    pairs, settings = read_pairs(find_pairs(pairs_folder)[:8], 4, 0), Matcher(steps=4, device="cpu")
    monkeypatch.setattr(training, "CHECKPOINT_STEPS", 2)
    training.train(pairs, tmp_path / "whole", settings)
    drawn = []

    def failing_once(*arguments):
        drawn.append(1)
        if len(drawn) == 4:
            raise KeyboardInterrupt
        return crops.draw_batch(*arguments)

    monkeypatch.setattr(training, "draw_batch", failing_once)
    with pytest.raises(KeyboardInterrupt):
        training.train(pairs, tmp_path / "resumed", settings)
    assert not (tmp_path / "resumed").exists()
    training.train(pairs, tmp_path / "resumed", settings)
    assert len(drawn) == 4 + 2
    assert (tmp_path / "resumed").read_bytes() == (tmp_path / "whole").read_bytes()


def test_one_small_blank_pair_trains_with_a_warning(tmp_path, capsys):
    blank = Image.new("L", (70, 90), 255)
    blank.save(tmp_path / "blank.png")
    training.train(
        read_pairs([(tmp_path / "blank.png",) * 2], 1, 0), tmp_path / "w", Matcher(steps=1)
    )
    assert "Too few separate places" in capsys.readouterr().err
    assert 0 < next(load(tmp_path / "w").match([(blank, blank)])).probability < 1


def test_styles_of_the_same_colours_are_never_swapped(known_land):
    pairs = pairs_at(known_land, [(x, 300) for x in range(200, 2200, 200)])
    alike = [
        torch.stack([pair[0], other[0]]) for pair, other in zip(pairs, pairs[::-1], strict=True)
    ]
    assert fit_palette(pairs).any()
    assert not fit_palette(alike).any()
