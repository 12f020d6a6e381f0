"""ViLT, LXMERT, FLAVA and GIT, against the plain forward pass of their transformers classes."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers as hf
from PIL import Image
from standins.tiny_models import detector_weights, lxmert, save_study_models

from cartobench.config.models import ModelSpec
from cartobench.engine.detector import Detector
from cartobench.engine.pictures import join
from cartobench.engine.registry import open_model, preflight
from cartobench.errors import UserError
from cartobench.maps.prompts import PROMPTS

NAMES = ["ViLT", "LXMERT-VQA", "LXMERT-GQA", "FLAVA", "GIT"]
UNEVEN_PROMPTS = [PROMPTS[1], PROMPTS[4], PROMPTS[3]]


@pytest.fixture(scope="module")
def specs(tmp_path_factory):
    return save_study_models(tmp_path_factory.mktemp("models"))


def chart(seed):
    blocks = np.random.default_rng(seed).integers(0, 256, (10, 10, 3), np.uint8)
    return Image.fromarray(blocks).resize((120, 120))


def forward(spec, images, prompts, **settings):
    model = open_model(ModelSpec(**spec | {"device": "cpu"} | settings))
    return next(model.forward([lambda: images], prompts))


def plain_vilt(spec, picture, prompt):
    model = hf.ViltForQuestionAnswering.from_pretrained(spec["id"])
    inputs = hf.ViltProcessor.from_pretrained(spec["id"])(picture, prompt, return_tensors="pt")
    answers = [model.config.label2id[word] for word in ("yes", "no")]
    return model.vilt(**inputs).pooler_output[0], model(**inputs).logits[0].softmax(0)[answers]


def plain_lxmert(spec, picture, prompt):
    model = hf.LxmertForQuestionAnswering.from_pretrained(spec["id"])
    features, boxes = Detector(spec["options"]["detector"]).regions(picture)
    inputs = dict(hf.BertTokenizer.from_pretrained(spec["id"])(prompt, return_tensors="pt"))
    inputs |= {"visual_feats": features[None], "visual_pos": boxes[None]}
    answers = [425, 1403] if "VQA" in spec["name"] else [1773, 441]
    scores = model(**inputs).question_answering_score[0].softmax(0)[answers]
    return model.lxmert(**inputs).pooled_output[0], scores


def plain_flava(spec, picture, prompt):
    processor = hf.FlavaProcessor.from_pretrained(spec["id"])
    inputs = processor(images=picture, text=prompt, return_tensors="pt")
    return hf.FlavaModel.from_pretrained(spec["id"])(**inputs).multimodal_embeddings[0, 0], None


def plain_git(spec, picture, prompt):
    processor = hf.GitProcessor.from_pretrained(spec["id"])
    square = picture.resize((32, 32), Image.Resampling.BICUBIC)
    inputs = processor(images=square, text=prompt, return_tensors="pt")
    assert inputs.input_ids[0, -1] == processor.tokenizer.sep_token_id
    output = hf.GitForCausalLM.from_pretrained(spec["id"])(
        inputs.input_ids[:, :-1], pixel_values=inputs.pixel_values, output_hidden_states=True
    )
    answers = [processor.tokenizer.vocab[word] for word in ("yes", "no")]
    return output.hidden_states[-1][0, -1], output.logits[0, -1].softmax(0)[answers]


PLAIN = {"ViLT": plain_vilt, "LXMERT": plain_lxmert, "FLAVA": plain_flava, "GIT": plain_git}


@pytest.mark.parametrize("name", NAMES)
def test_replies_match_the_plain_forward_pass(specs, name):
    images = [chart(0), chart(1)]
    replies = forward(specs[name], images, UNEVEN_PROMPTS)
    for prompt, reply in zip(UNEVEN_PROMPTS, replies, strict=True):
        with torch.no_grad():
            embedding, scores = PLAIN[name.partition("-")[0]](specs[name], join(images), prompt)
        np.testing.assert_allclose(reply.embedding, embedding, atol=1e-4)
        if scores is None:
            assert (reply.text, reply.p_yes) == ("", None)
        else:
            assert reply.p_yes == pytest.approx((scores[0] / scores.sum()).item(), abs=1e-4)
            assert reply.yes_no_mass == pytest.approx(scores.sum().item(), rel=1e-3)
            assert reply.text == ("yes" if scores[0] > scores[1] else "no")


@pytest.mark.parametrize("name", NAMES)
def test_the_outer_edge_of_either_map_changes_the_output(specs, name):
    """A centre crop would hide both changes."""
    left, right = chart(0), chart(1)
    new_left, new_right = left.copy(), right.copy()
    new_left.paste("white", (0, 0, 40, 120))
    new_right.paste("white", (80, 0, 120, 120))
    before, *changed = (
        forward(specs[name], images, [PROMPTS[2]])[0]
        for images in ([left, right], [new_left, right], [left, new_right])
    )
    for after in changed:
        assert np.abs(after.embedding - before.embedding).max() > 1e-3
        assert name == "FLAVA" or abs(after.p_yes - before.p_yes) > 1e-5


@pytest.mark.parametrize("name", NAMES)
def test_reduced_precision_stays_close(specs, name):
    exact, reduced = (
        forward(specs[name], [chart(0)], [PROMPTS[2]], precision=precision)[0]
        for precision in ("fp32", "bf16")
    )
    assert 0 < np.abs(exact.embedding - reduced.embedding).max() < 0.25


def test_vilt_skips_41_tokens_and_takes_40(specs):
    replies = forward(specs["ViLT"], [chart(0)], ["map " * 39, "map " * 38, PROMPTS[8]])
    assert [reply.status for reply in replies] == ["skipped", "answered", "skipped"]
    assert "41 tokens" in replies[0].error
    assert forward(specs["ViLT"], [chart(1)], [PROMPTS[8]])[0].status == "skipped"


def test_vilt_repeats_exactly_though_it_shuffles_patches(specs, tmp_path, monkeypatch):
    embeddings = []
    for seed in (1, 2):
        torch.manual_seed(seed)
        monkeypatch.setenv("CARTOBENCH_CACHE", str(tmp_path / str(seed)))
        embeddings.append(forward(specs["ViLT"], [chart(0)], [PROMPTS[1]])[0].embedding)
    np.testing.assert_array_equal(*embeddings)


def test_bin_weights_load(specs, tmp_path):
    folder = Path(shutil.copytree(specs["ViLT"]["id"], tmp_path / "vilt"))
    state = hf.ViltForQuestionAnswering.from_pretrained(folder).state_dict()
    torch.save(state, folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    old, new = (forward(s, [chart(0)], ["map"])[0] for s in ({"id": str(folder)}, specs["ViLT"]))
    assert old.p_yes == pytest.approx(new.p_yes, abs=1e-6)


def test_lxmert_reads_past_its_20_tokens_of_fine_tuning(specs):
    first, second = forward(
        specs["LXMERT-VQA"], [chart(0)], ["map " * 30 + w for w in ("cat", "dog")]
    )
    assert first.input_tokens == 33
    assert first.p_yes != second.p_yes


def test_lxmert_with_unknown_answers_is_refused_until_they_are_named(specs, tmp_path):
    lxmert(10)[0].save_pretrained(tmp_path / "model")
    spec = specs["LXMERT-VQA"] | {"id": str(tmp_path / "model")}
    assert "yes_no" in preflight(ModelSpec(**spec))[0]
    one_way, other_way = (
        forward(spec, [chart(0)], ["map"], options=spec["options"] | {"yes_no": order})[0].p_yes
        for order in ("2, 7", "7, 2")
    )
    assert one_way == pytest.approx(1 - other_way, abs=1e-6)
    with pytest.raises(UserError, match="no vocabulary"):
        options = spec["options"] | {"yes_no": "2, 7", "tokenizer": spec["id"]}
        forward(spec, [chart(0)], ["map"], options=options)


def test_lxmert_follows_its_detector(specs, tmp_path):
    spec = specs["LXMERT-GQA"]
    folder = Path(shutil.copytree(spec["options"]["detector"], tmp_path / "detector"))
    spec = spec | {"options": spec["options"] | {"detector": str(folder)}}
    (before,) = forward(spec, [chart(0)], ["map"])
    torch.save(detector_weights(), folder / "pytorch_model.bin")
    assert forward(spec, [chart(0)], ["map"])[0].p_yes != before.p_yes  # not the cached reply
    torch.save(detector_weights(stem=1), folder / "pytorch_model.bin")
    with pytest.raises(UserError, match="32 features a region"):
        forward(spec, [chart(0)], ["map"])
    (folder / "pytorch_model.bin").unlink()
    assert "pytorch_model.bin" in preflight(ModelSpec(**spec))[0]


def test_flava_ignores_a_checkpoint_that_asks_for_a_crop(specs, tmp_path):
    folder = Path(shutil.copytree(specs["FLAVA"]["id"], tmp_path / "flava"))
    settings = json.loads((folder / "processor_config.json").read_text())
    settings["image_processor"]["size"] = {"height": 64, "width": 64}
    (folder / "processor_config.json").write_text(json.dumps(settings))
    own, usual = (forward(s, [chart(0)], ["map"])[0] for s in ({"id": str(folder)}, specs["FLAVA"]))
    np.testing.assert_allclose(own.embedding, usual.embedding, atol=1e-6)
