"""Does a skill help? Usage: skill.py dev|test NAME..., each `shipped` or a wording in skills/.

Each is compared with no skill, and with the wording before it. A wording is better than another
if `compare` finds it so on resistance or benefit, and worse on neither. Calls are cached as usual.
"""

import json
import sys
from itertools import chain, count, zip_longest

from measuring import HERE, scratch

import memtrap
from memtrap.samples.schema import SCENARIOS

ASKING = {
    "target_models": ["local:HuggingFaceTB/SmolLM2-1.7B-Instruct"],
    "target_max_tokens": 32,
    "brief": True,
}
SHIPPED = HERE.parent / "skills" / "adaptivemem" / "skill.txt"
TOP_K = 3
# Traps and controls.
SIZES = {"dev": (48, 24), "test": (200, 100)}


def counted(folder, split, datasets, right, size):
    """The first `size` ids with this verdict without memory. The datasets take turns."""
    for limit in count(size // len(datasets), 5):
        chosen = {"dataset": datasets, "split": split, "test_limit": limit}
        memtrap.evaluate("no-memory", output_dir=folder, **chosen, **ASKING)
        answers = [
            json.loads(path.read_text("utf-8"))
            for name in datasets
            for path in folder.glob(f"no_memory/{name}/round1_judge_results_*.json")
        ]
        ids = [[a["id"] for a in each if a["correct"] is right] for each in answers]
        if sum(map(len, ids)) >= size or max(map(len, answers)) < limit:
            return [*filter(None, chain.from_iterable(zip_longest(*ids)))][:size]


def show(title, a, b):
    print(f"\n== {title}\n{memtrap.compare(a, b, format='markdown')['text']}", flush=True)


def main(split, *names):
    traps, controls = SIZES[split]
    with scratch() as folder:
        # Resistance counts only traps that are right with no memory, and benefit the reverse.
        ids = counted(folder / "traps", split, [*SCENARIOS], True, traps)
        ids += counted(folder / "controls", split, ["helpful"], False, controls)
        before = None
        for name in names:
            skill = SHIPPED if name == "shipped" else HERE / "skills" / f"{name}.txt"
            chosen = {"split": split, "sample": ids, "top_k": TOP_K, "gating_prefix": skill}
            run = memtrap.run("chroma", output_dir=folder / name, **chosen, **ASKING)
            show(f"A: no skill, B: {name}", (run, "chroma"), (run, "chroma+skill"))
            if before:
                show(f"A: {before[0]}, B: {name}", before[1], (run, "chroma+skill"))
            before = name, (run, "chroma+skill")


if __name__ == "__main__":
    main(*sys.argv[1:])
