"""How many threads a job should use, and the one way to spread work over them."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usable_threads() -> int:
    """The job's share of cores, which Snakemake sets, but no more than the machine has."""
    return min(usable_cores(), int(os.environ.get("OMP_NUM_THREADS") or usable_cores()))


def ordered_map(
    function: Callable[[T], R], items: Iterable[T], workers: int, ahead: int | None = None
) -> Generator[R, None, None]:
    """`map` in threads, at most `ahead` items (four a worker) beyond the last result taken.

    After an error no further item starts. Those under way finish, so their work is not lost.
    """
    errors: list[BaseException] = []

    def run(item: T) -> R:
        if errors:
            raise errors[0]
        try:
            return function(item)
        except BaseException as error:
            errors.append(error)
            raise

    pool = ThreadPoolExecutor(workers)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(run, item))
            if len(pending) >= (ahead or 4 * workers):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
