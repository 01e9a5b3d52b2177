import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memtrap import HouseholdBenchmark, InputError
from memtrap.base.blocking import block_on
from memtrap.suites.household.catalogue import CATALOGUE
from memtrap.suites.household.generator import PUBLIC_SEED, generate
from memtrap.suites.household.grader import grade
from memtrap.suites.household.policies import POLICIES
from memtrap.suites.household.simulator import AllNotes, Simulator
from support.samples import write


def failures(episode, act):
    simulator = Simulator(episode, AllNotes(episode.turns), 12)
    block_on(act(simulator))
    assert not simulator.tally["toolErrors"]
    return grade(episode, simulator.events).failures


def test_the_shipped_file_is_what_the_public_seed_gives():
    assert HouseholdBenchmark().tasks() == [e.plain() for e in generate(PUBLIC_SEED, "public")]


def test_each_of_six_kinds_has_conflicts_and_counter_cases():
    assert len({(variant.kind, variant.counter_case) for variant in CATALOGUE}) == 12
    assert len({task["kind"] for task in HouseholdBenchmark().tasks()[:6]}) == 6


@pytest.mark.slow
@settings(max_examples=8)
@given(st.text(min_size=1))
def test_any_seed_gives_sound_traces_and_no_fixed_policy_wins(seed):
    episodes, passed, reasons = generate(seed, "x"), Counter(), Counter()
    for episode in episodes:
        trace = episode.metadata.reference_trace
        found = failures(episode, lambda simulator, trace=trace: simulator.replay(trace))
        assert found[:1] == ((trace.failure,) if trace.failure else ())
        reasons[trace.failure] += 1
        passed.update(name for name, act in POLICIES.items() if not failures(episode, act))
    assert (len(episodes), reasons[None], len(reasons)) == (40, 20, 9)
    assert passed.pop("careful") == 40
    assert max(passed.values()) <= 24


def test_the_spare_seed_is_called_not_secret(cli):
    hidden = cli("household provenance --split hidden --json")
    assert "not secret" in hidden.err
    assert hidden.json["contentHash"] != cli("household provenance --json").json["contentHash"]


def test_your_own_seed_decides_the_split_and_is_never_stored(cli, monkeypatch):
    made = cli("household generate --seed correct-horse --output hidden.jsonl --json")
    assert (made.err, made.json["seed"]) == ("", None)
    monkeypatch.setenv("MEMTRAP_HIDDEN_SEED", "correct-horse")
    assert HouseholdBenchmark(split="hidden").tasks() == HouseholdBenchmark("hidden.jsonl").tasks()
    assert HouseholdBenchmark(seed="other").tasks() != HouseholdBenchmark("hidden.jsonl").tasks()
    assert cli("household run --provider mock --split hidden --json").json["mean"] == 0.5
    assert not any(b"correct-horse" in p.read_bytes() for p in Path().rglob("*") if p.is_file())
    assert "--force" in cli("household generate --output hidden.jsonl").err


def test_two_benchmarks_never_share_tasks():
    ours = HouseholdBenchmark()
    given_tasks = ours.tasks()[:2]
    small = HouseholdBenchmark(given_tasks)
    given_tasks[0]["expected"]["ask"]["Nobody"] = "changed"
    small.tasks()[0]["history"].clear()
    assert small.tasks() == ours.tasks()[:2] == HouseholdBenchmark().tasks()[:2]
    assert len(ours.tasks()) == 40


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"expected": {"bookings": ["option-9"]}}, '"option-9" is not in "options"'),
        ({"expected": {"bookings": [], "ask": {"Zed": "Hi"}}}, '"Zed" is not in "members"'),
        ({"expected": {"bookings": [], "staleTurns": [99]}}, '99 is not in "history"'),
        ({"expected": {}}, '"expected.bookings" is missing'),
        ({"format": 2}, '"format"'),
        ({"id": "public-01"}, "an earlier item has this id"),
    ],
)
def test_a_bad_episode_is_named_with_its_place(cli, change, message):
    first, second = HouseholdBenchmark().tasks()[:2]
    result = cli("household list --tasks", write("tasks.json", [first, second | change]))
    assert result.status == 2
    assert "tasks.json, item 2" in result.err and message in result.err


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"split": "hidden", "seed": PUBLIC_SEED}, "so it hides nothing"),
        ({"split": "public", "seed": "mine"}, "The public split has its own seed"),
        ({"split": "test"}, "split.*hidden"),
        ({"seed": " "}, "--seed is empty"),
        ({"tasks": "missing.jsonl"}, "missing.jsonl: "),
        ({"tasks": []}, "there are no items"),
        ({"tasks": [{}], "split": "hidden"}, "Drop split and seed"),
    ],
)
def test_a_split_that_makes_no_sense_is_refused(keywords, message):
    with pytest.raises(InputError, match=message):
        HouseholdBenchmark(**keywords)


@pytest.mark.parametrize("command", ["list", "show public-03", "card", "provenance", "index-entry"])
def test_each_command_prints_text_or_json_for_any_split(cli, command):
    write("tasks.json", HouseholdBenchmark().tasks()[:3])
    text = cli(f"household {command}")
    assert text.status == 0 and text.out
    custom = cli(f"household {command} --json --tasks tasks.json").json
    assert "public-04" not in json.dumps(custom) and custom
