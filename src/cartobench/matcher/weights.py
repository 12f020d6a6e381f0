"""The weights file, and finding the project's last one."""

import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import safetensors.torch
import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor
from torch.nn.functional import pad

from cartobench.errors import UserError
from cartobench.files import replacing, write_text
from cartobench.matcher.decision import Decision
from cartobench.matcher.matching import TrainedMatcher
from cartobench.matcher.network import Towers

__all__ = ["TrainedMatcher", "load", "remember", "save"]

FORMAT_VERSION = 2
WORKFLOW_WEIGHTS = Path("models/matcher.safetensors")
LAST_TRAINED = Path(".cartobench/last-matcher.txt")


def save(matcher: TrainedMatcher, path: Path) -> None:
    tensors = {**matcher.towers.state_dict(), "palette": matcher.palette}
    about = {
        "format_version": FORMAT_VERSION,
        "decision": asdict(matcher.decision),
        "scale": matcher.scale,
    }
    # One key, because safetensors writes several in no fixed order.
    content = safetensors.torch.save(
        {name: tensor.cpu().contiguous() for name, tensor in tensors.items()},
        {"cartobench_matcher": json.dumps(about)},
    )
    with replacing(path) as partial:
        partial.write_bytes(content)


def load(path: Path | None = None) -> TrainedMatcher:
    """These weights or, if None, the last that were trained in the current project."""
    path = path or _last_trained()
    if not path.is_file():
        raise UserError(f"There is no weights file at {path}.")
    towers = Towers()
    towers.freeze()
    try:
        with safe_open(path, "pt") as file:
            about = json.loads((file.metadata() or {})["cartobench_matcher"])
        if about["format_version"] > FORMAT_VERSION:
            raise UserError(f"{path} was written by a later cartobench; upgrade, or train again.")
        tensors = safetensors.torch.load(path.read_bytes())
        palette = tensors.pop("palette")
        towers.load_state_dict(
            _from_version_1(tensors) if about["format_version"] == 1 else tensors
        )
        return TrainedMatcher(towers, Decision(**about["decision"]), palette, about.get("scale"))
    except (SafetensorError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise UserError(f"{path} is damaged, or was not written by train-matcher.") from error


def _from_version_1(tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    """The same fine features through half-open gates, and coarse ones that pool them."""
    for tower in "first", "second":
        weight, bias = tensors[f"{tower}.head.weight"], tensors[f"{tower}.head.bias"]
        pooling = pad(weight.expand(-1, -1, 2, 2) / 2, (1, 1, 1, 1))
        for name, linear in {
            "head.weight": weight,
            "head.bias": bias,
            "coarse_head.weight": pooling,
            "coarse_head.bias": 2 * bias,
        }.items():
            tensors[f"{tower}.{name}"] = torch.cat([2 * linear, torch.zeros_like(linear)])
    return tensors


def remember(path: Path) -> None:
    """Make these the current project's last trained weights, if its folder can be written."""
    root, whole = Path.cwd(), path.resolve()
    with suppress(OSError):
        write_text(LAST_TRAINED, str(whole.relative_to(root) if root in whole.parents else whole))


def _last_trained() -> Path:
    candidates = [WORKFLOW_WEIGHTS]
    if LAST_TRAINED.is_file():
        candidates.append(Path(LAST_TRAINED.read_text(encoding="utf-8")))
    if present := [path for path in candidates if path.is_file()]:
        return max(present, key=lambda path: path.stat().st_mtime_ns)
    raise UserError(
        "No matcher has been trained in this folder. Name one with --weights, or train one with "
        "`cartobench train-matcher --pairs DIR --out FILE` or `cartobench run`."
    )
