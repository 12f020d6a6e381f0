import unicodedata
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from standins.town import Scripted, choosing, places

from cartobench.engine.types import Reply
from cartobench.errors import UserError
from cartobench.geo.grounded import Grounded
from cartobench.geo.language import load_languages
from cartobench.geo.queries import offered
from cartobench.geo.questions.wording import with_typo
from cartobench.places.build import store_from_frame

HOSPITAL = "Adébáyọ̀ Memorial Hospital"


def ask(grounded, question, verb):
    return grounded.answer([question], choosing(verb))[0]


@pytest.mark.parametrize(
    ("question", "verb", "value"),
    [
        # A degree at latitude 6.5 is 110.59 km northwards and 110.61 km eastwards.
        ("How far is Elm Hall from St. Jude's Primary School?", "distance", "11.06"),
        ("bawo ni elm hall se jinna si sobande clinic to", "distance", "22.12"),
        ("How far is the nearest market from Elm Hall?", "distance", "1.11"),
        ("Which market is closest to Kobi Market?", "nearest", "Fernwood Modern Market"),
        ("Ilé ìwòsàn wo ni ó súnmọ́ Elm Hall jùlọ ní ìlú Èkó?", "nearest", HOSPITAL),
        ("nearest school to elm hall", "nearest", "St. Jude's Primary School"),
        ("nearest skate ramp to elm hall", "nearest", "Brill Skatepark"),
        ("Nearest fire station to Elm Hall?", "nearest", "fire station (6.49000, 3.40000)"),
        ("My chauffeur is at Kobi Market. What is nearest?", "nearest", "Elm Hall"),
        ("Màmá mi ní ìpàdé ní Elm Hall. Ọjà wo ló kángun sí i?", "nearest", "Kobi Market"),
        ("tí mo bá wà ní elm hall, ṣé north àbí east ni kobi market", "direction", "ìlà oòrùn"),
        ("Which market is farthest from Elm Hall?", "farthest", "Market"),
        ("Is Elm Hall closer to Shobande Clinic or Kobi Market?", "nearest", "Kobi Market"),
        ("Is Elm Hall closer to Shobande Clinic than to Kobi Market?", "nearest", "Kobi Market"),
        (
            "Which is farther from Elm Hall, Shobande Clinic or Kobi Market?",
            "far",
            "Shobande Clinic",
        ),
        ("How many markets are within 2 km of Elm Hall?", "count", "1"),
        ("how many markets within 3,500m of elm hall", "count", "2"),
        ("Ọjà mélòó ni ó wà láàárín kìlómítà márùn-ún sí Elm Hall?", "count", "2"),
        ("How many markets are in Oshunle LGA?", "count", "1"),
        ("How many markets are there in Lagos?", "count", "3"),
        ("Which area has the most markets?", "most", "Westvale"),
        ("Which way is Kobi Market from Elm Hall?", "direction", "east"),
        ("From Kobi Market, which way is Elm Hall?", "direction", "west"),
        ("Apá wo ni Elm Hall wà sí Ọjà Kobi?", "direction", "ìwọ̀ oòrùn"),
        ("What is at 6° 30' 0.1\" N, 3° 24' 0.0\" E?", "where", "Elm Hall"),
        ("Which LGA is 6.40, 3.69 in?", "where", "Ọ̀ṣùnlé"),
        ("Where is Fernwood market?", "where", "Westvale"),
        ("How far is Total in Westvale from Elm Hall?", "distance", "7.82"),
        ("Coordinates of Elm Hall in degrees and minutes?", "coord", "6° 30.000' N, 3° 24.000' E"),
        ("What is Brill Skatepark?", "type", "skate ramp"),
    ],
)
def test_a_chosen_query_gives_the_right_value(grounded, question, verb, value):
    answer = ask(grounded, question, verb)
    assert answer.value == value
    assert "SELECT" in answer.evidence


def test_the_model_decides_what_is_asked(grounded):
    question = "Elm Hall to Kobi Market?"
    values = [ask(grounded, question, verb).value for verb in ("distance", "direction", "other")]
    assert values == ["1.11", "east", ""]


