"""A model behind an OpenAI-compatible chat server."""

import json
import re
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from itertools import islice

from tqdm import tqdm

from cartobench.config.models import ModelSpec
from cartobench.engine.backend import unreadable_image
from cartobench.engine.chat.asking import Asker
from cartobench.engine.chat.completion import Completion
from cartobench.engine.chat.faults import Fault, RequestError
from cartobench.engine.chat.pacing import MOST, START
from cartobench.engine.chat.pictures import Gallery
from cartobench.engine.chat.released import ReleasedReplies
from cartobench.engine.chat.request import Request, request_for
from cartobench.engine.chat.snapshots import Snapshot, Snapshots, described
from cartobench.engine.chat.store import ReplyStore, Stored
from cartobench.engine.store import Claims
from cartobench.engine.types import Chat, Message, Reply, Scene
from cartobench.errors import UserError
from cartobench.images import ImageError
from cartobench.threads import ordered_map

#: How far the other threads may run ahead of one slow reply.
AHEAD = 2048
#: The settings that can change a reply.
DECISIVE = {"base_url", "temperature", "seed", "logprobs", "extra_body", "reasoning_effort"}


@dataclass(frozen=True)
class Outcome:
    reply: Reply
    snapshot: Snapshot = None
    fault: Fault | None = None
    stored_on: datetime | None = None  # if it comes from an earlier run


