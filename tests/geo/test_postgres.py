import pytest
from standins.postgres import find_programs, running_server
from standins.town import places

from cartobench.config.geo import Geo
from cartobench.config.places import Places, PlacesFile
from cartobench.geo.grounded import Grounded
from cartobench.geo.language import load_languages
from cartobench.geo.questions import make_questions
from cartobench.places.build import build_database, open_store

MORE = [
    "Which area has the most markets?",
    "List the markets in Westvale.",
    "Which market is farthest from Elm Hall?",
    "How far is Total from Elm Hall?",
]


def test_both_engines_give_the_same_questions_and_answers(tmp_path):
    if (programs := find_programs()) is None:
        pytest.skip("PostgreSQL is not installed")
    path = tmp_path / "town.csv"
    places(crowd=200).rename(columns={"area": "district"}).to_csv(path, index=False)
    build_database(Places(files=[PlacesFile(path=path)]), tmp_path)

    def answers(url):
        with open_store(Places(database_url=url), tmp_path) as store:
            asked = make_questions(Geo(), store, seed=0)
            answered = Grounded(store, load_languages()).answer([*asked.question, *MORE], None)
        return asked.truth.tolist(), [answer.answer for answer in answered]

    with running_server(programs) as url:
        assert answers(url) == answers(None)
