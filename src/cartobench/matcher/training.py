"""Training the matcher on aligned pairs, with no other labels."""

import hashlib
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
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
from cartobench.matcher.ground import Ground
from cartobench.matcher.layout import lay_out
from cartobench.matcher.learner import Learner
from cartobench.matcher.matching import TrainedMatcher
from cartobench.matcher.pixels import halved, read_map
from cartobench.matcher.styles import fit_palette

#: Calibration ground is held out for this share of the steps, which spend 93% of the learning
#: rate. It is fitted on the final towers, because the level of their evidence drifts until then.
HELD_OUT_UNTIL = 0.75
CHECKPOINT_STEPS = 200
#: Of more pairs than this a seeded sample is read; 2,000 charts' pairs take 1 GB.
MOST_PAIRS = 2000


def train(pairs: Sequence[tuple[Path, Path]], out: Path, settings: Matcher, seed: int = 0) -> None:
    """Write weights to `out`. An interrupted call, made again, resumes to the same result."""
    if not pairs:
        raise UserError("The matcher needs at least one pair of maps to train on.")
    device, steps = _device(settings.device), settings.steps
    most = min(MOST_PAIRS, max(32, steps))
    chosen = np.sort(np.random.default_rng(seed).permutation(len(pairs))[:most])
    with ThreadPoolExecutor(torch.get_num_threads()) as pool:
        images = list(pool.map(_read_pair, [pairs[index] for index in chosen]))
    ground = Ground(images, lay_out(images))
    if (parts := ground.hold_out()) is None:
        print("Too little ground to hold any out: probabilities will be too sure.", file=sys.stderr)
    learnt, held = parts or (ground, ground)

    learner, done = Learner(seed, device), 0
    checkpoint = _checkpoint_path(images, steps, seed, device)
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
    weights.save(TrainedMatcher(towers, decision, fit_palette(images)), out)
    checkpoint.unlink(missing_ok=True)


def _device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise UserError("The matcher is set to train on cuda, which torch does not find.")
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


def _read_pair(paths: tuple[Path, Path]) -> Tensor:
    first, second = map(read_map, paths)
    if first.size != second.size:
        sizes = f"{paths[0]} is {first.size} but {paths[1]} is {second.size}"
        raise UserError(f"{sizes}; a training pair shows the same ground at the same size.")
    return torch.stack([halved(first), halved(second)]).contiguous()


def _checkpoint_path(images: Sequence[Tensor], *settings: object) -> Path:
    digest = hashlib.sha256(repr((weights.FORMAT_VERSION, *settings)).encode())
    for pair in images:
        digest.update(pair.numpy().data)
    return cache_folder() / "matcher" / f"{digest.hexdigest()}.pt"
