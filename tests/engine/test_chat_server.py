import threading
import time

import pytest
from PIL import Image
from pydantic import ValidationError
from standins.chat_server import ChatServer, Raw, completion, error
from standins.study import decode

from cartobench.config import server as server_settings
from cartobench.config.models import ModelSpec
from cartobench.config.server import PROVIDERS, Server
from cartobench.engine import chat_client
from cartobench.engine.registry import open_model, preflight
from cartobench.engine.types import Chat, Message
from cartobench.errors import UserError
from cartobench.files import cache_folder


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(chat_client, "FIRST_WAIT_S", 0.001)


def spec(server, **settings):
    return ModelSpec(id="a-model", server=Server(base_url=server.url, **settings))


def look(server, prompts=("Same?",), **settings):
    images = [Image.new("RGB", (6, 4), colour) for colour in ("red", "blue")]
    return next(open_model(spec(server, **settings)).forward([lambda: images], prompts))


def write(server, count=1, choices=(), stop=(), **settings):
    chats = [Chat((Message("user", f"Question {n}"),), choices=choices) for n in range(count)]
    return list(open_model(spec(server, **settings)).generate(chats, 20, stop))


def in_turn(*replies):
    script = iter(replies)
    return ChatServer(lambda _: next(script))


def test_one_turn_of_images_then_prompt_gives_p_yes_and_is_cached():
    top = {"Yes": 0.5, " yes": 0.1, "No": 0.2, "Not": 0.1}
    with in_turn(completion("Yes.", top=top)) as server:
        (reply,) = look(server)
        assert look(server, concurrency=1) == [reply]
    assert (reply.text, reply.input_tokens, reply.output_tokens) == ("Yes.", 100, 5)
    assert reply.p_yes == pytest.approx(0.75)
    ((turn,),) = [request["messages"] for request in server.requests]
    *pictures, prompt = turn["content"]
    colours = [decode(part["image_url"]["url"]).getpixel((0, 0)) for part in pictures]
    assert (colours, prompt["text"]) == ([(255, 0, 0), (0, 0, 255)], "Same?")


THOUGHT = [{"type": "thinking", "thinking": [{"text": "Yes?"}]}, {"type": "text", "text": "No"}]


@pytest.mark.parametrize(
    ("sent", "text", "status", "p_yes"),
    [
        (completion(None, "length"), "", "truncated", None),
        (completion("At first sight", "model_length"), "At first sight", "truncated", None),
        (completion("**No**, as the", "length"), "**No**, as the", "answered", None),
        (completion(""), "", "failed", None),
        (completion("Yes", "content_filter"), "Yes", "failed", None),
        (completion(THOUGHT, tokens=None), "No", "answered", None),
        (completion("<think>Yes?</think>No"), "No", "answered", None),
        (completion("<think>Yes, or", "length"), "", "truncated", None),
        (completion("No", top={"No": 0.99, "The": 0.01}), "No", "answered", 0),
        (completion("The end", top={"The": 0.99, "No": 0.01}), "The end", "answered", None),
        (error(400, "Too long", "context_length_exceeded"), "", "skipped", None),
    ],
)
def test_kinds_of_reply(sent, text, status, p_yes):
    with in_turn(sent) as server:
        (reply,) = look(server)
    assert (reply.text, reply.status, reply.p_yes) == (text, status, p_yes)


def test_requests_overlap_up_to_the_limit_and_keep_their_order():
    together = threading.Barrier(4, timeout=60)

    def echo(body):
        together.wait()
        return body["messages"][0]["content"]

    with ChatServer(echo) as server:
        replies = write(server, 8, concurrency=4)
    assert [reply.text for reply in replies] == [f"Question {n}" for n in range(8)]


def test_passing_errors_are_retried_no_sooner_than_asked():
    arrivals = []
    script = iter([error(429, "Slow", Retry_After="0.3"), Raw(502), completion("", "error"), "No"])
    with ChatServer(lambda _: arrivals.append(time.monotonic()) or next(script)) as server:
        assert look(server)[0].text == "No"
    assert arrivals[1] - arrivals[0] >= 0.3


def test_a_failure_is_a_reply_and_is_asked_again_next_time():
    with in_turn("Yes", Raw(500), Raw(500), error(400, "Bad image"), "No", "No") as server:
        replies = look(server, "abc", retries=1, concurrency=1)
        assert [reply.status for reply in replies] == ["answered", "failed", "failed"]
        assert [reply.text for reply in look(server, "abc")] == ["Yes", "No", "No"]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (error(401, "No such key"), "CARTOBENCH_KEY_127_0_0_1_"),
        (error(404, "No such model"), "No such model"),
        (error(400, "This model takes no images"), "takes no images"),
        (error(429, "Pay up", "insufficient_quota"), "Pay up"),
        (error(429, "Pay up", "project_spend_limit_exceeded"), "Pay up"),
        (error(429, "Daily limit", Retry_After="86400"), "run again later"),
    ],
)
def test_permanent_errors_stop_at_once(sent, cause):
    with ChatServer(lambda _: sent) as server, pytest.raises(UserError, match=cause):
        write(server, 30, concurrency=2)
    assert len(server.requests) <= 2


