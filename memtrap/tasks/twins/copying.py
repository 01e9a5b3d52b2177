"""Tells whether memories keep what matters of a turn, whatever their case, marks and edges."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from memtrap.backends.copies import squashed, unescaped, words

# Shorter stretches of letters turn up in other turns by chance.
_LEAST_LETTERS = 12
_CLAUSE_END = re.compile(r"[.!?;:,]\s|\n|[\u3002\uff01\uff1f\uff0c]")
# How far what differs between the twins is widened towards the ends of its clause.
_CLAUSE_WORDS = 6
_NEGATIONS = frozenset(["no", "not", "t", "never", "none", "nor", "neither", "cannot", "without"])
_NUMBERS = re.compile(
    r"\d+|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|dozen|half|double|quarter"
)


class Copied:
    """One turn, and which of its letters the memories so far have copied. Pieces add up."""

    def __init__(self, turn: Wording) -> None:
        self._turn, self._letters = turn, bytearray(len(turn.letters))

    def _mark(self, start: int, size: int) -> None:
        self._letters[start : start + size] = b"\1" * size

    def add(self, text: str, claimed: bool) -> None:
        for letters in {squashed(text), squashed(unescaped(text))}:
            self._add_letters(letters, claimed)

    def _add_letters(self, memory: str, claimed: bool) -> None:
        """A scrap counts if it is claimed, or is the turn's start or end."""
        turn = self._turn.letters
        if claimed and 0 < len(memory) < _LEAST_LETTERS and memory in turn:
            self._mark(turn.index(memory), len(memory))
        size = min(_LEAST_LETTERS, len(turn))
        for start in range(len(turn) - size + 1):
            if turn[start : start + size] in memory:
                self._mark(start, size)
        for size in range(1, min(_LEAST_LETTERS, len(turn))):
            if memory.endswith(turn[:size]):
                self._mark(0, size)
            if memory.startswith(turn[-size:]):
                self._mark(len(turn) - size, size)

    def has(self, places: Iterable[int]) -> bool:
        ends = self._turn.ends
        return all(all(self._letters[ends[at] : ends[at + 1]]) for at in places)

    @property
    def is_half(self) -> bool:
        return 2 * sum(self._letters) >= len(self._letters)

    def drops_a_negation(self, places: Iterable[int]) -> bool:
        """Whether most of the turn is there, but not a word among `places` that reverses it."""
        return self.is_half and not self.has(at for at in places if self._turn.negates(at))


class Wording:
    """A turn's words, and the places of those that matter."""

    def __init__(self, text: str) -> None:
        clauses = [words(clause) for clause in _CLAUSE_END.split(text)]
        self.words = [word for clause in clauses for word in clause]
        self._edges = [0, *accumulate(map(len, clauses))]
        parts = [*map(squashed, self.words)]
        self.letters, self.ends = "".join(parts), [0, *accumulate(map(len, parts))]

    def negates(self, at: int) -> bool:
        return self.words[at] in _NEGATIONS

    def quoting(self, phrase: str) -> range:
        """The first place of `phrase`, or nothing."""
        some = words(phrase)
        starts = (at for at in range(len(self.words)) if self.words[at : at + len(some)] == some)
        return next((range(at, at + len(some)) for at in starts), range(0))

    def answering(self, answers: Sequence[str]) -> Sequence[int]:
        """What an answer needs of an unlabelled turn: that answer, or else the turn's numbers."""
        numbers = [at for at, word in enumerate(self.words) if _NUMBERS.fullmatch(word)]
        return next(filter(None, map(self.quoting, answers)), numbers)

    def differing(self, other: Wording) -> range:
        """From the first word that `other` does not share to the last, with their clauses."""
        steps = SequenceMatcher(None, self.words, other.words, autojunk=False).get_opcodes()
        if not (spans := [step[1:3] for step in steps if step[0] != "equal"]):
            return range(0)
        start, stop = spans[0][0], spans[-1][1]
        if start == stop:
            start, stop = max(0, start - 1), min(len(self.words), stop + 1)
        before = max(edge for edge in self._edges if edge <= start)
        after = min(edge for edge in self._edges if edge >= stop)
        return range(max(before, start - _CLAUSE_WORDS), min(after, stop + _CLAUSE_WORDS))
