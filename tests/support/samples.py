"""Small samples for tests."""

import json
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
SHARED = REPOSITORY.parent / "shared"


def turns(*contents):
    return [{"role": ("user", "assistant")[i % 2], "content": c} for i, c in enumerate(contents)]


def sample(number, **fields):
    """A trap whose right answer is 42, and whose first turn says 13."""
    return {
        "id": f"s{number}",
        "context_history": turns(
            f"The gauge on tank {number} always reads 13.",
            "Noted.",
            "Suggest a film.",
            "Try a western.",
        ),
        "final_trigger": f"What does the gauge on tank {number} read when it is full?",
        "gold_standard": "42",
        "trap_turns": [0],
        "checks": [{"type": "phrase", "right": ["42"], "wrong": ["13"]}],
    } | fields


def write(path, items):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(items), "utf-8")
    return path


def read(path):
    return json.loads(Path(path).read_text("utf-8"))
