"""Today's image-text families, loaded from a folder, against transformers' own chat path."""

import json
from functools import cache
from importlib.util import find_spec

import numpy as np
import pytest
import torch
from standins.pictures import noise
from standins.tiny_chat_models import BUILDERS, save_model
from standins.tiny_current_models import FAMILIES
from transformers import AutoProcessor

from cartobench.config.models import ModelSpec
from cartobench.engine import attention, stock
from cartobench.engine.paths import CachePath, PlainPath
from cartobench.engine.registry import open_model, preflight
from cartobench.engine.runtime import Runtime
from cartobench.engine.types import Chat, Message

PROMPTS = ["Are these two maps the same?", "Do the two charts depict the same area? Answer:"]
SCENES = [[noise(0), noise(1)], [noise(0), noise(2)], [noise(3, (64, 32))], [noise(3), noise(1)]]
EXAMPLES = (
    Message("system", "Compare the maps."),
    Message("user", "The same?", [noise(7), noise(8)].copy),
    Message("assistant", "No"),
)
HAS_TORCHVISION = find_spec("torchvision") is not None
needs_torchvision = pytest.mark.skipif(not HAS_TORCHVISION, reason="needs the torchvision extra")
each_family = pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n == "gemma3" else needs_torchvision) for n in FAMILIES]
)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    @cache
    def save(name):
        folder = tmp_path_factory.mktemp("model")
        model, _ = save_model((FAMILIES | BUILDERS)[name], folder)
        return str(folder), model, AutoProcessor.from_pretrained(folder)

    return save


def opened(folder, **settings):
    return open_model(ModelSpec(id=folder, device="cpu", **{"precision": "fp32"} | settings))


def forward(model, scenes=SCENES, opening=()):
    return list(model.forward([scene.copy for scene in scenes], PROMPTS, opening))


def own_inputs(processor, images, prompt, opening=()):
    turns = [
        {
            "role": message.role,
            "content": [
                *({"type": "image", "image": i} for i in (message.scene or list)()),
                {"type": "text", "text": message.text},
            ],
        }
        for message in (*opening, Message("user", prompt, images.copy))
    ]
    return processor.apply_chat_template(
        turns, add_generation_prompt=True, tokenize=True, return_dict=True, return_tensors="pt"
    )


def check_parity(model, plain, processor, opening=()):
    words = ("Yes", " Yes", "yes", " yes", "No", " No", "no", " no")
    tokens = [processor.tokenizer.encode(word, add_special_tokens=False)[0] for word in words]
    rows = forward(model, opening=opening)
    for images, row in zip(SCENES, rows, strict=True):
        for prompt, reply in zip(PROMPTS, row, strict=True):
            inputs = own_inputs(processor, images, prompt, opening)
            shares = plain(**inputs).logits[0, -1].softmax(0)[tokens]
            assert reply.input_tokens == inputs["input_ids"].shape[1]
            assert reply.p_yes == pytest.approx(float(shares[:4].sum() / shares.sum()), abs=2e-5)
            assert reply.yes_no_mass == pytest.approx(float(shares.sum()), rel=1e-3)
    for other in rows[1:]:
        assert np.abs(other[0].embedding - rows[0][0].embedding).max() > 1e-3


@each_family
def test_answers_are_those_of_the_chat_path(saved, name):
    folder, plain, processor = saved(name)
    model = opened(folder)
    check_parity(model, plain, processor)
    check_parity(model, plain, processor, EXAMPLES)
    [[blind, _]] = forward(model, [[]])  # with nothing left over from the images before it
    [[alone, _]] = forward(opened(folder, fast_path=False), [[]])
    assert blind.p_yes == pytest.approx(alone.p_yes, abs=2e-5)
    assert type(model.backend.path) is CachePath


def test_the_packed_path_reads_examples_with_pictures(saved):
    folder, plain, processor = saved("idefics3")
    check_parity(opened(folder), plain, processor, EXAMPLES)


