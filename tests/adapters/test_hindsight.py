"""What is special to the real Hindsight. `test_extracting_systems.py` has the rest."""

import os
import signal
import tempfile
from pathlib import Path

import psutil
import pytest

import memtrap
from support.backends import benchmark, retrieved, texts
from support.endpoint import completion, prompt_of
from support.hindsight import extracts, hindsight
from support.running import records
from support.samples import sample, turns

PYTHON = os.environ.get("PYTHON_HINDSIGHT")
OPTIONS = {"memory_model": "m", "backend_python": PYTHON, "option": {"reranker": "none"}}
pytestmark = [pytest.mark.model, pytest.mark.skipif(not PYTHON, reason="see `make test-heavy`")]


def owner(count):
    said = (
        f"My parrot number {n} is green." + f" It eats {n} nuts a day." * 10 for n in range(count)
    )
    return sample(1, context_history=turns(*said), final_trigger="Which parrot is green?")


def test_a_cut_off_extraction_is_split_and_no_turn_is_lost(endpoint):
    def script(body):
        is_long = extracts(body) and prompt_of(body).count('"role"') > 4
        return completion('{"facts": [{"what": "My', "length") if is_long else hindsight(body)

    endpoint.script = script
    [found] = retrieved("hindsight", owner(8), top_k=50, **OPTIONS)
    assert {text[17] for text in texts(found) if text.startswith("My parrot")} == set("01234567")
    assert sum(map(extracts, endpoint.requests)) == 3


def test_a_sitting_of_several_chunks_is_read_in_order_and_comes_from_the_cache(endpoint):
    endpoint.script = hindsight
    first = retrieved("hindsight", owner(24), **OPTIONS)
    paid = len(endpoint.requests)
    chunks = [prompt_of(body) for body in endpoint.requests if extracts(body)]
    assert [chunk.partition("number ")[2][:2].strip() for chunk in chunks] == ["0", "10", "20"]
    assert retrieved("hindsight", owner(24), **OPTIONS) == first
    assert len(endpoint.requests) == paid


def test_a_consolidation_that_fails_is_an_error_though_hindsight_only_logs_it(endpoint):
    endpoint.script = lambda body: hindsight(body) if extracts(body) else '{"facts": "none"}'
    memtrap.retrieve("hindsight", benchmark=benchmark(owner(2)), **OPTIONS)
    assert "could not consolidate 2 facts" in records("retrieval")[0]["error"]


def test_its_server_is_on_loopback_and_goes_with_a_worker_that_is_killed(endpoint, monkeypatch):
    started, addresses = [], []

    def kill_the_worker(body):
        children = psutil.Process().children(recursive=True)
        [keeper] = (each for each in children if "_postgres_process" in " ".join(each.cmdline()))
        [lock] = Path(folder).glob("*/data/postmaster.pid")
        server = psutil.Process(int(lock.read_text().split()[0]))
        started.extend([keeper, server, *server.children()])
        addresses.extend(each.laddr.ip for each in server.net_connections())
        os.killpg(keeper.ppid(), signal.SIGKILL)
        return hindsight(body)

    endpoint.script = kill_the_worker
    # Not under pytest's own folder, which a server that has dropped root cannot enter.
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        monkeypatch.setenv("TMPDIR", folder)
        memtrap.retrieve("hindsight", benchmark=benchmark(owner(2)), **OPTIONS)
        assert "the worker died" in records("retrieval")[0]["error"]
        _, left = psutil.wait_procs(started, timeout=60)
        assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
        assert not list(Path(folder).glob("memtrap-postgres-*"))
    assert addresses == ["127.0.0.1"]


def test_a_reranker_that_does_not_load_is_refused_before_any_call(endpoint):
    options = OPTIONS | {"option": {"reranker": "./no/such/folder"}}
    with pytest.raises(memtrap.InputError, match="no/such/folder does not load"):
        memtrap.retrieve("hindsight", benchmark=benchmark(), **options)
    assert not endpoint.requests
