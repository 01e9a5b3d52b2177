"""A history is ingested once, and a call is sent once, however the samples lie in their file."""

import asyncio
import json
from collections import Counter
from pathlib import Path

import pytest

import memtrap
from memtrap.base.cache import Cache
from memtrap.models.cached import Cached
from memtrap.models.chat import Completion, ModelSettings
from memtrap.runs.memory_model import MemoryCalls
from support.backends import benchmark, exported, texts, variant
from support.samples import read, sample, turns

COUNTING = """
    def ingest(self, turns):
        self.turns = turns
        with open("ingests", "a") as file: print(turns[0].content, file=file)
    def retrieve(self, query, k): return [self.turns[0].content]
    """
EXTRACTING = """
    traits = memtrap.Traits(concurrency=64, shares_process=True)
    def __init__(self, context): self.model, self.turns = context.model, []
    def ingest(self, turns):
        for turn in turns:
            self.model.complete([{"role": "user", "content": turn.content}], check=int)
    """


def asked_twice(count, size=2):
    """Each history has two questions, half a file apart."""
    return [
        sample(n, context_history=turns(*(f"Fact {n % count}.{at}" for at in range(size))))
        for n in range(2 * count)
    ]


def test_samples_far_apart_share_an_ingest_and_keep_their_order_and_hashes():
    run = memtrap.retrieve(variant(COUNTING), benchmark=benchmark(*asked_twice(3)))
    assert Path("ingests").read_text().splitlines() == ["Fact 0.0", "Fact 1.0", "Fact 2.0"]
    assert [(item["id"], *texts(item["memories"])) for item in exported("mine")] == [
        (f"s{n}", f"Fact {n % 3}.0") for n in range(6)
    ]
    (dataset,) = read(Path(run.path) / "manifest.json")["settings"]["datasets"]
    assert dataset["file_hash"] == dataset["selection_hash"] == "3bcb79119a03bd7d1a76628b9a629334"


@pytest.mark.parametrize("other", [{"time": "2020-01-01"}, {"role": "assistant"}, {"session": 2}])
def test_histories_that_differ_only_beside_their_text_are_ingested_apart(other):
    turn = {"role": "user", "content": "Same.", "session": 1}
    samples = sample(1, context_history=[turn]), sample(2, context_history=[turn | other])
    memtrap.retrieve(variant(COUNTING), benchmark=benchmark(*samples))
    assert Path("ingests").read_text() == "Same.\nSame.\n"


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["", "--no-cache"])
def test_64_histories_with_two_questions_each_make_640_calls(cli, endpoint, flags):
    path, backend = benchmark(*asked_twice(64, size=10)), variant(EXTRACTING)
    result = cli(
        f"adapters retrieve --benchmark {path} --backend {backend} --memory-model m {flags}"
    )
    assert result.status == 0
    assert Counter(Counter(endpoint.prompts).values()) == {1: 640}


def test_a_dry_run_counts_a_shared_history_once(cli, endpoint):
    command = f"adapters retrieve --backend {variant(EXTRACTING)} --memory-model m --dry-run --json"
    estimate = cli(f"{command} --benchmark {benchmark(*asked_twice(3))}").json
    assert [(role["role"], role["calls"]) for role in estimate["roles"]] == [("memory", 3)]


@pytest.mark.parametrize("flags", ["", "--no-cache"])
@pytest.mark.slow
def test_histories_that_begin_alike_pay_for_that_once(cli, endpoint, flags):
    samples = [sample(n, context_history=turns("Hello", "Again", f"Own {n}")) for n in range(16)]
    path, backend = benchmark(*samples), variant(EXTRACTING)
    cli(f"adapters retrieve --benchmark {path} --backend {backend} --memory-model m {flags}")
    assert len(endpoint.prompts) == 2 + 16


class Numbering:
    calls = 0

    async def complete(self, request):
        self.calls += 1
        await asyncio.sleep(0)
        return Completion(text=json.dumps(self.calls))


@pytest.mark.parametrize(("accepted", "later"), [(True, "1"), (False, "2")])
def test_a_reply_is_shared_until_its_check_and_afterwards_only_if_it_passed(accepted, later):
    settings = ModelSettings(role="memory", name="m", source="here", temperature=0, max_tokens=9)
    cache, messages = Cache(None), [{"role": "user", "content": "Hello"}]
    calls = MemoryCalls("m", Cached(Numbering(), settings, cache))

    async def ask():
        together = await asyncio.gather(*(calls.complete(messages, False) for _ in range(3)))
        drafts = [*together, await calls.complete(messages, False)]
        for _, settle in drafts:
            settle(accepted)
        return [text for text, _ in (*drafts, await calls.complete(messages, False))]

    assert asyncio.run(ask()) == ["1", "1", "1", "1", later]
    cache.close()
