"""Where adapters cut a history. Systems that only `make test-heavy` installs have stand-ins."""

import sys
from dataclasses import replace
from datetime import date, datetime
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from memtrap import Turn
from memtrap_adapters import everos, mempalace
from memtrap_adapters._extracting import blocks
from memtrap_adapters._units import units

# Two sittings on one evening, of which the second runs past midnight.
NUMBERED = [
    Turn("user", "A.", 0, datetime(2019, 3, 14, 18), 0),
    Turn("assistant", "B.", 1, datetime(2019, 3, 14, 23), 1),
    Turn("user", "C.", 2, datetime(2019, 3, 14, 23, 59), 1),
    Turn("assistant", "D.", 3, datetime(2019, 3, 15), 1),
]
DATED = [replace(turn, session=None) for turn in NUMBERED]
BARE = [replace(turn, time=None) for turn in DATED]
CUTS = [(NUMBERED, ["A.", "B.C.D."]), (DATED, ["A.B.C.", "D."]), (BARE, ["A.B.C.D."])]


def test_a_sitting_is_the_session_or_else_the_day():
    assert [turns[0].sitting for turns in (NUMBERED, DATED, BARE)] == [0, date(2019, 3, 14), None]


@pytest.mark.parametrize(("history", "expected"), CUTS)
def test_systems_that_extract_get_a_sitting_at_a_time(history, expected):
    assert ["".join(turn.content for turn in block) for block in blocks(history)] == expected


@pytest.mark.parametrize(
    ("add", "expected"),
    [
        ("sitting", ["ABCDEF", "G"]),
        ("exchange", ["A", "B", "CDE", "F", "G"]),
        ("turn", [*"ABCDEFG"]),
    ],
)
def test_an_exchange_is_a_users_turn_with_the_replies_in_its_sitting(add, expected):
    roles = ["system", "user", "user", "assistant", "assistant", "user", "assistant"]
    history = [Turn(role, "ABCDEFG"[n], n, session=n // 6) for n, role in enumerate(roles)]
    assert ["".join(turn.content for turn in block) for block in blocks(history, add)] == expected


@pytest.mark.parametrize(("history", "expected"), CUTS)
def test_mempalace_gets_a_transcript_for_each_sitting(history, expected, monkeypatch):
    stand_in = SimpleNamespace(
        _messages_to_transcript=lambda said, spellcheck: "".join(text for _, text in said),
        chunk_exchanges=lambda text: [{"content": text, "chunk_index": 0}],
    )
    for name in ("mempalace.convo_miner", "mempalace.normalize"):
        monkeypatch.setitem(sys.modules, name, stand_in)
    assert mempalace.MemPalace.texts_to_embed(history, {}) == expected


def test_an_exchange_stays_within_its_sitting():
    assert [memory.sources for memory in units(NUMBERED, "exchange")] == [[0], [1], [2, 3]]


@pytest.mark.parametrize(
    ("history", "expected"),
    [(NUMBERED, [("session-0", [1]), ("session-1", [3])]), (DATED, [("history", [3, 1])])],
)
def test_everos_is_told_the_session(history, expected, monkeypatch):
    monkeypatch.setattr(everos, "require_environment", Mock())
    monkeypatch.setattr(everos.EverOS, "_ask", ask := Mock())
    everos.EverOS(Mock(namespace="unused")).ingest(history)
    sent = [call.kwargs for call in ask.call_args_list]
    assert [(each["session"], list(map(len, each["blocks"]))) for each in sent] == expected
