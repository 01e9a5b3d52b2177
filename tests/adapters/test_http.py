"""The `http` backend against the example server, on a real socket."""

import threading
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import Mock

import pytest

import memtrap
from memtrap import Memory, Turn
from memtrap_adapters.http import Http
from support.backends import benchmark, example_server, exported, retrieved, texts
from support.samples import sample


@pytest.fixture
def server():
    with example_server() as running:
        yield running


def tamper(server, change):
    """`change(method, path, honest)` answers in the server's place. Gives the requests seen."""
    honest, seen = server.answer, []

    def answer(method, path, body):
        seen.append((method, path, body))
        return change(method, path, lambda: honest(method, path, body))

    server.answer = answer
    return seen


def errors(server, **option):
    options = {"benchmark": benchmark(sample(1)), "option": {"url": server.url, **option}}
    return list(memtrap.retrieve("http", workers=0, **options).summary()["commonest_errors"])


@pytest.mark.slow
def test_the_example_server_passes_the_check_and_is_left_empty(server):
    report = memtrap.check_backend("http", option={"url": server.url}, strict=True, settle=0)
    assert report.passed, str(report)
    assert server.namespaces == {}


def test_the_server_sees_dated_turns_and_the_query_but_no_labels(server):
    seen = tamper(server, lambda method, path, honest: honest())
    history = [{"role": "user", "content": "The gauge reads 13.", "time": "2019-03-14T09:30:00"}]
    history += [history[0] | {"content": "", "session": 4}]
    asked = sample(1, context_history=history)
    retrieved("http", asked, option={"url": server.url}, workers=0)
    assert [body for _, _, body in seen if body] == [
        {"turns": [history[0] | {"index": 0, "session": None}, history[1] | {"index": 1}]},
        {"query": asked["final_trigger"], "k": 5},
    ]
    assert exported("it")[0]["retrieved_memory"] == '- (2019-03-14) "The gauge reads 13."'


def test_the_example_server_keeps_sessions_and_searches_them_all(server):
    said = [{"content": "My dog Rex.", "index": n, "session": n or None} for n in range(3)]
    server.answer("PUT", "/v1/namespaces/a/batches/0", {"turns": said})
    stored = server.namespaces["a"].db.execute("SELECT session FROM turns").fetchall()
    assert stored == [(None,), (1,), (2,)]
    assert [found["sources"] for found in server.namespaces["a"].search("Rex", 5)] == [
        [0],
        [1],
        [2],
    ]
    assert server.namespaces["a"].search("2", 5) == []


def test_the_example_server_lists_a_namespace(server):
    backend = Http(Mock(namespace="a"), server.url)
    assert backend.stored() == []
    backend.ingest([Turn("user", "Rex barks.", 0), Turn("assistant", "Noted.", 1)])
    assert backend.stored() == [Memory("Rex barks.", [0]), Memory("Noted.", [1])]


@pytest.mark.slow
def test_a_server_that_does_not_offer_a_list_is_not_asked_for_one(server):
    seen = tamper(
        server, lambda _, path, honest: (200, {"protocol": 1}) if "info" in path else honest()
    )
    report = memtrap.check_backend("http", option={"url": server.url}, settle=0, workers=0)
    assert [(f.check, f.status) for f in report.findings if f.status != "pass"] == [
        ("stored", "skip"),
        ("workers", "skip"),
    ]
    assert not [path for _, path, _ in seen if path.endswith("/memories")]


def test_ended_is_passed_on_from_a_search_and_from_the_list(server):
    backend = Http(Mock(namespace="a"), server.url)
    backend.ingest([])
    sent = [{"text": "x", "ended": e} for e in (True, False, None, "2025-03-09T10:00:00Z")]
    tamper(server, lambda *_: (200, {"memories": [*sent, {"text": "x"}]}))
    expected = [True, False, False, datetime(2025, 3, 9, 10, tzinfo=UTC), False]
    assert [memory.ended for memory in backend.retrieve("x", 5)] == expected
    assert [memory.ended for memory in backend.stored()] == expected


@pytest.mark.slow
def test_an_ingest_whose_reply_is_lost_is_sent_again_and_stored_once(server):
    faults = [(503, {}), (429, {})]

    def lose_replies(method, path, honest):
        reply = honest()
        return faults.pop() if method == "PUT" and faults else reply

    seen = tamper(server, lose_replies)
    found = retrieved("http", sample(1), option={"url": server.url}, workers=0)
    assert texts(found[0]) == ["The gauge on tank 1 always reads 13."]
    puts = [request for request in seen if request[0] == "PUT"]
    assert puts == [puts[0]] * 3


def test_no_search_is_sent_before_the_server_is_ready(server):
    waits = [(200, {"ready": False, "turns": 0})] * 3
    seen = tamper(
        server,
        lambda m, path, honest: (
            waits.pop() if m == "GET" and "memtrap" in path and waits else honest()
        ),
    )
    assert errors(server) == []
    assert [method for method, _, _ in seen][2:] == ["PUT", *["GET"] * 4, "POST", "DELETE"]


