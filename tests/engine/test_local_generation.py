"""Text from local models: against plain `generate`, held to forms, and cheap where it can be."""

import json
from functools import cache

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from standins.pictures import noise
from standins.tiny_chat_models import BUILDERS, THINKING_TEMPLATE, TOOL_TEMPLATES, save_model
from standins.tiny_models import byte_tokenizer
from torch.nn.functional import scaled_dot_product_attention

from cartobench.config.models import ModelSpec
from cartobench.engine import attention, batcher, drafting, writing
from cartobench.engine.conversation import Conversation, Template
from cartobench.engine.decoder import Decoder
from cartobench.engine.int8 import Int8Linear
from cartobench.engine.paths import PlainPath
from cartobench.engine.registry import each_draw, open_model
from cartobench.engine.types import Chat, Message, Tool, ToolCall
from cartobench.engine.writing import Text, is_looping
from cartobench.errors import UserError

QUESTIONS = ["Are these two maps the same?", "Do the two charts depict the same area? Answer:"]
LONG = "Try to compare the maps. " * 30
SCHEMA = {
    "type": "object",
    "properties": {
        "kind": {"enum": ["market", "ọjà"]},
        "km": {"type": "integer", "minimum": 0, "maximum": 50},
        "name": {"type": "string", "maxLength": 6},
    },
    "required": ["kind", "km", "name"],
    "additionalProperties": False,
}
TOOLS = (Tool("find", "Finds.", SCHEMA), Tool("find_all", "Finds all.", SCHEMA))


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    @cache
    def save(name, template=None):
        folder = tmp_path_factory.mktemp("model")
        model, tokenizer = save_model(BUILDERS[name], folder)
        if template:
            (folder / "chat_template.jinja").write_text(template)
        return str(folder), model, tokenizer

    return save


def opened(folder, **settings):
    model = open_model(ModelSpec(id=folder, device="cpu", **{"precision": "fp32"} | settings))
    list(model.generate([Chat((Message("user", "load"),))], 1))
    return model


def chat(question, instruction="Answer with the same maps.", **settings):
    return Chat((Message("system", instruction), Message("user", question)), **settings)


def plain_inputs(model, asked):
    images = asked.scene() if asked.scene else ()
    return model.backend.inputs([Conversation.of(asked.messages, images)])


def fits_the_schema(text):
    found = json.loads(text)
    return found["kind"] in ("market", "ọjà") and 0 <= found["km"] <= 50 and len(found) == 3


@pytest.fixture
def passes(monkeypatch):
    """The number of tokens in each forward pass of the packed decoder."""
    sizes, advance = [], Decoder.advance

    def counting(decoder, memory, pieces):
        sizes.append(sum(len(piece.ids) for piece in pieces.values()))
        return advance(decoder, memory, pieces)

    monkeypatch.setattr(Decoder, "advance", counting)
    return sizes


@pytest.mark.parametrize("name", ["llama", "qwen3", "gpt2", "t5", "idefics3", "llava"])
def test_generation_is_plain_greedy(saved, name):
    folder, plain, _ = saved(name)
    scene = [noise(0), noise(1)].copy if name in ("idefics3", "llava") else None
    chats = [chat(text, scene=scene) for text in (*QUESTIONS, LONG)] + [chat("Yes", "No")]
    example = Message("user", "A cat?", scene and [noise(2)].copy), Message("assistant", "No")
    chats.append(Chat((Message("system", LONG), *example, Message("user", "A dog?")), scene))
    model = opened(folder)
    assert type(model.backend.path) is not PlainPath
    for asked, reply in zip(chats, model.generate(chats, 12), strict=True):
        ids = plain.generate(**plain_inputs(model, asked), max_new_tokens=12, do_sample=False)[0]
        new = [i for i in ids[1 if name == "t5" else reply.input_tokens :].tolist() if i != 1]
        assert reply.text == model.backend.tokenizer.decode([i for i in new if i != 2]).strip()
        assert reply.status == ("answered" if 2 in new else "truncated")


