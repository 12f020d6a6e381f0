import json
import shutil
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

import pytest
from PIL import Image
from pydantic import ValidationError
from standins.chat_server import (
    ACCEPTED,
    ChatServer,
    Raw,
    completion,
    error,
    tool_call,
    within_limit,
)
from standins.study import decode

from cartobench.config import server as server_settings
from cartobench.config.models import ModelSpec
from cartobench.config.server import PROVIDERS, Server
from cartobench.engine.chat import client as chat_client
from cartobench.engine.chat.pacing import Pace
from cartobench.engine.chat.store import ReplyStore, Stored, paid_folder
from cartobench.engine.registry import each_draw, open_model, preflight
from cartobench.engine.store import BlobStore, key_of, pixel_digest
from cartobench.engine.types import Chat, Message, Tool
from cartobench.errors import UserError
from cartobench.files import cache_folder
from cartobench.http import TransientError, retry


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(chat_client, "FIRST_WAIT_S", 0.001)
    monkeypatch.setattr(chat_client, "LONGEST_BACKOFF_S", 0.004)


def spec(server, **settings):
    return ModelSpec(id="a-model", server=Server(base_url=server.url, **settings))


def forward(server, prompts=("Same?",), **settings):
    images = [Image.new("RGB", (6, 4), colour) for colour in ("red", "blue")]
    return next(open_model(spec(server, **settings)).forward([lambda: images], prompts))


def write(server, count=1, choices=(), stop=(), **settings):
    chats = questions(count, choices=choices)
    return list(open_model(spec(server, **settings)).generate(chats, 20, stop))


def questions(count, **form):
    return [Chat((Message("user", f"Question {n}"),), **form) for n in range(count)]


def statuses(replies):
    return [reply.status for reply in replies]


def limits(server):
    return [request["max_tokens"] for request in server.requests]


def in_turn(*replies):
    script = iter(replies)
    return ChatServer(lambda _: next(script))


def test_one_turn_of_images_then_prompt_gives_p_yes_and_is_cached():
    top = {"Yes": 0.5, " yes": 0.1, "No": 0.2, "Not": 0.1}
    with in_turn(completion("Yes.", top=top)) as server:
        (reply,) = forward(server)
        assert forward(server, concurrency=1) == [reply]
    assert (reply.text, reply.input_tokens, reply.output_tokens) == ("Yes.", 100, 5)
    assert reply.p_yes == pytest.approx(0.75) and reply.yes_no_mass == pytest.approx(0.8)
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
        (error(400, "max_tokens or model output limit was reached"), "", "truncated", None),
        (completion(""), "", "answered", None),
        (completion(THOUGHT, tokens=None), "No", "answered", None),
        (completion("No", top={"No": 0.99, "The": 0.01}), "No", "answered", 0),
        (completion("The end", top={"The": 0.99, "No": 0.01}), "The end", "answered", None),
        (completion("Yes</think>No", top={"Yes": 0.9}), "Yes</think>No", "answered", None),
        (error(400, "Too long", "context_length_exceeded"), "", "skipped", None),
        (error(400, "The prompt is longer than the maximum model length"), "", "skipped", None),
    ],
)
def test_kinds_of_reply(sent, text, status, p_yes):
    with ChatServer(lambda _: sent) as server:
        (reply,) = forward(server)
    assert (reply.text, reply.status, reply.p_yes) == (text, status, p_yes)


def test_a_cut_reply_gets_more_room_once_and_all_of_it_is_billed():
    prices = {"input_usd_per_million": 1, "output_usd_per_million": 2}
    with ChatServer(lambda body: within_limit(body, "Yes", 9000)) as server:
        assert statuses(write(server, max_tokens=8192)) == ["truncated"]
        (reply,) = write(server, **prices)
        assert write(server, **prices) == [reply]
    assert limits(server) == [2048, 8192, 32768]
    assert (reply.text, reply.input_tokens, reply.output_tokens) == ("Yes", 300, 19242)
    assert reply.usd == pytest.approx((300 + 2 * 19242) / 1e6)


@pytest.mark.parametrize(
    ("most", "hidden", "status"),
    [(600, 0, "answered"), (5000, 3000, "answered"), (5000, 9000, "truncated")],
)
def test_a_model_gets_all_the_room_that_it_has(most, hidden, status):
    def respond(body):
        if body["max_tokens"] > most:
            return error(400, f"max_tokens is too large. This model supports at most {most}.")
        return within_limit(body, "Yes", hidden)

    with ChatServer(respond) as server:
        assert statuses(write(server)) == [status]
        asked = len(server.requests)
        assert statuses(write(server)) == [status] and len(server.requests) == asked


