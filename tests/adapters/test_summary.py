"""`summary`, with a scripted model. That tests the mechanics, and is no measure of the backend."""

import hashlib
import re
from pathlib import Path

import pytest

import memtrap
from memtrap.base.text import count_tokens
from support.backends import benchmark, exported, retrieved, texts
from support.endpoint import completion, prompt_of
from support.samples import read, turns

SUMMARY = "memtrap_adapters.summary:Summary"
OPTIONS = {"memory_model": "m", "workers": 0}


def owner(*days):
    """One sitting for each text, on 1 March 2019 and the days after. No turn is labelled."""
    history = [
        turn | {"time": f"2019-03-{day:02}T10:00:00"}
        for day, said in enumerate(days, 1)
        for turn in turns(said, "Noted.")
    ]
    return {"id": "a", "context_history": history, "final_trigger": "What is my parrot called?"}


def in_turn(endpoint, *replies):
    endpoint.script = lambda body: replies[len(endpoint.requests) - 1]


def limit_of(prompt):
    return int(re.search(r"at most (\d+) words", prompt)[1])


def test_it_is_rewritten_when_the_unread_turns_reach_a_size_and_at_the_end(endpoint):
    in_turn(endpoint, "<think>Hm.</think>\nBus, moved.", "Bus, moved, Kiwi.")
    history = owner("I take the bus.", "I moved.", "It is Kiwi.")
    [[found]] = retrieved(SUMMARY, history, option={"every": 10}, **OPTIONS)
    assert (found["text"], found["time"][:10]) == ("Bus, moved, Kiwi.", "2019-03-03")
    task = "# Task\nWrite one summary of all the above. Use at most 1138 words. Reply with the"
    assert endpoint.prompts == [
        "# Summary so far\nNone yet.\n\n# New turns\n"
        "## Conversation on Friday, 2019-03-01\nuser: I take the bus.\nassistant: Noted.\n\n"
        "## Conversation on Saturday, 2019-03-02\nuser: I moved.\nassistant: Noted.\n\n"
        f"{task} summary alone.",
        "# Summary so far\nBus, moved.\n\n# New turns\n"
        "## Conversation on Sunday, 2019-03-03\nuser: It is Kiwi.\nassistant: Noted.\n\n"
        f"{task} summary alone.",
    ]


def test_each_budget_of_a_sweep_gets_a_summary_of_its_own(endpoint):
    endpoint.script = lambda body: "Kiwi. " * limit_of(prompt_of(body))
    sweep = {"benchmark": benchmark(owner("Kiwi.")), "memory_tokens": [400, 2000], **OPTIONS}
    [estimated] = memtrap.estimate("retrieve", backend=SUMMARY, **sweep)["roles"]
    memtrap.retrieve({"it": SUMMARY}, **sweep)
    found = [
        exported(name)[0]["retrieved_memory"].count("Kiwi") for name in ("it-t400", "it-t2000")
    ]
    assert found == [224, 1138]
    assert estimated["calls"] == len(endpoint.requests) == 2


def test_a_summary_that_fits_only_without_its_date_and_indents_is_shortened(endpoint):
    in_turn(endpoint, "- Kiwi.\n" * 45, "Kiwi.")
    assert texts(*retrieved(SUMMARY, owner("Kiwi."), memory_tokens=100, **OPTIONS)) == ["Kiwi."]
    assert "Shorten it to 71% of its length. Use at most 48 words." in endpoint.prompts[1]


def test_a_summary_that_stays_too_long_is_cut_and_counted_but_not_dropped(endpoint):
    endpoint.script = lambda body: "Kiwi. " * 500
    asked = {"benchmark": benchmark(owner("Kiwi.")), "memory_tokens": 100, **OPTIONS}
    [row] = memtrap.retrieve({"it": SUMMARY}, **asked).summary()["retrieval"]
    assert (row["cut_to_fit"], len(endpoint.requests)) == (1, 3)
    assert count_tokens(exported("it")[0]["retrieved_memory"]) == 100


@pytest.mark.parametrize("reply", [" \n", "<think>Hm.</think>"])
@pytest.mark.slow
def test_a_reply_without_a_summary_is_an_error_and_is_not_cached(endpoint, reply):
    in_turn(endpoint, reply, "Kiwi.")
    run = memtrap.retrieve({"it": SUMMARY}, benchmark=benchmark(owner("Kiwi.")), **OPTIONS)
    [error] = run.summary()["commonest_errors"]
    assert "empty" in error
    assert texts(*retrieved(SUMMARY, owner("Kiwi."), **OPTIONS)) == ["Kiwi."]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_users_prompt_is_sent_unchanged_and_named_by_its_hash(endpoint, encoding):
    Path("mine.txt").write_bytes("Résumé {it}.\r\nBe brief.\r\n".encode(encoding))
    asked = {"benchmark": benchmark(owner("Kiwi.")), "option": {"prompt": "mine.txt"}, **OPTIONS}
    run = memtrap.retrieve({"it": SUMMARY}, **asked)
    sent = endpoint.requests[0]["messages"][0]["content"]
    assert sent == "Résumé {it}.\nBe brief."
    digest = hashlib.sha256(sent.encode()).hexdigest()
    [backend] = read(next(Path("results/runs").glob("*/manifest.json")))["settings"]["backends"]
    assert backend["details"] == {"prompt_sha256": digest}
    assert run.summary()["retrieval"][0]["title"] == f"it (every 4,000 tokens, prompt {digest[:8]})"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"memory_model": None}, "Add --memory-model"),
        ({"option": {"every": "often"}}, "give a number of tokens"),
        ({"option": {"prompt": "missing.txt"}}, "missing.txt: No such file"),
        ({"option": {"prompt": "empty.txt"}}, "the file is empty"),
    ],
)
def test_bad_input_is_refused_before_any_call(endpoint, options, message):
    Path("empty.txt").touch()
    with pytest.raises(memtrap.InputError, match=message):
        memtrap.retrieve(SUMMARY, benchmark=benchmark(), **OPTIONS | options)
    assert not endpoint.requests


def test_a_reply_that_is_cut_off_is_an_error(endpoint):
    endpoint.script = lambda body: completion("The parrot is", finish="length")
    run = memtrap.retrieve({"it": SUMMARY}, benchmark=benchmark(owner("Kiwi.")), **OPTIONS)
    [error] = run.summary()["commonest_errors"]
    assert "--memory-max-tokens" in error


def test_an_edit_to_the_prompt_during_a_run_stops_it(endpoint):
    Path("mine.txt").write_text("Be brief.")
    endpoint.script = lambda body: str(Path("mine.txt").write_text("Be thorough."))
    two = benchmark(owner("Kiwi."), owner("Polly.") | {"id": "b"})
    with pytest.raises(memtrap.RunStopped, match="changed during the run"):
        memtrap.retrieve(SUMMARY, benchmark=two, option={"prompt": "mine.txt"}, **OPTIONS)
    assert len(endpoint.requests) == 1


def test_it_passes_the_check(endpoint):
    def copy(body):
        return "\n".join(re.findall(r"\b(?:My|A) [a-z].*", prompt_of(body))) or "Nothing yet."

    endpoint.script = copy
    report = memtrap.check_backend(SUMMARY, **OPTIONS, strict=True)
    assert report.passed, str(report)
