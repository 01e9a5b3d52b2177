"""The steps from what a backend returned to what the prompt shows, the same in every suite."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from memtrap.backends.attribution import with_estimated_sources, with_verbatim_sources
from memtrap.backends.contract import Embedder, Memory
from memtrap.backends.rendering import render, within_budget
from memtrap.embedding import DEFAULT_EMBEDDER
from memtrap.errors import describe
from memtrap.runs.manifest import Source
from memtrap.runs.records import Retrieval, StoredMemory
from memtrap.runs.runner import Runner
from memtrap.samples.schema import Sample
from memtrap.samples.turn import Turn


@dataclass(frozen=True)
class Search:
    """What a step may know. It notes in `record` what it did."""

    sample: Sample
    turns: Sequence[Turn]
    k: int | None
    budget: int | None
    embedder: Embedder
    record: Retrieval


def cut_to_k(memories: list[Memory], search: Search) -> list[Memory]:
    search.record.cut_to_k |= len(memories[: search.k]) < len(memories)
    return memories[: search.k]


def drop_blank(memories: list[Memory], search: Search) -> list[Memory]:
    return [memory for memory in memories if memory.text.strip()]


def trace_and_date(memories: list[Memory], search: Search) -> list[Memory]:
    return with_verbatim_sources(memories, search.turns)


def fit_budget(memories: list[Memory], search: Search) -> list[Memory]:
    kept = within_budget(memories, search.budget)
    search.record.cut_to_budget |= kept != memories
    return kept


def estimate_sources(memories: list[Memory], search: Search) -> list[Memory]:
    """Only where a metric needs them, since it takes the embedder."""
    labelled = search.sample.trap_turns or search.sample.evidence_turns
    if not labelled or all(memory.sources is not None for memory in memories):
        return memories
    search.record.estimated = True
    return with_estimated_sources(memories, search.turns, search.embedder)


Step = Callable[[list[Memory], Search], list[Memory]]
STEPS: list[Step] = [cut_to_k, drop_blank, trace_and_date, fit_budget, estimate_sources]
# A file's text goes into the prompt as it is, so its memories are only traced.
FILE_STEPS: list[Step] = [trace_and_date, estimate_sources]


async def apply_steps(
    run: Runner,
    record: Retrieval,
    memories: list[Memory],
    source: Source,
    sample: Sample,
    turns: Sequence[Turn],
) -> list[Memory]:
    """Take `memories` through the steps into `record`. A step that fails makes it an error."""
    k = None if not source.backend or run.settings.backend(source).exempt_from_k else source.k
    embedder = run.session.embedders[DEFAULT_EMBEDDER]
    search = Search(sample, turns, k, source.memory_tokens, embedder, record)

    def apply(memories: list[Memory]) -> list[Memory]:
        for step in STEPS if source.backend else FILE_STEPS:
            try:
                memories = step(memories, search)
            except Exception as error:
                record.error = f"{step.__name__}: {describe(error)}"
                return []
        return memories

    memories = await asyncio.to_thread(apply, memories)
    record.memories = [StoredMemory.of(memory) for memory in memories]
    if source.backend:
        record.text = render(memories)
    return memories
