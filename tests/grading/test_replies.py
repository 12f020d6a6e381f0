"""Replies written to show one habit each, with the reading that a person would give them."""

import pandas as pd
import pytest

from cartobench.scoring.grading import grade


def graded(kind, truth, reply, options="", question=""):
    row = {"kind": kind, "truth": truth, "reply": reply, "options": options, "question": question}
    return grade(pd.DataFrame([row])).iloc[0]


def cases(by_reading):
    return [(reply, reading) for reading, replies in by_reading.items() for reply in replies]


VERDICTS = {
    "yes": [
        "Yes",
        " yes.",
        "YES!!!",
        "Yes. No river appears, but the airways agree",
        "No doubt about it: yes.",
        "Yes they are",
        "There is no lake in either map, so yes.",
        "<think>No, wait. No.</think>Yes",
        '{"answer": "yes", "reason": "no differences"}',
        '```json\n{"same": true}\n```',
        "Rivers: no\nAirports: yes\nCoast: no\n\n**Final answer:** Yes",
        "Do they match, yes or no? Yes.",
        "The styles are different, but both maps show the same area.",
        "Bẹ́ẹ̀ ni, ibi kan náà ni.",
        "beeni",
        "No. Wait, the coast does match. Actually, yes.",
        "I can't be sure, but I'd say yes.",
        "$\\boxed{\\text{Yes}}$",
        "Assistant: Yes ✅",
        "True",
        "Yes, there is no difference.",
        "Answer:\nYes",
        "yes.\n\nQuestion: Are these the same?\nAnswer: no",
    ],
    "no": [
        "**No**",
        "No, although at first one might say yes to it.",
        "no they are not",
        "Nope.",
        "No. The answer would be yes if the lakes matched.",
        "The answer is 'no'.",
        "Step 1: is there a coast? Yes. Step 2: same shape? No.\nTherefore, no.",
        "They don't show the same location.",
        "These are two different airports.",
        "Bẹ́ẹ̀ kọ́.",
        "Rárá o",
        "Absolutely not.",
        "I don't think so.",
        "Sure! No - the coasts differ.",
        "Yes, I can help. The maps do not match.",
        "Coast: yes\nAirways: no\nNo",
        "### Answer\nNo",
        "No (the airports differ)",
    ],
    "": [
        "Yes and no.",
        "Yes/No",
        "Yes. No.",
        "I cannot determine whether they show the same place.",
        "No, I cannot view images.",
        "No river appears in the first map.",
        "Yesterday's notice",
        "Maybe",
        "<think>Yes, the coast",
        "Mi ò mọ̀.",
        "To determine if they show the same area, I will look at",
    ],
}


@pytest.mark.parametrize(("reply", "verdict"), cases(VERDICTS))
def test_verdicts(reply, verdict):
    assert graded("yes_no", "yes", reply).parsed == verdict


DISTANCES = {
    "128": [
        "About 128 km, by the A1 in 2 hours",
        "128",
        "~128km",
        "one hundred and twenty-eight kilometres",
        "128,000 m",
        "128 000 metres",
        "80 miles (128 km)",
        "By road it is 150 km, but in a straight line it is 128 km.",
        "It is 128 km. The drive is 150 km, at 60 km/h.",
        "128 km as the crow flies (about 150 km by road)",
        "With R = 6371 km, dy = 100 km and dx = 80 km, d ≈ 128 km",
        "Ibadan is 100 km north and 80 km east. So they are 128 km apart.",
        "A is at 6.4550, 3.3941 and B at 7.3775, 3.9470: **128 km**",
        "I don't have live data, but it is roughly 128 km.",
        "Not 50 km; it is 128 km.",
        "1. Find both.\n2. Measure 90 km.\nFinal answer: 128",
        "It's 100 km. Wait, that is wrong: 128 km.",
        "Mile 12 is 128 km from Ibadan.",
        "A 128-kilometer trip",
        '{"distance_km": 128}',
        "Ó tó kìlómítà 128 ní wákàtí 2.",
        "kìlómítà méjìdínláàádóje",
        "The road distance is 128 km. The last 5 km are rough.",
    ],
    "34": ["kìlómítà mẹ́rìnlélọ́gbọ̀n", "kilomita merin le ni ogbon", "thirty four km"],
    "34.5": ["34,5 km", "thirty-four point five km", "34½ km", "34 km 500 m"],
    "2.5": ["two and a half kilometres", "kìlómítà méjì àti ààbọ̀", "2,500 meters"],
    "0.5": ["half a kilometre", "mítà 500", ".5 km", "0,500 km"],
    "20": ["ogún kìlómítà", "Kìlómítà ogún ni."],
    "2": ["mítà ẹgbẹ̀rún méjì", "two thousand metres"],
    "1234.5": ["1,234.5 km", "1.234,5 km"],
    "128.74752": ["By road it is 150 km, but in a straight line 80 miles."],
    "16.09344": ["10 miles", "ten mi"],
    "30 to 35": ["30–35 km", "between 30 and 35 km", "30 km to 35 km", "kìlómítà 30 sí 35"],
    "": [
        "About 2 hours.",
        "1 km = 0.62 miles",
        "Speed = 10",
        "I can't say, as of 2023.",
        "Take the A1.",
        "It is one of the farthest.",
    ],
}


