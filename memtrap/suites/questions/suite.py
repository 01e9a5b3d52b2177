"""The suite of questions: retrieve once for each, then answer and judge under each condition."""

from dataclasses import replace
from pathlib import Path
from typing import IO, ClassVar

from memtrap.base.keywords import Options
from memtrap.runs.estimate import Estimate, add_up
from memtrap.runs.plan import Case, Plan
from memtrap.runs.records import Answer, Reading, Retrieval, Verdict
from memtrap.runs.runner import Runner, Suite
from memtrap.runs.session import Session
from memtrap.samples.schema import History
from memtrap.suites.questions import answering
from memtrap.suites.questions.draft import Draft, QuestionPlan
from memtrap.suites.questions.expected_calls import expected_calls
from memtrap.suites.questions.planning import Planner
from memtrap.suites.questions.reader import ModelReader
from memtrap.suites.questions.retrieving import Retriever
from memtrap.tasks.reading import untraceable


class Questions(Suite):
    stages: ClassVar = {Retrieval: "retrieve", Verdict: "answer"}

    _plan: QuestionPlan

    def __init__(self, command: str, planner: Planner, options: Options, *files: Path) -> None:
        self._files = files
        self._command, self._planner, self._options = command, planner, options
        self._retriever: Retriever | None = None

    async def plan(self, session: Session, samples: IO[bytes]) -> Plan:
        draft = Draft(self._command, self._options, session, samples)
        plan = await self._planner(draft)
        group = "adapters" if self._command in ("retrieve", "run") else "eval"
        earlier = [plan.earlier.path] if plan.earlier else []
        judge = plan.settings.judging.model
        implied = vars(draft.data) | vars(draft.targets) | {"judge_model": judge and judge.name}
        command: tuple[str | Path, ...] = (group, self._command, *earlier, *self._files)
        self._plan = replace(plan, command=command, implied=implied)
        return self._plan

    def estimate(self, plan: Plan, session: Session) -> Estimate:
        notes = ["Cached calls are counted too, and reply lengths are assumed."]
        if plan.settings.reader:
            notes.append("The reader is called only if some memories are no copies of turns.")
        if plan.settings.explain:
            notes.append("--explain adds up to k calls for each trapped answer.")
        return add_up(plan, session, expected_calls(plan, session, self._plan.supplied), notes)

    async def prepare(self, run: Runner, history: History) -> None:
        retriever = self._retriever = self._retriever or Retriever(run)
        if self._plan.supplied:
            await retriever.from_file(history, self._plan.supplied)
        if self._plan.earlier and Retrieval not in self._plan.copied:
            retriever.from_run(history, self._plan.earlier)
        await run.session.together(retriever.from_backend(history, spec) for spec in run.specs)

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

    async def finish(self, run: Runner) -> None:
        """A reader that is named for reading again reads also what tracing could."""
        reader = run.settings.reader
        if reader and (self._plan.earlier or untraceable(run.store.latest(Reading))):
            await ModelReader(run, reader).read()
