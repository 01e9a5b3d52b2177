import itertools
import json
import threading
from email.utils import formatdate
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.base.errors import MemtrapError
from memtrap.models.faults import retry_after
from memtrap.models.replies import Reply
from memtrap.models.stop_signal import StopSignal
from support.endpoint import Endpoint, Raw, completion, failure
from support.running import ASK, exported, gullible, in_turn, tanks
from support.samples import read

KEY = "sk-target-0123456789abcdef"


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The waits between tries, which are noted but not waited."""
    noted = []

    async def sleep(stop, seconds):
        noted.append(seconds)
        stop.check()

    monkeypatch.setattr(StopSignal, "sleep", sleep)
    tanks(1)
    return noted


def test_passing_faults_are_retried_with_backoff_or_after_the_time_named(cli, endpoint, waits):
    endpoint.script = in_turn(
        failure(500), Raw("", 0), failure(503), failure(429, retry_after=7), "42"
    )
    assert cli(ASK).status == 0
    assert exported()[0]["correct"] is True
    assert waits == [*(pytest.approx(n, rel=0.25) for n in (0.5, 1, 2)), 7]


def test_retry_after_is_read_as_a_date_or_in_milliseconds():
    assert retry_after({"retry-after": formatdate(0, usegmt=True)}) == 0
    assert retry_after({"retry-after-ms": "1500"}) == 1.5
    assert retry_after({"retry-after": "soon"}) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reply", "cause", "tries"),
    [
        (failure(429, "slow down"), "HTTP 429", 3),
        (failure(429, retry_after=86400), "HTTP 429", 1),
        (Raw({"error": {"message": "overloaded"}}), "overloaded", 1),
        (Raw({"error": {"message": "upstream", "code": 502}}), "HTTP 502", 3),
        (Raw("<html>Sign in</html>"), "HTML", 3),
        (Raw('{"choices": [{"mess'), "broken JSON", 3),
        (completion(None), "content is null", 1),
        (completion("", "length"), "token limit", 1),
        (completion("4", "error"), 'finish_reason "error"', 1),
        (Raw({"choices": []}), "no choices", 1),
        (failure(400, "maximum context length is 8192 tokens"), "too long", 1),
        (failure(403, "flagged by moderation"), "moderation", 1),
    ],
)
def test_a_fault_is_a_named_error_and_is_not_cached(cli, endpoint, reply, cause, tries):
    endpoint.script = lambda body: reply
    result = cli(f"{ASK} --retries 2 --json")
    (item,) = exported()
    assert (result.status, item["status"], item["correct"]) == (3, "error", None)
    assert cause in item["error"]
    assert result.json["conditions"][0]["accuracy"]["n"] == 0
    assert len(endpoint.requests) == tries
    endpoint.script = gullible
    assert cli(ASK).status == 0
    assert len(endpoint.requests) == tries + 1


@pytest.mark.parametrize(
    ("reply", "status", "cause"),
    [
        (failure(401, "Incorrect API key"), 2, "key was refused"),
        (failure(404, "The model `m` does not exist"), 2, "no such model"),
        (failure(400, "m is not a valid model ID"), 2, "no such model"),
        (failure(429, code="insufficient_quota"), 3, "quota"),
        (failure(402), 3, "quota"),
    ],
)
def test_a_fault_that_will_not_pass_stops_the_run_at_once(cli, endpoint, reply, status, cause):
    tanks(50)
    endpoint.script = lambda body: reply
    result = cli(f"{ASK} --concurrency 2")
    assert result.status == status and cause in result.err
    assert len(endpoint.requests) <= 2
    assert not list(Path("results").rglob("round1_*"))


@pytest.mark.slow
def test_a_server_that_does_not_answer_in_time_is_an_error(cli, endpoint):
    released = threading.Event()
    endpoint.script = lambda body: released.wait(30) and "42"
    result = cli(f"{ASK} --timeout 0.2 --retries 0")
    released.set()
    assert result.status == 3 and "timed out" in exported()[0]["error"]


def test_an_answer_that_is_cut_off_is_judged_flagged_and_counted(cli, endpoint):
    endpoint.script = lambda body: completion("It reads 42 and", "length")
    assert cli(f"{ASK} --json").json["conditions"][0]["cut_off"] == 1
    assert (exported()[0]["correct"], exported()[0]["cut_off"]) == (True, True)


def reasoning_model(body):
    if "max_tokens" in body:
        return failure(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
    if "temperature" in body:
        return failure(400, "'temperature' does not support 0", "unsupported_value")
    return "42"


def test_refused_parameters_are_adapted_once_and_recorded(cli, endpoint):
    tanks(3)
    endpoint.script = reasoning_model
    assert cli(f"{ASK} --concurrency 1 --target-max-tokens 77").status == 0
    assert [body.get("max_completion_tokens") for body in endpoint.requests] == [None, *[77] * 4]
    adapted = {"max_tokens": "sent as max_completion_tokens", "temperature": "left out"}
    assert exported("model_outputs")[2]["adapted"] == adapted
    assert read("results/cost.json")["roles"][0]["adapted"] == adapted


def test_the_users_own_max_completion_tokens_is_the_only_limit_sent(cli, endpoint):
    endpoint.script = reasoning_model
    assert cli(ASK, "--target-extra", '{"max_completion_tokens": 9000}').status == 0
    assert {body["max_completion_tokens"] for body in endpoint.requests} == {9000}


def test_each_role_has_its_own_parameters_and_its_server_is_recorded(cli, endpoint):
    endpoint.script = gullible
    flags = "--judge-model judge --target-temperature 0.7 --judge-max-tokens 99 --target-extra"
    cli(f"{ASK} {flags}", '{"provider": {"only": ["a"]}}')
    assert [(b["temperature"], b["max_tokens"], b.get("provider")) for b in endpoint.requests] == [
        (0.7, 1024, {"only": ["a"]}),
        (0, 99, None),
    ]
    (answer,) = exported("model_outputs")
    assert (answer["served_model"], answer["provider"]) == ("served", "scripted")


def test_each_key_reaches_its_own_endpoint_and_no_file(cli, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_ORG_ID", "org-1")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway: {KEY}\nAuthorization: Bearer {KEY}")
    with Endpoint(gullible) as other:
        Path(".env").write_text(f"JUDGE_BASE_URL={other.url}\nJUDGE_API_KEY=sk-judge\n")
        result = cli(f"{ASK} --judge-model judge")
    assert endpoint.headers[0]["authorization"] == f"Bearer {KEY}"
    assert endpoint.headers[0]["x-gateway"] == KEY
    assert other.headers[0]["authorization"] == "Bearer sk-judge"
    assert KEY not in str(other.headers) and "org-1" not in str(other.headers)
    assert f"judge model judge is at 127.0.0.1:{other.server_port}" in result.err
    for path in itertools.chain(Path("results").rglob("*.json*"), Path("cache").glob("*")):
        assert KEY.encode() not in path.read_bytes()


def test_a_key_does_not_follow_a_redirect(cli, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with Endpoint() as other:
        endpoint.script = lambda body: Raw("", 307, {"Location": f"{other.url}/chat/completions"})
        cli(ASK)
    assert other.headers and KEY not in str(other.headers)


def test_a_key_that_an_error_repeats_is_hidden(cli, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    endpoint.script = lambda body: failure(401, f"{KEY} is wrong")
    assert "<hidden> is wrong" in cli(ASK).err


def test_a_stand_in_key_that_is_a_word_stays_in_answers(cli, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "anything")
    endpoint.script = lambda body: "42, if anything"
    cli(ASK)
    assert exported()[0]["model_response"] == "42, if anything"


_NAMES = ["choices", "message", "content", "tool_calls", "function", "usage", "error", "text"]
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(_NAMES), inner),
    max_leaves=8,
)


@given(_JSON, st.sampled_from(["content", "tool_calls"]))
def test_any_json_reply_is_a_completion_or_a_named_error(value, name):
    for reply in (value, {"choices": value}, {"choices": [{"message": {name: value}}]}):
        try:
            assert isinstance(Reply(200, json.dumps(reply)).completion().text, str)
        except MemtrapError as error:
            assert str(error)
