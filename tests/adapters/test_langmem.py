"""The real LangMem, where `make test-heavy` has installed it, with a scripted model."""

import json
import re
from importlib.util import find_spec

import pytest

import memtrap
from support.backends import benchmark, texts
from support.endpoint import completion, prompt_of
from support.running import records
from support.samples import sample, turns

pytestmark = pytest.mark.skipif(not find_spec("langmem"), reason="see `make test-heavy`")

SOUPS = [f"User cooks soup number {n} with leeks." for n in range(30)]
FIRST = turns("Here is all about me.", "Noted.")
SECOND = turns(
    *("My parrot has flown away.", "How sad."),
    *("Which soup goes with leeks?", "Potato soup with leeks.") * 5,
)
HISTORY = [turn | {"session": n} for n, said in enumerate([FIRST, SECOND]) for turn in said]


def calls(name, *arguments):
    functions = [{"name": name, "arguments": json.dumps(each)} for each in arguments]
    made = [{"id": f"c{n}", "type": "function", "function": f} for n, f in enumerate(functions)]
    return completion(None, tool_calls=made)


def forget_the_parrot(body):
    if "all about me" in prompt_of(body):
        return calls("Memory", *({"content": text} for text in [*SOUPS, "User has a parrot."]))
    shown = re.findall(r"<instance id=(\w+) .*\n.*parrot", body["messages"][0]["content"])
    if "flown away" in prompt_of(body) and shown:
        return calls("RemoveDoc", {"json_doc_id": shown[0]})
    return calls("Memory", {"content": "User likes potatoes."})


@pytest.mark.parametrize(
    ("option", "mode", "count"),
    [({}, "an exchange at a time", 7), ({"add": "sitting"}, "a sitting at a time", 2)],
)
def test_an_early_turn_of_a_sitting_can_remove_a_memory(endpoint, option, mode, count):
    endpoint.script = forget_the_parrot
    file = benchmark(sample(1, context_history=HISTORY, final_trigger="Do I have a parrot?"))
    run = memtrap.retrieve("langmem", benchmark=file, option=option, memory_model="m", workers=0)
    found = texts(records("retrieval")[0]["memories"])
    assert len(found) == 5
    assert "User has a parrot." not in found
    assert len(endpoint.requests) == count
    assert mode in json.dumps(run.summary())
