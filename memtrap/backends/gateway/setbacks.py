"""Tells a failed request that a system handled from one that it hid.

The system has handled it once later requests, whole or in parts, got answers for all of its text.
A request that brings other turns does not count: the system has moved on, and quotes the past.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

_TEXT_FIELDS = ("messages", "input", "instructions", "prompt", "content", "text", "output")
# A letter was sent again if it stands in a run of this many that was.
_RUN = 8
# A request brings a turn if it holds a piece of it of this many letters, or a shorter turn whole.
_PIECE = 32
_ESCAPE = re.compile(r"\\+(u[0-9a-fA-F]{4}|[nrt])")
_NO_LETTER = re.compile(r"[\W_]+")


def _letters(text: str) -> str:
    """Without spacing and JSON's escapes, which change when a system splits a text."""
    plain = _ESCAPE.sub(lambda escape: json.loads(f'"\\{escape[1]}"'), text)
    return _NO_LETTER.sub("", plain).lower()


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield _letters(value)
    elif isinstance(value, list | dict):
        for part in value if isinstance(value, list) else map(value.get, _TEXT_FIELDS):
            yield from _texts(part)


def _runs(texts: Iterable[str], size: int = _RUN) -> set[str]:
    return {text[at : at + size] for text in texts for at in range(max(len(text) - size, 0) + 1)}


def _places(texts: list[str], runs: set[str]) -> set[tuple[int, int]]:
    """The text and the position of each letter that stands in one of `runs`."""
    return {
        (number, place)
        for number, text in enumerate(texts)
        for at in range(max(len(text) - _RUN, 0) + 1)
        if text[at : at + _RUN] in runs
        for place in range(at, min(at + _RUN, len(text)))
    }


class History:
    """The turns that a system was given, as pieces to look for in its requests."""

    def __init__(self) -> None:
        self.turns: list[str] = []
        self._read = 0
        self._pieces: set[str] = set()

    def pieces_in(self, texts: list[str]) -> set[str]:
        for turn in map(_letters, self.turns[self._read :]):
            starts = (*range(0, len(turn) - _PIECE, _PIECE), max(len(turn) - _PIECE, 0))
            self._pieces |= {turn[at : at + _PIECE] for at in starts if len(turn) >= _RUN}
        self._read = len(self.turns)
        short = (piece for piece in self._pieces if len(piece) < _PIECE)
        found = {piece for piece in short if any(piece in text for text in texts)}
        return found | (self._pieces & _runs(texts, _PIECE))


@dataclass(eq=False)
class Setback:
    """A request that was refused, or whose reply was cut off."""

    cause: str
    embeds: bool
    # The driver's number for a reply that may be cached once it is handled.
    ticket: int | None
    # It came between two calls, so all that the instance says afterwards is in doubt.
    in_background: bool
    texts: list[str]
    pieces: set[str]
    unanswered: set[tuple[int, int]]


class Setbacks:
    """Those of one instance that are not handled yet."""

    def __init__(self) -> None:
        self.history = History()
        self.open: list[Setback] = []

    def add(self, body: Any, cause: str, embeds: bool, ticket: int | None, idle: bool) -> None:
        texts = list(_texts(body))
        pieces = self.history.pieces_in(texts)
        owed = {
            (number, place)
            for number, text in enumerate(texts)
            for place, letter in enumerate(text)
            # The prompt's own numbers, such as a count of parts or the time, may change.
            if not letter.isdigit() or not pieces
        }
        owed |= _places(texts, _runs(pieces))
        self.open.append(Setback(cause, embeds, ticket, idle, texts, pieces, owed))

    def answered(self, body: Any, embeds: bool, earlier: Iterable[Setback]) -> list[Setback]:
        """Takes out those of `earlier` that the answered request has made good, and gives them."""
        if not (waiting := [s for s in earlier if s.embeds == embeds and s in self.open]):
            return []
        texts = list(_texts(body))
        pieces, runs, handled = self.history.pieces_in(texts), _runs(texts), []
        for setback in waiting:
            if pieces <= setback.pieces and any(setback.texts):
                setback.unanswered -= _places(setback.texts, runs)
                if not setback.unanswered:
                    handled.append(setback)
                    self.open.remove(setback)
        return handled
