"""How fast this machine multiplies matrices, and how much multiplying the work needs."""

import time

import torch
import transformers as hf

from cartobench.engine.layers import PackedLinear
from cartobench.engine.runtime import has_bf16
from cartobench.maps.prompts import PROMPTS


def flops_a_second():
    """The best of several large products, on all cores, in bf16 where the CPU has it."""
    dtype = torch.bfloat16 if has_bf16("cpu") else torch.float32
    layer = PackedLinear(torch.randn(3072, 768).to(dtype), None)
    rows, seconds = torch.randn(2048, 768).to(dtype), []
    for _ in range(20):
        start = time.perf_counter()
        layer(rows)
        seconds.append(time.perf_counter() - start)
    return 2 * 2048 * 768 * 3072 / min(seconds)


def encoder_flops(layers, width, tokens):
    """A vision transformer whose feed-forward block is four times as wide."""
    return layers * (24 * tokens * width**2 + 4 * tokens**2 * width)


def score_flops(model_id, pairs, layout):
    """Each distinct tile once, each sample's image tokens once, and each prompt's own tokens."""
    config = hf.AutoConfig.from_pretrained(model_id)
    vision, text = config.vision_config, config.text_config
    patches = (vision.image_size // vision.patch_size) ** 2
    overviews = 0 if layout == "separate" else len(pairs)
    tiles = len({path for pair in pairs for path in pair}) + overviews
    tokenizer = hf.AutoTokenizer.from_pretrained(model_id)
    endings = [f"{prompt}<end_of_utterance>\nAssistant:" for prompt in PROMPTS.values()]
    tokens = len(pairs) * sum(len(tokenizer.encode(ending)) for ending in endings)
    tokens += (2 * len(pairs) + overviews) * patches // config.scale_factor**2
    attention = 2 * (text.num_attention_heads + text.num_key_value_heads) * text.head_dim
    weights = text.num_hidden_layers * text.hidden_size * (attention + 3 * text.intermediate_size)
    each_tile = encoder_flops(vision.num_hidden_layers, vision.hidden_size, patches)
    return tiles * each_tile + 2 * tokens * weights
