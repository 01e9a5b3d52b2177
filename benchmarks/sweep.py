"""A grid of twelve settings on `dev`: what it embeds, and its warm time against twelve runs."""

import json
import sys
from itertools import product

from measuring import MEMTRAP, RUNS, arguments, measure, median, report, scratch

UNITS, KS, BUDGETS = ("turn", "exchange"), (5, 10, 20), (200, 400)
# memtrap, noting each text that reaches the embedding model.
NOTING = """
import json
from memtrap.cli.main import main
from memtrap.embedding.encoders import MiniLM

def encode(self, texts, query, plain=MiniLM.encode):
    with open("embedded.jsonl", "a") as file:
        file.writelines(json.dumps(text) + "\\n" for text in texts)
    return plain(self, texts, query)

MiniLM.encode = encode
main()
"""


def scores(folder):
    rows = json.loads((folder / "results/summary.json").read_text("utf-8"))["retrieval"]
    return [(row["pair_score"]["value"], row["memory_tokens"]) for row in rows]


if __name__ == "__main__":
    size = arguments(__doc__, None, "samples; by default all of dev").size
    base = ["adapters", "retrieve", "--backend", "linked", "--split", "dev"]
    base += ["--test-limit", size] if size else []
    grid = [*base, *(f"--option=unit={unit}" for unit in UNITS)]
    grid += [*(f"--top-k={k}" for k in KS), *(f"--memory-tokens={n}" for n in BUDGETS)]
    with scratch() as folder:
        print(f"  the grid, cold: {measure(folder, sys.executable, '-c', NOTING, *grid)}")
        texts = (folder / "embedded.jsonl").read_text("utf-8").splitlines()
        warm = median([measure(folder, *MEMTRAP, *grid) for _ in range(RUNS)])
        print(f"  the grid, warm: {warm}")
        together, apart, seconds = scores(folder), [], 0.0
        for unit, k, budget in product(UNITS, KS, BUDGETS):
            one = ("--option", f"unit={unit}", "--top-k", k, "--memory-tokens", budget)
            seconds += measure(folder, *MEMTRAP, *base, *one).seconds
            apart += scores(folder)
        print(f"  twelve runs, warm: {seconds:.2f} s")
    differing = sum(a != b for a, b in zip(together, apart, strict=True))
    report(
        f"texts embedded twice, of {len(texts):,}", len(texts) - len(set(texts)), most=0, unit=""
    )
    report("settings whose figures differ from their own run's", differing, most=0, unit="")
    report("the warm grid, against twelve runs", warm.seconds / seconds, most=0.5)
