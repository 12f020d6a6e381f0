"""The cap on what a chat server may cost, kept across processes and runs."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from filelock import FileLock

from cartobench.config.server import Server
from cartobench.engine.chat.faults import Fault, RequestError
from cartobench.engine.chat.store import ReplyStore

#: With less money left than buys a reply of this many tokens, no request goes out.
LEAST_ROOM = 64


@dataclass
class Bill:
    """The most that the next try can cost, and what the tries so far did cost, in tokens."""

    most_input: int
    room: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Budget:
    """Counts tokens, not money, so that correcting a price corrects the past too.

    Processes take turns at a capped account, so only this one's requests need reserving.
    """

    def __init__(self, server: Server, store: ReplyStore) -> None:
        self._server, self._store, self._cap_usd = server, store, server.cap_usd()
        self._turn = FileLock(store.path.with_suffix(".lock"), thread_local=False)
        self._settled = threading.Condition()
        self._reserved: list[float] = []

    @contextmanager
    def charging(self, bill: Bill) -> Iterator[Callable[[int, int], None]]:
        """Reserve the most that a try can cost, until its real tokens are charged.

        A try that timed out or was cut costs that most, and any other error nothing. The cap's
        last dollars buy a smaller `bill.room`.
        """
        with self._settled:
            usd = 0.0 if self._cap_usd is None else self._reserve(bill, self._cap_usd)
        charges = [(bill.most_input, bill.room)]
        try:
            yield lambda inputs, outputs: charges.append((inputs, outputs))
        except RequestError as error:
            if len(charges) == 1 and error.fault not in (Fault.SLOW, Fault.CUT):
                charges.append((0, 0))
            raise
        finally:
            inputs, outputs = charges[-1]
            bill.input_tokens += inputs
            bill.output_tokens += outputs
            with self._settled:
                self._store.spend(inputs, outputs)
                if self._cap_usd is not None:
                    self._reserved.remove(usd)
                    self._end_turn()
                    self._settled.notify_all()

    def _reserve(self, bill: Bill, cap_usd: float) -> float:
        while True:
            if not self._turn.is_locked:
                self._turn.acquire()
                self._store.commit()  # which reads what other processes spent
            left = cap_usd - self._server.usd(*self._store.spent) - sum(self._reserved)
            room = bill.room
            while not self._reserved and room > LEAST_ROOM and self._cost(bill, room) > left:
                room //= 2
            if (usd := self._cost(bill, room)) <= left:
                bill.room = room
                self._reserved.append(usd)
                return usd
            if not self._reserved:
                self._end_turn()
                raise self.exhausted()
            self._settled.wait()  # requests under way mostly cost less than they reserved

    def _cost(self, bill: Bill, room: int) -> float:
        return self._server.usd(bill.most_input, room)

    def _end_turn(self) -> None:
        if not self._reserved:
            self._store.commit()
            self._turn.release()

    def exhausted(self) -> RequestError:
        return RequestError(
            f"{self._store.account} has reached its spending cap of ${self._cap_usd:g}, at "
            f"${self._server.usd(10**6, 0):g} and ${self._server.usd(0, 10**6):g} a million input "
            "and output tokens. Its replies so far are kept. To go on, raise max_spend_usd "
            "(--max-spend-usd), or correct input_usd_per_million and output_usd_per_million "
            "(--input-usd-per-million, --output-usd-per-million).",
            Fault.SPENT,
        )
