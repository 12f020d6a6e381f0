"""Each architecture, loaded from a folder, against its own plain fp32 forward pass."""

import json
import os
from functools import cache

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from standins.pictures import noise
from standins.tiny_chat_models import BUILDERS, save_model
from standins.tiny_models import SQUARE, clip

from cartobench.config.models import ModelSpec
from cartobench.engine import layers
from cartobench.engine.paths import PlainPath
from cartobench.engine.pictures import join
from cartobench.engine.registry import open_model, preflight, revision_of
from cartobench.engine.runtime import Runtime, choose_runtime, has_bf16
from cartobench.engine.types import Chat, Message
from cartobench.errors import UserError

PROMPTS = ["Are these two maps the same?", "Do the two charts depict the same area? Answer:"]
LONG = "Try to compare the maps. " * 30
SCENES = [[noise(a), noise(b)] for a, b in ((0, 1), (0, 2), (3, 1))]
NO_CROP = {"do_center_crop": False, "size": SQUARE}
needs_bf16 = pytest.mark.skipif(not has_bf16("cpu"), reason="no bf16")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    @cache
    def save(name):
        folder = tmp_path_factory.mktemp("model")
        return str(folder), *save_model((BUILDERS | {"clip": clip})[name], folder)

    return save


def opened(folder, precision="fp32", **settings):
    return open_model(ModelSpec(id=folder, device="cpu", precision=precision, **settings))


def forward(model, scenes, prompts):
    return list(model.forward([scene.copy for scene in scenes], prompts))


def plain_inputs(name, processor, images, prompt, **settings):
    if name.startswith("blip2"):
        processor.num_query_tokens = 4
        return processor(images=join(images), text=prompt, return_tensors="pt")
    content = [*({"type": "image"} for _ in images), {"type": "text", "text": prompt}]
    text = processor.apply_chat_template([{"role": "user", "content": content}])
    settings |= NO_CROP if name.startswith("llava") else {}
    return processor(images=images, text=text, return_tensors="pt", **settings)


def plain_p_yes(model, processor, inputs):
    if model.config.is_encoder_decoder:
        inputs["decoder_input_ids"] = torch.tensor([[1]])
    words = ("Yes", " Yes", "yes", " yes", "No", " No", "no", " no")
    tokens = [processor.tokenizer.encode(word, add_special_tokens=False)[0] for word in words]
    return model(**inputs).logits[0, -1, tokens].softmax(0)[:4].sum().item()


def chat(question, instruction="Answer with the same maps.", **settings):
    return Chat((Message("system", instruction), Message("user", question)), **settings)


@pytest.mark.parametrize("name", [n for n in BUILDERS if n.startswith(("idef", "llava", "blip"))])
def test_p_yes_is_the_plain_one_and_depends_on_both_maps(saved, name):
    folder, plain, processor = saved(name)
    prompts = [*PROMPTS, LONG]
    rows = forward(model := opened(folder), SCENES, prompts)
    assert type(model.backend.path) is not PlainPath
    for images, row in zip(SCENES, rows, strict=True):
        for prompt, reply in zip(prompts, row, strict=True):
            expected = plain_p_yes(plain, processor, plain_inputs(name, processor, images, prompt))
            assert reply.p_yes == pytest.approx(expected, abs=2e-5)
            assert reply.text == ("yes" if expected >= 0.5 else "no")
    for other in rows[1:]:
        assert not np.array_equal(other[0].embedding, rows[0][0].embedding)


def test_embedding_is_the_last_hidden_state(saved):
    folder, plain, processor = saved("blip2")
    inputs = plain_inputs("blip2", processor, SCENES[0], PROMPTS[0])
    states = plain(**inputs, output_hidden_states=True).language_model_outputs.hidden_states
    [[reply]] = forward(opened(folder), SCENES[:1], PROMPTS[:1])
    np.testing.assert_allclose(reply.embedding, states[-1][0, -1], atol=1e-4)


@pytest.mark.parametrize(("size", "edge"), [((32, 32), 32), ((64, 32), 64), ((30, 20), 32)])
def test_tile_edge_stops_enlargement(saved, size, edge):
    folder, plain, processor = saved("idefics3")
    images = [noise(5, size)]
    inputs = plain_inputs("idefics3", processor, images, "A cat?", size={"longest_edge": edge})
    [[reply]] = forward(opened(folder, tile_edge=32), [images], ["A cat?"])
    assert reply.input_tokens == inputs["input_ids"].shape[1]
    assert reply.p_yes == pytest.approx(plain_p_yes(plain, processor, inputs), abs=2e-5)


def test_each_tile_is_encoded_once_even_across_runs(saved, monkeypatch):
    encoded = []
    for prompt in PROMPTS:
        model = opened(saved("idefics3")[0], tile_edge=32)
        encode = model.backend.encode
        forward(model, [[noise(9)]], [prompt])
        monkeypatch.setattr(model.backend, "encode", lambda t, f=encode: encoded.extend(t) or f(t))
        forward(model, [[join(scene)] for scene in SCENES], [prompt])
    assert len(encoded) == 4 + 3  # four maps, and an overview of each pair


