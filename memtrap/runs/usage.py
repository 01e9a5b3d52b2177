"""Adds up a run's calls, by role and model."""

from typing import TypeVar

from pydantic import BaseModel

from memtrap.models.alias import Serving
from memtrap.models.chat import Role
from memtrap.runs.store import Store

N = TypeVar("N", int, float)


class RoleUsage(BaseModel):
    """Null means unknown: some call did not say, or has no price."""

    role: Role
    model: str
    calls: int = 0
    prompt_tokens: int | None = 0
    completion_tokens: int | None = 0
    cost: float | None = 0.0
    # Of the calls, those that failed without saying what they cost, and the most that they could.
    # That is a part of `cost`, but their tokens are not known.
    unanswered: int = 0
    unanswered_cost: float | None = 0.0
    served_by: list[str] = []
    adapted: dict[str, str] = {}


class Usage(BaseModel):
    roles: list[RoleUsage]
    # Dollars in all. It is unknown if a role's is, or if a backend is unmetered.
    cost: float | None
    # Backends that may pay for calls of their own, at a cost that is unknown.
    unmetered_backends: list[str]


def _plus(total: N | None, more: N | None) -> N | None:
    return None if total is None or more is None else total + more


def _servers(names: list[str], called: list[str]) -> list[str]:
    """The models whose replies count, cached or not. Those that were called have their provider."""
    return [
        server
        for name in names
        for server in [each for each in called if name in (each, each.rpartition(" at ")[0])]
        or [name]
    ]


def usage(store: Store) -> Usage:
    rows = {(m.role, m.name): RoleUsage(role=m.role, model=m.name) for m in store.settings.models}
    total: float | None = 0.0
    for call in store.calls():
        row = rows[call.role, call.model]
        row.calls += 1
        if call.unanswered:
            row.unanswered += 1
            row.unanswered_cost = _plus(row.unanswered_cost, call.cost)
        else:
            row.prompt_tokens = _plus(row.prompt_tokens, call.prompt_tokens)
            row.completion_tokens = _plus(row.completion_tokens, call.completion_tokens)
        row.cost, total = _plus(row.cost, call.cost), _plus(total, call.cost)
        row.adapted |= call.adapted
        server = " at ".join(filter(None, (call.served_model, call.provider)))
        if server and server not in row.served_by:
            row.served_by.append(server)
    for serving in store.latest(Serving):
        if serving.names:
            row = rows[serving.key]
            row.served_by = _servers(serving.names, row.served_by)
    backends = [] if store.settings.answers_from else store.settings.backends
    unmetered = [backend.label for backend in backends if not backend.metered]
    total = None if unmetered else total
    return Usage(roles=list(rows.values()), cost=total, unmetered_backends=unmetered)
