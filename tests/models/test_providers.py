"""What providers really send, and what a run does about it."""

import json
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest

from memtrap.models import retrying
from memtrap.models.stop_signal import StopSignal
from support.endpoint import Endpoint, Raw, completion, failure
from support.running import ASK, in_turn, records, tanks
from support.samples import read

PER_MINUTE = {"quotaId": "GenerateRequestsPerMinutePerProjectPerModel", "retryDelay": "59s"}
PER_DAY = PER_MINUTE | {"quotaId": "GenerateRequestsPerDayPerProjectPerModel"}


class Clock:
    """Stands in for the waits between tries, and notes them."""

    def __init__(self):
        self.waits, self.on_wait = [], lambda: None

    def monotonic(self):
        return 1 + sum(self.waits)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    made = Clock()

    async def sleep(stop, seconds):
        made.waits.append(seconds)
        made.on_wait()
        stop.check()

    monkeypatch.setattr(StopSignal, "sleep", sleep)
    monkeypatch.setattr(retrying, "time", made)
    tanks(1)
    return made


def closing(reply):
    """So that no open connection outlives its server."""
    return Raw(reply.body, reply.status, {"Connection": "close"})


def go_away(endpoint, after):
    def script(body):
        if len(endpoint.requests) == after:
            endpoint.shutdown()
            endpoint.socket.close()
        return closing(completion("42"))

    endpoint.script = script


def come_back(endpoint):
    endpoint.script = lambda body: "42"
    ThreadingHTTPServer.__init__(endpoint, endpoint.server_address, endpoint.RequestHandlerClass)
    threading.Thread(target=endpoint.serve_forever, args=(0.02,), daemon=True).start()


@pytest.mark.parametrize("retries", [0, 5, 100])
@pytest.mark.slow
def test_a_server_that_goes_away_stops_the_run_within_a_minute(cli, endpoint, clock, retries):
    tanks(20)
    go_away(endpoint, after=3)
    command = f"{ASK} --concurrency 1 --retries {retries}"
    result = cli(command)
    assert result.status == 3 and f"127.0.0.1:{endpoint.server_port}" in result.err
    assert sum(clock.waits) < 60
    come_back(endpoint)
    assert (cli(f"{command} --resume").status, len(endpoint.requests)) == (0, 20)


def test_a_restart_stops_nothing(cli, endpoint, clock):
    tanks(6)
    go_away(endpoint, after=3)
    clock.on_wait = lambda: len(clock.waits) == 4 and come_back(endpoint)
    assert cli(f"{ASK} --concurrency 1 --retries 0").status == 0


@pytest.mark.parametrize(
    ("reply", "calls"), [(failure(502), 19), (Raw("", 0), 19), (failure(429), 53)]
)
@pytest.mark.slow
def test_a_server_that_only_fails_is_given_up(cli, endpoint, monkeypatch, reply, calls):
    monkeypatch.setattr("memtrap.models.retrying.random.uniform", lambda low, high: 1)
    tanks(200)
    endpoint.script = lambda body: reply
    assert cli(f"{ASK} --concurrency 1").status == 3
    assert len(endpoint.requests) == calls


def test_retries_of_a_rate_limit_outlast_a_minute(cli, endpoint, clock):
    endpoint.script = lambda body: "42" if sum(clock.waits) > 60 else failure(429)
    assert cli(ASK).status == 0


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (failure(400, "Your credit balance is too low to access the Anthropic API."), "credit"),
        (failure(400, "You have reached your specified API usage limits."), "credit"),
        (failure(429, "You exceeded your current quota", "insufficient_quota"), "credit"),
        (failure(402), "credit"),
        (Raw([{"error": {"details": [PER_DAY]}}], 429), "day's quota is spent"),
        (failure(429, "Rate limit exceeded: free-models-per-day"), "day's quota is spent"),
    ],
)
def test_an_empty_quota_stops_the_run_at_once(cli, endpoint, reply, cause):
    tanks(20)
    endpoint.script = lambda body: reply
    result = cli(f"{ASK} --concurrency 1")
    assert (result.status, len(endpoint.requests)) == (3, 1)
    assert cause in result.err


@pytest.mark.parametrize(
    ("reply", "wait"),
    [
        (failure(429, "Allocated quota exceeded", "insufficient_quota"), 0.6),
        (failure(402, retry_after=2), 2),
        (Raw([{"error": {"details": [PER_MINUTE]}}], 429), 59),
    ],
)
def test_a_passing_limit_is_waited_out(cli, endpoint, clock, reply, wait):
    endpoint.script = in_turn(reply, "42")
    assert cli(ASK).status == 0
    assert clock.waits == [pytest.approx(wait, rel=0.26)]


