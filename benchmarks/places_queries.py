"""Time the store's indexed queries beside a full scan that gives the same rows."""

import argparse
import statistics
import time
from types import SimpleNamespace

import numpy as np
import pandas as pd

from cartobench.geo.algebra.query import Query
from cartobench.geo.algebra.sql import Place, run_query
from cartobench.places.build import store_from_frame
from cartobench.places.schema import literal, within

SOUTH_WEST, NORTH_EAST = (6.4, 2.7), (6.7, 4.3)  # about the extent of Lagos State
CATEGORIES = 20


def queries(store, lat, lon, name):
    """For each task, a function that runs the indexed SQL, and the scan."""
    km = f"distance_km({lat}, {lon}, lat, lon)"
    count = "SELECT count(*) FROM places WHERE"
    lookup = SimpleNamespace(place=lambda _: Place(None, "", lat, lon), categories=lambda k: [k])

    def nearest(**kind):
        query = Query(get="name", origin="here", order="nearest", **kind)
        return run_query(query, store, lookup).rows[0]["id"]

    def first(sql):
        return lambda: store.query(sql).rows[0][0]

    return {
        "nearest place": (
            nearest,
            f"SELECT id FROM places ORDER BY {km}, id LIMIT 1",
        ),
        "nearest of a kind": (
            lambda: nearest(kind="kind 3"),
            f"SELECT id FROM places WHERE category = 'kind 3' ORDER BY {km}, id LIMIT 1",
        ),
        "all within 2 km": (first(f"{count} {within(lat, lon, 2)}"), f"{count} {km} <= 2"),
        "a kind within 5 km": (
            first(f"{count} category = 'kind 3' AND {within(lat, lon, 5)}"),
            f"{count} category = 'kind 3' AND {km} <= 5",
        ),
        "by name": (
            first(f"SELECT place_id FROM names WHERE key = {literal(name)}"),
            f"SELECT id FROM places WHERE lower(name) = {literal(name)}",
        ),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--places", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=50)
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is not idle")
    args = parser.parse_args()
    clock = time.process_time if args.cpu_time else time.perf_counter
    random = np.random.default_rng(0)
    lat, lon = random.uniform(SOUTH_WEST, NORTH_EAST, (args.places, 2)).T
    names = [f"Place {n}" for n in range(args.places)]
    kinds = [f"kind {n % CATEGORIES}" for n in range(args.places)]
    start = clock()
    store = store_from_frame(
        pd.DataFrame({"name": names, "category": kinds, "lat": lat, "lon": lon})
    )
    print(f"{args.places:,} places stored in SQLite, in memory, in {clock() - start:.1f} s")
    points = random.uniform(SOUTH_WEST, NORTH_EAST, (args.repeats, 2)).round(5).tolist()
    trials = [queries(store, *point, f"place {n}") for n, point in enumerate(points)]
    print(f"{'':20} {'median ms':>10} {'worst ms':>10} {'scan ms':>10}")
    for task in trials[0]:
        times = []
        for trial in trials:
            start = clock()
            answer = trial[task][0]()
            times.append(1000 * (clock() - start))
        start = clock()
        scanned = store.query(trials[-1][task][1]).rows[0][0]
        scan_ms = 1000 * (clock() - start)
        if scanned != answer:
            raise SystemExit(f"{task}: the index gives {answer}, but the scan {scanned}")
        print(f"{task:20} {statistics.median(times):10.2f} {max(times):10.2f} {scan_ms:10.0f}")


if __name__ == "__main__":
    main()
