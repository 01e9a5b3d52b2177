"""Chooses which of a run's figures the report shows, and arranges them as plots and tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from memtrap.comparison.across_runs import Overview
from memtrap.comparison.published import with_published
from memtrap.metrics.aggregation import ConditionMetrics, MetricsRow, SourceMetrics
from memtrap.metrics.causes import Cause
from memtrap.metrics.failures import RIGHT
from memtrap.metrics.outcomes import ERROR, Column, by_pair, mark_of, metric_share
from memtrap.metrics.ranking import Standing
from memtrap.metrics.registry import BY_NAME, METRICS, measured
from memtrap.metrics.results import Results, groupings, headline_of, ranked_by
from memtrap.metrics.statistics import Share
from memtrap.metrics.summary import Group, Summary
from memtrap.metrics.wording import whole_number, with_interval
from memtrap.report.plots import Curves, Point, Scatter, Series, pair_plot, token_plot
from memtrap.runs.manifest import NO_MEMORY
from memtrap.samples.dataset import is_official
from memtrap.tasks.common_metrics import COMMON, TRADE_OFF
from memtrap.tasks.metric import Metric

_COLOURS = 8
_DEEPEST_RANK = 50
_WIDEST_GRID = 8


def _precedence(metric: Metric) -> tuple[bool, ...]:
    """A sort key: figures of pairs first, then a benchmark's own, then the common headline."""
    own = metric.graded or metric not in COMMON
    return metric.of_retrieval, not metric.of_pair, not own, metric not in TRADE_OFF


SHOWN = sorted(METRICS, key=_precedence)


@dataclass(frozen=True)
class Grid:
    """Conditions or sources down, and a metric of each group across."""

    model: str | None
    # A group's name, and a metric.
    columns: list[tuple[str, Metric]]
    rows: list[tuple[MetricsRow, list[Share]]]
    # It has a figure that backends are ranked by.
    leads: bool


@dataclass(frozen=True)
class Placing:
    row: MetricsRow
    source: SourceMetrics
    # Against the next place. A backend that is alone in its run has none.
    standing: Standing | None


