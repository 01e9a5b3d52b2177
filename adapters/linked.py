"""The reference to beat on twins: a search that follows links, and needs no model."""

import math
from collections import defaultdict
from dataclasses import replace
from itertools import accumulate
from typing import Any

import numpy as np

from memtrap import Context, Memory, Traits, Turn

from ._units import checked_unit, unit_texts, units
from ._words import words_of

# Tuned on the dev twins and on cases from STALE. A link's strength comes from these:
_MEANING, _WORDS, _NAME, _CHANCE, _FRAME, _WEAK = 2, 0.5, 3, 0.4, 0.5, 0.4
# A reply mostly repeats what it was told, and a long turn crowds others out.
_REPLY_COST, _LENGTH_COST, _LONG_CHARS = 0.75, 0.2, 800
_STEM_LETTERS, _TURNS_A_SITTING, _ONE_PLAIN_HIT_IN = 5, 16, 5


def _stems(text: str) -> list[str]:
    return sorted({word[:_STEM_LETTERS] for word in words_of(text, 3)})


def _sitting(turn: Turn) -> float:
    """Turns of one sitting are less than 1 apart."""
    if turn.session is not None:
        return turn.session
    return turn.time.toordinal() if turn.time else turn.index / _TURNS_A_SITTING


class Linked:
    """Search by meaning and keyword, then follow each hit to the turns that bear on it."""

    traits = Traits(concurrency=64, metered=True, uses_model=False)
    texts_to_embed = staticmethod(unit_texts)

    def __init__(self, context: Context, unit: str = "turn") -> None:
        self._embedder, self._unit = context.embedder, checked_unit(unit)
        self._turns: dict[int, Turn] = {}
        self._stored: list[Memory] = []

    def ingest(self, turns: list[Turn]) -> None:
        self._turns |= {turn.index: turn for turn in turns}
        self._stored += units(turns, self._unit)
        if not (texts := [memory.text for memory in self._stored]):
            return
        openers = [self._turns[min(memory.sources or ())] for memory in self._stored]
        self._sittings = np.array([_sitting(turn) for turn in openers])
        self._costs = _REPLY_COST * np.array([turn.role == "assistant" for turn in openers])
        self._costs += [_LENGTH_COST * min(1, len(text) / _LONG_CHARS) for text in texts]
        self._index_meanings(texts)
        self._index_words(texts)

    def _index_meanings(self, texts: list[str]) -> None:
        pieces = self._embedder.split(texts)
        self._firsts = [0, *accumulate(map(len, pieces))][:-1]
        vectors = self._embedder.embed([piece for parts in pieces for piece in parts])
        self._centre = vectors.mean(axis=0)
        self._pieces = self._centred(vectors)
        self._vectors = self._centred(self._embedder.embed(texts))

    def _index_words(self, texts: list[str]) -> None:
        """A word weighs more if it is rare, and if it is a name: never written in lower case."""
        self._holders: dict[str, list[int]] = defaultdict(list)
        self._words = [_stems(text.lower()) for text in texts]
        for at, words in enumerate(self._words):
            for word in words:
                self._holders[word].append(at)
        written = {stem for text in texts for stem in _stems(text)}
        self._weights = {
            word: (1 - math.log(len(own), len(texts) + 1)) ** 2 * (1 if word in written else _NAME)
            for word, own in self._holders.items()
        }
        self._norms = np.sqrt([sum(self._weights[w] for w in words) or 1 for words in self._words])

    def _centred(self, vectors: Any) -> Any:
        """Without what the whole history has in common, so that unrelated texts score about 0."""
        vectors = vectors - self._centre
        return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-6)

    def _cosines(self, vector: Any) -> Any:
        return np.maximum.reduceat(self._pieces @ vector, self._firsts)

    def _shared(self, weights: dict[str, float]) -> Any:
        """For each memory, the weight of those words that it holds."""
        total = np.zeros(len(self._stored))
        for word, weight in weights.items():
            total[self._holders[word]] += weight
        return total

    def _links(self, hit: int, meaning: Any, unused: dict[str, float]) -> Any:
        """How much each memory shares with `hit`, apart from what both share with the query."""
        links = _MEANING * (self._cosines(self._vectors[hit]) - meaning[hit] * meaning) - _CHANCE
        links += _WORDS * self._shared({word: unused[word] for word in self._words[hit]})
        together = abs(self._sittings - self._sittings[hit]) < 1
        before = hit - np.arange(len(links))
        # What ends a rule mostly comes in a later sitting, and what frames it shortly before it.
        frames = (together & (before > 0)) * _FRAME / (1 + abs(before) / _TURNS_A_SITTING)
        return links.clip(min=0) * np.where(together | (before > 0), _WEAK, 1) + frames

    def retrieve(self, query: str, k: int) -> list[Memory]:
        """Take the best memory, credit those that it links to, and repeat: so hops add up."""
        if not self._stored:
            return []
        asked = {w: self._weights[w] for w in _stems(query.lower()) if w in self._weights}
        meaning = self._cosines(self._centred(self._embedder.embed([query], query=True)[0]))
        direct = meaning + self._shared(asked) / self._norms / (sum(asked.values()) or 1) ** 0.5
        scores, unused = direct.copy(), self._weights | dict.fromkeys(asked, 0.0)
        hits: list[int] = []
        for place in range(min(k, len(self._stored))):
            # The last places go to plain search, for what only a reply or a long turn holds.
            worth = scores - self._costs if place < k - k // _ONE_PLAIN_HIT_IN else direct.copy()
            worth[hits] = -np.inf
            hits.append(hit := int(worth.argmax()))
            # Only a sure hit passes on much, and a word that has been followed counts for less.
            scores += scores[hit].clip(0, 1) ** 2 * self._links(hit, meaning, unused)
            unused |= {word: unused[word] / 2 for word in self._words[hit]}
        return [replace(self._stored[at], score=float(direct[at])) for at in hits]

    def stored(self) -> list[Memory]:
        return list(self._stored)
