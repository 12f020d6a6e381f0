"""A model that asks nothing, and counts what a real one would be asked."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import mean

from cartobench.config.models import ModelSpec
from cartobench.engine.chat.faults import Fault, RequestError
from cartobench.engine.chat.model import ServerModel
from cartobench.engine.chat.pacing import START
from cartobench.engine.chat.store import Stored
from cartobench.engine.types import Chat, Message, Reply, Scene

#: Typical of current tokenizers and servers. Cached replies, where there are some, replace them.
BYTES_A_TOKEN, PIXELS_A_TOKEN, TOKENS_A_MESSAGE = 3.8, 750, 5
SECONDS_A_REQUEST, TOKENS_A_SECOND = 1, 50
_UNASKED = Reply(status="failed")


@dataclass
class Tally:
    requests: int = 0
    most_requests: int = 0
    guessed_input: float = 0
    #: For each cached reply: the guess at its input tokens, and its real input and output tokens.
    cached: list[tuple[float, int, int]] = field(default_factory=list)

    def tokens_each(self, usual_output: int) -> tuple[float, float]:
        """The input and output tokens of a request that is still to ask."""
        guess = self.guessed_input / max(1, self.requests)
        if not (counted := [one for one in self.cached if one[1]]):
            return guess, usual_output
        guessed, inputs, outputs = map(mean, zip(*counted, strict=True))
        return guess * inputs / guessed, outputs


class _CacheOnly(ServerModel):
    def _fetch(self, *_: object) -> Stored:
        raise RequestError("It is not cached.", Fault.SPENT)

    def _notify(self, notice: str) -> None:
        pass


class Rehearsal:
    """Gives cached replies, and `failed` ones for the rest. A local model's cache is not read."""

    def __init__(
        self,
        spec: ModelSpec,
        pixels_in: Callable[[Scene], float],
        turns: Callable[[Chat], tuple[int, int]],
        cache: bool,
    ) -> None:
        """`turns` gives the usual and the most requests that a chat leads to, itself included."""
        self.abilities = frozenset({"answer", "generate"} | (set() if spec.server else {"embed"}))
        self.identity: dict[str, str] = {}
        self.repeat, self.tally = 0, Tally()
        self._pixels_in, self._turns = pixels_in, turns
        self._seen: set[int] = set()
        served = _CacheOnly(spec) if spec.server and cache else None
        self._served = served if served and served.has_replies else None

    def forward(
        self, scenes: Iterable[Scene], prompts: Sequence[str], opening: Sequence[Message] = ()
    ) -> Iterator[list[Reply]]:
        scenes = list(scenes)
        rows: Iterable[list[Reply]] = ([_UNASKED] * len(prompts) for _ in scenes)
        if self._served:
            self._served.repeat = self.repeat
            rows = self._served.forward(scenes, prompts, opening)
        for scene, row in zip(scenes, rows, strict=True):
            chats = (Chat((*opening, Message("user", prompt)), scene) for prompt in prompts)
            yield list(map(self._counted, chats, row))

    def generate(
        self, chats: Iterable[Chat], max_tokens: int | None = None, stop: Sequence[str] = ()
    ) -> Iterator[Reply]:
        chats = list(chats)
        replies: Iterable[Reply] = [_UNASKED] * len(chats)
        if self._served:
            self._served.repeat = self.repeat
            replies = list(self._served.generate(chats, max_tokens, stop))
        return iter(list(map(self._counted, chats, replies)))

    def _counted(self, chat: Chat, reply: Reply) -> Reply:
        form = json.dumps([chat.choices, chat.schema, [vars(tool) for tool in chat.tools]])
        if (key := hash((chat.messages, chat.scene, form, self.repeat))) in self._seen:
            return reply
        self._seen.add(key)
        scenes = filter(None, [chat.scene, *(message.scene for message in chat.messages)])
        text = form + "".join(message.text for message in chat.messages)
        guess = len(text.encode()) / BYTES_A_TOKEN + TOKENS_A_MESSAGE * len(chat.messages)
        guess += sum(map(self._pixels_in, scenes)) / PIXELS_A_TOKEN
        if reply.status == "failed":
            usual, most = self._turns(chat)
            self.tally.requests += usual
            self.tally.most_requests += most
            self.tally.guessed_input += usual * guess
        else:
            self.tally.cached.append((guess, reply.input_tokens, reply.output_tokens))
        return reply


def hours_for(spec: ModelSpec, requests: float, output_tokens: float) -> float | None:
    """At the pace of the server's latest replies, or else a typical one. None for a local model."""
    if spec.server is None:
        return None
    times = sorted(stored.received for stored in ServerModel(spec).store.newest(300))
    gaps = [later - earlier for earlier, later in pairwise(times) if later - earlier < 30]
    if len(gaps) >= 100:
        return requests * mean(gaps) / 3600
    seconds = requests * SECONDS_A_REQUEST + output_tokens / TOKENS_A_SECOND
    return seconds / (spec.server.concurrency or START) / 3600


def spent_usd(spec: ModelSpec) -> float:
    return spec.server.usd(*ServerModel(spec).store.spent) if spec.server else 0
