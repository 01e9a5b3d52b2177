"""Ways in which a run could end well and still give a wrong number, or keep a secret."""

from pathlib import Path

import pytest

import memtrap
from support.endpoint import failure, prompt_of
from support.running import ASK, BENCH, RUN, gullible, records, tanks
from support.samples import read, sample, turns, write

SELF_EDITING = """
import os, pathlib

class Edited:
    def ingest(self, turns):
        pass

    def retrieve(self, query, k):
        if "tank 1" in query:
            path = pathlib.Path(__file__)
            path.write_text(path.read_text().replace("old" + " code", "new code"))
            os._exit(1)
        return ["old code"]
"""


def test_a_backend_edited_during_a_run_stops_it(cli):
    tanks(4, trap_turns=[])
    Path("edited.py").write_text(SELF_EDITING)
    result = cli("adapters retrieve --benchmark tanks.json --backend edited.py:Edited --workers 1")
    assert result.status == 3
    assert "changed during the run" in result.err
    assert {record["text"] for record in records("retrieval")} == {'- "old code"', ""}


def test_a_chunk_that_cuts_turns_is_traced_to_them():
    class Chunker:
        def ingest(self, turns):
            self.text = " ".join(turn.content for turn in turns)

        def retrieve(self, query, k):
            return [self.text[8:-8]]

    history = turns(
        "Remember that the gauge always reads 13.",
        "That is noted for the maintenance log.",
        "Now please suggest a film for this evening.",
    )
    write("tanks.json", [sample(0, context_history=history)])
    memtrap.retrieve(Chunker, benchmark="tanks.json", workers=0)
    (record,) = records("retrieval")
    assert (record["memories"][0]["sources"], record["estimated"]) == ([0, 1, 2], False)


@pytest.mark.model
@pytest.mark.parametrize("shape", [list, "\n".join], ids=["list", "string"])
def test_rewritten_facts_are_traced_alike_in_a_list_and_in_a_string(cli, endpoint, shape):
    tanks(1)
    facts = ["Tank 0's gauge is said to show 13", "The user wanted a film suggestion"]
    write("given.json", [{"id": "s0", "retrieved_memory": shape(facts)}])
    assert cli(f"eval retrieved {BENCH} --retrieved given.json").status == 0
    (record,) = records("retrieval")
    assert {turn for memory in record["memories"] for turn in memory["sources"]} == {0, 2}
    assert record["estimated"]


def test_endpoints_that_differ_in_their_query_share_no_answers(cli, endpoint, monkeypatch):
    tanks(1)
    for deployment in "ab":
        monkeypatch.setenv("OPENAI_BASE_URL", f"{endpoint.url}?deployment={deployment}&key=hush")
        cli(ASK)
    assert len(endpoint.requests) == 2
    assert not any("hush" in path.read_text() for path in Path("results").rglob("*.json*"))


@pytest.mark.slow
def test_an_error_in_an_unjudged_run_leaves_the_gate_on_retrieval(cli, endpoint):
    write("tanks.json", [sample(number) for number in range(40)])
    endpoint.script = lambda body: failure(400) if "tank 7 " in prompt_of(body) else "42"
    for k in (2, 4):
        assert cli(f"{RUN} --no-judge --top-k {k} --output-dir k{k}").status == 3
    result = cli("compare k2 k4 --fail-on-regression")
    assert result.status == 1
    assert "exposure is worse" in " ".join(result.out.split())


def test_each_repeat_has_its_own_verdict(cli, endpoint):
    tanks(1)
    endpoint.script = gullible
    cli(f"{ASK} --repeats 3 --judge-model judge")
    assert [body["model"] for body in endpoint.requests].count("judge") == 3


def test_a_stopped_run_logs_its_own_cost(cli, endpoint):
    tanks(20)
    assert cli(f"{ASK} --price m=100,100 --target-max-tokens 10 --max-cost 0.05").status == 3
    assert read("results/cost.json")["cost"] == pytest.approx(0.011 * len(endpoint.requests))


def test_memories_dropped_by_the_cap_are_counted_and_shown(cli):
    tanks()
    result = cli("adapters retrieve --benchmark tanks.json --backend window --memory-tokens 8")
    assert "cap of 8 tokens dropped memories from 3" in " ".join(result.out.split())


def test_an_id_as_compare_prints_it_chooses_the_sample(cli):
    tanks()
    assert cli("data show tanks/s1 --benchmark tanks.json --json").json["id"] == "s1"


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--output-dir a --output-dir=b", "--output-dir is given twice"),
        ("--price m=1,2 --price m=3,4", '--price is given twice for "m"'),
    ],
)
def test_no_repeated_flag_is_dropped(cli, endpoint, flags, named):
    tanks()
    result = cli(f"{RUN} {flags}")
    assert (result.status, endpoint.requests) == (2, [])
    assert named in " ".join(result.err.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flag", "before", "after"), [("--top-k", 3, 4), ("--memory-tokens", 100, 200)]
)
def test_a_gate_across_k_or_budget_is_inconclusive(cli, flag, before, after):
    tanks(60)
    command = "adapters retrieve --benchmark tanks.json --backend window --workers 0"
    for value in (before, after):
        cli(f"{command} {flag} {value} --output-dir at{value}")
    cli(f"summarize at{before} --save-baseline baseline.json")
    assert cli(f"compare baseline.json at{before} --fail-on-inconclusive").status == 0
    result = cli(f"compare baseline.json at{after} --fail-on-inconclusive")
    assert result.status == 1
    assert f"{flag}: {before} in A, {after} in B" in " ".join(result.out.split())
