"""Has a model read the memories that tracing cannot: it answers the question from them."""

from collections.abc import AsyncIterator, Iterator, Sequence
from functools import cached_property
from itertools import product

from memtrap.backends.copies import stems
from memtrap.backends.rendering import Shown, render
from memtrap.base.options import PromptOptions, SkillOptions
from memtrap.judging.checks import apply_checks
from memtrap.models.chat import ChatRequest, ModelError, ModelSettings
from memtrap.runs.manifest import Condition, Prompts, Source
from memtrap.runs.prompting import build_messages, load_prompts
from memtrap.runs.records import Answer, ModelReading, ReaderTrial, Reading, Retrieval, Trial
from memtrap.runs.runner import Runner
from memtrap.samples.cases import CORRECTION
from memtrap.samples.checks import PhraseCheck
from memtrap.samples.schema import History, Sample
from memtrap.tasks.reading import stage_of
from memtrap.tasks.registry import task_of
from memtrap.tasks.task import Task

TRIAL_PAIRS, _NEAR_MISSES = 20, 4
_WITH_MEMORY = Condition(name="reader", memory="retrieved")


def _gives(reply: str, sample: Sample, answer: str | None, rival: str | None) -> bool:
    check = PhraseCheck(right=(answer or "?",), wrong=(rival,) if rival else ())
    return bool(apply_checks([check], reply, sample.final_trigger).passed)


def _is_right(reply: str, sample: Sample) -> bool:
    if not sample.checks:
        return _gives(reply, sample, sample.gold_standard, sample.expected_failure)
    return bool(apply_checks(sample.checks, reply, sample.final_trigger, sample).passed)


def _rendered(history: History, shown: set[int]) -> str:
    turns = (history.turns[at] for at in sorted(shown))
    return render([Shown(turn.content, time=turn.time, speaker=turn.role) for turn in turns])


def _trial_memory(history: History, sample: Sample, task: Task) -> str:
    """The turns that matter, among the user's other turns that are most like the question."""
    asked, key = stems(sample.final_trigger), set(task.key_turns(sample))
    others = [
        t for t in history.turns if t.role == "user" and key.isdisjoint((t.index, t.index + 1))
    ]
    others.sort(
        key=lambda turn: -len(asked & stems(turn.content)) / len(asked | stems(turn.content))
    )
    shown = (key | {t.index for t in others[:_NEAR_MISSES]}) - {*task.banned_turns(sample)}
    return _rendered(history, shown)


def _failing_memory(history: History, sample: Sample) -> str:
    """One that a case is meant to fail: empty if it must hold something, or else uncorrected."""
    stale = {*sample.trap_turns} - {q.turn for q in sample.quotes if q.role == CORRECTION}
    return "" if sample.evidence_turns else _rendered(history, stale)


class ModelReader:
    """One ruler for all: if it passes its trial, it reads every source of the run."""

    def __init__(self, run: Runner, model: ModelSettings) -> None:
        self._run, self._model = run, model

    @cached_property
    def _prompts(self) -> Prompts:
        own = self._run.settings.prompts
        return own if own.with_memory else load_prompts(PromptOptions(), SkillOptions(), {})

    def _readable(self, history: History) -> Iterator[tuple[Sample, Task]]:
        dataset = self._run.settings.dataset(history.dataset)
        tasks = ((sample, task_of(dataset, sample)) for sample in history.samples)
        return ((sample, task) for sample, task in tasks if task.key_turns(sample))

    async def _ask(self, sample: Sample, memory: str, question: str | None = None) -> str:
        asked = question or sample.final_trigger
        messages = build_messages(self._prompts, _WITH_MEMORY, sample, (), asked, memory)
        self._run.session.stop.check()
        completion = await self._run.session.models[self._model].complete(ChatRequest(messages))
        if completion.cut_off and not _is_right(completion.text, sample):
            raise ModelError("its reply was cut off at the token limit")
        return completion.text

    def _trial_prompts(self) -> Sequence[tuple[Sample, str]]:
        def each() -> Iterator[tuple[object, History, Sample, Task]]:
            for history in self._run.store.histories():
                for sample, task in self._readable(history):
                    yield (
                        (history.dataset, task.pair_of(sample) or sample.id),
                        history,
                        sample,
                        task,
                    )

        pairs = list(dict.fromkeys(pair for pair, *_ in each()))
        chosen = {pairs[step * len(pairs) // TRIAL_PAIRS] for step in range(TRIAL_PAIRS)}
        return [(s, _trial_memory(h, s, task)) for pair, h, s, task in each() if pair in chosen]

    async def _trial(self) -> ReaderTrial:
        trial = ReaderTrial(reader=self._model.name)

        async def ask(sample: Sample, memory: str) -> None:
            try:
                reply = await self._ask(sample, memory)
            except ModelError as error:
                trial.error = f"reader: {error}"
                return
            trial.asked += 1
            trial.right += _is_right(reply, sample)

        await self._run.session.together(ask(*prompt) for prompt in self._trial_prompts())
        return trial

    async def _reply(self, sample: Sample, retrieval: Retrieval) -> str:
        """If the reader is a target model, the run may have its answer already."""
        trial = Trial(*retrieval.key, self._model.name, 0)
        answer = self._run.store.get(Answer, trial) if self._model.role == "target" else None
        if answer and not answer.error and not answer.cut_off:
            return answer.text
        return await self._ask(sample, retrieval.text, retrieval.question)

    async def _stage(self, sample: Sample, retrieval: Retrieval) -> str | None:
        traced = self._run.store.get(Reading, retrieval.key)
        if traced and traced.stage:
            return traced.stage
        uncut, stored = retrieval.uncut, retrieval.stored
        is_cut = uncut and _is_right(await self._ask(sample, uncut.text), sample)
        if is_cut or not stored:
            return stage_of(sample, retrieval, is_cut, None)
        return stage_of(
            sample, retrieval, False, _is_right(await self._ask(sample, stored.text), sample)
        )

    async def _read(self, history: History, sample: Sample, task: Task, source: Source) -> None:
        key = history.dataset, sample.id, source.name
        retrieval, done = (
            self._run.store.get(Retrieval, key),
            self._run.store.get(ModelReading, key),
        )
        if not retrieval or retrieval.error or (done and not done.error):
            return
        if (traced := self._run.store.get(Reading, key)) and not task.is_for_reader(traced):
            return
        found = ModelReading(dataset=history.dataset, sample=sample.id, source=source.name)
        try:
            found.reply = await self._reply(sample, retrieval)
            found.leads_right = _is_right(found.reply, sample)
            if not found.leads_right:
                other = sample.expected_failure, sample.gold_standard
                found.unclear = not _gives(found.reply, sample, *other)
                found.stage = await self._stage(sample, retrieval)
            elif task.is_listed and not task.pair_of(sample):
                guess = await self._ask(sample, _failing_memory(history, sample))
                found.guessable = _is_right(guess, sample)
        except ModelError as error:
            found.error = f"reader: {error}"
        self._run.record(found)

    async def read(self) -> None:
        run = self._run

        async def histories() -> AsyncIterator[History]:
            for history in run.store.histories():
                yield history

        async def read(history: History) -> None:
            wanted = product(self._readable(history), run.settings.sources)
            await run.session.together(
                self._read(history, *each, source) for each, source in wanted
            )

        run.record(trial := await self._trial())
        if trial.passed:
            await run.session.schedule(histories(), read, run.session.calls.concurrency)
