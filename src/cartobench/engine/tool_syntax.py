"""How a local model is told of its tools, and how it writes a call."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from cartobench.engine.conversation import Conversation, common_length
from cartobench.engine.types import Message, Tool, ToolCall
from cartobench.errors import UserError

_INSTRUCTION = (
    "You have access to the following tools:\n<tools>{tools}</tools>\n\n"
    "To call one, reply in this format, and its result will follow:\n"
    '<tool_call>[{{"name": "function name", "arguments": {{"argument": "value"}}}}]</tool_call>'
)


@dataclass(frozen=True)
class ToolSyntax:
    """A call is `opening`, the tool's name, `between`, the arguments as JSON, and `closing`.

    The default, for chat templates that know no tools, is the one that SmolLM2 was trained on.
    """

    opening: str = '<tool_call>[{"name": "'
    between: str = '", "arguments": '
    closing: str = "}]</tool_call>"
    native: bool = False

    @classmethod
    def of_template(cls, render: Callable[[Conversation], str]) -> Self:
        """The template's own syntax, found by having it write a call, if its arguments are JSON."""
        tool = Tool("probe_tool", "Probes.", {"type": "object", "properties": {}})
        call = ToolCall(tool.name, '{"probe": 1}', "call00000")
        messages = (
            Message("user", "?"),
            Message("assistant", "", tool_calls=(call,)),
            Message("tool", "probe result", tool_call_id=call.id),
        )
        try:
            asked, whole = (
                render(Conversation.of(messages[:end], tools=(tool,))) for end in (1, 3)
            )
        except UserError:
            return cls()
        # The two may part in the middle of a mark, as <think> and <tool_call> do.
        reply = whole[len(re.sub(r"<[^<>]*\Z", "", whole[: common_length(asked, whole)])) :]
        form = rf"(.+?){tool.name}(.+?){re.escape(call.arguments)}([]}}\s]*)"
        found = re.match(form, reply, re.DOTALL)
        if not (found and tool.name in asked and messages[2].text in reply):
            return cls()
        return cls(found[1].rpartition("</think>")[2].lstrip(), found[2], found[3], native=True)

    @property
    def trigger(self) -> str:
        """The text by which a model shows that it has begun a call."""
        mark = re.match(r"<[^>]+>|\[[^]{]+\]", self.opening)
        return mark[0] if mark else self.opening.rstrip(' "')

    def apply(self, conversation: Conversation) -> Conversation:
        """With tools, calls and results written into the messages, unless the template does so."""
        if self.native:
            return conversation
        messages, images = [*map(self._in_words, conversation.messages)], conversation.images
        if conversation.tools:
            told = _INSTRUCTION.format(tools=conversation.tools)
            if messages[0].role == "system":
                messages[0] = replace(messages[0], text=f"{messages[0].text}\n\n{told}")
            else:
                messages, images = [Message("system", told), *messages], ((), *images)
        return replace(conversation, messages=tuple(messages), images=images, tools="")

    def parse(self, written: str, tools: Sequence[Tool], number: int) -> ToolCall:
        """`written` ends with a call that the grammar accepted, from its tool's name on."""
        start, tool = min(
            (
                (written.index(tool.name + self.between), tool)
                for tool in tools
                if tool.name + self.between in written
            ),
            key=lambda found: found[0],
        )
        arguments = written[start + len(tool.name + self.between) :].removesuffix(self.closing)
        return ToolCall(tool.name, arguments, f"call{number:05d}")  # Mistral wants nine characters

    def _in_words(self, message: Message) -> Message:
        if message.role == "tool":
            return Message("tool", f"<tool_response>{message.text}</tool_response>")
        calls = ", ".join(
            f'{{"name": {json.dumps(call.name)}, "arguments": {call.arguments}}}'
            for call in message.tool_calls
        )
        text = f"{message.text}<tool_call>[{calls}]</tool_call>" if calls else message.text
        return Message(message.role, text)
