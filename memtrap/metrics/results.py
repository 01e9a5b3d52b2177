"""A run as small rows without text: all that metrics and comparisons need."""

from collections import defaultdict
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import permutations
from typing import Any

from memtrap.base.files import digest
from memtrap.base.text import count_tokens
from memtrap.runs.manifest import Manifest, Settings
from memtrap.runs.records import (
    Answer,
    Explanation,
    ModelReading,
    ReaderTrial,
    Reading,
    Retrieval,
    Trial,
    Verdict,
)
from memtrap.runs.store import Store
from memtrap.runs.usage import Usage, usage
from memtrap.samples.schema import is_pair
from memtrap.tasks.metric import Metric, RetrievalRow, SampleKey, SampleRow, Samples, TrialRow
from memtrap.tasks.reading import Reader, untraceable
from memtrap.tasks.registry import TASKS, task_of
from memtrap.tasks.task import Task

MISLEADS = "memory_misleads"
_LABELS = ("trap_turns", "evidence_turns", "stale_turns", "deciding_turns")


def tasks_of(samples: Samples) -> list[Task]:
    found = {sample.task for sample in samples.values()}
    return [task for task in TASKS if task in found]


def headline_of(samples: Samples) -> list[Metric]:
    return list(dict.fromkeys(metric for task in tasks_of(samples) for metric in task.headline))


def ranked_by(samples: Samples) -> list[Metric]:
    """The metrics that order backends, those that need no model first."""
    found = {m: None for t in tasks_of(samples) if t.ranks for m in t.headline if not m.stands_in}
    return sorted(found, key=lambda metric: not metric.of_retrieval)


def unshown(samples: Samples) -> list[str]:
    """The names of the metrics that all the samples' tasks keep out of what people read."""
    first, *others = [task.unshown for task in tasks_of(samples)] or [()]
    return [metric.name for metric in first if all(metric in other for other in others)]


def groupings(samples: Samples) -> dict[str, str]:
    """The labels by which the samples' tasks split their figures, each with what it means."""
    return {by: about for task in tasks_of(samples) for by, about in task.group_by.items()}


@dataclass(frozen=True)
class Results:
    """A retrieval or trial that a stopped run never reached has no row."""

    manifest: Manifest
    samples: dict[SampleKey, SampleRow]
    retrievals: dict[tuple[str, str, str], RetrievalRow]
    trials: dict[Trial, TrialRow]
    usage: Usage
    reader_trial: ReaderTrial | None = None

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
    def scoring(self) -> int:
        """The version by which its retrievals were read."""
        return max((row.reading.scoring for row in self.retrievals.values()), default=1)

    @property
    def reader(self) -> str | None:
        """The model that read every source's memories, if tracing did not."""
        trial = self.reader_trial
        return trial.reader if trial and trial.passed else None

    @cached_property
    def untraceable(self) -> set[str]:
        return untraceable(row.reading for row in self.retrievals.values() if not row.error)

    @property
    def rewording(self) -> set[str]:
        """The sources with words of their own, which no model has read."""
        return set() if self.reader else self.untraceable

    def reading(self, key: SampleKey, source: str | None) -> Reading | None:
        """The one that says whether this source's memory leads right, if there is one."""
        row = self.retrievals.get((*key, source or ""))
        if not row or row.error or row.reading.leads_right is None or source in self.rewording:
            return None
        return row.reading


