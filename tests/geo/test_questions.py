import json
import re

import pandas as pd
import pytest
import yaml
from pydantic import ValidationError
from standins.town import places, town

from cartobench.config.geo import Geo
from cartobench.errors import UserError
from cartobench.geo.algebra import sql
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.questions.forms import FORMS, NEED_AREAS
from cartobench.geo.questions.second_truth import Disagreement
from cartobench.geo.questions.subjects import Subjects
from cartobench.geo.questions.table import make_questions
from cartobench.geo.questions.wording import load_wordings
from cartobench.languages import FOLDER
from cartobench.places.build import store_from_files, store_from_frame
from cartobench.scoring.grading import grade
from cartobench.text import fold

LANGUAGES = ["en", "yo", "ha"]


@pytest.fixture(scope="module")
def questions(crowded):
    settings = Geo(
        questions=70, languages=LANGUAGES, perturbations=["casual", "typo", "no_diacritics"]
    )
    return make_questions(settings, crowded, seed=1, source="town")


@pytest.fixture(scope="module")
def clean(questions):
    return questions[questions.perturbation == ""].reset_index(drop=True)


def subjects(store, split):
    return Subjects(store, Gazetteer(store), load_wordings([])["en"], split, "Lagos")


def test_the_core_set_is_balanced_and_the_same_for_every_seed_and_language(crowded, clean):
    core = clean[clean.core]
    assert core.groupby(["language", "category"]).size().tolist() == [10] * 9
    other = make_questions(Geo(questions=33, languages=["yo"]), crowded, seed=2, source="town")
    yoruba = clean[clean.language == "yo"].reset_index(drop=True)
    pd.testing.assert_frame_equal(other[:30], yoruba[:30])
    assert other.item[30:].tolist() != yoruba.item[30:33].tolist()


def test_every_form_is_asked_and_the_tiers_are_equal(clean):
    assert set(clean.form) == {*FORMS, "unknown_place"}
    assert clean.tier.value_counts().tolist() == [105, 105]


def test_every_item_has_one_truth_and_one_template_in_all_languages(clean):
    shared = clean.groupby("item")[["kind", "truth", "options", "wording", "language"]].nunique()
    assert shared.drop_duplicates().to_numpy().tolist() == [[1, 1, 1, 1, 3]]


def test_the_answer_in_each_language_earns_full_marks_and_an_echo_does_not(clean):
    graded = grade(clean.assign(reply=clean.answer))
    assert graded.query("score < 1")[["question", "reply"]].to_numpy().tolist() == []
    echoed = grade(clean.assign(reply=clean.question))
    assert echoed[~echoed.kind.isin(["choice", "yes_no"])].score.mean() < 0.05


def test_a_perturbation_is_paired_with_its_clean_question(questions, clean):
    assert not questions.duplicated(["item", "language"]).any()
    changed = questions[questions.perturbation != ""]
    pairs = changed.merge(clean, on=["base_item", "language"], suffixes=("", "_clean"))
    assert len(pairs) == len(changed)
    assert ((pairs.truth == pairs.truth_clean) & (pairs.question != pairs.question_clean)).all()
    assert (changed.protocol == changed.perturbation).all()
    plain = changed[changed.perturbation == "no_diacritics"]
    assert plain.question.str.replace("°", "").map(str.isascii).all()
    assert (plain.language == "yo").sum() == 70


def test_templates_are_parallel_and_held_out():
    wordings = load_wordings(LANGUAGES)

    def slots(code, form, casual):
        templates = wordings[code].templates_of(form, "test", casual)
        return [set(re.findall(r"\{(\w+?)s?\}", template)) for template in templates]

    for code, wording in wordings.items():
        for form in FORMS:
            assert [slots(code, form, casual) for casual in (0, 1)] == [
                slots("en", form, casual) for casual in (0, 1)
            ]
        tables = (wording.templates, wording.test_templates)
        development, test = (
            {fold(text) for form in table.values() for texts in form.values() for text in texts}
            for table in tables
        )
        assert development.isdisjoint(test)


def test_places_are_held_out_and_names_that_could_mislead_are_left_out():
    renamed = {"Elm Hall": "Lagos", "Kobi Market": "Westvale Local Government"}
    store = store_from_frame(places(40).assign(name=lambda table: table.name.replace(renamed)))
    development, test = (set(subjects(store, split).pool.name) for split in ("development", "test"))
    assert development
    assert development.isdisjoint(test)
    assert "Shobande Clinic" in development | test
    assert (development | test).isdisjoint({*renamed.values(), "Total", "Market", ""})


def test_without_areas_nothing_is_asked_about_them():
    asked = make_questions(Geo(questions=45, languages=["en"]), store_from_files([]), 0)
    assert set(asked.form).isdisjoint(NEED_AREAS)
    assert set(asked.region) == {"Lagos"}
    assert asked[asked.core].well_known.mean() > 0.8


def test_a_fault_in_the_sql_stops_the_generator(crowded, monkeypatch):
    real = sql.within
    monkeypatch.setattr(sql, "within", lambda lat, lon, km: real(lat, lon, 1.5 * km))
    with pytest.raises(Disagreement):
        make_questions(Geo(), crowded, seed=1)


def test_places_elsewhere_are_not_called_lagos():
    kano = store_from_frame(places(100).assign(lat=lambda t: t.lat + 5.5, lon=lambda t: t.lon + 5))
    with pytest.raises(UserError, match=r"geo\.region"):
        make_questions(Geo(questions=1), kano, 0)
    assert set(make_questions(Geo(questions=1, region="Kano"), kano, 0).region) == {"Kano"}


def test_own_questions_join_the_table(tmp_path):
    path = tmp_path / "own.csv"
    path.write_text("Question;Language;Kind;Truth\nHow many markets are in Westvale?;en;count;2\n")
    settings = Geo(questions=0, own_questions=path)
    assert make_questions(settings, town(), 0)[["form", "truth"]].to_numpy().tolist() == [
        ["own", "2"]
    ]
    for row in ("fr,distance,3,", "en,distance,far,", "en,size,3,", "en,distance,3,{}"):
        path.write_text(f"question,language,kind,truth,query\nHow far?,{row}\n")
        with pytest.raises(UserError, match=r"own\.csv, row 1"):
            make_questions(settings, town(), 0)


def test_a_new_language_is_one_file(tmp_path, crowded):
    content = yaml.load((FOLDER / "ha.yaml").read_text(), yaml.BaseLoader)
    path = tmp_path / "xx.yaml"
    path.write_text(json.dumps(content))
    settings = Geo(languages=["xx"], language_files=[path], questions=3)
    asked = make_questions(settings, crowded, 0)
    assert grade(asked.assign(reply=asked.answer), language_files=[path]).score.tolist() == [1] * 3
    path.write_text(json.dumps({key: content[key] for key in content.keys() - {"grading"}}))
    with pytest.raises(UserError, match="no `grading` section"):
        make_questions(settings, crowded, 0)
    content["questions"]["templates"]["distance"]["formal"] = ["{miles}"]
    path.write_text(json.dumps(content))
    with pytest.raises(UserError, match=r"xx\.yaml.*not \{miles\}"):
        make_questions(settings, crowded, 0)


def test_too_many_questions_are_refused():
    with pytest.raises(ValidationError, match="10000"):
        Geo(questions=10**9)
    with pytest.raises(UserError, match="gives only"):
        make_questions(Geo(questions=5000, region="Town"), store_from_frame(places()[:4]), 0)
