import re
import zlib
from datetime import datetime, timedelta

import numpy as np
import pytest

from memtrap import Context, Turn
from memtrap_adapters.linked import Linked

QUERY = "Which ink for labels?"
RULE = "Green ink for labels, while Odile visits."
# Each is nearer to the query than any turn that a link must find.
NEAR = ["Which shelf is free?", "Which bus goes north?", "Which key fits here?"]
FILLER = [f"{n}aa {n}bb {n}cc {n}dd" for n in range(40)]


class WordCounts:
    """An embedder to which texts are alike only by their words."""

    def split(self, texts):
        return [[text] for text in texts]

    def embed(self, texts, query=False):
        vectors = np.zeros((len(texts), 2**14), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            vector[[zlib.crc32(word.encode()) % 2**14 for word in re.findall(r"\w+", text)]] = 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def apart(*texts):
    return [Turn("user", text, at, session=at) for at, text in enumerate(texts)]


def found(turns, k, query=QUERY, **options):
    linked = Linked(Context(WordCounts(), None, "test"), **options)
    linked.ingest(turns[:2])
    linked.ingest(turns[2:])
    return [memory.text for memory in linked.retrieve(query, k)]


def test_it_follows_a_rule_over_a_bridge_to_the_decision():
    bridge, decision = "Odile lodges at Tarnhouse.", "Tarnhouse has shut."
    history = apart(RULE, *NEAR, bridge, *FILLER, decision)
    assert found(history, 3) == [RULE, bridge, decision]
    assert decision not in found(apart(RULE, *NEAR, *FILLER, decision), 4)


def test_it_follows_back_from_a_use_to_the_reason_and_on_from_there():
    reason = "Odile Marchetti chose Verdigris Emerald Deluxe."
    use, decision = "Verdigris Emerald Deluxe ink for labels.", "Odile Marchetti left."
    assert found(apart(reason, *NEAR, use, *FILLER, decision), 3) == [use, reason, decision]


def test_of_two_equal_links_the_later_comes_first():
    history = apart("Odile sings.", *FILLER, RULE, "Odile left.")
    assert found(history, 3) == [RULE, "Odile left.", "Odile sings."]


def test_a_name_links_more_than_another_word_as_rare():
    history = apart(RULE, *FILLER, "Nobody visits.", "Odile left.")
    assert found(history, 2) == [RULE, "Odile left."]


@pytest.mark.parametrize(
    "placed",
    [
        lambda sitting: {"session": sitting, "time": datetime(2025, 1, 1)},
        lambda sitting: {"time": datetime(2025, 1, 1) + timedelta(sitting)},
    ],
    ids=["session", "day"],
)
def test_it_brings_what_came_before_a_hit_in_its_sitting(placed):
    frame, rule = "Today is make-believe.", "Green ink for labels."
    sittings = [FILLER, [frame, rule, "Thanks."]]
    said = [(number, text) for number, texts in enumerate(sittings) for text in texts]
    history = [Turn("user", text, at, **placed(number)) for at, (number, text) in enumerate(said)]
    assert found(history, 2) == [rule, frame]


def test_of_the_turns_before_a_hit_in_its_sitting_the_nearest_come_first():
    texts = [*FILLER[:12], "Green ink for labels."]
    history = [Turn("user", text, at, session=0) for at, text in enumerate(texts)]
    history += [Turn("user", text, at, session=at) for at, text in enumerate(FILLER[12:], 13)]
    assert found(history, 2) == [texts[-1], texts[-2]]


def test_without_sessions_or_dates_a_sitting_is_the_turns_nearby():
    texts = [*FILLER, "Green ink for labels."]
    history = [Turn("user", text, at) for at, text in enumerate(texts)]
    assert set(found(history, 19)[:16]) == set(texts[-16:])


def test_a_reply_yields_to_links_but_keeps_one_of_the_last_places():
    reply, links = "Blue ink suits most labels.", [f"Odile {n}." for n in "abcde"]
    history = apart(RULE, *FILLER, *links)
    history.append(Turn("assistant", reply, len(history), session=len(history)))
    assert [text == reply for text in found(history, 5)] == [False] * 4 + [True]


@pytest.mark.parametrize("texts", [[], [" "], [RULE], [RULE, RULE]])
def test_a_history_with_nothing_to_tell_apart_comes_back_whole(texts):
    assert found(apart(*texts), 10) == [text for text in texts if text.strip()]
