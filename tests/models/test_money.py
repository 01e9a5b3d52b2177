"""What a run may have spent is never less than what the endpoint billed."""

import json
import random
import threading
import time
from pathlib import Path

import pytest

from support.endpoint import Raw, completion, failure
from support.running import ASK, BENCH, in_turn, records, spawn, tanks
from support.samples import read
from support.servers import wait_until

# Each call may cost $0.1024, and really costs $0.10.
PRICED = f"{ASK} --no-cache --price m=0,100"
BYOK = {"cost": 0, "is_byok": True, "cost_details": {"upstream_inference_cost": 0.1}}
PAID = {
    "own key": completion("42", usage=BYOK),
    "hidden thinking": completion(
        "42", usage={"prompt_tokens": 50, "completion_tokens": 10, "total_tokens": 1050}
    ),
    "error in the body": Raw({"error": {"code": 400}, "usage": {"cost": 0.1}}),
    "error in the choice": Raw({"choices": [{"error": {"code": 502}}], "usage": {"cost": 0.1}}),
    "error status": Raw({"error": {"message": "lost"}, "usage": {"cost": 0.1}}, 500),
    "interrupted": completion("4", "abort", usage={"cost": 0.1}),
}
UNSAID = [Raw("", 0), Raw('{"choices": [{"mess'), failure(502), Raw({"error": {"code": 502}})]


def spent():
    return read("results/cost.json")["cost"]


@pytest.mark.parametrize("reply", PAID.values(), ids=PAID)
@pytest.mark.slow
def test_the_limit_holds_however_a_cost_is_reported(cli, endpoint, reply):
    tanks(60)
    endpoint.script = lambda body: reply
    result = cli(f"{PRICED} --max-cost 1 --retries 0")
    assert (result.status, len(endpoint.requests)) == (3, 9)
    assert spent() == pytest.approx(0.9)


@pytest.mark.parametrize(
    ("usage", "cost"),
    [
        (BYOK | {"cost": 0.005}, 0.105),
        (BYOK | {"cost": 0.1, "is_byok": False}, 0.1),
        (
            {"prompt_tokens": 50, "completion_tokens": 1000, "total_tokens": 1050}
            | {"completion_tokens_details": {"reasoning_tokens": 990}},
            0.1,
        ),
    ],
)
def test_nothing_is_counted_twice(cli, endpoint, usage, cost):
    tanks(1)
    endpoint.script = lambda body: completion("42", usage=usage)
    cli(PRICED)
    assert spent() == pytest.approx(cost)


@pytest.mark.slow
def test_a_try_that_is_made_again_is_logged_too(cli, endpoint):
    tanks(1)
    endpoint.script = in_turn(PAID["error in the choice"], failure(503), PAID["own key"])
    assert cli(PRICED).status == 0
    assert [call["cost"] for call in records("call")] == [0.1, 0.1]


def test_calls_that_timed_out_count_on_resume(cli, endpoint):
    tanks(60)
    released = threading.Event()
    endpoint.script = lambda body: released.wait(30) and "42"
    for again in ("", "--resume", "--resume"):
        result = cli(f"{PRICED} --max-cost 1 --retries 0 --timeout 0.5 {again}")
        assert result.status == 3 and "$0.9216 is spent" in result.err
    released.set()
    (role,) = read("results/cost.json")["roles"]
    assert len(endpoint.requests) <= role["calls"] == role["unanswered"] == 9
    assert spent() == role["unanswered_cost"] == pytest.approx(0.9216)


def test_a_lost_call_without_a_price_makes_the_cost_unknown(cli, endpoint):
    tanks(1)
    endpoint.script = in_turn(Raw("", 0), PAID["own key"])
    assert "1 failed without a bill" in cli(ASK).out
    assert spent() == "unknown"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_the_cost_is_never_below_the_bill_over_faults_kills_and_resumes(cli, endpoint, seed):
    tanks(40)
    chance, lock, billed = random.Random(seed), threading.Lock(), []
    limit, in_flight, kills = chance.choice([3, 5, 100]), 3, chance.randint(1, 2)

    def script(body):
        with lock:
            reply = chance.choice([*PAID.values(), *UNSAID, "late", failure(429, retry_after=0)])
            billed.extend([0.1] * (getattr(reply, "status", 200) != 429))
        # A slow server, so that calls time out, or are in flight at a kill.
        time.sleep(0.6 if reply == "late" else 0.02)
        return reply

    endpoint.script = script
    flags = f"--max-cost {limit} --concurrency {in_flight} --retries 1 --timeout 0.5 --resume"
    quick = "import memtrap.models.retrying as r; r._pause = lambda *_: 0"

    def kill_after(calls):
        wanted, process = len(endpoint.requests) + calls, spawn(f"{PRICED} {flags}", quick)
        wait_until(lambda: len(endpoint.requests) >= wanted or process.poll() is not None)
        process.kill()
        process.communicate()

    for _ in range(kills):
        kill_after(chance.randint(4, 9))
    spawn(f"{PRICED} {flags}", quick).communicate()
    assert sum(billed) > 2
    assert sum(billed) - 1e-9 <= spent() <= limit
    assert json.loads(Path("results/cost.json").read_text())["roles"][0]["unanswered"]


