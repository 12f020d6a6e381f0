import unicodedata
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from standins.town import Scripted, places, town

from cartobench.engine.types import Reply
from cartobench.errors import UserError
from cartobench.geo.algebra.query import Unanswerable
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.parsing.answering import RuleAssisted
from cartobench.geo.questions.wording import load_wordings
from cartobench.places.build import store_from_frame

HOSPITAL = "Adébáyọ̀ Memorial Hospital"
FERNWOOD = "Fernwood Modern Market"


@pytest.fixture(scope="module")
def rules():
    return RuleAssisted(Gazetteer(town()))


def ask(rules, question, model=None):
    return rules.answer([question], model)[0]


# A degree at latitude 6.5 is 110.59 km northwards and 110.61 km eastwards. From Elm Hall, the
# markets are 1.1 and 3.3 km to the east, and 21.8 km to the north-east.
@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("How far is Elm Hall from St. Jude's Primary School?", "11.06"),
        ("bawo ni elm hall se jinna si sobande clinic to", "22.12"),
        ("How far is the nearest market from Elm Hall?", "1.11"),
        ("Which market is closest to Kobi Market?", FERNWOOD),
        ("Ilé ìwòsàn wo ni ó súnmọ́ Elm Hall jùlọ ní ìlú Èkó?", HOSPITAL),
        ("nearest skate ramp to elm hall", "Brill Skatepark"),
        ("Nearest fire station to Elm Hall?", "fire station (6.49000, 3.40000)"),
        ("My chauffeur is at Kobi Market. What is nearest?", "Elm Hall"),
        ("Màmá mi ní ìpàdé ní Elm Hall. Ọjà wo ló kángun sí i?", "Kobi Market"),
        ("tí mo bá wà ní elm hall, ṣé north àbí east ni kobi market", "ìlà oòrùn"),
        ("Which market is farthest from Elm Hall?", "Market"),
        ("Is Elm Hall closer to Shobande Clinic than to Kobi Market?", "Kobi Market"),
        ("Which is farther from Elm Hall, Shobande Clinic or Kobi Market?", "Shobande Clinic"),
        ("how many markets within 3,500m of elm hall", "2"),
        ("Ọjà mélòó ni ó wà láàárín kìlómítà márùn-ún sí Elm Hall?", "2"),
        ("How many markets are in Oshunle LGA?", "1"),
        ("How many markets are there in Lagos?", "3"),
        ("Which area has the most markets?", "Westvale"),
        ("From Kobi Market, which way is Elm Hall?", "west"),
        ("Apá wo ni Elm Hall wà sí Ọjà Kobi?", "ìwọ̀ oòrùn"),
        ("Mo fẹ́ lọ sí Elm Hall, mo sì wà ní Kobi Market. Apá ibo ni?", "ìwọ̀ oòrùn"),
        ("mo wà ní Kobi Market, ibo ni kí n dojú kọ láti dé Elm Hall", "ìwọ̀ oòrùn"),
        ("Báwo ni Elm Hall ṣe jìnnà tó sí ọjà tó súnmọ́ jù?", "1.11"),
        ("kí lorúkọ ibi tó wà ní 6.5, 3.4", "Elm Hall"),
        ("ọ̀gá, ibo ni Elm Hall wà", "Westvale"),
        ("What is at 6° 30' 0.1\" N, 3° 24' 0.0\" E?", "Elm Hall"),
        ("Which LGA is 6.40, 3.69 in?", "Ọ̀ṣùnlé"),
        ("Where is Fernwood market?", "Westvale"),
        ("How far is Total in Westvale from Elm Hall?", "7.82"),
        ("Coordinates of Elm Hall in degrees and minutes?", "6° 30.000' N, 3° 24.000' E"),
        ("What is Brill Skatepark?", "skate ramp"),
        ("How many markets are more than 10 km from Elm Hall?", "1"),
        ("How many markets are not within 2 km of Elm Hall?", "2"),
        ("Ọjà mélòó ló jìnnà sí Elm Hall ju kìlómítà mẹ́wàá lọ?", "1"),
        ("How many markets are between 3 and 8 km from Elm Hall?", "1"),
        ("How many markets are outside Westvale?", "1"),
        ("How many markets are in Westvale or Oshunle?", "3"),
        ("Èwo ni ọjà kejì tí ó súnmọ́ Elm Hall jù?", FERNWOOD),
        ("Which market other than Kobi Market is nearest to Elm Hall?", FERNWOOD),
        ("Which is the nearest market north of Elm Hall?", "Market"),
        ("How many markets in Westvale are over 2 km from Elm Hall?", "1"),
        ("Which hospital is nearest to the market farthest from Elm Hall?", "Shobande Clinic"),
        ("Find the market nearest Elm Hall. How far is it from Shobande Clinic?", "21.02"),
        ("What is the shortest distance from Elm Hall to a market?", "1.11"),
        ("How many markets can be found within the boundary of Westvale?", "2"),
        ("oja meloo ni o si ni westvale", "1"),  # ò sí, "are not"
        ("Ilé ìwòsàn wo ni ó jìnnà sí Elm Hall jù tí ó sì wà ní Westvale?", HOSPITAL),
        ("Which is the farthest market from Elm Hall in Westvale?", FERNWOOD),
        ("How many markets have no hospital within 2 km?", "2"),
        ("How many markets are in the same LGA as Shobande Clinic?", "1"),
    ],
)
def test_a_question_gets_the_right_value(rules, question, value):
    answer = ask(rules, question)
    assert answer.value == value
    assert "SELECT" in answer.evidence


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("How far is Zorblax Tower from Elm Hall?", "Zorblax Tower"),
        ("how far is zorblax from elm hall", "zorblax"),
        ("Where is Westvale Space Museum?", "Westvale Space Museum"),
        ("where is westvale ice rink", "ice rink"),
        ("Where is Kobi Hospital?", "Kobi Hospital"),
        ("Which zoo is nearest to Elm Hall?", "zoo"),
        ("nearest casino to elm hall", "casino"),
        ("I need a casino. What is nearest to Elm Hall?", "casino"),
        ("Which private hospital is nearest to Elm Hall?", "private"),
        ("Which market near Elm Hall sells yams?", "sells yams"),
        ("Which hospital is nearest to Elm Hall? It must treat snakebite.", "treat snakebite"),
        ("How far is Elm Hall from Kobi Market by road?", "by road"),
        ("How far north of Elm Hall is Kobi Market?", "north"),
        ("How many markets are near Elm Hall?", "near"),
        ("How many markets are closer to Elm Hall than to Shobande Clinic?", "than"),
        ("Which area has the second most markets?", "second"),
        ("How many markets are in Kano?", "Kano"),
        ("which is closer to elm hall, kobi market or hogwarts", "hogwarts"),
        ("oja meloo ni o ju kilomita 3 si elm hall", "ni o ju"),  # ó is "it", and ò "it is not"
        ("Which is the nearest land market to Elm Hall?", "land"),
        ("Which is the nearest well to Elm Hall?", "well"),
        ("How many markets in Westvale are in use?", "use"),
        ("Where is the base of Elm Hall?", "base"),
        ("Where can I stay near Elm Hall?", "stay"),
        ("How far is Elm Hall from the boundary of Westvale?", "boundary"),
        ("How many markets are further north than Elm Hall?", "north"),
        ("How many places other than markets are within 2 km of Elm Hall?", "other than"),
        ("Which area has the largest market?", "largest"),
        ("Which area has the fewest markets apart from Westvale?", "did not understand"),
        ("Is Elm Hall as far from Kobi Market as Shobande Clinic?", "did not understand"),
        ("Which market is nearest to Elm Hall? Skip the first.", "Skip"),
        ("Is the nearest market to Elm Hall more than 2 km away?", "did not understand"),
        ("How many state hospitals are in Westvale?", "state"),
        ("How many markets are within 3 km of every hospital?", "every"),
        ("Níbo ni Ilé ìwòsàn Zorblax wà?", "Zorblax"),
        ("Ọjà wo ló súnmọ́ Elm Hall jù tí wọ́n ti ń ta iṣu?", "ta iṣu"),
        ("Ibo ni ọ̀gá Elm Hall wà?", "ọ̀gá"),
        ("Kí ni ìtumọ̀ orúkọ Elm Hall?", "ìtumọ̀"),
        ("Èwo ló yá jù láti Elm Hall, Kobi Market àbí Shobande Clinic?", "jù"),
        ("What is at 48.85, 2.29?", "48.85, 2.29"),
        ("how far is total from elm hall", "Total (Westvale, 6.45000, 3.35000); Total (Ọ̀ṣùnlé"),
    ],
)
def test_a_refusal_names_its_cause_though_the_model_agrees_to_anything(rules, question, named):
    answer = ask(rules, question, Scripted(lambda chat: chat.choices[0]))
    assert answer.value == ""
    assert named in answer.answer


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        (
            "markets over 10km from elm hall, how many",
            "1 is the number of markets more than 10 km from Elm Hall.",
        ),
        (
            "2nd closest market to elm hall",
            f"{FERNWOOD} is the second nearest market to Elm Hall, 3.32 km away.",
        ),
        ("oja melo ni ko si ni westvale", "1 ni iye ọjà tí kò sí ní Westvale."),
        (
            "Is Kobi Market west of Elm Hall?",
            "No. East is the direction from Elm Hall to Kobi Market.",
        ),
    ],
)
def test_the_answer_restates_the_query_in_the_language_asked(rules, question, sentence):
    assert ask(rules, question).answer == sentence


