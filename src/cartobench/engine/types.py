"""What goes into a model and what comes out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from cartobench.errors import UserError

#: Loads the RGB images of one user turn, in order. Lazy, so that memory stays flat. One whose
#: images are just some files may list them as `files`, and a server is then sent those whole.
Scene = Callable[[], Sequence[Image]]

#: `truncated`: cut off by a token limit. `failed`: no reply came. `skipped`: it cannot be asked.
Status = Literal["answered", "failed", "truncated", "skipped"]


@dataclass(frozen=True)
class Tool:
    """A function that the model may call."""

    name: str
    description: str
    parameters: Mapping[str, Any]  # a JSON schema of an object


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: str  # as the model wrote them, so possibly not valid JSON
    id: str = ""
    signature: str = ""  # what the server wants back with the call, as JSON


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    text: str
    scene: Scene | None = None  # images that open this message, as in a few-shot example
    tool_calls: tuple[ToolCall, ...] = ()  # of an assistant
    tool_call_id: str = ""  # the call that a tool's message answers


@dataclass(frozen=True)
class Chat:
    """A conversation to continue. The scene's images open the last user message.

    `choices`, `schema` and `tools` exclude each other. They bind a local model, and are only
    asked of a server: a reply that ignores them is still `answered`, in the model's own words.
    """

    messages: tuple[Message, ...]
    scene: Scene | None = None
    choices: tuple[str, ...] = ()  # the reply's text is one of these
    schema: Mapping[str, Any] | None = None  # the reply's text is JSON of this form
    tools: tuple[Tool, ...] = ()  # the reply may hold `tool_calls`
    must_call: bool = False  # the reply must hold one


@dataclass(frozen=True)
class Reply:
    text: str = ""  # as written, reasoning included
    status: Status = "answered"
    p_yes: float | None = None
    embedding: NDArray[np.float32] | None = None
    error: str = ""
    input_tokens: int = 0
    output_tokens: int = 0
    tool_calls: tuple[ToolCall, ...] = ()
    yes_no_mass: float | None = None  # the probability of yes and no together, at the first token
    served_model: str = ""  # as the server names it
    fingerprint: str = ""
    answered_at: str = ""  # ISO 8601, UTC
    usd: float | None = None  # None where no price is set
    repeat: int = 0  # which of the model's `repeats` it belongs to, from 0


class SnapshotChangedError(UserError):
    """Replies that were already handed out come from weights that the server no longer runs."""


class Model(Protocol):
    """A cached model. Replies come in the order asked; a failure is a reply too."""

    #: Which of "answer" (`forward` gives text), "embed" (it gives embeddings), "generate" it has.
    abilities: frozenset[str]
    #: All that decides its replies: weights revision, precision, back end, preprocessing.
    identity: dict[str, str]
    #: Which of its `repeats` it is asked for, from 0. Each has replies of its own.
    repeat: int

    def forward(
        self, scenes: Iterable[Scene], prompts: Sequence[str], opening: Sequence[Message] = ()
    ) -> Iterator[list[Reply]]:
        """Per scene, one reply per prompt: the answer, `p_yes` and the embedding.

        `opening` goes before each: a system prompt and examples. A vision encoder takes the
        single prompt "".
        """

    def generate(
        self, chats: Iterable[Chat], max_tokens: int | None = None, stop: Sequence[str] = ()
    ) -> Iterator[Reply]:
        """Continue each chat.

        `max_tokens` and `stop` only save a local model's time. A server gets the room it needs.
        """
