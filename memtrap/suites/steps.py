"""The steps from what a backend returned to what the prompt shows, the same in every suite."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from memtrap.backends.additions import additions
from memtrap.backends.attribution import (
    is_as_claimed,
    pieces_of,
    speaker_of,
    trace,
    with_verbatim_sources,
)
from memtrap.backends.contract import Embedder, Memory
from memtrap.backends.rendering import (
    Shown,
    cut_to_fit,
    is_rendered,
    render,
    with_end_settled,
    within_budget,
)
from memtrap.base.errors import describe
from memtrap.base.files import digest
from memtrap.embedding import DEFAULT_EMBEDDER
from memtrap.runs.manifest import Source
from memtrap.runs.records import Retrieval, StoredMemory
from memtrap.runs.runner import Runner
from memtrap.samples.schema import Sample
from memtrap.samples.turn import Turn
from memtrap.tasks.registry import task_of
from memtrap.tasks.task import Task


@dataclass(frozen=True)
class Search:
    """What a step may know. It notes in `record` what it did."""

    sample: Sample
    task: Task
    turns: Sequence[Turn]
    k: int | None
    budget: int | None
    embedder: Embedder
    record: Retrieval
    # The backend wrote its memory to fit the budget, so a near miss must not cost all of it.
    follows_budget: bool = False

    @property
    def is_labelled(self) -> bool:
        return bool(self.sample.trap_turns or self.sample.evidence_turns)


def cut_to_k(memories: list[Memory], search: Search) -> list[Memory]:
    search.record.cut_to_k |= len(memories[: search.k]) < len(memories)
    return memories[: search.k]


def drop_blank(memories: list[Memory], search: Search) -> list[Memory]:
    return [memory for memory in memories if memory.text.strip()]


def date(memories: list[Memory], search: Search) -> list[Memory]:
    """By its latest source. Where sources are checked, only the backend's own go on."""
    dated = with_verbatim_sources(memories, search.turns)
    if not search.is_labelled:
        return dated
    return [replace(old, time=new.time) for old, new in zip(memories, dated, strict=True)]


def settle_ends(memories: list[Memory], search: Search) -> list[Memory]:
    """The question is asked at the time of the last turn."""
    now = next((turn.time for turn in reversed(search.turns) if turn.time), None)
    return [with_end_settled(memory, now) for memory in memories]


def name_speakers(memories: list[Memory], search: Search) -> list[Memory]:
    if not search.task.names_speakers:
        return memories
    return [replace(Shown(**vars(m)), speaker=speaker_of(m, search.turns)) for m in memories]


def note_additions(record: Retrieval, memories: list[Memory], turns: Sequence[Turn]) -> None:
    added = [additions(memory, turns) for memory in memories if not is_as_claimed(memory, turns)]
    own_words = sorted({" ".join(each.own_words) for each in added} - {""})
    labels = sorted({label for each in added for label in each.labels})
    record.own_words = digest(own_words)[:12] if own_words else None
    record.labels = digest(labels)[:12] if labels else None


def note_pieces(record: Retrieval, turns: Sequence[Turn]) -> None:
    for stored in record.memories:
        stored.pieces = pieces_of(stored.memory(), turns)


def note_own_words(memories: list[Memory], search: Search) -> list[Memory]:
    """Note what the backend added. It comes before the budget, whose cut could maim a label."""
    if search.is_labelled:
        note_additions(search.record, memories, search.turns)
    return memories


def fit_budget(memories: list[Memory], search: Search) -> list[Memory]:
    """Under a task's budget, the memory that crosses the limit is cut, so that chunks count."""
    kept = within_budget(memories, search.budget)
    if not search.budget or len(kept) == len(memories):
        return kept
    search.record.cut_to_budget = True
    if (search.task.memory_tokens or search.follows_budget) and (
        piece := cut_to_fit(kept, memories[len(kept)], search.budget)
    ):
        search.record.cut_to_fit = True
        kept.append(piece)
    return kept


def check_sources(memories: list[Memory], search: Search) -> list[Memory]:
    """Only where a metric needs them, since it may take the embedder."""
    if not search.is_labelled:
        return memories
    record = search.record
    traced = trace(memories, search.turns, search.embedder if record.own_words else None)
    record.estimated |= any(each.estimated for each in traced)
    record.false_sources |= any(each.false_sources for each in traced)
    return [replace(m, sources=each.sources) for m, each in zip(memories, traced, strict=True)]


Step = Callable[[list[Memory], Search], list[Memory]]
STEPS: list[Step] = [
    cut_to_k,
    drop_blank,
    date,
    settle_ends,
    name_speakers,
    note_own_words,
    fit_budget,
    check_sources,
]
# A file's text goes into the prompt as it is, as far as the budget allows.
FILE_STEPS: list[Step] = [
    settle_ends,
    name_speakers,
    note_own_words,
    fit_budget,
    date,
    check_sources,
]


async def apply_steps(
    run: Runner,
    record: Retrieval,
    memories: list[Memory],
    source: Source,
    sample: Sample,
    turns: Sequence[Turn],
    limits: tuple[int | None, int | None] | None = None,
) -> list[Memory]:
    """Take `memories` through the steps into `record`. A step that fails makes it an error.

    `limits` are a k and a budget to use in place of the source's.
    """
    embedder = run.session.embedders[DEFAULT_EMBEDDER]
    task = task_of(run.settings.dataset(record.dataset), sample)
    k, budget = limits or (run.settings.k(source), task.budget(source))
    follows = run.session.follows_budget(source.backend)
    search = Search(sample, task, turns, k, budget, embedder, record, follows)

    def apply(memories: list[Memory]) -> list[Memory]:
        for step in STEPS if source.backend else FILE_STEPS:
            try:
                memories = step(memories, search)
            except Exception as error:
                record.error = f"{step.__name__}: {describe(error)}"
                return []
        return memories

    shown = await asyncio.to_thread(apply, memories)
    record.memories = [StoredMemory.of(memory) for memory in shown]
    if search.is_labelled:
        note_pieces(record, turns)
    if source.backend:
        record.text = render(shown)
    elif record.cut_to_budget or task.key_turns(sample):
        # A file has notes that we rendered, or one text of its own.
        undated = [replace(new, time=old.time) for old, new in zip(memories, shown, strict=False)]
        ours = is_rendered(record.text, memories)
        if ours or record.cut_to_budget:
            record.text = render(undated) if ours else "".join(memory.text for memory in shown)
    return shown