def test_the_model_judges_unknown_words_only(rules):
    questions = ["Where is Elm Hall?", "Where is Elm Hall hiding?", "Where is Kobi Market hiding?"]
    for reply, value in (("location", "Westvale"), ("hiding", "")):
        model = Scripted(lambda chat, reply=reply: reply)
        assert [a.value for a in rules.answer(questions, model)] == ["Westvale", value, value]
        assert [chat.messages[-1].text for chat in model.chats] == ["Where is A hiding?"]


def test_a_failed_reply_is_no_refusal(rules):
    model = Scripted(lambda chat: Reply(status="failed", error="no server"))
    answer = ask(rules, "Where is Elm Hall hiding?", model)
    assert (answer.status, answer.answer, answer.evidence) == ("failed", "", "no server")


@given(st.integers(), st.sampled_from([str, str.lower, str.upper]), st.sampled_from(["NFC", "NFD"]))
def test_a_name_is_found_with_a_letter_missing_in_any_case(rules, seed, case, form):
    at = Random(seed).choice([at for at, letter in enumerate(HOSPITAL) if letter.isalpha()])
    name = unicodedata.normalize(form, case(HOSPITAL[:at] + HOSPITAL[at + 1 :]))
    assert rules.gazetteer.place(name).name == HOSPITAL
    assert ask(rules, f"{case('How far is')} {name} {case('from Elm Hall?')}").value == "1.11"


