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


def verbatim_sources(text: str, turns: Sequence[Turn]) -> list[int]:
    """The turns that `text` is, holds whole, or is a piece of."""
    text = _flat(text)
    contents = [(turn, _flat(turn.content)) for turn in turns if turn.content.strip()]
    same = [t.index for t, content in contents if text in (content, f"{t.role}: {content}")]
    if same:
        return same
    held = [(t.index, c) for t, c in contents if len(c) >= _LEAST_CONTAINED_CHARS and c in text]
    if held:
        return [i for i, c in held if not any(c != other and c in other for _, other in held)]
    pieces = [turn.index for turn, content in contents if text in content]
    return pieces if len(text) >= _LEAST_CONTAINED_CHARS or len(pieces) == 1 else []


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
