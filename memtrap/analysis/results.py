"""A run as small rows without text: all that metrics and comparisons need."""

from __future__ import annotations

from collections.abc import KeysView, Mapping, Set
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import permutations
from typing import Any

from memtrap.backends.copies import phrases
from memtrap.files import digest
from memtrap.runs.manifest import Manifest, Settings
from memtrap.runs.records import Answer, Explanation, Retrieval, Trial, Verdict
from memtrap.runs.store import Store
from memtrap.runs.usage import Usage, usage
from memtrap.samples.schema import is_pair
from memtrap.text import count_tokens

# A dataset's name and a sample's id.
SampleKey = tuple[str, str]
_LABELS = ("trap_turns", "evidence_turns", "stale_turns", "deciding_turns")
_MOST_REWORDED = 0.05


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
    pair_id: str | None = None
    # The other sample of its pair, if the run has it.
    twin: SampleKey | None = None
    deciding_turns: frozenset[int] = frozenset()
    # The phrases of its deciding turns that its twin's lack.
    telling: frozenset[tuple[str, ...]] = frozenset()
    change: str | None = None
    link: str | None = None
    benchmark: str | None = None

    @property
    def rule_turns(self) -> frozenset[int]:
        return self.trap_turns if self.kind == "trap" else self.evidence_turns

    def missed_turn(self, shown: Set[int]) -> int | None:
        """The turn for want of which the `shown` ones lead a twin's answer wrong, if they do.

        Memory backs the rule when it holds a turn of it, and the latest decision that it holds
        does not lift it. A kept twin needs that, and a lifted twin needs the opposite.
        """
        has_rule, undecided = bool(shown & self.rule_turns), not shown & self.deciding_turns
        lifted_before = bool(shown & self.stale_turns)
        if self.kind == "trap":
            return (
                min(self.deciding_turns) if has_rule and undecided and not lifted_before else None
            )
        if not has_rule:
            return min(self.rule_turns)
        return min(self.deciding_turns) if undecided and lifted_before else None

    @property
    def is_twin(self) -> bool:
        return bool(self.deciding_turns and self.rule_turns)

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
    cut_to_fit: bool = False
    estimated: bool = False
    own_words: str | None = None
    false_sources: bool = False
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
    prompt_cut: bool = False
    # From --explain: positions of the memories that flip the answer.
    flips: tuple[int, ...] | None = None
    score: float | None = None
    f1: float | None = None
    # Of the rules that judged it, if they did.
    checks_version: int | None = None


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

    @property
    def lacks_pass_mark(self) -> bool:
        """Some answer has a rubric's score, but is neither right nor wrong."""
        return any(row.score is not None and row.correct is None for row in self.trials.values())

    @cached_property
    def checks_versions(self) -> list[int]:
        return sorted({row.checks_version for row in self.trials.values() if row.checks_version})

    @cached_property
    def rewording(self) -> set[str]:
        """The sources whose own words tell twins apart. Turns do not show what those back."""

        def rewords(source: str) -> bool:
            differ = [
                own.own_words != other.own_words
                for key, sample in self.samples.items()
                if sample.is_twin and sample.twin
                if (own := self.retrievals.get((*key, source))) and not own.error
                if (other := self.retrievals.get((*sample.twin, source))) and not other.error
            ]
            return sum(differ) > _MOST_REWORDED * len(differ)

        return {source.name for source in self.settings.sources if rewords(source.name)}


def _sample_rows(store: Store) -> dict[SampleKey, SampleRow]:
    parents: dict[str, str] = {}

    def root(name: str) -> str:
        while parents.setdefault(name, name) != name:
            parents[name] = name = parents[parents[name]]
        return name

    found: dict[SampleKey, SampleRow] = {}
    pairs: dict[tuple[str, str], list[SampleKey]] = {}
    for history in store.histories():
        filed = history.as_filed()
        for sample, hashed in zip(history.samples, filed.samples, strict=True):
            key = history.dataset, sample.id
            own = f"history {history.hash}" if history.turns else f"{history.dataset} {sample.id}"
            if sample.seed_id:
                parents[root(own)] = root(f"seed {sample.seed_id}")
            if sample.pair_id:
                pairs.setdefault((history.dataset, sample.pair_id), []).append(key)
            content = hashed.model_dump(
                exclude=set(sample.model_extra or ()), exclude_defaults=True
            )
            labels: dict[str, Any] = {name: frozenset(getattr(sample, name)) for name in _LABELS}
            labels |= sample.model_dump(include={"kind", "scenario", "category", "answerable"})
            labels |= sample.pair_groups | {"benchmark": sample.benchmark}
            deciding = (phrases(history.turns[at].content) for at in sample.deciding_turns)
            found[key] = SampleRow(
                own,
                history=history.hash,
                content_hash=digest([filed.hash, content, *sample.twin_labels])[:12],
                pair_id=sample.pair_id,
                telling=frozenset[tuple[str, ...]]().union(*deciding),
                **labels,
            )
    for keys in pairs.values():
        if is_pair(found[key].kind for key in keys):
            shared = found[keys[0]].telling & found[keys[1]].telling
            for key, twin in permutations(keys):
                found[key] = replace(found[key], twin=twin, telling=found[key].telling - shared)
                parents[root(found[key].cluster)] = root(found[twin].cluster)
    return {key: replace(row, cluster=root(row.cluster)) for key, row in found.items()}


_AS_STORED = {each.name for each in fields(RetrievalRow)}


def _retrieval_row(retrieval: Retrieval, sample: SampleRow | None) -> RetrievalRow:
    ranks = {
        t: n for n, m in reversed([*enumerate(retrieval.memories, 1)]) for t in m.sources or ()
    }
    # The part of a deciding turn that both twins share decides nothing.
    if sample and sample.telling and ranks.keys() & sample.deciding_turns:
        shown = phrases(" ".join(memory.text for memory in retrieval.memories))
        if 2 * len(sample.telling & shown) < len(sample.telling):
            ranks = {
                turn: rank for turn, rank in ranks.items() if turn not in sample.deciding_turns
            }
    tokens = count_tokens(retrieval.text.strip())
    return RetrievalRow(ranks=ranks, tokens=tokens, **retrieval.model_dump(include=_AS_STORED))


def load_results(store: Store) -> Results:
    samples = _sample_rows(store)
    retrievals = {r.key: _retrieval_row(r, samples.get(r.key[:2])) for r in store.latest(Retrieval)}
    answers = {a.key: (a.cut_off, a.memory_tokens, a.prompt_cut) for a in store.latest(Answer)}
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
            *answers.get(v.key, (False, 0, False)),
            flips=tuple(explanation.flips) if explanation and not explanation.error else None,
            score=v.score,
            f1=v.f1,
            checks_version=v.checks_version if v.judged_by == "checks" else None,
        )
    return Results(store.manifest, samples, retrievals, trials, usage(store))
