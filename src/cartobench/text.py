"""Keys under which differently typed spellings of a text are equal."""

import re
import unicodedata

# Accents and tone marks, and invisible characters. Vowel signs of other scripts are letters.
_MARKS = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u00ad\u200b-\u200d\u2060\ufeff]")
_APOSTROPHES = re.compile("['’‘ʼ`]")
_SEPARATORS = re.compile(r"[^\w\u0900-\u0963\u0966-\u0e4e]+|_")


def unmark(text: str) -> str:
    """Drop accents and tone marks; keep case and punctuation."""
    return text if text.isascii() else _MARKS.sub("", unicodedata.normalize("NFKD", text))


def fold(text: str) -> str:
    """Lower-case words without marks or punctuation: "Ilé-Epo Ọ̀ṣọ́" gives "ile epo oso"."""
    plain = _APOSTROPHES.sub("", unmark(text).casefold())
    return " ".join(_SEPARATORS.sub(" ", plain).split())


def name_key(name: str) -> str:
    """`fold`, with English "sh" equal to Yoruba "ṣ" and "&" equal to "and"."""
    return fold(name.replace("&", " and ")).replace("sh", "s")
