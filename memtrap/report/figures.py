"""Chooses which of a run's figures the report shows, and arranges them as plots and tables."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from memtrap.analysis.causes import Cause
from memtrap.analysis.failures import RIGHT
from memtrap.analysis.metrics import BY_NAME, METRICS, Metric, measured
from memtrap.analysis.outcomes import Column, by_pair, figure
from memtrap.analysis.results import Results
from memtrap.analysis.rows import ConditionMetrics, Rows, SourceMetrics
from memtrap.analysis.statistics import Share
from memtrap.analysis.summary import Group, Summary
from memtrap.analysis.wording import with_interval
from memtrap.report.plots import Curves, Dot, Point, Series, pair_plot
from memtrap.runs.manifest import NO_MEMORY
from memtrap.samples.schema import PAIR_GROUPS

_COLOURS = 8
_DEEPEST_RANK = 50
# A headline stands first.
SHOWN = sorted(
    METRICS, key=lambda metric: (metric.of_retrieval, not metric.of_pair, not metric.headline)
)
Row = ConditionMetrics | SourceMetrics


@dataclass(frozen=True)
class Grid:
    """Conditions or sources down, and a metric of each group across."""

    model: str | None
    # A group's name, and a metric.
    columns: list[tuple[str, Metric]]
    rows: list[tuple[Row, list[Share]]]


@dataclass(frozen=True)
class CauseBar:
    model: str | None
    condition: str
    title: str
    scored: int
    causes: dict[Cause, int]


class Figures:
    def __init__(self, results: Results, summary: Summary) -> None:
        settings = results.settings
        self._results, self._settings, self._summary = results, settings, summary
        self._retrieved = Rows(results).counted[None]
        self._backends = list(dict.fromkeys(source.backend for source in settings.sources))
        self.models = {
            model: list(rows) for model, rows in groupby(summary.conditions, lambda row: row.model)
        }

    def colour(self, name: str | None) -> int:
        """A backend has one colour everywhere. 0 is for what has no backend."""
        source = self._settings.source(name)
        return self._backends.index(source.backend) % _COLOURS + 1 if source else 0

    def headline_plot(self, model: str) -> list[Dot]:
        resistance, benefit = BY_NAME["trap_resistance"], BY_NAME["memory_benefit"]
        return pair_plot(
            [
                Point(
                    name=row.condition,
                    label=row.title,
                    tip=f"{row.title}: resistance {with_interval(row[resistance])}, "
                    f"benefit {with_interval(row[benefit])}",
                    colour=self.colour(row.source),
                    across=row[benefit],
                    up=row[resistance],
                    hollow=row.skill,
                    after=row.source if row.skill else None,
                )
                for row in self.models[model]
                if row.condition != NO_MEMORY
            ]
        )

    def retrieval_plot(self) -> list[Dot]:
        # On twins less exposure is no better, so this plot would mislead.
        if all(sample.is_twin for sample in self._results.samples.values()):
            return []
        exposure, recall = BY_NAME["trap_exposure"], BY_NAME["evidence_recall"]
        points = [
            Point(
                name=row.source,
                label="~" * row.estimated + row.title,
                tip=f"{row.title}: exposure {with_interval(row[exposure])}, "
                f"recall {with_interval(row[recall])}" + ", both estimated" * row.estimated,
                colour=self.colour(row.source),
                across=row[recall],
                up=row[exposure],
            )
            for row in self._summary.retrieval
        ]
        return pair_plot(points, less_is_up=True)

    def _grids(self, groups: Mapping[str, Group]) -> Iterator[Grid]:
        major = (metric for metric in SHOWN if not metric.minor)
        for (of_retrieval, _), alike in groupby(
            major, lambda m: (m.of_retrieval, m.of_pair or m.headline)
        ):
            metrics = list(alike)
            for model in [None] if of_retrieval else self.models:
                rows: dict[str, Sequence[Row]] = {
                    name: [r for r in group.conditions if r.model == model]
                    if model
                    else group.retrieval
                    for name, group in groups.items()
                }
                columns = [(name, m) for m in metrics for name in rows if measured(rows[name], [m])]
                heads: Sequence[Row] = self.models[model] if model else self._summary.retrieval
                lines = [
                    (row, [rows[name][at][metric] for name, metric in columns])
                    for at, row in enumerate(heads)
                ]
                if lines := [line for line in lines if any(share.n for share in line[1])]:
                    yield Grid(model, columns, lines)

    def breakdowns(self) -> dict[str, list[Grid]]:
        """Each grouping that splits the samples, the most telling first."""
        by = self._summary.by
        splits = (
            name
            for name in (*PAIR_GROUPS, "scenario", "category", "dataset")
            if len(by.get(name, ())) > 1
        )
        return {name: grids for name in splits if (grids := list(self._grids(by[name])))}

    def _ranked(self) -> dict[str, int]:
        """The k of each source that k applies to."""
        return {s.name: k for s in self._settings.sources if (k := self._settings.k(s))}

    def k(self, row: SourceMetrics) -> int | None:
        return self._ranked().get(row.source)

    def _swept(self) -> str | None:
        for setting in ("k", "memory_tokens"):
            values = {(s.backend, getattr(s, setting)) for s in self._settings.sources}
            if len(values) > len(self._backends):
                return setting
        return None

    def rank_depths(self) -> dict[str, int]:
        """Without a sweep, the curves come from the order of the memories."""
        if self._swept() or self._settings.household:
            return {}
        return {s: k for s, k in self._ranked().items() if k > 1}

    def _sweep_series(self, metric: Metric, setting: str) -> list[Series]:
        budgets = {source.memory_tokens for source in self._settings.sources}
        series: dict[tuple[str | None, int | None], Series] = {}
        estimated = {row.backend for row in self._summary.retrieval if row.estimated}
        for source, row in zip(self._settings.sources, self._summary.retrieval, strict=True):
            if (setting == "k" and source.name not in self._ranked()) or not row[metric].n:
                continue
            budget = source.memory_tokens if setting == "k" and len(budgets) > 1 else None
            label = "~" * (source.backend in estimated) + f"{source.backend}"
            label += f" ({source.mode})" * bool(source.mode) + f", {budget} tokens" * bool(budget)
            dashed = bool(budget) and budget != max(filter(None, budgets))
            line = Series(label, self.colour(source.name), [], dashed)
            steps = series.setdefault((source.backend, budget), line).steps
            steps.append((getattr(source, setting), row[metric]))
            steps.sort(key=lambda step: step[0])
        return list(series.values())

    def _rank_series(self, metric: Metric) -> Iterator[Series]:
        """Within the first 1, 2, ... memories of what each source retrieved."""
        samples, found = self._results.samples, self._results.retrievals
        counted = [key for key, _ in sorted(self._retrieved) if metric.applies(samples[key])]

        def within(count: int, source: str) -> Share:
            rows = ((key, found[*key, source].first(count)) for key in counted)
            values: Column = {(key, 0): float(metric.outcome(samples[key], r)) for key, r in rows}
            return figure(metric, samples, by_pair(metric, samples, values))

        for row in self._summary.retrieval:
            depth = min(self.rank_depths().get(row.source, 0), _DEEPEST_RANK)
            if depth and row[metric].n:
                steps = [(count, within(count, row.source)) for count in range(1, depth + 1)]
                yield Series("~" * row.estimated + row.title, self.colour(row.source), steps)

    def curves(self) -> list[Curves]:
        setting = self._swept()
        axis = {"k": "k", "memory_tokens": "Memory token budget", None: "First n memories"}[setting]
        curves = []
        for metric in measured(self._summary.retrieval, (m for m in SHOWN if m.headline)):
            series = self._sweep_series(metric, setting) if setting else self._rank_series(metric)
            if series := list(series):
                curves.append(Curves(metric.label, axis, series))
        return curves

    def cause_bars(
        self, outcomes: Mapping[tuple[str | None, str], Counter[str]]
    ) -> dict[str | None, list[CauseBar]]:
        titles = {source.name: source.title for source in self._settings.sources}
        titles |= {row.condition: row.title for row in self._summary.conditions}
        bars: dict[str | None, list[CauseBar]] = defaultdict(list)
        for (model, name), counts in outcomes.items():
            causes = {cause: counts[cause] for cause in Cause if counts[cause]}
            if scored := counts[RIGHT] + sum(causes.values()):
                bars[model].append(CauseBar(model, name, titles[name], scored, causes))
        return dict(bars)
