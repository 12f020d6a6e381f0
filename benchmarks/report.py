"""Build a report of the full study's size from made-up records, and time opening it in Chromium.

The baseline is the same page with every record as a row of plain HTML and no sample browser.
"""

import argparse
import contextlib
import io
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image
from playwright.sync_api import sync_playwright

from cartobench.browser import find_chromium
from cartobench.config.params import Params
from cartobench.report.build import build_report

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from standins.graded_run import CHARTS, every_experiment, make_sites, write_run


@cache
def busy_png() -> bytes:
    """Blocks of random colour, which compress worse than a dense chart."""
    blocks = np.random.default_rng(0).integers(256, size=(150, 150, 3), dtype=np.uint8)
    buffer = io.BytesIO()
    Image.fromarray(blocks).resize((600, 600), Image.Resampling.NEAREST).save(buffer, "PNG")
    return buffer.getvalue()


def open_page(path: Path, ready: str) -> tuple[float, float, float]:
    """Seconds until the page has loaded and until `ready` shows, and the page's CPU seconds."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        start = time.perf_counter()
        page.goto(path.resolve().as_uri(), timeout=0)
        loaded = time.perf_counter() - start
        page.wait_for_selector(ready, timeout=0)
        usable = time.perf_counter() - start
        metrics = {
            one["name"]: one["value"] for one in session.send("Performance.getMetrics")["metrics"]
        }
        return loaded, usable, metrics["TaskDuration"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sites", type=int, default=1185)
    parser.add_argument("--models", type=int, default=4)
    parser.add_argument("--baseline", action="store_true", help="also open the plain page (slow)")
    args = parser.parse_args()
    sites = make_sites(args.sites)
    models = [f"Model {number}" for number in range(args.models)]
    systems = list(every_experiment(sites, models, prompts=8, questions=600))
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        grades = write_run(Path(), systems, sites, lambda *_: busy_png())
        start = time.process_time()
        build_report(grades, CHARTS, Path("data/samples.csv"), {}, Path("reports"), Params())
        cpu = time.process_time() - start
        print(f"{sum(map(len, systems)):,} records: built in {cpu:.1f} s of CPU")
        pages = {Path("reports/index.html"): "#cards li"}
        if args.baseline:
            rows = pd.concat(systems)[["item", "model", "variant", "reply", "grade"]].to_html()
            html = Path("reports/index.html").read_text().partition("<script")[0]
            Path("plain.html").write_text(html + rows)
            pages[Path("plain.html")] = ".dataframe"
        for path, ready in pages.items():
            loaded, usable, cpu = open_page(path, ready)
            print(
                f"{path.name}: {path.stat().st_size / 1e6:.1f} MB, loaded in {loaded:.2f} s, "
                f"records shown in {usable:.2f} s ({cpu:.2f} s of CPU on the page's thread)"
            )


if __name__ == "__main__":
    main()
