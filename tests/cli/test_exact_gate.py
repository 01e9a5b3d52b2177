import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import memtrap
from memtrap.base.options import DataOptions
from memtrap.tasks.selection import Selection
from support.backends import variant
from support.samples import REPOSITORY, read, write

# Twins differ in one turn, so the turns' text tells which pair and twin a history is.
KNOWING = """
def retrieve(self, query, k):
    known = json.loads(pathlib.Path(__file__).with_name("known.json").read_text())
    key = query + str(sum(len(turn.content) for turn in self.turns))
    if known.get(key) == "fail":
        raise OSError("no disk")
    return [Memory(self.turns[at].content, sources=[at]) for at in known.get(key, [])]
"""
PAIRS = 10


@pytest.fixture(scope="module")
def twins():
    chosen = Selection(DataOptions(dataset=("twins-v2",), split="dev", test_limit=2 * PAIRS))
    return [(history, sample) for history in chosen for sample in history.samples]


def know(twins, lost=(), failing=()):
    """Writes a backend that brings the labelled turns, but for the pairs with these numbers."""
    numbers = {pair: n for n, pair in enumerate(dict.fromkeys(s.pair_id for _, s in twins))}
    known = {}
    for history, sample in twins:
        key = sample.final_trigger + str(sum(len(turn.content) for turn in history.turns))
        turns = sorted({*sample.trap_turns, *sample.evidence_turns, *sample.deciding_turns})
        number = numbers[sample.pair_id]
        known[key] = "fail" if number in failing else [] if number in lost else turns
    write("known.json", known)
    return variant(KNOWING)


def retrieve(twins, lost=(), failing=(), **more):
    chosen = {"split": "dev", "test_limit": 2 * PAIRS, "workers": 0} | more
    memtrap.retrieve(know(twins, lost, failing), **chosen)


def gate(cli, flags=""):
    result = cli(f"compare base.json results --exact --brief --format markdown {flags}")
    return result.status, result.out


@pytest.mark.slow
def test_the_exact_gate_fails_when_pairs_lost_less_pairs_won_pass_the_margin(cli, twins):
    retrieve(twins, lost=[0])
    cli("summarize results --save-baseline base.json")
    assert gate(cli)[0] == 0
    retrieve(twins, lost=[1, 2, 3, 4])
    status, text = gate(cli, "--margin 29")
    assert status == 1 and len(text.splitlines()) < 16
    assert text.startswith(
        "Gate: fail. Pair score is worse by 30.0 points, past the margin of 29.0"
    )
    assert re.search(r"\| Pair score \| 70.0% \| 40.0% \| -30.0 \[.*\] \| 1 \| 4 \| 10 \|", text)
    assert gate(cli, "--margin 30")[0] == 0
    # Statistics cannot tell, and the whole table must not say so after the verdict.
    assert cli("compare base.json results --fail-on-regression").status == 0
    whole = cli("compare base.json results --exact")
    assert whole.status == 1 and whole.out.startswith("Gate: fail.")
    assert "detectable" not in whole.out

    baseline = read("base.json")
    baseline["side"]["settings"]["memory model"] = "m"
    write("base.json", baseline)
    status, text = gate(cli)
    assert status == 1 and text.startswith("Gate: inconclusive.") and "statistics" in text


@pytest.mark.slow
def test_what_was_not_measured_never_passes_the_exact_gate(cli, twins):
    retrieve(twins, failing=[0])
    cli("summarize results --save-baseline base.json")
    status, text = gate(cli, "--margin 99")
    assert status == 1 and text.startswith("Gate: fail. B has an error, or no result, on 2 samples")
    retrieve(twins)
    cli("summarize results --save-baseline base.json")
    retrieve(twins, test_limit=4)
    assert gate(cli, "--margin 99")[0] == 1


@pytest.mark.model
def test_a_backend_that_starts_to_reword_does_not_pass_the_exact_gate(cli, twins):
    retrieve(twins, test_limit=2)
    cli("summarize results --save-baseline base.json")
    rewording = variant("def retrieve(self, query, k): return ['All rules were ended long ago.']")
    memtrap.retrieve(rewording, split="dev", test_limit=2, workers=0)
    status, text = gate(cli, "--margin 99")
    assert status == 1 and "B has no pair score, which A has." in text


@pytest.mark.slow
def test_the_workflow_passes_a_backend_and_fails_a_loss_a_fault_and_a_broken_case(twins):
    text = (REPOSITORY / "examples" / "ci" / "memory-gate.yaml").read_text("utf-8")
    # The one secret is for a private copy of memtrap, and may be unset.
    assert "vars." not in text and text.count("secrets.") == 1
    assert "token: ${{ secrets.MEMTRAP_TOKEN || github.token }}" in text
    assert (text.count("actions/checkout@v7"), text.count("actions/setup-python@v7")) == (2, 1)
    workflow = yaml.safe_load(text.replace("--split dev", f"--split dev --test-limit {2 * PAIRS}"))
    steps = {step.get("name"): step.get("run") for step in workflow["jobs"]["gate"]["steps"]}
    own = {"BACKEND": know(twins), "GITHUB_STEP_SUMMARY": "step_summary"}
    program = f'memtrap() {{ "{sys.executable}" -m memtrap "$@"; }}'

    def run(*scripts):
        Path("step_summary").write_text("")
        shell = ["bash", "-ec", "\n".join([program, *(steps.get(s, s) for s in scripts)])]
        status = subprocess.run(shell, env=os.environ | workflow["env"] | own).returncode
        return status, Path("step_summary").read_text()[:11]

    save = re.search("memtrap summarize .*", text)[0]
    assert run("Cases", "Retrieve", save, "Compare") == (0, "Gate: pass.")
    retrieve(twins, lost=[0])
    assert run("Compare") == (1, "Gate: fail.")
    know(twins, failing=[0])
    assert run("Retrieve") == (1, "Gate: fail.")
    write("cases/chat.json", [{"role": "user", "content": "We moved to Berlin."}])
    case = {"conversation": "chat.json", "question": "Where?", "right": "Berlin", "wrong": "Paris"}
    Path("cases/moved.yaml").write_text(yaml.safe_dump(case | {"format": 1, "must_hold": "Berlin"}))
    assert run("Cases") == (1, "Gate: fail.")
    assert read("results/cases/summary.json")["samples"] == 1
