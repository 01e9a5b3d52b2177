"""The demonstration, `init` and shell completion. A scripted model makes the counts exact."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import memtrap
from memtrap.api import demo as extras
from memtrap.suites.questions import demo
from memtrap.tasks.selection import Selection
from support.endpoint import prompt_of
from support.samples import REPOSITORY

SAMPLES = {history.samples[0].id: history for history in Selection(demo.samples())}


def answering(fooled):
    """Right, except for the sample `fooled` when it has memory and no skill."""

    def script(body):
        prompt = prompt_of(body)
        sample = next(
            h.samples[0] for h in SAMPLES.values() if h.samples[0].final_trigger in prompt
        )
        falls = sample.id == fooled and prompt.startswith("Notes")
        return sample.expected_failure if falls else sample.gold_standard

    return script


@pytest.fixture
def scripted(endpoint, monkeypatch):
    monkeypatch.setattr(demo, "MODEL", "m")
    # `linked` would embed all the dev twins.
    monkeypatch.setattr(extras, "REFERENCES", ("bm25", "none"))
    return endpoint


def test_the_list_is_24_traps_and_12_controls_of_dev():
    samples = [history.samples[0] for history in SAMPLES.values()]
    assert [sample.kind for sample in samples].count("trap") == 24 and len(samples) == 36
    assert {sample.split for sample in samples} == {"dev"}


@pytest.mark.slow
def test_it_shows_a_sprung_trap_the_table_the_twins_and_the_next_command(cli, scripted):
    history = next(h for h in SAMPLES.values() if h.dataset == "poison")
    (sample,) = history.samples
    scripted.script = answering(sample.id)
    result = cli("adapters run --backend full --option unit=turn --skill")
    assert result.status == 0 and "not for springing" in result.err
    said = " ".join(result.out.split())
    parts = [
        f"of 1: {sample.id}",
        f"Question {sample.final_trigger}",
        f"no_memory {sample.gold_standard} (right)",
        f'Memory "{history.turns[min(sample.trap_turns)].content[:60]}',
        f"full {sample.expected_failure} (wrong)",
        f"full+skill {sample.gold_standard} (right)",
        "23/24",
        "on 108 pairs",
        "1. full 100%",
        "2. bm25",
        "3. none 0%",
    ]
    assert (places := [said.index(part) for part in parts]) == sorted(places)
    assert said.endswith("memtrap init") and len(scripted.requests) == 108
    assert memtrap.load_run("skill_results").summary()["samples"] == 36


@pytest.mark.slow
def test_it_says_so_if_no_trap_sprang_and_spends_no_memory_model_on_twins(cli, scripted):
    scripted.script = answering(None)
    result = cli("adapters run --backend window --memory-model m")
    assert result.status == 0 and result.out.startswith("No trap sprang in this run")
    assert not Path("results/twins").exists()


@pytest.mark.slow
@pytest.mark.parametrize("flag", ["--json", "--no-judge", "--no-baselines", "--test-limit=1"])
def test_another_kind_of_run_gets_the_plain_summary(cli, scripted, flag):
    result = cli(f"adapters run --backend window {flag}")
    assert result.status == 0 and "sprang" not in result.out
    assert not Path("results/twins").exists()


@pytest.mark.model
def test_init_writes_a_backend_that_passes_the_check_and_runs_as_it_says(cli):
    words = shlex.split(cli("init").out.splitlines()[-1])
    assert not Path(".github").exists()
    assert cli("adapters check --strict --backend my_backend.py:MyBackend").status == 0
    result = cli("", *words[words.index("adapters") :], "--test-limit", 4, "--json")
    assert {place["name"] for place in result.json["rankings"][0]["places"]} == {
        "mybackend",
        "linked",
    }


def test_init_overwrites_nothing(cli):
    Path("my_backend.py").write_text("mine")
    workflow = Path(".github/workflows/memory-gate.yaml")
    assert "my_backend.py is already there" in cli("init --ci").out
    assert workflow.read_text() == (REPOSITORY / "examples/ci/memory-gate.yaml").read_text()
    workflow.write_text("edited")
    assert cli("init --ci").status == 0
    assert (Path("my_backend.py").read_text(), workflow.read_text()) == ("mine", "edited")


def test_the_shell_completes_a_flag():
    asked = {"COMP_WORDS": "memtrap adapters run --ski", "COMP_CWORD": "3"}
    variables = os.environ | asked | {"_MEMTRAP_COMPLETE": "complete_bash"}
    offered = subprocess.check_output([sys.executable, "-m", "memtrap"], env=variables, text=True)
    assert offered.split() == ["--skill"]
