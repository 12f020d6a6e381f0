"""A model that is always right scores 100% or is called incomplete, whatever its server does."""

import json
import random
from itertools import count

import pandas as pd
import pytest
from PIL import Image
from standins.agent import competent
from standins.chat_server import ChatServer, Raw, completion, error, within_limit
from standins.study import sites_in
from standins.town import town

from cartobench.config.geo import Geo
from cartobench.config.maps import MapModel, Maps
from cartobench.config.server import Server
from cartobench.engine.chat import client
from cartobench.geo.methods.answering import Study
from cartobench.geo.questions.table import make_questions
from cartobench.maps.generation import write_reasoning
from cartobench.maps.inference import write_passes
from cartobench.maps.showing import Showing
from cartobench.maps.zero_shot import write_zero_shot
from cartobench.records import read_records
from cartobench.scoring.grading import grade
from cartobench.scoring.results import summarise

SITES, METHODS = 8, ["closed_book", "tools", "sql"]
MUSING = "Let me look at what is given, and weigh each part with care before I reply. "


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT_S", 0.002)
    monkeypatch.setattr(client, "LONGEST_BACKOFF_S", 0.01)


@pytest.fixture(scope="module")
def study():
    store, settings = town(crowd=600), Geo(questions=6, examples=0)
    return Study(make_questions(settings, store, 0, "town"), store, settings)


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    """Each chart's red is the number of its site."""
    folder, rows = tmp_path_factory.mktemp("samples"), []
    for site in range(SITES):
        for green, style in enumerate("ab"):
            Image.new("RGB", (8, 8), (site, green, 0)).save(folder / f"{style}{site}.png")
        for other, truth in ((site, "yes"), (site ^ 1, "no")):
            split = "train" if site >= SITES / 2 else "test"
            rows.append((f"{site}~{other}", f"a{site}.png", f"b{other}.png", truth, split, site))
    table = pd.DataFrame(rows, columns=["item", "a", "b", "truth", "split", "order"])
    table = table.assign(site_a=table.order, cluster=table.order, lat=1, lon=2, source="drawn")
    table.assign(protocol="strict").to_csv(folder / "strict.csv", index=False)
    return folder / "strict.csv"


def always_right(study):
    agent = competent(study.questions, study.gazetteer.categories)
    answers = dict(zip(study.questions.question, study.questions.answer, strict=True))

    def respond(body):
        asked = body["messages"][-1]["content"]
        if isinstance(asked, list):
            first, second = sites_in([part["image_url"]["url"] for part in asked[:2]])
            return "Yes." if first == second else "No."
        return agent(body) if "tools" in body else answers[asked]

    return respond


def both_studies(server, study, samples, folder, maps=None, **settings):
    """The graded records of each experiment."""
    served = Server(base_url=server.url, **settings)
    model = MapModel(id="right", server=served, layouts=["separate"])
    showing = Showing.of(model, maps or Maps(prompts=[2, 6]))
    passes, plain, reasoned = (folder / f"{name}.parquet" for name in ("passes", "plain", "steps"))
    write_passes(model.spec, [samples], showing, (0, 1), passes)
    write_zero_shot("right", [passes], [samples], showing, plain)
    write_reasoning(model.spec, [samples], showing, 2, 8, reasoned)
    parts = [read_records(plain), read_records(reasoned), study.records(model.spec, METHODS)]
    return grade(pd.concat(parts, ignore_index=True))


def speaking(say, hidden_tokens=0):
    """Puts each answer in words of its own, within the request's token limit."""

    def behave(right, body, number):
        if isinstance(right, str):
            return within_limit(body, say(right), hidden_tokens)
        return (
            right if body["max_tokens"] > hidden_tokens else within_limit(body, "", hidden_tokens)
        )

    return behave


def failing(sent, when):
    return lambda right, body, number: sent if when(number, body) else right


def at_random(number, _):
    return random.Random(number).random() < 0.2


