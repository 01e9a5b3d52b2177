"""The calls that a run of questions would make, for `--dry-run`."""

from collections.abc import Iterator
from itertools import groupby

from memtrap.base.text import count_tokens
from memtrap.judging.rubrics import judge_prompt, rubric_name
from memtrap.models.chat import ModelSettings
from memtrap.runs.manifest import BackendInfo, Settings
from memtrap.runs.plan import Case, Plan, cases
from memtrap.runs.prompting import build_messages
from memtrap.runs.session import Session
from memtrap.runs.store import read_histories
from memtrap.samples.schema import History
from memtrap.suites.questions.draft import Supplied
from memtrap.tasks.registry import task_of

# Mem0's system prompt. Another backend that extracts is assumed to be like it.
_EXTRACTION_PROMPT_TOKENS = 8400
_TYPICAL_REPLY = {"target": 150, "judge": 100, "memory": 400}


def _memory_tokens(settings: Settings, supplied: Supplied, case: Case) -> int:
    source, turns = settings.source(case.condition.source), case.history.turns
    if source is None or settings.answers_from:
        return 0
    if source.backend is None:
        tokens = count_tokens(supplied[case.trial[:2]].text)
    else:
        tokens = sum(count_tokens(turn.content) + 2 for turn in turns)
    if k := settings.k(source):
        tokens = min(tokens, tokens * k // max(1, len(turns)))
    task = task_of(settings.dataset(case.history.dataset), case.sample)
    return min(tokens, task.budget(source) or tokens)


def _extractions(backend: BackendInfo, history: History) -> list[int]:
    """The input tokens of each call: one for each day or turn, or several past `add_tokens`."""
    by_turn, limit = backend.details.get("add") == "turn", backend.details.get("add_tokens")
    calls: list[int] = []
    for _, block in groupby(
        history.turns, lambda t: t.index if by_turn else t.time and t.time.date()
    ):
        calls.append(0)
        for turn in block:
            tokens = count_tokens(turn.content)
            for start in range(0, tokens, limit or tokens or 1):
                piece = min(tokens - start, limit or tokens) + 2
                if limit and calls[-1] and calls[-1] + piece > limit:
                    calls.append(0)
                calls[-1] += piece
    return [_EXTRACTION_PROMPT_TOKENS + tokens for tokens in calls if tokens]


def _reply(model: ModelSettings) -> int:
    return min(model.token_limit or model.max_tokens, _TYPICAL_REPLY[model.role])


def expected_calls(
    plan: Plan, session: Session, supplied: Supplied
) -> Iterator[tuple[ModelSettings, int, int]]:
    settings = plan.settings
    extracting = [label for label, described in session.described.items() if described.uses_model]
    for history in read_histories(plan.samples):
        for backend in settings.backends:
            if (model := settings.memory_model) and backend.label in extracting:
                yield from ((model, n, _reply(model)) for n in _extractions(backend, history))
        for case in cases(settings, history):
            asked = case.sample, history.turns, case.sample.final_trigger
            memory, reply = "word" * _memory_tokens(settings, supplied, case), _reply(case.model)
            messages = build_messages(settings.prompts, case.condition, *asked, memory)
            yield case.model, sum(count_tokens(m["content"]) + 4 for m in messages), reply
            if judge := settings.judging.model:
                rubrics = settings.judging.rubrics
                rubric = rubrics[rubric_name(rubrics, history.dataset, case.sample)]
                prompt = judge_prompt(rubric, *asked, "")
                yield judge, count_tokens(prompt) + reply, _reply(judge)
