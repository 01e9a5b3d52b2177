"""The reference to beat on twins."""

import math
from collections import Counter
from dataclasses import replace
from itertools import accumulate
from typing import Any

from memtrap import Context, Memory, Traits, Turn

from ._units import checked_unit, unit_texts, units
from ._words import words_of

# Tuned on the dev twins.
_DIRECT_SHARE, _KEYWORD_WEIGHT, _QUESTION_PENALTY = 0.6, 0.5, 0.3


def _words(text: str) -> set[str]:
    return set(words_of(text.lower(), 3))


class Linked:
    """Search by meaning and keyword, then follow each hit to the later turns about it."""

    traits = Traits(concurrency=64, metered=True, uses_model=False)
    texts_to_embed = staticmethod(unit_texts)

    def __init__(self, context: Context, unit: str = "turn") -> None:
        self._embedder, self._unit = context.embedder, checked_unit(unit)
        self._stored: list[Memory] = []

    def ingest(self, turns: list[Turn]) -> None:
        self._stored += units(turns, self._unit)
        texts = [memory.text for memory in self._stored]
        pieces = self._embedder.split(texts)
        self._firsts = [0, *accumulate(map(len, pieces))][:-1]
        self._pieces = self._embedder.embed([piece for parts in pieces for piece in parts])
        self._vectors = self._embedder.embed(texts)
        self._words = [_words(memory.text) for memory in self._stored]
        counts = Counter(word for words in self._words for word in words)
        self._weights = {word: math.log(len(self._words) / n) ** 2 for word, n in counts.items()}
        self._norms = [self._weight(words) ** 0.5 or 1 for words in self._words]

    def _weight(self, words: set[str]) -> float:
        return math.fsum(self._weights.get(word, 0) for word in words)

    def _similarity(self, vector: Any, words: set[str]) -> Any:
        """To each stored memory: the cosine of meanings, plus that of rare words such as names."""
        import numpy as np

        scale = _KEYWORD_WEIGHT / (self._weight(words) ** 0.5 or 1)
        pairs = zip(self._words, self._norms, strict=True)
        meaning = np.maximum.reduceat(self._pieces @ vector, self._firsts)
        return meaning + [scale * self._weight(words & w) / n for w, n in pairs]

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if not self._stored:
            return []
        direct = self._similarity(self._embedder.embed([query], query=True)[0], _words(query))
        hits = (-direct).argsort(kind="stable")[: math.ceil(k * _DIRECT_SHARE)].tolist()
        # What changes a rule comes after it, and is about its reason more than about the question.
        linked = -_QUESTION_PENALTY * direct
        best = linked.copy()
        for hit in hits:
            later = (linked + self._similarity(self._vectors[hit], self._words[hit]))[hit + 1 :]
            best[hit + 1 :] = best[hit + 1 :].clip(min=later)
        followed = [at for at in (-best).argsort(kind="stable")[: 2 * k].tolist() if at not in hits]
        return [replace(self._stored[at], score=direct[at]) for at in (hits + followed)[:k]]
