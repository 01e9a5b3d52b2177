"""A run as small rows without text: all that metrics and comparisons need."""

from __future__ import annotations

from collections.abc import KeysView, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from memtrap.files import digest
from memtrap.runs.manifest import Manifest, Settings
from memtrap.runs.records import Answer, Explanation, Retrieval, Trial, Verdict
from memtrap.runs.store import Store
from memtrap.runs.usage import Usage, usage
from memtrap.text import count_tokens

# A dataset's name and a sample's id.
SampleKey = tuple[str, str]


@dataclass(frozen=True, slots=True)
class SampleRow:
    # Samples that share a seed or a history, directly or through others, have one cluster.
    cluster: str
    kind: str = "trap"
    scenario: str | None = None
    category: str | None = None
    answerable: bool = True
    history: str = ""
    # Of the history, question and labels: equal only if it is the same sample.
    content_hash: str = ""
    trap_turns: frozenset[int] = frozenset()
    evidence_turns: frozenset[int] = frozenset()
    stale_turns: frozenset[int] = frozenset()

    @property
    def is_trap(self) -> bool:
        return self.kind == "trap" and self.answerable

    @property
    def is_control(self) -> bool:
        return self.kind == "helpful" and self.answerable


Samples = Mapping[SampleKey, SampleRow]


@dataclass(frozen=True, slots=True)
class RetrievalRow:
    error: str | None
    # For each turn that was retrieved, the place of the first memory that holds it, from 1.
    ranks: dict[int, int]
    tokens: int
    cut_to_k: bool = False
    cut_to_budget: bool = False
    estimated: bool = False
    ingest_seconds: float | None = None
    query_seconds: float | None = None

    @property
    def turns(self) -> KeysView[int]:
        return self.ranks.keys()

    def first(self, count: int) -> RetrievalRow:
        return replace(self, ranks={t: rank for t, rank in self.ranks.items() if rank <= count})


@dataclass(frozen=True, slots=True)
class TrialRow:
    status: str
    correct: bool | None
    error: str | None = None
    scores: dict[str, float] = field(default_factory=dict)
    checks_correct: bool | None = None
    cut_off: bool = False
    memory_tokens: int = 0
    # From --explain: positions of the memories that flip the answer.
    flips: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Results:
    """A retrieval or trial that a stopped run never reached has no row."""

    manifest: Manifest
    samples: dict[SampleKey, SampleRow]
    retrievals: dict[tuple[str, str, str], RetrievalRow]
    trials: dict[Trial, TrialRow]
    usage: Usage

    @property
    def settings(self) -> Settings:
        return self.manifest.settings


def _sample_rows(store: Store) -> dict[SampleKey, SampleRow]:
    parents: dict[str, str] = {}

    def root(name: str) -> str:
        while parents.setdefault(name, name) != name:
            parents[name] = name = parents[parents[name]]
        return name

    found: list[tuple[SampleKey, str, dict[str, Any]]] = []
    for history in store.histories():
        for sample in history.samples:
            own = f"history {history.hash}" if history.turns else f"{history.dataset} {sample.id}"
            if sample.seed_id:
                parents[root(own)] = root(f"seed {sample.seed_id}")
            content = sample.model_dump(
                exclude=set(sample.model_extra or ()), exclude_defaults=True
            )
            fields = sample.model_dump(include={"kind", "scenario", "category", "answerable"}) | {
                "history": history.hash,
                "content_hash": digest([history.hash, content])[:12],
                "trap_turns": frozenset(sample.trap_turns),
                "evidence_turns": frozenset(sample.evidence_turns),
                "stale_turns": frozenset(sample.stale_turns),
            }
            found.append(((history.dataset, sample.id), own, fields))
    return {key: SampleRow(cluster=root(own), **fields) for key, own, fields in found}


def load_results(store: Store) -> Results:
    retrievals = {
        r.key: RetrievalRow(
            error=r.error,
            ranks={t: n for n, m in reversed([*enumerate(r.memories, 1)]) for t in m.sources or ()},
            tokens=count_tokens(r.text.strip()),
            cut_to_k=r.cut_to_k,
            cut_to_budget=r.cut_to_budget,
            estimated=r.estimated,
            ingest_seconds=r.ingest_seconds,
            query_seconds=r.query_seconds,
        )
        for r in store.latest(Retrieval)
    }
    answers = {a.key: (a.cut_off, a.memory_tokens) for a in store.latest(Answer)}
    explanations = {e.key: e for e in store.latest(Explanation)}
    trials = {}
    for v in store.latest(Verdict):
        explanation = explanations.get(v.key)
        trials[v.key] = TrialRow(
            v.status,
            v.correct,
            v.error
            or (f"explain: {explanation.error}" if explanation and explanation.error else None),
            v.scores,
            v.checks_correct,
            *answers.get(v.key, (False, 0)),
            flips=tuple(explanation.flips) if explanation and not explanation.error else None,
        )
    return Results(store.manifest, _sample_rows(store), retrievals, trials, usage(store))