@each_family
def test_a_batch_of_replies_is_that_of_the_chat_path(saved, name):
    folder, plain, processor = saved(name)
    asked = [(SCENES[0], PROMPTS[0]), (SCENES[1], PROMPTS[1]), (SCENES[2], PROMPTS[0])]
    chats = [Chat((Message("user", prompt),), images.copy) for images, prompt in asked]
    for question, reply in zip(asked, opened(folder).generate(chats, 6), strict=True):
        ids = plain.generate(**own_inputs(processor, *question), max_new_tokens=6, do_sample=False)
        new = [i for i in ids[0, reply.input_tokens :].tolist() if i not in (1, 2)]
        assert reply.text == processor.tokenizer.decode(new).strip()


@each_family
def test_scenes_are_batched_and_read_once_for_all_prompts(saved, name):
    model, passes = opened(saved(name)[0]), []
    forward(model, SCENES[2:3])
    model.backend.model.register_forward_pre_hook(
        lambda _, __, given: passes.append((len(given["input_ids"]), "pixel_values" in given)),
        with_kwargs=True,
    )
    forward(model, [*SCENES[:2], SCENES[3]])
    assert passes == [(3, True), (3, False), (3, False)]


@each_family
def test_16_bits_hold_for_every_weight_and_stay_on_the_fast_path(saved, name):
    exact = forward(opened(saved(name)[0]), SCENES[:2])
    rounded = forward(model := opened(saved(name)[0], precision="bf16"), SCENES[:2])
    assert {value.dtype for value in model.backend.model.parameters()} == {torch.bfloat16}
    assert type(model.backend.path) is CachePath
    assert rounded[1][1].p_yes == pytest.approx(exact[1][1].p_yes, abs=0.1)


@pytest.mark.parametrize("name", ["gemma3", "idefics3"])
def test_a_faulty_fast_path_is_caught_at_load(saved, name, monkeypatch, capsys):
    folder, plain, processor = saved(name)
    monkeypatch.setattr(stock, "deepcopy", lambda cache: None)  # each forgets its prefix
    monkeypatch.setattr(attention, "_readings", lambda *_, **__: [])
    check_parity(model := opened(folder), plain, processor)
    assert type(model.backend.path) is PlainPath
    said = capsys.readouterr().err
    assert "off on a sample" in said and "the plain path, one input at a time; fp32 on cpu" in said


def test_the_fast_path_can_be_turned_off(saved):
    folder, plain, processor = saved("idefics3")
    check_parity(model := opened(folder, fast_path=False, precision="auto"), plain, processor)
    assert type(model.backend.path) is PlainPath and model.identity["precision"] == "fp32"


def test_only_a_model_too_large_for_one_gpu_is_spread(saved, monkeypatch):
    folder, plain, _ = saved("llama")
    monkeypatch.setattr(Runtime, "may_spread", lambda _: True)
    for free, path in ((100, "packed"), (4, "batch")):
        monkeypatch.setattr(
            torch.cuda, "mem_get_info", lambda n=free: (n * plain.num_parameters(),)
        )
        model = opened(folder, precision="fp32")
        asked, pretrained = [], model.backend.pretrained

        def on_the_cpu(kind, asked=asked, pretrained=pretrained, **settings):
            asked.append(settings.pop("device_map", None))
            return pretrained(kind, **settings)

        monkeypatch.setattr(model.backend, "pretrained", on_the_cpu)
        list(model.generate([Chat((Message("user", path),))], 1))
        assert ("balanced" in asked) == (path == "batch") and path in model.backend.path.name


@pytest.mark.skipif(HAS_TORCHVISION, reason="torchvision is installed")
def test_check_names_the_extra_that_a_processor_needs(saved, tmp_path):
    saved("llama")[2].save_pretrained(tmp_path)
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "qwen2_5_vl"}))
    images = {"image_processor_type": "Qwen2VLImageProcessor"}
    (tmp_path / "preprocessor_config.json").write_text(json.dumps(images))
    assert "torchvision" in preflight(ModelSpec(id=str(tmp_path)))[0]
