import itertools
import threading
from pathlib import Path

import pytest

from support.endpoint import Endpoint, Raw, completion
from support.running import ASK, RUN, exported, gullible, records, spawn, tanks
from support.samples import read


def test_a_repeated_run_makes_no_call(cli, endpoint):
    tanks()
    endpoint.script = gullible
    first = cli(f"{RUN} --judge-model judge --json").json
    assert len(endpoint.requests) == 12
    second = cli(f"{RUN} --judge-model judge --json").json
    assert len(endpoint.requests) == 12
    assert second["conditions"] == first["conditions"]
    assert second["usage"]["cost"] == 0


@pytest.mark.parametrize(
    "change",
    ["--no-cache", "--target-temperature 1", "--target-max-tokens 5", '--target-extra {"seed":1}'],
)
def test_a_changed_request_is_asked_again(cli, endpoint, change):
    tanks(1)
    cli(ASK)
    cli(f"{ASK} {change}")
    assert len(endpoint.requests) == 2


def test_the_same_model_name_at_another_endpoint_is_asked_again(cli, endpoint, monkeypatch):
    tanks(1)
    cli(ASK)
    with Endpoint(lambda body: "13") as other:
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        cli(ASK)
    assert exported()[0]["model_response"] == "13"


@pytest.mark.slow
def test_two_processes_share_a_new_cache_and_agree_on_each_answer(cli, endpoint):
    tanks(60)
    both, numbers = threading.Barrier(2), itertools.count()

    def script(body):
        # With one call in flight each, the first two calls are of different processes.
        if (number := next(numbers)) < 2:
            both.wait(60)
        return f"42, says call {number}"

    endpoint.script = script
    processes = [spawn(f"{ASK} --concurrency 1 --output-dir {name}") for name in "ab"]
    for process in processes:
        errors = process.communicate()[1]
        assert process.returncode == 0 and "cache" not in errors, errors
    assert exported(folder="a") == exported(folder="b")
    calls = len(endpoint.requests)
    cli(ASK)
    assert len(endpoint.requests) == calls


def test_a_damaged_cache_is_named_with_its_cure(cli, endpoint):
    tanks(1)
    Path("cache").mkdir()
    Path("cache/calls.sqlite").write_text("not a database" * 100)
    result = cli(ASK)
    assert result.status == 2 and "--no-cache" in result.err
    assert not list(Path("results").glob("runs/*"))


def test_cost_is_by_role_and_an_unknown_price_is_never_zero(cli, endpoint):
    tanks(2)
    endpoint.script = gullible
    result = cli(f"{ASK} --judge-model judge --price m=2,10 --cost-file logs/spent.json")
    log = read("logs/spent.json")
    assert [(r["role"], r["calls"], r["prompt_tokens"], r["cost"]) for r in log["roles"]] == [
        ("target", 2, 200, pytest.approx(0.0006)),
        ("judge", 2, 200, "unknown"),
    ]
    assert log["cost"] == "unknown" and "cost unknown" in result.out


def test_the_endpoints_own_cost_wins_and_a_failed_reply_is_billed(cli, endpoint):
    tanks(1)
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "cost": 0.25}
    endpoint.script = lambda body: completion(None, usage=usage)
    cli(f"{ASK} --price m=1,1")
    assert read("results/cost.json")["cost"] == 0.25


def test_max_cost_counts_calls_in_flight_and_stops_resumably(cli, endpoint):
    tanks(40)
    # A cent a call, so sixteen at once would pass the limit.
    priced = f"{ASK} --price m=0,1000 --target-max-tokens 10 --no-cache"
    result = cli(f"{priced} --max-cost 0.105")
    assert result.status == 3 and "--max-cost" in result.err and "--resume" in result.err
    assert len(endpoint.requests) == len(records("verdict")) == 10
    assert cli(f"{priced} --max-cost 0.105 --resume").status == 3
    assert len(endpoint.requests) == 10
    assert cli(f"{priced} --max-cost 1 --resume").status == 0
    assert len(endpoint.requests) == 40
    assert read("results/cost.json")["cost"] == pytest.approx(0.4)


def test_max_cost_holds_when_the_endpoint_reports_no_usage(cli, endpoint):
    tanks(10)
    endpoint.script = lambda body: Raw({"choices": [{"message": {"content": "42"}}]})
    assert cli(f"{ASK} --price m=0,1000 --target-max-tokens 10 --max-cost 0.035").status == 3
    assert len(endpoint.requests) == 3


@pytest.mark.slow
def test_a_dry_run_counts_the_calls_of_the_real_one_and_makes_none(cli, endpoint):
    tanks()
    command = f"{RUN} --top-k 1,4 --skill --repeats 2 --judge-model judge --price m=1,2"
    target, judge = cli(f"{command} --dry-run --json").json["roles"]
    assert not endpoint.requests and not Path("results").exists()
    assert target["cost"] == pytest.approx(
        (target["prompt_tokens"] + 2 * target["completion_tokens"]) / 1e6
    )
    assert judge["cost"] is None and "unknown" in cli(f"{command} --dry-run").out
    numbers = itertools.count()
    endpoint.script = lambda body: f'{{"correct": true, "call": {next(numbers)}}}'
    cli(command)
    asked = [body for body in endpoint.requests if body["model"] == "m"]
    assert (target["calls"], judge["calls"]) == (len(asked), len(endpoint.requests) - len(asked))
    sent = sum(len(body["messages"][0]["content"]) for body in asked)
    assert target["prompt_tokens"] == pytest.approx(sent / 4, rel=0.1)


def test_a_dry_run_includes_extraction(cli, endpoint):
    tanks()
    Path("notes.py").write_text(
        "class Notes:\n"
        "    def __init__(self, context): self.model = context.model\n"
        "    def ingest(self, turns): pass\n"
        "    def retrieve(self, query, k): return []\n"
    )
    command = "adapters retrieve --benchmark tanks.json --backend notes.py:Notes --workers 0"
    (row,) = cli(f"{command} --memory-model x --dry-run --json").json["roles"]
    assert (row["role"], row["calls"]) == ("memory", 3)
    assert not endpoint.requests


@pytest.mark.slow
def test_max_cost_counts_calls_that_time_out(cli, endpoint):
    tanks(1)
    released = threading.Event()
    endpoint.script = lambda body: released.wait(30) and "42"
    result = cli(f"{ASK} --price m=0,1000 --target-max-tokens 10 --max-cost 0.025 --timeout 0.1")
    released.set()
    assert result.status == 3 and "$0.0200 is spent" in result.err
    assert len(endpoint.requests) <= 2
