"""Finds the turn that a quotation names, whatever its case, marks, spaces and Unicode form."""

import heapq
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import regex

from memtrap.base.text import shorten
from memtrap.base.words import split_words
from memtrap.samples.fields import FieldError
from memtrap.samples.turn import Turn

CANDIDATES = 5
_SPEAKER = regex.compile(r"\s*(user|assistant|system):\s", regex.IGNORECASE)
# U+02BC is an apostrophe that Unicode counts as a letter.
_NO_LETTER = regex.compile(r"[^\p{L}\p{N}\p{M}]|[\u02bc\p{Variation_Selector}]")
_NO_BARE_LETTER = regex.compile(r"[^\p{L}\p{N}]|\u02bc")
_BEFORE, _SHOWN = 60, 200


class Match(NamedTuple):
    turn: Turn
    # The quoted words, as the turn spells them.
    text: str

    def __str__(self) -> str:
        return f'turn {self.turn.index} ({self.turn.role}): "{excerpt(self.turn, self.text)}"'


def excerpt(turn: Turn, words: str = "") -> str:
    """The turn, or of a long one, the part around `words`."""
    start = max(0, turn.content.find(words) - _BEFORE) if len(turn.content) > _SHOWN else 0
    return "…" * bool(start) + shorten(turn.content[start:], _SHOWN)


def _letters(text: str, dropped: Any = _NO_LETTER) -> str:
    # Signs go first, since some, such as that of a trade mark, would turn into letters.
    plain = unicodedata.normalize("NFKD", dropped.sub("", text))
    return str(dropped.sub("", plain.casefold()))


@lru_cache(maxsize=1024)
def _roughly(text: str) -> str:
    """Its letters without their marks: a quick first test of each turn of a large export."""
    return _letters(text.replace(" ", ""), _NO_BARE_LETTER)


def _spelt(text: str) -> tuple[str, dict[int, int], dict[int, int]]:
    """Its letters; and by their place among those, where in `text` the words start and end."""
    starts: dict[int, int] = {}
    ends: dict[int, int] = {}
    letters, at = "", 0
    for word in split_words(text):
        start, own = text.index(word, at), _letters(word)
        # Or 1.5 would be 15.
        letters += "." * (letters[-1:].isdigit() and own[:1].isdigit())
        at = start + len(word)
        starts[len(letters)] = start
        letters += own
        ends.setdefault(len(letters), at)
    return letters, starts, ends


class Quotation:
    """Whole words of one turn. A leading "user: " or "assistant: " says who spoke them."""

    def __init__(self, given: str) -> None:
        speaker = _SPEAKER.match(given)
        self.given, self._role = given, speaker and speaker[1].lower()
        self._text = given[speaker.end() :] if speaker else given
        self.spelling = _spelt(self._text)[0]
        if not self.spelling:
            raise FieldError(f'the quotation "{shorten(given)}" has no words. Quote some.')

    def matches(self, turns: Iterable[Turn]) -> Iterator[Match]:
        wanted, rough = self.spelling, _roughly(self._text)
        for turn in turns:
            if self._role in (None, turn.role) and rough in _roughly(turn.content):
                letters, starts, ends = _spelt(turn.content)
                for at, start in starts.items():
                    if letters.startswith(wanted, at) and at + len(wanted) in ends:
                        yield Match(turn, turn.content[start : ends[at + len(wanted)]])
                        break

    def unmatched(self, turns: Iterable[Turn]) -> FieldError:
        """The error for a quotation that is in none of `turns`, with those most like it."""
        own = set(split_words(self._text.casefold()))

        def shared(turn: Turn) -> tuple[int, int]:
            return len(own.intersection(split_words(turn.content.casefold()))), -len(turn.content)

        nearest = (turn for turn in heapq.nlargest(3, turns, key=shared) if shared(turn)[0])
        shown = "".join(f"\n  {Match(turn, max(sorted(own), key=len))}" for turn in nearest)
        return FieldError(
            f'no turn says "{shorten(self.given)}". Copy whole words from one turn.'
            + f" The nearest are:{shown}" * bool(shown)
        )

    def find(self, turns: Sequence[Turn]) -> Match:
        found = list(self.matches(turns))
        if not found:
            raise self.unmatched(turns)
        if len(found) > 1:
            cure = "Quote more of the one that you mean."
            if len({match.turn.role for match in found}) > 1:
                cure = f'{cure[:-1]}, or begin with its speaker, as in "user: …".'
            elif len({_spelt(match.turn.content)[0] for match in found}) == 1:
                cure = "They are the same, so take all but one out of the conversation."
            raise FieldError(
                f'{len(found)} turns say "{shorten(self.given)}". {cure}'
                + "".join(f"\n  {match}" for match in found[:CANDIDATES])
            )
        return found[0]