@pytest.mark.parametrize("precision", ["fp32", pytest.param("bf16", marks=needs_bf16)])
def test_batch_size_and_order_change_nothing(saved, precision, monkeypatch, tmp_path):
    folder = saved("idefics3")[0]
    together = forward(opened(folder, precision), SCENES, [*PROMPTS, LONG])
    monkeypatch.setenv("CARTOBENCH_CACHE", str(tmp_path))
    model = opened(folder, precision)
    for scene, row in reversed(list(zip(SCENES, together, strict=True))):
        [[alone]] = forward(model, [scene], PROMPTS[1:])
        assert alone.p_yes == pytest.approx(row[1].p_yes, abs=1e-6)
        np.testing.assert_allclose(alone.embedding, row[1].embedding, atol=1e-5)


def test_long_prompt_is_skipped_and_control_tokens_stay_text(saved):
    [row] = forward(opened(saved("blip2")[0]), SCENES[:1], ["map " * 3000, "Is <image> a cat?"])
    assert [reply.status for reply in row] == ["skipped", "answered"]
    assert row[0].p_yes is None and "2048" in row[0].error


@pytest.mark.parametrize("name", ["clip", "dinov2", "siglip", "vit classifier"])
def test_encoders_see_the_whole_picture(saved, name):
    folder, plain, processor = saved(name)
    wide = noise(0, (96, 32))
    marked = wide.copy()
    marked.paste("black", (0, 0, 8, 32))  # a centre crop would lose this
    [[reply], [other]] = forward(model := opened(folder), [[wide], [marked]], [""])
    assert model.backend.fast == ("vit" not in name)
    tower = getattr(plain, "vision_model", plain.base_model)
    output = tower(**processor(wide, return_tensors="pt", **NO_CROP))
    expected = output.last_hidden_state[:, 0] if "vit" in name else output.pooler_output
    np.testing.assert_allclose(reply.embedding, expected[0], atol=1e-4)
    assert np.abs(reply.embedding - other.embedding).max() > 1e-2


@needs_bf16
@pytest.mark.parametrize("offset", [0, 100, -100])
def test_fused_attention_is_softmax_at_any_scale(offset):
    query, key, value = torch.randn(3, 2, 64, 16, generator=torch.manual_seed(0)).bfloat16()
    query, key = query / 4, key.clone()
    query[..., 0], key[..., 0] = 1, offset
    exact = ((query.double() @ key.double().mT).softmax(-1) @ value.double()).transpose(0, 1)
    error = (layers._attend_long(query, key, value) - exact).norm() / exact.norm()
    assert error < (0.2 if offset else 0.01)  # large scores are coarse in bf16, but stay finite


def test_new_weights_in_the_same_folder_get_new_answers(tmp_path):
    answers = {}
    for seed in (0, 1):
        save_model(BUILDERS["blip2"], tmp_path, seed)
        [[reply]] = forward(opened(str(tmp_path)), SCENES[:1], PROMPTS[:1])
        revision = revision_of(ModelSpec(id=str(tmp_path)))
        answers[revision] = reply.p_yes
        assert reply.served_model == f"{tmp_path.name}@{revision[:12]}" and reply.answered_at
    assert len(set(answers.values())) == 2


def test_absent_weights_are_named_and_never_random(tmp_path):
    save_model(BUILDERS["llama"], tmp_path)
    spec, file = ModelSpec(id=str(tmp_path)), tmp_path / "model.safetensors"
    assert preflight(spec) == []
    save_file({k: v.clone() for k, v in load_file(file).items() if "layers.1" not in k}, file)
    with pytest.raises(UserError, match="would be random"):
        list(open_model(spec).generate([chat("maps")], 1))
    file.unlink()
    assert "no weights" in preflight(spec)[0]
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "abacus"}))
    assert "abacus" in preflight(spec)[0]


@pytest.mark.parametrize(
    ("native", "kernels", "caps", "precision"),
    [
        (True, "AVX512", {}, "bf16"),
        (True, "AVX512", {"ONEDNN_MAX_CPU_ISA": "avx512_core_bf16"}, "bf16"),
        (False, "AVX512", {}, "fp32"),
        (True, "AVX2", {}, "fp32"),
        (True, "AVX512", {"ONEDNN_MAX_CPU_ISA": "AVX2"}, "fp32"),
        (True, "AVX512", {"DNNL_MAX_CPU_ISA": "AVX512_CORE_VNNI"}, "fp32"),
        (True, "AVX512", {"MKL_ENABLE_INSTRUCTIONS": "AVX2"}, "fp32"),
    ],
)
def test_bf16_is_chosen_only_where_the_cpu_may_use_it(
    monkeypatch, native, kernels, caps, precision
):
    monkeypatch.setattr(os, "environ", caps)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": native})
    monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: kernels)
    spec = ModelSpec(id="any", device="cpu")
    assert choose_runtime(spec, {"cpu": "bf16"}) == Runtime("cpu", precision)


def test_an_absent_device_is_named(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(UserError, match="cuda"):
        choose_runtime(ModelSpec(id="any", device="cuda"), {})


def test_a_refused_allocation_halves_the_batch(saved, monkeypatch):
    model = opened(saved("dinov2")[0])
    real = model.backend.forward
    monkeypatch.setattr(
        model.backend, "forward", lambda s, p: torch.empty(2**60) if len(s) > 1 else real(s, p)
    )
    assert [row[0].status for row in forward(model, SCENES, [""])] == ["answered"] * 3