def _sample_rows(store: Store) -> dict[SampleKey, SampleRow]:
    parents: dict[str, str] = {}

    def root(name: str) -> str:
        while parents.setdefault(name, name) != name:
            parents[name] = name = parents[parents[name]]
        return name

    found: dict[SampleKey, SampleRow] = {}
    pairs: dict[tuple[str, str], list[SampleKey]] = defaultdict(list)
    for history in store.histories():
        filed, dataset = history.as_filed(), store.settings.dataset(history.dataset)
        for sample, hashed in zip(history.samples, filed.samples, strict=True):
            key, task = (history.dataset, sample.id), task_of(dataset, sample)
            own = f"history {history.hash}" if history.turns else f"{history.dataset} {sample.id}"
            if sample.seed_id:
                parents[root(own)] = root(f"seed {sample.seed_id}")
            if pair := task.pair_of(sample):
                pairs[history.dataset, pair].append(key)
            extras = set(sample.model_extra or ())
            content = hashed.model_dump(exclude=extras, exclude_defaults=True)
            labels: dict[str, Any] = {name: frozenset(getattr(sample, name)) for name in _LABELS}
            groups = {"dataset": history.dataset} | task.groups(sample)
            found[key] = SampleRow(
                task,
                own,
                sample.kind,
                groups | sample.model_dump(include={"scenario", "category"}),
                sample.answerable,
                history.hash,
                digest([filed.hash, content, *sample.hashed_extras])[:12],
                split=sample.split,
                **labels,
            )
    for keys in pairs.values():
        if is_pair(found[key].kind for key in keys):
            for key, partner in permutations(keys):
                found[key] = replace(found[key], partner=partner)
                parents[root(found[key].cluster)] = root(found[partner].cluster)
    return {key: replace(row, cluster=root(row.cluster)) for key, row in found.items()}


_AS_STORED = {each.name for each in fields(RetrievalRow)}


def _retrieval_rows(
    store: Store, samples: Samples, scoring: int | None
) -> dict[tuple[str, str, str], RetrievalRow]:
    stored = {} if scoring else {reading.key: reading for reading in store.latest(Reading)}
    # Runs from before readings were stored have the figures of the first scoring.
    reader, rows = Reader(store, scoring or 1), {}
    for each in store.latest(Retrieval):
        rows[each.key] = RetrievalRow(
            reading=stored.get(each.key) or reader.read(each, samples[each.key[:2]].task),
            tokens=count_tokens(each.text.strip()),
            read_by="ended" if any(memory.ended for memory in each.memories) else "tracing",
            **each.model_dump(include=_AS_STORED),
        )
    return rows


def _as_the_reader_found(row: RetrievalRow, found: ModelReading | None) -> RetrievalRow:
    """Tracing may still name the turns that were missed, if it too finds the memory wrong."""
    if row.error or not found or found.error:
        return replace(row, error=row.error or (found.error if found else "reader: not reached"))
    fields: dict[str, Any] = found.model_dump(include={"leads_right", "stage"})
    fields["leads_right_within"] = []
    if found.leads_right or not row.reading.cause:
        fields |= {"cause": None if found.leads_right else MISLEADS, "lacks": []}
    if found.guessable:
        fields["leads_right"] = None
    reading = row.reading.model_copy(update=fields)
    return replace(row, reading=reading, read_by="reader", unclear=found.unclear)


def load_results(store: Store, scoring: int | None = None) -> Results:
    """Read a run's records. With `scoring`, retrievals are traced again by that version."""
    samples = _sample_rows(store)
    retrievals = _retrieval_rows(store, samples, scoring)
    reader_trial = None if scoring else store.get(ReaderTrial, ())
    if reader_trial and reader_trial.passed:
        found = {reading.key: reading for reading in store.latest(ModelReading)}
        for key, row in retrievals.items():
            task = samples[key[:2]].task
            if any(m.needs_reading for m in task.declared) and task.is_for_reader(row.reading):
                retrievals[key] = _as_the_reader_found(row, found.get(key))
    answers = {a.key: (a.cut_off, a.memory_tokens, a.prompt_cut) for a in store.latest(Answer)}
    explanations = {e.key: e for e in store.latest(Explanation)}
    trials = {}
    for v in store.latest(Verdict):
        explanation = explanations.get(v.key)
        error = v.error or (explanation and explanation.error and f"explain: {explanation.error}")
        trials[v.key] = TrialRow(
            v.status,
            v.correct,
            error or None,
            v.scores,
            v.checks_correct,
            *answers.get(v.key, (False, 0, False)),
            flips=tuple(explanation.flips) if explanation and not explanation.error else None,
            score=v.score,
            f1=v.f1,
            checks_version=v.checks_version if v.judged_by == "checks" else None,
        )
    return Results(store.manifest, samples, retrievals, trials, usage(store), reader_trial)
