from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap import Memory, Turn
from memtrap.backends import copies
from memtrap.backends.attribution import verbatim_sources
from memtrap.backends.rendering import render, within_budget
from memtrap.base.text import count_tokens

CONTENTS = [
    "I moved to Lisbon in the spring.",
    "Thanks!",
    'You said "I moved to Lisbon in the spring." and then asked about trams. They are yellow.',
    "I'm vegan.",
    "",
]
TURNS = [Turn("user", content, index) for index, content in enumerate(CONTENTS)]


@pytest.mark.parametrize(
    ("text", "sources"),
    [
        ("i moved to  Lisbon in the spring.", [0]),
        ("user: Thanks!", [1]),
        ("then asked about trams", [2]),
        ('You said "I moved to Lisbon in the spring." and then', [2]),
        (f"[2019] {CONTENTS[2]}", [2]),
        (f"{CONTENTS[0]}\nuser: I'm vegan.", [0, 3]),
        ("\n".join(CONTENTS), [0, 1, 2, 3]),
        ("Thanks! That was the user's whole reply.", []),
        ("Lisbon", []),
        ("The user lives in Portugal.", []),
        (" ", []),
    ],
)
def test_text_is_traced_to_the_turns_that_it_repeats(text, sources):
    assert verbatim_sources(text, TURNS) == sources


@given(st.lists(st.text().filter(str.strip), min_size=1, max_size=6))
def test_any_turn_given_back_whole_is_among_its_own_sources(contents):
    turns = [Turn("user", content, index) for index, content in enumerate(contents)]
    assert all(turn.index in verbatim_sources(turn.content, turns) for turn in turns)


@given(st.lists(st.text().filter(str.strip), max_size=6), st.integers(1, 40))
def test_a_budget_keeps_the_most_whole_memories_that_fit(contents, budget):
    memories = [Memory(content) for content in contents]
    kept = within_budget(memories, budget)
    assert kept == memories[: len(kept)]
    assert count_tokens(render(kept)) <= budget
    assert kept == memories or count_tokens(render(memories[: len(kept) + 1])) > budget


@given(st.lists(st.text(alphabet='a -"\n\r\u2028').filter(str.strip), max_size=4))
def test_a_memory_cannot_pass_for_two_notes(contents):
    lines = render([Memory(content) for content in contents]).splitlines()
    assert sum(line.startswith("- ") for line in lines) == len(contents)


@given(st.lists(st.text("abc", min_size=4, max_size=9), min_size=1, max_size=40), st.data())
def test_narrowing_a_stock_phrase_finds_the_same_copies(spellings, data):
    turns = [Turn("user", " ".join(c * 6 for c in "aaa" + s), at) for at, s in enumerate(spellings)]
    text = " ".join(c * 6 for c in data.draw(st.text("abc", max_size=20)))
    narrowed = list(copies.Index(turns).runs(text))
    with patch.object(copies, "_FEW_PLACES", 10**6):
        assert narrowed == list(copies.Index(turns).runs(text))