def test_stop_text_ends_a_reply(saved):
    model = opened(saved("llama")[0])
    [whole] = model.generate([chat("maps")], 20)
    stop = next(word for word in whole.text.split()[1:] if word.isascii())
    [cut] = model.generate([chat("maps")], 20, [stop])
    assert (cut.text, cut.status) == (whole.text.partition(stop)[0].strip(), "answered")


def test_only_a_prompt_that_leaves_no_room_is_skipped(saved):
    replies = opened(saved("llama")[0]).generate([chat("map " * 500), chat("map " * 460)])
    assert [reply.status == "skipped" for reply in replies] == [True, False]


def test_drafts_save_passes_and_change_no_reply(saved, passes, monkeypatch, tmp_path):
    def replies():
        model = opened(saved("llama")[0])
        passes.clear()
        texts = [next(model.generate([chat(word)], 150)).text for word in LONG.split()[:5]]
        return texts, len(passes)

    drafted, fewer = replies()
    monkeypatch.setenv("CARTOBENCH_CACHE", str(tmp_path))
    monkeypatch.setattr(drafting, "_GUESSES", ())
    plain, more = replies()
    assert drafted == plain and fewer < more


@pytest.mark.parametrize(("dtype", "error"), [(torch.float32, 1e-4), (torch.bfloat16, 0.1)])
@pytest.mark.parametrize("first_score", [0, -200])
def test_packed_attention_is_plain_attention_whatever_the_batch(dtype, error, first_score):
    torch.manual_seed(0)
    opening = torch.randn(1, 2, 2, 300, 16).to(dtype)
    opening[0, 0, :, 0, 0] = first_score
    prefix = attention.Prefix(opening)
    chats = [[torch.randn(n, heads, 16).to(dtype) for heads in (4, 2, 2)] for n in (1, 5, 90)]
    for query, _, _ in chats:
        query[..., 0] = 4

    def attended(chosen):
        slots = torch.arange(sum(sizes := [len(query) for query, _, _ in chosen])).split(sizes)
        spans = [attention.Span((prefix,), own.tolist(), len(own)) for own in slots]
        packed = attention.Pass(spans, torch.empty(1, 2, 96, 2, 16, dtype=dtype), dtype)
        return packed.attend(0, *map(torch.cat, zip(*chosen, strict=True)), 0.25).split(sizes)

    for one, found in zip(chats, attended(chats), strict=True):
        query, *own = (part.float().transpose(0, 1) for part in one)
        key, value = (torch.cat(pair, 1) for pair in zip(opening[0].float(), own, strict=True))
        seen = torch.ones(len(found), key.shape[1], dtype=torch.bool).tril(300)
        plain = scaled_dot_product_attention(
            query[None], key[None], value[None], seen, enable_gqa=True
        )
        assert (found - plain[0].transpose(0, 1)).abs().max() < error
        assert torch.equal(found, attended([one])[0])


@pytest.mark.parametrize("name", ["llama", "gpt2"])
def test_choice_is_the_likeliest_branch(saved, name):
    folder, plain, tokenizer = saved(name)
    choices = tuple(f"the same {word} of maps" for word in ("image", "area", "point", "cat"))
    chats = [chat(word, choices=choices) for word in LONG.split()[:5]]
    model = opened(folder)
    spelt = torch.tensor([tokenizer.encode(f" {c}", add_special_tokens=False) for c in choices])
    for asked, reply in zip(chats, model.generate(chats, 1), strict=True):
        ids = torch.cat([plain_inputs(model, asked)["input_ids"], spelt[:1, :2]], dim=1)
        assert reply.text == choices[plain(ids).logits[0, -1, spelt[:, 2]].argmax()]
    [reply] = model.generate([chat("?", choices=("the", "the same", "the same maps"))])
    assert reply.text.startswith("the")


def test_instructions_are_read_once_and_forced_tokens_take_one_step(saved, passes):
    model = opened(saved("llama")[0])
    passes.clear()
    choices = ("the same two maps of the area", "the same two maps of the cat")
    for words in (["maps", "charts"], ["image", "dog"]):
        list(model.generate([chat(word, LONG, choices=choices) for word in words]))
    assert len(passes) == 5 and passes[0] > 150 > max(passes[1:])