@dataclass(frozen=True)
class Board:
    """The backends in order of a metric."""

    metric: Metric
    model: str | None
    places: list[Placing]
    plot: Scatter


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
        self._backends = list(dict.fromkeys(source.backend for source in settings.sources))
        # The k of each source that k applies to.
        self._ks = {source.name: k for source in settings.sources if (k := settings.k(source))}
        self.ranked_by, self.groupings = ranked_by(results.samples), groupings(results.samples)
        self.models = {
            model: list(rows) for model, rows in groupby(summary.conditions, lambda row: row.model)
        }

    def colour(self, name: str | None) -> int:
        """The number of a source's colour, one for each backend, and 0 for no source."""
        source = self._settings.source(name)
        return self._backends.index(source.backend) % _COLOURS + 1 if source else 0

    def filters(self, row: MetricsRow) -> dict[str, str]:
        """The sample browser's filters that show this row's samples."""
        if isinstance(row, ConditionMetrics):
            return {"model": row.model, "condition": row.condition}
        fed = (c.name for c in self._settings.conditions if c.source == row.source)
        return {"condition": next(fed, row.source)}

    def _point(self, row: MetricsRow, tip: str, across: Share, up: Share) -> Point:
        tip, colour = f"{row.title}: {tip}", self.colour(row.source)
        if isinstance(row, SourceMetrics):
            return Point(row.source, "~" * row.estimated + row.title, tip, colour, across, up)
        after = row.source if row.skill else None
        return Point(row.condition, row.title, tip, colour, across, up, row.skill, after)

    def _board(self, metric: Metric, model: str | None) -> Board:
        sources = {row.source: row for row in self._summary.retrieval}
        rows: Mapping[str, MetricsRow] = sources
        if model:
            shown = self._settings.source_shown
            rows = {row.condition: row for row in self.models[model] if shown(row.condition)}
        standings = {
            place.name: place
            for ranking in self._summary.rankings
            if (ranking.metric, ranking.model) == (metric.name, model)
            for place in ranking.places
        }
        names = standings or sorted(rows, key=lambda name: -(rows[name][metric].value or 0))
        places, points = [], []
        for name, row in ((name, rows[name]) for name in names if rows[name][metric].n):
            source = sources[row.source or ""]
            tokens = source.memory_tokens
            tip = f"{with_interval(row[metric])}, {whole_number(tokens)} tokens"
            size = Share(n=1, value=tokens, low=tokens, high=tokens)
            places.append(Placing(row, source, standings.get(name)))
            point = self._point(row, tip, size, row[metric])
            points.append(point if metric.can_be_estimated else replace(point, label=row.title))
        return Board(metric, model, places, token_plot(points))

    def boards(self) -> list[Board]:
        found = [
            self._board(metric, model)
            for metric in self.ranked_by
            for model in ([None] if metric.of_retrieval else self.models)
        ]
        return [board for board in found if board.places]

    def sweep_plots(self) -> dict[tuple[str, str | None], Scatter]:
        """Each sweep's metric against tokens, by its label and model, unless a ranking has it."""
        wanted = ((BY_NAME[sweep.metric], sweep.model) for sweep in self._summary.sweeps)
        return {
            (metric.label, model): self._board(metric, model).plot
            for metric, model in wanted
            if metric not in self.ranked_by
        }

    def published(self) -> Overview | None:
        """The paper's rows, which mean something only beside a score on its own data."""
        official = is_official(self._settings.datasets)
        scored = measured(self._summary.conditions, [BY_NAME["score"]])
        return with_published(Overview(rows=[], notes=[])) if official and scored else None

    def headline_plot(self, model: str) -> Scatter:
        points = []
        for row in (row for row in self.models[model] if row.condition != NO_MEMORY):
            resistance, benefit = row[BY_NAME["trap_resistance"]], row[BY_NAME["memory_benefit"]]
            tip = f"resistance {with_interval(resistance)}, benefit {with_interval(benefit)}"
            points.append(self._point(row, tip, benefit, resistance))
        return pair_plot(points)

    def retrieval_plot(self) -> Scatter:
        if BY_NAME["trap_exposure"] not in headline_of(self._results.samples):
            return pair_plot([])
        points = []
        for row in self._summary.retrieval:
            exposure, recall = row[BY_NAME["trap_exposure"]], row[BY_NAME["evidence_recall"]]
            tip = f"exposure {with_interval(exposure)}, recall {with_interval(recall)}"
            tip += ", both estimated" * row.estimated
            points.append(self._point(row, tip, recall, exposure))
        return pair_plot(points, less_is_up=True)

    def _rows_of(self, group: Group, model: str | None) -> Sequence[MetricsRow]:
        return [row for row in group.conditions if row.model == model] if model else group.retrieval

    def _grids(self, by: str) -> Iterator[Grid]:
        # Within one category, the mean over categories only repeats the accuracy.
        major = (m for m in SHOWN if not m.minor and (m.name, by) != ("task_average", "category"))
        for (of_retrieval, *_), alike in groupby(major, _precedence):
            metrics = list(alike)
            for model in [None] if of_retrieval else self.models:
                rows = {name: self._rows_of(g, model) for name, g in self._summary.by[by].items()}
                each = [[(n, m) for n in rows if measured(rows[n], [m])] for m in metrics]
                together = [column for columns in each for column in columns]
                for columns in [together] if len(together) <= _WIDEST_GRID else each:
                    lines = [
                        (row, [rows[name][at][metric] for name, metric in columns])
                        for at, row in enumerate(self._rows_of(self._summary, model))
                    ]
                    if lines := [line for line in lines if any(share.n for share in line[1])]:
                        leads = any(metric in self.ranked_by for _, metric in columns)
                        yield Grid(model, columns, lines, leads)

    def breakdowns(self) -> dict[str, list[Grid]]:
        """Each grouping that splits the samples, the most telling first."""
        names = (*self.groupings, "scenario", "category", "dataset")
        splits = (name for name in names if len(self._summary.by.get(name, ())) > 1)
        found = {name: sorted(self._grids(name), key=lambda g: not g.leads) for name in splits}
        return {name: grids for name, grids in found.items() if grids}

    def k(self, row: SourceMetrics) -> int | None:
        return self._ks.get(row.source)

    def _swept(self) -> str | None:
        for setting in ("k", "memory_tokens"):
            values = {(s.backend, getattr(s, setting)) for s in self._settings.sources}
            if len(values) > len(self._backends):
                return setting
        return None

    def rank_depths(self) -> dict[str, int]:
        """How many memories each source's curve runs over; none if the run has a sweep."""
        if self._swept() or self._settings.household:
            return {}
        return {s: k for s, k in self._ks.items() if k > 1}

    def _sweep_series(self, metric: Metric, setting: str) -> list[Series]:
        budgets = sorted({s.memory_tokens or 0 for s in self._settings.sources}, reverse=True)
        series: dict[tuple[str | None, int | None], Series] = {}
        estimated = {row.backend for row in self._summary.retrieval if row.estimated}
        for source, row in zip(self._settings.sources, self._summary.retrieval, strict=True):
            if (setting == "k" and source.name not in self._ks) or not row[metric].n:
                continue
            budget = source.memory_tokens if setting == "k" and len(budgets) > 1 else None
            label = "~" * (source.backend in estimated) + f"{source.backend}"
            label += f" ({source.mode})" * bool(source.mode) + f", {budget} tokens" * bool(budget)
            pattern = budgets.index(budget) if budget else 0
            line = Series(label, self.colour(source.name), [], pattern)
            steps = series.setdefault((source.backend, budget), line).steps
            steps.append((getattr(source, setting), row[metric]))
            steps.sort(key=lambda step: step[0])
        return list(series.values())

    def _rank_series(self, metric: Metric) -> Iterator[Series]:
        """Each source's curve of a metric over its first 1, 2, ... memories."""
        samples, found = self._results.samples, self._results.retrievals
        counted = [
            key
            for key in sorted(samples)
            if metric.applies(samples[key])
            if all(mark_of(found.get((*key, s.name))) != ERROR for s in self._settings.sources)
        ]

        def within(count: int, source: str) -> Share:
            rows = ((key, found[*key, source].first(count)) for key in counted)
            values: Column = {(key, 0): float(metric.outcome(samples[key], r)) for key, r in rows}
            return metric_share(metric, samples, by_pair(metric, samples, values))

        for row in self._summary.retrieval:
            depth = min(self.rank_depths().get(row.source, 0), _DEEPEST_RANK)
            # A reader reads a retrieval whole.
            if depth and row[metric].n and not (metric.needs_reading and self._results.reader):
                steps = [(count, within(count, row.source)) for count in range(1, depth + 1)]
                yield Series("~" * row.estimated + row.title, self.colour(row.source), steps)

    def curves(self) -> list[Curves]:
        setting = self._swept()
        axis = {"k": "k", "memory_tokens": "Memory token budget", None: "First n memories"}[setting]
        curves = []
        drawn = {*TRADE_OFF, *headline_of(self._results.samples)}
        for metric in measured(self._summary.retrieval, (m for m in SHOWN if m in drawn)):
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
