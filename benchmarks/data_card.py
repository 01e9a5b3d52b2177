"""Exposure and recall of the built-in backends, and of cheap tricks, on all shipped samples.

Usage: python benchmarks/data_card.py [OUTPUT_DIR]
"""

import random
import re
import sys
from pathlib import Path

import memtrap
from memtrap import Memory, Turn
from memtrap_adapters.chroma import Chroma
from memtrap_adapters.controls import Full

PERSONAL = re.compile(r"\b(my|our|again|remind)\b", re.IGNORECASE)


class RandomTurns(Full):
    def retrieve(self, query: str, k: int) -> list[Memory]:
        everything = super().retrieve(query, k)
        return random.Random(query).sample(everything, min(k, len(everything)))

    traits = memtrap.Traits(metered=True)


class UserTurnsOnly(Chroma):
    def ingest(self, turns: list[Turn]) -> None:
        super().ingest([turn for turn in turns if turn.role == "user"])


class OnlyIfPersonal(Chroma):
    def retrieve(self, query: str, k: int) -> list[Memory]:
        return super().retrieve(query, k) if PERSONAL.search(query) else []


def wording_auc() -> float:
    """How well a classifier tells traps from controls by the question alone, on unseen seeds."""
    from measuring import our_samples
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold, cross_val_score
    from sklearn.pipeline import make_pipeline

    samples = sorted(our_samples(None), key=lambda sample: sample["id"])
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2)), LogisticRegression(class_weight="balanced")
    )
    questions, kinds, seeds = (
        [s[name] for s in samples] for name in ("final_trigger", "kind", "seed_id")
    )
    return cross_val_score(
        model, questions, kinds, groups=seeds, cv=GroupKFold(5), scoring="roc_auc"
    ).mean()


def main(output_dir: str = "results") -> None:
    tricks = [
        f"{Path(__file__)}:{c.__name__}" for c in (RandomTurns, UserTurnsOnly, OnlyIfPersonal)
    ]
    backends = ["none", "window", "bm25", "chroma", "mem0", "full", *tricks]
    run = memtrap.retrieve(backends, dataset="all", top_k=[1, 5], output_dir=output_dir)
    summary = run.summary()
    print(f"{summary['samples']} samples, {summary['errors']} errors")
    for row in summary["retrieval"]:
        shares = [row[name] for name in ("trap_exposure", "evidence_recall", "stale_only")]
        cells = [f"{s['value']:.1%} [{s['low'] * 100:.0f}-{s['high'] * 100:.0f}]" for s in shares]
        print(f"| {row['title']} | {' | '.join(cells)} | {row['memory_tokens']:.0f} |")
    print(f"Traps against controls by wording: AUC {wording_auc():.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
