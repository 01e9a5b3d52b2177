"""Finds the runs of words that a text copies from a history."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from memtrap.base.words import split_words
from memtrap.samples.turn import Turn

# Fewer words, or fewer letters than this ("Thanks a lot!"), turn up inside other text by chance.
_SHORTEST_RUN, _LEAST_LETTERS = 3, 15
_STEM_LETTERS, _FEW_PLACES = 5, 8
# Each a turn, and a word in it.
Places = list[tuple[int, int]]


def words(text: str) -> list[str]:
    return split_words(text.casefold())


def stems(text: str) -> set[str]:
    return {word[:_STEM_LETTERS] for word in words(text)}


def letters(some: Sequence[str]) -> int:
    return sum(map(len, some))


def flat(text: str) -> str:
    return " ".join(text.split()).casefold()


def phrases(text: str) -> set[tuple[str, ...]]:
    own = words(text)
    return {tuple(own[at : at + _SHORTEST_RUN]) for at in range(len(own) - _SHORTEST_RUN + 1)}


class Run(NamedTuple):
    """Words that a text and a turn share, by their places in each."""

    turn: int
    in_turn: range
    in_text: range


class Index:
    def __init__(self, turns: Sequence[Turn]) -> None:
        self.words = [words(turn.content) for turn in turns]
        self._every_word = "\n".join(map(" ".join, self.words))
        self._whole: dict[str, list[int]] = defaultdict(list)
        self._starts: dict[tuple[str, ...], Places] = defaultdict(list)
        self._by_next: dict[int, Mapping[tuple[str, ...], Places]] = {}
        for number, (turn, own) in enumerate(zip(turns, self.words, strict=True)):
            for form in (turn.content, f"{turn.role}: {turn.content}") * bool(turn.content.strip()):
                self._whole[flat(form)].append(number)
            for at in range(len(own) - _SHORTEST_RUN + 1):
                self._starts[tuple(own[at : at + _SHORTEST_RUN])].append((number, at))

    def same(self, text: str, claimed: Collection[int] = ()) -> list[int]:
        """The turns that are `text`. Of several, those that are `claimed`."""
        found = self._whole.get(flat(text), [])
        return [turn for turn in found if turn in claimed] or found

    @cached_property
    def _stem_counts(self) -> Counter[str]:
        return Counter(stem for own in self.words for stem in stems(" ".join(own)))

    def rare_share(self, turn: int, said: set[str]) -> float:
        """How much of a turn is among the stems `said`, with rare words counting most."""
        own = sorted(stems(" ".join(self.words[turn])))
        weights = {s: math.log((len(self.words) + 1) / self._stem_counts[s]) for s in own}
        return sum(weights[s] for s in own if s in said) / (sum(weights.values()) or 1)

    def quotes(self, text: str) -> bool:
        return " ".join(words(text)) in self._every_word

    def _candidates(self, text: list[str], start: int) -> Places:
        """Places among which are the longest copies. A stock phrase is narrowed word by word."""
        size = _SHORTEST_RUN
        places = self._starts.get(tuple(text[start : start + size]), [])
        while len(places) > _FEW_PLACES and start + size < len(text):
            if id(places) not in self._by_next:
                groups = defaultdict(list)
                for turn, at in places:
                    groups[tuple(self.words[turn][at + size : at + size + 1])].append((turn, at))
                self._by_next.setdefault(id(places), groups)
            if not (fewer := self._by_next[id(places)].get((text[start + size],))):
                break
            places, size = fewer, size + 1
        return places

    def _longest(self, text: list[str], start: int, claimed: Collection[int]) -> list[Run]:
        """On a tie, a whole turn wins over one that quotes it, and then a claimed one."""
        ranked = defaultdict(list)
        for turn, at in self._candidates(text, start):
            own, size = self.words[turn], _SHORTEST_RUN
            most = min(len(own) - at, len(text) - start)
            while size < most and own[at + size] == text[start + size]:
                size += 1
            # A copy may end in the middle of a word.
            stub = size < most and own[at + size].startswith(text[start + size])
            run = Run(turn, range(at, at + size), range(start, start + size + stub))
            ranked[size, size == len(own), turn in claimed].append(run)
        return ranked[max(ranked)] if ranked else []

    def runs(self, text: str, claimed: Collection[int] = ()) -> Iterator[Run]:
        """From the left, each as long as it can be. A short turn must be a line, or be claimed."""
        own, start = words(text), 0
        while start < len(own):
            found = self._longest(own, start, claimed)
            if found and letters(own[start : found[0].in_text.stop]) >= _LEAST_LETTERS:
                yield from found
                start = found[0].in_text.stop
            else:
                start += 1
        short = {turn for line in text.splitlines() for turn in self.same(line, claimed)}
        spaced = f" {' '.join(own)} "
        for turn in {*short, *claimed}:
            some = self.words[turn]
            if len(some) < _SHORTEST_RUN or letters(some) < _LEAST_LETTERS:
                at = spaced.find(f" {' '.join(some)} ")
                if at >= 0 or turn in short:
                    first = spaced.count(" ", 0, max(at, 0))
                    yield Run(turn, range(len(some)), range(first, first + len(some)))


@dataclass(frozen=True)
class _History:
    """A cheap key: it is looked up for each memory, and so must not hash every turn."""

    turns: tuple[Turn, ...]

    def __hash__(self) -> int:
        return hash((len(self.turns), self.turns[:1], self.turns[-1:]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _History) and (
            self.turns is other.turns or self.turns == other.turns
        )


@lru_cache(maxsize=8)
def _index_of(history: _History) -> Index:
    return Index(history.turns)


def index_of(turns: tuple[Turn, ...]) -> Index:
    return _index_of(_History(turns))