class ServerModel:
    """The `Model` that `open_model` returns for a server. Stored replies need no key or server."""

    abilities = frozenset({"answer", "generate"})

    def __init__(self, spec: ModelSpec) -> None:
        assert spec.server is not None
        self.spec, self.server = spec, spec.server
        self.repeat = 0
        settings = self.server.model_dump(include=DECISIVE, exclude_none=True)
        if self.server.temperature is not None:
            settings["temperature"] = float(self.server.temperature)
        self.identity = {"backend": "chat server 2", "model": spec.id} | {
            name: value if isinstance(value, str) else json.dumps(value, sort_keys=True)
            for name, value in settings.items()
        }
        self.store = ReplyStore(spec.id, self.server.base_url)
        is_dated = bool(re.search(r"20\d\d-?\d\d-?\d\d", spec.id))
        self._snapshots = Snapshots(self.store, self.server.provider.rotates or is_dated)
        self._released = ReleasedReplies(spec)
        self._gallery, self._claims = Gallery(spec.tile_edge), Claims()
        self._opened, self._has_replied = time.time(), False
        self._lock = threading.Lock()
        self._asker: Asker | None = None
        self._said: set[str] = set()

    @property
    def has_replies(self) -> bool:
        return self._snapshots.current is not None or self._released.written.timestamp() > 0

    def forward(
        self, scenes: Iterable[Scene], prompts: Sequence[str], opening: Sequence[Message] = ()
    ) -> Iterator[list[Reply]]:
        chats = (
            Chat((*opening, Message("user", prompt)), scene)
            for scene in scenes
            for prompt in prompts
        )
        wanted = self.server.logprobs
        logprobs = self.server.provider.logprobs if wanted is None else wanted
        replies = self._replies(chats, partial(self._outcome, logprobs=logprobs))
        while row := list(islice(replies, len(prompts))):
            yield row

    def generate(
        self, chats: Iterable[Chat], max_tokens: int | None = None, stop: Sequence[str] = ()
    ) -> Iterator[Reply]:
        return self._replies(chats, partial(self._outcome, limits=(max_tokens, stop)))

    def _replies(
        self, chats: Iterable[Chat], outcome_of: Callable[..., Outcome]
    ) -> Iterator[Reply]:
        """Replies flow until one is missing. The rest wait for its last try, at the end."""
        held: list[tuple[Chat, Outcome]] = []
        with closing(self._each(chats, partial(outcome_of, patient=True))) as first_tries:
            for chat, outcome in first_tries:
                if held or not self._is_final(outcome):
                    held.append((chat, outcome))
                else:
                    yield self._handed_out(outcome)
        # Backwards, so that requests which broke the server do not keep the others from it.
        again = [at for at, (_, outcome) in enumerate(held) if not self._is_final(outcome)][::-1]
        last_tries = self._each((held[at][0] for at in again), partial(outcome_of, patient=False))
        for tried, at in zip(last_tries, again, strict=True):
            held[at] = tried
        outcomes = [outcome for _, outcome in held]
        faults = {outcome.fault for outcome in outcomes}
        if outcomes and not self._has_replied and faults <= {Fault.SET_UP, Fault.REFUSED}:
            raise UserError(outcomes[0].reply.error)  # there is nothing to keep
        yield from map(self._handed_out, outcomes)

    def _each(
        self, chats: Iterable[Chat], outcome_of: Callable[[Chat], Outcome]
    ) -> Generator[tuple[Chat, Outcome], None, None]:
        """Spare threads prepare requests and store replies, so the server's slots stay full."""
        if self._asker:
            self._asker.client.resume()
        workers = (self.server.concurrency or MOST) + START
        work = ordered_map(lambda chat: (chat, outcome_of(chat)), chats, workers, AHEAD, self._halt)
        try:
            yield from work
        finally:
            self.store.commit()

    def _halt(self) -> None:
        """Wake the threads that wait for the server, as nobody wants their replies."""
        if self._asker:
            self._asker.client.stop(RequestError("The run was stopped.", Fault.BUSY))

    def _is_final(self, outcome: Outcome) -> bool:
        if outcome.reply.status == "failed":
            return False
        return outcome.reply.status == "skipped" or self._snapshots.accepts(outcome.snapshot)

    def _handed_out(self, outcome: Outcome) -> Reply:
        if outcome.reply.status not in ("failed", "skipped"):
            self._snapshots.hand_out(outcome.snapshot)
            self._has_replied = True
        if outcome.stored_on and described(outcome.snapshot) not in self._said:
            self._said.add(described(outcome.snapshot))
            days = (datetime.now(UTC) - outcome.stored_on).days
            self._notify(
                f"Reusing cached replies by {described(outcome.snapshot)}, from "
                f"{outcome.stored_on:%Y-%m-%d} ({days} days old). To ask afresh, pass --refresh, "
                f"or give the server `refresh_before: {datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}`."
            )
        return replace(outcome.reply, repeat=self.repeat)

    def _outcome(
        self,
        chat: Chat,
        patient: bool,
        logprobs: bool = False,
        limits: tuple[int | None, Sequence[str]] = (None, ()),
    ) -> Outcome:
        def request(refused: Iterable[str]) -> Request:
            return request_for(
                chat,
                self.spec.id,
                self.server,
                self._gallery,
                logprobs=logprobs,
                repeat=self.repeat,
                refused=set(refused),
            )

        try:
            whole = request(())
            key = whole.key(self.repeat)
            with self._claims.holding([key]):
                stored = next(filter(self._is_usable, self.store.find(key)), None)
                if stored is None and (released := self._from_release(chat, *limits)):
                    return released
                outcome = stored and self._read(stored, chat)
                while outcome is None or self._wants_room(outcome, stored):
                    stored = self._fetch(
                        key, lambda no: request(no) if no else whole, stored, patient
                    )
                    outcome = self._read(stored, chat)
                return outcome
        except (OSError, ImageError) as error:
            return Outcome(unreadable_image(error))
        except RequestError as error:
            does_not_fit = error.fault in (Fault.TOO_LONG, Fault.TOO_MUCH_ROOM)
            reply = Reply(status="skipped" if does_not_fit else "failed", error=str(error))
            return Outcome(reply, fault=error.fault)

    def _wants_room(self, outcome: Outcome, stored: Stored | None) -> bool:
        is_cut = outcome.reply.status == "truncated"
        return is_cut and stored is not None and stored.room < self.server.most_tokens

    def _fetch(
        self, key: bytes, request: Callable[[set[str]], Request], cut: Stored | None, patient: bool
    ) -> Stored:
        with self._lock:
            self._asker = asker = self._asker or Asker(
                self.server, self.spec.id, self.store, self._snapshots, self._notify
            )
        try:
            stored = asker.ask(request, cut, patient)
            self.store.add(key, stored, when_safe=asker.client.pace.release)
        finally:
            asker.client.pace.release()
        return stored

    def _is_usable(self, stored: Stored) -> bool:
        snapshot = (stored.served_model, stored.fingerprint)
        return self._is_fresh(stored.received) and self._snapshots.accepts(snapshot)

    def _is_fresh(self, received: float) -> bool:
        return not self.server.refresh_before or received >= self.server.refresh_before.timestamp()

    def _from_release(
        self, chat: Chat, max_tokens: int | None, stop: Sequence[str]
    ) -> Outcome | None:
        written = self._released.written
        if self.repeat or not (
            self._snapshots.accepts(None) and self._is_fresh(written.timestamp())
        ):
            return None
        reply = self._released.find(chat, max_tokens, stop)
        return Outcome(self._priced(reply), stored_on=written) if reply else None

    def _read(self, stored: Stored, chat: Chat) -> Outcome:
        """Raw responses are parsed on every use, so a better parser needs no new request."""
        completion = Completion.model_validate_json(stored.response)
        received = datetime.fromtimestamp(stored.received, UTC)
        reply = replace(
            completion.reply(chat),
            error=stored.note,
            input_tokens=stored.input_tokens,
            output_tokens=stored.output_tokens,
            served_model=stored.served_model,
            fingerprint=stored.fingerprint,
            answered_at=received.isoformat(timespec="seconds"),
        )
        snapshot = (stored.served_model, stored.fingerprint)
        is_old = stored.received < self._opened
        return Outcome(self._priced(reply), snapshot, stored_on=received if is_old else None)

    def _priced(self, reply: Reply) -> Reply:
        usd = self.server.usd(reply.input_tokens, reply.output_tokens)
        return replace(reply, usd=usd) if self.server.is_priced else reply

    def _notify(self, notice: str) -> None:
        opening = notice.partition(". ")[0]
        if opening not in self._said:
            self._said.add(opening)
            tqdm.write(f"{self.spec.label}: {notice}", file=sys.stderr)
