"""lmms-eval as a peer: its Hugging Face model, on the same tiles, asked for one token.

It always takes bf16, and needs an environment of its own:
`pip install torch torchvision lmms-eval "filelock<3.26"`.
"""

import json
import re
import subprocess
from pathlib import Path

from huggingface_hub import snapshot_download

# With transformers 5, lmms-eval 0.7.3 would load the model without its vocabulary head, and
# hand the processor an argument that it refuses. Neither repair changes the work.
LAUNCH = """from lmms_eval.__main__ import cli_evaluate
from lmms_eval.models.chat import huggingface
from transformers import Idefics3Processor as Processor

huggingface.AutoModel, call = huggingface.AutoModelForImageTextToText, Processor.__call__
Processor.__call__ = lambda self, audios, videos, **given: call(self, **given)
cli_evaluate()
"""
TASK = """task: pairs
dataset_path: json
dataset_kwargs: {{data_files: {{test: {rows}}}}}
test_split: test
output_type: generate_until
doc_to_text: prompt
doc_to_target: target
doc_to_messages: !function pairs.messages
generation_kwargs: {{max_new_tokens: 1}}
metric_list: [{{metric: exact_match, aggregation: mean, higher_is_better: true}}]
"""
MESSAGES = """from PIL import Image

def messages(doc, *_):
    images = [Image.open(doc[side]).convert("RGB").resize((512, 512), 1) for side in "ab"]
    content = [{"type": "image", "url": image} for image in images]
    return [{"role": "user", "content": [*content, {"type": "text", "text": doc["prompt"]}]}]
"""


def answers(python, model_id, pairs, prompts, folder):
    """Each first token, and the seconds of one request by its own count, without its loading."""
    folder = folder / "lmms_eval"
    (folder / "model").mkdir(parents=True)
    wanted = ["*.json", "*.txt", "model.safetensors"]
    for file in Path(snapshot_download(model_id, allow_patterns=wanted)).iterdir():
        if file.name == "preprocessor_config.json":  # one tile a map, as `--tile-edge 512` gives
            settings = json.loads(file.read_text()) | {"size": {"longest_edge": 512}}
            (folder / "model" / file.name).write_text(json.dumps(settings))
        else:
            (folder / "model" / file.name).symlink_to(file.resolve())
    rows = [{"a": a, "b": b, "prompt": p, "target": "Yes"} for a, b in pairs for p in prompts]
    (folder / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    (folder / "pairs.yaml").write_text(TASK.format(rows=folder / "rows.jsonl"))
    (folder / "pairs.py").write_text(MESSAGES)
    model = f"pretrained={folder / 'model'},device=cpu,device_map=cpu"
    done = subprocess.run(
        [
            *(python, "-c", LAUNCH, "--model", "huggingface", "--model_args", model),
            *("--tasks", "pairs", "--include_path", folder, "--batch_size", "1"),
            *("--log_samples", "--output_path", folder / "out"),
        ],
        capture_output=True,
        text=True,
        check=False,
    )
    log = done.stdout + done.stderr
    seconds = re.search(r"total_elapsed_time\W+([\d.]+)", log)
    samples = list((folder / "out").rglob("*samples_pairs.jsonl"))
    if not (seconds and samples):
        raise RuntimeError(f"lmms-eval failed:\n{log[-3000:]}")
    replies = [json.loads(line)["filtered_resps"] for line in samples[0].read_text().splitlines()]
    return ["".join(reply).strip() for reply in replies], float(seconds[1]) / len(rows)
