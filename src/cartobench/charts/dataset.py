"""Building a charts folder: vfr/, ifr/, sites.csv, manifest.csv and, if any failed, failed.csv."""

import hashlib
import logging
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pandas as pd
from filelock import FileLock, Timeout
from tqdm import tqdm

from cartobench.charts.folder import Folder
from cartobench.charts.sites import candidate_sites, neighbours_together, shuffled, with_footprints
from cartobench.charts.source import ChartError, ChartSource, ServiceError, Site
from cartobench.charts.store import ChartStore, scratch_folder
from cartobench.config.charts import Charts, Sites
from cartobench.errors import UserError
from cartobench.files import cache_folder
from cartobench.tables import write_table
from cartobench.threads import usable_threads

OUTAGE_SITES = 20  # this many service failures in a row stop the run
MOST_WORKERS = 8  # more threads only wait for the interpreter

log = logging.getLogger(__name__)


def build_dataset(
    sites: Sites, charts: Charts, seed: int, out: Path, workers: int | None = None
) -> None:
    """Chart a seeded sample of sites. The next site in the seeded order replaces one that fails."""
    failures = chart_sites(sites, charts, out, seed, workers)
    for ident, reason in failures.items():
        log.warning("Left out %s. %s.", ident, reason)


def chart_sites(
    sites: Sites, charts: Charts, out: Path, seed: int | None = None, workers: int | None = None
) -> dict[str, str]:
    """Chart `sites.count` sites, in their table's order if there is no seed.

    Returns why each site failed, by ident. Raises `UserError` if too few are left.
    """
    _refuse_to_overwrite(sites, charts, out)
    with _locked(out), closing(_open_source(charts, out)) as source:
        if isinstance(source, Folder):
            candidates = source.sites(sites)
        else:
            candidates = with_footprints(candidate_sites(sites), charts.scale)
        wanted = sites.count or len(candidates)
        if wanted > len(candidates):
            raise UserError(
                f"The count is {wanted}, but only {len(candidates)} sites fit the settings. "
                "Lower it, or set it to null for all of them."
            )
        if seed is not None:
            candidates = shuffled(candidates, seed)
        threads = max(workers or min(usable_threads(), MOST_WORKERS), source.threads)
        store = ChartStore(out, source, charts)
        if not _is_in(out, sites.file):
            (out / "sites.csv").unlink(missing_ok=True)  # it vouches for a finished folder
        finished = False
        try:
            chosen = _fill(store, candidates, wanted, threads)
            failures = _failures(store, candidates)
            if chosen.empty and charts.source == "tiles" and "HTTP 404" in str(failures):
                log.warning("No site has tiles. Check the zoom; for a TMS server, write {-y}.")
            store.write_failures(failures)
            finished = not failures or (seed is not None and len(chosen) >= (sites.count or 1))
        finally:
            store.close(finished)
        if seed is not None and not finished:
            ident, reason = next(iter(failures.items()))
            raise UserError(
                f"Only {len(chosen)} of {wanted} sites have charts; {out / 'failed.csv'} names "
                f"the {len(failures)} that failed. The first is {ident}. {reason}."
            )
        if not _is_in(out, sites.file):
            write_table(chosen, out / "sites.csv")
    return failures


def _fill(store: ChartStore, candidates: pd.DataFrame, wanted: int, threads: int) -> pd.DataFrame:
    """The first sites that work. Those that failed before go last, so replacements stay chosen."""
    failed_before = candidates.ident.isin(_failures(store, candidates))
    queue = pd.concat([candidates[~failed_before], candidates[failed_before]])
    chosen: set[str] = set()
    down = 0
    with tqdm(total=wanted, desc="charts", unit="site", mininterval=2, delay=5) as progress:
        while (missing := wanted - len(chosen)) and len(queue):
            batch, queue = queue.iloc[:missing], queue.iloc[missing:]
            with closing(_attempts(store, neighbours_together(batch), threads)) as attempts:
                for site, error in attempts:
                    down = down + 1 if isinstance(error, ServiceError) else 0
                    if down == OUTAGE_SITES:
                        raise UserError(
                            f"Stopped after the service failed for {down} sites in a row. "
                            f"{error}. Run again to resume."
                        )
                    if error is None:
                        chosen.add(site.ident)
                        progress.update()
    return candidates[candidates.ident.isin(chosen)]


def _failures(store: ChartStore, candidates: pd.DataFrame) -> dict[str, str]:
    sites = (Site(*row) for row in candidates.itertuples(index=False))
    return {site.ident: reason for site in sites if (reason := store.failure(site))}


def _attempts(
    store: ChartStore, sites: pd.DataFrame, threads: int
) -> Generator[tuple[Site, ChartError | None], None, None]:
    def attempt(site: Site) -> tuple[Site, ChartError | None]:
        try:
            store.ensure_pair(site)
        except ChartError as error:
            return site, error
        return site, None

    pool = ThreadPoolExecutor(threads)
    queued: deque[Future[tuple[Site, ChartError | None]]] = deque()
    try:
        for row in sites.itertuples(index=False):
            queued.append(pool.submit(attempt, Site(*row)))
            if len(queued) > 8 * threads:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    except BaseException:
        store.source.interrupt()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _open_source(charts: Charts, out: Path) -> ChartSource:
    """Each source's libraries load only when it is used."""
    if charts.source == "drawn":
        from cartobench.charts.drawn.source import Drawn

        return Drawn(charts.without)
    if charts.source == "skyvector":
        from cartobench.charts.skyvector import SkyVector

        return SkyVector(charts)
    if charts.source == "folder" and charts.folder:
        return Folder(charts.folder)
    from cartobench.charts.tiles import Tiles

    return Tiles(charts, scratch_folder(out))


def _refuse_to_overwrite(sites: Sites, charts: Charts, out: Path) -> None:
    if charts.source == "folder" and charts.folder and charts.folder.resolve() == out.resolve():
        raise UserError(f"{out} holds the pairs to read. Choose another folder for the output.")


def _is_in(out: Path, file: Path | None) -> bool:
    """Whether the user's own table is the folder's sites.csv, which must then stay as it is."""
    return file is not None and file.resolve() == (out / "sites.csv").resolve()


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    name = hashlib.sha256(bytes(out.resolve())).hexdigest()[:16]
    try:
        with FileLock(cache_folder() / "locks" / f"charts-{name}", timeout=0):
            yield
    except Timeout:
        raise UserError(f"Another run is writing to {out}.") from None
