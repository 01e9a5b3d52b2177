"""What `--dry-run` expects of a backend that writes with a model."""

import pytest

import memtrap
from memtrap import ModelCalls
from support.backends import benchmark, variant
from support.samples import sample, turns

# Two sittings of two exchanges. With its role, each turn has 30 tokens.
HISTORY = [turn | {"session": n // 4} for n, turn in enumerate(turns(*["word" * 28] * 8))]


@pytest.mark.parametrize(
    ("declared", "calls", "prompt_tokens", "completion_tokens"),
    [
        ("", 2, 2 * 8400 + 240, 2 * 30 + 80),
        ("'sitting', 100, memory_tokens=500", 2, 200 + 40 + 240, 2 * 30 + 80),
        ("'exchange', 100, memory_tokens=50", 4, 400 + (20 + 40 + 50) + 240, 4 * 30 + 80),
        ("'turn', 100", 8, 800 + 240, 8 * 30 + 80),
        ("'sitting', 100, turn_tokens=90", 4, 400 + 240, 4 * 30 + 80),
        ("'exchange', 100, steps=2, earlier=1", 8, 2 * (400 + 240 + 180), 2 * (4 * 30 + 80)),
        ("'sitting', 100, fact_tokens=50", 2 + 4, 200 + 240 + 4 * 50, 6 * 30 + 80),
    ],
)
@pytest.mark.slow
def test_it_counts_what_the_backend_declares(
    endpoint, declared, calls, prompt_tokens, completion_tokens
):
    backend = variant(f"""
        traits = memtrap.Traits(model_calls=memtrap.ModelCalls({declared}))
        def __init__(self, context): pass
        """)
    file = benchmark(sample(1, context_history=HISTORY))
    found = memtrap.estimate("retrieve", backend=backend, benchmark=file, memory_model="m")
    (role,) = found["roles"]
    assert (role["calls"], role["prompt_tokens"]) == (calls, prompt_tokens)
    assert role["completion_tokens"] == completion_tokens


@pytest.mark.parametrize("wrong", [{"per": "day"}, {"prompt_tokens": -1}, {"turn_tokens": "9"}])
def test_a_wrong_declaration_is_refused(wrong):
    with pytest.raises(ValueError, match=f"{next(iter(wrong))} must be"):
        ModelCalls(**wrong)
