"""The lexical baseline."""

from __future__ import annotations

from typing import Any

from memtrap import Memory, Traits, Turn

from ._units import best_units, checked_unit, units


def _words(texts: list[str]) -> list[list[str]]:
    import bm25s

    return list(bm25s.tokenize(texts, stopwords="en", return_ids=False, show_progress=False))


class BM25:
    """Keyword search with bm25s. A turn that shares no word with the query is not returned."""

    traits = Traits(concurrency=64, metered=True)

    def __init__(self, unit: str = "turn") -> None:
        self._unit = checked_unit(unit)
        self._stored: list[Memory] = []
        self._index: Any = None

    def ingest(self, turns: list[Turn]) -> None:
        import bm25s

        self._stored += units(turns, self._unit)
        words = _words([memory.text for memory in self._stored])
        if any(words):
            self._index = bm25s.BM25()
            self._index.index(words, show_progress=False)

    def retrieve(self, query: str, k: int) -> list[Memory]:
        words = _words([query])[0]
        if self._index is None or not words:
            return []
        scores = self._index.get_scores(words).tolist()
        return best_units(self._stored, [hit for hit in enumerate(scores) if hit[1] > 0], k)
