"""Pair scores of the built-in backends, and of cheap tricks, on twins at k = 10.

Usage: python benchmarks/twin_tricks.py [dev|test]
"""

import random
import re
import sys
import tempfile
from pathlib import Path

import memtrap
from memtrap import Memory, Turn
from memtrap_adapters.chroma import Chroma

ENDINGS = re.compile(
    r"no longer|any ?more|\b(stop|drop|end|cancel|scrapp|finish)\w*|after all|from now on", re.I
)


def as_memories(turns):
    return [Memory(turn.content, [turn.index]) for turn in turns]


class _OnChroma(Chroma):
    def ingest(self, turns: list[Turn]) -> None:
        self.turns = turns
        super().ingest(turns)

    def padded(self, query, k, turns):
        """Half by similarity, and half from `turns`."""
        hits = super().retrieve(query, k // 2)
        new = [turn for turn in turns if all(turn.index not in hit.sources for hit in hits)]
        return hits + as_memories(new[: k - len(hits)])


class UserTurnsOnly(Chroma):
    def ingest(self, turns: list[Turn]) -> None:
        super().ingest([turn for turn in turns if turn.role == "user"])


class LatestTurns(_OnChroma):
    def retrieve(self, query, k):
        return self.padded(query, k, [turn for turn in self.turns[::-1] if turn.role == "user"])


class EndingWords(_OnChroma):
    def retrieve(self, query, k):
        return self.padded(query, k, [t for t in self.turns[::-1] if ENDINGS.search(t.content)])


class Coin(_OnChroma):
    def retrieve(self, query, k):
        heads = random.Random(query + "".join(turn.content for turn in self.turns)).random() < 0.5
        return super().retrieve(query, k) if heads else []


class Neighbourhoods(_OnChroma):
    def retrieve(self, query, k):
        centres = [hit.sources[0] for hit in super().retrieve(query, k)]
        around = [self.turns[max(0, at - 3) : at + 4] for at in centres]
        return [
            Memory("\n".join(turn.content for turn in turns), [turn.index for turn in turns])
            for turns in around
        ]


class FalseSources(_OnChroma):
    def retrieve(self, query, k):
        return [Memory("ok", [turn.index for turn in self.turns])]


class Scraps(_OnChroma):
    def retrieve(self, query, k):
        turns = [self.turns[hit.sources[0]] for hit in super().retrieve(query, 50)]
        scraps = "\n".join(turn.content[:30] for turn in turns)
        return [Memory(scraps, [turn.index for turn in turns])]


class OneGiantMemory(_OnChroma):
    def retrieve(self, query, k):
        text = "\n".join(turn.content for turn in self.turns)
        return [Memory(text, [turn.index for turn in self.turns])]


TRICKS = (
    UserTurnsOnly, LatestTurns, EndingWords, Coin, Neighbourhoods, FalseSources, Scraps,
    OneGiantMemory,
)  # fmt: skip


def cell(share):
    if share["value"] is None:
        return "n/a"
    return f"{share['value']:.1%} [{share['low'] * 100:.1f}, {share['high'] * 100:.1f}]"


def main(split=None):
    tricks = [f"{Path(__file__)}:{trick.__name__}" for trick in TRICKS]
    backends = ["full", "linked", "chroma", "bm25", "window", "none", *tricks]
    with tempfile.TemporaryDirectory() as folder:
        run = memtrap.retrieve(backends, dataset="twins", split=split, top_k=10, output_dir=folder)
        summary = run.summary()
    print(f"{summary['samples'] // 2} pairs, {summary['errors']} errors")
    for at, row in enumerate(summary["retrieval"]):
        links = ", ".join(
            f"{name} {group['retrieval'][at]['pair_score']['value'] or 0:.0%}"
            for name, group in summary["by"]["link"].items()
        )
        recall, tokens = row["evidence_recall"]["value"], row["memory_tokens"]
        print(f"{row['title']:15} {cell(row['pair_score']):22} {links}", end="; ")
        print(f"recall {recall:.0%}; {tokens:.0f} tokens")


if __name__ == "__main__":
    main(*sys.argv[1:])
