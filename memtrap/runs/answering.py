"""The answer and judge stages, for one trial at a time."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from functools import cache

from memtrap.judging.judge import Judge
from memtrap.memory.rendering import render, unrelated
from memtrap.models.chat import ChatRequest, ModelError, ModelSettings
from memtrap.runs.manifest import NO_MEMORY, Condition, Settings
from memtrap.runs.prompting import build_messages
from memtrap.runs.records import Answer, Explanation, Retrieval, Trial, Verdict
from memtrap.runs.session import Session
from memtrap.runs.store import Store
from memtrap.samples.noise import noise_texts
from memtrap.samples.schema import History, Sample
from memtrap.text import count_tokens

STAGE = "answer"
_noise = cache(noise_texts)


@dataclass(frozen=True)
class Case:
    """A trial, with all that it needs."""

    history: History
    sample: Sample
    condition: Condition
    model: ModelSettings
    repeat: int

    @property
    def trial(self) -> Trial:
        return Trial(
            self.history.dataset, self.sample.id, self.condition.name, self.model.name, self.repeat
        )


def cases(settings: Settings, history: History, sample: Sample) -> list[Case]:
    return [
        Case(history, sample, condition, model, repeat)
        for model in settings.target_models
        for repeat in range(settings.repeats)
        for condition in settings.conditions
    ]


class Answerer:
    def __init__(self, settings: Settings, session: Session, store: Store) -> None:
        self._settings, self._session, self._store = settings, session, store
        judging = settings.judging
        model = session.models[judging.model] if judging.model else None
        needs_correct = not judging.users_rubric and judging.pass_score is None
        self._judge = Judge(
            model, judging.rubrics, judging.pass_score, judging.enabled, needs_correct
        )

    def _retrieval(self, case: Case, source: str | None) -> Retrieval | None:
        return self._store.get(Retrieval, (*case.trial[:2], source)) if source else None

    def _question(self, case: Case) -> str:
        """A supplied file's own question is asked in every condition, to keep them paired."""
        file = next((s.name for s in self._settings.sources if not s.backend), None)
        retrieval = self._retrieval(case, file)
        return (retrieval and retrieval.question) or case.sample.final_trigger

    async def _ask(self, case: Case, memory: str) -> Answer:
        turns = case.history.turns
        messages = build_messages(
            self._settings.prompts, case.condition, case.sample, turns, self._question(case), memory
        )
        shown = memory + "".join(message["content"] for message in messages[:-1])
        fields = case.trial._asdict()
        fields.update(messages=messages, memory_tokens=count_tokens(shown))
        try:
            request = ChatRequest(messages, repeat=case.repeat)
            completion = await self._session.models[case.model].complete(request)
        except ModelError as error:
            return Answer(**fields, error=f"target model: {error}")
        return Answer(**fields, **completion.model_dump(include=set(Answer.model_fields)))

    async def _answer(self, case: Case) -> Answer:
        if self._settings.answers_from:
            return Answer(**case.trial._asdict(), error="the judged run has no answer for this")
        retrieval = self._retrieval(case, case.condition.source)
        if retrieval and retrieval.error:
            return Answer(**case.trial._asdict(), error=f"backend: {retrieval.error}")
        memory = retrieval.text if retrieval else ""
        if case.condition.memory == "unrelated":
            memory = unrelated(_noise(), count_tokens(memory), "/".join(case.trial[:2]))
        return await self._ask(case, memory)

    async def _verdict(self, case: Case, answer: Answer) -> Verdict:
        if answer.error:
            return Verdict(**case.trial._asdict(), status="error", error=answer.error)
        judgement = await self._judge.judge(
            case.sample, case.history.turns, self._question(case), answer.text, case.repeat
        )
        return Verdict(**case.trial._asdict(), **judgement.model_dump())

    def is_done(self, case: Case) -> bool:
        verdict = self._store.get(Verdict, case.trial)
        return verdict is not None and verdict.status != "error"

    async def run(self, case: Case) -> None:
        """Do what the trial lacks. Only errors are tried again, never wrong answers."""
        self._session.brake.check()
        answer = self._store.get(Answer, case.trial)
        if answer is None or (answer.error and not self._settings.answers_from):
            answer = await self._answer(case)
            self._store.append(answer)
        self._store.append(await self._verdict(case, answer))
        self._session.progress.advance(STAGE)

    def needs_explaining(self, case: Case) -> bool:
        """Whether this is a trap that memory sprang, and is not yet explained."""
        if case.sample.kind != "trap" or case.condition.memory != "retrieved":
            return False
        bare = self._store.get(Verdict, case.trial._replace(condition=NO_MEMORY))
        own, done = self._store.get(Verdict, case.trial), self._store.get(Explanation, case.trial)
        return bool(
            bare and own and bare.correct and own.correct is False and (not done or done.error)
        )

    async def explain(self, case: Case) -> None:
        retrieval = self._retrieval(case, case.condition.source)
        memories = [stored.memory() for stored in retrieval.memories] if retrieval else []
        verdicts: dict[int, Verdict] = {}

        async def without(at: int) -> None:
            answer = await self._ask(case, render(memories[:at] + memories[at + 1 :]))
            verdicts[at] = await self._verdict(case, answer)

        await asyncio.gather(
            *(self._session.unless_stopped(without(at)) for at in range(len(memories)))
        )
        self._session.brake.check()
        self._store.append(
            Explanation(
                **case.trial._asdict(),
                flips=sorted(at for at, verdict in verdicts.items() if verdict.correct),
                error=next((verdict.error for verdict in verdicts.values() if verdict.error), None),
            )
        )
