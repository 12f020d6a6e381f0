"""A reply's text without Markdown, LaTeX, HTML and diacritics. Bold stays, as `**`."""

import html
import re

from cartobench.scoring.reading.vocabulary import plain_letters

#: Of a longer reply, only the opening and the close are read.
MAX_CHARACTERS = 12_000

_SYMBOLS = {
    **{"º": "°", "˚": "°", "’": "'", "‘": "'", "ʼ": "'", "“": '"', "”": '"', "\u2011": "-"},
    **{"–": "-", "—": " - ", "−": "-", "½": " 1/2", "¼": " 1/4", "¾": " 3/4"},
}
#: A rule runs only on text that holds one of its signs, which is far quicker to find out.
_RULES = [
    (signs, re.compile(rule), replacement)
    for signs, rule, replacement in (
        (["\r"], r"\r", "\n"),
        (["`"], "`", ""),
        (["\\"], r"\\(?:text|mathrm|textbf|mathbf)\{([^{}]*)\}", r"\1"),
        (["\\"], r"\\boxed\{([^{}]*)\}", "\nFinal answer: \\1\n"),
        (["\\"], r"\^\{?\\circ\}?", "°"),
        (["\\"], r"\\approx", "≈"),
        (["±", "+"], r"(?:±|\+/-) ?[\d.]+", ""),
        (["{"], r"\{,\}", ","),
        (["\\", "$"], r"\\[,;! ]|\\[()\[\]]|\$", " "),
        (["<", "_"], r"(?i)</?(?:b|strong)>|__", "**"),
        (["<"], r"(?i)<(?:br|/p|/li|/div|/h\d) ?/?>", "\n"),
        (["<", "["], r"</?[A-Za-z|][^<>\n]{0,80}>|\[/?INST\]|\[\d+\]", " "),
        (["["], r"\[([^\[\]\n]*)\]\([^()\s]*\)", r"\1"),
        (["/", "~"], r"https?://\S+|~~[^~\n]+~~", " "),
        (["#", ">", "•", "- ", "* ", "+"], r"\n[ \t]*(?:[#>•]+|[-*+](?= ))", "\n"),
        (["'"], r"n't\b(?<=\b[Cc]an't)", "nnot"),
        (["'"], r"on't\b(?<=\b[Ww]on't)", "ill not"),
        (["'"], r"n't\b", " not"),
        (["ont"], r"ont\b(?<=\b[Dd]ont)", "o not"),
        (["*"], r"\*(?<!\*\*)(?!\*)", " "),
        (["_", "\t"], r"[_\t]", " "),
        (["  "], r"  +", " "),
        (["\n"], r"\n\s+", "\n"),
        (["\n"], r" \n", "\n"),
    )
]
_SPEAKER = re.compile(r"(?i)\s*(?:assistant|ai|model) ?:")
_LIST_NUMBER = re.compile(r"(?<![^\s*])(\d{1,2})[.)]\**\s(?=\D)")


def plain_text(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        text = f"{text[: MAX_CHARACTERS // 2]}\n{text[-MAX_CHARACTERS // 2 :]}"
    text = html.unescape(text)
    if not text.isascii():
        for symbol, replacement in _SYMBOLS.items():
            text = text.replace(symbol, replacement)
        text = plain_letters(text)
    if speaker := _SPEAKER.match(text):
        text = text[speaker.end() :]
    text = f"\n{_without_list_numbers(text)}"
    for signs, rule, replacement in _RULES:
        for sign in signs:
            if sign in text:
                text = rule.sub(replacement, text)
                break
    return text.strip()


def _without_list_numbers(text: str) -> str:
    if "1" not in text or ("1." not in text and "1)" not in text):
        return text
    numbers = {int(match[1]) for match in _LIST_NUMBER.finditer(text)}
    items = next(n for n in range(101) if n + 1 not in numbers)
    if items < 2:
        return text
    return _LIST_NUMBER.sub(lambda match: "\n" if int(match[1]) <= items else match[0], text)
