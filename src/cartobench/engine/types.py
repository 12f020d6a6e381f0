"""What goes into a model and what comes out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

#: Loads the RGB images of one user turn, in order. Lazy, so that memory stays flat.
Scene = Callable[[], Sequence[Image]]

Status = Literal["answered", "failed", "truncated", "skipped"]


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str


@dataclass(frozen=True)
class Chat:
    """A conversation to continue. The scene's images open the last user message."""

    messages: tuple[Message, ...]
    scene: Scene | None = None
    choices: tuple[str, ...] = ()  # if given, the reply is exactly one of these


@dataclass(frozen=True)
class Reply:
    text: str = ""
    status: Status = "answered"
    p_yes: float | None = None
    embedding: NDArray[np.float32] | None = None
    error: str = ""
    input_tokens: int = 0
    output_tokens: int = 0


class Model(Protocol):
    """A cached model. Replies come in the order asked; a failure is a reply too."""

    #: Which of "answer" (look gives text), "embed" (look gives embeddings), "generate" it can do.
    abilities: frozenset[str]
    #: All that decides its replies: weights revision, precision, back end, preprocessing.
    identity: dict[str, str]

    def look(self, scenes: Iterable[Scene], prompts: Sequence[str]) -> Iterator[list[Reply]]:
        """Per scene, one reply per prompt: the first answer token, `p_yes` and the embedding.

        A vision encoder takes the single prompt "".
        """

    def generate(
        self, chats: Iterable[Chat], max_tokens: int, stop: Sequence[str] = ()
    ) -> Iterator[Reply]:
        """Continue each chat greedily."""