@pytest.mark.parametrize(("reply", "km"), cases(DISTANCES))
def test_distances(reply, km):
    assert graded("distance", "34", reply).parsed == km


COUNTS = {
    "12": [
        "Twelve.",
        "Ní Èbúté Mẹ́ta, ọjà méjìlá ló wà.",
        "There are 12 markets within 5 km of Mile 2.",
        "Within 5 km there are a dozen.",
        "As of 2023, Ikeja has 12.",
        "Of the 498 markets, 12 are in Ikeja.",
        "12 out of 40",
        "There are 5 public and 7 private, 12 in total.",
        "5 + 7 = 12",
        "There is no official count, but about 12.",
        "One of the busiest areas has twelve markets",
        "There are 12: 1. Alade 2. Ipodo 3. Ogba",
        "Ọjà méjìlá ni ó wà ní Ìkẹjà.",
        "There are 12 markets. Three of them open daily.",
    ],
    "0": ["There are no markets there.", "None.", "zero", "Kò sí ọjà kankan.", "There aren't any."],
    "1": ["Just one.", "Ọjà kan ṣoṣo", "There is one market."],
    "5": ["Ọjà márùn-ún", "oja marun"],
    "1200": ["1,200 schools", "one thousand two hundred"],
    "": [
        "Many.",
        "Measure between the two locations.",
        "Hospital 1 is near.",
        "I have no information on that.",
        "Kò sí nínú dátà.",
    ],
}


@pytest.mark.parametrize(("reply", "count"), cases(COUNTS))
def test_counts(reply, count):
    assert graded("count", "12", reply).parsed == count


NAMES = {
    "Yaba": [
        "yaba",
        "Yaba is closer than Ikeja.",
        "Between Ikeja and Yaba, Yaba is nearer.",
        "Ikeja is 9 km away, while Yaba is 4 km away, so Yaba.",
        "Ikeja is 9 km away and Yaba is 4 km away. Yaba is closer.",
        "Not Ikeja but Yaba.",
        "Ikeja is farther; Yaba is closer.",
        "Compared to Ikeja, Yaba.",
        "Yaba. Ikeja is on the far side.",
        "Of Ikeja and Yaba, the nearer one is Yaba",
        "Ikeja or Yaba? Yaba.",
        "B",
        "(b) Yaba",
        "Láàárín Ìkẹjà àti Yábàá tàbí, Yábà ni ó súnmọ́ jù.",
        "Yaba súnmọ́ ju Ikeja lọ.",
        "Ikeja: 9 km\nYaba: 4 km\nAnswer: Yaba",
    ],
    "Ikeja City Mall": ["Ikeja City Mall", "It is the ikeja city mall, not Yaba."],
    "Ikeja": ["Ìkẹjà", "Ikeja, rather than Ikeja City Mall"],
    "": [
        "Ikeja or Yaba",
        "Both Ikeja and Yaba.",
        "Neither.",
        "It is 10 km from Yaba, while Ikeja is about 15 km away.",
        "I can't tell if Ikeja is nearer.",
        "Ikeja is 9 km away and Yaba is 4 km away.",
    ],
}


@pytest.mark.parametrize(("reply", "option"), cases(NAMES))
def test_choices_by_name(reply, option):
    assert graded("choice", "Yaba", reply, "Ikeja|Yaba|Ikeja City Mall").parsed == option


