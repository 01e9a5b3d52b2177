"""The retrieve stage: one ingest of a history, then each of its questions at each k."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence

from memtrap.errors import describe
from memtrap.memory.attribution import with_estimated_sources, with_verbatim_sources
from memtrap.memory.contract import DEFAULT_EMBEDDER, Memory
from memtrap.memory.host import BackendError
from memtrap.memory.rendering import render, within_budget
from memtrap.memory.spec import BackendSpec
from memtrap.runs.manifest import Settings, Source
from memtrap.runs.records import Retrieval, StoredMemory
from memtrap.runs.session import Session
from memtrap.runs.store import Store
from memtrap.samples.schema import History, Sample

STAGE = "retrieve"
Wanted = list[tuple[Sample, Source]]


class Retriever:
    def __init__(self, settings: Settings, session: Session, store: Store) -> None:
        self._settings, self._session, self._store = settings, session, store

    def wanted(self, history: History, label: str | None) -> Wanted:
        """What this backend has yet to retrieve, errors included."""
        return [
            (sample, source)
            for sample in history.samples
            for source in self._settings.sources
            if source.backend == label
            if not (done := self._store.get(Retrieval, (history.dataset, sample.id, source.name)))
            or done.error
        ]

    def _record(self, retrieval: Retrieval) -> None:
        self._store.append(retrieval)
        self._session.progress.advance(STAGE)

    async def _attribute(
        self, retrieval: Retrieval, memories: Sequence[Memory], history: History, sample: Sample
    ) -> None:
        """Store `memories`, with their sources where a metric needs them."""
        labelled = sample.trap_turns or sample.evidence_turns
        if labelled and any(memory.sources is None for memory in memories):
            try:
                embedder = self._session.embedders[DEFAULT_EMBEDDER]
                memories = await asyncio.to_thread(
                    with_estimated_sources, memories, history.turns, embedder
                )
                retrieval.estimated = True
            except Exception as error:
                retrieval.error = f"attribution: {describe(error)}"
        retrieval.memories = [StoredMemory.of(memory) for memory in memories]

    async def _retrieval(
        self, history: History, sample: Sample, source: Source, found: list[Memory]
    ) -> Retrieval:
        exempt = self._session.described[source.backend or ""].traits.exempt_from_k
        cut = found if exempt else found[: source.k]
        memories = with_verbatim_sources([m for m in cut if m.text.strip()], history.turns)
        kept = within_budget(memories, source.memory_tokens)
        retrieval = Retrieval(
            dataset=history.dataset,
            sample=sample.id,
            source=source.name,
            text=render(kept),
            cut_to_k=len(cut) < len(found),
            cut_to_budget=len(kept) < len(memories),
        )
        await self._attribute(retrieval, kept, history, sample)
        return retrieval

    def _fail(self, history: History, wanted: Wanted, error: BackendError) -> None:
        for sample, source in wanted:
            self._record(
                Retrieval(
                    dataset=history.dataset, sample=sample.id, source=source.name, error=str(error)
                )
            )

    async def _with_one_instance(self, history: History, spec: BackendSpec, wanted: Wanted) -> None:
        """Work through `wanted` from its front, for as long as the worker lives."""
        extractor = self._session.extractor(self._settings.memory_model)
        async with self._session.pool.open(spec, extractor) as backend:
            self._session.brake.check()
            ingest_seconds = await backend.ingest(history.turns)
            while wanted and backend.alive:
                self._session.brake.check()
                sample, k = wanted[0][0], wanted[0][1].k
                # Budgets at one k share one query.
                same = [pair for pair in wanted if pair[0] is sample and pair[1].k == k]
                del wanted[: len(same)]
                try:
                    found, seconds = await backend.retrieve(sample.final_trigger, k or 0)
                except BackendError as error:
                    self._fail(history, same, error)
                    continue
                for _, source in same:
                    retrieval = await self._retrieval(history, sample, source, found)
                    retrieval.ingest_seconds, retrieval.query_seconds = ingest_seconds, seconds
                    self._record(retrieval)

    async def from_backend(self, history: History, spec: BackendSpec) -> None:
        wanted = self.wanted(history, spec.label)
        try:
            # A question that kills the worker costs the others only a second ingest.
            while wanted:
                await self._with_one_instance(history, spec, wanted)
        except BackendError as error:
            self._fail(history, wanted, error)

    async def from_file(self, history: History, given: dict[tuple[str, str], Retrieval]) -> None:
        for sample, _ in self.wanted(history, None):
            retrieval = given[history.dataset, sample.id].model_copy()
            memories = [memory.memory() for memory in retrieval.memories]
            if any(memory.sources is None for memory in memories):
                memories = with_verbatim_sources(memories, history.turns)
                await self._attribute(retrieval, memories, history, sample)
            self._record(retrieval)