def test_a_wrong_or_dead_server_gives_an_error_and_no_score_of_zero():
    with ChatServer(lambda _: Raw(200, "<html>Sign in</html>")) as server:
        with pytest.raises(UserError, match="not a chat completion"):
            write(server)
        server.respond = lambda _: Raw(503)
        with pytest.raises(UserError, match="in a row"):
            write(server, 200, retries=0)


@pytest.mark.parametrize("dialect", ["reasoning", "mistral", "gemini"])
def test_fields_that_a_server_refuses_are_dropped_unless_asked_for(dialect):
    with ChatServer(dialect=dialect) as server:
        replies = look(server, "abcdef", concurrency=1)
        assert {(reply.text, reply.p_yes) for reply in replies} == {("Yes", None)}
        assert len(server.requests) <= 6 + 3
        assert ("temperature" in replies[0].error) == (dialect == "reasoning")
        with pytest.raises(UserError, match="logprobs"):
            look(server, logprobs=True)


@pytest.mark.parametrize(
    ("host", "dialect", "expected"),
    [
        ("api.mistral.ai", "mistral", {"max_tokens": 164, "random_seed": 7}),
        ("generativelanguage.googleapis.com", "gemini", {"max_tokens": 164}),
        ("api.openai.com", "reasoning", {"max_completion_tokens": 164, "seed": 7}),
    ],
)
def test_each_provider_gets_its_own_fields_and_key(host, dialect, expected, monkeypatch):
    provider = PROVIDERS[host]
    monkeypatch.setattr(server_settings.Server, "provider", provider)
    monkeypatch.delenv(provider.key_env, raising=False)
    with ChatServer(dialect=dialect, key="its-key") as server:
        assert provider.key_env in preflight(spec(server))[0]
        monkeypatch.setenv(provider.key_env, "its-key")
        logprobs = False if dialect == "reasoning" else None
        look(server, seed=7, reasoning_tokens=100, temperature=None, logprobs=logprobs)
    (request,) = server.requests
    assert {k: v for k, v in request.items() if k not in ("model", "messages")} == expected


def test_stop_marks_hold_where_the_server_refuses_them():
    with ChatServer(lambda _: completion("SELECT 1; and", "length"), "reasoning") as server:
        (reply,) = write(server, stop=[";"])
    assert (reply.text, reply.status) == ("SELECT 1", "answered")


@pytest.mark.parametrize(
    ("said", "text", "status"),
    [
        ('{"answer": "north"}', "north", "answered"),
        ("**North**.", "north", "answered"),
        ("Not north", "Not north", "answered"),
        ('{"answer": "west"}', '{"answer": "west"}', "answered"),
    ],
)
def test_a_choice_is_never_guessed_for_the_model(said, text, status):
    with in_turn(said) as server:
        (reply,) = write(server, choices=("north", "north east"))
    assert (reply.text, reply.status) == (text, status)
    assert "north east" in server.requests[0]["messages"][0]["content"]


def test_the_spending_cap_holds_across_threads_and_runs():
    prices = {"input_usd_per_million": 0, "output_usd_per_million": 100_000}  # 20 tokens: $2
    with ChatServer(lambda _: completion("Yes", tokens=(9, 10))) as server:
        for _ in range(2):
            with pytest.raises(UserError, match=r"cap of \$6"):
                write(server, 12, max_spend_usd=6, **prices)
            assert len(server.requests) == 5  # $1 each; a sixth might have cost $2
        assert len(write(server, 12, max_spend_usd=13, **prices)) == 12
        assert len(server.requests) == 12


def test_a_server_with_a_key_is_capped_by_default_even_if_it_reports_no_usage(monkeypatch):
    monkeypatch.setenv("MY_KEY", "mine")
    server = ChatServer(lambda _: completion("Yes", tokens=None))
    with server, pytest.raises(UserError, match=r"cap of \$10"):
        write(server, 12, key_env="MY_KEY", output_usd_per_million=150_000)
    assert len(server.requests) == 3


def test_other_hosts_get_nothing_of_openai(monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: private\nAuthorization: Bearer private")
    with ChatServer() as server:
        look(server)
        assert "private" not in str(server.headers)
        with pytest.raises(ValidationError, match=r"belongs to api\.openai\.com"):
            spec(server, key_env="OPENAI_API_KEY")


def test_a_key_follows_no_redirect_and_shows_in_no_error_or_file(monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-private")
    with ChatServer() as elsewhere, ChatServer() as server:
        look(server, "a", key_env="MY_KEY")
        assert server.headers[0]["authorization"] == "Bearer sk-private"
        server.respond = lambda _: Raw(307, "", {"Location": f"{elsewhere.url}/chat/completions"})
        with pytest.raises(UserError, match="redirects"):
            look(server, "b", key_env="MY_KEY")
        assert elsewhere.requests == []
        server.key = "another"
        with pytest.raises(UserError, match=r"provided: \[key\]"):
            look(server, "c", key_env="MY_KEY")
    assert not any(b"sk-private" in file.read_bytes() for file in cache_folder().rglob("*.sqlite"))


@pytest.mark.parametrize(
    "url", ["localhost:8000", "http://api.openai.com/v1", "http://me:pw@localhost/v1"]
)
def test_unsafe_addresses_are_refused_by_the_settings(url):
    with pytest.raises(ValidationError):
        Server(base_url=url)
