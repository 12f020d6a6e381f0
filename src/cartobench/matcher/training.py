"""Training the matcher on aligned pairs, with no other labels."""

import hashlib
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from cartobench.config.matcher import Matcher
from cartobench.errors import UserError
from cartobench.files import cache_folder, replacing
from cartobench.matcher import weights
from cartobench.matcher.calibration import calibrate
from cartobench.matcher.crops import draw_batch
from cartobench.matcher.learner import Learner
from cartobench.matcher.matching import TrainedMatcher
from cartobench.matcher.pairs import Pairs
from cartobench.matcher.styles import fit_palette

#: Calibration ground is held out for this share of the steps, which spend 93% of the learning
#: rate. It is fitted on the final towers, because the level of their evidence drifts until then.
HELD_OUT_UNTIL = 0.75
CHECKPOINT_STEPS = 200


def train(pairs: Pairs, out: Path, settings: Matcher, seed: int = 0) -> None:
    """Write weights to `out`. An interrupted call, made again, resumes to the same result."""
    ground, device, steps = pairs.ground, _device(settings.device), settings.steps
    if (parts := ground.hold_out()) is None:
        print(
            "Too few separate places to hold any out: probabilities will be too sure.",
            file=sys.stderr,
        )
    learnt, held = parts or (ground, ground)

    learner, done = Learner(seed, device), 0
    checkpoint = _checkpoint_path(ground.pairs, steps, seed, device)
    if checkpoint.exists():
        state, done = torch.load(checkpoint, device, weights_only=True)
        learner.restore(state)

    for step in tqdm(range(done, steps), "Training", steps, initial=done, mininterval=5):
        source = learnt if step <= steps * HELD_OUT_UNTIL else ground
        learner.learn(draw_batch(source, np.random.default_rng([seed, step])), (step + 0.5) / steps)
        if (step + 1) % CHECKPOINT_STEPS == 0:
            with replacing(checkpoint) as partial:
                torch.save((learner.state(), step + 1), partial)
    towers = learner.towers
    towers.freeze()
    decision = calibrate(towers, held, min(96, 4 + steps // 16), np.random.default_rng(seed))
    weights.save(TrainedMatcher(towers, decision, fit_palette(ground.pairs), pairs.scale), out)
    checkpoint.unlink(missing_ok=True)


def _device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise UserError("The matcher is set to train on cuda, which torch does not find.")
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


def _checkpoint_path(images: Sequence[Tensor], *settings: object) -> Path:
    digest = hashlib.sha256(repr((weights.FORMAT_VERSION, *settings)).encode())
    for pair in images:
        digest.update(pair.numpy().data)
    return cache_folder() / "matcher" / f"{digest.hexdigest()}.pt"
