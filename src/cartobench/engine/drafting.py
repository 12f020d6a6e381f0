"""Guessing a reply's next tokens from what followed the same tokens before (prompt lookup).

One pass then checks them all, and the model's own picks alone are kept. A guess depends on its
own chat only, so no other chat moves a result.
"""

from collections.abc import Iterable

#: For a repeat of so many tokens, how many more to guess. A wrong guess costs a token's work.
_GUESSES = ((10, 7), (5, 4), (3, 2))


class Drafter:
    def __init__(self, prompt: Iterable[int]) -> None:
        self._text = ""  # a character for each token, as strings are searched fastest
        self.add(max(token, 0) for token in prompt)

    def add(self, tokens: Iterable[int]) -> None:
        self._text += "".join(map(chr, tokens))

    def draft(self) -> tuple[int, ...]:
        text = self._text
        for repeated, count in _GUESSES:
            if (at := text.rfind(text[-repeated:], 0, -1)) >= 0:
                return tuple(map(ord, text[at + repeated : at + repeated + count]))
        return ()
