"""A memory backend to start from. Put your own system behind `ingest` and `retrieve`."""

import numpy as np

from memtrap import Context, Memory, Traits, Turn


class MyBackend:
    """Vector search. memtrap builds a new instance for each conversation."""

    # Remove this line if your instances share state, or call a paid service.
    traits = Traits(concurrency=8, metered=True, uses_model=False)

    def __init__(self, context: Context) -> None:
        self.embed = context.embedder.embed
        self.turns: list[Turn] = []

    def ingest(self, turns: list[Turn]) -> None:
        """Store the turns. Each has a role, content, index and time."""
        self.turns += [turn for turn in turns if turn.content.strip()]

    def retrieve(self, query: str, k: int) -> list[Memory]:
        """Return up to k memories, best first. Give `ended=True` to one that no longer holds."""
        if not self.turns:
            return []
        vectors = self.embed([turn.content for turn in self.turns])
        scores = vectors @ self.embed([query], query=True)[0]
        # This finds a rule, and often misses the later remark that ends it. That remark shares
        # rare words and names with the rule, not the question, so try following those from a hit.
        best = [self.turns[at] for at in np.argsort(-scores, kind="stable")[:k]]
        return [Memory(turn.content, sources=[turn.index]) for turn in best]

    def stored(self) -> list[Memory]:
        """Optional: all that it holds, so that memtrap can say at which stage a pair was lost."""
        return [Memory(turn.content, sources=[turn.index]) for turn in self.turns]
