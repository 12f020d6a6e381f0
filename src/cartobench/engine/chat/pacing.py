"""How many requests a server is sent at once."""

import threading
import time
from statistics import median

START, MOST = 8, 64
#: Replies slower than this many times the usual are taken to have waited in a queue.
QUEUED = 1.6


class Pace:
    """Rises while replies come as fast as the first did, and halves when the server objects.

    `concurrency`, if given, is both the start and the most.
    """

    def __init__(self, concurrency: int | None) -> None:
        self.start, self.most = concurrency or START, concurrency or MOST
        self.limit = float(self.start)
        self._holders: set[int] = set()
        self._changed = threading.Condition()
        self._first_s: list[float] = []
        self._halved_at = float("-inf")

    def take(self) -> None:
        """Wait for a slot, unless this thread holds one."""
        with self._changed:
            if threading.get_ident() not in self._holders:
                self._changed.wait_for(lambda: len(self._holders) < int(self.limit))
                self._holders.add(threading.get_ident())

    def release(self) -> None:
        with self._changed:
            self._holders.discard(threading.get_ident())
            self._changed.notify(max(0, int(self.limit) - len(self._holders)))

    def answered(self, seconds: float) -> None:
        with self._changed:
            if len(self._first_s) < START:
                self._first_s.append(seconds)
            if self.limit < self.start:
                step = 1 / self.limit
            elif seconds > QUEUED * median(self._first_s):
                step = max(-0.5, self.start - self.limit)
            else:  # doubles each round trip until the first objection, then creeps
                step = 1 if self._halved_at == float("-inf") else 1 / self.limit
            self.limit = min(self.limit + step, self.most)

    def objected(self, sent_at: float) -> None:
        """Requests that were sent together count as one objection."""
        with self._changed:
            if sent_at > self._halved_at:
                self.limit, self._halved_at = max(1, self.limit / 2), time.monotonic()
