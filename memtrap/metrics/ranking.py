"""Ranks a run's backends, and says which neighbours really differ."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pydantic import BaseModel

from memtrap.metrics.aggregation import Aggregator, ConditionMetrics, MetricsRow, SourceMetrics
from memtrap.metrics.outcomes import by_pair, column, metric_difference
from memtrap.metrics.results import ranked_by
from memtrap.metrics.statistics import LEVEL, Difference, Share, holm
from memtrap.tasks.metric import Metric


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


class Ranking(BaseModel):
    metric: str
    model: str | None
    places: list[Standing]


def _ranking(
    rows: Aggregator, metric: Metric, model: str | None, places: list[Standing]
) -> Ranking:
    samples, counted = rows.results.samples, rows.counted[model]
    places.sort(key=lambda place: -(place.share.value or 0))

    def values(place: Standing) -> Iterator[tuple[str, float]]:
        every = column(metric, samples, rows.outcomes[model][place.name])
        pairs = by_pair(metric, samples, {unit: v for unit, v in every.items() if unit in counted})
        return ((samples[key].cluster, value or 0) for (key, _), value in pairs.items())

    leads = [
        metric_difference(
            metric, ((c, a, b) for (c, a), (_, b) in zip(values(lower), values(upper), strict=True))
        )
        for upper, lower in pairwise(places)
    ]
    for place, lead, p in zip(places, leads, holm([lead.p or 0 for lead in leads]), strict=False):
        place.lead, place.differs = lead, p < 1 - LEVEL
    return Ranking(metric=metric.name, model=model, places=places)


def rankings(
    rows: Aggregator, conditions: Sequence[ConditionMetrics], retrieval: Sequence[SourceMetrics]
) -> Iterator[Ranking]:
    """Rank the backends by each metric that their tasks rank by, where there are several."""
    sources = {row.source: row for row in retrieval}
    retrieving = [row for row in conditions if rows.results.settings.source_shown(row.condition)]

    def place(metric: Metric, name: str, row: MetricsRow) -> Standing:
        source = sources[row.source or ""]
        costs = source.model_dump(
            include={"memory_tokens", "cut_to_fit", "ingest_seconds", "query_seconds"}
        )
        estimated = source.estimated and metric.of_retrieval
        return Standing(name=name, title=row.title, share=row[metric], estimated=estimated, **costs)

    for metric in ranked_by(rows.results.samples) * (len(sources) > 1):
        for model in [None] if metric.of_retrieval else rows.models:
            own = {row.condition: row for row in retrieving if row.model == model}
            named = (own if model else sources).items()
            places = [place(metric, name, row) for name, row in named if row[metric].n]
            if len(places) > 1:
                yield _ranking(rows, metric, model, places)
