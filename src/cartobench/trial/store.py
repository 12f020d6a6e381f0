"""The store of human answers: one SQLite file, and a copy of every image that was dealt.

A trial's row carries its whole item, so an answer can be graded whatever becomes of the samples.
"""

import hashlib
import json
import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from enum import IntEnum
from pathlib import Path
from typing import Any

from cartobench.errors import UserError
from cartobench.files import replacing
from cartobench.images import read_image

MAPS_CHANGED = "The maps changed while the study was served. It needs a restart."
DATABASE = "answers.sqlite"
FORMAT_VERSION = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS participants (
    participant INTEGER PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    started_at TEXT NOT NULL,
    scripted INTEGER NOT NULL,
    procedure TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS trials (
    participant INTEGER NOT NULL REFERENCES participants,
    position INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    item TEXT NOT NULL,
    ticket TEXT,
    shown_at TEXT,
    reply TEXT,
    answered_at TEXT,
    viewing TEXT,
    PRIMARY KEY (participant, position)
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


#: The reply to a trial whose maps were sent, but never reached the screen.
UNSEEN = ""


class Role(IntEnum):
    """Stored in the column `practice`."""

    SCORED = 0
    PRACTICE = 1
    EXAMPLE = 2


@dataclass(frozen=True)
class Item:
    item: str
    kind: str
    question: str
    options: list[str]
    truth: str
    category: str
    cluster: str
    lat: str
    lon: str
    source: str
    protocol: str
    images: list[str]  # paths from the project's root, when the item was dealt
    hashes: list[str]  # their SHA-256, which names the kept copies


@dataclass(frozen=True)
class Participant:
    number: int
    scripted: bool
    procedure: dict[str, Any]


@dataclass(frozen=True)
class Turn:
    """One participant's meeting with one item."""

    position: int
    role: Role
    item: Item
    shown: bool
    reply: str | None
    seen: bool


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def was_seen(viewing: dict[str, Any]) -> bool:
    """Whether the maps had some time and some room on the screen, as far as the page could tell."""
    unknown_after_reload = viewing.get("reloaded") and viewing.get("exposure_ms") is None
    return not (unknown_after_reload or 0 in map(viewing.get, ("exposure_ms", "image_width_px")))


def kept_image(folder: Path, original: str, digest: str) -> Path:
    return folder / "images" / f"{digest}{Path(original).suffix.lower()}"


class AnswerStore:
    """Safe to share between threads. A method returns only once its change is on disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self._lock = threading.Lock()
        self._database = _connect(folder)
        self._database.executescript(SCHEMA)

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._database:
            yield self._database

    def enrol(self, token: str, scripted: bool, procedure: dict[str, Any], limit: int) -> int:
        with self._transaction() as database:
            if database.execute("SELECT count(*) FROM participants").fetchone()[0] >= limit:
                raise UserError(f"The study is full: it takes {limit} participants.")
            added = database.execute(
                "INSERT INTO participants VALUES (NULL, ?, ?, ?, ?) RETURNING participant",
                (sha256(token.encode()), _now(), scripted, json.dumps(procedure)),
            )
            return int(added.fetchone()[0])

    def deal(self, number: int, hand: Sequence[tuple[Role, Item]]) -> None:
        for _, item in hand:
            for original, digest in zip(item.images, item.hashes, strict=True):
                self._keep(original, digest)
        with self._transaction() as database:
            database.executemany(
                "INSERT INTO trials (participant, position, practice, item) VALUES (?, ?, ?, ?)",
                [
                    (number, position, role, json.dumps(asdict(item)))
                    for position, (role, item) in enumerate(hand)
                ],
            )

    def _keep(self, original: str, digest: str) -> None:
        copy = kept_image(self.folder, original, digest)
        if copy.exists():
            return
        data = Path(original).read_bytes() if Path(original).is_file() else b""
        if sha256(data) != digest:
            raise UserError(MAPS_CHANGED)
        read_image(data, original)  # a damaged one must not stop someone halfway
        with replacing(copy) as partial, partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    def participant(self, token: str) -> Participant | None:
        with self._transaction() as database:
            row = database.execute(
                "SELECT * FROM participants WHERE token_hash = ?", (sha256(token.encode()),)
            ).fetchone()
        if row is None:
            return None
        return Participant(row["participant"], bool(row["scripted"]), json.loads(row["procedure"]))

    def turns(self, number: int) -> list[Turn]:
        with self._transaction() as database:
            rows = database.execute(
                "SELECT position, practice, item, shown_at, reply, viewing FROM trials"
                " WHERE participant = ? ORDER BY position",
                (number,),
            ).fetchall()
        return [
            Turn(
                position,
                Role(role),
                Item(**json.loads(item)),
                bool(shown_at),
                reply,
                was_seen(json.loads(viewing or "{}")),
            )
            for position, role, item, shown_at, reply, viewing in rows
        ]

    def show(self, number: int, position: int, ticket: str) -> bool:
        """Whether the images may go out. If scored: once, or again for a ticket whose were lost."""
        with self._transaction() as database:
            changed = database.execute(
                "UPDATE trials SET ticket = :ticket, shown_at = :now"
                " WHERE participant = :number AND position = :position AND reply IS NULL"
                " AND (practice OR coalesce(ticket, :ticket) = :ticket)",
                {"ticket": ticket, "now": _now(), "number": number, "position": position},
            )
            return changed.rowcount == 1

    def answer(self, number: int, position: int, reply: str, viewing: dict[str, Any]) -> None:
        """The first answer stands, so sending one again is harmless."""
        with self._transaction() as database:
            database.execute(
                "UPDATE trials SET reply = ?, answered_at = ?, viewing = ?"
                " WHERE participant = ? AND position = ? AND reply IS NULL",
                (reply, _now(), json.dumps(viewing), number, position),
            )


def reportable_answers(folder: Path) -> list[dict[str, Any]]:
    """People's scored answers: no practice, nothing scripted. Creates nothing."""
    if not (folder / DATABASE).exists():
        return []
    with closing(_connect(folder)) as database:
        if database.execute("PRAGMA user_version").fetchone()[0] == 0:  # killed while being made
            return []
        rows = database.execute(
            "SELECT participant, position, procedure, item, reply, shown_at, answered_at, viewing,"
            " practised, finished FROM trials JOIN participants USING (participant) JOIN ("
            "   SELECT participant, sum(practice = ?) AS practised,"
            "   count(reply) = count(*) AS finished FROM trials GROUP BY participant"
            " ) USING (participant) WHERE reply != ? AND NOT practice AND NOT scripted"
            " ORDER BY participant, position",
            (Role.PRACTICE, UNSEEN),
        )
        return [dict(row) for row in rows]


def fingerprint(folder: Path) -> str:
    """Changes exactly when the answers that reach a report do."""
    return sha256(json.dumps(reportable_answers(folder)).encode())


def _connect(folder: Path) -> sqlite3.Connection:
    path = folder / DATABASE
    try:
        database = sqlite3.connect(path, timeout=30, check_same_thread=False)
        # No write-ahead log: a copy of the one file is then a whole backup.
        database.execute("PRAGMA synchronous = EXTRA")
        version = database.execute("PRAGMA user_version").fetchone()[0]
    except sqlite3.DatabaseError as error:
        raise UserError(f"{path}: the human answers cannot be read ({error}).") from error
    if version > FORMAT_VERSION:
        database.close()
        raise UserError(f"{path} was written by a later cartobench; upgrade to read it.")
    database.row_factory = sqlite3.Row
    return database


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
