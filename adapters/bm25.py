"""The lexical baseline."""

import re
import unicodedata
from itertools import pairwise
from typing import Any

from memtrap import Memory, Traits, Turn

from ._units import best_units, checked_choice, checked_unit, units
from ._words import words_of

_HAN = "\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_KANA, _HANGUL = "\u3041-\u309f\u30a1-\u30fa\u30fc-\u30ff", "\uac00-\ud7a3"
_THAI_LAO_BURMESE_KHMER = "\u0e01-\u0e4e\u0e81-\u0ece\u1000-\u103f\u1780-\u17d3"
# Spaces do not end the words of these scripts.
_UNSPACED = _HAN + _KANA + _HANGUL + _THAI_LAO_BURMESE_KHMER
_UNSPACED_RUN, _HAN_CHARACTER = re.compile(f"[{_UNSPACED}]+"), re.compile(f"[{_HAN}]")


def _words(texts: list[str], language: str) -> list[list[str]]:
    """Stems, and for scripts without spaces each pair of characters and each Han character."""
    import Stemmer
    from bm25s.stopwords import STOPWORDS_EN

    # A stemmer is not thread-safe, and costs next to nothing.
    stem = list if language == "none" else Stemmer.Stemmer(language).stemWords
    stopwords, found = set(STOPWORDS_EN), []
    for text in texts:
        text = unicodedata.normalize("NFKC", text).lower()
        spaced = words_of(_UNSPACED_RUN.sub(" ", text), 2)
        words = stem([word for word in spaced if word not in stopwords])
        for run in _UNSPACED_RUN.findall(text):
            words += [*map("".join, pairwise(run)), *_HAN_CHARACTER.findall(run)] or [run]
        found.append(words)
    return found


class BM25:
    """Keyword search with bm25s. A turn that shares no word with the query is not returned."""

    traits = Traits(concurrency=64, metered=True)

    def __init__(self, unit: str = "turn", stemmer: str = "english") -> None:
        import Stemmer

        self._unit = checked_unit(unit)
        self._language = checked_choice("stemmer", stemmer, "none", *Stemmer.algorithms())
        self._stored: list[Memory] = []
        self._index: Any = None

    def ingest(self, turns: list[Turn]) -> None:
        import bm25s

        self._stored += units(turns, self._unit)
        words = _words([memory.text for memory in self._stored], self._language)
        if any(words):
            self._index = bm25s.BM25()
            self._index.index(words, show_progress=False)

    def retrieve(self, query: str, k: int) -> list[Memory]:
        words = _words([query], self._language)[0]
        if self._index is None or not words:
            return []
        scores = self._index.get_scores(words).tolist()
        return best_units(self._stored, [hit for hit in enumerate(scores) if hit[1] > 0], k)
