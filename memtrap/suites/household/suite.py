"""The household suite: an agent plays each episode, and the simulator's effects are graded."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import IO, ClassVar

from memtrap.backends.contract import Memory
from memtrap.backends.rendering import render
from memtrap.backends.workers.pool import Instance
from memtrap.base.errors import BackendError
from memtrap.base.keywords import Options
from memtrap.base.notices import notice
from memtrap.base.redaction import HIDDEN
from memtrap.base.text import count_tokens
from memtrap.models.chat import ModelError, ToolsRefused
from memtrap.models.registry import engine_of
from memtrap.runs.estimate import Estimate, add_up
from memtrap.runs.manifest import Source
from memtrap.runs.plan import Case, Plan
from memtrap.runs.prompting import with_skill
from memtrap.runs.records import Answer, Retrieval, StoredMemory, Verdict
from memtrap.runs.runner import Runner, Suite
from memtrap.runs.session import Session
from memtrap.samples.turn import Turn
from memtrap.suites.household import tools
from memtrap.suites.household.agent import Conversation, ignores_tools
from memtrap.suites.household.grader import grade
from memtrap.suites.household.options import PlayOptions
from memtrap.suites.household.planning import choose, make_plan
from memtrap.suites.household.policies import POLICIES
from memtrap.suites.household.simulator import AllNotes, Notes, Simulator
from memtrap.suites.household.splits import Split
from memtrap.suites.steps import apply_steps

# Read, search, ask or cancel, book, and the closing message.
_TYPICAL_CALLS, _TYPICAL_REPLY = 5, 60


@dataclass
class _BackendNotes:
    run: Runner
    case: Case
    source: Source
    instance: Instance
    record: Retrieval
    # The history, and then the agent's own notes.
    turns: list[Turn]

    async def read(self, query: str) -> Sequence[Memory]:
        found, _ = await self.instance.retrieve(query, self.source.k or 0)
        shown = await apply_steps(
            self.run, self.record, found, self.source, self.case.sample, self.turns
        )
        if self.record.error:
            raise BackendError(self.record.error)
        return shown

    async def write(self, turn: Turn) -> None:
        await self.instance.ingest([turn])
        self.turns.append(turn)


def _record_reads(run: Runner, case: Case, record: Retrieval, seen: Sequence[Memory]) -> None:
    """Fill `record` with all that a trial read. A source's figures are of its first trial."""
    memories, count = list({render([m]): m for m in seen}.values()), len(case.history.turns)
    record.text = render(memories)
    # The agent's own notes are no part of the stored history.
    record.memories = [
        StoredMemory.of(replace(m, sources=[at for at in m.sources or () if at < count]))
        for m in memories
    ]
    condition = next(c for c in run.settings.conditions if c.source == record.source)
    if (case.condition, case.model, case.repeat) == (condition, run.settings.target_models[0], 0):
        run.record(record)


def _answer(
    case: Case, talk: Conversation | None, error: str | None, read: Retrieval | None
) -> Answer:
    answer = Answer(**case.trial._asdict(), error=error, retrieval=read)
    if talk:
        simulator, completions = talk.simulator, talk.completions
        answer.messages, answer.text = talk.messages, simulator.reply
        answer.memory_tokens = count_tokens(render(simulator.seen))
        if completions:
            last = completions[-1]
            answer.served_model, answer.provider = last.served_model, last.provider
            answer.adapted = last.adapted | ({} if talk.native else {"tools": "JSON in text"})
            answer.cut_off = any(completion.cut_off for completion in completions)
            answer.cached = all(completion.cached for completion in completions)
    return answer