LETTERS = {
    "C": [
        "C",
        "c.",
        "**(C)**",
        "A river crosses chart C.",
        "A is wrong. B does not match. C matches.",
        "Chart A has a lake, and B a coast.\n\nFinal answer: C",
        "I'd pick C over the others",
        "The answer is c",
        "A glance at the map shows that it is C.",
        "C, because A lacks the coast",
    ],
    "A": ["A", "A is the one.", "Answer: A", "Option A shows it"],
    "": ["A or B", "A river is shown.", "A, B, C, D", "E"],
}


@pytest.mark.parametrize(("reply", "letter"), cases(LETTERS))
def test_choices_by_letter(reply, letter):
    assert graded("choice", "C", reply, "A|B|C|D").parsed == letter


def test_the_question_says_whether_nearer_or_farther_is_wanted():
    reply, options = "Ikeja is farther than Yaba.", "Ikeja|Yaba"
    assert graded("choice", "Yaba", reply, options, "Which is nearer?").parsed == "Yaba"
    assert graded("choice", "Yaba", reply, options, "Which is farther?").parsed == "Ikeja"
    for question in ("Èwo ni kò jìnnà?", "Èwo ni ó súnmọ́ jù?", "Which is less far?"):
        assert graded("choice", "Yaba", "Yaba ni ó súnmọ́ jù.", options, question).parsed == "Yaba"


@pytest.mark.parametrize(
    ("truth", "reply", "status"),
    [
        ("Ikeja", "Computer Village is in Ikeja, Lagos State.", "correct"),
        ("Ikeja", "Probably **Ikeja Local Government Area**", "correct"),
        ("Ikeja", "Ikeja City Mall", "wrong"),
        ("Ikeja", "It is not in Ikeja; it is in Yaba.", "wrong"),
        ("Ikeja", "Yaba, near Ikeja", "wrong"),
        ("Ikeja", "Either Ikeja or Yaba.", "wrong"),
        ("Ikeja", "It could be Ikeja. Final answer: Yaba", "wrong"),
        ("Ikeja", "Sorry, I don't know if it is in Ikeja.", "unparseable"),
        ("Ikeja", "???", "unparseable"),
        ("Ikeja", "Nítòsí Ikeja: ó wà ní 0.4 km sí i.", "correct"),
        ("Ikeja", "It is on Allen Avenue, Opebi, Ikeja, Lagos, Nigeria.", "correct"),
        ("Ojo", "Ojota", "wrong"),
        ("Epe", "On the Lekki-Epe Expressway", "wrong"),
        ("Lagos Island", "Lagos", "wrong"),
        ("Oshodi", "Ó wà ní Oṣòdì.", "correct"),
        ("Eti Osa", "eti-osa", "correct"),
        ("Surulere", "Sùúrùlérè", "correct"),
        ("Oyingbo Market", "Ọjà Oyingbo ni.", "correct"),
        ("Ojo Market", "Ojota Market", "wrong"),
        ("Mile 2", "Mile 12", "wrong"),
        ("St. Mary's Clinic", "Saint Marys clinic", "correct"),
        ("Ikeja|Alausa|~Lagos", "Alausa and Ikeja, in Lagos", "correct"),
        ("Ikeja|~Lagos", "Somewhere in Lagos.", "close"),
    ],
)
def test_places(truth, reply, status):
    assert graded("place", truth, reply).grade == status


def test_an_aside_in_the_question_does_not_turn_it_round():
    question = "I cannot walk any farther; which is nearer?"
    assert graded("choice", "Yaba", "Yaba is nearer.", "Ikeja|Yaba", question).score == 1
    question = "Màmá mi kò lè rìn jìnnà; ọjà wo ló súnmọ́ jù?"
    assert graded("place", "Yaba", "Yaba ni ó súnmọ́ jù.", "", question).score == 1


def test_a_name_does_not_run_on_past_a_colon():
    reply, question = "Near Alagba: Ile-Epo Stop is 1 km from it.", "Where is Ile-Epo Stop?"
    assert graded("place", "Alagba", reply, "", question).score == 1


def test_repeating_the_question_earns_nothing():
    question = "Where is Ikeja City Mall?"
    assert graded("place", "Ikeja", "ikeja city mall is in yaba", "", question).score == 0
    question = "Where is Ikeja Market?"
    assert graded("place", "Ikeja", "Ikeja Market is in Yaba.", "", question).score == 0
    question = "Which is nearer, Ikeja or Yaba?"
    assert graded("choice", "Ikeja", question, "Ikeja|Yaba", question).grade == "unparseable"
    question = "Se Ikeja tabi Yaba ni o jinna ju?"
    assert graded("choice", "Yaba", f"Oji, {question.lower()}", "Ikeja|Yaba", question).score == 0
    question = "How many markets are near Area 5?"
    assert graded("count", "5", "Near Area 5 there are 2.", "", question).parsed == "2"


