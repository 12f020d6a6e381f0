"""The baselines: transformers as its documentation shows it, one input at a time.

Each returns its results and the seconds that one input took, leaving out the loading.
"""

import time

import numpy as np
import torch
import transformers as hf
from PIL import Image

from cartobench.maps.layouts import arrange, difference
from cartobench.maps.prompts import PROMPTS

SPELLINGS = ("Yes", " Yes", "yes", " yes", "No", " No", "no", " no")
hf.logging.set_verbosity_error()
hf.logging.disable_progress_bar()


@torch.inference_mode()
def _timed(work, items):
    work(items[0])  # warms up
    start = time.perf_counter()
    results = [work(item) for item in items]
    return results, (time.perf_counter() - start) / len(items)


def p_yes(model_id, asked, layout, dtype=torch.float32):
    """`asked` holds (pair of paths, prompt number)."""
    edge = 512 if layout == "separate" else 1024
    processor = hf.AutoProcessor.from_pretrained(model_id, size={"longest_edge": edge})
    model = hf.AutoModelForImageTextToText.from_pretrained(model_id, dtype=dtype)
    tokens = [processor.tokenizer.encode(word, add_special_tokens=False)[0] for word in SPELLINGS]

    def ask(question):
        pair, number = question
        images = arrange([Image.open(path) for path in pair], layout, 512)
        content = [*({"type": "image"} for _ in images), {"type": "text", "text": PROMPTS[number]}]
        turns = [{"role": "user", "content": content}]
        text = processor.apply_chat_template(turns, add_generation_prompt=True)
        inputs = processor(text=text, images=images, return_tensors="pt").to(dtype)
        logits = model(**inputs, logits_to_keep=1).logits[0, -1, tokens]
        return logits.float().softmax(0)[:4].sum().item()

    results, seconds = _timed(ask, asked)
    return np.array(results), seconds


def embeddings(model_id, pairs):
    square = {"height": 224, "width": 224}
    processor = hf.AutoImageProcessor.from_pretrained(model_id, do_center_crop=False, size=square)
    model = hf.AutoModel.from_pretrained(model_id, dtype=torch.float32)

    def embed(pair):
        picture = difference(*(Image.open(path) for path in pair))
        return model(**processor(picture, return_tensors="pt")).pooler_output[0].numpy()

    results, seconds = _timed(embed, pairs)
    return np.array(results), seconds


def replies(model_id, chats, max_tokens):
    """In the checkpoint's own precision, bf16, which decodes faster than fp32."""
    tokenizer = hf.AutoTokenizer.from_pretrained(model_id)
    model = hf.AutoModelForCausalLM.from_pretrained(model_id)

    def reply(turns):
        inputs = tokenizer.apply_chat_template(
            turns, add_generation_prompt=True, return_tensors="pt"
        )
        ids = model.generate(**inputs, max_new_tokens=max_tokens, do_sample=False)[0]
        return tokenizer.decode(
            ids[inputs["input_ids"].shape[1] :], skip_special_tokens=True
        ).strip()

    return _timed(reply, chats)
