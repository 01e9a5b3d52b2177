"""Prints how well each backend did: the ranking, its groups and the best of a sweep."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from memtrap.api.stored_run import StoredRun
from memtrap.cli.terminal import say, say_indented
from memtrap.cli.wide_table import Column, print_columns
from memtrap.metrics import wording
from memtrap.metrics.aggregation import Aggregator, MetricsRow, SourceMetrics
from memtrap.metrics.ranking import Ranking, Standing, extent
from memtrap.metrics.registry import Shares, measured
from memtrap.metrics.results import groupings, ranked_by, tasks_of
from memtrap.metrics.summary import Summary
from memtrap.report.sweep_text import sweep_lines, sweep_notes
from memtrap.report.verdicts import SKILL_HELPS, Verdicts
from memtrap.tasks.metric import Metric


def _lead(place: Standing | None) -> str:
    if not (place and place.lead):
        return ""
    verdict = "better" if place.differs else "too close"
    return f"{verdict}, {wording.points(place.lead.value, signed=True)}"


def _costs(rows: Sequence[SourceMetrics]) -> Iterator[Column]:
    yield ["Cut to fit", *(str(row.cut_to_fit) for row in rows)]
    yield ["Ingest", *(wording.duration(row.ingest_seconds) for row in rows)]
    yield ["Query", *(wording.duration(row.query_seconds) for row in rows)]


def _print_ranking(
    run: StoredRun, metric: Metric, model: str | None, ranking: Ranking | None, details: bool
) -> None:
    summary = run.summary
    places = {place.name: place for place in ranking.places} if ranking else {}
    sources = {row.source: row for row in summary.retrieval}
    own: dict[str, MetricsRow] = {r.condition: r for r in summary.conditions if r.model == model}
    named = own if model else sources
    names = [*places, *(name for name in named if name not in places)]
    rows = [named[name] for name in names]

    def figure(row: MetricsRow) -> str:
        estimated = isinstance(row, SourceMetrics) and row.estimated and metric.can_be_estimated
        return "~" * estimated + wording.with_interval(row[metric])

    columns: list[Column] = [[metric.label, *map(figure, rows)]]
    if places:
        columns.append(["Against the next", *(_lead(places.get(name)) for name in names)])
    further = (each for task in tasks_of(run.results.samples) for each in task.metrics)
    for each in measured(rows, dict.fromkeys(further)) * bool(metric.of_pair):
        columns.append([each.label, *(wording.figure_of(row[each]) for row in rows)])
    columns.append(["Tokens", *(wording.whole_number(row.memory_tokens) for row in rows)])
    if details and not model:
        columns += _costs([sources[name] for name in names])
    titles = [f"{at}. " * (at <= len(places)) + row.title for at, row in enumerate(rows, 1)]
    heading = f"Ranking by {metric.label.lower()}" if places else metric.label
    if ranking:
        size, repeats = ranking.size, ranking.repeats
    else:
        size, repeats = extent(Aggregator(run.results), metric, model, names[0])
    count = f", on {wording.counted(size, metric.unit, repeats)}" * bool(size)
    say(heading + f" of {model}" * bool(model) + count, "bold")
    print_columns([["Memory" if model else "Backend", *titles]], columns)


def print_rankings(run: StoredRun, details: bool) -> None:
    """Print a table for each figure that ranks. One of pairs is printed for one backend too."""
    summary = run.summary
    rankings = {(ranking.metric, ranking.model): ranking for ranking in summary.rankings}
    models = list(dict.fromkeys(row.model for row in summary.conditions))
    tables = [
        (metric, model)
        for metric in ranked_by(run.results.samples)
        for model in ([None] * bool(summary.retrieval) if metric.of_retrieval else models)
        if metric.of_pair or (metric.name, model) in rankings
    ]
    for metric, model in tables:
        _print_ranking(run, metric, model, rankings.get((metric.name, model)), details)
        if details or (metric, model) != tables[-1]:
            say()


def print_skill(run: StoredRun) -> None:
    """Print the report's verdicts on the skill."""
    if not any(row.skill for row in run.summary.conditions):
        return
    every = Verdicts(run.results, run.summary).matchups()
    for matchups in every:
        found = [
            f"{plain}, {cell.label.lower()} {cell.change}: {cell.verdict}"
            for skilled, plain in matchups.asked.get(SKILL_HELPS, ())
            for cell in matchups.cells[skilled, plain]
            if cell.change
        ]
        if found:
            say(f"With the skill{f' on {matchups.model}' * (len(every) > 1)}: {'; '.join(found)}.")


def print_model_tokens(summary: Summary) -> None:
    """A system could win by handing its whole history to a model at each question."""
    spent = [
        f"{row.source} {wording.whole_number(row.ingest_tokens)}"
        + f" (and {wording.whole_number(row.query_tokens)} a query)" * bool(row.query_tokens)
        for row in summary.retrieval
        if row.ingest_tokens or row.query_tokens
    ]
    if spent:
        say(f"Model tokens for a history: {'; '.join(spent)}.")


def print_groups(run: StoredRun) -> None:
    summary, samples = run.summary, run.results.samples
    metrics, about = ranked_by(samples), groupings(samples)
    groups = {f"{by}: {name}": g for by in about for name, g in summary.by.get(by, {}).items()}
    tables: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for name, group in groups.items():
        many = len({row.model for row in group.conditions}) > 1
        rows: list[tuple[Shares, str, bool]] = [
            *((row, row.title + f", {row.model}" * many, False) for row in group.conditions),
            *((row, row.title, row.estimated) for row in group.retrieval),
        ]
        for row, title, estimated in rows:
            for metric in measured([row], metrics):
                mark = "~" * (estimated and metric.can_be_estimated)
                tables[metric.label][title][name] = mark + wording.percent(row[metric].value)
    for label, table in tables.items():
        size = 2 if metrics[0].of_pair else 1
        counts = (str(group.samples // size) for group in groups.values())
        columns = [[metrics[0].unit.capitalize(), *counts]]
        columns += [
            [title, *(own.get(name, "n/a") for name in groups)] for title, own in table.items()
        ]
        say()
        print_columns([[label, *groups]], columns)
    if tables:
        notes = [f"{by}: {text}" for by, text in about.items() if by in summary.by]
        notes += [wording.RULE_ONLY_NOTE] * bool(
            summary.retrieval and size > 1 and not summary.unshown
        )
        say(" ".join(notes), "dim")


def print_sweeps(summary: Summary) -> None:
    for sweep in summary.sweeps:
        heading, *lines = sweep_lines(sweep)
        say(f"\n{heading}", "bold")
        for line in lines:
            say_indented(line, "  ", 4)
    for note in sweep_notes(summary.sweeps):
        say(note)
