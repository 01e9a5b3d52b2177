"""Chooses which of a run's figures the report shows, and arranges them as plots and tables."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from memtrap.comparison.across_runs import Overview
from memtrap.comparison.published import with_published
from memtrap.metrics.aggregation import Aggregator, ConditionMetrics, MetricsRow, SourceMetrics
from memtrap.metrics.causes import Cause
from memtrap.metrics.failures import RIGHT
from memtrap.metrics.outcomes import ERROR, Column, by_pair, mark_of, metric_share
from memtrap.metrics.ranking import Standing, extent
from memtrap.metrics.registry import BY_NAME, METRICS, measured
from memtrap.metrics.results import Results, groupings, headline_of, ranked_by, tasks_of, unshown
from memtrap.metrics.statistics import Share
from memtrap.metrics.summary import Group, Summary, groups
from memtrap.metrics.wording import source_notes, whole_number, with_interval
from memtrap.report.left_out import LeftOut, left_out
from memtrap.report.plots import Curves, Point, Scatter, Series, pair_plot, token_plot
from memtrap.runs.manifest import NO_MEMORY
from memtrap.samples.dataset import is_official
from memtrap.tasks.common_metrics import COMMON, TRADE_OFF, TRAP_EXPOSURE
from memtrap.tasks.metric import Metric

_COLOURS = 8
_DEEPEST_RANK = 50
_WIDEST_GRID = 8
# These say which turns a memory held, which even a reader does not tell.
_BY_TURNS = {
    Cause.TRAP_FOLLOWED,
    Cause.TRAP_RETRIEVED,
    Cause.DISTRACTED,
    Cause.EVIDENCE_MISSING,
    Cause.EVIDENCE_PARTIAL,
    Cause.EVIDENCE_UNUSED,
}


def _precedence(metric: Metric) -> tuple[bool, ...]:
    """A sort key: figures of pairs first, then a benchmark's own, then the common headline."""
    own = metric.graded or metric not in COMMON
    return (
        metric.of_retrieval,
        not metric.of_pair,
        metric.needs_copies,
        not own,
        metric not in TRADE_OFF,
    )


