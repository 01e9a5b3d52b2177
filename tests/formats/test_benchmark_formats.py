"""What the first release stored of LoCoMo and LongMemEval, from a scripted model."""

import shutil
from pathlib import Path

import pytest

import memtrap
from support.running import records

DATA = "--benchmark long.json --benchmark talks.json --target-models m"


@pytest.fixture(autouse=True)
def _stored(tmp_path):
    shutil.copytree(Path(__file__).with_name("benchmarks_v1"), tmp_path, dirs_exist_ok=True)


def verdicts(folder):
    return {each["sample"]: each["correct"] for each in records("verdict", folder)}


def test_a_run_keeps_its_verdicts_until_it_is_judged_again(cli):
    assert verdicts("output") == {"q1": True, "conv-q0": True, "conv-q1": False}
    row = memtrap.load_run("output").summary()["conditions"][1]
    assert (row["accuracy"]["hits"], row["f1"]["n"]) == (2, 0)
    assert "earlier checks" in cli("summarize output").out
    assert cli("eval rejudge output --output-dir again").status == 0
    assert verdicts("again") == {"q1": False, "conv-q0": False, "conv-q1": True}
    assert "earlier checks" not in cli("summarize again").out
    for old in ("output", "baseline.json"):
        unfair = memtrap.compare(old, "again")["unfair"][-1]
        assert "checks: version 1 in A, version 2 in B" in unfair


def test_a_baseline_pairs_with_a_run_in_time_order(cli, endpoint):
    cli(f"adapters run {DATA} --backend window --top-k 3")
    assert memtrap.compare("baseline.json", "results")["samples"] == 3


def test_an_exports_sources_follow_their_turns(cli, endpoint):
    cli(f"adapters run {DATA} --backend window --top-k 3")
    for folder in ("output", "results"):
        command = f"eval retrieved {DATA} --retrieved-dir {folder}/retrieved/window"
        (row,) = cli(f"{command} --output-dir again --json").json["retrieval"]
        assert (row["evidence_recall"]["value"], row["false_sources"]) == (1, 0)
        (found,) = (each for each in records("retrieval", "again") if each["sample"] == "q1")
        assert {m["text"]: m["sources"] for m in found["memories"]}["I have moved to Leeds."] == [2]
