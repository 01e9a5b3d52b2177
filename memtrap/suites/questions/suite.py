"""The suite of questions: retrieve once for each, then answer and judge under each condition."""

from __future__ import annotations

from pathlib import Path
from typing import IO, ClassVar

from memtrap.keywords import Options
from memtrap.runs.estimate import Estimate, add_up
from memtrap.runs.plan import Case, Plan
from memtrap.runs.records import Answer, Retrieval, Verdict
from memtrap.runs.round_trip import Answers
from memtrap.runs.runner import Runner, Suite
from memtrap.runs.session import Session
from memtrap.runs.store import Store
from memtrap.samples.schema import History
from memtrap.suites.questions import answering, retrieving
from memtrap.suites.questions.expected_calls import expected_calls
from memtrap.suites.questions.planning import Supplied, make_plan
from memtrap.suites.questions.rejudging import plan_rejudging, plan_scoring


class Questions(Suite):
    stages: ClassVar = {Retrieval: "retrieve", Verdict: "answer"}

    def __init__(
        self, command: str, options: Options, judged: Store | None = None, file: Path | None = None
    ) -> None:
        """`judged` is the run whose answers are judged again, or whose prompts `file` answers."""
        self._file = file
        self._answers: Answers = {}
        self._command, self._options, self._judged = command, options, judged
        self._supplied: Supplied = {}

    async def plan(self, session: Session, samples: IO[bytes]) -> Plan:
        if self._judged and self._file:
            plan, self._answers = plan_scoring(
                self._judged, self._file, self._options, session, samples
            )
            return plan
        if self._judged:
            return plan_rejudging(self._judged, self._options, session, samples)
        plan, self._supplied = await make_plan(self._command, self._options, session, samples)
        return plan

    def estimate(self, plan: Plan, session: Session) -> Estimate:
        notes = ["Cached calls are counted too, and reply lengths are assumed."]
        if plan.settings.explain:
            notes.append("--explain adds up to k calls for each trapped answer.")
        return add_up(plan, session, expected_calls(plan, session, self._supplied), notes)

    async def prepare(self, run: Runner, history: History) -> None:
        if self._supplied:
            await retrieving.from_file(run, history, self._supplied)
        await run.session.together(retrieving.from_backend(run, history, s) for s in run.specs)

    async def play(self, run: Runner, case: Case) -> Verdict:
        answer = run.store.get(Answer, case.trial)
        if answer is None or (answer.error and not run.settings.answers_from):
            run.record(answer := await answering.answer(run, case, self._answers))
        return await answering.judge(run, case, answer)

    async def follow_up(self, run: Runner, case: Case) -> None:
        if run.settings.explain and answering.needs_explaining(run, case):
            run.record(await answering.explain(run, case))
