"""`cartobench score` against a plain asyncio loop and Inspect, on one stand-in chat server.

    python benchmarks/chat_server.py --charts DIR [--inspect-python PYTHON]

The rate is the server's, from the first request to the last reply. CPU time is a whole command's,
less that of the same command on one pair. The loop has 8 workers, and syncs nothing to disk.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from cartobench.maps.prompts import PROMPTS

PARTS = Path(__file__).parent / "chat_parts"


def measure(command, url, charts, pairs):
    """Requests, the server's seconds, the command's seconds, and its CPU seconds."""
    names = sorted(path.name for path in (charts / "vfr").glob("*.png"))
    rows = [
        f"{charts}/vfr/{name},{charts}/ifr/{other}\n"
        for at, name in enumerate(names)
        for other in (name, names[at - 1])
    ]
    with TemporaryDirectory(dir=Path.home()) as folder:  # a real disk, where /tmp may be memory
        Path(folder, "samples.csv").write_text("a,b\n" + "".join(rows[:pairs]))
        Path(folder, "prompts").write_text(json.dumps(list(PROMPTS.values())))
        words = [str(word).format(url=f"{url}/v1", folder=folder) for word in command]
        before, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.monotonic()
        subprocess.run(words, check=True, env=os.environ | {"CARTOBENCH_CACHE": folder})
        seconds = time.monotonic() - start
        cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    window = httpx.get(f"{url}/window", trust_env=False).json()
    return window["requests"], window["seconds"], seconds, cpu


def main(args):
    score = [sys.executable, "-m", "cartobench", "score", "--model", "m", "--base-url", "{url}"]
    score += ["--samples", "{folder}/samples.csv", "--out", "{folder}/out.csv"]
    peers = PARTS / "peers.py"
    commands = {
        "score, concurrency 8": [*score, "--concurrency", 8],
        "plain loop, 8 workers": [sys.executable, peers, "plain", "{url}", "{folder}"],
        "score, default": score,
    }
    if args.inspect_python:
        commands["Inspect, default"] = [args.inspect_python, peers, "inspect", "{url}", "{folder}"]
    serve = [sys.executable, PARTS / "server.py", str(args.delay_s)]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            url, charts = server.stdout.readline().strip(), args.charts.absolute()
            for name, command in commands.items():
                few, _, _, start_up = measure(command, url, charts, 1)
                count, busy, seconds, cpu = measure(command, url, charts, args.pairs)
                print(
                    f"{name:22} {count} requests, {count / busy:6.1f} a second, "
                    f"{1000 * (cpu - start_up) / (count - few):5.2f} ms of CPU each, "
                    f"{seconds:5.1f} s in all"
                )
        finally:
            server.kill()
    if args.delay_s:
        print(f"Concurrency 8 allows {8 / args.delay_s:.0f} a second.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--charts", type=Path, required=True, help="a folder of vfr/ and ifr/")
    parser.add_argument("--pairs", type=int, default=50, help="each meets the 8 prompts")
    parser.add_argument("--delay-s", type=float, default=0.2)
    parser.add_argument("--inspect-python", help="a Python that has inspect-ai and openai")
    main(parser.parse_args())
