"""How memories appear in a prompt: the same for every backend."""

import random
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from memtrap.backends.contract import Memory
from memtrap.base.text import count_tokens

_LEAST_PIECE_CHARS = 30
_DAY, _MINUTE, _SECOND = "%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%S"


def in_one_zone(times: Sequence[datetime | None]) -> list[datetime | None]:
    """As the clock read in the zone of the latest. A time without a zone counts as UTC."""
    aware = [time and time.replace(tzinfo=time.tzinfo or UTC) for time in times]
    latest = max(filter(None, aware), default=None)

    def moved(time: datetime) -> datetime:
        # Some systems give the year 1 for no date.
        with suppress(OverflowError):
            time = time.astimezone(latest.tzinfo if latest else UTC)
        return time.replace(tzinfo=None)

    return [time and moved(time) for time in aware]


def stamps(times: Sequence[datetime | None], *, clocks: bool = True) -> list[str]:
    """Each one's day in brackets, and with `clocks` as much of its time as tells their order."""
    times = in_one_zone(times)
    days = defaultdict(set)
    for time in filter(None, times):
        days[time.date()].add(time.time().replace(microsecond=0))
    forms = {
        day: _MINUTE if len({(t.hour, t.minute) for t in own}) == len(own) else _SECOND
        for day, own in days.items()
        if clocks and len(own) > 1
    }
    return [f"({time:{forms.get(time.date(), _DAY)}}) " if time else "" for time in times]


def _note(memory: Memory, stamp: str = "") -> str:
    # Quoted notes, because a small model takes "user:" lines for a transcript to continue.
    return f'- {stamp}"' + "\n  ".join(memory.text.strip().splitlines()) + '"'


def render(memories: Sequence[Memory], *, clocks: bool = True) -> str:
    """A dated note for each memory that has text."""
    shown = [memory for memory in memories if memory.text.strip()]
    return "\n".join(map(_note, shown, stamps([memory.time for memory in shown], clocks=clocks)))


def is_rendered(text: str, memories: Sequence[Memory]) -> bool:
    """Earlier exports ignored zones, and the first showed days alone."""
    local = [replace(m, time=m.time and m.time.replace(tzinfo=None)) for m in memories]
    return text in (render(memories), render(local), render(local, clocks=False))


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
