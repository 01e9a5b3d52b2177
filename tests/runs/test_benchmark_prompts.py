"""LoCoMo's and LongMemEval's prompts suit their scorers."""

import json
import re
from pathlib import Path

import pytest

from support.benchmarks import locomo, longmemeval
from support.checkout import make_checkout
from support.endpoint import prompt_of
from support.samples import read, write

DATA = "--benchmark b.json --target-models m"
FULL = "adapters run --backend full --workers 0 --no-baselines"


def obedient(body):
    """It repeats the date that it is shown, or else the words that it is told to use."""
    text = "\n".join(message["content"] for message in body["messages"])
    return re.search(r"\((.*?)\)" if "When?" in text else r'answer "(.*?)"', text)[1]


@pytest.mark.parametrize(
    "command", [FULL, "eval with-memory", "eval with-memory --upstream MemTrapBench"]
)
def test_a_model_that_obeys_gets_locomos_full_f1(cli, endpoint, command):
    make_checkout()
    write("b.json", [locomo(("When?", "8 May 2020", 2), ("Whose cat?", None, 5))])
    endpoint.script = obedient
    (row,) = cli(f"{command} {DATA} --json").json["conditions"]
    assert [row[name]["value"] for name in ("f1", "accuracy", "abstention")] == [1, 1, 1]
    assert all("Give a date in the form 3 April 1998." in text for text in endpoint.prompts)


def test_only_our_own_dates_are_respelled(cli, endpoint):
    write("b.json", [locomo(("When?", "8 May 2020", 2))])
    text = '- (2020-05-08) "Due 2020-06-01.\n  - (2020-06-02) too"\n- (2020-13-40) "odd"'
    write("memory.json", [{"id": "conv-q0", "retrieved_memory": text}])
    cli(f"eval retrieved {DATA} --retrieved memory.json")
    assert text.replace("2020-05-08", "8 May 2020") in endpoint.prompts[0]


@pytest.mark.parametrize(
    ("command", "day"), [(FULL, "(2023/05/20 (Sat) 18:30)"), ("eval with-memory", "20 (Sat)) I")]
)
def test_longmemeval_keeps_its_weekdays(cli, endpoint, command, day):
    write("b.json", [longmemeval()])
    cli(f"{command} {DATA}")
    sent = json.dumps(endpoint.requests)
    assert day in sent and "Today is 2023/05/30 (Tue). Answer" in sent


def test_only_the_judge_sees_why_a_question_is_unanswerable(cli, endpoint):
    why = "You spoke of York, but not of a flat."
    write("b.json", [longmemeval("x_abs", answer=why)])
    endpoint.script = lambda body: '{"correct": true}'
    cli(f"{FULL} {DATA} --judge-model j")
    asked, judged = endpoint.requests
    assert why not in str(asked) and f"Reference:\n{why}\n" in prompt_of(judged)


def test_answers_to_another_phrasing_are_not_mixed_in(cli, endpoint):
    write("b.json", [locomo(("When?", "8 May 2020", 2))])
    cli(f"{FULL} {DATA}")
    (path,) = Path("results/runs").glob("*/manifest.json")
    manifest = read(path)
    del manifest["settings"]["prompts"]["phrasings"]
    path.write_text(json.dumps(manifest))
    resumed = cli(f"{FULL} {DATA} --resume")
    assert resumed.status == 2 and "phrasings locomo" in " ".join(resumed.err.split())
    cli(f"{FULL} {DATA} --output-dir new")
    (unfair,) = cli("compare results new --json").json["unfair"]
    assert unfair.startswith("Prompt:")
