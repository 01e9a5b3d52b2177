"""The real mem0ai library, with a scripted model."""

import json
import re
from datetime import date

import pytest

import memtrap
from support.backends import benchmark, exported, retrieved, texts
from support.endpoint import Raw, completion, failure, prompt_of
from support.samples import sample, turns

pytestmark = pytest.mark.model

OPTIONS = {"memory_model": "m", "workers": 0}


def extract(body):
    pets = re.findall(r"My pet is an? (\w+)", prompt_of(body).partition("## New Messages")[2])
    return json.dumps({"memory": [{"text": f"User keeps a {pet} as a pet"} for pet in pets]})


def owner(number, pet="quokka"):
    history = turns(f"My pet is a {pet}.", "Noted.")
    return sample(number, context_history=history, final_trigger="What pet do I keep?")


def test_one_samples_word_is_in_no_prompt_or_retrieval_of_another(endpoint):
    endpoint.script = extract
    pets = ["quokka", "narwhal", "axolotl"]
    found = retrieved("mem0", *(owner(n, pet) for n, pet in enumerate(pets)), **OPTIONS)
    assert list(map(texts, found)) == [[f"User keeps a {pet} as a pet"] for pet in pets]
    seen = [[pet for pet in pets if pet in json.dumps(body)] for body in endpoint.requests]
    assert sorted(seen) == [[pet] for pet in sorted(pets)]


def test_429_429_200_ingests_once(endpoint):
    refusals = [failure(429, Retry_After=0), failure(429, Retry_After=0)]
    endpoint.script = lambda body: refusals.pop() if refusals else extract(body)
    assert texts(retrieved("mem0", owner(1), **OPTIONS)[0]) == ["User keeps a quokka as a pet"]
    assert endpoint.requests == [endpoint.requests[0]] * 3


@pytest.mark.parametrize(
    "reply",
    [
        "The user has a quokka.",
        '{"memory": [{"text": "User keeps',
        '{"facts": ["User keeps a quokka"]}',
        completion('{"memory": []}', finish="length"),
        completion(None),
        Raw("<html>Bad gateway</html>"),
        failure(429, Retry_After=0),
    ],
    ids=["prose", "half of JSON", "wrong key", "cut off", "null", "HTML", "429 for ever"],
)
def test_a_broken_reply_is_an_error_and_is_not_cached(endpoint, reply):
    endpoint.script = lambda body: reply
    run = memtrap.retrieve("mem0", benchmark=benchmark(owner(1)), retries=1, **OPTIONS)
    assert run.summary()["errors"] == 1
    assert exported("mem0") == []
    endpoint.script = extract
    assert retrieved("mem0", owner(1), **OPTIONS)[0]


def test_nothing_to_remember_is_an_empty_retrieval_and_is_cached(endpoint):
    endpoint.script = lambda body: '{"memory": []}'
    for _ in range(2):
        assert retrieved("mem0", owner(1), **OPTIONS) == [[]]
    assert len(endpoint.requests) == 1


def test_each_dated_block_is_one_add_with_its_own_date_and_never_todays(endpoint):
    endpoint.script = extract
    days = ["2019-03-14", "2019-03-14", "2020-07-01"]
    history = turns("My pet is a quokka.", "Noted.", "My pet is a narwhal now.")
    dated = [turn | {"time": f"{day}T09:30:00"} for turn, day in zip(history, days, strict=True)]
    retrieved("mem0", owner(1) | {"context_history": dated}, **OPTIONS)
    assert [re.findall(r"Date\n([\d-]+)", prompt) for prompt in endpoint.prompts] == [
        ["2019-03-14"] * 2,
        ["2020-07-01"] * 2,
    ]
    assert not any(date.today().isoformat() in prompt for prompt in endpoint.prompts)
    assert '(2019-03-14) "User keeps a quokka' in exported("it")[0]["retrieved_memory"]


def test_each_session_is_one_extraction_as_the_dry_run_says(endpoint):
    endpoint.script = lambda body: '{"memory": []}'
    said = turns(*(f"Fact number {n}." for n in range(6)))
    history = [turn | {"time": "2019-03-14", "session": n // 2} for n, turn in enumerate(said)]
    options = {"benchmark": benchmark(owner(1) | {"context_history": history}), **OPTIONS}
    options["option"] = {"add": "sitting"}
    assert memtrap.estimate("retrieve", backend="mem0", **options)["roles"][0]["calls"] == 3
    memtrap.retrieve("mem0", **options)
    sent = [p.partition("## New Messages")[2].partition("##")[0] for p in endpoint.prompts]
    assert [re.findall(r"number (\d)", text) for text in sent] == [
        ["0", "1"],
        ["2", "3"],
        ["4", "5"],
    ]


def test_the_users_own_mem0_folder_is_never_touched(endpoint, monkeypatch, tmp_path):
    from huggingface_hub import constants

    monkeypatch.setenv("HF_HOME", constants.HF_HOME)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("MEM0_DIR", raising=False)
    (tmp_path / "home").mkdir()
    endpoint.script = extract
    assert retrieved("mem0", owner(1), memory_model="m", workers=1)[0]
    assert not (tmp_path / "home" / ".mem0").exists()


@pytest.mark.parametrize("add", ["block", "exchange", "turn"])
def test_a_long_history_is_sent_whole_in_small_adds_as_the_dry_run_says(endpoint, add):
    endpoint.script = lambda body: '{"memory": []}'
    facts = [f"Fact number {n} is this." for n in range(200)]
    history = turns(*facts[:20], " ".join(facts[20:]), "我家的猫叫小白" * 80)
    file = benchmark(owner(1) | {"context_history": history})
    options = {"benchmark": file, "option": {"add": add, "add_tokens": 200}, **OPTIONS}
    expected = memtrap.estimate("retrieve", backend="mem0", **options)["roles"][0]["calls"]
    assert memtrap.retrieve("mem0", **options).summary()["errors"] == 0
    sent = [p.partition("## New Messages")[2].partition("##")[0] for p in endpoint.prompts]
    assert max(len(text.encode()) for text in sent) < 200 * 4 + 50
    assert re.findall(r"Fact number \d+ is this\.", "".join(sent)) == facts
    assert "".join(sent).count("猫") == 80
    assert len(sent) == expected


def test_120000_tokens_are_not_one_add(endpoint):
    endpoint.script = lambda body: '{"memory": []}'
    history = turns(*["The committee discussed the budget at length. " * 20] * 520)
    retrieved("mem0", owner(1) | {"context_history": history}, option={"add": "block"}, **OPTIONS)
    assert max(len(body["messages"][-1]["content"]) for body in endpoint.requests) < 24_000