@pytest.mark.parametrize(
    "question",
    [
        "How far is Zorblax Tower from Elm Hall?",
        "how far is zorblax from elm hall",
        "Where is Westvale Space Museum?",
        "where is westvale space hospital",
        "where is westvale ice rink",
        "Where is Kobi Hospital?",
        "Where is Fernwood?",
        "Which zoo is nearest to Elm Hall?",
        "nearest casino to elm hall",
        "I need a casino. What is nearest to Elm Hall?",
        "Casinos are fun. Which one is nearest to Elm Hall?",
        "Which private hospital is nearest to Elm Hall?",
        "Which is the second nearest market to Elm Hall?",
        "how many markets are in kano",
        "How many markets are in Kano?",
        "which is closer to elm hall, kobi market or hogwarts",
        "Níbo ni Ilé ìwòsàn Zorblax wà?",
        "What is at 48.85, 2.29?",
        "",
    ],
)
def test_what_the_data_lacks_is_declined(grounded, question):
    verbs = (
        ["nearest", "farthest", "count"] if "nearest" in question or "closer" in question else []
    )
    for verb in verbs or ["distance", "count", "where" if "here" in question else "other"]:
        answer = ask(grounded, question, verb)
        assert answer.value == ""
        assert "not in the data" in answer.answer.lower() or "kò sí nínú" in answer.answer.lower()


@pytest.mark.parametrize(
    ("question", "shown", "withheld"),
    [
        ("My aunt works at Elm Hall. Which area is it in?", "at A, which area is it in", "nearest"),
        ("I lost the phone number of Elm Hall. What is it?", "phone number of A", "farthest"),
        ("Is Kobi Market or Total farther from Elm Hall?", "farther from C", "nearest"),
    ],
)
def test_the_model_sees_the_ask_without_small_talk(grounded, question, shown, withheld):
    chat = grounded.examples.chat(grounded.reader.read(question))
    assert shown in chat.messages[-1].text
    assert "aunt" not in chat.messages[-1].text
    assert chat.choices
    assert not any(choice.startswith(withheld) for choice in chat.choices)


def test_an_ambiguous_name_gets_its_candidates(grounded):
    answer = ask(grounded, "how far is total from elm hall", "distance")
    assert answer.value == ""
    assert "Total (Westvale, 6.45000, 3.35000); Total (Ọ̀ṣùnlé" in answer.answer


def test_the_answer_is_in_the_language_of_the_question(grounded):
    assert (
        ask(grounded, "oja melo lo wa ni westvale", "count").answer == "Ọjà 2 ni ó wà ní Westvale."
    )
    assert ask(grounded, f"Where is {HOSPITAL}?", "where").answer.startswith("In Westvale")


@given(st.integers(), st.sampled_from([str, str.lower, str.upper]), st.sampled_from(["NFC", "NFD"]))
def test_a_name_links_with_any_one_slip_in_any_case(grounded, seed, case, form):
    name = with_typo(HOSPITAL, Random(seed))
    question = unicodedata.normalize(form, case(f"How far is {name} from Elm Hall?"))
    assert grounded.reader.read(question).mentions["A"].places[0].name == HOSPITAL


PARTS = (
    "Elm Hall|Total|markets|Westvale|2 km|6.5, 3.4|or|nearest|in|Lagos|,|'; --|ọjà|wo|Zorb|{0}|3"
)


@given(st.lists(st.sampled_from(PARTS.split("|")) | st.text(max_size=5), max_size=9))
def test_any_choice_on_any_text_gives_an_answer(grounded, parts):
    question = " ".join(parts)
    for choice in offered(grounded.reader.read(question)):
        assert ask(grounded, question, choice).answer


def test_questions_that_differ_only_in_names_cost_one_reply(grounded):
    model = choosing("where")
    answers = grounded.answer(["Where is Elm Hall?", "Where is Shobande Clinic?"], model)
    assert [answer.value for answer in answers] == ["Westvale", "Ọ̀ṣùnlé"]
    assert len(model.chats) == 1


def test_a_failed_reply_is_no_refusal(grounded):
    model = Scripted(lambda chat: Reply(status="failed", error="no server"))
    (answer,) = grounded.answer(["Where is Elm Hall?"], model)
    assert (answer.status, answer.answer, answer.evidence) == ("failed", "", "no server")


def test_an_official_area_is_not_guessed_where_the_data_has_none():
    grounded = Grounded(store_from_frame(places().drop(columns="area")), load_languages())
    assert ask(grounded, "Which LGA is Elm Hall in?", "where").value == ""


def test_an_overlong_question_is_refused(grounded):
    with pytest.raises(UserError, match="Question 2 has over"):
        grounded.answer(["Where is Elm Hall?", "far " * 300], None)