@pytest.mark.parametrize("status", [500, 502, 504, 520])
def test_a_servers_fault_counts_at_the_most_that_it_could_cost(cli, endpoint, status):
    tanks(20)
    fault = failure(status, retry_after=0)
    endpoint.script = lambda body: fault if len(endpoint.requests) % 3 else PAID["own key"]
    assert cli(f"{PRICED} --max-cost 1 --concurrency 1").status == 3
    (role,) = read("results/cost.json")["roles"]
    assert (len(endpoint.requests), role["calls"], role["unanswered"]) == (9, 9, 6)


@pytest.mark.slow
def test_calls_in_flight_at_a_kill_count_on_resume(cli, endpoint):
    tanks(20)
    arrived, released = threading.Barrier(4), threading.Event()
    endpoint.script = lambda body: (arrived.wait(60), released.wait(60)) and "42"
    command = f"{PRICED} --max-cost 0.5 --concurrency 3"
    process = spawn(command)
    arrived.wait(60)
    process.kill()
    process.communicate()
    released.set()
    endpoint.script = lambda body: PAID["own key"]
    assert cli(f"{command} --resume").status == 3
    (role,) = read("results/cost.json")["roles"]
    assert (len(endpoint.requests), role["calls"], role["unanswered"]) == (4, 4, 3)
    assert spent() == pytest.approx(0.4072)


@pytest.mark.parametrize(
    "cached",
    [
        {"prompt_tokens_details": {"cached_tokens": 80}},
        {"prompt_cache_hit_tokens": 80},
        {"cached_tokens": 80},
    ],
)
@pytest.mark.parametrize(("price", "cost"), [("1000,2000,100", 0.048), ("1000,2000", 0.12)])
def test_cached_input_has_a_price_of_its_own(cli, endpoint, cached, price, cost):
    tanks(1)
    usage = {"prompt_tokens": 100, "completion_tokens": 10} | cached
    endpoint.script = lambda body: completion("42", usage=usage)
    cli(f"{ASK} --price m={price}")
    assert spent() == pytest.approx(cost)


@pytest.mark.parametrize("price", ["1", "1,2,3", "1,2,-1", "1,2,0,0", "1,2,nan"])
def test_an_impossible_price_is_refused(cli, endpoint, price):
    tanks(1)
    result = cli(f"{ASK} --price m={price}")
    assert result.status == 2 and f"--price m={price}: " in result.err


@pytest.mark.parametrize(
    ("metered", "status", "cost"), [(True, 0, 0), (None, 0, "unknown"), (False, 2, "unknown")]
)
@pytest.mark.slow
def test_what_a_backend_pays_by_itself_is_never_zero(cli, endpoint, metered, status, cost):
    tanks(1)
    Path("b.py").write_text(
        "from memtrap import Traits\n"
        "class B:\n"
        f"    traits = Traits(metered={metered})\n"
        "    def ingest(self, turns): pass\n"
        "    def retrieve(self, query, k): return []\n"
    )
    command = f"adapters run {BENCH} --backend b.py:B --workers 0 --price m=0,0"
    assert cli(f"{command} --max-cost 1").status == status
    assert bool(endpoint.requests) == (status == 0)
    assert cli(f"{command} --dry-run --json").json["cost"] == (0 if metered else None)
    assert (cli(command).status, spent()) == (0, cost)


@pytest.mark.model
@pytest.mark.parametrize("section", ["llm", "embedder"])
def test_max_cost_is_refused_if_mem0_has_a_model_of_its_own(cli, endpoint, monkeypatch, section):
    tanks(1)
    monkeypatch.setenv("OPENAI_API_KEY", "none")
    endpoint.script = lambda body: Raw({"data": [{"index": 0, "embedding": [1.0, 0.0]}]})
    own = {"provider": "openai", "config": {"model": "x", "openai_base_url": endpoint.url}}
    command = "adapters retrieve --benchmark tanks.json --backend mem0 --workers 0 --max-cost 0.01"
    result = cli(f"{command} --option", f"config={json.dumps({section: own})}")
    assert result.status == 2 and "--max-cost cannot be kept" in result.err
    # Building the backend embeds one word, to learn the vectors' size.
    assert [body["input"] for body in endpoint.requests] == [["dimensions"]] * (section != "llm")
