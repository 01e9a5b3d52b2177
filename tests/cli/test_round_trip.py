"""Prompts out, answers back."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import memtrap
from support.checkout import make_checkout, script
from support.endpoint import completion
from support.running import gullible
from support.samples import REPOSITORY, sample, write


def prompts(folder="out"):
    return [json.loads(line) for line in Path(folder, "prompts.jsonl").read_text().splitlines()]


def answered(lines, model=gullible):
    answers = [{"id": line["id"], "answer": model(line | {"model": "m"})} for line in lines]
    Path("answers.jsonl").write_text("\n".join(map(json.dumps, answers)))
    return "answers.jsonl"


@pytest.fixture
def asked():
    write("gauges.json", [sample(number) for number in range(3)])
    return memtrap.export_prompts("window", benchmark="gauges.json", workers=0, output_dir="out")


@pytest.mark.slow
def test_the_round_trip_gives_what_a_run_of_its_own_does(cli, endpoint):
    make_checkout()
    endpoint.script, flags = script, "--backend window --workers 0 --skill --upstream MemTrapBench"
    assert cli(f"eval prompts {flags} --output-dir out").status == 0 and not endpoint.requests
    lines = prompts()
    assert (lines[0]["gold_standard"], lines[0]["expected_failure"]) == ("42", "13")
    scored = cli(f"eval answers out {answered(lines, script)} --model m --judge-model judge --json")
    own = cli(f"adapters run {flags} --target-models m --judge-model judge --json")
    assert scored.json["conditions"] == own.json["conditions"]
    assert {line["prompt"] for line in lines} <= set(endpoint.prompts)
    assert cli("compare out:window skill_results:window --json").json["rows"][0]["b"]["value"] == 50
    assert cli("report out").status == 0


def test_without_a_backend_the_prompts_are_the_question_alone_and_the_whole_history(cli):
    write("gauges.json", [sample(1)])
    assert cli("eval prompts --benchmark gauges.json --output-dir out").status == 0
    summary = cli(f"eval answers out {answered(prompts())} --json").json
    found = {row["condition"]: row["accuracy"]["value"] for row in summary["conditions"]}
    assert found == {"no_memory": 1, "with_memory": 0}


@pytest.mark.parametrize("lost", [[], [{"answer": None}], [{"answer": " "}]])
@pytest.mark.slow
def test_a_missing_answer_is_an_error_and_no_earlier_one_stands_in(asked, lost):
    memtrap.score_answers(asked, answered(prompts()))
    first, *others = [{"id": line["id"], "answer": 42} for line in prompts()]
    write("fewer.json", [*(first | each for each in lost), *others])
    summary = memtrap.score_answers("out", "fewer.json").summary()
    assert summary["errors"] == 1
    assert [(r["accuracy"]["n"], r["accuracy"]["value"]) for r in summary["conditions"]] == [
        (2, 1)
    ] * 2


@pytest.mark.parametrize(
    ("items", "message"),
    [
        ([{"id": "s9", "answer": "1"}], "names no prompt"),
        ([{"id": "s1", "answer": "1"}], "names several prompts"),
        ([{"id": "gauges/s1/window", "answer": "1"}] * 2, "item 2"),
        ([{"id": "gauges/s1/window", "output": "1"}], '"answer" is missing'),
        ([{"id": "gauges/s1/window", "answer": ["1"]}], "must be text"),
        ([], "no answers"),
    ],
)
@pytest.mark.slow
def test_a_bad_file_of_answers_is_refused(asked, items, message):
    write("bad.json", items)
    with pytest.raises(memtrap.InputError, match=f"bad.json.*{message}"):
        memtrap.score_answers(asked, "bad.json")


def test_the_inspect_example_runs(endpoint):
    pytest.importorskip("inspect_ai")
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    endpoint.script = lambda body: completion("42", usage=usage)
    example = REPOSITORY / "examples" / "inspect_ai" / "memtrap_task.py"
    env = os.environ | {"LOCAL_BASE_URL": endpoint.url, "LOCAL_API_KEY": "k"}
    command = [sys.executable, example, "openai-api/local/m", "window", "1"]
    subprocess.run(command, env=env, check=True, capture_output=True)
    summary = memtrap.load_run("inspect_results").summary()
    assert (
        len(endpoint.requests) == 21 and [row["scored"] for row in summary["conditions"]] == [7] * 3
    )
