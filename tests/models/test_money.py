"""What a run may have spent is never less than what the endpoint billed."""

import json
import random
import threading
import time
from pathlib import Path

import pytest

from support.endpoint import Raw, completion, failure
from support.running import ASK, in_turn, records, spawn, tanks
from support.samples import read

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
UNSAID = [Raw("", 0), Raw('{"choices": [{"mess'), failure(504), Raw({"error": {"code": 502}})]


def spent():
    return read("results/cost.json")["cost"]


@pytest.mark.parametrize("reply", PAID.values(), ids=PAID)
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


@pytest.mark.parametrize("seed", range(4))
def test_the_cost_is_never_below_the_bill_over_faults_kills_and_resumes(cli, endpoint, seed):
    tanks(40)
    chance, lock, billed = random.Random(seed), threading.Lock(), []
    limit, in_flight, kills = chance.choice([3, 5, 100]), 3, chance.randint(1, 2)

    def script(body):
        with lock:
            reply = chance.choice([*PAID.values(), *UNSAID, "late", failure(429, retry_after=0)])
            billed.extend([0.1] * (getattr(reply, "status", 200) != 429))
        time.sleep(0.6 if reply == "late" else 0.02)
        return reply

    endpoint.script = script
    flags = f"--max-cost {limit} --concurrency {in_flight} --retries 1 --timeout 0.5 --resume"
    quick = "import memtrap.models.retrying as r; r._pause = lambda *_: 0"
    for _ in range(kills):
        wanted, process = (
            len(endpoint.requests) + chance.randint(4, 9),
            spawn(f"{PRICED} {flags}", quick),
        )
        while len(endpoint.requests) < wanted and process.poll() is None:
            time.sleep(0.005)
        process.kill()
        process.communicate()
    spawn(f"{PRICED} {flags}", quick).communicate()
    aside = 0.1 * in_flight * kills
    assert sum(billed) > 2
    assert sum(billed) - aside - 1e-9 <= spent() <= limit
    assert json.loads(Path("results/cost.json").read_text())["roles"][0]["unanswered"]
