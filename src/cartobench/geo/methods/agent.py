"""The loop in which a model calls tools, sees their results, and at last answers in words."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tqdm import tqdm

from cartobench.engine.answers import combined
from cartobench.engine.types import Chat, Message, Model, Reply, ToolCall
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.methods.tools import SQL, ToolResult, call_tool, compact_json
from cartobench.reasoning import without_thinking

#: So few that a local model still holds each chat's earlier steps in memory.
LOCAL_CHATS = 48
_USUAL_REQUESTS = {"query": 2, "run_sql": 3}
_MOST_CALLS_A_STEP = 20
_ANSWER_NOW = compact_json({"error": "no more calls; answer now"})
_FENCED = re.compile(r"```(?:sql|sqlite|postgresql)?\s+((?:SELECT|WITH)\b.*?)```", re.I | re.S)
_BARE = re.compile(r"\s*((?:SELECT\b|WITH\s+\w+\s+AS\s*\().*)", re.S)


@dataclass
class Episode:
    """One question, from its first request to its answer."""

    chat: Chat
    turns: list[Reply] = field(default_factory=list)
    calls: list[tuple[ToolCall, ToolResult]] = field(default_factory=list)
    stopped: bool = False  # it was told to call no more

    @property
    def reply(self) -> Reply:
        """The last reply, with the whole cost, and each call and its result as `error`."""
        last = combined(self.turns)
        steps = [f"{call.name} {call.arguments} -> {result.text}" for call, result in self.calls]
        text = "" if last.tool_calls or self._sql_in_words(last) else last.text
        if last.status == "skipped" and self.calls:  # its own steps filled its context
            last = replace(last, status="answered")
        return replace(last, text=text, error="\n".join(filter(None, [*steps, last.error])))

    def take(self, reply: Reply, gazetteer: Gazetteer, most_steps: int) -> bool:
        """Whether there is more to ask. A step that only repeats the last one ends the calls."""
        self.turns.append(reply)
        calls = reply.tool_calls or self._sql_in_words(reply)
        if reply.status != "answered" or not calls or self.stopped:
            return False
        asked = [(call.name, call.arguments) for call in calls]
        before = [(call.name, call.arguments) for call, _ in self.calls[-len(calls) :]]
        self.stopped = len(self.turns) > most_steps or asked == before
        messages = [Message("assistant", reply.text, tool_calls=reply.tool_calls)]
        for number, call in enumerate(calls):
            if self.stopped or number >= _MOST_CALLS_A_STEP:
                result = ToolResult(_ANSWER_NOW)
            else:
                result = call_tool(call, self.chat.tools, gazetteer)
            self.calls.append((call, result))
            messages.append(
                Message("tool" if reply.tool_calls else "user", result.text, tool_call_id=call.id)
            )
        self.chat = replace(self.chat, messages=(*self.chat.messages, *messages))
        return True

    def _sql_in_words(self, reply: Reply) -> tuple[ToolCall, ...]:
        """For a model that calls no tools. Once a query has run, a quoted one is only quoted."""
        if SQL not in self.chat.tools:
            return ()
        text = without_thinking(reply.text).strip()
        has_run = any(call.name == SQL.name for call, _ in self.calls)
        found = (_FENCED.fullmatch if has_run else _FENCED.search)(text) or _BARE.fullmatch(text)
        return (ToolCall(SQL.name, compact_json({"sql": found[1].strip()})),) if found else ()


def converse(
    chats: Sequence[Chat],
    model: Model,
    gazetteer: Gazetteer,
    most_steps: int,
    label: str,
    at_once: int | None = None,
    max_tokens: int | None = None,
) -> list[Episode]:
    """Chats start in the order given. Those without tools take one request."""
    episodes = [Episode(chat) for chat in chats]
    waiting, active = deque(episodes), list[Episode]()
    with tqdm(desc=label, total=len(chats), unit="question", mininterval=2, delay=5) as progress:
        while waiting or active:
            while waiting and len(active) < (at_once or len(chats)):
                active.append(waiting.popleft())
            replies = model.generate([episode.chat for episode in active], max_tokens)
            going = []
            for episode, reply in zip(active, replies, strict=True):
                if episode.take(reply, gazetteer, most_steps):
                    going.append(episode)
                else:
                    progress.update()
            active = going
    return episodes


def requests_left(chat: Chat) -> int:
    """How many requests a competent model makes from this one on, for an estimate of cost."""
    usual = max((_USUAL_REQUESTS.get(tool.name, 1) for tool in chat.tools), default=1)
    since = chat.messages[max(at for at, m in enumerate(chat.messages) if m.role == "user") :]
    return max(usual - sum(message.role == "assistant" for message in since), 1)
