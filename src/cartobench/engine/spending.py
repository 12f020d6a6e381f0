"""The cap on what a chat server may cost, kept across processes and runs."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from cartobench.config.server import Server
from cartobench.errors import UserError
from cartobench.files import cache_folder

DEFAULT_CAP_USD = 10.0


@dataclass
class Bill:
    """Starts as the most that a request can cost, and stays so unless the truth is learnt."""

    input_tokens: int
    output_tokens: int


class Budget:
    """Counts tokens, not money, so that correcting a price corrects the past too."""

    def __init__(self, server: Server, model: str) -> None:
        self._server = server
        self._account = f"{model} at {server.base_url}"
        self._cap_usd = server.max_spend_usd
        if self._cap_usd is None and server.key():
            self._cap_usd = DEFAULT_CAP_USD
        self._path = cache_folder() / "spending-v1.sqlite"
        self._settled = threading.Condition()
        self._in_flight = 0

    @contextmanager
    def charging(self, bill: Bill) -> Iterator[None]:
        """Reserve `bill` before a request, and settle to what it holds afterwards."""
        if self._cap_usd is None:
            yield
            return
        reserved = (bill.input_tokens, bill.output_tokens)
        with self._settled:
            while not self._add(*reserved, cap_usd=self._cap_usd):
                if not self._in_flight:
                    raise UserError(
                        f"{self._account} has reached its spending cap of ${self._cap_usd:g}, at "
                        f"${self._server.input_usd_per_million:g} and "
                        f"${self._server.output_usd_per_million:g} a million input and output "
                        "tokens. Its replies so far are kept; to go on, correct the prices or "
                        "raise the server's max_spend_usd."
                    )
                self._settled.wait()  # requests under way mostly cost less than they reserved
            self._in_flight += 1
        try:
            yield
        finally:
            with self._settled:
                self._in_flight -= 1
                self._settled.notify_all()
                self._add(bill.input_tokens - reserved[0], bill.output_tokens - reserved[1])

    def _add(self, inputs: int, outputs: int, cap_usd: float = float("inf")) -> bool:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=600)) as ledger, ledger:
            ledger.execute("BEGIN IMMEDIATE")
            ledger.execute("CREATE TABLE IF NOT EXISTS tokens (account PRIMARY KEY, input, output)")
            before = ledger.execute(
                "SELECT total(input), total(output) FROM tokens WHERE account = ?", (self._account,)
            ).fetchone()
            inputs, outputs = inputs + int(before[0]), outputs + int(before[1])
            micro_usd = (
                inputs * self._server.input_usd_per_million
                + outputs * self._server.output_usd_per_million
            )
            if micro_usd > cap_usd * 1e6:
                return False
            ledger.execute("REPLACE INTO tokens VALUES (?, ?, ?)", (self._account, inputs, outputs))
            return True
