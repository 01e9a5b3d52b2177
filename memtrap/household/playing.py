"""Plays the trials of a household run, and stores each as an answer with its verdict."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from memtrap.errors import describe
from memtrap.household.agent import Conversation, ToolsRefused
from memtrap.household.episodes import Episode
from memtrap.household.grader import grade
from memtrap.household.planning import called_models
from memtrap.household.policies import POLICIES
from memtrap.household.simulator import AllNotes, Notes, Simulator
from memtrap.memory.attribution import with_estimated_sources, with_verbatim_sources
from memtrap.memory.contract import DEFAULT_EMBEDDER, Memory
from memtrap.memory.host import BackendError
from memtrap.memory.pool import Backend
from memtrap.memory.rendering import render, within_budget
from memtrap.memory.spec import BackendSpec
from memtrap.models.brake import Brake
from memtrap.models.chat import ModelError
from memtrap.notices import notice
from memtrap.runs.answering import Case, cases
from memtrap.runs.manifest import Settings, Source
from memtrap.runs.prompting import with_skill
from memtrap.runs.records import Answer, Retrieval, StoredMemory, Verdict
from memtrap.runs.session import Session
from memtrap.runs.store import Store
from memtrap.samples.turn import Turn
from memtrap.text import count_tokens

STAGE = "episode"


@dataclass
class _BackendNotes:
    backend: Backend
    source: Source
    exempt_from_k: bool
    ingest_seconds: float
    cut_to_k: bool = False
    cut_to_budget: bool = False

    async def read(self, query: str) -> Sequence[Memory]:
        found, _ = await self.backend.retrieve(query, self.source.k or 0)
        cut = found if self.exempt_from_k else found[: self.source.k]
        memories = [memory for memory in cut if memory.text.strip()]
        kept = within_budget(memories, self.source.memory_tokens)
        self.cut_to_k |= len(cut) < len(found)
        self.cut_to_budget |= len(kept) < len(memories)
        return kept

    async def write(self, turn: Turn) -> None:
        await self.backend.ingest([turn])


class Player:
    def __init__(
        self,
        settings: Settings,
        episodes: Sequence[Episode],
        specs: Sequence[BackendSpec],
        session: Session,
        store: Store,
    ) -> None:
        assert settings.household
        self._settings, self._rules = settings, settings.household
        self._session, self._store = session, store
        self._episodes = {episode.id: episode for episode in episodes}
        self._specs = {spec.label: spec for spec in specs}
        # The models that get their tools described in text.
        in_text = self._rules.tool_calls == "text"
        self._in_text = {m.name for m in settings.target_models if in_text or m.is_local}

    @asynccontextmanager
    async def _notes(self, case: Case) -> AsyncIterator[Notes]:
        """A fresh memory for each trial, since an agent can write to it."""
        source, turns = self._settings.source(case.condition.source), case.history.turns
        if not source or not source.backend:
            yield AllNotes(turns if case.condition.memory == "history" else ())
            return
        session = self._session
        extractor = session.extractor(self._settings.memory_model)
        async with session.pool.open(self._specs[source.backend], extractor) as backend:
            session.brake.check()
            exempt = session.described[source.backend].traits.exempt_from_k
            yield _BackendNotes(backend, source, exempt, await backend.ingest(turns))

    def _open(self, case: Case, notes: Notes) -> Conversation:
        prompts = self._settings.prompts
        system = with_skill(prompts, case.condition, prompts.with_memory)
        if case.model.name in self._in_text:
            system += f"\n\n{self._rules.tools_in_text}"
        simulator = Simulator(self._episodes[case.sample.id], notes, self._rules.max_steps)
        opening = {"system": system, "user": simulator.briefing()}
        return Conversation(simulator, [{"role": r, "content": t} for r, t in opening.items()])

    async def _act(self, case: Case, talk: Conversation, native: bool) -> None:
        if self._rules.agent == "model":
            return await talk.play(self._session.models[case.model], case.repeat, native=native)
        if self._rules.agent == "rules":
            await POLICIES[case.model.source](talk.simulator)
        elif trace := self._episodes[case.sample.id].metadata.reference_trace:
            await talk.simulator.replay(trace)
        talk.write_down()

    def _speaks_for_source(self, case: Case) -> bool:
        """A source has one retrieval record an episode: what its first trial read."""
        same = [c for c in self._settings.conditions if c.source == case.condition.source]
        first = (same[0], self._settings.target_models[0], 0)
        return bool(case.condition.source) and (case.condition, case.model, case.repeat) == first

    async def _fill(self, record: Retrieval, seen: Sequence[Memory], turns: Sequence[Turn]) -> None:
        memories = with_verbatim_sources(list({render([m]): m for m in seen}.values()), turns)
        if any(memory.sources is None for memory in memories):
            try:
                embedder = self._session.embedders[DEFAULT_EMBEDDER]
                memories = await asyncio.to_thread(
                    with_estimated_sources, memories, turns, embedder
                )
                record.estimated = True
            except Exception as error:
                record.error = f"attribution: {describe(error)}"
        record.text = render(memories)
        # The agent's own notes are no part of the stored history.
        record.memories = [
            StoredMemory.of(replace(m, sources=[at for at in m.sources or () if at < len(turns)]))
            for m in memories
        ]

    async def _play(self, case: Case) -> None:
        self._session.brake.check()
        native, talk, notes, error = case.model.name not in self._in_text, None, None, None
        try:
            async with self._notes(case) as notes:
                talk = self._open(case, notes)
                await self._act(case, talk, native)
        except ToolsRefused:
            self._in_text.add(case.model.name)
            raise
        except (BackendError, ModelError) as fault:
            error = f"{'backend' if isinstance(fault, BackendError) else 'target model'}: {fault}"
        if self._speaks_for_source(case):
            dataset, sample, source = *case.trial[:2], case.condition.source or ""
            record = Retrieval(dataset=dataset, sample=sample, source=source, error=error)
            if talk and isinstance(notes, _BackendNotes) and not error:
                record.ingest_seconds = notes.ingest_seconds
                record.cut_to_k, record.cut_to_budget = notes.cut_to_k, notes.cut_to_budget
                await self._fill(record, talk.simulator.seen, case.history.turns)
            self._store.append(record)
        self._store.append(self._answer(case, talk, native, error))
        self._store.append(self._verdict(case, None if error else talk, error))
        self._session.progress.advance(STAGE)

    def _answer(
        self, case: Case, talk: Conversation | None, native: bool, error: str | None
    ) -> Answer:
        answer = Answer(**case.trial._asdict(), error=error)
        if talk:
            simulator, completions = talk.simulator, talk.completions
            answer.messages, answer.text = talk.messages, simulator.reply
            answer.memory_tokens = count_tokens(render(simulator.seen))
            if completions:
                last = completions[-1]
                answer.served_model, answer.provider = last.served_model, last.provider
                answer.adapted = last.adapted | ({} if native else {"tools": "JSON in text"})
                answer.cut_off = any(completion.cut_off for completion in completions)
                answer.cached = all(completion.cached for completion in completions)
        return answer

    def _verdict(self, case: Case, talk: Conversation | None, error: str | None) -> Verdict:
        if talk is None:
            return Verdict(**case.trial._asdict(), status="error", error=error)
        simulator = talk.simulator
        result = grade(self._episodes[case.sample.id], simulator.events)
        return Verdict(
            **case.trial._asdict(),
            status="ok",
            correct=not result.failures,
            scores={name: float(value) for name, value in (result.flags | simulator.tally).items()},
            reason=", ".join(result.failures),
            judged_by="simulator",
        )

    def _pending(self) -> list[Case]:
        """Only errors are tried again, never failed episodes."""
        return [
            case
            for history in self._store.histories()
            for case in cases(self._settings, history, history.samples[0])
            if not (done := self._store.get(Verdict, case.trial)) or done.status == "error"
        ]

    async def _jobs(self) -> AsyncIterator[Case]:
        pending = self._pending()
        histories = list({case.sample.id: case.history.turns for case in pending}.values())
        for label, spec in self._specs.items():
            if histories and self._session.described[label].embeds_ahead:
                await self._session.pool.embed_ahead(spec, histories, [])
        for case in pending:
            yield case

    async def run(self) -> None:
        session, models = self._session, called_models(self._settings)
        if left := len(self._pending()):
            session.progress.start(STAGE, left)
        while True:
            in_text = set(self._in_text)
            session.open_models(models, self._store)
            await session.schedule(self._jobs(), self._play, session.width(models))
            if in_text == self._in_text:
                return
            for name in sorted(self._in_text - in_text):
                notice(f"{name} refuses tools, so it is asked for JSON in its text.")
            # The refusal pulled the brake, and a pulled brake stays so.
            session.brake = Brake()