def test_requests_overlap_up_to_the_limit_and_keep_their_order():
    together = threading.Barrier(4, timeout=60)

    def echo(body):
        together.wait()
        return body["messages"][0]["content"]

    with ChatServer(echo) as server:
        replies = write(server, 8, concurrency=4)
    assert [reply.text for reply in replies] == [f"Question {n}" for n in range(8)]


def gemini_quota(name, delay):
    details = [{"violations": [{"quotaId": f"GenerateRequests{name}PerProjectPerModel"}]}]
    return Raw(429, [{"error": {"code": 429, "details": [*details, {"retryDelay": delay}]}}])


@pytest.mark.parametrize(
    "limited", [error(429, "Slow", Retry_After="0.2"), gemini_quota("PerMinute", "0.2s")]
)
def test_passing_errors_are_retried_no_sooner_than_asked(limited):
    arrivals = []
    script = iter([limited, Raw(502), completion("", "error"), Raw(200, {"error": "busy"}), "No"])
    with ChatServer(lambda _: arrivals.append(time.monotonic()) or next(script)) as server:
        assert forward(server)[0].text == "No"
    assert arrivals[1] - arrivals[0] >= 0.2


def test_the_default_waits_outlast_six_minutes(monkeypatch):
    monkeypatch.undo()
    waits = []

    def down():
        raise TransientError

    attempts = Server(base_url="http://localhost/v1").retries + 1
    with pytest.raises(TransientError):
        retry(down, attempts, chat_client.FIRST_WAIT_S, waits.append, chat_client.LONGEST_BACKOFF_S)
    assert sum(waits) > 330 and len(set(waits)) == len(waits)


def test_a_missing_reply_gets_a_last_try_and_another_in_the_next_run():
    tries = count()

    def respond(body):
        number = body["messages"][0]["content"][-1]
        return Raw(500) if number == "1" or (number == "2" and next(tries) < 2) else "Yes"

    with ChatServer(respond) as server:
        assert statuses(write(server, 3, retries=1)) == ["answered", "failed", "answered"]
        server.respond, asked = lambda _: "No", len(server.requests)
        assert [reply.text for reply in write(server, 3)] == ["Yes", "No", "Yes"]
    assert len(server.requests) == asked + 1


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (error(401, "No such key"), "CARTOBENCH_KEY_127_0_0_1_"),
        (error(404, "No such model"), "No such model"),
        (error(400, "This model takes no images"), "takes no images"),
        (error(500, "image input is not supported"), "not supported"),
        (Raw(200, "<html>Sign in</html>"), "not a chat completion"),
    ],
)
def test_a_wrong_set_up_is_an_error_and_no_score(sent, cause):
    with ChatServer(lambda _: sent) as server, pytest.raises(UserError, match=cause):
        write(server, 200, concurrency=2)
    assert len(server.requests) < 50


@pytest.mark.parametrize(
    ("sent", "cause", "most"),
    [
        (error(429, "Pay up", "insufficient_quota"), "Pay up", 7),
        (error(400, "Your credit balance is too low"), "too low", 7),
        (error(429, "Daily limit", Retry_After="86400"), "run again later", 7),
        (gemini_quota("PerDay", "1s"), "daily quota", 7),
        (Raw(503), "HTTP 503", 400),
    ],
)
def test_a_server_that_stops_leaves_the_rest_missing(sent, cause, most):
    served = count()
    with ChatServer(lambda _: "Yes" if next(served) < 5 else sent) as server:
        replies = write(server, 500, concurrency=2)
    assert statuses(replies).count("answered") == 5 and len(server.requests) <= most
    assert all(cause in reply.error for reply in replies if reply.status == "failed")


@pytest.mark.parametrize("dialect", ["reasoning", "mistral", "gemini"])
def test_fields_that_a_server_refuses_are_dropped_unless_asked_for(dialect):
    with ChatServer(dialect=dialect) as server:
        replies = forward(server, "abcdef", concurrency=1)
        assert {(reply.text, reply.p_yes) for reply in replies} == {("Yes", None)}
        assert len(server.requests) <= 6 + 3 * 6
        assert ("temperature" in replies[0].error) == (dialect == "reasoning")
        with pytest.raises(UserError, match="logprobs"):
            forward(server, logprobs=True)


