"""Takes the filler of twins from the user's own conversations."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path

from memtrap.base.errors import InputError
from memtrap.base.files import digest, json_files
from memtrap.base.notices import notice
from memtrap.construct.seeds import Exchange
from memtrap.construct.twins.seeds import TwinSeed
from memtrap.construct.twins.sparse import PARTS, Filler, exchange_tokens
from memtrap.samples.logs import LOGS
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


def log_files(paths: Iterable[Path]) -> list[Path]:
    """Each file once, with those under a folder in its place."""
    files = (file for path in paths for file in (json_files(path) if path.is_dir() else [path]))
    return list({file.resolve(): file for file in files}.values())


def _conversations(path: Path) -> Iterator[list[Exchange]]:
    """A folder may hold other files too, as an export does. A named file must be of use."""
    count = 0
    for file in log_files([path]):
        for turns in read_conversations(file):
            exchanges = list(_exchanges(turns))
            count += len(exchanges)
            yield exchanges
    if not count:
        raise InputError(
            f"{path}: no user's turn in it has a reply. Name a benchmark, "
            f"or one of these: {', '.join(log.name for log in LOGS)}."
        )


def read_filler(paths: Sequence[Path], tokens: int, seeds: Iterable[TwinSeed]) -> Filler:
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
        for path in paths
        for exchanges in _conversations(path)
        for stretch in _stretches(filter(is_usable, exchanges), tokens // (2 * PARTS))
    )
    kept = heapq.nsmallest(_MOST_STRETCHES, stretches, key=lambda own: digest(dict(own[0])))
    long = f"{counts['long']:,} exchanges are too long for histories of {tokens:,} tokens"
    named = ", ".join(map(str, paths))
    if not kept:
        raise InputError(
            f"{named}: all its {long}. Raise --history-tokens."
            if counts["long"]
            else f"{named}: every exchange in it is a seed's own. Name other conversations."
        )
    notice(
        f"{named}: {counts['usable']:,} exchanges of filler. The twins will hold that text, "
        "so share them only where you would share it." + f" Another {long}." * bool(counts["long"])
    )
    return kept
