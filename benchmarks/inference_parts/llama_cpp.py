"""The peer: SmolVLM in llama.cpp's server, with its prompt cache.

`python benchmarks/inference_parts/llama_cpp.py DIR` converts the model (needs `pip install gguf`).
"""

import base64
import io
import json
import math
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from PIL import Image

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
SPELLINGS = {"Yes", " Yes", "yes", " yes"}, {"No", " No", "no", " no"}


@contextmanager
def serving(program, folder, threads, *options):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [program, "-m", folder / "text.gguf", "--mmproj", folder / "vision.gguf"]
    command += [
        "--host",
        "127.0.0.1",
        "--port",
        port,
        "-t",
        threads,
        "-np",
        1,
        "-c",
        2048,
        *options,
    ]
    with (
        (folder / "server.log").open("w") as log,
        subprocess.Popen(list(map(str, command)), stdout=log, stderr=log) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=600, trust_env=False) as client,
    ):
        try:
            while not _is_ready(client):
                if server.poll() is not None:
                    sys.exit(f"llama-server stopped; see {log.name}")
                time.sleep(0.2)
            yield client
        finally:
            server.kill()


def _is_ready(client):
    try:
        return client.get("/health").is_success
    except httpx.TransportError:
        return False


def answers(client, pairs, prompts):
    """Yields (p_yes, prompt tokens). A sample's prompts go in a row, so that the cache hits."""
    image = client.get("/props").json().get("media_marker", "<__media__>")
    for pair in pairs:
        data = [_encoded(path) for path in pair]
        for prompt in prompts:
            text = f"<|im_start|>User:{image}{image}{prompt}<end_of_utterance>\nAssistant:"
            body = {"prompt": {"prompt_string": text, "multimodal_data": data}, "n_predict": 1}
            body |= {"n_probs": 100, "temperature": 0, "cache_prompt": True}
            reply = client.post("/completion", json=body).raise_for_status().json()
            top = reply["completion_probabilities"][0]["top_logprobs"]
            yes, no = (
                sum(math.exp(one["logprob"]) for one in top if one["token"] in words)
                for words in SPELLINGS
            )
            yield yes / (yes + no), reply["tokens_evaluated"]


def _encoded(path):
    data = io.BytesIO()
    image = Image.open(path).convert("RGB").resize((512, 512), Image.Resampling.LANCZOS)
    image.save(data, "BMP")
    return base64.b64encode(data.getvalue()).decode()


def convert(folder):
    """Write text.gguf and vision.gguf in fp32, which a build with BLAS multiplies fastest."""
    import gguf
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    def read(name):
        return json.loads(Path(hf_hub_download(MODEL, name)).read_bytes())

    def finish(writer, architecture, layers, tensors):
        names = gguf.get_tensor_name_map(architecture, layers)
        for name, tensor in tensors.items():
            new = names.get_name(name, try_suffixes=(".weight", ".bias"))
            writer.add_tensor(new, tensor.float().numpy())
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()

    folder.mkdir(parents=True, exist_ok=True)
    config, tokenizer = read("config.json"), read("tokenizer.json")
    text, vision = config["text_config"], config["vision_config"]
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
    seeing = {n: weights.pop(n) for n in list(weights) if "vision_model" in n or "connector" in n}

    out = gguf.GGUFWriter(folder / "text.gguf", "llama")
    out.add_context_length(text["max_position_embeddings"])
    out.add_embedding_length(text["hidden_size"])
    out.add_feed_forward_length(text["intermediate_size"])
    out.add_block_count(text["num_hidden_layers"])
    out.add_head_count(text["num_attention_heads"])
    out.add_head_count_kv(text["num_key_value_heads"])
    out.add_rope_freq_base(text["rope_theta"])
    out.add_layer_norm_rms_eps(text["rms_norm_eps"])
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | added
    tokens = sorted(ids, key=ids.get)
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types([3 if token in added else 1 for token in tokens])
    merges = tokenizer["model"]["merges"]
    out.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    out.add_bos_token_id(ids["<|im_start|>"])
    out.add_eos_token_id(ids["<end_of_utterance>"])
    out.add_add_bos_token(False)
    out.add_chat_template(read("chat_template.json")["chat_template"])
    for name, tensor in weights.items():
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbouring pairs
            halves = tensor.unflatten(0, (-1, 2, text["head_dim"] // 2))
            weights[name] = halves.transpose(1, 2).flatten(0, 2)
    renamed = {name.replace("text_model.", ""): tensor for name, tensor in weights.items()}
    finish(out, gguf.MODEL_ARCH.LLAMA, text["num_hidden_layers"], renamed)

    out = gguf.GGUFWriter(folder / "vision.gguf", "clip")
    out.add_clip_has_vision_encoder(True)
    out.add_clip_projector_type("idefics3")
    out.add_vision_image_size(vision["image_size"])
    out.add_vision_preproc_image_size(0)  # no slices: one tile a map, as with --tile-edge 512
    out.add_vision_patch_size(vision["patch_size"])
    out.add_vision_embedding_length(vision["hidden_size"])
    out.add_vision_feed_forward_length(vision["intermediate_size"])
    out.add_vision_block_count(vision["num_hidden_layers"])
    out.add_vision_head_count(vision["num_attention_heads"])
    out.add_vision_attention_layernorm_eps(vision["layer_norm_eps"])
    out.add_vision_projection_dim(text["hidden_size"])
    out.add_vision_projector_scale_factor(config["scale_factor"])
    out.add_vision_image_mean([0.5] * 3)
    out.add_vision_image_std([0.5] * 3)
    out.add_vision_use_gelu(True)
    finish(out, gguf.MODEL_ARCH.MMPROJ, vision["num_hidden_layers"], seeing)


if __name__ == "__main__":
    convert(Path(sys.argv[1]))
