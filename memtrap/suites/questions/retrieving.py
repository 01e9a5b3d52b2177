"""The retrieve stage: one ingest of a history, then each of its questions at each k."""

import asyncio
from itertools import product

from memtrap.backends.attribution import trace
from memtrap.backends.contract import Memory
from memtrap.backends.spec import BackendSpec
from memtrap.backends.workers.pool import Instance
from memtrap.base.errors import BackendError
from memtrap.base.notices import notice
from memtrap.embedding import DEFAULT_EMBEDDER
from memtrap.runs.manifest import Settings, Source
from memtrap.runs.records import DeeperSearch, Reading, Retrieval
from memtrap.runs.runner import Runner
from memtrap.runs.session import Session
from memtrap.runs.store import Store
from memtrap.samples.schema import History, Sample
from memtrap.suites.questions.draft import Supplied
from memtrap.suites.questions.stored import Holdings
from memtrap.suites.steps import apply_steps, note_additions, note_pieces
from memtrap.tasks.reading import Reader
from memtrap.tasks.registry import task_of

Wanted = list[tuple[Sample, Source]]
# By a sample's id, the retrievals that missed a turn, and wait for a deeper search.
Lost = dict[str, tuple[Sample, list[Retrieval]]]
_DEEPER_K = 100


def by_instance(
    settings: Settings, session: Session, history: History, wanted: Wanted
) -> dict[int | None, Wanted]:
    """One backend's work on a history: all in one instance, or in one for each budget."""
    found: dict[int | None, Wanted] = {}
    for sample, source in wanted:
        budget = task_of(settings.dataset(history.dataset), sample).budget(source)
        follows = session.follows_budget(source.backend)
        found.setdefault(budget if follows else None, []).append((sample, source))
    return found


def _tokens(instance: Instance) -> int:
    return instance.extractor.tokens if instance.extractor else 0


