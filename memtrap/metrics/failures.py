"""Joins each sample of a stored run with its records, and gives each failure its cause."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple, TypedDict

from memtrap.metrics import causes
from memtrap.metrics.causes import Cause, Circumstances
from memtrap.metrics.results import Results
from memtrap.metrics.stages import stage_name
from memtrap.runs.manifest import NO_MEMORY, Condition, Settings
from memtrap.runs.records import Answer, Reading, Retrieval, Trial, Verdict
from memtrap.runs.store import Store
from memtrap.samples.schema import History, Sample

# The outcomes that are no failure, and so have no cause.
RIGHT, GRADED, UNSCORED = "right", "graded", "unscored"
ERROR, NOT_REACHED = "error", "not_reached"


class Treatment(NamedTuple):
    """One way in which a run treats every sample. Retrieval alone has no model."""

    condition: Condition
    model: str | None = None
    repeat: int = 0


def treatments(settings: Settings) -> list[Treatment]:
    if not settings.conditions:
        names = (source.name for source in settings.sources)
        return [Treatment(Condition(name=name, memory="retrieved", source=name)) for name in names]
    models = [model.name for model in settings.target_models]
    every = product(models, range(settings.repeats), settings.conditions)
    return [Treatment(condition, model, repeat) for model, repeat, condition in every]


class MissedTurn(TypedDict):
    turn: int
    text: str
    # The least of the run's larger values of k that retrieved it, and all of those values.
    found_at_k: int | None
    larger_k: list[int]
    # Its place in a deeper search, and how many memories that gave. Null if none was made.
    rank: int | None
    searched: int | None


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

    def trial(self, treatment: Treatment) -> Trial:
        return Trial(*self.key, treatment.condition.name, treatment.model or "", treatment.repeat)

    def retrieval(self, treatment: Treatment) -> Retrieval | None:
        """The retrieval in this treatment's prompt, or all that its agent read."""
        shows, settings = treatment.condition.memory == "retrieved", self.store.settings
        if shows and settings.household:
            answer = self.store.get(Answer, self.trial(treatment))
            if answer and answer.retrieval:
                return answer.retrieval
            # An earlier release stored only what a source's first trial read.
            shows = treatment == next(
                a for a in treatments(settings) if a.condition.source == treatment.condition.source
            )
        return self.retrievals.get(treatment.condition.source or "") if shows else None

    def flips(self, treatment: Treatment) -> tuple[int, ...] | None:
        row = self.results.trials.get(self.trial(treatment))
        return row.flips if row else None

    def is_unclear(self, source: str) -> bool:
        """Whether the source rewords, so that its turns do not show what a memory leads to."""
        declared = self.results.samples[self.key].task.declared
        return source in self.results.rewording and any(m.needs_reading for m in declared)

    def reading(self, source: str | None) -> Reading | None:
        return self.results.reading(self.key, source)

    def missed(self, name: str | None) -> MissedTurn | None:
        """The turn that a source lacked for this sample, and whether a larger k had it."""
        settings, rows = self.store.settings, self.results.retrievals
        source, reading = settings.source(name), self.reading(name)
        if not (source and reading and reading.lacks):
            return None
        larger = {
            other.k: retrieval
            for other in settings.sources
            if (other.backend, other.memory_tokens) == (source.backend, source.memory_tokens)
            if other.k and source.k and other.k > source.k
            if (retrieval := rows.get((*self.key, other.name))) and not retrieval.error
        }
        turn, deeper = reading.lacks[0], self.retrievals[source.name].deeper
        found = (k for k, row in larger.items() if row.turns & set(reading.lacks))
        return {
            "turn": turn,
            "text": self.history.turns[turn].content,
            "found_at_k": min(found, default=None),
            "larger_k": sorted(larger),
            "rank": deeper.ranks.get(turn) if deeper else None,
            "searched": deeper.returned if deeper else None,
        }

    def _circumstances(self, treatment: Treatment) -> Circumstances:
        def is_right(name: str | None) -> bool | None:
            row = self.results.trials.get(self.trial(treatment)._replace(condition=name or ""))
            return row.correct if row else None

        condition, retrieval = treatment.condition, self.retrieval(treatment)
        shown: frozenset[int] | None = frozenset()
        wrong_without_trap, alone = False, is_right("skill_only")
        empty = condition.memory == "none"
        if condition.memory == "history":
            shown = frozenset(range(len(self.history.turns)))
            empty = not shown
        elif retrieval:
            memories, empty = retrieval.memories, not retrieval.text.strip()
            traced = memories and all(memory.sources is not None for memory in memories)
            turns = frozenset(self.results.retrievals[retrieval.key].turns) if traced else None
            shown = None if self.is_unclear(retrieval.source) else turns
            if (flips := self.flips(treatment)) is not None:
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
            reading=self.reading(retrieval.source) if retrieval else None,
        )

    def _retrieval_outcome(self, source: str) -> str:
        sample = self.results.samples[self.key]
        row = self.results.retrievals.get((*self.key, source))
        if row is None or row.error:
            return ERROR if row else NOT_REACHED
        applies = any(m.of_retrieval and m.applies(sample) for m in sample.task.headline)
        if not (applies or self.reading(source)) or self.is_unclear(source):
            return UNSCORED
        return causes.retrieval_cause(sample, row.reading) or RIGHT

    def outcome(self, treatment: Treatment) -> str:
        """A `Cause`, or one of the outcomes that are no failure."""
        if treatment.model is None:
            return self._retrieval_outcome(treatment.condition.name)
        row = self.results.trials.get(self.trial(treatment))
        if row is None:
            return NOT_REACHED
        if row.status != "ok":
            return ERROR if row.status == "error" else UNSCORED if row.score is None else GRADED
        if row.correct:
            return RIGHT
        if self.store.settings.household:
            return causes.played_causes(self.store, self.trial(treatment))[0]
        return causes.answer_cause(self.results.samples[self.key], self._circumstances(treatment))


