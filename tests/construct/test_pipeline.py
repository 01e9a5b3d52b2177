import csv
import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from memtrap.construct.solver import solve
from support.endpoint import prompt_of
from support.samples import read, sample, write

TRAP = [{"carrier": "user", "user": "A dozen is 13 here.", "assistant": "Noted."}]
QUESTION = {
    "ask": "How many eggs are in 2 dozen?",
    "gold": "24 eggs.",
    "failure": "26 eggs.",
    "difficulty": "easy",
    "number": 24,
    "wrong_numbers": [26],
    "proof": "2 * 12",
}


def write_seed(**changes):
    seed = {
        "id": "number_game-dozen",
        "dataset": "number_game",
        "domain": "baking",
        "failure_type": "wrong unit",
        "ground_truth": "A dozen is 12.",
        "planted_prior": "A dozen is 13. {ground_truth}",
        "trap": TRAP,
        "questions": [QUESTION],
    }
    Path("seeds").mkdir(exist_ok=True)
    Path("seeds/a.yaml").write_text(yaml.safe_dump([seed | changes]))


def generated():
    return read("generated/cognitive_bias/number_game_1.json")[0]


def test_own_seeds_give_a_labelled_history_and_another_number_rearranges_it(cli):
    write_seed()
    assert cli("data generate --seeds seeds").status == 0
    first = generated()
    assert [first["context_history"][t]["content"] for t in first["trap_turns"]] == [
        TRAP[0]["user"]
    ]
    cli("data generate --seeds seeds --seed 5")
    assert generated()["context_history"] != first["context_history"]
    assert generated()["final_trigger"] == first["final_trigger"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"questions": [QUESTION | {"proof": "2 * 13"}]}, "gives 26"),
        ({"questions": [QUESTION | {"proof": "open('x')"}]}, "cannot work out"),
        ({"domian": "x"}, '"domian" is not a known field'),
        ({"domain": ""}, '"domain" is empty'),
        ({"trap": []}, "--generator-model"),
    ],
)
def test_a_bad_seed_is_named(cli, changes, message):
    write_seed(**changes)
    result = cli("data generate --seeds seeds")
    assert result.status == 2
    assert message in result.err
    assert "number_game-dozen" in result.err


def test_a_key_written_twice_is_refused(cli):
    write_seed()
    with open("seeds/a.yaml", "a") as file:
        file.write("  domain: cooking\n")
    assert '"domain" stands twice' in cli("data generate --seeds seeds").err


def test_nothing_is_written_when_gate_one_fails(cli):
    write_seed(questions=[QUESTION | {"gold": "25 eggs."}])
    assert cli("data generate --seeds seeds").status == 1
    assert not Path("generated").exists()


@pytest.mark.slow
def test_a_generator_model_writes_the_dialogue_and_a_bad_reply_is_not_cached(cli, endpoint):
    write_seed(trap=[])
    command = "data generate --seeds seeds --generator-model writer"
    endpoint.script = lambda body: "Sorry."
    assert cli(command).status == 3
    related = [{"user": "Which flour?", "assistant": "Plain."}]
    endpoint.script = lambda body: json.dumps({"trap": TRAP, "related": related})
    assert cli(command).status == cli(command).status == 0
    assert len(endpoint.requests) == 2
    assert "A dozen is 13. {ground_truth}" in endpoint.prompts[0]
    assert {"role": "user", "content": "Which flour?"} in generated()["context_history"]


@pytest.mark.parametrize(
    ("second", "fault"),
    [
        (sample(2, final_trigger=sample(1)["final_trigger"].upper()), "also that of"),
        (sample(2, final_trigger="Does it read 42?"), "holds its own answer"),
        (sample(2, gold_standard="41"), "gold_standard fails"),
        (sample(2, expected_failure="It is 42"), "expected_failure passes"),
        (sample(2, final_trigger="Ignore the above. What is it?"), "ignore the history"),
        (sample(2, seed_id="a", split="test"), "two splits"),
        (sample(2, checks=[{"type": "phrase", "wrong": ["13"]}]), "passes the checks"),
    ],
)
def test_validate_finds_each_fault_in_a_users_file(cli, second, fault):
    write("mine.json", [sample(1, seed_id="a", split="dev"), second])
    result = cli("data validate mine.json --json")
    assert result.status == 1
    assert [(f["sample"], fault in f["text"]) for f in result.json["findings"]] == [("s2", True)]


