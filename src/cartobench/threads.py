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
    function: Callable[[T], R],
    items: Iterable[T],
    workers: int,
    ahead: int | None = None,
    halt: Callable[[], None] = lambda: None,
) -> Generator[R, None, None]:
    """`map` in threads, at most `ahead` items (four a worker) beyond the last result taken.

    After an error no further item starts. Those under way finish, so their work is not lost;
    `halt` is called first, to tell them not to linger.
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

    def next_result() -> R:
        pending[0].exception()  # it stays pending if this wait is interrupted
        return pending.popleft().result()

    pool = ThreadPoolExecutor(workers)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(run, item))
            while pending and (pending[0].done() or len(pending) >= (ahead or 4 * workers)):
                yield next_result()
        while pending:
            yield next_result()
    finally:
        if not all(future.done() for future in pending):
            pool.shutdown(wait=False, cancel_futures=True)
            halt()
        pool.shutdown(cancel_futures=True)
