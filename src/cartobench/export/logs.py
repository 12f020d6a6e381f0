"""Other people's replies: a table, or the log that Inspect or lmms-eval wrote for our tasks."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from cartobench.errors import UserError
from cartobench.tables import read_table

if sys.version_info >= (3, 14):
    import zipfile
else:  # Inspect compresses with Zstandard
    from backports.zstd import zipfile

REQUIRED = ("model", "item", "reply")
OPTIONAL = ("language", "protocol", "test_set", "repeat", "status", "input_tokens", "output_tokens")

Row = dict[str, Any]


def read_replies(path: Path) -> pd.DataFrame:
    """A row of text for each reply, with every column of REQUIRED and OPTIONAL."""
    readers = {".eval": _inspect_archive, ".json": _inspect_json, ".jsonl": _lmms_eval}
    if read := readers.get(path.suffix.lower()):
        try:
            replies = pd.DataFrame(list(read(path)), dtype=object)
        except (ValueError, LookupError, TypeError, AttributeError, zipfile.BadZipFile) as error:
            raise UserError(
                f"{path} is neither an Inspect log nor lmms-eval's file of samples for a task from "
                f"`cartobench export` ({type(error).__name__}: {error})."
            ) from error
    else:
        replies = read_table(path, REQUIRED, OPTIONAL, verbatim=["reply"])
    if replies.empty:
        raise UserError(f"{path} holds no replies.")
    return replies.reindex(columns=[*REQUIRED, *OPTIONAL]).astype("string").fillna("").astype(str)


def _inspect_archive(path: Path) -> Iterator[Row]:
    with zipfile.ZipFile(path) as archive:
        names = dict.fromkeys(archive.namelist())
        # A run that was stopped has no header, only the record of its start.
        header = "header.json" if "header.json" in names else "_journal/start.json"
        samples = (json.loads(archive.read(name)) for name in names if name.startswith("samples/"))
        yield from _inspect(json.loads(archive.read(header))["eval"], samples)


def _inspect_json(path: Path) -> Iterator[Row]:
    log = json.loads(path.read_bytes())
    yield from _inspect(log["eval"], log["samples"])


def _inspect(run: Row, samples: Iterable[Row]) -> Iterator[Row]:
    for sample in samples:
        output, about = sample.get("output") or {}, sample.get("metadata") or {}
        choice, usage = (output.get("choices") or [{}])[0], output.get("usage") or {}
        text = output.get("completion") or choice.get("message", {}).get("content") or ""
        if isinstance(text, list):
            text = "\n".join(part["text"] for part in text if part["type"] == "text")
        is_cut = choice.get("stop_reason") in ("max_tokens", "model_length")
        yield {
            "model": run["model"],
            "item": sample["id"],
            "reply": text,
            "status": "failed" if sample.get("error") else "truncated" if is_cut else "",
            "repeat": sample.get("epoch", 1),
            **{name: about.get(name) for name in ("language", "test_set")},
            **{name: usage.get(name) for name in ("input_tokens", "output_tokens")},
        }


def _lmms_eval(path: Path) -> Iterator[Row]:
    summary = path.with_name(f"{path.name.partition('_samples_')[0]}_results.json")
    if not summary.is_file():
        raise UserError(
            f"{path}: lmms-eval's {summary.name}, which names the model, is not beside it."
        )
    model = json.loads(summary.read_bytes())["model_name"] or path.parent.name
    with path.open(encoding="utf-8") as lines:
        for sample in map(json.loads, filter(str.strip, lines)):
            reply, about = sample["filtered_resps"], sample["accuracy"]
            yield {
                "model": model,
                "reply": reply if isinstance(reply, str) else reply[0],
                **{name: about[name] for name in ("item", "language", "test_set")},
            }
