"""Which weights answer behind a model's name, so that no result blends two."""

import json
import threading
import time

from cartobench.engine.chat.store import ReplyStore
from cartobench.engine.types import SnapshotChangedError

#: The served model and its fingerprint. None is a reply that was stored without them.
Snapshot = tuple[str, str] | None


def described(snapshot: Snapshot) -> str:
    if snapshot is None:
        return "an unrecorded snapshot"
    model, fingerprint = snapshot
    return f"{model or 'an unnamed snapshot'} ({fingerprint})".removesuffix(" ()")


class Snapshots:
    """The current snapshot is the last that was seen live, in this run or an earlier one.

    A provider with many machines sends several fingerprints for one snapshot. Once one comes back
    after another, or where `rotating` says so from the start, only the served model counts.
    """

    def __init__(self, store: ReplyStore, rotating: bool) -> None:
        self._store, self._lock = store, threading.Lock()
        self._rotating = rotating or bool(store.fact("fingerprints rotate"))
        last = store.fact("snapshot")
        self.current: Snapshot = tuple(json.loads(last)) if last else None
        self._seen_live: set[Snapshot] = set()
        self._changed_at = float("-inf")
        self._handed_out: list[Snapshot] = []  # at most one

    def accepts(self, snapshot: Snapshot) -> bool:
        """Whether a stored reply from this snapshot may be used."""
        if snapshot is None:
            return not self._seen_live and self._handed_out in ([], [None])
        return self._same(snapshot, self.current) and (
            bool(self._seen_live) or self._handed_out != [None]
        )

    def saw(self, snapshot: tuple[str, str], sent_at: float) -> None:
        with self._lock:
            # A request sent before a change may be answered by the old weights after it.
            if not self._same(snapshot, self.current) and sent_at > self._changed_at:
                if snapshot in self._seen_live and self.current and snapshot[0] == self.current[0]:
                    self._rotating = True
                    self._store.learn("fingerprints rotate", "yes")
                else:
                    self.current, self._changed_at = snapshot, time.monotonic()
                    self._store.learn("snapshot", json.dumps(snapshot))
            self._seen_live.add(snapshot)

    def hand_out(self, snapshot: Snapshot) -> None:
        """Raises if this reply would join others from another snapshot, and starts afresh."""
        if not self._handed_out:
            self._handed_out = [snapshot]
        elif not self._same(snapshot, before := self._handed_out[0]):
            self._handed_out = []
            raise SnapshotChangedError(
                f"{self._store.account} changed from {described(before)} to "
                f"{described(snapshot)}. Replies of the two are never blended; run again to ask "
                "the newer for all."
            )

    def _same(self, one: Snapshot, other: Snapshot) -> bool:
        return one == other or bool(self._rotating and one and other and one[0] == other[0])