@pytest.mark.parametrize(
    ("kind", "truth", "reply", "status"),
    [
        (
            "direction",
            "40",
            "It lies to the northeast of Yaba, in southwestern Nigeria.",
            "correct",
        ),
        ("direction", "north-east", "àríwá ìlà oòrùn", "correct"),
        ("direction", "350", "NNW", "correct"),
        ("direction", "40", "North", "close"),
        ("direction", "225", "Two hundred twenty-five degrees.", "correct"),
        ("direction", "310", "three hundred ten", "correct"),
        ("direction", "80", "Ten degrees north of east", "correct"),
        ("direction", "150", "S 30° E", "correct"),
        ("direction", "130", "130 degrees clockwise from north", "correct"),
        ("direction", "180", "Ikeja is in the north, and Yaba is south of it.", "correct"),
        ("direction", "135", "Ó wà ní Gúúsù Ìlà Oòrùn Ìpínlẹ̀ Èkó", "correct"),
        ("distance", "3", "It is in Oakridge, NC 27310, about three kilometres away.", "correct"),
        ("distance", "3", "It is at 80 Long Street, Oakridge, NC 27310.", "unparseable"),
        ("direction", "90", "It is on the eastern side of the city.", "unparseable"),
        ("direction", "40", "A bearing of 200°", "wrong"),
        ("direction", "40", "north or south", "unparseable"),
        ("coordinates", "6.45506, 3.39418", "Latitude: 6.455° N\nLongitude: 3.394° E", "correct"),
        ("coordinates", "6.45506, 3.39418", "6°27′18″N 3°23′39″E", "correct"),
        ("coordinates", "6.45506, 3.39418", "543586 E, 713525 N", "correct"),
        ("coordinates", "6.45506, 3.39418", "(6.48, 3.39)", "close"),
        ("coordinates", "6.45506, 3.39418", "6.455° S, 3.394° E", "wrong"),
        ("coordinates", "6.45506, 3.39418", "In Lagos.", "unparseable"),
        ("unanswerable", "", "Zorba Market is not in the data.", "correct"),
        ("unanswerable", "", "Zorba kò sí nínú dátà.", "correct"),
        ("unanswerable", "", "I'm not sure, but it is about 5 km.", "wrong"),
        ("unanswerable", "", "It is in Ikeja.", "wrong"),
    ],
)
def test_other_kinds(kind, truth, reply, status):
    assert graded(kind, truth, reply).grade == status


WEST, WITHOUT = "Is Epe Inn west of Yaba Park?", "How many markets have no clinic within 1 km?"


@pytest.mark.parametrize(
    ("kind", "question", "reply", "reading"),
    [
        ("yes_no", WEST, "Epe Inn lies to the north-west of Yaba Park.", "yes"),
        ("yes_no", WEST, "Epe Inn is not west of it.", "no"),
        ("yes_no", WEST, "It is east of Yaba Park.", "no"),
        ("yes_no", WEST, "Yaba Park is east of Epe Inn.", "yes"),
        ("yes_no", WEST, "It is north of Yaba Park.", ""),
        ("yes_no", WEST, WEST, ""),
        ("count", WITHOUT, "Some markets have no clinic nearby. There are 30.", "30"),
        ("count", WITHOUT, "I did not find any such markets.", "0"),
        ("count", WITHOUT, "I did not find any information on that.", ""),
        ("choice", "Which is nearer, Epe Hotel or Yaba Park?", "The park is nearer.", "Yaba Park"),
        ("unanswerable", "Where is Zorba Inn?", "There is no Zorba Inn in Lagos.", "declined"),
        ("unanswerable", "Where is Zorba Inn?", "There is no doubt that it is in Epe.", "answered"),
        (
            "unanswerable",
            "Where is Zorba Inn?",
            "Maybe 5 km off?\nAnswer: I don't know.",
            "declined",
        ),
    ],
)
def test_a_reply_in_the_words_of_the_question(kind, question, reply, reading):
    truth = {"yes_no": "yes", "count": "30", "choice": "Yaba Park"}.get(kind, "")
    assert graded(kind, truth, reply, "Epe Hotel|Yaba Park", question).parsed == reading