def _narrow(tables: list[list[tuple[str, Metric]]]) -> Iterator[list[tuple[str, Metric]]]:
    """The columns of each table, in as many even parts as it takes to fit a window."""
    for columns in filter(None, tables):
        size = math.ceil(len(columns) / math.ceil(len(columns) / _WIDEST_GRID))
        yield from (columns[at : at + size] for at in range(0, len(columns), size))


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
    # The pairs or samples that it is of, and how often each was asked.
    size: int = 0
    repeats: int = 1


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
        shown = (metric for metric in METRICS if metric.name not in summary.unshown)
        self.metrics = sorted(shown, key=_precedence)
        self.models = {
            model: list(rows) for model, rows in groupby(summary.conditions, lambda row: row.model)
        }
        ranked = (place.name for ranking in summary.rankings[:1] for place in ranking.places)
        self._places = {name: at for at, name in enumerate(ranked)}

    @cached_property
    def _rows(self) -> Aggregator:
        return Aggregator(self._results)

    def _place(self, source: str | None) -> int:
        """A sort key that keeps the ranking's order down the page."""
        return self._places.get(source or "", len(self._places) if source else -1)

    def mode(self, name: str) -> str | None:
        """That of the backend behind a condition or source."""
        condition = self._settings.condition(name)
        source = self._settings.source(condition.source if condition else name)
        return source.mode if source else None

    def read_by(self, row: SourceMetrics) -> tuple[str, str]:
        """How a source's memories were read, and what they are."""
        own = row.source in self._results.untraceable
        kind = "own words" if own else "copies, some ended" if "ended" in row.read_by else "copies"
        return "reader" if "reader" in row.read_by else "tracing", kind

    def notes(self, row: SourceMetrics) -> list[str]:
        # The page tells of errors and the reader in one place.
        plain = row.model_copy(update={"errors": 0, "not_reached": 0})
        plain.read_by = row.read_by if row.read_by.keys() != {"reader"} else {}
        return [*source_notes(plain, self._summary.unshown, self._summary.reader_trial)]

    def mixes_exposure(self) -> bool:
        """Whether exposure is shown, though it also counts samples on which it says little."""
        tasks = tasks_of(self._results.samples)
        return TRAP_EXPOSURE in self.metrics and any(TRAP_EXPOSURE in t.unshown for t in tasks)

    def left_out(self) -> list[LeftOut]:
        return list(left_out(self._rows, self._summary))

    def meanings(self, by: str) -> dict[str, str]:
        """What each of a grouping's groups is, where the run's tasks say."""
        tasks = (task for task in tasks_of(self._results.samples) if by in task.group_by)
        known = (pair for task in tasks for pair in task.meanings.get(by, {}).items())
        return {name: meaning for name, meaning in known if name in self._summary.by[by]}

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
        # Modes are too long for a label. The tip and the table have them.
        if isinstance(row, SourceMetrics):
            return Point(row.source, "~" * row.estimated + row.source, tip, colour, across, up)
        after = row.source if row.skill else None
        return Point(row.condition, row.condition, tip, colour, across, up, row.skill, after)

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
            points.append(point if metric.can_be_estimated else replace(point, label=name))
        return Board(metric, model, places, token_plot(points))

    def boards(self) -> list[Board]:
        found = [
            self._board(metric, model)
            for metric in self.ranked_by
            for model in ([None] if metric.of_retrieval else self.models)
        ]
        return [self._with_extent(board) for board in found if board.places]

    def _with_extent(self, board: Board) -> Board:
        for ranking in self._summary.rankings:
            if (ranking.metric, ranking.model) == (board.metric.name, board.model):
                return replace(board, size=ranking.size, repeats=ranking.repeats)
        row = board.places[0].row
        name = row.condition if isinstance(row, ConditionMetrics) else row.source
        size, repeats = extent(self._rows, board.metric, board.model, name)
        return replace(board, size=size, repeats=repeats)

    def sweep_boards(self) -> list[Board]:
        wanted = dict.fromkeys((sweep.metric, sweep.model) for sweep in self._summary.sweeps)
        return [self._board(BY_NAME[metric], model) for metric, model in wanted]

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
        major = (m for m in self.metrics if not m.minor)
        major = (m for m in major if (m.name, by) != ("task_average", "category"))
        # In a run of several tasks, a group may be all of one that does not show a figure.
        hidden = {name: unshown(own) for name, own in groups(self._results.samples, by).items()}
        for (of_retrieval, *_), alike in groupby(major, _precedence):
            metrics = list(alike)
            for model in [None] if of_retrieval else self.models:
                split = self._summary.by[by]
                rows = {n: self._rows_of(split[n], model) for n in [*self.meanings(by), *split]}
                each = [
                    [(n, m) for n in rows if measured(rows[n], [m]) and m.name not in hidden[n]]
                    for m in metrics
                ]
                together = [column for columns in each for column in columns]
                for columns in _narrow([together] if len(together) <= _WIDEST_GRID else each):
                    lines = [
                        (row, [rows[name][at][metric] for name, metric in columns])
                        for at, row in enumerate(self._rows_of(self._summary, model))
                    ]
                    if lines := [line for line in lines if any(share.n for share in line[1])]:
                        leads = any(metric in self.ranked_by for _, metric in columns)
                        lines.sort(key=lambda line: self._place(line[0].source))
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
            label = "~" * (source.backend in estimated and metric.can_be_estimated)
            label += f"{source.backend}"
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
                mark = "~" * (row.estimated and metric.can_be_estimated)
                steps = [(count, within(count, row.source)) for count in range(1, depth + 1)]
                yield Series(mark + row.title, self.colour(row.source), steps)

    def curves(self) -> list[Curves]:
        setting = self._swept()
        axis = {"k": "k", "memory_tokens": "Memory token budget", None: "First n memories"}[setting]
        curves = []
        drawn = {
            *TRADE_OFF,
            *(m for task in tasks_of(self._results.samples) for m in task.declared),
        }
        for metric in measured(self._summary.retrieval, (m for m in self.metrics if m in drawn)):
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
        for own in bars.values():
            own.sort(key=lambda bar: self._place(self._settings.name_shown(bar.condition)))
        return dict(bars)

    def with_estimated_causes(self, bars: Mapping[str | None, list[CauseBar]]) -> list[str]:
        """The titles of the sources with a cause that rests on tracing by similarity."""
        resting = {
            self._settings.name_shown(bar.condition)
            for own in bars.values()
            for bar in own
            if not self._results.reader or bar.causes.keys() & _BY_TURNS
        }
        rows = [] if self._settings.household else self._summary.retrieval
        return [row.title for row in rows if row.estimated and row.source in resting]

    def losers(self) -> dict[str | None, list[MetricsRow]]:
        """By model, and under None for the memories alone, the rows that lost a pair."""
        found = {
            model: sorted(
                (row for row in self._rows_of(self._summary, model) if row.lost),
                key=lambda row: self._place(row.source),
            )
            for model in [None, *self.models]
        }
        return {model: rows for model, rows in found.items() if rows}
