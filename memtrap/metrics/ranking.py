"""Ranks a run's backends, and says which neighbours really differ."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pydantic import BaseModel

from memtrap.metrics.aggregation import Aggregator, ConditionMetrics, MetricsRow, SourceMetrics
from memtrap.metrics.outcomes import Column, by_pair, column, metric_difference, weights_of
from memtrap.metrics.results import ranked_by
from memtrap.metrics.statistics import LEVEL, Difference, Share, holm
from memtrap.tasks.metric import Metric

_COSTS = {
    "memory_tokens",
    "cut_to_fit",
    "ingest_seconds",
    "query_seconds",
    "ingest_tokens",
    "query_tokens",
}


class Standing(BaseModel):
    name: str
    title: str
    share: Share
    estimated: bool
    # Its paired lead over the next place, and whether that holds after Holm's correction.
    lead: Difference | None = None
    differs: bool | None = None
    memory_tokens: float | None
    cut_to_fit: int
    ingest_seconds: float | None
    query_seconds: float | None
    ingest_tokens: float | None
    query_tokens: float | None


class Ranking(BaseModel):
    metric: str
    model: str | None
    # The pairs or samples that it is of, each counted once, and how often each was asked.
    size: int
    repeats: int
    places: list[Standing]


def _counted(rows: Aggregator, metric: Metric, model: str | None, name: str) -> Column:
    samples, counted = rows.results.samples, rows.counted[model]
    every = column(metric, samples, rows.outcomes[model][name])
    return by_pair(metric, samples, {unit: v for unit, v in every.items() if unit in counted})


def extent(rows: Aggregator, metric: Metric, model: str | None, name: str) -> tuple[int, int]:
    """The pairs or samples behind a row's figure, and the repeats. Its `n` is their product."""
    size = len({key for key, _ in _counted(rows, metric, model, name)})
    return size, 1 if metric.of_retrieval else rows.results.settings.repeats


def lead_over(
    rows: Aggregator, metric: Metric, model: str | None, upper: str, lower: str
) -> Difference:
    """The paired difference between two rows, on the samples that count in every row."""
    samples = rows.results.samples
    a, b = (_counted(rows, metric, model, name) for name in (lower, upper))
    units = [unit for unit in a if unit in b]
    return metric_difference(
        metric,
        ((samples[unit[0]].cluster, a[unit] or 0, b[unit] or 0) for unit in units),
        weights=weights_of(metric, samples, (key for key, _ in units)),
        repeats=1 if metric.of_retrieval else rows.results.settings.repeats,
    )


def _ranking(
    rows: Aggregator, metric: Metric, model: str | None, places: list[Standing]
) -> Ranking:
    if rows.results.settings.sweeps:
        places.sort(key=lambda place: place.memory_tokens or 0)
    places.sort(key=lambda place: -round(place.share.value or 0, 9))
    leads = [lead_over(rows, metric, model, a.name, b.name) for a, b in pairwise(places)]
    for place, lead, p in zip(places, leads, holm([lead.p or 0 for lead in leads]), strict=False):
        place.lead, place.differs = lead, p < 1 - LEVEL
    size, repeats = extent(rows, metric, model, places[0].name)
    return Ranking(metric=metric.name, model=model, size=size, repeats=repeats, places=places)


def rankings(
    rows: Aggregator, conditions: Sequence[ConditionMetrics], retrieval: Sequence[SourceMetrics]
) -> Iterator[Ranking]:
    """Rank the backends by each metric that their tasks rank by, where there are several."""
    sources = {row.source: row for row in retrieval}
    retrieving = [row for row in conditions if rows.results.settings.source_shown(row.condition)]

    def place(metric: Metric, name: str, row: MetricsRow) -> Standing:
        source = sources[row.source or ""]
        costs = source.model_dump(include=_COSTS)
        estimated = source.estimated and metric.can_be_estimated
        return Standing(name=name, title=row.title, share=row[metric], estimated=estimated, **costs)

    for metric in ranked_by(rows.results.samples) * (len(sources) > 1):
        for model in [None] if metric.of_retrieval else rows.models:
            own = {row.condition: row for row in retrieving if row.model == model}
            named = (own if model else sources).items()
            places = [place(metric, name, row) for name, row in named if row[metric].n]
            if len(places) > 1:
                yield _ranking(rows, metric, model, places)
