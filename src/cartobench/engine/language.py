"""The base of every family that answers through a language model."""

import re
import threading
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

from cartobench.config.models import ModelSpec
from cartobench.engine.backend import too_long, yes_no_reply
from cartobench.engine.conversation import Conversation, Images, Template
from cartobench.engine.family import SAMPLE_PICTURE, Family
from cartobench.engine.paths import PlainPath, Seen
from cartobench.engine.store import key_of, pixel_digest
from cartobench.engine.tool_syntax import ToolSyntax
from cartobench.engine.types import Chat, Message, Reply
from cartobench.engine.writing import THINKING_CHARACTERS, Calling, Choice, Draw, Text, Writer
from cartobench.errors import UserError

if TYPE_CHECKING:
    from cartobench.engine.grammar import Grammars

_SAMPLE_QUESTION = Message("user", "Is this a map of a river and two towns? Answer yes or no.")
_REMEMBERED_PROMPTS = 1024


class LanguageFamily(Family):
    """A subclass loads the weights, names its fast path, and turns conversations into inputs."""

    chat_batch_size = 128
    default_tokens = None
    model: Any
    tokenizer: Any
    template: Template
    path: PlainPath

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.batch_size = 4 if self.runtime.device == "cpu" else 32
        self.tokenizing = threading.RLock()
        self._ids: OrderedDict[Hashable, Sequence[int]] = OrderedDict()

    def load_weights(self) -> None:
        """Set `model`, `tokenizer` and `template`."""
        raise NotImplementedError

    def fast_path(self) -> PlainPath:
        """The fastest path that the architecture allows. It may change `model` for good."""
        raise NotImplementedError

    def inputs(self, conversations: Sequence[Conversation]) -> dict[str, Any]:
        """The arguments of the model's own forward pass, padded on the left."""
        raise NotImplementedError

    def tokenize(self, conversation: Conversation) -> Sequence[int]:
        """The prompt's tokens. For the packed path, `IMAGE` for each row of image features."""
        raise NotImplementedError

    def see(self, conversations: Sequence[Conversation]) -> list[Seen]:
        """The features of each conversation's images, for the packed path."""
        return [[] for _ in conversations]

    def load(self) -> None:
        self._load_plain()
        if self.spec.fast_path and self.fast_path_fails(self._sample_state, self._take_fast_path):
            del self.model, self.path
            if self.runtime.precision == "int8":
                self.runtime = replace(self.runtime, precision="fp32")
            self._load_plain()
        self.say(f"{self.path.name}; {self.runtime}")

    def token_ids(self, conversation: Conversation) -> Sequence[int]:
        with self.tokenizing:
            if (key := conversation.form) not in self._ids:
                self._ids[key] = self.tokenize(conversation)
                if len(self._ids) > _REMEMBERED_PROMPTS:
                    self._ids.popitem(last=False)
            self._ids.move_to_end(key)
            return self._ids[key]

    def forward(
        self, scenes: Sequence[Images], prompts: Sequence[str], opening: Sequence[Message] = ()
    ) -> list[list[Reply]]:
        examples = [replace(m, scene=[*m.scene()].copy) if m.scene else m for m in opening]
        asked = [
            self._conversation([*examples, Message("user", prompt)], images)
            for images in scenes
            for prompt in prompts
        ]
        sizes = [len(self.token_ids(conversation)) for conversation in asked]
        replies = [too_long(size, self.limit) for size in sizes]
        if fitting := [at for at, size in enumerate(sizes) if size <= self.limit]:
            states, logits = self.path.first_tokens([asked[at] for at in fitting], self._yes_no[0])
            for at, state, scores in zip(fitting, states.numpy(), logits, strict=True):
                reply = self._yes_or_no(scores)
                replies[at] = replace(
                    reply, embedding=state.copy(), input_tokens=sizes[at], output_tokens=1
                )
        return [replies[at * len(prompts) : (at + 1) * len(prompts)] for at in range(len(scenes))]

    def generate(
        self, chats: Sequence[Chat], max_tokens: int | None, stop: Sequence[str]
    ) -> list[Reply]:
        asked = [self._conversation(c.messages, c.scene() if c.scene else (), c) for c in chats]
        sizes = [len(self.token_ids(conversation)) for conversation in asked]
        writers = []
        for chat, conversation, size in zip(chats, asked, sizes, strict=True):
            left = self.limit - size * (not self.model.config.is_encoder_decoder)
            room = min(left, max_tokens or THINKING_CHARACTERS)
            writers.append(writer := self._writer(chat, conversation, room, stop))
            if size > self.limit or left < max(1, writer.room):
                writer.reply = too_long(size + max(1, writer.room), self.limit)
        if todo := [row for row, writer in enumerate(writers) if writer.reply is None]:
            self.path.write([asked[row] for row in todo], [writers[row] for row in todo])
        return [
            replace(writer.reply or Reply(status="failed"), input_tokens=size)
            for writer, size in zip(writers, sizes, strict=True)
        ]

    def _load_plain(self) -> None:
        self.load_weights()
        self.path = PlainPath(self)
        config = self.model.config.get_text_config()
        self.limit: int = getattr(config, "max_position_embeddings", None) or min(
            self.tokenizer.model_max_length, 2**31
        )
        ends = self.model.generation_config.eos_token_id
        ends = [*(ends if isinstance(ends, list) else [ends]), self.tokenizer.eos_token_id]
        self.ends = [token for token in dict.fromkeys(ends) if token is not None]

    def _take_fast_path(self) -> None:
        self.path = self.fast_path()

    def _sample_state(self) -> Tensor:
        pictures = [SAMPLE_PICTURE] if "answer" in self.abilities else []
        sample = self._conversation([_SAMPLE_QUESTION], pictures)
        return self.path.first_tokens([sample], torch.tensor([], dtype=torch.long))[0]

    def _conversation(
        self, messages: Sequence[Message], images: Images, chat: Chat | None = None
    ) -> Conversation:
        """Thinking is off where the very first token is read or held to a form."""
        free = chat is not None and not (chat.choices or chat.schema or chat.must_call)
        messages = [self._as_text(message) for message in messages]
        conversation = Conversation.of(messages, images, chat.tools if chat else (), free)
        if conversation.tools or any(m.tool_calls or m.role == "tool" for m in messages):
            return self._tool_syntax.apply(conversation)
        return conversation

    def _as_text(self, message: Message) -> Message:
        """Break up control tokens such as <image> with a zero-width space, so they stay text."""
        broken = partial(self._controls.sub, "\\g<0>\u200b")
        calls = tuple(replace(c, arguments=broken(c.arguments)) for c in message.tool_calls)
        return replace(message, text=broken(message.text), tool_calls=calls)

    def _yes_or_no(self, logits: Tensor) -> Reply:
        spellings, yes = self._yes_no
        scores = logits[spellings].double()
        both = torch.stack([scores[:yes].logsumexp(0), scores[yes:].logsumexp(0)])
        mass = (both.logsumexp(0) - logits.logsumexp(0)).exp().clamp(max=1)
        return yes_no_reply(float(both.softmax(0)[0]), float(mass))

    def _writer(
        self, chat: Chat, conversation: Conversation, room: int, stop: Sequence[str]
    ) -> Writer:
        last = [max(token, 0) for token in self.token_ids(conversation)[-12:]]
        draw = self._draw(conversation)
        if chat.choices:
            # After "Assistant:" a word opens with a space; after a line break it does not.
            ending = self.tokenizer.decode(last[-1:], skip_special_tokens=True)
            space = " " * bool(ending[-1:].strip())
            return Choice({(*self._spell(space + c), self.ends[0]): c for c in chat.choices}, draw)
        lead = "<think>" * self.tokenizer.decode(last).rstrip().endswith("<think>")
        matcher = self._grammars.for_schema(chat.schema) if chat.schema else None
        calling = None
        if chat.tools:
            syntax, grammars = self._tool_syntax, self._grammars
            calling = Calling(
                syntax.trigger,
                lambda after: grammars.for_call(chat.tools, syntax, syntax.trigger + after),
                lambda written: syntax.parse(written, chat.tools, len(chat.messages)),
            )
            matcher = grammars.for_call(chat.tools, syntax, "") if chat.must_call else None
        return Text(self.tokenizer, self.ends, room, draw, stop, lead, matcher, calling)

    def _draw(self, conversation: Conversation) -> Draw | None:
        """Seeded by the repeat and the input, so that neither batch nor order matters."""
        if not self.spec.temperature:
            return None
        pictures = [pixel_digest(picture) for picture in conversation.pictures]
        seed = key_of(self.repeat, self.token_ids(conversation), pictures)[:7]
        return Draw(self.spec.temperature, torch.Generator().manual_seed(int.from_bytes(seed)))

    def _spell(self, text: str) -> list[int]:
        with self.tokenizing:
            return list(self.tokenizer.encode(text, add_special_tokens=False))

    @cached_property
    def _tool_syntax(self) -> ToolSyntax:
        return ToolSyntax.of_template(self.template.render)

    @cached_property
    def _grammars(self) -> "Grammars":
        from cartobench.engine.grammar import Grammars

        size = max(self.model.get_output_embeddings().out_features, len(self.tokenizer))
        return Grammars(self.spec.id, self.tokenizer, size, self.ends)

    @cached_property
    def _controls(self) -> re.Pattern[str]:
        """Matches the first character of any control token."""
        added = self.tokenizer.added_tokens_decoder.values()
        names = [re.escape(token.content) for token in added if token.special]
        return re.compile(f"(?={'|'.join(names) or '(?!)'}).")

    @cached_property
    def _yes_no(self) -> tuple[Tensor, int]:
        """The tokens that spell yes, then those that spell no; and how many spell yes."""
        found = []
        for word in ("yes", "no"):
            spelt = [
                self._spell(lead + form) for lead in ("", " ") for form in (word, word.title())
            ]
            found.append({i[0] for i in spelt if len(i) == 1} - {self.tokenizer.unk_token_id})
        if not all(found):
            raise UserError(f"{self.spec.id} has no single tokens for yes and no.")
        return torch.tensor([*sorted(found[0]), *sorted(found[1])]), len(found[0])
