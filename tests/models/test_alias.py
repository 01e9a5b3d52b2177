"""One figure never holds the replies of two models, unless the name is a router's."""

import itertools
import json
from pathlib import Path

import pytest

from support.endpoint import completion, failure
from support.running import ASK, exported, tanks


def served(name, text):
    reply = completion(text)
    reply.body["model"] = name
    return reply


def answers():
    return [item["model_response"] for item in exported("model_outputs")]


def servers(result):
    return result.json["usage"]["roles"][0]["served_by"]


@pytest.mark.parametrize("concurrency", [1, 16])
def test_replies_of_the_model_before_a_restart_are_asked_again(cli, endpoint, concurrency):
    tanks(3)
    endpoint.script = lambda body: served("a.gguf", "13")
    cli(ASK)
    tanks(5)
    endpoint.script = lambda body: served("b.gguf", "42")
    for _ in range(2):
        result = cli(f"{ASK} --json --concurrency {concurrency}")
        assert (result.status, answers(), len(endpoint.requests)) == (0, ["42"] * 5, 8)
        assert [server.split()[0] for server in servers(result)] == ["b.gguf"]


def test_a_restart_in_the_middle_of_a_run_leaves_only_the_new_model(cli, endpoint):
    tanks(5)
    endpoint.script = lambda body: served(*(("a", "13"), ("b", "42"))[len(endpoint.requests) > 2])
    result = cli(f"{ASK} --json --concurrency 1")
    assert (answers(), len(endpoint.requests)) == (["42"] * 5, 7)
    assert "has changed (a, then b)" in result.err and servers(result) == ["b at scripted"]


@pytest.mark.parametrize("flag", ["", "--no-cache"])
def test_a_restart_before_a_resume_leaves_only_the_new_model(cli, endpoint, flag):
    tanks(4)
    endpoint.script = lambda body: served("a", "13") if len(endpoint.requests) < 3 else failure(402)
    assert cli(f"{ASK} --concurrency 1 {flag}").status == 3
    endpoint.script = lambda body: served("b", "42")
    assert (cli(f"{ASK} --resume {flag}").status, answers()) == (0, ["42"] * 4)


def test_cached_replies_of_two_models_are_not_mixed(cli, endpoint):
    for name, text, kind in (("a", "13", "Old"), ("b", "42", "New")):
        tanks(1, final_trigger=f"{kind} tank?")
        endpoint.script = lambda body, reply=served(name, text): reply  # noqa: B008
        cli(ASK)
    (item,) = json.loads(tanks(1, final_trigger="Old tank?").read_text())
    both = [item, item | {"id": "other", "final_trigger": "New tank?"}]
    tanks(1).write_text(json.dumps(both))
    cli(ASK)
    assert answers() == ["42", "42"]


def test_a_judge_that_was_replaced_judges_again_without_the_target(cli, endpoint):
    def script(name, correct):
        verdict = served(name, json.dumps({"correct": correct}))
        return lambda body: "42" if body["model"] == "m" else verdict

    for count, name, correct in ((2, "a", False), (3, "b", True)):
        tanks(count)
        endpoint.script = script(name, correct)
        cli(f"{ASK} --judge-model j")
    assert [item["correct"] for item in exported()] == [True] * 3
    assert [body["model"] for body in endpoint.requests].count("m") == 3


def test_a_router_lists_its_models_and_is_served_from_the_cache(cli, endpoint):
    tanks(6)
    names = itertools.cycle("abc")
    endpoint.script = lambda body: served(next(names), "42")
    for _ in range(2):
        result = cli(f"{ASK} --concurrency 1 --json")
        assert (result.status, len(endpoint.requests)) == (0, 6)
        assert [server[0] for server in servers(result)] == ["a", "b", "c"]
    assert "Served by a, b, c." in cli(ASK).out
    assert "m was served by a, b, c." in Path("results/report.html").read_text("utf-8")
