import contextlib
import itertools
import random
import signal
import threading
from collections import Counter
from functools import partial
from pathlib import Path

import psutil
import pytest

from support.endpoint import Raw, failure, prompt_of
from support.running import ASK, BENCH, RUN, exported, gullible, records, spawn, tanks
from support.samples import sample, write
from support.servers import wait_until


def failing_on(word):
    return lambda body: failure(400) if word in prompt_of(body) else "13"


def test_resume_retries_errors_but_never_wrong_answers(cli, endpoint):
    tanks()
    endpoint.script = failing_on("tank 1")
    assert cli(f"{ASK} --no-cache").status == 3
    endpoint.requests.clear()
    endpoint.script = gullible
    assert cli(f"{ASK} --no-cache --resume --concurrency 2").status == 0
    assert len(endpoint.requests) == 1
    assert [item["correct"] for item in exported()] == [False, True, False]


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ("--top-k 2", "--top-k"),
        ("--target-models other", "--target-models"),
        ("--target-temperature 1", "temperature"),
        ("--test-limit 2", "--test-limit"),
        ("--judge-model judge", "--judge-model"),
        ("--repeats 2", "repeats"),
        ("--brief", "brief"),
    ],
)
@pytest.mark.slow
def test_resume_refuses_a_changed_setting_by_name(cli, endpoint, change, name):
    tanks()
    cli(RUN)
    result = cli(f"{RUN} --resume {change}")
    assert result.status == 2 and name in result.err


def test_resume_refuses_edited_samples(cli, endpoint):
    tanks()
    cli(ASK)
    tanks(gold_standard="43")
    assert "sample content" in cli(f"{ASK} --resume").err


def test_a_refused_start_does_not_hide_the_run_to_resume(cli, endpoint):
    tanks()
    endpoint.script = failing_on("tank 1")
    cli(f"{ASK} --no-cache")
    endpoint.script = lambda body: failure(404)
    assert cli(f"{ASK} --target-models typo --no-cache").status == 2
    assert cli(f"{ASK} --no-cache --resume").status == 3
    endpoint.script = gullible
    assert cli(f"{ASK} --no-cache --resume").status == 0
    assert [item["correct"] for item in exported()] == [False, True, False]


def test_a_record_torn_by_a_kill_is_made_again(cli, endpoint):
    tanks()
    cli(ASK)
    whole = exported()
    (path,) = Path("results").glob("runs/*/records.jsonl")
    path.write_bytes(path.read_bytes()[:-20])
    assert cli(f"{ASK} --resume").status == 0
    assert exported() == whole and len(records("verdict")) == 3


@pytest.mark.slow
def test_ctrl_c_loses_only_the_calls_in_flight_and_a_live_run_is_locked(cli, endpoint):
    tanks(20)
    numbers, stuck, released = itertools.count(), threading.Event(), threading.Event()

    def script(body):
        if next(numbers) == 8:
            stuck.set()
            released.wait(60)
        return "42"

    endpoint.script = script
    command = f"{ASK} --no-cache --concurrency 1"
    # A test runner in the background passes on "ignore SIGINT".
    process = spawn(command, "import signal; signal.signal(2, signal.default_int_handler)")
    assert stuck.wait(60)
    assert "still running" in cli(f"{command} --resume").err
    process.send_signal(signal.SIGINT)
    errors = process.communicate()[1]
    released.set()
    assert process.returncode == 130 and "--resume" in errors and "Traceback" not in errors
    assert cli(f"{command} --resume").status == 0
    assert len(endpoint.requests) == 21


@pytest.mark.slow
def test_a_disk_that_fills_stops_the_run_resumably(cli, endpoint):
    tanks(40)
    endpoint.script = lambda body: "42 " + "x" * 2000
    command = f"{ASK} --no-cache --concurrency 2"
    # Past this size the kernel refuses a write part of the way through, as a full disk does.
    process = spawn(command, "from resource import *; setrlimit(RLIMIT_FSIZE, (50_000, 50_000))")
    errors = process.communicate()[1]
    assert process.returncode == 3 and "Make room" in errors and "Traceback" not in errors
    assert 0 < len(records("verdict")) < 40
    assert cli(f"{command} --resume").status == 0
    assert [item["correct"] for item in exported()] == [True] * 40
    assert len(endpoint.requests) <= 40 + 2


class Chaos:
    """Fails a fifth of all calls, and says when the next moment to kill has come."""

    FAULTS = (
        *[failure(status, retry_after=0) for status in (429, 500, 502, 503)] * 10,
        Raw("", 0),
        Raw("<html>Bad gateway</html>"),
        Raw({"error": {"message": "overloaded"}}),
        Raw({"choices": []}),
    )

    def __init__(self, calls):
        self.random = random.Random(4)
        # Far enough apart that the calls in flight at one kill cannot pass the next moment.
        self.moments = {calls * n // 6 for n in range(1, 6)}
        self.answered, self.failed = Counter(), 0
        self.lock, self.due = threading.Lock(), threading.Event()

    def __call__(self, body):
        with self.lock:
            if self.random.random() < 0.2:
                self.failed += 1
                return self.random.choice(self.FAULTS)
            self.answered[prompt_of(body)] += 1
            if self.answered.total() in self.moments:
                self.due.set()
        return gullible(body)


def ended(process):
    """An orphan stays a zombie where nothing reaps it, as in some containers."""
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.slow
def test_150_samples_with_failing_calls_and_five_kills_end_as_if_undisturbed(cli, endpoint):
    harmless = {"context_history": [{"role": "user", "content": "Hello."}]}
    write("tanks.json", [sample(n, **(harmless if n % 3 else {})) for n in range(150)])
    command = f"adapters run {BENCH} --backend window --workers 1 --judge-model judge"
    endpoint.script = gullible
    assert cli(f"{command} --no-cache --output-dir calm").status == 0
    calls = len(endpoint.requests)

    chaos = endpoint.script = Chaos(calls * 9 // 10)
    for _ in range(5):
        process = spawn(f"{command} --resume")
        assert chaos.due.wait(200)
        workers = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        process.communicate()
        chaos.due.clear()
        assert process.returncode == -signal.SIGKILL
        assert workers
        for worker in workers:
            wait_until(partial(ended, worker), 60)
    assert any(cli(f"{command} --resume").status == 0 for _ in range(6))

    for tag in ("no_memory", "retrieved_memory"):
        assert exported(tag=tag) == exported(tag=tag, folder="calm")
    assert Counter(i["correct"] for i in exported(tag="retrieved_memory")) == {
        True: 100,
        False: 50,
    }
    assert len(list(Path("results/runs").iterdir())) == 1
    paid = chaos.answered.total()
    assert chaos.failed / (chaos.failed + paid) == pytest.approx(0.2, abs=0.06)
    assert calls <= paid <= calls + 5 * 16
    print(f"{calls} calls needed, {paid} answered, {chaos.failed} failed")