class Retriever:
    """Records each retrieval of a run with its reading."""

    def __init__(self, run: Runner) -> None:
        self._run, self._reader = run, Reader(run.store)
        self._stored_failed: set[str] = set()
        self._deeper_failed: set[str] = set()

    def _read(self, retrieval: Retrieval, sample: Sample) -> Reading | None:
        """Record its reading. That goes first, so that no kill leaves a retrieval without one."""
        if retrieval.error:
            return None
        self._run.record(reading := self._reader.read_with_stage(retrieval, sample))
        return reading

    def _record(self, retrieval: Retrieval, sample: Sample) -> None:
        self._read(retrieval, sample)
        self._run.record(retrieval)

    def _fail(self, history: History, wanted: Wanted, error: BackendError) -> None:
        for sample, source in wanted:
            self._run.record(Retrieval.of(history, sample, source, error=str(error)))

    def _key_turns(self, history: History, sample: Sample) -> list[int]:
        """Those by which the stage that lost it is found, if the run asks for that."""
        settings = self._run.settings
        task = task_of(settings.dataset(history.dataset), sample)
        return list(task.key_turns(sample)) * settings.stages

    async def _holdings(self, instance: Instance, history: History, label: str) -> Holdings | None:
        """No figure rests on `stored()`, so a fault in it costs only the stages."""
        is_wanted = any(self._key_turns(history, sample) for sample in history.samples)
        if not is_wanted or label in self._stored_failed:
            return None
        try:
            memories = await instance.call("stored")
        except BackendError as error:
            if label not in self._stored_failed:
                notice(f"The stages of {label} are unknown. {error}")
            self._stored_failed.add(label)
            return None
        embedder = self._run.session.embedders[DEFAULT_EMBEDDER]
        return None if memories is None else Holdings(memories, history.turns, embedder)

    async def _retrieval(
        self,
        history: History,
        sample: Sample,
        source: Source,
        found: list[Memory],
        holdings: Holdings | None,
    ) -> Retrieval:
        async def shown(memories: list[Memory], *limits: tuple[int | None, None]) -> Retrieval:
            record = Retrieval.of(history, sample, source)
            await apply_steps(self._run, record, memories, source, sample, history.turns, *limits)
            return record

        record = await shown(found)
        if turns := self._key_turns(history, sample):
            if record.cut_to_budget:
                record.uncut = await shown(found, (self._run.settings.k(source), None))
            if holdings:
                record.stored = await shown(
                    await asyncio.to_thread(holdings.about, turns), (None, None)
                )
        return record

    async def _search_deeper(
        self, instance: Instance, history: History, label: str, lost: Lost
    ) -> None:
        """Find the ranks of missed turns. It comes after all that is scored, so changes none."""
        for sample, records in lost.values():
            if label in self._deeper_failed or not instance.alive:
                return
            self._run.session.stop.check()
            try:
                found, _ = await instance.retrieve(sample.final_trigger, _DEEPER_K)
            except BackendError as error:
                self._deeper_failed.add(label)
                return notice(
                    f"{label} gives no ranks of missed turns: at k = {_DEEPER_K}, {error}"
                )
            traced = await asyncio.to_thread(trace, found, history.turns, None)
            places = reversed([*enumerate(traced, 1)])
            turns = self._key_turns(history, sample)
            ranks = {t: place for place, each in places for t in each.sources if t in turns}
            for record in records:
                record.deeper = DeeperSearch(returned=len(found), ranks=ranks)

    async def _with_instance(
        self, history: History, spec: BackendSpec, wanted: Wanted, budget: int | None, lost: Lost
    ) -> None:
        """Work through `wanted` from its front, for as long as the worker lives."""
        async with self._run.ingested(spec.label, history, budget) as (instance, ingest_seconds):
            ingest_tokens = _tokens(instance)
            holdings = await self._holdings(instance, history, spec.label)
            while wanted and instance.alive:
                self._run.session.stop.check()
                sample, k, before = wanted[0][0], wanted[0][1].k, _tokens(instance)
                # Budgets at one k share one query.
                same = [pair for pair in wanted if pair[0] is sample and pair[1].k == k]
                del wanted[: len(same)]
                if instance.extractor:
                    instance.extractor.sample = sample.id
                try:
                    found, seconds = await instance.retrieve(sample.final_trigger, k or 0)
                except BackendError as error:
                    self._fail(history, same, error)
                    continue
                for _, source in same:
                    record = await self._retrieval(history, sample, source, found, holdings)
                    record.ingest_seconds, record.query_seconds = ingest_seconds, seconds
                    if instance.extractor:
                        record.ingest_tokens = ingest_tokens
                        record.query_tokens = _tokens(instance) - before
                    reading = self._read(record, sample)
                    is_free = self._run.settings.backend(source).metered and not record.query_tokens
                    if reading and reading.lacks and is_free and self._key_turns(history, sample):
                        lost.setdefault(sample.id, (sample, []))[1].append(record)
                    else:
                        self._run.record(record)
            await self._search_deeper(instance, history, spec.label, lost)

    async def from_backend(self, history: History, spec: BackendSpec) -> None:
        run = self._run
        every = run.to_retrieve(history, spec.label)
        for budget, wanted in by_instance(run.settings, run.session, history, every).items():
            lost: Lost = {}
            try:
                # A question that kills the worker costs the others only a second ingest.
                while wanted:
                    await self._with_instance(history, spec, wanted, budget, lost)
            except BackendError as error:
                self._fail(history, wanted, error)
            finally:
                for record in (record for _, records in lost.values() for record in records):
                    run.record(record)

    async def from_file(self, history: History, supplied: Supplied) -> None:
        for sample, source in self._run.to_retrieve(history, None):
            record = supplied[history.dataset, sample.id].model_copy()
            memories = [memory.memory() for memory in record.memories]
            await apply_steps(self._run, record, memories, source, sample, history.turns)
            self._record(record, sample)

    def from_run(self, history: History, earlier: Store) -> None:
        for sample, source in product(history.samples, self._run.settings.sources):
            if record := earlier.get(Retrieval, (history.dataset, sample.id, source.name)):
                note_additions(record, [each.memory() for each in record.memories], history.turns)
                note_pieces(record, history.turns)
                self._record(record, sample)
