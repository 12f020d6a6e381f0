"""Grounded answering: its accuracy and time a question, and its time at a million places.

    python benchmarks/lagos.py accuracy [--questions 500] [--places FILE ...] [--areas FILE]
    python benchmarks/lagos.py scale [--size 1000000]

`accuracy` asks held-out wordings about held-out places, with an empty answer cache.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from random import Random

import numpy as np
import pandas as pd
from rapidfuzz import fuzz, process

from cartobench.config.geo import DEFAULT_MODEL, Geo
from cartobench.config.models import ModelSpec
from cartobench.geo.answering import answer_questions
from cartobench.geo.grounded import Grounded
from cartobench.geo.language import load_languages
from cartobench.geo.questions import make_questions
from cartobench.geo.wording import with_typing_error
from cartobench.places.build import store_from_files, store_from_frame
from cartobench.scoring.grading import grade
from cartobench.scoring.results import summarise

KINDS = ["market", "hospital", "school", "bank", "hotel", "church", "mosque", "restaurant"]
SCALE_QUESTIONS = {
    "distance": "How far is {a} from {b}?",
    "nearest": "Which hospital is nearest to {a}?",
    "farthest": "Which hospital is farthest from {a}?",
    "count": "Ọjà mélòó ni ó wà láàárín kìlómítà méjì sí {a}?",
    "where": "where is {a}",
    "point": "What is located at 6.51234, 3.41234?",
    "unknown": "How far is Zorblax Memorial Hospital from {b}?",
}


def accuracy(args):
    settings = Geo(questions=args.questions, split=args.split)
    store = store_from_files(args.places, args.areas)
    questions = make_questions(settings, store, args.seed)
    graded = []
    with tempfile.TemporaryDirectory() as cache:
        os.environ["CARTOBENCH_CACHE"] = cache
        for method in ("no_model", "grounded"):
            start, cpu = time.perf_counter(), time.process_time()
            records = answer_questions(questions, store, settings, method, ModelSpec(id=args.model))
            wall, cpu = time.perf_counter() - start, time.process_time() - cpu
            each = f"{wall / len(questions):.3f} s ({cpu / len(questions):.3f} s of CPU)"
            print(f"{method}: {each} a question, loading included")
            graded.append(grade(records))
    results = pd.concat(graded, ignore_index=True)
    columns = ["experiment", "language", "n", "accuracy", "low", "high"]
    print(summarise(results)[columns].round(3).to_string(index=False))
    if args.out:
        results.to_csv(args.out, index=False)


def invented_places(size, rng):
    """Two words out of 60,000, the common ones commoner, and a kind; over Lagos State's extent."""
    syllables = np.array([c + v for c in "bdfgjklmnprstwy" for v in "aeiou"])
    words = np.array(["".join(rng.choice(syllables, rng.integers(3, 5))) for _ in range(60_000)])
    first, second = (words[(rng.random(size) ** 3 * len(words)).astype(int)] for _ in range(2))
    kinds = rng.choice(KINDS, size)
    names = [f"{a} {b} {kind}".title() for a, b, kind in zip(first, second, kinds, strict=True)]
    position = {"lat": rng.uniform(6.35, 6.75, size), "lon": rng.uniform(2.7, 4.4, size)}
    return pd.DataFrame({"name": names, "category": kinds, **position})


def scale(args):
    places, rng = invented_places(args.size, np.random.default_rng(0)), Random(0)
    store = store_from_frame(places)
    start = time.perf_counter()
    grounded = Grounded(store, load_languages())
    print(f"{args.size:,} places; the name index took {time.perf_counter() - start:.1f} s")
    names = places.name.drop_duplicates(keep=False).tolist()
    for form, wording in SCALE_QUESTIONS.items():
        times, linked = [], 0
        for _ in range(100):
            a, b = rng.sample(names, 2)
            question = wording.format(a=with_typing_error(a, rng), b=b)
            start = time.perf_counter()
            (answer,) = grounded.answer([question], None)
            times.append(1000 * (time.perf_counter() - start))
            linked += bool(answer.value) and a in answer.answer
        found = f"; {linked} of 100 mistyped names answered" if "{a}" in wording else ""
        print(f"{form}: median {np.median(times):.1f} ms, slowest {max(times):.1f} ms{found}")
    start = time.perf_counter()
    for name in names[:5]:
        process.extractOne(with_typing_error(name, rng), names, scorer=fuzz.ratio)
    print(f"baseline, a rapidfuzz scan for one name: {200 * (time.perf_counter() - start):.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["accuracy", "scale"])
    parser.add_argument("--questions", type=int, default=500, help="per language")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--places", type=Path, nargs="*", default=[])
    parser.add_argument("--areas", type=Path)
    parser.add_argument("--split", default="test", choices=["development", "test"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="a CSV for the graded replies")
    parser.add_argument("--size", type=int, default=1_000_000)
    arguments = parser.parse_args()
    {"accuracy": accuracy, "scale": scale}[arguments.job](arguments)
