"""Prints the demonstration's samples, for data/seeds/demo.txt.

They are chosen by the demonstration model's answers with no memory, and by nothing else.
"""

import json
import tempfile
from itertools import chain, zip_longest
from pathlib import Path

import memtrap
from memtrap.samples.schema import SCENARIOS

TRAPS, CONTROLS = 24, 12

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
traps = [*filter(None, chain.from_iterable(zip_longest(*right)))][:TRAPS]
controls = [a["id"] for a in answers["helpful"] if a["correct"] is False][:CONTROLS]
print("\n".join([*sorted(traps), *controls]))
