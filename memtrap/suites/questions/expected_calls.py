"""The calls that a run of questions would make, for `--dry-run`."""

from collections.abc import Iterator
from itertools import product

from memtrap.backends.contract import ModelCalls, Traits
from memtrap.base.text import count_tokens
from memtrap.judging.rubrics import judge_prompt, rubric_name
from memtrap.models.chat import ModelSettings
from memtrap.runs.manifest import Settings
from memtrap.runs.plan import Case, Plan, cases
from memtrap.runs.prompting import build_messages
from memtrap.runs.session import Session
from memtrap.runs.store import read_distinct_histories, read_histories
from memtrap.samples.schema import History
from memtrap.suites.questions.draft import Supplied
from memtrap.suites.questions.reader import TRIAL_PAIRS
from memtrap.suites.questions.retrieving import by_instance
from memtrap.tasks.registry import task_of

_TYPICAL_REPLY = {"target": 150, "judge": 100, "memory": 30, "reader": 20}
# A memory model's reply also has memories, of one token for so many of the turns'.
_TURN_TOKENS_A_MEMORY_TOKEN = 3
_TOKENS_A_FACT = 18
# The share of twins that are lost, each of which is read again from the store.
_TYPICAL_LOSS = 0.25


def _memory_tokens(settings: Settings, session: Session, supplied: Supplied, case: Case) -> int:
    source, turns = settings.source(case.condition.source), case.history.turns
    if source is None or settings.answers_from:
        return 0
    if source.backend is None:
        tokens = count_tokens(supplied[case.trial[:2]].text)
    else:
        tokens = _tokens_of(case.history)
    task = task_of(settings.dataset(case.history.dataset), case.sample)
    if source.backend and session.follows_budget(source.backend):
        usual = session.described[source.backend].traits.model_calls.memory_tokens
        return min(tokens, task.budget(source) or usual or tokens)
    if k := settings.k(source):
        tokens = min(tokens, tokens * k // max(1, len(turns)))
    return min(tokens, task.budget(source) or tokens)


def _turn_tokens(declared: ModelCalls, history: History) -> list[int]:
    """The tokens of turns in each call of the memory model."""
    calls: list[int] = []
    limit, turns = declared.turn_tokens, history.turns
    for before, turn in zip([None, *turns], turns, strict=False):
        opens = declared.per == "turn" or (declared.per == "exchange" and turn.role == "user")
        if (
            opens
            or before is None
            or (declared.per != "history" and before.sitting != turn.sitting)
        ):
            calls.append(0)
        tokens = count_tokens(turn.content)
        for start in range(0, tokens, limit or tokens or 1):
            piece = min(tokens - start, limit or tokens) + 2
            if limit and calls[-1] and calls[-1] + piece > limit:
                calls.append(0)
            calls[-1] += piece
    return [tokens for tokens in calls if tokens]


def _extractions(
    model: ModelSettings, traits: Traits, history: History, budget: int | None
) -> Iterator[tuple[ModelSettings, int, int]]:
    """A call can show no more memories than those before it have written."""
    declared, written = traits.model_calls, 0
    most = budget or declared.memory_tokens
    sizes = _turn_tokens(declared, history)
    for at, tokens in enumerate(sizes):
        shown, new = min(written, most), tokens // _TURN_TOKENS_A_MEMORY_TOKEN
        # What must fit a budget is written out whole each time.
        reply = min(shown + new, most) if traits.follows_budget else new
        prompt = declared.prompt_tokens + shown + sum(sizes[max(at - declared.earlier, 0) : at + 1])
        yield from [(model, prompt, _reply(model, reply))] * declared.steps
        written += new
    if declared.fact_tokens:
        yield from [(model, declared.fact_tokens, _reply(model))] * (written // _TOKENS_A_FACT)


def _reply(model: ModelSettings, more: int = 0) -> int:
    return min(model.token_limit or model.max_tokens, _TYPICAL_REPLY[model.role] + more)


def _readings(plan: Plan, session: Session) -> Iterator[tuple[ModelSettings, int, int]]:
    """The reader's calls, if it is named or some backend writes with a model."""
    settings, reader = plan.settings, plan.settings.reader
    rewords = settings.memory_model and any(each.uses_model for each in session.described.values())
    if not reader or not (rewords or reader.role == "reader"):
        return
    sizes = [
        count_tokens(sample.final_trigger) + (task.budget(source) or _tokens_of(history))
        for history in read_histories(plan.samples)
        for sample in history.samples
        if (task := task_of(settings.dataset(history.dataset), sample)).key_turns(sample)
        for source in settings.sources
    ]
    trial = sizes[:: len(settings.sources)][: 2 * TRIAL_PAIRS]
    stages = sizes[: round(len(sizes) * _TYPICAL_LOSS)] * settings.stages
    answered = reader.role == "target" and settings.sources[0].name in {
        c.name for c in settings.conditions
    }
    for size in trial + stages + sizes * (not answered):
        yield reader, size, _TYPICAL_REPLY["reader"]


def _tokens_of(history: History) -> int:
    return sum(count_tokens(turn.content) + 2 for turn in history.turns)


def expected_calls(
    plan: Plan, session: Session, supplied: Supplied
) -> Iterator[tuple[ModelSettings, int, int]]:
    settings = plan.settings
    yield from _readings(plan, session)
    for history in read_distinct_histories(plan.samples):
        for label, described in session.described.items():
            if (model := settings.memory_model) and described.uses_model:
                own = (source for source in settings.sources if source.backend == label)
                wanted = list(product(history.samples, own))
                for budget in by_instance(settings, session, history, wanted):
                    yield from _extractions(model, described.traits, history, budget)
        for case in cases(settings, history):
            asked = case.sample, history.turns, case.sample.final_trigger
            memory = "word" * _memory_tokens(settings, session, supplied, case)
            reply = _reply(case.model)
            messages = build_messages(settings.prompts, case.condition, *asked, memory)
            yield case.model, sum(count_tokens(m["content"]) + 4 for m in messages), reply
            if judge := settings.judging.model:
                rubrics = settings.judging.rubrics
                rubric = rubrics[rubric_name(rubrics, history.dataset, case.sample)]
                prompt = judge_prompt(rubric, *asked, "")
                yield judge, count_tokens(prompt) + reply, _reply(judge)
