"""The one runner: it streams each history through retrieve, answer and judge."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator
from contextlib import aclosing
from itertools import chain

from memtrap.runs import answering, retrieving
from memtrap.runs.answering import Answerer, Case, cases
from memtrap.runs.plan import Plan
from memtrap.runs.records import Retrieval, Verdict
from memtrap.runs.retrieving import Retriever
from memtrap.runs.session import Session
from memtrap.runs.store import Store
from memtrap.samples.schema import History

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


class Runner:
    def __init__(self, plan: Plan, session: Session, store: Store) -> None:
        self._plan, self._session, self._store = plan, session, store
        self._settings = plan.settings
        self._retriever = Retriever(plan.settings, session, store)
        self._answerer = Answerer(plan.settings, session, store)
        self._width = session.width(plan.settings.models)
        # Prompts are built only for the trials under way, since a whole history can be in each.
        self._trials = asyncio.Semaphore(self._width)

    async def _embed_ahead(self, group: list[History]) -> None:
        for spec in self._plan.specs:
            if not self._session.described[spec.label].embeds_ahead:
                continue
            if open_ := [h for h in group if self._retriever.wanted(h, spec.label)]:
                queries = [sample.final_trigger for h in open_ for sample in h.samples]
                await self._session.pool.embed_ahead(spec, [h.turns for h in open_], queries)

    async def _jobs(self) -> AsyncGenerator[History]:
        """The next group is embedded while this one is ingested."""
        ready: list[History] = []
        for group in chain(_groups(self._store.histories()), [[]]):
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

    async def _together(self, work: Iterable[Awaitable[None]]) -> None:
        await asyncio.gather(*map(self._session.unless_stopped, work))
        self._session.brake.check()

    async def _in_turn(self, step: Callable[[Case], Awaitable[None]], case: Case) -> None:
        async with self._trials:
            await step(case)

    async def _do(self, history: History) -> None:
        if self._plan.supplied:
            await self._retriever.from_file(history, self._plan.supplied)
        await self._together(self._retriever.from_backend(history, s) for s in self._plan.specs)
        answerer = self._answerer
        every = [case for s in history.samples for case in cases(self._settings, history, s)]
        await self._together(
            self._in_turn(answerer.run, c) for c in every if not answerer.is_done(c)
        )
        if self._settings.explain:
            trapped = filter(answerer.needs_explaining, every)
            await self._together(self._in_turn(answerer.explain, case) for case in trapped)

    def _start_progress(self) -> None:
        settings, store = self._settings, self._store
        sources = 0 if settings.answers_from else len(settings.sources)
        trials = len(settings.conditions) * len(settings.target_models) * settings.repeats
        for stage, each, done in (
            (retrieving.STAGE, sources, store.latest(Retrieval)),
            (answering.STAGE, trials, store.latest(Verdict)),
        ):
            left = settings.sample_count * each - sum(not record.error for record in done)
            if left > 0:
                self._session.progress.start(stage, left)

    async def run(self) -> None:
        self._start_progress()
        workers = self._session.pool.size if self._plan.specs else 0
        async with aclosing(self._jobs()) as jobs:
            await self._session.schedule(jobs, self._do, max(self._width, 2 * workers))
