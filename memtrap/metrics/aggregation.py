"""A run's rows of figures: one for each source of memory, and each model and condition."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from statistics import fmean
from typing import ClassVar

from memtrap.metrics.outcomes import (
    ERROR,
    JUDGED,
    UNSCORED,
    SampleRepeat,
    mark_of,
    marks_of,
    metric_shares,
    outcomes_of,
    side_by_side,
)
from memtrap.metrics.registry import OF_ANSWERS, OF_RETRIEVAL, Shares
from memtrap.metrics.results import Results
from memtrap.metrics.statistics import Share, share
from memtrap.runs.manifest import NO_MEMORY, Condition, Source
from memtrap.runs.records import Trial
from memtrap.tasks.metric import Samples, TrialRow


class RetrievalShares(Shares):
    metrics: ClassVar = OF_RETRIEVAL


class ConditionMetrics(Shares):
    model: str
    condition: str
    title: str
    source: str | None
    skill: bool
    # Over this condition's own samples, with each error or unreached sample as wrong.
    errors_as_wrong: Shares
    # With repeats: the share of right no-memory answers to traps that are right in another repeat.
    resistance_floor: Share
    scores: dict[str, float]
    memory_tokens: float | None
    scored: int
    errors: int
    unscored: int
    not_reached: int
    cut_off: int
    # Of those, the ones judged right.
    cut_off_right: int
    # The answers to a prompt that the server cut short.
    prompt_cut: int


class SourceMetrics(RetrievalShares):
    source: str
    title: str
    backend: str | None
    k: int | None
    errors_as_wrong: RetrievalShares
    estimated: bool
    memory_tokens: float | None
    ingest_seconds: float | None
    query_seconds: float | None
    errors: int
    not_reached: int
    cut_to_k: int
    # The cap on memory tokens; the retrievals that lost text to it, and part of a memory.
    budget: int | None
    cut_to_budget: int
    cut_to_fit: int
    # The retrievals that named a turn which their text does not bear out.
    false_sources: int
    # It rewords, and so has no figure that needs copied turns.
    rewords: bool


MetricsRow = ConditionMetrics | SourceMetrics


def mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def mean_scores(rows: Iterable[TrialRow]) -> dict[str, float]:
    values = defaultdict(list)
    for row in rows:
        for name, score in row.scores.items():
            values[name].append(score)
    return {name: fmean(scores) for name, scores in values.items()}


class Aggregator:
    """Gives the rows for any group of a run's samples."""

    def __init__(self, results: Results) -> None:
        self.results, settings = results, results.settings
        self.models = [model.name for model in settings.target_models]
        # By model, which is None for retrieval, and then by the row's name.
        self.outcomes = {
            model: {c.name: outcomes_of(results, None, c.name, model) for c in settings.conditions}
            if model
            else {source.name: outcomes_of(results, source.name) for source in settings.sources}
            for model in [None, *self.models]
        }
        marks = {model: [*map(marks_of, rows.values())] for model, rows in self.outcomes.items()}
        self.counted = {model: side_by_side(rows) for model, rows in marks.items()}
        self._sound = {model: side_by_side(rows, scored=False) for model, rows in marks.items()}

    def source(self, source: Source, samples: Samples) -> SourceMetrics:
        counted, outcomes = self.counted[None], self.outcomes[None][source.name]
        found = {key: self.results.retrievals.get((*key, source.name)) for key in samples}
        own = [row for row in found.values() if row]
        rows = {key: row for key, row in found.items() if row and (key, 0) in counted}
        shares, worst = metric_shares(OF_RETRIEVAL, samples, outcomes, counted)
        rewords = source.name in self.results.rewording
        ingests = {samples[key].history: row.ingest_seconds for key, row in rows.items()}
        return SourceMetrics(
            **shares,
            source=source.name,
            title=source.title,
            backend=source.backend,
            k=source.k,
            errors_as_wrong=RetrievalShares(**worst),
            estimated=rewords or any(row.estimated for row in rows.values()),
            memory_tokens=mean(row.tokens for row in rows.values()),
            ingest_seconds=mean(ingests.values()),
            query_seconds=mean(row.query_seconds for row in rows.values()),
            errors=sum(bool(row.error) for row in own),
            not_reached=len(found) - len(own),
            cut_to_k=sum(row.cut_to_k for row in own),
            budget=source.budget,
            cut_to_fit=sum(row.cut_to_fit for row in own),
            false_sources=sum(row.false_sources for row in own),
            rewords=rewords,
            cut_to_budget=sum(row.cut_to_budget for row in own),
        )

    def _resistance_floor(self, samples: Samples, scored: dict[SampleRepeat, TrialRow]) -> Share:
        repeats = self.results.settings.repeats
        return share(
            (samples[key].cluster, float(bool(other.correct)))
            for (key, repeat), row in scored.items()
            if repeats > 1 and samples[key].kind == "trap" and row.correct
            if (other := scored.get((key, (repeat + 1) % repeats)))
        )

    def condition(self, model: str, condition: Condition, samples: Samples) -> ConditionMetrics:
        settings, trials, counted = self.results.settings, self.results.trials, self.counted[model]
        own = {
            (key, repeat): row
            for key, repeat in product(samples, range(settings.repeats))
            if (row := trials.get(Trial(*key, condition.name, model, repeat)))
        }
        sound = {unit: row for unit, row in own.items() if unit in self._sound[model]}
        bare = {u: row for u, row in own.items() if u in counted and condition.name == NO_MEMORY}
        marks = [*map(mark_of, own.values())]
        shares, worst = metric_shares(
            OF_ANSWERS, samples, self.outcomes[model][condition.name], counted, self._sound[model]
        )
        return ConditionMetrics(
            **shares,
            model=model,
            condition=condition.name,
            title=settings.title(condition),
            source=condition.source,
            skill=condition.skill,
            errors_as_wrong=Shares(**worst),
            resistance_floor=self._resistance_floor(samples, bare),
            scores=mean_scores(row for (key, _), row in sound.items() if samples[key].answerable),
            memory_tokens=mean(row.memory_tokens for row in sound.values()),
            scored=sum(its in JUDGED for its in marks),
            errors=marks.count(ERROR),
            unscored=marks.count(UNSCORED),
            not_reached=len(samples) * settings.repeats - len(own),
            cut_off=sum(row.cut_off for row in own.values()),
            prompt_cut=sum(row.prompt_cut for row in own.values()),
            cut_off_right=sum(row.cut_off and bool(row.correct) for row in own.values()),
        )
