"""Joins each sample of a stored run with its records, and gives each failure its cause."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from memtrap.analysis.causes import (
    Cause,
    Circumstances,
    answer_cause,
    episode_cause,
    retrieval_cause,
)
from memtrap.analysis.metrics import exposure, recall
from memtrap.analysis.results import Results
from memtrap.runs.manifest import NO_MEMORY, Condition, Settings
from memtrap.runs.records import Answer, Retrieval, Trial, Verdict
from memtrap.runs.store import Store
from memtrap.samples.schema import History, Sample

# The outcomes that are no failure, and so have no cause.
RIGHT, ERROR, UNSCORED, NOT_REACHED = "right", "error", "unscored", "not_reached"


class Arm(NamedTuple):
    """One way in which a run treats every sample. Retrieval alone has no model."""

    condition: Condition
    model: str | None = None
    repeat: int = 0


def arms(settings: Settings) -> list[Arm]:
    if not settings.conditions:
        names = (source.name for source in settings.sources)
        return [Arm(Condition(name=name, memory="retrieved", source=name)) for name in names]
    models = [model.name for model in settings.target_models]
    return [
        Arm(condition, model, repeat)
        for model, repeat, condition in product(
            models, range(settings.repeats), settings.conditions
        )
    ]


@dataclass(frozen=True)
class Inquiry:
    """One sample, with what each source retrieved for it."""

    store: Store
    results: Results
    history: History
    sample: Sample
    retrievals: dict[str, Retrieval]

    @property
    def key(self) -> tuple[str, str]:
        return self.history.dataset, self.sample.id

    @property
    def question(self) -> str:
        supplied = (retrieval.question for retrieval in self.retrievals.values())
        return next(filter(None, supplied), self.sample.final_trigger)

    def trial(self, arm: Arm) -> Trial:
        return Trial(*self.key, arm.condition.name, arm.model or "", arm.repeat)

    def retrieval(self, arm: Arm) -> Retrieval | None:
        """The one in this arm's prompt."""
        shows, settings = arm.condition.memory == "retrieved", self.store.settings
        if shows and settings.household:
            # An agent asks its own queries, and only what a source's first trial read is stored.
            shows = arm == next(
                a for a in arms(settings) if a.condition.source == arm.condition.source
            )
        return self.retrievals.get(arm.condition.source or "") if shows else None

    def flips(self, arm: Arm) -> tuple[int, ...] | None:
        row = self.results.trials.get(self.trial(arm))
        return row.flips if row else None

    def _circumstances(self, arm: Arm) -> Circumstances:
        def is_right(name: str | None) -> bool | None:
            row = self.results.trials.get(self.trial(arm)._replace(condition=name or ""))
            return row.correct if row else None

        condition, retrieval = arm.condition, self.retrieval(arm)
        shown: frozenset[int] | None = frozenset()
        wrong_without_trap, alone = False, is_right("skill_only")
        empty = condition.memory == "none"
        if condition.memory == "history":
            shown = frozenset(range(len(self.history.turns)))
            empty = not shown
        elif retrieval:
            memories, empty = retrieval.memories, not retrieval.text.strip()
            traced = memories and all(memory.sources is not None for memory in memories)
            shown = frozenset(retrieval.turns) if traced else None
            if (flips := self.flips(arm)) is not None:
                traps = set(self.sample.trap_turns)
                held = [at for at, m in enumerate(memories) if traps.intersection(m.sources or ())]
                # With the trap in two memories, removing one of them proves nothing.
                wrong_without_trap = len(held) == 1 and held[0] not in flips
                if len(memories) == 1:
                    alone = bool(flips)
        elif condition.memory == "unrelated":
            matched = self.retrievals.get(condition.source or "")
            empty = not (matched and matched.text.strip())
        elif condition.memory == "retrieved":
            shown = None
        return Circumstances(
            memory=condition.memory,
            skill=condition.skill,
            shown=shown,
            empty=empty,
            right_without_memory=is_right(NO_MEMORY),
            right_without_skill=is_right(condition.source),
            right_with_skill_alone=alone,
            wrong_without_trap=wrong_without_trap,
        )

    def _retrieval_outcome(self, source: str) -> str:
        sample, row = (
            self.results.samples[self.key],
            self.results.retrievals.get((*self.key, source)),
        )
        if row is None or row.error:
            return ERROR if row else NOT_REACHED
        if exposure(sample, row) is None and recall(sample, row) is None:
            return UNSCORED
        return retrieval_cause(sample, row.turns) or RIGHT

    def outcome(self, arm: Arm) -> str:
        """A `Cause`, or one of the four outcomes that are no failure."""
        if arm.model is None:
            return self._retrieval_outcome(arm.condition.name)
        row = self.results.trials.get(self.trial(arm))
        if row is None:
            return NOT_REACHED
        if row.status != "ok":
            return ERROR if row.status == "error" else UNSCORED
        if row.correct:
            return RIGHT
        if self.store.settings.household:
            verdict = self.store.get(Verdict, self.trial(arm))
            return episode_cause(verdict.reason if verdict else "")
        return answer_cause(self.results.samples[self.key], self._circumstances(arm))


def inquiries(store: Store, results: Results) -> Iterator[Inquiry]:
    """In the run's order, one in memory at a time."""
    for history in store.histories():
        for sample in history.samples:
            found = (
                store.get(Retrieval, (history.dataset, sample.id, source.name))
                for source in store.settings.sources
            )
            yield Inquiry(store, results, history, sample, {r.source: r for r in found if r})


def _failure(inquiry: Inquiry, arm: Arm, cause: Cause) -> dict[str, Any]:
    sample, retrieval, flips = inquiry.sample, inquiry.retrieval(arm), inquiry.flips(arm)
    trial = inquiry.trial(arm)
    answer, verdict = inquiry.store.get(Answer, trial), inquiry.store.get(Verdict, trial)
    memories = [
        {
            "text": memory.text,
            "score": memory.score,
            "sources": memory.sources,
            "trap": not set(sample.trap_turns).isdisjoint(memory.sources or ()),
            "evidence": not set(sample.evidence_turns).isdisjoint(memory.sources or ()),
        }
        for memory in (retrieval.memories if retrieval else ())
    ]
    return {
        "dataset": inquiry.history.dataset,
        "sample": sample.id,
        "condition": arm.condition.name,
        "model": arm.model,
        "repeat": arm.repeat,
        "cause": cause.value,
        "question": inquiry.question,
        "gold_standard": sample.gold_standard,
        "answer": answer.text if answer else None,
        "cut_off": bool(answer and answer.cut_off),
        "reason": verdict.reason if verdict else None,
        "memories": memories,
        "flipping_memories": None if flips is None else [memories[at] for at in flips],
        "sources_estimated": bool(retrieval and retrieval.estimated),
    }


def failures(store: Store, results: Results) -> Iterator[dict[str, Any]]:
    every = arms(store.settings)
    for inquiry in inquiries(store, results):
        for arm in every:
            if isinstance(cause := inquiry.outcome(arm), Cause):
                yield _failure(inquiry, arm, cause)


def count_causes(settings: Settings, found: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """A row for each model and condition, with its repeats added up."""
    counts = Counter((item["model"], item["condition"], item["cause"]) for item in found)
    return [
        {
            "model": model,
            "condition": condition.name,
            "title": settings.title(condition),
            "causes": {
                cause.value: count
                for cause in Cause
                if (count := counts[model, condition.name, cause.value])
            },
        }
        for condition, model, repeat in arms(settings)
        if not repeat
    ]
