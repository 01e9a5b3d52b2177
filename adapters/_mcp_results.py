"""Turns what a tool returned into memories: one for each result, in the server's order."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from typing import Any

from ._batches import pieces

# A longer result could fill a budget of 400 tokens alone, so it is cut into pieces.
_WHOLE_BYTES, _PIECE_BYTES = 1200, 600


def _line(item: Any) -> str:
    if isinstance(item, dict):
        return "; ".join(f"{key}: {text}" for key, v in item.items() if (text := _line(v)))
    if isinstance(item, list):
        return " | ".join(filter(None, map(_line, item)))
    return "" if item is None else str(item)


def _items(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        yield from map(_line, value)
    elif isinstance(value, dict) and all(isinstance(v, list) for v in value.values()):
        yield from chain.from_iterable(map(_items, value.values()))
    else:
        yield _line(value)


def results(texts: Iterable[str]) -> list[str]:
    found: list[str] = []
    for text in texts:
        try:
            found += _items(json.loads(text))
        except ValueError:
            found.append(text)
    cut = (pieces(t, _PIECE_BYTES) if len(t.encode()) > _WHOLE_BYTES else [t] for t in found)
    return in_turn(cut)


def in_turn(lists: Iterable[Iterable[str]]) -> list[str]:
    """The first of each, then the second of each, and so on."""
    return list(filter(None, chain.from_iterable(zip_longest(*lists))))
