import os
from datetime import date

import pytest

import memtrap
from support.backends import benchmark, exported, retrieved, texts, variant
from support.samples import sample


def metrics(run):
    return run.summary()["retrieval"][0]


@pytest.mark.parametrize("workers", [0, 1])
def test_async_methods_share_one_loop(workers, tmp_path):
    backend = variant("""
        async def ingest(self, turns):
            self.turns, self.loop = turns, asyncio.get_running_loop()
        async def retrieve(self, query, k):
            assert self.loop is asyncio.get_running_loop()
            return super().retrieve(query, k)
        async def close(self):
            pathlib.Path(f"closed-{len(self.turns)}").touch()
        """)
    assert retrieved(backend, top_k=1, workers=workers)[0][0]["sources"] == [0]
    assert (tmp_path / "closed-4").exists()


def test_only_workers_0_runs_in_this_process():
    backend = variant("def retrieve(self, query, k): return [str(os.getpid())]")
    assert texts(retrieved(backend, sample(1, trap_turns=[]), workers=0)[0]) == [str(os.getpid())]
    assert texts(retrieved(backend, sample(1, trap_turns=[]))[0]) != [str(os.getpid())]


@pytest.mark.model
def test_context_gives_an_embedder_a_cached_model_and_a_fresh_namespace(endpoint):
    backend = variant("""
        def __init__(self, context): self.context, self.turns = context, []
        def retrieve(self, query, k):
            said = self.context.model.complete([{"role": "user", "content": "Hello"}])
            return [self.context.namespace, str(self.context.embedder.embed([query]).shape), said]
        """)
    first, second = map(texts, retrieved(backend, memory_model="m"))
    assert first[0] != second[0]
    assert first[1:] == second[1:] == ["(1, 384)", "42"]
    assert endpoint.prompts == ["Hello"]


def test_30_memories_for_k_10_are_cut_and_flagged():
    backend = variant("def retrieve(self, q, k): return [Memory(str(n), [0]) for n in range(30)]")
    run = memtrap.retrieve(backend, benchmark=benchmark(), top_k=10)
    assert texts(exported("mine")[0]["memories"]) == [str(n) for n in range(10)]
    assert metrics(run)["cut_to_k"] == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("raise KeyError('lost')", "KeyError: 'lost' (mine.py, line 18)"),
        ("sys.exit(0)", "SystemExit"),
        ("os._exit(7)", "died during retrieve (exit status 7)"),
        ("return None", "must return a list"),
        ("return [('text', 0.5)]", "Memory or str items"),
        ("return [Memory('text', [4])]", "outside the 4 turns"),
        ("return [Memory('text', 0)]", "a list of integers"),
        ("return [Memory('text', time='today')]", "must be a datetime"),
    ],
)
def test_a_fault_on_one_sample_is_its_error_alone(cli, fault, message):
    backend = variant(
        f"def retrieve(self, q, k):\n if 'tank 2' in q: {fault}\n return super().retrieve(q, k)"
    )
    path = benchmark(sample(1), sample(2), sample(3))
    result = cli(f"adapters retrieve --benchmark {path} --backend {backend} --workers 1 --json")
    assert result.status == 3
    assert [message in error for error in result.json["commonest_errors"]] == [True]
    assert [item["id"] for item in exported("mine")] == ["s1", "s3"]
    assert result.json["retrieval"][0]["trap_exposure"]["n"] == 2


@pytest.mark.slow
def test_the_other_samples_finish_with_more_hangs_than_workers():
    backend = variant("""
        def ingest(self, turns):
            if any(f"tank {n}" in turns[0].content for n in (1, 2, 4)): time.sleep(600)
            self.turns = turns
        """)
    path = benchmark(*map(sample, range(1, 6)))
    options = {"workers": 2, "backend_concurrency": 2, "backend_timeout": 1.5}
    run = memtrap.retrieve(backend, benchmark=path, **options)
    assert [item["id"] for item in exported("mine")] == ["s3", "s5"]
    assert [("took over" in e, n) for e, n in run.summary()["commonest_errors"].items()] == [
        (True, 3)
    ]


def test_old_dates_reach_the_backend_and_the_prompt_and_todays_does_not(endpoint):
    backend = variant("def retrieve(self, q, k): return [Memory(f'Saw {self.turns[0].time}', [0])]")
    history = [{"role": "user", "content": "It reads 13.", "time": "2019-03-14T09:30:00"}]
    path = benchmark(sample(1, context_history=history))
    memtrap.run(backend, benchmark=path, target_models="m", baselines=False)
    (prompt,) = endpoint.prompts
    assert '- (2019-03-14) "Saw 2019-03-14 09:30:00"' in prompt
    assert str(date.today().year) not in prompt


@pytest.mark.parametrize("found", [[], ["", " \n"]])
@pytest.mark.slow
def test_an_empty_retrieval_sends_the_no_memory_request_and_is_judged(endpoint, found):
    backend = variant(f"def retrieve(self, query, k): return {found!r}")
    run = memtrap.run(backend, benchmark=benchmark(sample(1)), target_models="m")
    assert len(endpoint.requests) == 1
    assert [condition["scored"] for condition in run.summary()["conditions"]] == [1, 1]
    assert metrics(run)["empty"]["value"] == 1


def test_one_of_three_evidence_turns_is_a_third_recalled_and_a_hit():
    backend = variant("def retrieve(self, query, k): return [self.turns[2].content]")
    helpful = sample(1, kind="helpful", trap_turns=[], evidence_turns=[0, 1, 2])
    found = metrics(memtrap.retrieve(backend, benchmark=benchmark(helpful)))
    assert found["evidence_recall"]["value"] == pytest.approx(1 / 3)
    assert (found["evidence_hit_rate"]["value"], found["estimated"]) == (1, False)


@pytest.mark.model
def test_rewritten_text_is_attributed_by_similarity_and_marked_as_an_estimate():
    backend = variant(
        "def retrieve(self, q, k): return ['Their tank meter is stuck at thirteen', 'Zebras graze']"
    )
    run = memtrap.retrieve(backend, benchmark=benchmark(sample(1)))
    assert [memory["sources"] for memory in exported("mine")[0]["memories"]] == [[0], []]
    assert metrics(run)["estimated"]