def test_a_next_turn_goes_on_from_the_last_and_says_the_same(saved, passes, monkeypatch, tmp_path):
    call = ToolCall("find", '{"km": 1}', "call00002")
    step = Message("assistant", "", tool_calls=(call,)), Message("tool", "a map", None, (), call.id)
    first = [chat(f"{word} {LONG}", tools=TOOLS) for word in ("cat", "dog")]
    second = [Chat((*asked.messages, *step), tools=TOOLS) for asked in first]
    model = opened(folder := saved("qwen3", TOOL_TEMPLATES["tagged"])[0])
    before = list(model.generate(first, 1))
    passes.clear()
    after = list(model.generate(second, 6))
    added = sum(b.input_tokens - a.input_tokens for a, b in zip(before, after, strict=True))
    assert sum(passes) <= added + 2 * 6
    monkeypatch.setenv("CARTOBENCH_CACHE", str(tmp_path))
    afresh = opened(folder).generate(second, 6)
    assert [reply.text for reply in afresh] == [reply.text for reply in after]


def test_short_memory_changes_no_reply(saved, monkeypatch, tmp_path):
    chats = [chat(word) for word in LONG.split()[:5]] + [chat(LONG)]
    roomy = [reply.text for reply in opened(saved("qwen3")[0]).generate(chats, 30)]
    monkeypatch.setenv("CARTOBENCH_CACHE", str(tmp_path))
    monkeypatch.setattr(batcher, "_MOST_SLOTS", 60)
    monkeypatch.setattr(batcher, "_HEADROOM", 1)
    assert [reply.text for reply in opened(saved("qwen3")[0]).generate(chats, 30)] == roomy


@pytest.mark.parametrize("name", ["llama", "gpt2", "t5"])
def test_a_schema_binds_even_random_weights(saved, name):
    model = opened(saved(name)[0])
    replies = list(model.generate([chat(text, schema=SCHEMA) for text in QUESTIONS]))
    assert all(r.status == "answered" and fits_the_schema(r.text) for r in replies)
    with pytest.raises(UserError, match="JSON schema"):
        list(model.generate([chat("?", schema={"type": "abacus"})]))


@pytest.mark.parametrize("template", [None, *TOOL_TEMPLATES])
def test_tools_use_the_templates_own_syntax_if_it_is_json(saved, template):
    model = opened(saved("qwen3", TOOL_TEMPLATES.get(template))[0])
    asked = chat("maps", tools=TOOLS, must_call=True)
    [reply] = model.generate([asked])
    [call] = reply.tool_calls
    assert call.name in ("find", "find_all") and fits_the_schema(call.arguments) and not reply.text
    backend = model.backend
    syntax = backend._tool_syntax
    assert syntax.native == (template not in (None, "xml"))
    assert syntax.opening[0] in "<[{"
    step = Message("assistant", "", None, (call,)), Message("tool", "42 km", None, (), call.id)
    text = backend.template.render(backend._conversation([*asked.messages, *step], (), asked))
    assert all(part in text for part in ("Finds all.", syntax.opening + call.name, "42 km"))

    # A model that is free to answer in words is held only once it begins a call.
    writer = backend._writer(
        free := chat("maps", tools=TOOLS), Conversation.of(free.messages), 300, ()
    )
    for token in backend._spell(f"<think>{syntax.trigger}?</think>I will look. {syntax.trigger}"):
        writer.add(token)
    logits = torch.randn(len(backend.tokenizer), generator=torch.manual_seed(0))
    while writer.reply is None:
        writer.restrict(scores := logits.clone())
        writer.pick(scores)
        writer.forced()
    assert writer.reply.text.endswith("I will look.")
    assert fits_the_schema(writer.reply.tool_calls[0].arguments)


@pytest.mark.parametrize(
    "template", [THINKING_TEMPLATE, THINKING_TEMPLATE.replace("is false", "== 7")]
)
def test_thinking_is_off_only_for_a_forced_form(saved, template):
    model = opened(saved("qwen3", template)[0])
    backend = model.backend
    for asked in (None, chat("?", choices=("a", "b")), chat("?", schema=SCHEMA)):
        text = backend.template.render(backend._conversation(chat("?").messages, (), asked))
        assert text.rstrip().endswith("</think>")
    [free] = model.generate([chat("?")], 3)
    assert free.text.startswith("<think>")  # so that reasoning which is cut is never the answer


