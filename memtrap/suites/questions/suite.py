"""The suite of questions: retrieve once for each, then answer and judge under each condition."""

from typing import IO, ClassVar

from memtrap.base.keywords import Options
from memtrap.runs.estimate import Estimate, add_up
from memtrap.runs.plan import Case, Plan
from memtrap.runs.records import Answer, Retrieval, Verdict
from memtrap.runs.runner import Runner, Suite
from memtrap.runs.session import Session
from memtrap.samples.schema import History
from memtrap.suites.questions import answering, retrieving
from memtrap.suites.questions.draft import Draft, QuestionPlan
from memtrap.suites.questions.expected_calls import expected_calls
from memtrap.suites.questions.planning import Planner
from memtrap.tasks.reading import Reader


class Questions(Suite):
    stages: ClassVar = {Retrieval: "retrieve", Verdict: "answer"}

    _plan: QuestionPlan

    def __init__(self, command: str, planner: Planner, options: Options) -> None:
        self._command, self._planner, self._options = command, planner, options
        self._reader: Reader | None = None

    async def plan(self, session: Session, samples: IO[bytes]) -> Plan:
        self._plan = await self._planner(Draft(self._command, self._options, session, samples))
        return self._plan

    def estimate(self, plan: Plan, session: Session) -> Estimate:
        notes = ["Cached calls are counted too, and reply lengths are assumed."]
        if plan.settings.explain:
            notes.append("--explain adds up to k calls for each trapped answer.")
        return add_up(plan, session, expected_calls(plan, session, self._plan.supplied), notes)

    async def prepare(self, run: Runner, history: History) -> None:
        reader = self._reader = self._reader or Reader(run.store)
        if self._plan.supplied:
            await retrieving.from_file(run, reader, history, self._plan.supplied)
        if self._plan.earlier and Retrieval not in self._plan.copied:
            retrieving.from_run(run, reader, history, self._plan.earlier)
        await run.session.together(
            retrieving.from_backend(run, reader, history, spec) for spec in run.specs
        )

    async def play(self, run: Runner, case: Case) -> Verdict:
        if Verdict in self._plan.copied and (verdict := run.store.get(Verdict, case.trial)):
            return verdict
        answer = run.store.get(Answer, case.trial)
        if answer is None or (answer.error and not run.settings.answers_from):
            run.record(answer := await answering.answer(run, case, self._plan.answers))
        return await answering.judge(run, case, answer)

    async def follow_up(self, run: Runner, case: Case) -> None:
        if (
            run.settings.explain
            and not self._plan.earlier
            and answering.needs_explaining(run, case)
        ):
            run.record(await answering.explain(run, case))
