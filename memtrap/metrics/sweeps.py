"""Finds the best setting of each swept backend, and those that it cannot be told from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from memtrap.metrics.aggregation import Aggregator, ConditionMetrics, MetricsRow, SourceMetrics
from memtrap.metrics.ranking import lead_over
from memtrap.metrics.registry import BY_NAME, measured
from memtrap.metrics.results import Results, headline_of, ranked_by, tasks_of
from memtrap.metrics.statistics import LEVEL, Share, holm
from memtrap.runs.manifest import Settings, Source
from memtrap.tasks.metric import Metric


class Setting(BaseModel):
    name: str
    # The options that the sweep varies, as the manifest shows them.
    options: dict[str, Any]
    k: int | None
    budget: int | None
    share: Share
    estimated: bool
    memory_tokens: float | None


class Sweep(BaseModel):
    backend: str
    metric: str
    model: str | None
    settings: int
    best: Setting
    # Those whose paired loss against the best does not hold after Holm's correction.
    too_close: list[Setting]
    on_test: bool


def _metrics(results: Results, rows: Sequence[MetricsRow]) -> list[Metric]:
    if all(task.is_listed for task in tasks_of(results.samples)):
        return []
    if ranking := measured(rows, ranked_by(results.samples)):
        return ranking
    headline = measured(rows, headline_of(results.samples))
    of_answers = [metric for metric in headline if not metric.of_retrieval]
    return of_answers or headline or measured(rows, [BY_NAME["accuracy"]])


def _setting(
    settings: Settings, name: str, source: Source, row: SourceMetrics, share: Share
) -> Setting:
    backend = settings.backend(source)
    return Setting(
        name=name,
        options={key: backend.options[key] for key in backend.swept},
        k=settings.k(source),
        budget=source.budget,
        share=share,
        estimated=row.estimated,
        memory_tokens=row.memory_tokens,
    )


def _sweep(
    rows: Aggregator, backend: str, metric: Metric, model: str | None, tried: list[Setting]
) -> Sweep:
    sign = 1 if metric.lower_is_better else -1
    best, *others = sorted(
        tried, key=lambda each: (round(sign * (each.share.value or 0), 9), each.memory_tokens or 0)
    )
    leads = [lead_over(rows, metric, model, best.name, other.name) for other in others]
    corrected = holm([1 if lead.p is None else lead.p for lead in leads])
    return Sweep(
        backend=backend,
        metric=metric.name,
        model=model,
        settings=len(tried),
        best=best,
        too_close=[other for other, p in zip(others, corrected, strict=True) if p >= 1 - LEVEL],
        on_test=any(sample.split == "test" for sample in rows.results.samples.values()),
    )


def sweeps(
    rows: Aggregator, conditions: Sequence[ConditionMetrics], retrieval: Sequence[SourceMetrics]
) -> Iterator[Sweep]:
    settings, found = rows.results.settings, {row.source: row for row in retrieval}
    # With the skill and without, a setting would be there twice.
    skill = all(c.skill for c in settings.conditions if c.memory == "retrieved")
    named: Mapping[str | None, dict[str, MetricsRow]] = defaultdict(dict, {None: dict(found)})
    for row in conditions:
        if settings.source_shown(row.condition) and row.skill == skill:
            named[row.model][row.condition] = row
    for backend, sources in settings.sweeps.items():
        for metric in _metrics(rows.results, [*conditions, *retrieval]):
            for model in [None] if metric.of_retrieval else rows.models:
                tried = [
                    _setting(settings, name, source, found[source.name], own[metric])
                    for source in sources
                    for name, own in named[model].items()
                    if own.source == source.name and own[metric].n
                ]
                for each in tried:
                    each.estimated &= metric.can_be_estimated
                if len(tried) > 1:
                    yield _sweep(rows, backend, metric, model, tried)