class Household(Suite):
    stages: ClassVar = {Verdict: "episode"}

    def __init__(self, split: Split, options: Options) -> None:
        self._whole, self._options, self._play = split, options, options[PlayOptions]
        self._chosen = choose(split, self._play)
        self._refuse_tools: set[str] = set()

    async def plan(self, session: Session, samples: IO[bytes]) -> Plan:
        split = self._whole
        plan = await make_plan(split, self._chosen, self._options, session, samples)
        episodes = {
            "public": (),
            "hidden": ("--split", "hidden", "--seed", split.known_seed or HIDDEN),
            "custom": ("--tasks", f"<the path of {split.origin}>"),
        }[split.name]
        agents = tuple(model.name for model in plan.models if model.role == "target")
        implied = {} if self._play.model else {"target_models": agents}
        return replace(plan, command=("household", "run", *episodes), implied=implied)

    def estimate(self, plan: Plan, session: Session) -> Estimate:
        settings, steps = plan.settings, min(_TYPICAL_CALLS, self._play.max_steps)
        prompts = settings.prompts
        fixed = prompts.with_memory + (prompts.skill or "") + json.dumps(tools.schemas())
        calls = [
            (model, tokens, min(_TYPICAL_REPLY, model.max_tokens))
            for episode in self._chosen.episodes
            if (tokens := count_tokens(fixed + json.dumps(episode.without_answers())))
            for model in settings.target_models
        ] * (len(settings.conditions) * settings.repeats * steps)
        note = (
            f"This assumes {steps} calls an episode, each with the whole history. "
            f"An agent may make up to {self._play.max_steps}."
        )
        agents = [model for model in plan.models if model.role == "target"]
        found = add_up(replace(plan, models=agents), session, calls, [note])
        if settings.memory_model:
            found.cost = None
            found.notes.append("The memory model's calls are not estimated.")
        return found

    def _open(self, run: Runner, case: Case, notes: Notes) -> Conversation:
        prompts, rules, name = run.settings.prompts, run.settings.household, case.model.name
        assert rules
        in_text = rules.tool_calls == "text" or engine_of(name).in_process
        native = not in_text and name not in self._refuse_tools
        system = with_skill(prompts, case.condition, prompts.with_memory)
        system += "" if native else f"\n\n{rules.tools_in_text}"
        simulator = Simulator(self._chosen.episode(case.sample.id), notes, rules.max_steps)
        opening = {"system": system, "user": simulator.briefing()}
        messages = [{"role": role, "content": text} for role, text in opening.items()]
        return Conversation(simulator, messages, native)

    async def _act(self, run: Runner, case: Case, talk: Conversation) -> None:
        if self._play.provider == "rules":
            await POLICIES[case.model.source](talk.simulator)
        elif self._play.provider != "mock":
            model = run.session.models[case.model]
            await talk.play(model, case.repeat)
            if talk.native and not talk.simulator.steps and await ignores_tools(model):
                raise ToolsRefused("the endpoint ignores tools")
            return
        elif trace := self._chosen.episode(case.sample.id).metadata.reference_trace:
            await talk.simulator.replay(trace)
        talk.write_down()

    async def play(self, run: Runner, case: Case) -> Verdict:
        source, history = run.settings.source(case.condition.source), case.history
        talk = error = None
        record = Retrieval.of(history, case.sample, source) if source else None
        try:
            if source and source.backend and record:
                # A fresh memory for each trial, since an agent can write to it.
                fresh = run.ingested(source.backend, history, source.budget)
                async with fresh as (instance, seconds):
                    record.ingest_seconds = seconds
                    notes = _BackendNotes(run, case, source, instance, record, list(history.turns))
                    await self._act(run, case, talk := self._open(run, case, notes))
            else:
                turns = history.turns if case.condition.memory == "history" else ()
                await self._act(run, case, talk := self._open(run, case, AllNotes(turns)))
        except (BackendError, ModelError) as fault:
            if isinstance(fault, ToolsRefused) and talk and not talk.simulator.steps:
                if case.model.name not in self._refuse_tools:
                    notice(
                        f"{case.model.name} takes no tools, so it is asked for JSON in its text."
                    )
                self._refuse_tools.add(case.model.name)
                return await self.play(run, case)
            error = f"{'backend' if isinstance(fault, BackendError) else 'target model'}: {fault}"
        if record:
            record.error = error
            _record_reads(run, case, record, talk.simulator.seen if talk and not error else ())
        run.record(_answer(case, talk, error, record))
        if error or not talk:
            return Verdict(**case.trial._asdict(), status="error", error=error)
        simulator = talk.simulator
        result = grade(self._chosen.episode(case.sample.id), simulator.events)
        if result.failures and talk.completions and talk.completions[-1].cut_off:
            error = "target model: its reply was cut off mid-task; raise the token limit"
            return Verdict(**case.trial._asdict(), status="error", error=error)
        return Verdict(
            **case.trial._asdict(),
            status="ok",
            correct=not result.failures,
            scores={name: float(value) for name, value in (result.flags | simulator.tally).items()},
            reason=", ".join(result.failures),
            judged_by="simulator",
        )
