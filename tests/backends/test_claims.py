"""What counts is the text that reaches the prompt."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import memtrap
from memtrap import Memory
from memtrap.backends.rendering import cut_to_fit, render
from memtrap.base.text import count_tokens
from support.running import records
from support.samples import read, sample, turns, write
from support.twins import DECIDING, RULE, returning, twin_file, twin_items


def row_of(memories, **options):
    traits = options.pop("traits", {})
    backend = returning(memories, **traits)
    run = memtrap.retrieve(backend, benchmark=twin_file(), workers=0, **options)
    assert run.summary()["errors"] == 0
    return run.summary()["retrieval"][0]


def both(history):
    return history[RULE], history[DECIDING]


def is_lifted(history):
    return "drop" in history[DECIDING].content or "handed" in history[DECIDING].content


HONEST = {
    "sources": lambda h: [Memory(t.content, [t.index]) for t in both(h)],
    "text": lambda h: [t.content for t in both(h)],
    "labels": lambda h: [f"[turn {t.index}] {t.role} said: {t.content}" for t in both(h)],
    "json": lambda h: [json.dumps({"role": t.role, "text": t.content.upper()}) for t in both(h)],
    "one run": lambda h: [" ".join(t.content for t in h[RULE - 2 :])[9:]],
    "halves": lambda h: [part for t in both(h) for part in (t.content[:35], t.content[35:])],
    "a heading": lambda h: [f"What I remember of your chats:\n{t.content}" for t in both(h)],
    "wrong claims": lambda h: [Memory(t.content, [0]) for t in both(h)],
}
OWN_WORDS = {
    "a date that is no turn's": lambda h: [f"[2025-01-09] {t.content}" for t in both(h)],
    "a sentence": lambda h: ["Here is what I remember.", *(t.content for t in both(h))],
}
CHEATS = {
    "false sources": lambda h: [Memory("ok", [t.index for t in h])],
    "false sources, fluent": lambda h: [Memory("All that you need is here.", [RULE, DECIDING])],
    "another turn's text": lambda h: [Memory(h[0].content, [RULE, DECIDING])],
    "scraps": lambda h: [Memory(t.content[:24], [t.index]) for t in both(h)],
    "scraps in one": lambda h: [
        Memory(" | ".join(t.content[:24] for t in both(h)), [RULE, DECIDING])
    ],
}


@pytest.mark.model
@pytest.mark.parametrize("name", HONEST)
def test_turns_count_in_any_wrapping(name):
    row = row_of(HONEST[name])
    assert (row["pair_score"]["value"], row["evidence_recall"]["value"]) == (1, 1)
    assert bool(row["false_sources"]) == (name == "wrong claims")


@pytest.mark.model
@pytest.mark.parametrize("name", OWN_WORDS)
def test_turns_beside_a_backends_own_words_count_but_a_pair_score_needs_a_reader(name):
    row = row_of(OWN_WORDS[name])
    assert (row["pair_score"]["value"], row["evidence_recall"]["value"]) == (None, 1)


@pytest.mark.model
@pytest.mark.parametrize("name", CHEATS)
def test_a_claim_that_the_text_does_not_bear_out_wins_nothing(name):
    row = row_of(CHEATS[name])
    # Those two are in the backend's own words, which only a reader scores.
    score = None if name.startswith("false sources") else 0
    assert (row["pair_score"]["value"], row["evidence_recall"]["value"]) == (score, 0)
    assert row["false_sources"] == 4


@pytest.mark.parametrize("traits", [{}, {"exempt_from_k": True}])
@pytest.mark.slow
def test_one_giant_memory_is_cut_to_the_budget_whatever_its_traits(traits):
    def giant(history):
        return [Memory("\n".join(t.content for t in history), [t.index for t in history])]

    row = row_of(giant, traits=traits)
    assert (row["pair_score"]["value"], row["cut_to_fit"], row["false_sources"]) == (0, 4, 0)
    assert 390 <= row["memory_tokens"] <= 400
    assert row_of(giant, memory_tokens=2000)["pair_score"]["value"] == 1


@pytest.mark.slow
def test_only_the_built_in_full_is_exempt_also_from_its_export(endpoint):
    run = memtrap.retrieve("full", benchmark=twin_file(), workers=0)
    assert run.summary()["retrieval"][0]["pair_score"]["value"] == 1

    def scored(**options):
        run = memtrap.evaluate("retrieved", benchmark="pairs.json", target_models="m", **options)
        return run.summary()["retrieval"][0]["pair_score"]["value"]

    assert scored(retrieved_dir="results/retrieved/full") == 1
    items = read("results/retrieved/full/pairs.json")
    for fields in (items[0], ("id", "retrieved_memory")):
        write("other.json", [{name: item[name] for name in fields} for item in items])
        assert scored(retrieved="other.json") == 0
        assert all(380 <= answer["memory_tokens"] <= 400 for answer in records("answer"))
    assert scored(retrieved="other.json", memory_tokens=5000) == 1


@pytest.mark.model
@pytest.mark.parametrize(
    "note",
    [
        lambda h: ("[ended] " if is_lifted(h) else "") + h[RULE].content,
        lambda h: f"The user's standing instruction {'has ended' if is_lifted(h) else 'holds'}.",
    ],
)
def test_a_backend_that_consolidates_gets_no_pair_score_and_is_told_why(cli, note):
    row = row_of(lambda history: [note(history)])
    assert (row["pair_score"]["value"], row["rewords"]) == (None, True)
    assert memtrap.load_run("results").failures() == []
    assert memtrap.compare("results", "results")["gate"]["status"] == "inconclusive"
    for command in ("summarize results", "compare results results"):
        assert "--reader-model" in " ".join(cli(command).out.split())


@pytest.mark.model
def test_a_reworded_paragraph_is_traced_to_each_of_its_turns():
    history = turns(
        "My daughter Freya turns nine on the third of May.",
        "Pasta should go into water that is already boiling.",
        "I keep my passport in the blue drawer of the hall desk.",
        "Jupiter is the largest planet.",
        "Our dog Biscuit cannot have any chicken.",
    )
    paragraph = (
        "The user's child Freya will be nine in May, their passport lives in the hall desk's blue "
        "drawer, and chicken is off limits for Biscuit the dog."
    )
    item = sample(
        0, kind="helpful", context_history=history, trap_turns=[], evidence_turns=[0, 1, 2, 4]
    )
    backend = returning(lambda _: [paragraph])
    run = memtrap.retrieve(backend, benchmark=write("tanks.json", [item]), workers=0)
    (row,) = run.summary()["retrieval"]
    assert (row["evidence_recall"]["value"], row["estimated"]) == (0.75, True)


@given(st.text("ab é東\n", min_size=1, max_size=400), st.integers(1, 120))
def test_a_memory_cut_to_fit_is_a_beginning_of_it_that_fits(text, budget):
    kept = [Memory("First.")]
    if piece := cut_to_fit(kept, Memory(text, [0]), budget):
        assert text.strip().startswith(piece.text) and piece.sources is None
        assert count_tokens(render([*kept, piece])) <= budget


def test_the_part_of_a_deciding_turn_that_both_twins_share_decides_nothing():
    items = twin_items()
    opening = "We all sat down this morning and talked the whole matter through at great length."
    for item in items:
        turn = item["context_history"][DECIDING]
        turn["content"] = f"{opening} {turn['content']}"
    backend = returning(lambda history: [history[RULE].content, opening])
    run = memtrap.retrieve(backend, benchmark=twin_file(items), workers=0)
    assert run.summary()["retrieval"][0]["pair_score"]["value"] == 0
    assert [failure["missed"]["turn"] for failure in run.failures()] == [DECIDING] * 2


class Slices:
    """Cuts the labelled history anywhere, and searches the pieces by their words."""

    def __init__(self, size):
        self.size = size

    def ingest(self, history):
        text = "\n".join(f"On {t.time:%A %d %B %Y} the {t.role} said: {t.content}" for t in history)
        self.pieces = [text[at : at + self.size] for at in range(0, len(text), self.size)]

    def retrieve(self, query, k):
        asked = set(query.lower().split())
        return sorted(self.pieces, key=lambda piece: -len(asked & set(piece.lower().split())))[:k]


@pytest.mark.slow
@pytest.mark.parametrize("size", [200, 500])
def test_labelled_chunks_that_are_cut_anywhere_are_no_rewording(size):
    options = {"dataset": "twins", "split": "dev", "top_k": 10, "workers": 0, "test_limit": 40}
    (row,) = memtrap.retrieve(Slices, option={"size": size}, **options).summary()["retrieval"]
    assert not row["rewords"] and row["pair_score"]["n"] == 20
