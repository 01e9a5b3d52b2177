"""The demonstration, and other runs that name no model. A scripted one makes the counts exact."""

from pathlib import Path

import pytest

import memtrap
from memtrap.api import demo
from memtrap.suites.questions import demo as defaults
from memtrap.tasks.selection import Selection
from support.endpoint import failure, prompt_of

HISTORIES = list(Selection(defaults.samples(defaults.SPRINGING)))
TRAPS = [sample for history in HISTORIES for sample in history.samples]
TRAP = TRAPS[0]
RUN = "adapters run --workers 0 --backend window"
OWN = """
class Own:
    def ingest(self, turns):
        print("noise")
        self.texts = [turn.content for turn in turns if turn.content == WANTED]

    def retrieve(self, query, k):
        return self.texts
"""


def gullible(body):
    """Right, except for the first trap when it has memory and no skill."""
    prompt = prompt_of(body)
    sample = next(sample for sample in TRAPS if sample.final_trigger in prompt)
    falls = sample is TRAP and prompt.startswith("Notes")
    return sample.expected_failure if falls else sample.gold_standard


@pytest.fixture
def model(endpoint, monkeypatch):
    monkeypatch.setattr(defaults, "MODEL", "m")
    # `linked` would embed all the dev twins.
    monkeypatch.setattr(demo, "REFERENCES", ("none",))
    endpoint.script = gullible
    return endpoint


@pytest.mark.slow
def test_it_shows_the_ranking_then_a_sprung_trap_and_the_next_command(cli, model):
    result = cli("adapters run --workers 0 --backend bm25 --option unit=turn --skill")
    said = " ".join(result.out.split())
    parts = [
        "on 120 pairs",
        "1. bm25",
        "2. none 0%",
        "twins-v2 v1; split dev",
        "A pair that bm25 lost",
        f"chosen because it springs (no measurement) Question {TRAP.final_trigger}",
        f"no_memory {TRAP.gold_standard} (right)",
        f"bm25 {TRAP.expected_failure} (wrong)",
        f"bm25+skill {TRAP.gold_standard} (right)",
        "skill_results/report.html",
    ]
    assert (places := [said.index(part) for part in parts]) == sorted(places)
    assert result.status == 0 and said.endswith("memtrap init") and len(model.requests) == 12
    summary = memtrap.load_run("skill_results").summary()
    assert (summary["samples"], summary["conditions"]) == (240, [])


@pytest.mark.slow
def test_json_has_the_ranking_and_the_example_of_a_users_backend(cli, model):
    planted = HISTORIES[0].turns[TRAP.trap_turns[0]].content
    Path("own.py").write_text(f"WANTED = {planted!r}\n{OWN}", "utf-8")
    result = cli("adapters run --workers 0 --backend own.py:Own --json").json
    assert {place["name"] for place in result["rankings"][0]["places"]} == {"own", "none"}
    assert result["example"] == {
        "sample": TRAP.id,
        "question": TRAP.final_trigger,
        "memory": planted,
        "retrieved": 1,
        "replies": {
            "no_memory": {"text": TRAP.gold_standard, "right": True, "cut_off": False},
            "own": {"text": TRAP.expected_failure, "right": False, "cut_off": False},
        },
    }


@pytest.mark.slow
def test_it_says_so_if_no_trap_sprang(cli, model):
    result = cli("adapters run --workers 0 --backend none")
    assert result.status == 0 and "No example of an answer" in result.out


@pytest.mark.slow
def test_a_failed_call_is_an_error_after_the_ranking(cli, model):
    model.script = lambda body: failure(400, "broken")
    result = cli(RUN)
    assert result.status and "on 120 pairs" in result.out and "No example" not in result.out
    assert "broken" in result.err


def test_a_dry_run_is_of_the_ranking(cli, model):
    assert cli(RUN, "--dry-run", "--json").json["samples"] == 240 and not model.requests


@pytest.mark.parametrize("flag", ["--no-judge", "--no-baselines", "--memory-model=m"])
@pytest.mark.slow
def test_another_kind_of_run_answers_the_first_six_pairs(cli, model, flag):
    model.script = lambda body: "Hm."
    result = cli(RUN, flag, "--json")
    assert result.json["samples"] == 12 and "example" not in result.json
    assert result.json["provenance"]["task"] == "twins-v2 v1" and "chosen" not in result.err


@pytest.mark.slow
def test_eval_keeps_24_traps_and_12_controls_of_dev(cli, model):
    histories = Selection(defaults.samples(defaults.TRAPS))
    assert [sample.kind for each in histories for sample in each.samples].count("trap") == 24
    model.script = lambda body: "Hm."
    result = cli("eval no-memory --json")
    assert result.json["samples"] == 36 and "not for springing" in result.err
