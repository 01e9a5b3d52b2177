"""How well reworded memories are traced to their turns.

reworded.jsonl is model-written. Each line rewords five retrieved turns as one paragraph, and lists
them as the truth.

Usage: python benchmarks/rewriting.py [dev|test]
"""

import json
import sys
from pathlib import Path
from statistics import fmean

from memtrap import Memory
from memtrap.backends.attribution import trace
from memtrap.base.cache import Cache
from memtrap.base.options import DataOptions
from memtrap.embedding import DEFAULT_EMBEDDER
from memtrap.embedding.embedder import Embedders
from memtrap.tasks.selection import Selection


def recall(sample, turns):
    return len(turns & set(sample.evidence_turns)) / len(sample.evidence_turns)


def paragraphs(rows):
    right = sum(len(true & found) for _, true, found in rows)
    print(
        f"{len(rows)} paragraphs: recall {fmean(recall(s, t) for s, t, _ in rows):.1%} "
        f"true, {fmean(recall(s, f) for s, _, f in rows):.1%} estimated; "
        f"{right / sum(len(t) for _, t, _ in rows):.1%} of turns found, "
        f"{right / sum(len(f) for _, _, f in rows):.1%} of those found are right"
    )


def main(split="test"):
    chosen = Selection(DataOptions(dataset=("helpful", "twins"), split=split))
    samples = {sample.id: (sample, h.turns) for h in chosen for sample in h.samples}
    lines = Path(__file__).with_name("reworded.jsonl").read_text("utf-8").splitlines()
    embedder, found = Embedders(Cache(None))[DEFAULT_EMBEDDER], []
    for item in (item for item in map(json.loads, lines) if item["split"] == split):
        sample, turns = samples[item["sample"]]
        (traced,) = trace([Memory(item["text"])], turns, embedder)
        found.append((sample, set(item["turns"]), set(traced.sources)))
    paragraphs(found)


if __name__ == "__main__":
    main(*sys.argv[1:])
