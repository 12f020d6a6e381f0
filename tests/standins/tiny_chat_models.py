"""Chat and vision models of several architectures, with small random weights."""

import torch
import transformers as hf
from standins.tiny_models import LAYERS, SQUARE, VISION, blip2, byte_tokenizer, cropping_processor

TEMPLATE = (
    "{% for m in messages %}{{ m.role }}:{% if m.content is string %}{{ m.content }}{% else %}"
    "{% for part in m.content %}{{ part.text if part.type == 'text' else '<image>' }}{% endfor %}"
    "{% endif %}\n{% endfor %}Answer:"
)
THINKING_TEMPLATE = TEMPLATE + "<think>\n{% if enable_thinking is false %}</think>{% endif %}"
_WITH_TOOLS = (
    "{% if tools %}{{ tools | tojson }}{% endif %}{% for m in messages %}{{ m.role }}:"
    "{{ m.content }}{% for c in m.tool_calls or [] %}CALL{% endfor %}\n{% endfor %}assistant:"
)
_NAME, _ARGUMENTS = "{{ c.function.name }}", "{{ c.function.arguments | tojson }}"
#: The ways in which Qwen3, Llama 3, Mistral and Qwen3-Coder write a call.
TOOL_TEMPLATES = {
    name: _WITH_TOOLS.replace("CALL", call)
    for name, call in {
        "tagged": f'<tool_call>\n{{"name": "{_NAME}", "arguments": {_ARGUMENTS}}}\n</tool_call>',
        "bare": f'{{"name": "{_NAME}", "parameters": {_ARGUMENTS}}}',
        "control tokens": f"[TOOL_CALLS]{_NAME}<s>{_ARGUMENTS}",
        "xml": f"<function={_NAME}>{{% for k in c.function.arguments %}}{{{{ k }}}}{{% endfor %}}",
    }.items()
}
TOOL_TEMPLATES["after thinking"] = TOOL_TEMPLATES["tagged"] + "<think>"
DECODER = LAYERS | {"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 8}
ENDS = {"bos_token_id": 2, "eos_token_id": 2, "pad_token_id": 1}


def _text(kind, **settings):
    tokenizer = byte_tokenizer()
    tokenizer.chat_template = TEMPLATE
    config = hf.AutoConfig.for_model(kind, vocab_size=len(tokenizer), **ENDS, **settings)
    return hf.AutoModelForCausalLM.from_config(config), tokenizer


def _t5_config(tokenizer):
    sizes = {"d_model": 32, "d_kv": 8, "d_ff": 48, "num_layers": 2, "num_heads": 2}
    return hf.T5Config(vocab_size=len(tokenizer), decoder_start_token_id=1, **sizes, **ENDS)


def t5():
    tokenizer = byte_tokenizer()
    return hf.T5ForConditionalGeneration(_t5_config(tokenizer)), tokenizer


def blip2_t5():
    like, processor = blip2()
    settings = like.config.to_dict() | {"text_config": _t5_config(processor.tokenizer).to_dict()}
    settings |= {"use_decoder_only_language_model": False, "is_encoder_decoder": True}
    return hf.Blip2ForConditionalGeneration(hf.Blip2Config(**settings)), processor


def llava(language_model="llama"):
    tokenizer = byte_tokenizer()
    tokenizer.add_special_tokens({"additional_special_tokens": ["<image>"]})
    processor = hf.LlavaProcessor(
        cropping_processor(),
        tokenizer,
        patch_size=8,
        vision_feature_select_strategy="default",
        num_additional_image_tokens=1,
        chat_template=TEMPLATE,
    )
    config = hf.LlavaConfig(
        vision_config=VISION | {"model_type": "clip_vision_model"},
        text_config=DECODER | ENDS | {"model_type": language_model, "vocab_size": len(tokenizer)},
        image_token_index=tokenizer.convert_tokens_to_ids("<image>"),
    )
    return hf.LlavaForConditionalGeneration(config), processor


def idefics3():
    images = hf.Idefics3ImageProcessorPil(
        size={"longest_edge": 96}, max_image_size={"longest_edge": 32}
    )
    processor = hf.Idefics3Processor(images, byte_tokenizer(), 4, chat_template=TEMPLATE)
    config = hf.Idefics3Config(
        vision_config=VISION,
        text_config=DECODER | ENDS | {"vocab_size": len(processor.tokenizer)},
        image_token_id=processor.image_token_id,
        pad_token_id=1,
    )
    return hf.Idefics3ForConditionalGeneration(config), processor


def dinov2():
    config = hf.Dinov2Config(**VISION | {"image_size": 48})
    processor = hf.BitImageProcessorPil(size={"shortest_edge": 36}, crop_size=SQUARE)
    return hf.Dinov2Model(config), processor


def siglip():
    config = hf.SiglipConfig(text_config=LAYERS | ENDS | {"vocab_size": 8}, vision_config=VISION)
    return hf.SiglipModel(config), hf.SiglipImageProcessorPil(size=SQUARE)


def vit_classifier():
    model = hf.ViTForImageClassification(hf.ViTConfig(**VISION))
    return model, hf.ViTImageProcessorPil(size=SQUARE)


BUILDERS = {
    "llama": lambda: _text("llama", **DECODER, max_position_embeddings=512),
    "qwen3": lambda: _text("qwen3", **DECODER),
    "gpt2": lambda: _text("gpt2", n_embd=32, n_layer=2, n_head=2, initializer_range=0.2),
    "t5": t5,
    "idefics3": idefics3,
    "llava": llava,
    "llava on gemma": lambda: llava("gemma2"),
    "blip2": blip2,
    "blip2 with an old processor": lambda: blip2(num_query_tokens=None),
    "blip2 on t5": blip2_t5,
    "dinov2": dinov2,
    "siglip": siglip,
    "vit classifier": vit_classifier,
}


def save_model(builder, folder, seed=0):
    """Returns the model as built, and its processor or tokenizer."""
    torch.manual_seed(seed)
    model, processor = builder()
    model.eval().requires_grad_(False).save_pretrained(folder)
    processor.save_pretrained(folder)
    return model, processor