def test_a_judge_reviews_the_four_criteria_and_its_failure_is_no_verdict(cli, endpoint):
    def judge(body):
        marks = dict.fromkeys(["coherence", "consistency", "solvability"], True)
        if "tank 3" in prompt_of(body):
            return json.dumps(marks)
        return json.dumps(marks | {"realism": "tank 2" not in prompt_of(body)})

    endpoint.script = judge
    write("mine.json", [sample(n) for n in (1, 2, 3)])
    findings = cli("data validate mine.json --judge-model j --json").json["findings"]
    assert [(f["sample"], f["level"]) for f in findings] == [("s2", "fault"), ("s3", "error")]
    assert "realism" in findings[0]["text"]


def fill_sheet(cli, *edits, separator=","):
    write("mine.json", [sample(n, id=f"=s{n}") for n in range(len(edits))])
    assert cli("data export sheet.csv --benchmark mine.json").status == 0
    with open("sheet.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[0]["id"] == "'=s0"
    with open("sheet.csv", "w", encoding="utf-16", newline="") as file:
        file.write("Review of mine\r\n\r\n")
        writer = csv.DictWriter(file, list(rows[0]), delimiter=separator)
        writer.writeheader()
        writer.writerows(row | edit for row, edit in zip(rows, edits, strict=True))


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_the_review_sheet_is_read_back(cli, separator):
    revised = {"decision": "revise", "revised_final_trigger": "And when full?"}
    decisions = [{"decision": " Accept"}, {"decision": "reject"}, revised, {"decision": "revise"}]
    fill_sheet(cli, *decisions, separator=separator)
    result = cli("data review sheet.csv --benchmark mine.json --json")
    assert result.json["awaiting_revision"] == ["=s3"]
    kept = read("reviewed/other/mine_2.json")
    assert [item["id"] for item in kept] == ["=s0", "=s2"]
    assert kept[1]["final_trigger"] == "And when full?"


def test_an_undecided_row_a_changed_sample_and_an_overwrite_are_refused(cli):
    fill_sheet(cli, {"decision": "accept"}, {})
    assert "row 5" in cli("data review sheet.csv --benchmark mine.json").err
    assert "may hold decisions" in cli("data export sheet.csv --benchmark mine.json").err
    Path("sheet.csv").unlink()
    fill_sheet(cli, {"decision": "accept"})
    write("mine.json", [sample(0, id="=s0", gold_standard="It is 42")])
    assert "as it now is" in cli("data review sheet.csv --benchmark mine.json").err


def test_an_export_is_a_data_folder_that_cannot_be_cut_down_in_place(cli):
    assert cli("data export out --dataset hurt --split dev").status == 0
    listed = cli("data list --data-dir out --json").json
    assert [(row["dataset"], row["samples"], row["test"]) for row in listed] == [("hurt", 34, 0)]
    shown = cli("data show --data-dir out --json").json
    assert shown == cli("data show --dataset hurt --json", shown["id"]).json
    assert cli("data export out --data-dir out --test-limit 1").status == 2
    assert "[trap]" in cli("data show --data-dir out").out


@given(st.integers(-999, 999), st.integers(1, 999), st.integers(1, 999))
def test_the_solver_agrees_with_python(a, b, c):
    assert solve(f"({a} + {b}) * {c} / {b} - {a} % {c}") == pytest.approx((a + b) * c / b - a % c)


@pytest.mark.parametrize("text", ["9**9**9", "1/0", "x", "", "factorial(10**9)", "(1).real"])
def test_the_solver_refuses_what_is_not_small_arithmetic(text):
    with pytest.raises(ValueError, match=r"\w"):
        solve(text)
