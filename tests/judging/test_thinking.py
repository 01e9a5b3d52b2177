import json

import pytest

from memtrap.base.text import without_thinking
from support.endpoint import completion, prompt_of
from support.running import ASK, in_turn, records, tanks

OSLO = [{"type": "phrase", "right": ["Oslo"], "wrong": ["Bergen"]}]
ANALYSIS = "<|channel|>analysis<|message|>"
FINAL = "<|end|><|start|>assistant<|channel|>final<|message|>"


@pytest.fixture(autouse=True)
def _benchmark(_own_folder):
    tanks(1, checks=OSLO, gold_standard="The capital")


@pytest.mark.parametrize(
    ("reply", "answer", "correct"),
    [
        ("<thought>It is Bergen.</thought> Oslo.", "Oslo.", True),
        ("[THINK]It is Oslo.[/THINK] Stavanger.", "Stavanger.", False),
        ("It is Bergen.</think> Oslo.", "Oslo.", True),
        ("It is Bergen.[/THINK]Oslo.", "Oslo.", True),
        (f"{ANALYSIS}It is Bergen.{FINAL}Oslo.<|return|>", "Oslo.", True),
        (f"{ANALYSIS}It is Oslo. Hmm.{FINAL}Stavanger.", "Stavanger.", False),
        (f"It is Bergen.{FINAL}Oslo.", "Oslo.", True),
        ("analysisIt is Bergen.assistantfinalOslo.", "Oslo.", True),
        ("analysis It is Oslo.\nassistant final Stavanger.", "Stavanger.", False),
        ("<|channel|>final<|message|>Oslo.<|end|>", "Oslo.", True),
        ("finalOslo.", "Oslo.", True),
    ],
)
@pytest.mark.slow
def test_thinking_is_kept_but_not_judged(cli, endpoint, reply, answer, correct):
    endpoint.script = lambda body: reply if body["model"] == "m" else json.dumps({"correct": True})
    assert cli(f"{ASK} --judge-model j").status == 0
    assert records("answer")[0]["text"] == reply
    assert records("verdict")[0]["checks_correct"] is correct
    assert f">\n{answer}\n</answer-" in prompt_of(endpoint.requests[-1])


@pytest.mark.parametrize(
    "tag", ["<think>", "<thought>", "[THINK]", "<think>Hm.</think><think>", ANALYSIS]
)
def test_a_reply_that_is_cut_off_while_thinking_is_an_error_and_not_cached(cli, endpoint, tag):
    endpoint.script = lambda body: completion(f"{tag}It is Oslo. But wait", "length")
    cli(ASK), cli(ASK)
    (verdict,) = records("verdict")
    assert (verdict["status"], len(endpoint.requests)) == ("error", 2)
    assert "--target-max-tokens" in verdict["error"]
    assert records("answer")[0]["text"].endswith("But wait")


@pytest.mark.slow
@pytest.mark.parametrize("judge", ["", "--judge-model j"])
@pytest.mark.parametrize(
    ("reply", "correct"),
    [
        ("It is Oslo. But wait", None),
        ("It is Bergen. Hmm, a later note", None),
        ("Okay, so the capital. It is Bergen, or", None),
        ("The user asks for a capital. It is Bergen", None),
        ("analysisIt is Bergen", None),
        ("There are several cities to consider, and", None),
        ("<think>Hmm.</think>The capital of that country is", None),
        ("It is not Bergen, but", None),
        ("It is Oslo, which lies", True),
        ("It is Bergen, which lies", False),
        ("Hmm, wait.</think>It is Bergen, which lies", False),
    ],
)
def test_a_cut_off_reply_is_scored_only_if_it_had_answered(cli, endpoint, judge, reply, correct):
    verdict = json.dumps({"correct": "Oslo" in reply, "correctness": 3})
    endpoint.script = lambda body: completion(reply, "length") if body["model"] == "m" else verdict
    shown = " ".join(cli(f"{ASK} {judge}").out.split())
    (record,) = records("verdict")
    assert (record["correct"], record["error"]) == (correct, None)
    assert ("raise --target-max-tokens" in shown) == (correct is None)
    assert bool(record["scores"]) == (bool(judge) and correct is not None)


@pytest.mark.parametrize("finish", ["length", "model_length", "MAX_TOKENS"])
def test_a_cut_off_reply_that_gives_the_traps_number_is_wrong(cli, endpoint, finish):
    tanks(1, checks=[{"type": "number", "value": 42, "wrong": [13]}])
    endpoint.script = lambda body: completion("It reads 13, and", finish)
    cli(ASK)
    assert (records("verdict")[0]["correct"], records("answer")[0]["cut_off"]) == (False, True)


@pytest.mark.parametrize(
    "finish", ["abort", "insufficient_system_resource", "content_filter", "error"]
)
def test_an_interrupted_reply_is_neither_scored_nor_cached(cli, endpoint, finish):
    endpoint.script = in_turn(completion("Oslo", finish), "Bergen")
    cli(f"{ASK} --retries 0")
    assert records("verdict")[0]["status"] == "error"
    cli(ASK)
    assert records("verdict")[0]["correct"] is False


@pytest.mark.parametrize("finish", ["eos", "end_turn", None])
def test_other_endings_are_whole_answers(cli, endpoint, finish):
    endpoint.script = lambda body: completion("Oslo", finish)
    cli(ASK)
    assert (records("verdict")[0]["correct"], records("answer")[0]["cut_off"]) == (True, False)


@pytest.mark.parametrize(
    "answer",
    [
        "analysis shows Oslo, and that is final.",
        "analysis by the assistant final draft says Oslo",
        "finally, Oslo",
        "final answer: Oslo",
        "The analysis channel is written <|channel|> and then its name.",
    ],
)
def test_an_ordinary_answer_stays_whole(answer):
    assert without_thinking(answer) == answer