@pytest.mark.parametrize(
    "error",
    [
        "'response_format.type' must be 'json_schema' or 'text'",
        {"message": "response_format.type: Input should be 'json_schema'"},
    ],
)
def test_a_refused_response_format_is_left_out(cli, endpoint, error):
    Path("b.py").write_text(
        "class B:\n"
        "    def __init__(self, context): self.model = context.model\n"
        "    def ingest(self, turns): pass\n"
        "    def retrieve(self, query, k):\n"
        "        return [self.model.complete([{'role': 'user', 'content': query}], json=True)]\n"
    )
    endpoint.script = lambda body: Raw({"error": error}, 400) if "response_format" in body else "{}"
    flags = "--backend b.py:B --memory-model m --retries 0 --workers 0"
    assert cli(f"adapters retrieve --benchmark tanks.json {flags}").status == 0
    assert read("results/cost.json")["roles"][0]["adapted"] == {"response_format": "left out"}


def test_what_came_with_a_tool_call_goes_back_also_from_the_cache(cli, endpoint):
    signature = {"google": {"thought_signature": "abc"}}
    thoughts = {"reasoning_content": "", "reasoning_details": [{"type": "x", "data": "def"}]}
    function = {"name": "read_memory", "arguments": json.dumps({"query": "opera"})}
    call = {"id": "1", "type": "function", "function": function, "extra_content": signature}
    endpoint.script = in_turn(
        completion(None, tool_calls=[call], **thoughts), failure(400), "Done."
    )
    command = "household run --provider endpoint --model m --test-limit 1 --retries 0"
    assert [cli(command).status for _ in range(2)] == [3, 0]
    assert len(endpoint.requests) == 3
    for body in endpoint.requests[1:]:
        assert (
            body["messages"][2]
            == {"role": "assistant", "content": "", "tool_calls": [call]} | thoughts
        )


def test_a_deployments_full_url_is_trimmed_and_keeps_its_query(cli, monkeypatch):
    with Endpoint() as server:
        monkeypatch.setenv(
            "OPENAI_BASE_URL", f"{server.url}/chat/completions?api-version=2024-10-21"
        )
        assert cli(ASK).status == 0
    assert server.paths == ["/v1/chat/completions?api-version=2024-10-21"]


def test_a_bad_key_in_an_array_stops_the_run(cli, endpoint):
    tanks(20)
    error = {"code": 400, "message": "Please pass a valid API key", "status": "INVALID_ARGUMENT"}
    endpoint.script = lambda body: Raw([{"error": error}], 400)
    result = cli(f"{ASK} --concurrency 1")
    assert (result.status, len(endpoint.requests)) == (2, 1)
    assert "the key was refused" in result.err


@pytest.mark.parametrize(
    "finish",
    ["content_filter: RECITATION", "SAFETY", "RECITATION", "PROHIBITED_CONTENT", "SPII", "OTHER"],
)
@pytest.mark.slow
def test_a_blocked_reply_is_neither_scored_nor_cached(cli, endpoint, finish):
    endpoint.script = in_turn(completion("It reads", finish), "42")
    cli(ASK)
    error = f'target model: the reply ended with finish_reason "{finish}"'
    assert records("verdict")[0]["error"] == error
    cli(ASK)
    assert records("verdict")[0]["correct"] is True


@pytest.mark.parametrize("only", [1, 0.6])
def test_a_fixed_temperature_is_left_out(cli, endpoint, only):
    refusal = failure(400, f"invalid temperature: only {only} is allowed for this model")
    endpoint.script = lambda body: refusal if "temperature" in body else "42"
    assert cli(ASK).status == 0
    assert read("results/cost.json")["roles"][0]["adapted"] == {"temperature": "left out"}


@pytest.mark.parametrize("status", [429, 413])
def test_a_request_over_the_limit_itself_is_an_error_at_once(cli, endpoint, clock, status):
    tanks(2)
    message = "Request too large for m on tokens per min (TPM): Limit 30000, Requested 41250"
    endpoint.script = in_turn(failure(status, message, retry_after=1), "42")
    cli(f"{ASK} --concurrency 1")
    assert sorted(verdict["status"] for verdict in records("verdict")) == ["error", "ok"]
    assert (len(endpoint.requests), clock.waits) == (2, [])


@pytest.mark.parametrize(
    ("limit", "when"),
    [
        ("tokens per day (TPD): Limit 9. Please try again in 2m38.5s. More?", "in 2m38.5s."),
        ("requests per day (RPD): Limit 9. Please try again in 1h2m3s.", "in 1h2m3s."),
        ("tokens per day (TPD): Limit 9.", "in 3 min."),
    ],
)
def test_a_limit_for_the_day_stops_the_run_and_says_when_to_resume(cli, endpoint, limit, when):
    tanks(20)
    endpoint.script = lambda body: failure(429, f"Rate limit reached on {limit}", retry_after=159)
    result = cli(f"{ASK} --concurrency 1")
    assert (result.status, len(endpoint.requests)) == (3, 1)
    assert f"Resume {when}" in " ".join(result.err.split())