def test_the_lookup_does_not_guess_between_namesakes(rules):
    with pytest.raises(Unanswerable, match=r"#(\d+) Total \(Westvale") as raised:
        rules.gazetteer.place("total")
    by_id = str(raised.value).split(": ")[1].split()[0]
    assert rules.gazetteer.place(by_id) == rules.gazetteer.place("Total in Westvale")


PARTS = (
    "Elm Hall|Kobi Market|Total|markets|hospital|Westvale|2 km|0 km|6.5, 3.4|or|and|nearest|far|in"
    "|Lagos|,|.|'; --|ọjà|wo|jù|kò|Zorb|{0}|3|0 th|not|north of|how many|which|how far|which way"
    "|between|more than|second|it|same area|where|most|place|UTM|than|from"
)


@given(st.lists(st.sampled_from(PARTS.split("|")) | st.text(max_size=5), max_size=9))
def test_any_text_gets_a_sentence(rules, parts):
    assert ask(rules, " ".join(parts)).answer


def test_an_official_area_is_not_guessed_where_the_data_has_none():
    rules = RuleAssisted(Gazetteer(store_from_frame(places().drop(columns="area"))))
    assert ask(rules, "Which LGA is Elm Hall in?").value == ""


def test_an_overlong_question_is_refused(rules):
    with pytest.raises(UserError, match="Question 2 has over"):
        rules.answer(["Where is Elm Hall?", "far " * 300], None)


def test_a_kind_is_said_by_a_word_that_the_study_accepts(rules):
    gazetteer = rules.gazetteer
    for label, accepted in load_wordings(["yo"])["yo"].kinds.items():
        kind = gazetteer.kinds.of(label)
        if kind.concept in gazetteer.lexicons["yo"].kinds:
            assert kind.name(gazetteer.lexicons["yo"]) in accepted
