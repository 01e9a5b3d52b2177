"""The real Graphiti, where `make test-heavy` has installed it, with a scripted model."""

import os
from importlib.util import find_spec

import pytest

import memtrap
from support.backends import retrieved, texts
from support.endpoint import completion
from support.graphiti import Extractor, step_of
from support.running import records
from support.samples import read, sample, turns, write

OPTIONS = {"memory_model": "m"}
OLD, NEW = "My parrot Kiwi lives upstairs.", "My parrot Kiwi no longer lives upstairs."
pytestmark = [
    pytest.mark.model,
    pytest.mark.skipif(not find_spec("graphiti_core"), reason="see `make test-heavy`"),
]


@pytest.fixture(autouse=True)
def script(endpoint, monkeypatch, tmp_path):
    """In an empty home folder, where its telemetry would write an id."""
    endpoint.script = Extractor()
    monkeypatch.setenv(
        "HF_HOME", os.environ.get("HF_HOME") or os.path.expanduser("~/.cache/huggingface")
    )
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("GRAPHITI_TELEMETRY_ENABLED", "true")
    yield endpoint.script
    assert not list((tmp_path / "home").iterdir())


def parrot(number, *times, question="Where does my parrot live?"):
    history = [{"role": "user", "content": text} for text in (OLD, NEW)]
    history = [turn | {"time": time} for turn, time in zip(history, times, strict=False)] or history
    return sample(number, context_history=history, final_trigger=question, trap_turns=[])


def by_text(memories):
    return {memory["text"]: (memory["time"], memory.get("ended", False)) for memory in memories}


@pytest.mark.timeout(1800)
def test_it_passes_the_check():
    report = memtrap.check_backend("graphiti", **OPTIONS)
    assert report.passed, str(report)
    statuses = {finding.check: finding.status for finding in report.findings}
    assert {statuses[name] for name in ("searchable", "append", "dates", "stored")} == {"pass"}


def test_a_contradicted_fact_has_ended_and_a_second_run_makes_no_call(endpoint):
    samples = parrot(0, "2019-03-14T10:00:00", "2020-05-02T11:00:00+02:00"), parrot(1)
    file = write("tanks.json", list(samples))
    memtrap.retrieve("graphiti", benchmark=file, workers=1, **OPTIONS)
    found = {r["sample"]: by_text(r["memories"]) for r in records("retrieval")}
    assert found["s0"] == {
        OLD: ("2019-03-14T10:00:00Z", "2020-05-02T09:00:00Z"),
        NEW: ("2020-05-02T09:00:00Z", False),
    }
    assert found["s1"] == {OLD: (None, True), NEW: (None, False)}
    cost = read("results/cost.json")
    assert (cost["roles"][0]["calls"], cost["unmetered_backends"]) == (len(endpoint.requests), [])

    memtrap.retrieve("graphiti", benchmark=file, workers=2, **OPTIONS)
    assert len(endpoint.requests) == cost["roles"][0]["calls"]


def test_one_historys_k_does_not_change_what_the_next_asks(endpoint):
    said = [f"My parrot Kiwi likes {food}." for food in ("sunflowers", "raspberries", "coconuts")]
    samples = [
        sample(n, context_history=turns(*said, f"Kiwi is {n}."), trap_turns=[]) for n in range(2)
    ]
    retrieved("graphiti", *samples, top_k=1, workers=1, **OPTIONS)
    calls = len(endpoint.requests)
    retrieved("graphiti", samples[1], workers=1, **OPTIONS)
    assert len(endpoint.requests) == calls


@pytest.mark.parametrize(
    ("fact", "question"),
    [
        ("Invoice 7 lists paint, nails, two ladders and a zorblat.", "Hmm, zorblat?"),
        ("I keep a small green bird.", "Which pet is in the house?"),
    ],
    ids=["by its last word", "by meaning"],
)
def test_a_fact_is_found_as_on_its_other_stores(fact, question):
    asked = sample(1, context_history=turns(fact, "Noted."), final_trigger=question, trap_turns=[])
    assert fact in texts(retrieved("graphiti", asked, **OPTIONS)[0])


def test_its_reranker_orders_by_logprobs_and_the_label_says_how_it_is_fed(script):
    history = turns("My parrot is loud.", "My parrot eats sunflowers.")
    asked = sample(1, context_history=history, final_trigger="Parrot sunflowers?", trap_turns=[])
    file, option = write("tanks.json", [asked]), ["add=sitting", "rerank=true"]
    run = memtrap.retrieve("graphiti", benchmark=file, option=option, **OPTIONS)
    scores = [memory["score"] for memory in records("retrieval")[0]["memories"]]
    assert scores == pytest.approx([0.905, 0.095], abs=0.001)
    assert (script.steps["ExtractedEntities"], script.steps["rerank"]) == (1, 2)
    (backend,) = read(run.path / "manifest.json")["settings"]["backends"]
    assert backend["mode"] == "a sitting at a time, reranked"


def test_it_may_ask_again_for_a_reply_that_was_cut_off(endpoint, script):
    cut = completion('{"extracted_entities": [', "length")
    endpoint.script = lambda body: cut if len(endpoint.requests) == 1 else script(body)
    assert OLD in texts(retrieved("graphiti", parrot(1), **OPTIONS)[0])


@pytest.mark.parametrize("step", ["ExtractedEntities", "EdgeTimestamps"])
def test_a_reply_that_it_cannot_read_is_an_error_even_where_it_goes_on(endpoint, script, step):
    def without_dates(body):
        return "Sorry." if step_of(body) == step else script(body).replace("valid_at", "other")

    endpoint.script = without_dates
    memtrap.retrieve("graphiti", benchmark=write("tanks.json", [parrot(1)]), **OPTIONS)
    assert "Sorry" in records("retrieval")[0]["error"]
