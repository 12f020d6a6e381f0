"""Time the chart sources, each beside a plain way of doing the same.

    python benchmarks/charts.py drawn tiles skyvector
    python benchmarks/charts.py memory      # 1,185 and 11,850 drawn pairs; needs 6 GB of disk

Each job runs as the user's command, in a process of its own, and includes its start-up.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image
from playwright.sync_api import sync_playwright

from cartobench.browser import find_chromium
from cartobench.charts.drawn.source import Drawn
from cartobench.charts.mercator import to_pixels
from cartobench.charts.mosaic import tiles_under
from cartobench.charts.skyvector import page_address
from cartobench.charts.source import STYLES, Site
from cartobench.charts.tab import CLIP, HEIGHT_PX, WIDTH_PX
from cartobench.config.charts import SkyVector
from cartobench.threads import usable_threads

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from standins.map_page import MapPage

# A child's peak memory starts at its parent's, so a small process goes between the two.
LAUNCHER = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)"""
SPAN_PX = 600 * 2**0.5  # of zoom 11, in one chart


def run_charts(label, *options):
    with tempfile.TemporaryDirectory() as out:
        command = [Path(sys.executable).with_name("cartobench"), "charts", "--out", out, *options]
        start = time.perf_counter()
        used = subprocess.check_output([sys.executable, "-c", LAUNCHER, *map(str, command)])
        seconds = time.perf_counter() - start
        pairs = len(list(Path(out, "ifr").iterdir()))
    cpu_s, peak_mib = map(float, used.split())
    print(f"{label}: {pairs} pairs in {seconds:.1f} s ({cpu_s:.1f} s of CPU), {peak_mib:.0f} MiB")
    return seconds / pairs


def compare(label, plain, sites, ours_s):
    start = time.perf_counter()
    plain(sites)
    each_s = (time.perf_counter() - start) / len(sites)
    print(f"  {label}: {each_s:.3f} s a pair over {len(sites)}; ours is {each_s / ours_s:.1f}x")


def scattered_sites(count, folder):
    """Sites over Pennsylvania and its neighbours, as dense as the study's."""
    dice = np.random.default_rng(0)
    lat, lon = dice.uniform(39, 41.5, count), dice.uniform(-82, -75.5, count)
    sites = [Site(f"S{n}", "", "", "", lat[n], lon[n], 0, 0, 0, 0) for n in range(count)]
    pd.DataFrame(sites).to_csv(folder / "sites.csv", index=False)
    return sites


def chart_box(site):
    x, y = to_pixels(site.lat, site.lon, 11)
    return np.array([x, y, x, y]) + np.array([-1, -1, 1, 1]) * SPAN_PX / 2


def drawn(size, _folder):
    run_charts("drawn", "--count", size or 1185)


def memory(size, folder):
    for count in (size or 1185, 10 * (size or 1185)):
        scattered_sites(count, folder)
        run_charts("drawn", "--sites", folder / "sites.csv")


def tiles(size, folder):
    """JPEG tiles of zoom 11, as the FAA serves, each a piece of a drawn chart."""
    sites = scattered_sites(size or 1185, folder)
    needed = {tile for site in sites for tile in tiles_under(chart_box(site) / 256)}
    for style in STYLES:
        chart = Drawn(()).chart(sites[0], style).resize((850, 850))
        for x, y in needed:
            path = folder / f"{style}/11/{x}/{y}.jpg"
            path.parent.mkdir(parents=True, exist_ok=True)
            left, top = x % 3 * 256, y % 3 * 256
            chart.crop((left, top, left + 256, top + 256)).save(path, quality=85)
    templates = [f"--{style}={folder}/{style}/{{z}}/{{x}}/{{y}}.jpg" for style in STYLES]
    ours_s = run_charts("tiles", "--source=tiles", "--sites", folder / "sites.csv", *templates)

    def paste_crop_save(sites):
        for site in sites:
            box = chart_box(site)
            for style in STYLES:
                ground = Image.new("RGB", (round(SPAN_PX),) * 2)
                for x, y in tiles_under(box / 256):
                    with Image.open(folder / f"{style}/11/{x}/{y}.jpg") as tile:
                        ground.paste(tile, (x * 256 - int(box[0]), y * 256 - int(box[1])))
                ground.resize((600, 600)).save(folder / "plain.png")

    compare("a Pillow loop", paste_crop_save, sites[:40], ours_s)


def skyvector(size, folder):
    sites = scattered_sites(size or 40, folder)
    with MapPage() as page:
        options = ["--url", page.url, "--delay=0", "--sites", folder / "sites.csv"]
        ours_s = run_charts("skyvector", "--source=skyvector", *options)

        def page_per_capture(sites):
            """It waits only for the load event, the least that gives a whole picture here."""
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=find_chromium())
                for site in sites:
                    for style in STYLES:
                        tab = browser.new_page(viewport={"width": WIDTH_PX, "height": HEIGHT_PX})
                        tab.goto(page_address(SkyVector(url=page.url), site, style))
                        tab.screenshot(path=folder / "plain.png", clip=CLIP)
                        tab.close()
                browser.close()

        compare("a page per capture", page_per_capture, sites, ours_s)


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (drawn, tiles, skyvector, memory)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("jobs", nargs="+", choices=jobs)
    parser.add_argument("--size", type=int, help="pairs (default: 1185, or 40 for skyvector)")
    args = parser.parse_args()
    print(f"{usable_threads()} threads")
    for name in args.jobs:
        with tempfile.TemporaryDirectory() as scratch:
            jobs[name](args.size, Path(scratch))
