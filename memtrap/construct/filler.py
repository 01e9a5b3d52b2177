"""Takes the filler of twins from the user's own conversations."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from pathlib import Path

from memtrap.construct.seeds import Exchange
from memtrap.construct.twin_seeds import TwinSeed
from memtrap.construct.twins import PARTS, Filler, exchange_tokens
from memtrap.errors import InputError
from memtrap.files import digest
from memtrap.notices import notice
from memtrap.samples.reader import read_conversations
from memtrap.samples.turn import Turn

# So that a file of gigabytes need not fit in memory.
_MOST_STRETCHES = 20_000
# One pasted document must not make most of a history.
_LONGEST_SHARE = 0.25


def _exchanges(turns: Iterable[Turn]) -> Iterator[Exchange]:
    spoken = (turn for turn in turns if turn.role != "system" and turn.content.strip())
    runs = groupby(spoken, lambda turn: turn.role)
    merged = ((role, "\n".join(turn.content for turn in run)) for role, run in runs)
    for (role, text), (_, reply) in pairwise(merged):
        if role == "user":
            yield Exchange(user=text, assistant=reply)


def _stretches(exchanges: Iterable[Exchange], tokens: int) -> Iterator[list[Exchange]]:
    stretch: list[Exchange] = []
    for exchange in exchanges:
        if stretch and sum(map(exchange_tokens, [*stretch, exchange])) > tokens:
            yield stretch
            stretch = []
        stretch.append(exchange)
    if stretch:
        yield stretch


def read_filler(path: Path, tokens: int, seeds: Iterable[TwinSeed]) -> Filler:
    """Stretches of conversation, for histories of `tokens`. None is a part of a seed."""
    planted = {e.user for s in seeds for e in (s.rule, *s.uses, *s.between, s.lifted, s.kept)}
    seen: set[str] = set()
    counts: Counter[str] = Counter()

    def is_usable(exchange: Exchange) -> bool:
        key = digest([exchange.user, exchange.assistant])
        if key in seen or exchange.user in planted:
            return False
        seen.add(key)
        fits = exchange_tokens(exchange) <= tokens * _LONGEST_SHARE
        counts["usable" if fits else "long"] += 1
        return fits

    # Short enough that every part of a history gets some.
    stretches = (
        stretch
        for turns in read_conversations(path)
        for stretch in _stretches(filter(is_usable, _exchanges(turns)), tokens // (2 * PARTS))
    )
    kept = heapq.nsmallest(_MOST_STRETCHES, stretches, key=lambda own: digest(dict(own[0])))
    long = f"{counts['long']:,} exchanges are too long for histories of {tokens:,} tokens"
    if not kept:
        raise InputError(
            f"{path}: all its {long}. Raise --history-tokens."
            if counts["long"]
            else f"{path}: no user's turn in it has a reply. Name a file of conversations."
        )
    notice(
        f"{path.name} has {counts['usable']:,} exchanges of filler. The twins will hold that text, "
        "so share them only where you would share it." + f" Another {long}." * bool(counts["long"])
    )
    return kept