@pytest.mark.parametrize(
    ("host", "dialect", "expected"),
    [
        ("api.mistral.ai", "mistral", {"max_tokens": 2148, "random_seed": 7}),
        ("generativelanguage.googleapis.com", "gemini", {"max_tokens": 2148}),
        ("api.openai.com", "reasoning", {"max_completion_tokens": 2148, "seed": 7}),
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
        forward(server, seed=7, reasoning_tokens=100, temperature=None, logprobs=logprobs)
    (request,) = server.requests
    assert {k: v for k, v in request.items() if k not in ("model", "messages")} == expected


def test_a_stop_mark_never_cuts_a_servers_reasoning():
    with ChatServer(lambda _: "First; SELECT 1") as server:
        (reply,) = write(server, stop=[";"])
    assert reply.text == "First; SELECT 1" and "stop" not in server.requests[0]


COUNT = Tool("count", "Count places.", {"type": "object", "properties": {}})


@pytest.mark.parametrize(
    ("with_tools", "native"),
    [
        (tool_call("count", {"kind": "zoo"}), True),
        (error(400, "This model does not support tools"), False),
        (Raw(200, completion("What tools?").body | {"system_fingerprint": "b9222-3c585b3"}), False),
    ],
)
def test_tools_are_called_natively_or_else_in_words(with_tools, native):
    def respond(body):
        if "tools" in body:
            return with_tools
        if "Count places." not in json.dumps(body):
            return "What tools?"
        return '<tool_call>{"name": "count", "arguments": {"kind": "zoo"}}</tool_call>'

    with ChatServer(respond) as server:
        server.served = {"system_fingerprint": with_tools.body.get("system_fingerprint")}
        model, (chat,) = open_model(spec(server)), questions(1, tools=(COUNT,))
        (reply,) = model.generate([chat])
        (call,) = reply.tool_calls
        turns = (
            Message("assistant", "", tool_calls=(call,)),
            Message("tool", "7", tool_call_id=call.id),
        )
        list(model.generate([replace(chat, messages=chat.messages + turns)]))
    assert (call.name, json.loads(call.arguments)) == ("count", {"kind": "zoo"})
    assert server.requests[-1]["messages"][-1]["role"] == ("tool" if native else "user")


def ollama(context):
    """Counts a token a word, and drops the oldest turns until the rest fit."""

    def respond(body):
        sizes = [len(message["content"].split()) + 4 for message in body["messages"]]
        while sum(sizes) > context and len(sizes) > 1:
            del sizes[0]
        return completion("Yes", tokens=(min(sum(sizes), context), 1))

    server = ChatServer(respond)
    server.served = {"system_fingerprint": "fp_ollama"}
    return server


@pytest.mark.parametrize(
    ("context", "words", "status"),
    [(200, [10] * 9, "answered"), (120, [10] * 9, "skipped"), (120, [500], "skipped")],
)
def test_a_prompt_that_the_server_silently_cut_is_no_answer(context, words, status):
    chat = Chat(tuple(Message("user", "word " * size) for size in words))
    with ollama(context) as server:
        assert statuses(open_model(spec(server)).generate([chat])) == [status]


def test_a_temperature_that_gemini_ignores_is_noted():
    with ChatServer(dialect="gemini") as server:
        for name, ignored in (("gemini-3.8-flash", True), ("gemini-2.5-pro", False)):
            model = open_model(spec(server).model_copy(update={"id": name}))
            assert ("own temperature" in next(model.generate(questions(1))).error) == ignored


def draws(server, size, repeats=1, **settings):
    asked = spec(server, **settings).model_copy(update={"repeats": repeats})
    return each_draw(asked, lambda model: list(model.generate(questions(size))))


def test_repeats_are_real_draws_and_each_is_cached():
    numbers = count()
    with ChatServer(lambda _: str(next(numbers))) as server:
        first = draws(server, 2, 3, temperature=0.7, seed=5)
        assert draws(server, 2, 3, temperature=0.7, seed=5) == first
    assert len({reply.text for draw in first for reply in draw}) == 6
    assert [draw[0].repeat for draw in first] == [0, 1, 2]
    assert sorted(request["seed"] for request in server.requests) == [5, 5, 6, 6, 7, 7]


@pytest.mark.parametrize("field", ["model", "system_fingerprint"])
def test_a_swapped_model_is_never_blended_with_the_old(field, capsys):
    with ChatServer(lambda _: server.served[field]) as server:
        server.served = {field: "old"}
        draws(server, 20)
        server.served = {field: "new"}
        assert {reply.text for reply in draws(server, 20)[0]} == {"old"}
        notice = capsys.readouterr().err
        assert "old" in notice and "0 days old" in notice and "refresh_before" in notice
        assert {reply.text for reply in draws(server, 30)[0]} == {"new"}
        server.served = {field: "newest"}
        (reply, *_), *_ = draws(server, 3, refresh_before=datetime.now(UTC))
    assert reply.text in (reply.served_model, reply.fingerprint) and reply.text == "newest"


def test_fingerprints_that_take_turns_are_one_snapshot():
    numbers = count()

    def respond(_):
        return Raw(200, completion("Yes").body | {"system_fingerprint": f"fp{next(numbers) % 3}"})

    with ChatServer(respond) as server:
        assert statuses(draws(server, 60)[0]) == ["answered"] * 60
        asked = len(server.requests)
        draws(server, 60)
    assert len(server.requests) == asked < 100


@pytest.mark.parametrize("zero", ["0", "0.0"])
def test_replies_and_spending_of_the_last_release_carry_over(zero):
    prices = {"input_usd_per_million": 1, "output_usd_per_million": 1, "max_spend_usd": 2}
    with ChatServer(lambda _: "Live") as server:
        identity = {"backend": "chat server 1", "model": "a-model", "base_url": server.url}
        identity |= {"temperature": zero, "extra_body": "{}", "reasoning_tokens": "0"}
        pictures = [Image.new("RGB", (6, 4), colour) for colour in ("red", "blue")]
        key = key_of("look", " ".join(map(pixel_digest, pictures)), "a")
        old = (
            b'{"text": "Old", "status": "answered", "p_yes": 0.5, "error": "", "input_tokens": 9, '
        )
        BlobStore(f"replies-{key_of(identity).hex()[:32]}").put(
            {key: old + b'"output_tokens": 1}\n'}
        )
        with closing(sqlite3.connect(cache_folder() / "spending-v1.sqlite")) as ledger, ledger:
            ledger.execute("CREATE TABLE tokens (account PRIMARY KEY, input, output)")
            ledger.execute(
                "INSERT INTO tokens VALUES (?, 2000000, 0)", [f"a-model at {server.url}"]
            )
        assert forward(server, "a")[0].text == "Old"
        shutil.rmtree(cache_folder() / "answers")
        kept, capped = forward(server, "ab", **prices)
        assert kept.text == "Old" and "cap of $2" in capped.error and not server.requests
        (both,) = each_draw(spec(server), lambda m: next(m.forward([lambda: pictures], "ab")))
    assert [reply.text for reply in both] == ["Live", "Live"]


def test_a_reply_outlasts_a_kill_before_its_commit():
    def kill():
        raise SystemExit

    stored = Stored("m", "", 1.5, 64, "", 9, 1, b"{}")
    with pytest.raises(SystemExit):
        ReplyStore("m", "url").add(b"key", stored, when_safe=kill)
    assert ReplyStore("m", "url").find(b"key") == ReplyStore("m", "url").find(b"key") == [stored]


def test_paid_replies_outlive_the_default_cache(monkeypatch, tmp_path):
    monkeypatch.delenv("CARTOBENCH_CACHE")
    for kind in ("CACHE", "DATA"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    with ChatServer() as server:
        write(server)
        shutil.rmtree(tmp_path / "CACHE", ignore_errors=True)
        write(server)
    assert len(server.requests) == 1 and paid_folder().is_relative_to(tmp_path / "DATA")


def test_concurrency_rises_while_the_server_keeps_up_and_falls_when_it_objects():
    roomy, one_at_a_time, fixed = Pace(None), Pace(None), Pace(4)
    for _ in range(200):
        roomy.answered(0.2)
        fixed.answered(0.2)
        one_at_a_time.answered(0.2 * one_at_a_time.limit)
    assert (roomy.limit, fixed.limit) == (64, 4) and one_at_a_time.limit < 24
    sent_at = time.monotonic()
    for _ in range(10):
        roomy.objected(sent_at)
    assert roomy.limit == 32


def test_an_address_that_never_answered_leaves_every_reply_missing():
    with ChatServer() as server:
        pass
    assert all("no connection" in reply.error for reply in write(server, 100))


def test_check_contacts_the_server(monkeypatch):
    monkeypatch.setenv("MY_KEY", "mine")
    with ChatServer(lambda _: error(404, "No such model"), key="mine") as server:
        asked = spec(server, key_env="MY_KEY")
        server.models = ["a-model:latest"]
        assert preflight(asked, contact=True) == [] == server.requests
        server.models = ["another"]
        assert "No such model" in preflight(asked, contact=True)[0]
        server.key = "not mine"
        assert "MY_KEY" in preflight(asked, contact=True)[0]
    assert "no connection" in preflight(asked, contact=True)[0] and preflight(asked) == []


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


def test_the_spending_cap_holds_across_threads_jobs_and_runs():
    prices = {"input_usd_per_million": 0, "output_usd_per_million": 10_000}  # 100 tokens: $1
    with ChatServer(lambda body: within_limit(body, "Yes", 98)) as server:
        with ThreadPoolExecutor() as jobs:
            asked = jobs.map(lambda n: write(server, 12, seed=n, max_spend_usd=6, **prices), (1, 2))
            replies = [reply for done in asked for reply in done]
        assert statuses(replies).count("answered") == 5 and "truncated" not in statuses(replies)
        assert all("cap of $6" in reply.error for reply in replies if reply.status == "failed")
        assert len(server.requests) == 6  # the last dollar bought too little room
        assert set(statuses(write(server, 12, seed=1, max_spend_usd=99, **prices))) == {"answered"}


def test_a_server_with_a_key_is_capped_by_default_even_if_it_reports_no_usage(monkeypatch):
    monkeypatch.setenv("MY_KEY", "mine")
    with ChatServer(lambda _: completion("Yes", tokens=None)) as server:
        replies = write(server, 12, key_env="MY_KEY", input_usd_per_million=50_000)
    assert 0 < len(server.requests) < 6 and any("cap of $10" in reply.error for reply in replies)


def test_a_secret_in_extra_body_comes_from_the_environment(monkeypatch):
    for literal in ({"api_key": "hunter2"}, {"a": [{"url": "https://me:hunter2@example.org"}]}):
        with pytest.raises(ValidationError, match="environment variable") as refusal:
            Server(base_url="http://localhost/v1", extra_body=literal)
        assert "hunter2" not in str(refusal.value)
    monkeypatch.setenv("MY_SECRET", "hunter2")
    monkeypatch.setitem(ACCEPTED, "vllm", ACCEPTED["vllm"] | {"api_key"})
    with ChatServer(lambda body: error(500, body["api_key"])) as server:
        (reply,) = write(server, retries=0, extra_body={"api_key": "${MY_SECRET}"})
    assert server.requests[0]["api_key"] == "hunter2" and "${MY_SECRET}" in reply.error


def test_other_hosts_get_nothing_of_openai(monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: private\nAuthorization: Bearer private")
    with ChatServer() as server:
        forward(server)
        assert "private" not in str(server.headers)
        with pytest.raises(ValidationError, match=r"belongs to api\.openai\.com"):
            spec(server, key_env="OPENAI_API_KEY")


def test_a_key_follows_no_redirect_and_shows_in_no_error_or_file(monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-private")
    with ChatServer() as elsewhere, ChatServer() as server:
        forward(server, "a", key_env="MY_KEY")
        assert server.headers[0]["authorization"] == "Bearer sk-private"
        server.respond = lambda _: Raw(307, "", {"Location": f"{elsewhere.url}/chat/completions"})
        with pytest.raises(UserError, match="redirects"):
            forward(server, "b", key_env="MY_KEY")
        assert elsewhere.requests == []
        server.key = "another"
        with pytest.raises(UserError, match=r"provided: \[key\]"):
            forward(server, "c", key_env="MY_KEY")
    assert not any(b"sk-private" in file.read_bytes() for file in cache_folder().rglob("*.sqlite"))


@pytest.mark.parametrize(
    "url", ["localhost:8000", "http://api.openai.com/v1", "http://me:pw@localhost/v1"]
)
def test_unsafe_addresses_are_refused_by_the_settings(url):
    with pytest.raises(ValidationError):
        Server(base_url=url)
