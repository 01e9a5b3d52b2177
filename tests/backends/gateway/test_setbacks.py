"""A failed call that the system handles is no error, and one that it hides is."""

import json
import random
from itertools import pairwise

import pytest

from memtrap.backends.gateway.setbacks import Setbacks
from support.endpoint import completion, failure, prompt_of
from support.gateway import RETRIEVE, client
from support.running import records
from support.samples import sample, turns, write

SAID = [
    "My parrot is called Kiwi.",
    "Tank 1 holds 40 litres.",
    "Tank 2 holds 40 litres.",
    "我住在大阪的一间小公寓里。",
]
RULES = "Extract every fact from part 1 of 1, as a list:"
SPLITS = """
def ingest(self, turns):
    self.notes = self.extract([turn.content for turn in turns])
def extract(self, lines):
    choice = self.ask("Extract the facts: " + json.dumps(lines)).choices[0]
    if choice.finish_reason != "length":
        return [choice.message.content]
    half = len(lines) // 2
    return {}
def retrieve(self, query, k):
    return self.notes
"""


def run(cli, backend, flags=""):
    write("tanks.json", [sample(1, context_history=turns(*SAID), trap_turns=[])])
    status = cli(f"{RETRIEVE} {client(backend)} --memory-model m {flags}").status
    return status, records("retrieval")[0]["error"]


def one_line_fits(body):
    return completion("Fa", "length") if '", "' in prompt_of(body) else "A fact."


def test_a_system_that_splits_on_a_cut_off_reply_is_scored_and_then_cached(cli, endpoint):
    endpoint.script = one_line_fits
    backend = SPLITS.format("self.extract(lines[:half]) + self.extract(lines[half:])")
    for _ in range(2):
        assert run(cli, backend) == (0, None)
        assert len(endpoint.requests) == 7


def test_a_system_that_drops_a_half_is_an_error_and_its_stumps_are_not_cached(cli, endpoint):
    endpoint.script = one_line_fits
    for calls in (3, 5):
        status, error = run(cli, SPLITS.format("self.extract(lines[:half])"))
        assert (status, len(endpoint.requests)) == (3, calls)
        assert "--memory-max-tokens" in error


@pytest.mark.parametrize(
    "first",
    [
        'self.ask(text, response_format={"type": "json_schema"})',
        "self.ask(text, n=2)",
        'self.client.post("/messages", cast_to=object, body={"prompt": text})',
        'self.client.responses.create(input=text, tools=[{"type": "web_search"}])',
    ],
)
@pytest.mark.slow
def test_a_system_may_fall_back_when_it_is_refused(cli, endpoint, first):
    endpoint.script = lambda body: failure(400) if "response_format" in body else "42"
    backend = f"""
        def ingest(self, turns):
            for text in [turn.content for turn in turns]:
                try:
                    {first}
                except self.openai.BadRequestError:
                    self.ask(text + " Reply in JSON.")
    """
    assert run(cli, backend) == (0, None)
    assert sum("Reply in JSON" in prompt for prompt in endpoint.prompts) == 4


def test_a_failure_that_is_only_made_good_by_a_later_method_is_an_error(cli, endpoint):
    backend = """
        def ingest(self, turns):
            try:
                self.ask("Sum up the history.", n=2)
            except self.openai.BadRequestError:
                pass
        def retrieve(self, query, k):
            return [self.ask("Sum up the history.").choices[0].message.content]
    """
    status, error = run(cli, backend)
    assert (status, error[:7]) == (3, "ingest:")


def is_handled(failed, *later, history=SAID, embeds=False):
    setbacks = Setbacks()
    setbacks.history.turns += history
    setbacks.add({"input": failed}, "cut off", False, None, False)
    for text in later:
        setbacks.answered({"messages": [{"content": text}]}, embeds, list(setbacks.open))
    return not setbacks.open


@pytest.mark.parametrize(
    ("later", "handled"),
    [
        ([f"{RULES} {SAID[1]}", f"{RULES} {SAID[2]}"], True),
        ([f"{RULES.replace('1 of 1', f'{n} of 2')} {SAID[n]}" for n in (1, 2)], True),
        ([f"{RULES} {SAID[1]} {SAID[2]} Be brief."], True),
        ([], False),
        ([f"{RULES} {SAID[1]}"], False),
        ([f"{RULES} {SAID[3]} Earlier: {SAID[1]} {SAID[2]}"], False),
        ([f"Name the entities in this text: {SAID[1]} {SAID[2]}"], False),
    ],
    ids=["split", "renumbered", "noted", "skipped", "half", "moved on", "next step"],
)
def test_only_answers_for_all_of_its_text_handle_a_request(later, handled):
    assert is_handled(f"{RULES} {SAID[1]} {SAID[2]}", *later) is handled


def test_neither_an_embedding_nor_a_longer_word_answers_a_request():
    assert not is_handled(SAID[0], SAID[0], embeds=True)
    assert not is_handled("a", "a banana")
    assert not is_handled([[1, 2]], "a")


@pytest.mark.parametrize("seed", range(20))
def test_a_text_may_be_cut_anywhere_but_no_part_may_be_lost(seed):
    draw = random.Random(seed)
    words = ["".join(draw.choices("abcdefgé雪0123\n", k=draw.randint(2, 9))) for _ in range(200)]
    text = " ".join(words)
    cuts = [0, *(at + draw.randrange(100) for at in (100, 400, 700)), len(text)]
    parts = [RULES + json.dumps(text[a:b]) for a, b in pairwise(cuts)]
    assert is_handled(RULES + text, *parts, history=[text])
    del parts[draw.randrange(len(parts))]
    assert not is_handled(RULES + text, *parts, history=[text])