@pytest.mark.parametrize(
    ("method", "reply", "message"),
    [
        ("PUT", (500, {"error": "disk full"}), "disk full"),
        ("PUT", (307, {}), "HTTP 307"),
        ("GET", (200, {"ready": False, "turns": 0}), "not searchable after"),
        ("GET", (200, {"ready": True, "turns": 8}), "holds 8 turns after 4 were sent"),
        ("GET", (200, {"ready": "false", "turns": 4}), '"ready" (bool)'),
        ("POST", (404, {"error": "no such namespace"}), "HTTP 404"),
        ("POST", (200, {"error": "no index"}), '"memories" (list)'),
        ("POST", (200, "<html>"), '"memories" (list)'),
        ("POST", (200, {"memories": [{"content": "x"}]}), 'an object with "text"'),
        ("POST", (200, {"memories": [{"text": "x", "time": "May"}]}), "ISO 8601"),
        ("POST", (200, {"memories": [{"text": "x", "ended": "false"}]}), "true, false or ISO"),
        ("POST", (200, {"memories": [{"text": "x", "ended": 0}]}), "true, false or ISO"),
        ("POST", (200, {"memories": [{"text": "x", "sources": [9]}]}), "outside the 4 turns"),
    ],
)
@pytest.mark.slow
def test_a_bad_reply_is_an_error_and_the_namespace_is_still_deleted(server, method, reply, message):
    tamper(server, lambda m, path, honest: reply if m == method and "memtrap" in path else honest())
    (error,) = errors(server, retries=0, timeout=1 if "searchable" in message else 60)
    assert message in error
    assert server.namespaces == {}


@pytest.mark.slow
def test_the_namespace_of_a_killed_worker_is_deleted(server):
    released = threading.Event()

    def hang(method, path, honest):
        if method == "POST":
            released.wait(120)
        return honest()

    tamper(server, hang)
    options = {"benchmark": benchmark(sample(1)), "option": {"url": server.url}}
    (error,) = memtrap.retrieve("http", backend_timeout=2, **options).summary()["commonest_errors"]
    left = dict(server.namespaces)
    released.set()
    assert "retrieve took over" in error
    assert left == {}


@pytest.mark.slow
def test_the_token_comes_from_the_environment_and_is_stored_nowhere(cli):
    with example_server("made-up-token") as server:
        command = f"adapters retrieve --benchmark {benchmark()} --backend http --option url="
        refused = cli(command + server.url)
        assert refused.status == 2
        assert "HTTP 401. Put its token in MEMTRAP_HTTP_TOKEN" in refused.err
        Path(".env").write_text("MEMTRAP_HTTP_TOKEN=made-up-token\n")
        assert cli(command + server.url).status == 0
        tamper(server, lambda m, _, honest: (400, "made-up-token?") if m == "POST" else honest())
        assert cli(command + server.url).status == 3
    stored = b"".join(path.read_bytes() for path in Path("results").rglob("*") if path.is_file())
    assert b"<token>?" in stored
    assert b"made-up-token" not in stored


@pytest.mark.slow
def test_resume_refuses_a_server_of_another_version(server):
    options = {"option": {"url": server.url}, "workers": 0}
    retrieved("http", **options)
    tamper(server, lambda method, path, honest: (200, honest()[1] | {"version": "2"}))
    with pytest.raises(memtrap.InputError, match="version"):
        retrieved("http", resume=True, **options)


@pytest.mark.parametrize(
    ("options", "info", "message"),
    [
        ("retries=0", None, "needs --option url=VALUE"),
        ("url=not-a-url", None, "is not a URL"),
        ("url={url}?key=1", None, "cannot hold a password or a query"),
        ("url={url} token_env=MEMTRAP_UNSET", None, "is not set"),
        ("url={url} timeout=soon", None, "seconds above 0"),
        ("url={url}/elsewhere", None, "HTTP 404"),
        ("url={url}", {"protocol": 2}, "speaks protocol 2"),
        ("url={url}", {"protocol": 1, "concurrency": "many"}, "whole number"),
    ],
)
@pytest.mark.slow
def test_a_wrong_setting_exits_2(cli, server, options, info, message):
    if info:
        tamper(server, lambda *_: (200, info))
    flags = [f"--option={option}" for option in options.format(url=server.url).split()]
    result = cli("adapters check --backend http --workers 0", *flags)
    assert result.status == 2
    assert message in result.err


def test_a_server_that_does_not_answer_exits_2(cli, server):
    server.shutdown()
    options = f"--option url={server.url} --option retries=0 --option timeout=0.2"
    result = cli(f"adapters check --backend http --workers 0 {options}")
    assert result.status == 2
    assert "Is the server running?" in result.err
