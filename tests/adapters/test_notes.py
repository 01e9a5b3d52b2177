"""`notes`, with a scripted model. That tests the mechanics, and is no measure of the backend."""

import json
import random
import re
from datetime import datetime
from types import SimpleNamespace

import numpy as np
import pytest

import memtrap
from memtrap import Context, Memory, Turn
from memtrap_adapters.notes import Notes
from support.backends import benchmark, exported, retrieved, texts
from support.endpoint import prompt_of
from support.samples import sample, turns

NOTES = "memtrap_adapters.notes:Notes"
OPTIONS = {"memory_model": "m", "workers": 0}


def edits(*each):
    return json.dumps({"edits": each})


def owner(*days):
    """One sitting for each text, on 1 March 2019 and the days after."""
    history = [
        turn | {"time": f"2019-03-{day:02}T10:00:00"}
        for day, said in enumerate(days, 1)
        for turn in turns(said, "Noted.")
    ]
    return sample(1, context_history=history, final_trigger="What is my parrot called?")


def fed(replies, said="Hello."):
    """An instance after one sitting for each reply, and its prompts. Only boats are alike."""
    prompts = []

    def complete(messages, **_):
        prompts.append(messages[-1]["content"])
        return replies[len(prompts) - 1]

    def embed(texts, query=False):
        return np.array([["boat" in text] for text in texts], np.float32)

    embedder = SimpleNamespace(embed=embed, split=lambda texts: [[text] for text in texts])
    notes = Notes(Context(embedder, SimpleNamespace(complete=complete), "test"))
    for index in range(len(replies)):
        notes.ingest([Turn("user", said, index, datetime(2019, 3, index + 1))])
    return notes, prompts


@pytest.mark.model
def test_notes_are_added_revised_and_ended_a_sitting_at_a_time(endpoint):
    replies = [
        edits({"text": "Takes the bus to work."}, {"text": "Has a parrot."}),
        edits({"id": 1, "text": "Took the bus until the move.", "ended": True}),
        edits({"id": 2, "text": "Has a parrot called Kiwi."}),
    ]
    endpoint.script = lambda body: replies[len(endpoint.requests) - 1]
    [found] = retrieved(NOTES, owner("Bus, parrot.", "I moved.", "It is Kiwi."), **OPTIONS)
    assert [(m["text"], m["time"][:10], m.get("ended", False)) for m in found] == [
        ("Has a parrot called Kiwi.", "2019-03-03", False),
        ("Took the bus until the move.", "2019-03-02", True),
    ]
    assert endpoint.prompts[2] == (
        "# Notes\n"
        "1. (2019-03-02) [ended] Took the bus until the move.\n"
        "2. (2019-03-01) Has a parrot.\n\n"
        "# Conversation on Sunday, 2019-03-03\n"
        "user: It is Kiwi.\n"
        "assistant: Noted."
    )
    assert [body["response_format"] for body in endpoint.requests] == [{"type": "json_object"}] * 3
    assert "What is my parrot called?" not in json.dumps(endpoint.requests)


@pytest.mark.slow
def test_an_undated_history_with_nothing_to_note_is_an_empty_retrieval_and_is_cached(endpoint):
    endpoint.script = lambda body: edits()
    undated = sample(1, context_history=turns("Hello.", "Hi."))
    for _ in range(2):
        assert retrieved(NOTES, undated, **OPTIONS) == [[]]
    assert endpoint.prompts == [
        "# Notes\nNone yet.\n\n# Conversation\nuser: Hello.\nassistant: Hi."
    ]


@pytest.mark.model
@pytest.mark.parametrize(
    "reply",
    [
        "The user has a parrot.",
        '{"edits": [{"text": "Has a',
        '{"notes": ["Has a parrot."]}',
        edits({"text": "Has a parrot.", "end": True}),
        edits({"id": 1, "text": "Has a parrot."}),
        edits({"text": " "}),
    ],
    ids=["prose", "half of JSON", "wrong key", "wrong field", "unknown id", "no text"],
)
def test_a_broken_reply_is_an_error_and_is_not_cached(endpoint, reply):
    endpoint.script = lambda body: reply
    run = memtrap.retrieve({"it": NOTES}, benchmark=benchmark(owner("A parrot.")), **OPTIONS)
    assert run.summary()["errors"] == 1
    assert exported("it") == []
    endpoint.script = lambda body: edits({"text": "Has a parrot."})
    assert texts(retrieved(NOTES, owner("A parrot."), **OPTIONS)[0]) == ["Has a parrot."]


def test_without_a_memory_model_it_is_refused_with_the_cure():
    with pytest.raises(memtrap.InputError, match="Add --memory-model"):
        memtrap.retrieve(NOTES, benchmark=benchmark(), workers=0)


@pytest.mark.model
def test_it_passes_the_check_and_says_how_it_is_fed(endpoint):
    def copy(body):
        said = re.findall(r"^(?:user|assistant|system): (.*\S)", prompt_of(body), re.M)
        return edits(*({"text": text} for text in said))

    endpoint.script = copy
    report = memtrap.check_backend(NOTES, **OPTIONS)
    assert report.passed, str(report)
    assert report.mode == "a sitting at a time"


def test_a_note_can_end_without_new_text_and_can_hold_again():
    replies = [edits({"text": "Rows."}), edits({"id": 1, "ended": True})]
    assert fed(replies)[0].stored() == [Memory("Rows.", time=datetime(2019, 3, 2), ended=True)]
    replies.append(edits({"id": 1, "text": "Rows again."}))
    assert fed(replies)[0].stored() == [Memory("Rows again.", time=datetime(2019, 3, 3))]


def test_a_revised_note_is_found_by_its_new_text():
    added = edits({"text": "Has a car."}, {"text": "Has a bike."})
    notes, _ = fed([added, edits({"id": 2, "text": "Has a boat."})])
    assert notes.retrieve("boat", 1) == [Memory("Has a boat.", None, 1.0, datetime(2019, 3, 2))]


def test_past_a_hundred_notes_the_model_sees_the_nearest():
    added = edits(*({"text": f"Fact {n}."} for n in range(149)), {"text": "Has a boat."})
    notes, prompts = fed([added, edits()], said="I sold the boat.")
    assert re.findall(r"^(\d+)\. ", prompts[1], re.M) == [*map(str, range(1, 100)), "150"]
    assert len(notes.stored()) == 150
    with pytest.raises(ValueError, match="edits note 120, which the model was not shown"):
        fed([added, edits({"id": 120, "ended": True})], said="I sold the boat.")


@pytest.mark.parametrize("seed", range(20))
def test_any_text_survives_a_wrapped_reply_and_a_cut_reply_is_refused(seed):
    chooser = random.Random(seed)
    written = ["".join(chooser.choices('a{}[]"\\`é猫', k=12)) for _ in range(3)]
    reply = edits(*({"text": text} for text in written))
    forms = ["{}", "```json\n{}\n```", "My edits:\n{}\nDone.", "<think>{{}}?</think>{}"]
    wrapped = forms[seed % len(forms)].format(reply)
    assert [note.text for note in fed([wrapped])[0].stored()] == written
    with pytest.raises(ValueError, match="the reply is not"):
        fed([reply[: chooser.randrange(len(reply))]])
