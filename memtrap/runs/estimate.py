"""`--dry-run`: calls, tokens and cost, worked out without a model or a retrieval."""

from collections.abc import Iterable

from pydantic import BaseModel

from memtrap.models.chat import ModelSettings, Role
from memtrap.models.cost import parse_prices
from memtrap.models.registry import price_of
from memtrap.runs.plan import Plan
from memtrap.runs.session import Session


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


def add_up(
    plan: Plan, session: Session, calls: Iterable[tuple[ModelSettings, int, int]], notes: list[str]
) -> Estimate:
    """Add up the cost of `calls`, each a model, its prompt's tokens and its reply's."""
    rows = {(m.role, m.name): RoleEstimate(role=m.role, model=m.name) for m in plan.models}
    for model, prompt_tokens, reply_tokens in calls:
        if row := rows.get((model.role, model.name)):
            row.calls += 1
            row.prompt_tokens += prompt_tokens
            row.completion_tokens += reply_tokens
    for model in plan.models:
        row = rows[model.role, model.name]
        if price := price_of(model, parse_prices(session.calls.price)):
            row.cost = price.of(row.prompt_tokens, row.completion_tokens)
            if model.token_limit:
                row.highest_cost = price.of(row.prompt_tokens, row.calls * model.token_limit)
    costs = [row.cost for row in rows.values()]
    if None in costs:
        notes.append("Give --price MODEL=IN,OUT to see the cost that is unknown.")
    for backend in plan.settings.backends:
        if not (backend.metered or plan.settings.answers_from):
            costs.append(None)
            notes.append(f'What "{backend.label}" spends by itself is unknown.')
    cost = None if None in costs else sum(filter(None, costs))
    samples = plan.settings.sample_count
    return Estimate(samples=samples, roles=list(rows.values()), cost=cost, notes=notes)
