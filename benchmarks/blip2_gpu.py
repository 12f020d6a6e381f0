"""BLIP-2 at full size with random weights on a CUDA GPU: the engine against the plain loop.

Also checks agreement with fp32, independence of batch size, and halving when memory runs out.
"""

import argparse
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import torch
import transformers as hf
from PIL import Image

from cartobench.config.models import ModelSpec
from cartobench.engine.registry import open_model
from cartobench.maps.layouts import arrange, load_image
from cartobench.maps.prompts import PROMPTS

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from standins.tiny_models import blip2, byte_tokenizer

OPT_2_7B = {
    "model_type": "opt",
    "vocab_size": 50304,
    "hidden_size": 2560,
    "word_embed_proj_dim": 2560,
    "ffn_dim": 10240,
    "num_hidden_layers": 32,
    "num_attention_heads": 32,
}


def full_size_model():
    images = hf.BlipImageProcessorPil(size={"height": 224, "width": 224})
    processor = hf.Blip2Processor(images, byte_tokenizer(), num_query_tokens=32)
    config = hf.Blip2Config(
        vision_config={"initializer_range": 0.02},
        qformer_config={},
        text_config=OPT_2_7B,
        image_token_index=processor.tokenizer.convert_tokens_to_ids("<image>"),
    )
    with torch.device("cuda"):
        model = hf.Blip2ForConditionalGeneration(config)
    torch.nn.init.normal_(model.query_tokens)
    return model, processor


def write_pairs(folder, samples):
    """Distinct 600 px PNG files, each in two samples, as in the study."""

    def write(number):
        blocks = np.random.default_rng(number).integers(0, 256, (30, 30, 3), np.uint8)
        Image.fromarray(blocks).resize((600, 600)).save(folder / f"{number}.png", compress_level=1)

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, range(samples)))
    return [
        (
            folder / f"{n - n % 2}.png",
            folder / f"{(n | 1) + 2 * (n % 2) if n + 2 < samples else 1}.png",
        )
        for n in range(samples)
    ]


def scene(pair):
    return arrange([load_image(path) for path in pair], "side-by-side")


@torch.inference_mode()
def plain_loop(model, processor, pairs):
    """p_yes by sample and prompt, and the seconds a pass."""
    words = ("Yes", " Yes", "yes", " yes", "No", " No", "no", " no")
    tokens = [processor.tokenizer.encode(word, add_special_tokens=False)[0] for word in words]
    p_yes, start = [], time.perf_counter()
    for pair in pairs:
        [picture] = scene(pair)
        for prompt in PROMPTS.values():
            inputs = processor(images=picture, text=prompt, return_tensors="pt")
            logits = model(**inputs.to(model.device, model.dtype)).logits[0, -1, tokens]
            p_yes.append(logits.float().softmax(0)[:4].sum().item())
    return np.reshape(p_yes, (len(pairs), -1)), (time.perf_counter() - start) / len(p_yes)


def engine(folder, pairs, batch_size=None, spare_bytes=None):
    """p_yes from a cold cache, the seconds that it took from opening the model, and the model."""
    os.environ["CARTOBENCH_CACHE"] = tempfile.mkdtemp(dir=folder)
    start = time.perf_counter()
    model = open_model(ModelSpec(id=str(folder / "model")))
    model.backend.batch_size = batch_size or model.backend.batch_size
    forward = partial(model.forward, prompts=list(PROMPTS.values()))
    first = list(forward([partial(scene, pairs[0])]))
    print(f"  first reply, with loading, after {time.perf_counter() - start:.1f} s", flush=True)
    if spare_bytes:
        torch.cuda.empty_cache()
        allowed = torch.cuda.memory_reserved() + spare_bytes
        torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info()[1])
    rest = forward(partial(scene, pair) for pair in pairs[1:])
    p_yes = np.array([[reply.p_yes for reply in row] for row in (*first, *rest)])
    return p_yes, time.perf_counter() - start, model


def gap(a, b):
    errors = np.abs(a[: len(b)] - b)
    return f"mean {errors.mean():.5f}, largest {errors.max():.5f} over {errors.size}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=2370)
    parser.add_argument("--plain", type=int, default=12, help="samples for the plain loops")
    parser.add_argument("--tiny", action="store_true", help="a tiny model, to try the script")
    args = parser.parse_args()
    cuda = torch.cuda.is_available()
    if not (cuda or args.tiny):
        parser.error("torch finds no CUDA GPU")
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pairs = write_pairs(folder, args.samples)
        model, processor = blip2() if args.tiny else full_size_model()
        model.eval().half().save_pretrained(folder / "model")
        processor.save_pretrained(folder / "model")
        passes, plain = len(pairs) * len(PROMPTS), {}
        print(torch.cuda.get_device_name() if cuda else "CPU", f"{passes} answers")
        for dtype in (torch.float16, torch.float32):
            plain_loop(model.to(dtype), processor, pairs[:1])  # warms up
            exact, each = plain_loop(model, processor, pairs[: args.plain])
            plain[dtype] = each * passes
            print(f"plain {dtype}: {plain[dtype]:.0f} s, scaled from {exact.size} passes")
        del model

        p_yes, seconds, opened = engine(folder, pairs)
        ratios = ", ".join(f"{total / seconds:.1f}x {dtype}" for dtype, total in plain.items())
        print(f"engine, {opened.identity['precision']}: {seconds:.1f} s; {ratios}")
        print(f"p_yes spans {p_yes.min():.3f} to {p_yes.max():.3f}; to fp32: {gap(p_yes, exact)}")
        del opened
        print("batch of 1:", gap(p_yes, engine(folder, pairs[:24], batch_size=1)[0]), flush=True)
        if cuda:
            squeezed, _, opened = engine(folder, pairs[:97], spare_bytes=2**31)
            print(f"2 GiB to spare: batches of {opened.batch_limits};", gap(p_yes, squeezed))


if __name__ == "__main__":
    main()
