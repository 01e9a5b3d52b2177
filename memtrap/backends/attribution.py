"""Finds the turns behind memories whose backend did not name them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from memtrap.backends.contract import Embedder, Memory
from memtrap.samples.turn import Turn

# Shorter text ("Thanks!") turns up inside other text by chance.
_LEAST_CONTAINED_CHARS = 20
# What a backend may add to verbatim turns: a role or date for each, and a heading.
_LABEL_CHARS, _MOST_UNEXPLAINED_CHARS = 24, 40
_LEAST_SIMILARITY = 0.3


def _flat(text: str) -> str:
    return " ".join(text.split()).casefold()


def _overlap(first: str, second: str) -> int:
    """The length of the longest end of `first` that `second` begins with, if it is long enough."""
    opening = second[:_LEAST_CONTAINED_CHARS]
    at = first.find(opening) if len(opening) == _LEAST_CONTAINED_CHARS else -1
    while at >= 0 and not second.startswith(first[at:]):
        at = first.find(opening, at + 1)
    return len(first) - at if at >= 0 else 0


def _held(text: str, contents: Sequence[tuple[Turn, str]]) -> tuple[list[int], int]:
    """The turns in `text`, and how many of its characters are in none.

    A short turn must be a line of its own. A turn may be cut by either end of `text`.
    """
    lines, left = {_flat(line) for line in text.splitlines()}, _flat(text)
    held = {c for t, c in contents if c in lines or f"{t.role}: {c}" in lines}
    # Longest first, so that a turn is not found inside another that quotes it.
    for content in sorted({c for _, c in contents if c in left}, key=lambda c: (-len(c), c)):
        if (content in held or len(content) >= _LEAST_CONTAINED_CHARS) and content in left:
            held.add(content)
            left = left.replace(content, "\0")
    unexplained = len(left)
    heads = [(_overlap(content, left), content) for _, content in contents]
    tails = [(_overlap(left, content), content) for _, content in contents]
    for length, content in (max(heads, default=(0, "")), max(tails, default=(0, ""))):
        if length:
            held.add(content)
            unexplained -= length
    found = [turn.index for turn, content in contents if content in held]
    return found, unexplained - _LABEL_CHARS * len(found)


def _traced(text: str, turns: Sequence[Turn]) -> tuple[list[int], int]:
    flat = _flat(text)
    contents = [(turn, _flat(turn.content)) for turn in turns if turn.content.strip()]
    same = [t.index for t, content in contents if flat in (content, f"{t.role}: {content}")]
    if same or not flat:
        return same, 0
    pieces = [turn.index for turn, content in contents if flat in content]
    if pieces and (len(flat) >= _LEAST_CONTAINED_CHARS or len(pieces) == 1):
        return pieces, 0
    return _held(text, contents)


def verbatim_sources(text: str, turns: Sequence[Turn]) -> list[int]:
    """The turns that `text` is, is a piece of, or holds; none if it also says much of its own."""
    found, unexplained = _traced(text, turns)
    return found if unexplained <= _MOST_UNEXPLAINED_CHARS else []


def with_verbatim_sources(memories: Sequence[Memory], turns: Sequence[Turn]) -> list[Memory]:
    """Fill in `sources` where the text shows them, and `time` from the latest source."""
    filled = []
    for memory in memories:
        sources = memory.sources or verbatim_sources(memory.text, turns) or None
        time = memory.time or (turns[max(sources)].time if sources else None)
        filled.append(replace(memory, sources=sources, time=time))
    return filled


def with_estimated_sources(
    memories: Sequence[Memory], turns: Sequence[Turn], embedder: Embedder
) -> list[Memory]:
    """Trace each memory that still has no source, line by line: by its words, else by meaning."""
    vectors = embedder.embed([turn.content for turn in turns])

    def estimate(text: str) -> list[int]:
        found = set(_traced(text, turns)[0])
        lines = [line for line in text.splitlines() if line.strip()]
        # A line that ends in a colon heads a list, and is no memory itself.
        facts = [line for line in lines if not line.rstrip().endswith(":")] or lines
        if rewritten := [line for line in facts if not verbatim_sources(line, turns)]:
            similarity = embedder.embed(rewritten) @ vectors.T
            found |= {int(row.argmax()) for row in similarity if row.max() >= _LEAST_SIMILARITY}
        return sorted(found)

    return [m if m.sources else replace(m, sources=estimate(m.text)) for m in memories]
