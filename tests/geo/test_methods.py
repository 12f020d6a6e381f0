import json
from itertools import count

import pytest
from standins.agent import competent
from standins.chat_server import ChatServer, error, tool_call
from standins.town import Scripted, town

from cartobench.config.geo import Geo
from cartobench.config.models import ModelSpec
from cartobench.engine.types import Reply, ToolCall
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.methods.answering import Study
from cartobench.geo.methods.tools import TOOLS, call_tool
from cartobench.geo.questions.forms import FORMS
from cartobench.geo.questions.table import make_questions
from cartobench.scoring.grading import grade

SPEC = ModelSpec(id="scripted")


@pytest.fixture(scope="module")
def questions(crowded):
    asked = make_questions(Geo(questions=70), crowded, seed=1)
    return asked[asked.item.isin(asked.drop_duplicates("form").item)]


@pytest.fixture(scope="module")
def study(questions, crowded):
    return Study(questions[:2], crowded, Geo(examples=0, sql_attempts=3))


def served(server, **more):
    return ModelSpec(
        id=f"agent {server.url}", server={"base_url": server.url, "retries": 0}, **more
    )


def calling(name, **arguments):
    return Reply(tool_calls=(ToolCall(name, json.dumps(arguments), "call00001"),))


def test_a_competent_agent_earns_full_marks_on_every_form(questions, crowded):
    study = Study(questions, crowded, Geo())
    with ChatServer(competent(questions, study.gazetteer.categories)) as server:
        graded = grade(study.records(served(server), ["tools", "sql", "oracle"]))
    assert set(graded.form) > set(FORMS)
    assert len(graded) == 3 * len(questions)
    assert graded.query("score < 1")[["question", "reply", "evidence"]].to_numpy().tolist() == []
    assert (graded.input_tokens == 100 * graded.steps).all()
    assert set(graded.served_model) == {"stand-in"}
    for request in server.requests:  # nothing but the question is the question's own
        asked = [m["content"] for m in request["messages"] if m["role"] == "user"][-1]
        assert asked.partition("\nRows: ")[0] in set(questions.question)


def test_bad_sql_is_an_answer_that_is_never_paid_for_again(study):
    with ChatServer(lambda body: tool_call("run_sql", {"sql": "DELETE FROM places"})) as server:
        first = study.records(served(server), ["sql"])
        paid = len(server.requests)
        again = study.records(served(server), ["sql"])
    assert set(grade(first).outcome) == {"unparseable"}
    assert (paid, len(server.requests)) == (6, 6)
    assert again.evidence.tolist() == first.evidence.tolist()
    assert study.gazetteer.store.named("Elm Hall").rows


def test_a_server_that_fails_midway_leaves_the_item_missing(study):
    def respond(body):
        if body["messages"][-1]["role"] == "tool":
            return error(503, "Down")
        return tool_call("find_places", {"names": ["Elm Hall"]})

    with ChatServer(respond) as server:
        assert set(grade(study.records(served(server), ["tools"])).outcome) == {"missing"}


def test_repeats_are_separate_draws(study):
    numbers = count()
    with ChatServer(lambda body: str(next(numbers))) as server:
        records = study.records(served(server, repeats=2), ["closed_book"])
    assert (records.repeat.tolist(), records.reply.nunique()) == ([0, 0, 1, 1], 4)


def test_an_agent_sees_its_error_and_its_rows(study):
    def say(chat):
        last = chat.messages[-1].text
        if "no such column" in last:
            return calling("run_sql", sql="SELECT a.name, b.name FROM places a, places b LIMIT 1")
        return last if "Elm Hall" in last else calling("run_sql", sql="SELECT nom FROM places")

    records = study.answer("sql", SPEC, Scripted(say))
    assert json.loads(records.reply[0]) == [{"name": "Elm Hall", "name_2": "Elm Hall"}]
    assert records.steps.tolist() == [3, 3]


@pytest.mark.parametrize(
    ("said", "ran"),
    [
        ("<think>SELECT 2</think>SELECT 1 AS one", True),
        ("Let me look:\n```sql\nSELECT 1 AS one;\n```", True),
        ("With regret, I cannot select an answer from the data.", False),
    ],
)
def test_sql_in_words_is_run_and_a_refusal_is_not(study, said, ran):
    model = Scripted(lambda chat: said if len(chat.messages) == 2 else chat.messages[-1].text)
    assert study.answer("sql", SPEC, model).reply[0] == ('[{"one": 1}]' if ran else said)


def test_an_agent_out_of_steps_may_still_answer(study):
    def say(chat):
        done = "answer now" in chat.messages[-1].text
        return "Elm Hall" if done else calling("find_places", names=[str(len(chat.messages))])

    records = study.answer("tools", SPEC, Scripted(say))
    assert (records.reply[0], records.status[0], records.steps[0]) == ("Elm Hall", "answered", 5)


@pytest.mark.parametrize(
    ("name", "arguments", "said"),
    [
        ("find_places", '{"names": ["adebayo memorial hospitl"]}', "Adébáyọ̀ Memorial Hospital"),
        ("find_places", '{"names": "\\ud800"', "error"),
        ("query", '{"get": "distance", "from": "Total", "named": "Elm Hall"}', "several places"),
        ("query", '{"get": "count", "kind": "zoo\'); DROP TABLE places; --"}', "the data has no"),
        ("query", '{"get": "count", "max_km": 2}', "max_km needs from"),
        ("query", '{"get": "count"' + ', "and": {"area": "x"' * 9 + "}" * 10, "at most 4 deep"),
        ("convert_coordinates", '{"coordinates": "6.5, 3.4", "notation": "utm"}', "UTM 31N"),
        ("convert_coordinates", '{"coordinates": "89.5, 3.4", "notation": "utm"}', "error"),
        ("run_sql", '{"sql": "SELECT 1"}', "the tools are"),
    ],
)
def test_a_tool_answers_whatever_it_is_sent(name, arguments, said):
    assert said in call_tool(ToolCall(name, arguments), TOOLS["tools"], Gazetteer(town())).text


def test_own_prompts_are_further_systems_with_examples_from_development(questions, crowded):
    own = {"name": "steps", "instruction": "Think about {region}.", "text": "Q: {question}"}
    settings = Geo(prompts=[own | {"examples": 2}], system_prompt="Be exact.")
    model = Scripted(lambda chat: "No idea.")
    records = Study(questions[:2], crowded, settings).answer("closed_book", SPEC, model)
    assert records.variant.tolist() == ["", "", "steps", "steps"]
    assert [len(chat.messages) for chat in model.chats] == [2, 2, 6, 6]
    system, example, _, _, _, asked = model.chats[3].messages
    assert system.text == "Be exact.\nThink about Ìpínlẹ̀ Èkó."
    assert asked.text == f"Q: {records.question[3]}"
    assert example.text in records.prompt[3]
    assert not any(name in example.text.lower() for name in questions.cluster)


def test_a_method_leaves_out_what_it_cannot_be_asked(tmp_path):
    path = tmp_path / "own.csv"
    path.write_text("question,language,kind,truth\nKasuwanni nawa ne?,ha,count,3\n")
    settings, store = Geo(questions=0, own_questions=path), town()
    study = Study(make_questions(settings, store, 0), store, settings)
    model = Scripted(lambda chat: "uku")
    assert grade(study.answer("closed_book", SPEC, model)).score.tolist() == [1]
    assert study.answer("oracle", SPEC, model).empty
    assert study.answer("no_model").empty
