"""Places the notes that a backend wrote beside the turns that they seem to come from.

This is only for a reader's eye, and the page calls it an estimate. No figure rests on it.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from memtrap.backends.copies import flat, stems
from memtrap.runs.records import Retrieval, StoredMemory
from memtrap.samples.turn import Turn

_LEAST_LETTERS, _LEAST_NEW_WORDS, _FAVOUR = 4, 3, 1.5


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    return frozenset(stem for stem in stems(text) if len(stem) >= _LEAST_LETTERS)


def origins(note: StoredMemory, turns: Sequence[Turn], labelled: Collection[int]) -> list[int]:
    """Of the turns that tracing found it like, those that add words to it which no other does."""
    if note.pieces is None:
        return note.sources or []
    traced = {*(note.sources or ()), *note.pieces}
    # A reply often echoes a labelled turn, and must not take its note from it.
    alike = sorted(traced | {at for at in labelled if at + 1 in traced})
    left, found = _words(note.text), list[int]()
    while True:
        shared = {at: len(left & _words(turns[at].content)) for at in alike}
        alike = [at for at in alike if shared[at] >= (_LEAST_NEW_WORDS if found else 1)]
        if not alike:
            return sorted(found) or note.sources or []
        found.append(max(alike, key=lambda at: shared[at] * (_FAVOUR if at in labelled else 1)))
        left -= _words(turns[found[-1]].content)


def left_out(retrieval: Retrieval) -> Iterator[tuple[StoredMemory, str]]:
    """The notes that are not whole in the prompt: "cut" by the budget, or only "stored"."""
    seen = [flat(memory.text) for memory in retrieval.memories]
    for where, wider in (("cut", retrieval.uncut), ("stored", retrieval.stored)):
        for note in wider.memories if wider else ():
            # A search may give a stored note with a date or a label added.
            if not any(flat(note.text) in text for text in seen):
                seen.append(flat(note.text))
                yield note, where
