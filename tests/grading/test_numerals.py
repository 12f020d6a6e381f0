"""Number words, each worked out from its language's grammar."""

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from cartobench.scoring.grading import grade
from cartobench.text import unmark

YORUBA = {
    "ẹẹrinla": 14,
    "mẹ́ẹ̀ẹ́dógún": 15,
    "mọkandilogun": 19,
    "ẹẹrinlelọgbọn": 34,
    "mẹ́ta dín ní ọgọ́ta": 57,
    "márùn-únléláàádọ́rin": 75,
    "méjìdínlọ́gọ́rùn-ún": 98,
    "ọgọ́rùn ún": 100,
    "mẹ́tàlélógóje": 143,
    "igba ó dín mẹ́ta": 197,
    "ọ̀tàlénígba": 260,
    "òjìlélọ́ọ̀ọ́dúnrún ó lé méjì": 342,
    "ẹ̀ẹ́dẹ́gbẹ̀rin": 700,
    "ọgọ́rùn-ún mẹ́jọ àti mẹ́tàlélógún": 823,
    "ẹgbẹ̀rún méjì ààbọ̀": 2500,
    "ẹgbẹ̀rún mẹ́ta àtààbọ̀": 3500,
    "ẹgbàáta": 6000,
    "ẹgbẹ̀rún mẹ́tàlá, ọgọ́rùn-ún méjì ó lé mẹ́fà": 13206,
    "ọ̀kẹ́ mẹ́ta": 60000,
    "ẹgbẹ̀rún lọ́nà igba ó lé mẹ́wàá": 210000,
}
HAUSA = {
    "huɗu": 4,
    "goma sha biyu": 12,
    "ashirin ba biyu": 18,
    "arba'in da biyar": 45,
    "ɗari uku da ashirin da ɗaya": 321,
    "dubu biyu da ɗari biyar": 2500,
}


def read(replies, language, kind="count"):
    rows = {"kind": kind, "truth": "1", "reply": list(replies), "language": language}
    return grade(pd.DataFrame(rows))["parsed"].tolist()


@pytest.mark.parametrize("typed", [str, unmark, str.upper])
@pytest.mark.parametrize(
    ("language", "sentence", "numerals"),
    [("yo", "Ọjà {} ló wà níbẹ̀.", YORUBA), ("ha", "Akwai kasuwanni {} a Ikeja.", HAUSA)],
)
def test_numerals_are_read_by_their_grammar(language, sentence, numerals, typed):
    replies = [typed(sentence.format(numeral)) for numeral in numerals]
    assert dict(zip(numerals, map(int, read(replies, language)), strict=True)) == numerals


@given(st.integers(0, 2_000_000))
def test_any_english_number_in_words(number):
    assert read([num2words(number)], "en") == [str(number)]


def test_numbers_side_by_side_stay_apart():
    replies = ["between one hundred and two hundred km", "two and a half thousand metres"]
    assert read(replies, "en", "distance") == ["100 to 200", "2.5"]
    assert read(["láàárín kìlómítà ogún àti ọgbọ̀n", "igba (200) mítà"], "yo", "distance") == [
        "20 to 30",
        "0.2",
    ]


def test_another_languages_words_are_not_numbers_in_an_english_reply():
    assert read(["Ask at Ebute, near meta or Tara."], "en") == [""]


@pytest.mark.parametrize(
    ("kind", "truth", "reply", "outcome"),
    [
        ("yes_no", "yes", "Eh, wuri ɗaya ne.", "correct"),
        ("yes_no", "no", "A’a, sun bambanta.", "correct"),
        ("distance", "12.5", "Kimanin kilomita goma sha biyu da rabi ne.", "correct"),
        ("direction", "45", "Yana arewa maso gabas da Ikeja.", "correct"),
        ("direction", "225", "Yana kudu maso yammacin Ikeja.", "correct"),
        ("count", "0", "Babu kasuwa a can.", "correct"),
        ("place", "Oyingbo Market", "Kasuwar Oyingbo ce ta fi kusa.", "correct"),
        ("count", "4", "Ban sani ba.", "declined"),
    ],
)
def test_hausa(kind, truth, reply, outcome):
    row = {"kind": kind, "truth": truth, "reply": reply, "language": "ha"}
    assert grade(pd.DataFrame([row]))["outcome"].tolist() == [outcome]
