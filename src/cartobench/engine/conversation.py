"""A chat with its images loaded, and its text under a model's chat template."""

import json
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from jinja2 import TemplateError
from PIL.Image import Image

from cartobench.engine.types import Message, Tool, ToolCall
from cartobench.errors import UserError

Images = Sequence[Image]

#: Templates that open the reasoning whatever they are told, and what closes it at once.
_NO_THINKING = {"<think>": "\n</think>\n\n", "<|start|>assistant": "<|channel|>final<|message|>"}


@dataclass(frozen=True)
class Conversation:
    messages: tuple[Message, ...]  # without their scenes
    images: tuple[Images, ...]  # of each message
    tools: str = ""  # a JSON list, as chat templates take it
    thinking: bool = True  # if false, it is turned off

    @classmethod
    def of(
        cls,
        messages: Sequence[Message],
        images: Images = (),
        tools: Sequence[Tool] = (),
        thinking: bool = True,
    ) -> Self:
        """`images` open the last user message."""
        shown = [tuple(message.scene()) if message.scene else () for message in messages]
        shown[_question(messages)] += tuple(images)
        functions = [{"type": "function", "function": asdict(tool)} for tool in tools]
        return cls(
            tuple(replace(message, scene=None) for message in messages),
            tuple(shown),
            json.dumps(functions, ensure_ascii=False) if tools else "",
            thinking,
        )

    @property
    def question(self) -> int:
        """The place of the last user message."""
        return _question(self.messages)

    @property
    def pictures(self) -> list[Image]:
        return [image for images in self.images for image in images]

    @property
    def form(self) -> Hashable:
        """All that decides its tokens: pixels do not."""
        sizes = tuple(tuple(image.size for image in images) for images in self.images)
        return self.messages, sizes, self.tools, self.thinking

    def until(self, end: int) -> Self:
        return replace(self, messages=self.messages[:end], images=self.images[:end])

    def diverging(self, at: int, *, after_images: bool) -> Self:
        """The same until message `at`, which differs from its start or after its images."""
        return replace(
            self,
            messages=(*self.messages[:at], replace(self.messages[at], text="§")),
            images=(*self.images[:at], self.images[at] if after_images else ()),
        )


class Template:
    """The chat template of a tokenizer, or of a processor, whose messages are lists of parts."""

    def __init__(self, model: str, owner: Any) -> None:
        self._model, self._owner = model, owner

    def render(self, conversation: Conversation) -> str:
        """The text up to the start of the reply. With no template, the messages line by line.

        A system prompt that the template refuses or drops opens the next message instead.
        """
        first, *rest = conversation.messages
        if first.role != "system" or not rest:
            return self._render(conversation)
        with suppress(UserError):
            if first.text.strip()[:40] in (text := self._render(conversation)):
                return text
        rest[0] = replace(rest[0], text=f"{first.text}\n\n{rest[0].text}")
        return self._render(
            replace(conversation, messages=tuple(rest), images=conversation.images[1:])
        )

    def _render(self, conversation: Conversation) -> str:
        if not self._owner.chat_template:
            return "\n".join(message.text for message in conversation.messages)
        settings: dict[str, Any] = {"add_generation_prompt": True, "tokenize": False}
        if conversation.tools:
            settings["tools"] = json.loads(conversation.tools)
        if not conversation.thinking:
            settings["enable_thinking"] = False
        try:
            text: str = self._owner.apply_chat_template(self._turns(conversation), **settings)
        except (TemplateError, TypeError, ValueError) as error:
            raise UserError(f"{self._model}'s chat template refuses this chat: {error}") from error
        closings = (end for start, end in _NO_THINKING.items() if text.rstrip().endswith(start))
        return text if conversation.thinking else text + next(closings, "")

    def _turns(self, conversation: Conversation) -> list[dict[str, Any]]:
        turns = []
        for message, images in zip(conversation.messages, conversation.images, strict=True):
            parts = [*({"type": "image"} for _ in images), {"type": "text", "text": message.text}]
            # A result that answers no call of the template's own syntax comes from the user.
            role = "user" if message.role == "tool" and not message.tool_call_id else message.role
            content = parts if hasattr(self._owner, "image_processor") else message.text
            turn: dict[str, Any] = {"role": role, "content": content}
            if message.tool_calls:
                turn["tool_calls"] = [_call(call) for call in message.tool_calls]
            if message.tool_call_id:
                turn["tool_call_id"] = message.tool_call_id
            turns.append(turn)
        return turns


def common_length(first: Sequence[object], second: Sequence[object]) -> int:
    """How long the start is that two texts, or two rows of tokens, have in common."""
    unlike = (at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(unlike, min(len(first), len(second)))


def _call(call: ToolCall) -> dict[str, Any]:
    function = {"name": call.name, "arguments": json.loads(call.arguments)}
    return {"type": "function", "id": call.id, "function": function}


def _question(messages: Sequence[Message]) -> int:
    return max((at for at, m in enumerate(messages) if m.role == "user"), default=len(messages) - 1)
