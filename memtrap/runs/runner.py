"""The one runner. It schedules, resumes, records and counts the trials of any suite."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator, Mapping
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace
from itertools import chain
from typing import IO, ClassVar, Protocol

from memtrap.backends.workers.pool import Instance
from memtrap.base.notices import notice
from memtrap.models.alias import Serving
from memtrap.runs.estimate import Estimate
from memtrap.runs.manifest import Source
from memtrap.runs.plan import Case, Plan, cases
from memtrap.runs.records import Keyed, Restart, Retrieval, Verdict
from memtrap.runs.session import Session
from memtrap.runs.store import Store
from memtrap.samples.schema import History, Sample

# Histories are embedded ahead in groups of about this many turns.
_TURNS_A_GROUP = 600


def _groups(histories: Iterable[History]) -> Iterator[list[History]]:
    group: list[History] = []
    turns = 0
    for history in histories:
        group.append(history)
        turns += len(history.turns) + 1
        if turns >= _TURNS_A_GROUP:
            yield group
            group, turns = [], 0
    if group:
        yield group


class Progress(Protocol):
    def start(self, stage: str, total: int) -> None: ...

    def advance(self, stage: str) -> None: ...


class Suite(ABC):
    """Says what a run holds, and how one of its trials is played and scored."""

    # The records that progress counts, each with the name of its bar.
    stages: ClassVar[Mapping[type[Retrieval | Verdict], str]]

    @abstractmethod
    async def plan(self, session: Session, samples: IO[bytes]) -> Plan:
        """Find all bad input, and write the chosen histories to `samples`, a line each."""

    @abstractmethod
    def estimate(self, plan: Plan, session: Session) -> Estimate: ...

    async def prepare(self, run: Runner, history: History) -> None:  # noqa: B027
        """Record what the trials of a history share."""

    @abstractmethod
    async def play(self, run: Runner, case: Case) -> Verdict:
        """Record the trial's answer, and score it."""

    async def follow_up(self, run: Runner, case: Case) -> None:  # noqa: B027
        """Look into a trial, once all of its history's have verdicts."""

    async def finish(self, run: Runner) -> None:  # noqa: B027
        """Do what depends on the records of all histories."""


class Runner:
    def __init__(
        self, suite: Suite, plan: Plan, session: Session, store: Store, progress: Progress | None
    ) -> None:
        self.settings, self.specs = plan.settings, plan.specs
        self.session, self.store = session, store
        self._suite, self._progress = suite, progress
        # A stage that only copies an earlier run's records has no bar.
        self._with_bar: set[str] = set()
        self._width = session.width(plan.models)
        # Prompts are built only for the trials under way, since a whole history can be in each.
        self._trials = asyncio.Semaphore(self._width)

    def record(self, record: Keyed) -> None:
        self.store.append(record)
        for kind, stage in self._suite.stages.items():
            if self._progress and stage in self._with_bar and isinstance(record, kind):
                self._progress.advance(stage)

    def _lacks(self, kind: type[Retrieval | Verdict], key: tuple[object, ...]) -> bool:
        """Whether a record is missing or an error. A wrong answer is never tried again."""
        done = self.store.get(kind, key)
        return done is None or bool(done.error)

    def to_retrieve(self, history: History, label: str | None) -> list[tuple[Sample, Source]]:
        """What this backend, or with None a file, has yet to give."""
        return [
            (sample, source)
            for sample in history.samples
            for source in self.settings.sources
            if source.backend == label
            if self._lacks(Retrieval, (history.dataset, sample.id, source.name))
        ]

    @asynccontextmanager
    async def ingested(
        self, label: str, history: History, budget: int | None
    ) -> AsyncIterator[tuple[Instance, float]]:
        """A fresh instance of a backend that holds the history, and the seconds that this took."""
        spec = next(spec for spec in self.specs if spec.label == label)
        if self.session.follows_budget(label):
            spec = replace(spec, memory_tokens=budget)
        caller = label, history.dataset, history.samples[0].id
        extractor = self.session.extractor(self.settings.memory_model, *caller)
        async with self.session.pool.open(spec, extractor) as instance:
            self.session.stop.check()
            yield instance, await instance.ingest(history.turns)

    async def _embed_ahead(self, group: list[History]) -> None:
        for spec in self.specs:
            described = self.session.described[spec.label]
            # One that extracts embeds what the model writes, and its calls should not be held up.
            if not described.embeds_ahead or (described.uses_model and self.settings.memory_model):
                continue
            if open_ := [h for h in group if self.to_retrieve(h, spec.label)]:
                queries = [sample.final_trigger for h in open_ for sample in h.samples]
                work = self.session.pool.embed_ahead(spec, [h.turns for h in open_], queries)
                await self.session.unless_stopped(work)

    async def _jobs(self) -> AsyncGenerator[History]:
        """Yield the histories, embedding the next group while this one is ingested."""
        ready: list[History] = []
        for group in chain(_groups(self.store.histories(distinct=bool(self.specs))), [[]]):
            embedding = asyncio.create_task(self._embed_ahead(group))
            try:
                # Lets it ask for a worker before this group's histories queue for one.
                await asyncio.sleep(0)
                for history in ready:
                    yield history
                await embedding
            finally:
                embedding.cancel()
                await asyncio.gather(embedding, return_exceptions=True)
            ready = group

    async def _play(self, case: Case) -> None:
        async with self._trials:
            self.session.stop.check()
            self.record(await self._suite.play(self, case))

    async def _follow_up(self, case: Case) -> None:
        async with self._trials:
            await self._suite.follow_up(self, case)

    async def _do(self, history: History) -> None:
        await self._suite.prepare(self, history)
        every = cases(self.settings, history)
        await self.session.together(self._play(c) for c in every if self._lacks(Verdict, c.trial))
        await self.session.together(map(self._follow_up, every))

    def _restart(self) -> bool:
        """Void the results of replies that have proved unsound, and say if there were any."""
        unsound = [serving for serving in self.store.latest(Serving) if serving.fault]
        for each in unsound:
            notice(f"The {each.role} model {each.model} is asked again: {each.fault}.")
            self.store.append(Restart(role=each.role))
        return bool(unsound)

    async def run(self) -> None:
        """Play every trial, and again after a restart, when the cache serves the sound replies."""
        self._restart()
        await self._run_once()
        while self._restart() and not self.session.stop.reason:
            await self._run_once()

    async def _run_once(self) -> None:
        settings = self.settings
        trials = len(settings.conditions) * len(settings.target_models) * settings.repeats
        each = {Retrieval: 0 if settings.answers_from else len(settings.sources), Verdict: trials}
        for kind, stage in self._suite.stages.items():
            done = sum(not record.error for record in self.store.latest(kind))
            if self._progress and (left := settings.sample_count * each[kind] - done) > 0:
                self._progress.start(stage, left)
                self._with_bar.add(stage)
        workers = self.session.pool.size if self.specs else 0
        async with aclosing(self._jobs()) as jobs:
            await self.session.schedule(jobs, self._do, max(self._width, 2 * workers))
        if not self.session.stop.reason:
            await self.session.unless_stopped(self._suite.finish(self))
