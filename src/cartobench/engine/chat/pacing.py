"""How many requests a server is sent at once."""

import threading
import time
from collections import deque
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
        self._waiting: deque[tuple[int, threading.Event]] = deque()
        self._lock = threading.Lock()
        self._first_s: list[float] = []
        self._halved_at = float("-inf")

    def take(self) -> None:
        """Wait for a slot, unless this thread holds one.

        First come, first served, so that a sample's prompts reach a prefix cache in a row.
        """
        thread, turn = threading.get_ident(), threading.Event()
        with self._lock:
            if thread in self._holders:
                return
            self._waiting.append((thread, turn))
            self._admit()
        turn.wait()

    def release(self) -> None:
        with self._lock:
            self._holders.discard(threading.get_ident())
            self._admit()

    def _admit(self) -> None:
        while self._waiting and len(self._holders) < int(self.limit):
            thread, turn = self._waiting.popleft()
            self._holders.add(thread)
            turn.set()

    def answered(self, seconds: float) -> None:
        with self._lock:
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
        with self._lock:
            if sent_at > self._halved_at:
                self.limit, self._halved_at = max(1, self.limit / 2), time.monotonic()
