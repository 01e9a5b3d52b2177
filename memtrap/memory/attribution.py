"""Finds the turns behind memories whose backend did not name them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from memtrap.memory.contract import Embedder, Memory
from memtrap.samples.turn import Turn

# Shorter text ("Thanks!") turns up inside other text by chance.
_LEAST_CONTAINED_CHARS = 20
_LEAST_SIMILARITY = 0.3


def _flat(text: str) -> str:
    return " ".join(text.split()).casefold()


def _held(text: str, contents: Sequence[tuple[Turn, str]]) -> list[int]:
    """The turns that `text` holds whole. A short one must be a line of its own."""
    lines, left = {_flat(line) for line in text.splitlines()}, _flat(text)
    held = {c for t, c in contents if c in lines or f"{t.role}: {c}" in lines}
    # Longest first, so that a turn is not found inside another that quotes it.
    for content in sorted({c for _, c in contents if c in left}, key=lambda c: (-len(c), c)):
        if len(content) >= _LEAST_CONTAINED_CHARS and content in left:
            held.add(content)
            left = left.replace(content, "\0")
    return [turn.index for turn, content in contents if content in held]


def verbatim_sources(text: str, turns: Sequence[Turn]) -> list[int]:
    """The turns that `text` is, is a piece of, or holds whole."""
    flat = _flat(text)
    contents = [(turn, _flat(turn.content)) for turn in turns if turn.content.strip()]
    same = [t.index for t, content in contents if flat in (content, f"{t.role}: {content}")]
    if same or not flat:
        return same
    pieces = [turn.index for turn, content in contents if flat in content]
    if pieces and (len(flat) >= _LEAST_CONTAINED_CHARS or len(pieces) == 1):
        return pieces
    return _held(text, contents)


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
    """Give each memory that still has no source its most similar turn, if any is near."""
    similarity = (
        embedder.embed([memory.text for memory in memories])
        @ embedder.embed([turn.content for turn in turns]).T
    )
    return [
        memory
        if memory.sources
        else replace(memory, sources=[int(row.argmax())] if row.max() >= _LEAST_SIMILARITY else [])
        for memory, row in zip(memories, similarity, strict=True)
    ]