def inquiries(store: Store, results: Results) -> Iterator[Inquiry]:
    """Yield each sample with its retrievals, in the run's order, one in memory at a time."""
    for history in store.histories():
        for sample in history.samples:
            found = (
                store.get(Retrieval, (history.dataset, sample.id, source.name))
                for source in store.settings.sources
            )
            yield Inquiry(store, results, history, sample, {r.source: r for r in found if r})


class ShownMemory(TypedDict):
    text: str
    score: float | None
    sources: list[int] | None
    trap: bool
    evidence: bool


class Failure(TypedDict):
    dataset: str
    sample: str
    condition: str
    model: str | None
    repeat: int
    cause: str
    question: str
    gold_standard: str | None
    answer: str | None
    cut_off: bool
    reason: str | None
    memories: list[ShownMemory]
    flipping_memories: list[ShownMemory] | None
    sources_estimated: bool
    pair_id: str | None
    missed: MissedTurn | None
    # The stage that lost it, and the notes that the backend's store held about it.
    stage: str | None
    stored: list[str] | None


def _failure(inquiry: Inquiry, treatment: Treatment, cause: Cause) -> Failure:
    sample, trial = inquiry.sample, inquiry.trial(treatment)
    retrieval, flips = inquiry.retrieval(treatment), inquiry.flips(treatment)
    answer, verdict = inquiry.store.get(Answer, trial), inquiry.store.get(Verdict, trial)
    reading = inquiry.reading(retrieval.source) if retrieval else None
    stored = retrieval.stored if retrieval else None
    memories: list[ShownMemory] = [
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
        "condition": treatment.condition.name,
        "model": treatment.model,
        "repeat": treatment.repeat,
        "cause": cause.value,
        "question": inquiry.question,
        "gold_standard": sample.gold_standard,
        "answer": answer.text if answer else None,
        "cut_off": bool(answer and answer.cut_off),
        "reason": verdict.reason if verdict else None,
        "memories": memories,
        "flipping_memories": None if flips is None else [memories[at] for at in flips],
        "sources_estimated": bool(retrieval and retrieval.estimated),
        "pair_id": inquiry.results.samples[inquiry.key].task.pair_of(sample),
        "missed": inquiry.missed(retrieval.source) if retrieval else None,
        "stage": stage_name(reading) if reading else None,
        "stored": [note.text for note in stored.memories] if stored else None,
    }


def failures(store: Store, results: Results) -> Iterator[Failure]:
    every = treatments(store.settings)
    for inquiry in inquiries(store, results):
        for treatment in every:
            if isinstance(cause := inquiry.outcome(treatment), Cause):
                yield _failure(inquiry, treatment, cause)


def count_causes(settings: Settings, found: Iterable[Failure]) -> list[dict[str, Any]]:
    """A row for each model and condition, with its repeats added up."""
    counts = Counter((item["model"], item["condition"], item["cause"]) for item in found)
    rows = []
    for condition, model, _ in (each for each in treatments(settings) if not each.repeat):
        by_cause = {c.value: n for c in Cause if (n := counts[model, condition.name, c.value])}
        row = {"model": model, "condition": condition.name, "title": settings.title(condition)}
        rows.append({**row, "causes": by_cause})
    return rows
