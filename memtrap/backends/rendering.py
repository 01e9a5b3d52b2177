"""How memories appear in a prompt: the same for every backend."""

from __future__ import annotations

import random
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from memtrap.backends.contract import Memory
from memtrap.text import count_tokens

_LEAST_PIECE_CHARS = 30
_DAY, _MINUTE, _SECOND = "%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%S"


def _note(memory: Memory, form: str = _DAY) -> str:
    # Quoted notes, because a small model takes "user:" lines for a transcript to continue.
    date = f"({memory.time:{form}}) " if memory.time else ""
    return f'- {date}"' + "\n  ".join(memory.text.strip().splitlines()) + '"'


def render(memories: Sequence[Memory]) -> str:
    """Memories of one day also show as much of their time as tells which came later."""
    shown = [memory for memory in memories if memory.text.strip()]
    days = defaultdict(set)
    for time in (memory.time for memory in shown if memory.time):
        days[time.date()].add(time.time().replace(microsecond=0))
    forms = {
        day: _MINUTE if len({(t.hour, t.minute) for t in times}) == len(times) else _SECOND
        for day, times in days.items()
        if len(times) > 1
    }
    return "\n".join(_note(m, forms.get(m.time.date(), _DAY) if m.time else _DAY) for m in shown)


def is_rendered(text: str, memories: Sequence[Memory]) -> bool:
    """The first exports showed days alone."""
    return text in (render(memories), "\n".join(map(_note, memories)))


def within_budget(memories: Sequence[Memory], tokens: int | None) -> list[Memory]:
    """The best memories that fit whole."""
    if tokens is None:
        return list(memories)
    # No note takes less than a token.
    counts = range(1, min(len(memories), tokens) + 1)
    return list(
        memories[: bisect(counts, tokens, key=lambda n: count_tokens(render(memories[:n])))]
    )


def cut_to_fit(kept: Sequence[Memory], memory: Memory, tokens: int) -> Memory | None:
    """As many whole words of `memory` as fit after `kept`. Its `sources` no longer hold."""
    text = memory.text.strip()[: tokens * 4 + 1]

    def is_over(size: int) -> bool:
        return count_tokens(render([*kept, replace(memory, text=text[:size])])) > tokens

    size = bisect(range(1, len(text) + 1), False, key=is_over)
    piece = re.sub(r"\s\S{0,30}$", "", text[: size + 1])[:size].rstrip()
    return replace(memory, text=piece, sources=None) if len(piece) >= _LEAST_PIECE_CHARS else None


def unrelated(pool: Sequence[str], tokens: int, seed: str) -> str:
    """Notes from `pool` that take `tokens`, to within a word."""
    chooser = random.Random(seed)
    lines: list[str] = []
    left = tokens * 4
    while left > 8:
        words = chooser.choice(pool).split()
        while len(words) > 1 and count_tokens(_note(Memory(" ".join(words)))) * 4 > left:
            words.pop()
        lines.append(_note(Memory(" ".join(words))))
        left -= len(lines[-1].encode()) + 1
    return "\n".join(lines)
