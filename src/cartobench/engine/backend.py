"""What a model family implements. Caching and batching wrap it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL.Image import Image

from cartobench.config.models import ModelSpec
from cartobench.engine.pictures import shrink
from cartobench.engine.types import Chat, Message, Reply, Scene


class Backend:
    """Answers one batch at a time. Only questions that the cache lacks reach it."""

    #: Which of "answer", "embed" and "generate" it can do.
    abilities: frozenset[str] = frozenset()
    #: The most scenes given to one `forward`, and the most chats given to one `generate`.
    batch_size = 1
    chat_batch_size = 1
    #: How many threads call `forward`, and how many call `generate`, at once.
    workers = 1
    chat_workers = 1
    #: The `max_tokens` of a caller that gives none.
    default_tokens: int | None = 256
    #: Which of the model's `repeats` `generate` is asked for.
    repeat = 0

    def __init__(self, spec: ModelSpec) -> None:
        """Must be cheap: a run that finds everything in the cache goes no further."""
        self.spec = spec
        #: All that decides the replies. It is part of every cache key.
        self.identity: dict[str, str] = {}

    def missing(self) -> list[str]:
        """What it needs and cannot find, such as a key or a second model, a sentence each."""
        return []

    def load(self) -> None:
        """Do the costly set-up. Called once, before the first `forward` or `generate`."""

    def forward(
        self,
        scenes: Sequence[Sequence[Image]],
        prompts: Sequence[str],
        opening: Sequence[Message] = (),
    ) -> list[list[Reply]]:
        """Per scene, one reply per prompt. A `UserError` stops the whole run."""
        raise NotImplementedError

    def generate(
        self, chats: Sequence[Chat], max_tokens: int | None, stop: Sequence[str]
    ) -> list[Reply]:
        """One reply per chat. A `UserError` stops the whole run."""
        raise NotImplementedError

    @contextmanager
    def working(self, workers: int) -> Iterator[None]:
        """Surrounds each call, in its thread. Raises `MemoryError` to have the batch halved."""
        yield


def capped_images(scene: Scene, tile_edge: int | None) -> list[Image]:
    """The scene's images in RGB. The shorter edge is capped, as one may hold maps in a row."""
    images = [image if image.mode == "RGB" else image.convert("RGB") for image in scene()]
    return [shrink(image, tile_edge / min(image.size)) if tile_edge else image for image in images]


def yes_no_reply(p_yes: float, yes_no_mass: float | None = None) -> Reply:
    """The reply of a model that is read by its yes and no scores: the likelier of the two."""
    if not 0 <= p_yes <= 1:
        return Reply(status="failed", error="The model's scores are not finite; try fp32.")
    return Reply(text="yes" if p_yes >= 0.5 else "no", p_yes=p_yes, yes_no_mass=yes_no_mass)


def unreadable_image(error: Exception) -> Reply:
    return Reply(status="failed", error=f"An image could not be read: {error}")


def too_long(tokens: int, limit: int) -> Reply:
    """The reply to a prompt that does not fit. Prompts are never cut."""
    return Reply(status="skipped", error=f"The prompt needs {tokens} tokens; the limit is {limit}.")