@pytest.mark.parametrize("system", ["{{ raise_exception('No system role') }}", ""])
def test_a_system_prompt_reaches_a_template_without_that_role(system):
    tokenizer = byte_tokenizer()
    tokenizer.chat_template = (
        "{% for m in messages %}{% if m.role == 'system' %}" + system + "{% else %}"
        "[{{ m.content }}]{% endif %}{% endfor %}"
    )
    conversation = Conversation.of(chat("Where?", "Be brief.").messages)
    assert Template("any", tokenizer).render(conversation) == "[Be brief.\n\nWhere?]"


def test_each_repeat_is_a_real_draw_that_neither_batch_nor_order_moves(
    saved, monkeypatch, tmp_path
):
    spec = ModelSpec(id=saved("llama")[0], device="cpu", temperature=0.7, repeats=3)
    chats = [chat(text) for text in QUESTIONS]
    draws = each_draw(spec, lambda model: [reply.text for reply in model.generate(chats, 8)])
    assert len({texts[1] for texts in draws}) == 3
    monkeypatch.setenv("CARTOBENCH_CACHE", str(tmp_path))
    alone = each_draw(spec, lambda model: next(model.generate(chats[1:], 8)).text)
    assert alone == [texts[1] for texts in draws]


def test_int8_is_close_despite_an_outlying_channel_and_rows_stay_apart():
    weight, rows = torch.randn(2, 64, 1024, generator=torch.manual_seed(0))
    rows[:, 3] *= 60
    layer, exact = Int8Linear(weight, weight[:, 0]), rows @ weight.T + weight[:, 0]
    assert (layer(rows) - exact).norm() < 0.025 * exact.norm()  # without VNNI, weights have 7 bits
    assert torch.equal(layer(rows[5:6])[0], layer(rows)[5])


def test_int8_runs_text_models_and_refuses_others(saved):
    model = opened(saved("qwen3")[0], precision="int8")
    assert any(type(layer) is Int8Linear for layer in model.backend.model.modules())
    assert fits_the_schema(next(model.generate([chat("maps", schema=SCHEMA)])).text)
    for name in ("gpt2", "idefics3"):
        with pytest.raises(UserError, match="cannot run in int8"):
            opened(saved(name)[0], precision="int8")


def written(text):
    tokenizer = byte_tokenizer()
    writer = Text(tokenizer, [2], room=10**6)
    for token in [*tokenizer.encode(text, add_special_tokens=False), 2]:
        if writer.reply is None:
            writer.add(token)
    return writer.reply


def test_room_is_the_same_in_each_language_and_larger_for_thinking(monkeypatch):
    monkeypatch.setattr(writing, "ANSWER_CHARACTERS", 300)
    for word in ("the same", "ọ̀pọ̀lọpọ̀"):  # eight letters each; 2 tokens against 22
        text = [" ".join(f"{word} {n}" for n in range(10, last)) for last in (34, 38)]
        assert [written(one).status for one in text] == ["answered", "truncated"]
        assert written(f"<think>{text[1]}</think>{text[0]}").status == "answered"


def test_a_loop_is_stopped_early_and_is_the_models_own_reply():
    reply = written("It is in Ikeja. " + "The map of the area. " * 500)
    assert reply.status == "answered" and "repeating" in reply.error and len(reply.text) < 150
    assert is_looping("".join(f"{n}. Ìkòyí Market in Lagos\n" for n in range(1, 9)))
    assert not is_looping("".join(f"Lagos State Primary School {n}, Ikeja\n" for n in range(60)))
    assert not is_looping("".join(f"6.52{n}, 3.37{n}\n" for n in range(10, 60)))


@given(st.text(max_size=50), st.text("abcọ̀ .", min_size=1, max_size=200))
def test_any_passage_repeated_enough_is_a_loop(opening, passage):
    assert is_looping(opening + passage * (4 + 100 // len(passage)))
