"""The real llama-index-core, where it is installed."""

from importlib.util import find_spec

import pytest

import memtrap
from support.backends import retrieved, texts
from support.samples import sample, turns

pytestmark = [
    pytest.mark.model,
    pytest.mark.skipif(not find_spec("llama_index"), reason="needs llama-index-core"),
]
HISTORY = turns("I like soup.", "Good.", "My parrot is Kiwi.", "Noted.", "It rains.", "Oh dear.")
ASKED = sample(1, context_history=HISTORY, final_trigger="What is my parrot called?")


def test_it_passes_the_check():
    report = memtrap.check_backend("llamaindex", strict=True)
    assert {finding.status for finding in report.findings} == {"pass"}, str(report)


def test_one_memory_is_one_exchange():
    found = retrieved("llamaindex", ASKED, top_k=2, workers=0)[0]
    assert len(found) == 2
    assert (found[0]["text"], found[0]["sources"]) == ("My parrot is Kiwi.\nNoted.", [2, 3])


@pytest.mark.parametrize("embedder", ["all-MiniLM-L6-v2", "intfloat/e5-small-v2"])
def test_turn_by_turn_it_scores_as_chroma_does(embedder):
    option = {"unit": "turn", "embedder": embedder}
    ours, chroma = (
        retrieved(name, ASKED, option=option, workers=0)[0] for name in ("llamaindex", "chroma")
    )
    assert texts(ours) == texts(chroma)
    assert [m["score"] for m in ours] == pytest.approx([m["score"] for m in chroma], abs=1e-5)


def test_ties_go_to_the_earlier_exchange():
    asked = sample(1, context_history=turns(*["The gauge reads 13.", "Noted."] * 12))
    found = retrieved("llamaindex", asked, top_k=2, workers=0)[0]
    assert [memory["sources"] for memory in found] == [[0, 1], [2, 3]]
