"""Instances that wait for the memory model share processes, and none pays for a neighbour."""

import json
import os
import signal
import threading
from collections import Counter
from pathlib import Path

import psutil
import pytest

import memtrap
from support.backends import benchmark, exported, retrieved, texts, variant
from support.endpoint import prompt_of
from support.samples import sample, turns

BACKEND = """
    traits = memtrap.Traits(concurrency=64, shares_process={shares})
    def __init__(self, context, password=None): self.context, self.password = context, password
    def ask(self, text): return self.context.model.complete([dict(role="user", content=text)])
    def ingest(self, turns):
        pathlib.Path("pid").write_text(str(os.getpid()))
        self.name = turns[0].content
        self.notes = [self.ask(f"{{self.name}} {{step}}") for step in ("first", "second")]
        {ingest}
    def retrieve(self, query, k):
        self.notes.append(self.ask(f"{{self.name}} query"))
        {retrieve}
        return [*self.notes, str(os.getpid())]
    """


def backend(ingest="", retrieve="", shares=True):
    return variant(BACKEND.format(ingest=ingest, retrieve=retrieve, shares=shares))


def samples(count):
    return [sample(n, context_history=turns(f"h{n}")) for n in range(count)]


def notes(number):
    return [f"H{number} {step}" for step in ("FIRST", "SECOND", "QUERY")]


def gather(endpoint, count, step="first", action=None):
    """The model echoes in capitals, and answers no call of `step` until `count` are in flight."""
    everyone = threading.Barrier(count, action)

    def script(body):
        if prompt_of(body).endswith(step):
            everyone.wait(60)
        return prompt_of(body).upper()

    endpoint.script = script


def records(kind):
    (path,) = Path("results/runs").glob("*/records.jsonl")
    lines = map(json.loads, path.read_text().splitlines())
    return [record for record in lines if record["type"] == kind]


@pytest.mark.slow
@pytest.mark.parametrize("concurrency", [16, 64])
def test_a_few_processes_fill_the_concurrency_and_each_call_is_its_samples(endpoint, concurrency):
    gather(endpoint, concurrency)
    found = retrieved(backend(), *samples(concurrency), memory_model="m", concurrency=concurrency)
    assert [texts(memories)[:3] for memories in found] == [*map(notes, range(concurrency))]
    assert len(processes := {int(memories[3]["text"]) for memories in found}) <= 4
    assert not any(map(psutil.pid_exists, processes))
    assert Counter(call["sample"] for call in records("call")) == {
        f"s{n}": 3 for n in range(concurrency)
    }


@pytest.mark.slow
def test_without_the_trait_open_instances_have_a_process_each(endpoint):
    gather(endpoint, 3)
    found = retrieved(backend(shares=False), *samples(3), memory_model="m")
    assert len({memories[3]["text"] for memories in found}) == 3


@pytest.mark.slow
def test_instances_run_one_at_a_time(endpoint):
    gather(endpoint, 8, "second")
    alone = "Mine.last = self; [os.sched_yield() for _ in range(999)]; assert Mine.last is self"
    assert len(retrieved(backend(alone), *samples(8), memory_model="m", workers=1)) == 8


@pytest.mark.slow
@pytest.mark.parametrize(("method", "step"), [("ingest", "second"), ("retrieve", "query")])
@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ("os._exit(7)", "the worker died during {} (exit status 7)"),
        ("time.sleep(600)", "{} took over 3 s; if it is only slow, raise --backend-timeout"),
    ],
)
def test_a_crash_or_hang_costs_the_neighbours_nothing(endpoint, method, step, fault, error):
    gather(endpoint, 6, step)
    # The others need one more turn, and ask for it until the fault has begun.
    wait = "while not os.path.exists('begun'): self.context.embedder.split(['x'])"
    code = f"if self.name == 'h2': pathlib.Path('begun').touch(); {fault}\n        {wait}"
    options = {"memory_model": "m", "workers": 1, "backend_timeout": 3, "no_cache": True}
    run = memtrap.retrieve(backend(**{method: code}), benchmark=benchmark(*samples(6)), **options)
    assert run.summary()["commonest_errors"] == {error.format(method): 1}
    assert [texts(item["memories"])[:3] for item in exported("mine")] == [
        *map(notes, (0, 1, 3, 4, 5))
    ]
    assert set(Counter(endpoint.prompts).values()) == {1}
    sound = [record for record in records("retrieval") if not record.get("error")]
    assert {(each["ingest_tokens"], each["query_tokens"]) for each in sound} == {(220, 110)}


@pytest.mark.slow
def test_a_process_that_is_killed_from_outside_loses_no_sample(endpoint):
    def kill():
        os.kill(int(Path("pid").read_text()), signal.SIGKILL)

    gather(endpoint, 4, "second", kill)
    found = retrieved(backend(), *samples(4), memory_model="m", workers=1)
    assert [texts(memories)[:3] for memories in found] == [*map(notes, range(4))]
    assert len(endpoint.prompts) == 12


@pytest.mark.slow
def test_a_process_takes_a_limited_number_of_histories(endpoint, monkeypatch):
    monkeypatch.setattr("memtrap.backends.workers.shared.HISTORIES_A_WORKER", 2)
    found = retrieved(backend(), *samples(6), memory_model="m", workers=1)
    processes = Counter(int(memories[3]["text"]) for memories in found)
    assert list(processes.values()) == [2, 2, 2]
    assert not any(map(psutil.pid_exists, processes))


@pytest.mark.slow
def test_a_secret_is_taken_out_of_what_a_seat_prints_and_raises(cli, endpoint, capfd):
    leaky = backend("print('Using', self.password); raise OSError(self.password)")
    result = cli(
        f"adapters retrieve --benchmark {benchmark(*samples(2))} --backend {leaky} --json",
        *("--memory-model", "m", "--option", "password=Tr0ub4dor-and-3"),
    )
    shown = result.out + result.err + capfd.readouterr().err
    assert (result.status, "Tr0ub4dor" in shown, shown.count("Using <hidden>")) == (3, False, 2)