def cut_as_an_error(right, body, number):
    is_cut = body["max_tokens"] < 3000
    return error(400, "max_tokens or model output limit was reached") if is_cut else right


def swapped_midway(right, body, number):
    reply = right if isinstance(right, Raw) else completion(right)
    return Raw(200, reply.body | {"model": "old" if number < 20 else "new"})


COMPLETE = {
    "explains first": speaking(lambda right: f"{MUSING * 90}\n\nFinal answer: {right}"),
    "thinks aloud": speaking(lambda right: f"<think>{'No. Yes. 7 km? ' * 500}</think>{right}"),
    "only closes its thinking": speaking(lambda right: f"No, yes, 3.\n</think>\n{right}"),
    "answers in JSON": speaking(lambda right: json.dumps({"why": "No 3", "answer": right})),
    "thinks unseen": speaking(str, hidden_tokens=12_000),
    "reports a cut as an error": cut_as_an_error,
    "has an outage": failing(Raw(503), lambda number, _: 10 <= number < 70),
    "limits the rate": failing(error(429, "Slow down", Retry_After="0.01"), at_random),
    "breaks at random": failing(Raw(500), at_random),
    "is swapped": swapped_midway,
}
INCOMPLETE = {
    "goes down for good": failing(Raw(502), lambda number, _: number >= 25),
    "runs out of credit": failing(
        error(400, "Your credit balance is too low"), lambda n, _: n > 60
    ),
    "breaks on Yoruba": failing(
        Raw(500), lambda _, body: "\\u1ecd" in json.dumps(body["messages"][-1])
    ),
    "never stops thinking": speaking(str, hidden_tokens=10**6),
}


@pytest.mark.parametrize("name", [*COMPLETE, *INCOMPLETE])
def test_the_score_is_full_or_withheld(name, study, samples, tmp_path):
    behave, right, numbers = (COMPLETE | INCOMPLETE)[name], always_right(study), count()
    with ChatServer(lambda body: behave(right(body), body, next(numbers))) as server:
        graded = both_studies(
            server, study, samples, tmp_path, retries=20 if name in COMPLETE else 1
        )
        results = summarise(graded)
        assert len(results) == 4 + 2 * len(METHODS)
        assert results.complete.all() == (name in COMPLETE)
        assert (results.accuracy[results.complete] == 1).all()
        assert results.accuracy[~results.complete].isna().all()
        if name == "is swapped":
            assert set(graded.served_model) == {"new"}
        if name == "goes down for good":
            server.respond, server.requests = right, []
            healed = both_studies(server, study, samples, tmp_path)
            assert (summarise(healed).accuracy == 1).all()
            paid = healed.query("not variant.str.contains('best')").steps.fillna(1).sum()
            assert len(server.requests) == paid - 25


def test_examples_come_from_training_with_pictures_and_are_not_asked(study, samples, tmp_path):
    maps = Maps(prompts=[{"name": "mine", "text": "Same?"}], system_prompt="Be brief.", examples=2)
    with ChatServer(always_right(study)) as server:
        graded = both_studies(server, study, samples, tmp_path, maps).query(
            "experiment == 'zero_shot'"
        )
    system, *examples, asked = server.requests[0]["messages"]
    assert (system["content"], asked["content"][-1]["text"]) == ("Be brief.", "Same?")
    shown = [
        sites_in([part["image_url"]["url"] for part in turn["content"][:2]])
        for turn in examples[::2]
    ]
    said = [turn["content"] for turn in examples[1::2]]
    assert said == ["Yes" if a == b else "No" for a, b in shown] and set(said) == {"Yes", "No"}
    used = {site for pair in shown for site in pair}
    assert min(used) >= SITES / 2 and used.isdisjoint(map(int, "~".join(graded["item"]).split("~")))
    assert set(graded.variant) == {"layout=separate, prompt=mine"} and (graded.score == 1).all()
    assert json.loads(graded.settings.iloc[0])["examples"] == 2
