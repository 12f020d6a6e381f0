"""The kinds of harder question: every module in `questions/`, by its file name."""

import pkgutil
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PIL import Image

from cartobench.errors import UserError
from cartobench.maps.harder import questions

if TYPE_CHECKING:
    from cartobench.maps.harder.draw import Draw, Question
    from cartobench.matcher.matching import TrainedMatcher

KINDS = tuple(module.name for module in pkgutil.iter_modules(questions.__path__))


class Guide(NamedTuple):
    """What people are told of a kind of question. A kind may define one as `GUIDE`."""

    title: str
    prompt: str  # one line, above the maps
    how: str
    why: str = "The answer is {truth}."


class Kind(Protocol):
    OPTIONS: tuple[str, ...]

    def pose(self, draw: "Draw", answer: int) -> "Question":
        """A question whose true option has this index. No one image may depend on the index."""

    def solve(self, images: Sequence[Image.Image], matcher: "TrainedMatcher") -> int:
        """The index of the matcher's answer, from the question's pixels alone."""


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise UserError(f"No harder question is named {name!r}; the kinds are {', '.join(KINDS)}.")
    return import_module(f"{questions.__name__}.{name}")
