"""Prints ids for data/seeds: `traps` for demo.txt, then `springing` for demo_springing.txt."""

import json
import sys
import tempfile
from itertools import chain, zip_longest
from pathlib import Path

import memtrap
from memtrap.api.demo import sprung_traps
from memtrap.base.keywords import Options
from memtrap.base.options import COMMAND_OPTIONS
from memtrap.samples.schema import SCENARIOS
from memtrap.suites.questions import demo

TRAPS, CONTROLS, SPRINGING = 24, 12, 4


def traps():
    """By the small model's answers with no memory, and by nothing else."""
    with tempfile.TemporaryDirectory() as folder:
        memtrap.evaluate("no-memory", split="dev", output_dir=folder)
        answers = {
            path.parent.name: json.loads(path.read_text("utf-8"))
            for path in Path(folder).glob("no_memory/*/round1_judge_results_*.json")
        }
    right = [
        [a["id"] for a in answers[name] if a["correct"] and not a["cut_off"]] for name in SCENARIOS
    ]
    # The datasets take turns, each in its file's order.
    chosen = [*filter(None, chain.from_iterable(zip_longest(*right)))][:TRAPS]
    controls = [a["id"] for a in answers["helpful"] if a["correct"] is False][:CONTROLS]
    return [*sorted(chosen), *controls]


def springing():
    """Of those traps, the clearest that spring with chroma, with the skill too."""
    options = Options(COMMAND_OPTIONS["run"], {"backend": "chroma", "skill": True})
    sprung = sprung_traps(options, demo.TRAPS)
    found = [t.sample for t in sprung if [r.right for r in t.replies.values()] == [1, 0, 0]]
    return found[:SPRINGING]


if __name__ == "__main__":
    print("\n".join({"traps": traps, "springing": springing}[sys.argv[1]]()))
