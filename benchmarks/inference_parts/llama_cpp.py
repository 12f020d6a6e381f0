r"""The peer: SmolVLM in llama.cpp's server, with its prompt cache.

Compile the server for your CPU; conda-forge's build has no AVX kernels. As it comes, llama.cpp
encodes a one-tile picture twice and adds a token before it, so the two edits below make it do the
same work. They fit the copy in llama-cpp-python 0.3.38's source.

    sed -i '/idefics3::preprocess/a mtmd_image_preproc_out one; \
        one.append_overview(hparams, img, true); return one;' tools/mtmd/mtmd-image.cpp
    sed -i 's/{lookup_token("\\n\\n"), lookup_token("<fake/{lookup_token("<fake/' \
        tools/mtmd/mtmd.cpp
    cmake -B build -DCMAKE_BUILD_TYPE=Release -DGGML_NATIVE=ON
    cmake --build build --target llama-server
    python convert_hf_to_gguf.py MODEL_FOLDER --outtype bf16 --outfile GGUF/text.gguf
    python convert_hf_to_gguf.py MODEL_FOLDER --outtype bf16 --outfile GGUF/vision.gguf --mmproj

Then pass `--llama-server build/bin/llama-server --gguf GGUF` to the benchmark. For
`--older-cpu`, compile with `-DGGML_NATIVE=OFF -DGGML_AVX2=ON -DGGML_FMA=ON -DGGML_F16C=ON`, and
convert to f16.
"""

import base64
import io
import math
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
from PIL import Image

from cartobench.engine.runtime import has_bf16

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
#: Of those tried, with and without bf16 instructions.
FASTEST = "-fa on -ctk bf16 -ctv bf16" if has_bf16("cpu") else "-fa on"
SPELLINGS = {"Yes", " Yes", "yes", " yes"}, {"No", " No", "no", " no"}


@contextmanager
def serving(program, folder, threads):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [program, "-m", folder / "text.gguf", "--mmproj", folder / "vision.gguf"]
    command += ["--host", "127.0.0.1", "--port", port, "-t", threads, "-np", 1, "-c", 2048]
    command += FASTEST.split()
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
