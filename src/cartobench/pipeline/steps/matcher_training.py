"""Training the run's matcher, on the strict training split alone."""

from pathlib import Path

from cartobench.config.matcher import Matcher
from cartobench.matcher.pairs import read_pairs
from cartobench.matcher.training import train
from cartobench.tables import read_table


def train_on_split(samples: Path, settings: Matcher, seed: int, out: Path) -> None:
    aligned = read_table(samples).query("split == 'train' and truth == 'yes'")
    pairs = [(samples.parent / a, samples.parent / b) for a, b in aligned[["a", "b"]].to_numpy()]
    train(read_pairs(pairs, settings.steps, seed), out, settings, seed)
