"""The engine against plain transformers, llama.cpp and lmms-eval, on the CPU.

The engine's time is a whole command with a cold cache, loading included. A baseline is timed on
the smaller count that its line states, without its loading, and scaled up. The rows `short` and
`cache-path` take under a minute each, and `--older-cpu` leaves this CPU only AVX2.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from inference_parts import limit, llama_cpp, lmms_eval_peer, plain
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from cartobench.config.geo import Geo
from cartobench.engine.runtime import has_bf16
from cartobench.geo.questions.table import make_questions
from cartobench.maps.prompts import PROMPTS
from cartobench.places.build import store_from_files

HERE = Path(__file__).parent
SMOLVLM, DINO = llama_cpp.MODEL, "facebook/dinov2-small"
ROWS = ("short", "separate", "side-by-side", "cache-path", "llama-cpp", "lmms-eval")
ROWS += ("dinov2", "probe", "lagos", "int8", "memory")
OLDER_CPU = {
    "ATEN_CPU_CAPABILITY": "avx2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
}
# Reports the peak of the command alone: a child's own count starts from its parent's size.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


class Bench:
    def __init__(self, args, folder):
        self.args, self.folder = args, folder
        self.limit = limit.flops_a_second()
        self.scored = {}

    def sized(self, count):
        return max(2, round(count * self.args.scale))

    def pairs(self, count):
        """Each site's own pair and one with another site; more others if sites are few."""
        charts = self.args.charts.absolute()
        names = sorted(path.name for path in (charts / "vfr").glob("*.png"))[: max(2, count // 2)]
        each = -(-count // max(1, len(names)))
        if each > len(names):
            sys.exit(f"{charts} has too few sites for {count} distinct pairs")
        return [
            (str(charts / "vfr" / name), str(charts / "ifr" / names[(at + step) % len(names)]))
            for at, name in enumerate(names)
            for step in range(each)
        ][:count]

    def command(self, *words):
        """Seconds and peak MiB of a Python command with a cold cache."""
        environment = os.environ | {"CARTOBENCH_CACHE": tempfile.mkdtemp(dir=self.folder)}
        start = time.perf_counter()
        peak = subprocess.check_output(
            [sys.executable, "-c", PEAK, sys.executable, *map(str, words)], env=environment
        )
        return time.perf_counter() - start, int(peak.split()[-1]) / 1024

    def score(self, pairs, layout, model=SMOLVLM, prompts="all", edge=512):
        samples, out = self.folder / "samples.csv", self.folder / "out.csv"
        pd.DataFrame(pairs, columns=["a", "b"]).to_csv(samples, index=False)
        seconds, peak = self.command(
            *("-c", "import sys; from cartobench.cli import main; sys.exit(main())", "score"),
            *("--samples", samples, "--model", model, "--layout", layout, "--out", out),
            *("--prompts", prompts, "--tile-edge", edge, "--device", "cpu"),
        )
        return pd.read_csv(out)["p_yes"].to_numpy().reshape(len(pairs), -1), seconds, peak

    def job(self, task, model, given, precision="auto"):
        source, out = self.folder / "in.json", self.folder / "out.json"
        source.write_text(json.dumps(given))
        script = HERE / "inference_parts" / "job.py"
        seconds, self.peak = self.command(script, task, model, precision, source, out)
        return json.loads(out.read_text()), seconds

    def share(self, flops, seconds):
        print(f"  {flops / seconds / self.limit:.0%} of the matrix-product limit")

    def smolvlm(self, layout):
        pairs = self.pairs(self.sized(120))
        p_yes, seconds, peak = self.scored[layout] = self.score(pairs, layout)
        # Spread over samples and prompts: every plain pass costs the same whatever came before.
        count = self.sized(self.args.plain)
        cells = [(n * len(pairs) // count, n % len(PROMPTS)) for n in range(count)]
        asked = [(pairs[row], column + 1) for row, column in cells]
        exact, each = plain.p_yes(SMOLVLM, asked, layout)
        print(f"{layout}, {len(pairs)} samples x 8 prompts: {seconds:.1f} s, {peak:.0f} MiB")
        ratio("plain fp32", each, count, p_yes.size, seconds)
        self.share(limit.score_flops(SMOLVLM, pairs, layout), seconds)
        gap("against fp32", np.array([p_yes[cell] for cell in cells]), exact)
        if layout == "separate":
            _, each = plain.p_yes(SMOLVLM, asked[:8], layout, torch.bfloat16)
            ratio("plain bf16", each, len(asked[:8]), p_yes.size, seconds)
            apart, _, _ = self.score(pairs[2::-1], layout, prompts="7,2")
            gap("in another order and company", apart, p_yes[2::-1, [6, 1]])

    def short(self, path="packed", samples=8, precision="auto"):
        """The work of `separate` on a few samples, with the loading apart."""
        pairs = self.pairs(self.sized(samples))
        given = {"pairs": pairs, "path": path}
        (p_yes, seconds), whole = self.job("score", SMOLVLM, given, precision)
        exact, each = plain.p_yes(SMOLVLM, [(pairs[0], 1), (pairs[-1], 5)], "separate")
        print(f"{path} path, {len(pairs)} samples x 8 prompts: {seconds:.1f} s, ", end="")
        print(f"after {whole - seconds:.1f} s of loading; {self.peak:.0f} MiB")
        ratio("plain fp32, loading aside", each, 2, 8 * len(pairs), seconds)
        scaled = whole + seconds * (120 / len(pairs) - 1)
        ratio("plain fp32, both scaled to 120 samples, with our loading", each, 2, 960, scaled)
        gap("against fp32", np.array([p_yes[0][0], p_yes[-1][4]]), exact)

    def cache_path(self):
        self.short("cache", 4, "fp32")

    def lmms_eval(self):
        if not self.args.lmms_eval:
            return print("lmms-eval: not run; it needs --lmms-eval")
        pairs = self.pairs(self.sized(8))
        (p_yes, seconds), _ = self.job("score", SMOLVLM, {"pairs": pairs, "path": "packed"})
        said, each = lmms_eval_peer.answers(
            self.args.lmms_eval, SMOLVLM, pairs[:1], PROMPTS.values(), self.folder
        )
        print(f"lmms-eval, {len(pairs)} samples x 8 prompts, loading aside: ours {seconds:.1f} s")
        ratio("lmms-eval", each, len(said), 8 * len(pairs), seconds)
        return print(f"  it said {said}, where our p_yes is {np.round(p_yes[0], 2).tolist()}")

    def int8(self):
        """Text generation in int8, against what `auto` takes otherwise."""
        graded = []
        for precision in ("bf16" if has_bf16("cpu") else "fp32", "int8"):
            (rows, seconds), whole = self.job(
                "oracle", self.args.text_model, self.sized(100), precision
            )
            graded.append(rows := pd.DataFrame(rows))
            print(
                f"oracle, {len(rows)} questions, {precision}: {rows.score.mean():.1%} in "
                f"{seconds:.1f} s, after {whole - seconds:.1f} s of loading; {self.peak:.0f} MiB"
            )
        change, same = graded[1].score - graded[0].score, graded[1].reply == graded[0].reply
        print(f"  {sum(change > 0)} better, {sum(change < 0)} worse, {sum(same)} replies the same")

    def llama_cpp(self):
        if not (self.args.llama_server and self.args.gguf):
            return print("llama.cpp: not run; it needs --llama-server and --gguf")
        pairs = self.pairs(self.sized(120))
        p_yes, seconds, _ = self.scored.get("separate") or self.score(pairs, "separate")
        few, threads = pairs[: self.args.peer_samples], torch.get_num_threads()
        with llama_cpp.serving(self.args.llama_server, self.args.gguf, threads) as client:
            start = time.perf_counter()
            theirs = [p for p, _ in llama_cpp.answers(client, few, PROMPTS.values())]
            each = (time.perf_counter() - start) / len(theirs)
        print(f"llama.cpp, the work of `separate`: {seconds:.1f} s")
        ratio("llama.cpp", each, len(theirs), p_yes.size, seconds)
        return gap("llama.cpp against the engine", np.array(theirs), p_yes[: len(few)].ravel())

    def dinov2(self):
        pairs = self.pairs(self.sized(2370))
        vectors, seconds = self.job("embed", DINO, pairs)
        exact, each = plain.embeddings(DINO, pairs[: self.sized(100)])
        print(f"dinov2, {len(pairs)} differences: {seconds:.1f} s")
        ratio("plain fp32", each, len(exact), len(pairs), seconds)
        self.share(len(pairs) * limit.encoder_flops(12, 384, 257), seconds)
        error = np.linalg.norm(vectors[: len(exact)] - exact, axis=1) / np.linalg.norm(
            exact, axis=1
        )
        print(f"  embeddings against fp32: mean relative error {error.mean():.3f}")

    def probe(self):
        """Only the gap between the precisions matters: the folds do not keep areas apart."""
        sites = min(self.sized(150), len(list((self.args.charts / "vfr").glob("*.png"))))
        pairs = self.pairs(2 * sites)
        same = np.array([Path(a).name == Path(b).name for a, b in pairs])
        for precision in ("auto", "fp32"):
            vectors, _ = self.job("embed", DINO, pairs, precision)
            probe, folds = LogisticRegression(C=0.01, max_iter=1000), GroupKFold(min(5, sites))
            said = cross_val_predict(probe, vectors, same, groups=[a for a, _ in pairs], cv=folds)
            right = said == same
            margin = 1.96 * right.std() / len(right) ** 0.5
            print(
                f"probe on {len(pairs)} differences, {precision}: {right.mean():.3f} ± {margin:.3f}"
            )

    def lagos(self):
        settings = Geo(questions=self.sized(100))
        with store_from_files([]) as store:
            questions = make_questions(settings, store, seed=0)["question"]
        system = {"role": "system", "content": "Answer about Lagos, Nigeria, in one sentence."}
        chats = [[system, {"role": "user", "content": question}] for question in questions]
        given = {"chats": chats, "max_tokens": 48}
        texts, seconds = self.job("generate", self.args.text_model, given)
        rows = np.linspace(0, len(chats) - 1, self.sized(6)).astype(int)
        theirs, each = plain.replies(self.args.text_model, [chats[row] for row in rows], 48)
        print(f"lagos, {len(chats)} closed-book questions: {seconds:.1f} s")
        ratio("generate", each, len(rows), len(chats), seconds)
        same = sum(texts[row] == text for row, text in zip(rows, theirs, strict=True))
        print(f"  {same} of {len(rows)} replies are the same to the letter")

    def memory(self):
        sys.path.insert(0, str(HERE.parent / "tests"))
        from standins.pictures import noise
        from standins.tiny_chat_models import idefics3, save_model

        save_model(idefics3, self.folder / "tiny")
        small, peaks = self.sized(2370), []
        names = [self.folder / f"{seed}.bmp" for seed in range(10 * small)]
        for seed, name in enumerate(names):
            noise(seed).save(name)
        for count in (small, 10 * small):
            pairs = [(names[n - n % 2], names[(n | 1) - 2 * (n % 2)]) for n in range(count)]
            peaks.append(self.score(pairs, "separate", self.folder / "tiny", "1", 32)[2])
        print(f"memory, a tiny model, 1 prompt: {peaks[0]:.0f} MiB for {small} samples, ", end="")
        print(f"{peaks[1]:.0f} MiB for {10 * small}: {peaks[1] / peaks[0]:.2f}x")


def ratio(name, each, timed, total, seconds):
    print(f"  {name}: {each * total:.0f} s, scaled from {timed}: {each * total / seconds:.1f}x")


def gap(name, ours, theirs):
    errors = np.abs(ours - theirs)
    print(f"  p_yes {name}: mean {errors.mean():.4f}, largest {errors.max():.4f} of {errors.size}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--charts", type=Path, required=True, help="a folder with vfr/ and ifr/, of 60+ sites")
    add("--rows", nargs="+", choices=ROWS, default=ROWS)
    add("--scale", type=float, default=1, help="multiplies every count")
    add("--plain", type=int, default=8, help="passes of the plain SmolVLM loop")
    add("--text-model", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
    add("--llama-server", type=Path, help="llama.cpp's server program")
    add("--gguf", type=Path, help="a folder with text.gguf and vision.gguf")
    add("--peer-samples", type=int, default=120)
    add("--lmms-eval", type=Path, help="the Python of an environment that has lmms-eval")
    add("--older-cpu", action="store_true", help="cap torch, oneDNN and MKL at AVX2")
    args = parser.parse_args()
    if args.older_cpu and not OLDER_CPU.items() <= os.environ.items():  # they are read at import
        os.execve(sys.executable, [sys.executable, *sys.argv], os.environ | OLDER_CPU)
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args, Path(folder))
        print(f"{torch.get_num_threads()} threads multiply at {bench.limit / 1e9:.0f} GFLOP/s")
        for row in args.rows:
            if row in ("separate", "side-by-side"):
                bench.smolvlm(row)
            else:
                getattr(bench, row.replace("-", "_"))()


if __name__ == "__main__":
    main()
