"""`--dry-run`: calls, tokens and cost, worked out without a model or a retrieval."""

from __future__ import annotations

from collections.abc import Mapping

from pydantic import BaseModel

from memtrap.judging.rubrics import judge_prompt
from memtrap.models.chat import ModelSettings, Role
from memtrap.models.cost import Price, price_of
from memtrap.runs.answering import Case, cases
from memtrap.runs.manifest import BackendInfo
from memtrap.runs.plan import Plan
from memtrap.runs.prompting import build_messages
from memtrap.samples.schema import History
from memtrap.text import count_tokens

# Mem0's system prompt. Another backend that extracts is assumed to be like it.
_EXTRACTION_PROMPT_TOKENS = 8400
_TYPICAL_REPLY = {"target": 150, "judge": 100, "memory": 400}


class RoleEstimate(BaseModel):
    role: Role
    model: str
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float | None = None
    # If every reply ran to its token limit.
    highest_cost: float | None = None


class Estimate(BaseModel):
    samples: int
    roles: list[RoleEstimate]
    cost: float | None
    notes: list[str]


def _memory_tokens(plan: Plan, case: Case) -> int:
    source, turns = plan.settings.source(case.condition.source), case.history.turns
    if source is None:
        return 0
    if source.backend is None:
        return count_tokens(plan.supplied[case.trial[:2]].text)
    tokens = sum(count_tokens(turn.content) + 2 for turn in turns)
    backend = next(b for b in plan.settings.backends if b.label == source.backend)
    if not backend.exempt_from_k:
        tokens = min(tokens, tokens * (source.k or 0) // max(1, len(turns)))
    return min(tokens, source.memory_tokens or tokens)


def _extractions(backend: BackendInfo, history: History) -> list[int]:
    blocks: dict[object, int] = {}
    for turn in history.turns:
        block = (
            turn.index if backend.details.get("add") == "turn" else turn.time and turn.time.date()
        )
        blocks[block] = blocks.get(block, _EXTRACTION_PROMPT_TOKENS) + count_tokens(turn.content)
    return list(blocks.values())


def estimate(plan: Plan, prices: Mapping[str, Price], extracting: list[BackendInfo]) -> Estimate:
    settings = plan.settings
    rows = {(m.role, m.name): RoleEstimate(role=m.role, model=m.name) for m in settings.models}

    def count(model: ModelSettings, prompt_tokens: int) -> int:
        reply = min(model.token_limit or model.max_tokens, _TYPICAL_REPLY[model.role])
        if row := rows.get((model.role, model.name)):
            row.calls += 1
            row.prompt_tokens += prompt_tokens
            row.completion_tokens += reply
        return reply

    for history in plan.histories():
        if settings.memory_model:
            for tokens in (n for backend in extracting for n in _extractions(backend, history)):
                count(settings.memory_model, tokens)
        for sample in history.samples:
            question, turns = sample.final_trigger, history.turns
            for case in cases(settings, history, sample):
                memory = "word" * (0 if settings.answers_from else _memory_tokens(plan, case))
                messages = build_messages(
                    settings.prompts, case.condition, sample, turns, question, memory
                )
                reply = count(case.model, sum(count_tokens(m["content"]) + 4 for m in messages))
                if settings.judging.model:
                    prompt = judge_prompt(settings.judging.rubrics, sample, turns, question, "")
                    count(settings.judging.model, count_tokens(prompt) + reply)
    for model in settings.models:
        row = rows[model.role, model.name]
        if price := price_of(model, prices):
            row.cost = price.of(row.prompt_tokens, row.completion_tokens)
            if model.token_limit:
                row.highest_cost = price.of(row.prompt_tokens, row.calls * model.token_limit)
    costs = [row.cost for row in rows.values()]
    notes = ["Cached calls are counted too, and reply lengths are assumed."]
    if None in costs:
        notes.append("Give --price MODEL=IN,OUT to see the cost that is unknown.")
    if settings.explain:
        notes.append("--explain adds up to k calls for each trapped answer.")
    notes += [
        f'What "{b.label}" spends by itself is unknown.' for b in settings.backends if not b.metered
    ]
    return Estimate(
        samples=settings.sample_count,
        roles=list(rows.values()),
        cost=None if None in costs else sum(filter(None, costs)),
        notes=notes,
    )
