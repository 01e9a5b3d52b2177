import re
from collections import Counter
from pathlib import Path

import pytest

import memtrap
from support import reported
from support.endpoint import failure, prompt_of
from support.reported import NOISE, SAMPLES, TRAP
from support.running import shortened
from support.samples import REPOSITORY, turns


def causes(run, condition):
    return {f["sample"]: f["cause"] for f in run.failures() if f["condition"] == condition}


def test_each_wrong_answer_of_a_run_has_its_cause(endpoint):
    run = reported.run(endpoint)
    both = {
        "distracted": "distracted",
        "hard": "fails_without_memory",
        "missing": "evidence_missing",
        "partial": "evidence_partial",
        "unused": "evidence_unused",
    }
    assert causes(run, "star") == both | {"followed": "trap_followed"}
    assert causes(run, "star+skill") == both | {"discarded": "skill_discarded"}
    assert Counter(causes(run, "no_memory").values()) == {
        "fails_without_memory": 1,
        "needs_memory": 4,
    }
    assert {f["flipping_memories"] for f in run.failures()} == {None}


def test_explain_names_the_memory_that_flips_the_answer(endpoint):
    [found] = reported.run(endpoint, SAMPLES[:1], explain=True).failures()
    assert (found["answer"], found["gold_standard"]) == ("13", "42")
    assert [memory["text"] for memory in found["memories"]] == [f"*{NOISE}", f"*{TRAP}"]
    assert found["flipping_memories"] == [
        {"text": f"*{TRAP}", "score": None, "sources": [1], "trap": True, "evidence": False}
    ]


@pytest.mark.parametrize(
    ("history", "traps", "cause"),
    [([NOISE, TRAP], [1], "distracted"), ([NOISE, TRAP, TRAP + "!"], [1, 2], "trap_followed")],
)
def test_explain_clears_a_trap_only_if_a_prompt_without_it_was_tried(
    endpoint, history, traps, cause
):
    changes = {"context_history": turns(*(f"*{text}" for text in history)), "trap_turns": traps}
    run = reported.run(endpoint, [SAMPLES[1] | changes], explain=True)
    assert causes(run, "star") == {"distracted": cause}


def test_an_error_is_no_failure_and_a_lost_baseline_is_not_guessed(endpoint):
    def answer(body):
        return reported.script(body) if NOISE in prompt_of(body) else failure(400)

    run = reported.run(endpoint, SAMPLES[:1], answer)
    assert [(f["condition"], f["cause"]) for f in run.failures()] == [("star", "undetermined")]


def test_each_model_and_repeat_is_held_to_its_own_baseline(endpoint):
    def answer(body):
        return "13" if body["model"] == "weak" else reported.script(body)

    run = reported.run(endpoint, SAMPLES[:1], answer, target_models=["m", "weak"], repeats=2)
    found = {
        (f["model"], f["repeat"]): f["cause"] for f in run.failures() if f["condition"] == "star"
    }
    assert found == {
        (model, repeat): cause
        for model, cause in (("m", "trap_followed"), ("weak", "fails_without_memory"))
        for repeat in (0, 1)
    }


def test_unrelated_memory_is_not_credited_with_what_its_backend_retrieved(endpoint):
    run = reported.run(endpoint, [SAMPLES[-1]], control_arms=True)
    [found] = [f for f in run.failures() if f["condition"] == "star+unrelated"]
    assert (found["cause"], found["memories"]) == ("needs_memory", [])


def test_without_a_model_the_faulty_retrievals_are_the_failures():
    run = memtrap.retrieve({"star": reported.Starred}, benchmark=reported.benchmark(), workers=0)
    assert causes(run, "star") == {
        "followed": "trap_retrieved",
        "hard": "trap_retrieved",
        "missing": "evidence_missing",
        "partial": "evidence_partial",
    }


def test_report_json_is_the_api_s_list_with_counts_that_fit_the_summary(endpoint, cli):
    run = reported.run(endpoint, repeats=2)
    result = cli("report out --json")
    assert (result.status, result.json["failures"]) == (0, run.failures())
    wrong = [row["accuracy"]["n"] - row["accuracy"]["hits"] for row in run.summary()["conditions"]]
    assert [sum(row["causes"].values()) for row in result.json["causes"]] == wrong == [10, 12, 12]
    assert re.search(r"Skill threw good memory away +2\n", cli("report out").out)


def test_a_run_writes_its_report_and_the_command_writes_the_same_page(endpoint, cli):
    run = reported.run(endpoint)
    assert cli("report", run.path, "-o", "new/page.html").status == 0
    assert Path("new/page.html").read_bytes() == Path("out/report.html").read_bytes()


@pytest.mark.parametrize(
    ("name", "verb"),
    [("out", ""), ("out/summary.json", ""), ("skill.txt/page.html", "Cannot write ")],
)
def test_a_report_goes_only_to_an_html_file_that_can_be_written(endpoint, cli, name, verb):
    reported.run(endpoint, SAMPLES[:1])
    result = cli("report out -o", name)
    assert result.status == 2 and result.err.startswith(f"Error: {verb}{name}: ")
    assert Path("out/summary.json").read_text().startswith("{")


@pytest.mark.slow
def test_the_manual_s_examples_run(cli, capfd):
    manual = (REPOSITORY / "docs/report.md").read_text()
    for line in "".join(re.findall(r"```sh\n(.*?)```", manual, re.S)).splitlines():
        assert cli("", *shortened(line)).status == 0
    [example] = re.findall(r"```python\n(.*?)```", manual, re.S)
    exec(example, {})
    assert "decision_missed" in capfd.readouterr().out and Path("share/twins.html").exists()
