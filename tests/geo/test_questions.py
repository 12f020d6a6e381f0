import pandas as pd
import pytest
import yaml
from standins.town import Scripted, choosing, places, town

from cartobench.config.geo import Geo
from cartobench.config.grading import Grading
from cartobench.config.models import ModelSpec
from cartobench.engine.types import Reply
from cartobench.errors import UserError
from cartobench.geo import survey
from cartobench.geo.answering import answer_questions
from cartobench.geo.forms import Forms
from cartobench.geo.language import FOLDER, english, load_languages
from cartobench.geo.questions import PLAN, make_questions
from cartobench.geo.sql_agent import sql_in
from cartobench.places.build import store_from_frame
from cartobench.scoring.grading import grade
from cartobench.text import fold

SPEC = ModelSpec(id="scripted")


@pytest.fixture(scope="module")
def questions(crowded):
    return make_questions(Geo(questions=90), crowded, seed=1, source="town")


def test_the_core_set_is_balanced_and_the_same_for_every_seed(crowded, questions):
    core = questions[questions.core]
    assert core.groupby(["language", "category"]).size().tolist() == [10] * 6
    assert set(core.form) == {form for forms in PLAN.values() for form in forms}
    other = make_questions(Geo(questions=40), crowded, seed=2, source="town")
    pd.testing.assert_frame_equal(other[other.core], core)
    assert other.item[60:].tolist() != questions.item[60:80].tolist()


def test_every_item_has_one_truth_in_both_languages(questions):
    shared = questions.groupby("item")[
        ["kind", "truth", "options", "cluster", "language"]
    ].nunique()
    assert shared.drop_duplicates().to_numpy().tolist() == [[1, 1, 1, 1, 2]]
    assert all(text.replace("°", "").isascii() for text in questions.question[~questions.marks])


def test_wordings_and_places_are_held_out(crowded):
    for language in load_languages().values():
        texts = [fold(t) for form in language.wordings.values() for s in form.values() for t in s]
        assert len(texts) == len(set(texts))
    development, test = (Forms(crowded, [], english(), s).pool for s in ("development", "test"))
    assert development
    assert set(development).isdisjoint(test)


def test_a_place_called_after_an_area_or_the_region_is_left_out():
    named = places().assign(name=lambda t: t.name.replace({"Elm Hall": "Lagos"}))
    named["name"] = named.name.replace({"Kobi Market": "Westvale Local Government"})
    store = store_from_frame(named)
    forms = [Forms(store, [], english(), split) for split in ("development", "test")]
    names = {each.survey.place(n).name for each in forms for n in each.pool}
    assert "Shobande Clinic" in names
    assert names.isdisjoint({"Lagos", "Westvale Local Government"})


def test_ambiguous_names_and_near_ties_are_left_out():
    store = town()
    forms = [Forms(store, [], english(), split) for split in ("development", "test")]
    names = {each.survey.place(n).name for each in forms for n in each.pool}
    assert "Elm Hall" in names
    assert names.isdisjoint({"Total", "Market", ""})
    measured = forms[0].survey
    hall = measured.place(store.named("Elm Hall").rows[0][0])
    assert measured.nearest(hall) is None  # the hospital and a market are both 1.106 km away
    assert measured.count_within(hall, ("markets",), 1.106) is None
    assert measured.count_within(hall, ("markets",), 2) == 1


def test_a_fault_in_one_method_stops_the_generator(crowded, monkeypatch):
    monkeypatch.setattr(survey, "distance_km", lambda *angles: 1.0)
    with pytest.raises(survey.Disagreement):
        make_questions(Geo(), crowded, seed=1)


def test_the_right_query_earns_full_marks_on_every_form(crowded):
    """With a model that knows each form, what is tested is the linking, SQL and sentences."""
    verbs = {"locate": "where", "what": "type", "unknown_place": "where"}
    settings = Geo(questions=30, split="development", typing_errors=0)
    for form, asked in make_questions(settings, crowded, seed=1).groupby("form"):
        verb = verbs.get(form, form[:4])
        model = choosing(verb)
        records = answer_questions(asked, crowded, settings, "grounded", SPEC, model)
        graded = grade(records, Grading())
        assert graded.query("score < 1")[["question", "reply"]].to_numpy().tolist() == []


def test_sql_is_retried_with_its_error(questions):
    def say(chat):
        if "no such column: nom" in chat.messages[-1].text:
            return "Sure:\n```sql\nSELECT name FROM places WHERE key = 'elm hall';\n```"
        return "SELECT nom FROM places"

    records = answer_questions(questions, town(), Geo(sql_questions=2), "sql", SPEC, Scripted(say))
    assert records[["variant", "reply"]].to_numpy().tolist() == [["sql", "Elm Hall"]] * 4
    assert "error: no such column" in records.evidence[0]


@pytest.mark.parametrize("reply", ["{}\n\nIt finds one.", "Try {};\nThen stop.", "```{}``` Done."])
def test_words_around_a_query_are_dropped(reply):
    sql = "SELECT name\nFROM places"
    assert sql_in(reply.format(sql)).rstrip(";") == sql


def test_sql_that_writes_fails_and_changes_nothing(questions):
    store, model = town(), Scripted(lambda chat: "DELETE FROM places")
    records = answer_questions(questions[:1], store, Geo(), "sql", SPEC, model)
    assert (records.status[0], len(model.chats)) == ("failed", 2)
    assert store.named("Elm Hall").rows


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("It is 3.5 km. The road is", ("It is 3.5 km.", "answered")),
        ("St. Jude is", ("St. Jude is", "truncated")),
    ],
)
def test_a_cut_off_reply_keeps_its_finished_sentences(questions, said, kept):
    model = Scripted(lambda chat: Reply(said, "truncated"))
    records = answer_questions(questions[:2], town(), Geo(), "closed_book", SPEC, model)
    assert (records.reply[0], records.status[0]) == kept
    assert "Ìpínlẹ̀ Èkó" in model.chats[1].messages[0].text


def test_own_questions_join_the_table(tmp_path):
    path = tmp_path / "own.csv"
    path.write_text("Question;Language;Kind;Truth\nHow many markets are in Westvale?;en;count;2\n")
    settings, store = Geo(questions=0, own_questions=path), town()
    records = answer_questions(make_questions(settings, store, 0), store, settings, "no_model")
    assert grade(records, Grading()).score.tolist() == [1]
    path.write_text("question,language,kind,truth\nHow far?,fr,distance,3\n")
    with pytest.raises(UserError, match=r"own\.csv, row 1"):
        make_questions(settings, store, 0)


def test_a_new_language_is_one_file(tmp_path, crowded):
    content = yaml.load((FOLDER / "yo.yaml").read_text(), yaml.BaseLoader)
    path = tmp_path / "xx.yaml"
    path.write_text(yaml.safe_dump(content))
    settings = Geo(languages=["xx"], language_files=[path], questions=3)
    assert make_questions(settings, crowded, 0).language.tolist() == ["xx"] * 3
    content["sentences"]["distance"] = "{miles}"
    path.write_text(yaml.safe_dump(content))
    with pytest.raises(UserError, match=r"unknown slot \{miles\}"):
        make_questions(settings, crowded, 0)


def test_too_little_data_is_an_error():
    with pytest.raises(UserError, match="gives only"):
        make_questions(Geo(questions=5000, languages=["en"]), town(), 0)
