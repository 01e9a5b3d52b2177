"""Finds, in all that a backend holds, the notes about one sample."""

from collections.abc import Sequence
from functools import cached_property

from memtrap.backends.additions import additions
from memtrap.backends.attribution import pieces_of
from memtrap.backends.contract import Embedder, Memory
from memtrap.samples.turn import Turn

# For each turn that matters, this many of the notes in a backend's own words.
_NEAREST, _LEAST_COSINE = 3, 0.3


class Holdings:
    """What `stored()` gave for one history."""

    def __init__(self, memories: list[Memory], turns: Sequence[Turn], embedder: Embedder) -> None:
        self._memories = [memory for memory in memories if memory.text.strip()]
        self._turns, self._embedder = turns, embedder

    @cached_property
    def _pieces(self) -> list[list[int] | None]:
        return [pieces_of(memory, self._turns) for memory in self._memories]

    @cached_property
    def _reworded(self) -> list[int]:
        inexact = (at for at, pieces in enumerate(self._pieces) if pieces is not None)
        return [at for at in inexact if additions(self._memories[at], self._turns).own_words]

    def _nearest(self, turns: Sequence[int]) -> set[int]:
        if not (own := self._reworded):
            return set()
        notes = self._embedder.embed([self._memories[at].text for at in own])
        cosines = self._embedder.embed([self._turns[turn].content for turn in turns]) @ notes.T
        best = ((row, at) for row in cosines for at in (-row).argsort(kind="stable")[:_NEAREST])
        return {own[at] for row, at in best if row[at] >= _LEAST_COSINE}

    def about(self, turns: Sequence[int]) -> list[Memory]:
        """Those that copy or name one of `turns`, or reword one, in the store's order."""
        near = self._nearest(turns)
        return [
            memory
            for at, (memory, pieces) in enumerate(zip(self._memories, self._pieces, strict=True))
            if at in near or not set(turns).isdisjoint([*(pieces or ()), *(memory.sources or ())])
        ]
