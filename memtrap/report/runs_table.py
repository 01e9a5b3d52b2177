"""Lays out an overview. A choice of columns can drop a figure, but never a warning."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from memtrap.base.errors import InputError, suggest
from memtrap.base.options import LayoutOptions
from memtrap.comparison.across_runs import Overview, OverviewRow
from memtrap.metrics import wording
from memtrap.metrics.registry import BY_NAME, MAJOR, measured
from memtrap.metrics.statistics import Share
from memtrap.metrics.summary import facts_of
from memtrap.report.formats import Document, Record, Table, share_fields
from memtrap.samples.upstream import SCENARIOS
from memtrap.tasks.metric import Metric

# By the name that --columns takes: the header, the row's field, and how to write it.
_PLAIN: dict[str, tuple[str, str, Callable[[float | None], str]]] = {
    "k": ("k", "k", wording.whole_number),
    "budget": ("Token budget", "budget", wording.whole_number),
    "memory_tokens": ("Memory tokens", "memory_tokens", wording.whole_number),
    "ingest": ("Ingest", "ingest_seconds", wording.duration),
    "query": ("Query", "query_seconds", wording.duration),
}
_FAULTS = {"cut_off": "Cut off", "errors": "Errors", "unscored": "Unscored"}
_DIMENSIONS = "dimensions"


@dataclass(frozen=True)
class _Column:
    header: str
    cells: list[str]
    # Higher is better. Empty where no value is better than another.
    merits: Sequence[float | None] = ()


def _share_cell(share: Share | None, intervals: str) -> str:
    if share is None or share.value is None:
        return "-" if share is None else "n/a"
    bare = share.low is None or intervals == "none"
    text = wording.figure_of(share) if bare else wording.with_interval(share)
    return f"{text} ({wording.counts(share)})" if intervals == "full" and share.n else text


def _metric_column(
    rows: Sequence[OverviewRow], metric: Metric, intervals: str, header: str, scenario: str = ""
) -> _Column:
    shares: list[Share | None] = [getattr(row, metric.name) for row in rows]
    if scenario:
        shares = [row.scenarios.get(scenario, {}).get(metric.name) for row in rows]
    cells = [
        "~" * bool(row.estimated and metric.can_be_estimated and share and share.n)
        + _share_cell(share, intervals)
        for row, share in zip(rows, shares, strict=True)
    ]
    sign = -1 if metric.lower_is_better else 1
    merits = [s.value and round(sign * s.value, 9) if s else None for s in shares]
    return _Column(header, cells, merits)


def _column_names(rows: Sequence[OverviewRow], layout: LayoutOptions) -> Sequence[str]:
    known = [*(metric.name for metric in MAJOR), *_PLAIN, _DIMENSIONS]
    for name in layout.columns:
        if name not in (*known, *_FAULTS):
            raise InputError(f'--columns: there is no "{name}". {suggest(name, known)}')
    # With nothing measured, the first figures that the rows could have say "n/a".
    possible = [m for m in MAJOR if getattr(rows[0], m.name) and m.where and not m.graded]
    shown = [m for m in MAJOR if not all(m.name in row.unshown for row in rows)]
    metrics = [metric.name for metric in measured(rows, shown) or possible[:2]]
    if any(row.published for row in rows):
        metrics = list(dict.fromkeys(["score", *metrics]))
    means = [_DIMENSIONS] * ("score" not in metrics)
    names = layout.columns or (metrics[:1] if layout.by else [*metrics, *means, "memory_tokens"])
    retrieving = [row for row in rows if row.k or row.budget or row.ingest_seconds is not None]
    differing = (n for n in ("k", "budget") if len({getattr(row, n) for row in retrieving}) > 1)
    return [*(name for name in differing if name not in names), *names]


def _columns(rows: Sequence[OverviewRow], layout: LayoutOptions) -> Iterator[_Column]:
    names = _column_names(rows, layout)
    spread = next((name for name in names if name in BY_NAME and layout.by), None)
    scenarios = [name for row in rows for name, own in row.scenarios.items() if spread in own]
    if layout.by and not scenarios:
        raise InputError("--by scenario: no scenario has that figure. Drop it, or see --columns.")
    for name in names:
        if metric := BY_NAME.get(name):
            column, label = partial(_metric_column, rows, metric, layout.intervals), metric.label
            if name == spread:
                ordered = (s for s in dict.fromkeys([*SCENARIOS, *scenarios]) if s in scenarios)
                yield from (column(scenario, scenario) for scenario in ordered)
                label = "Average score" if metric.graded else f"{label}, all"
            yield column(label)
        elif name == _DIMENSIONS:
            for key in dict.fromkeys(key for row in rows for key in row.scores):
                cells = [f"{row.scores[key]:.2f}" if key in row.scores else "-" for row in rows]
                yield _Column(f"Mean {key}", cells)
        elif name in _PLAIN:
            header, field, write = _PLAIN[name]
            values = [getattr(row, field) for row in rows]
            yield _Column(header, ["-" if value is None else write(value) for value in values])
    usual = ["errors", *["cut_off"] * any(row.model for row in rows)]
    always = layout.columns or usual * (not layout.by)
    for name, header in _FAULTS.items():
        if name in always or any(getattr(row, name) for row in rows):
            yield _Column(header, ["-" if r.published else str(getattr(r, name)) for r in rows])


def _best(rows: Sequence[OverviewRow], column: _Column) -> Iterator[int]:
    """The rows with a column's best value, among those of one model, data and judge."""
    peers: dict[object, dict[int, float]] = defaultdict(dict)
    for at, (row, merit) in enumerate(zip(rows, column.merits, strict=False)):
        origin = row.provenance
        data = origin.data, origin.split, origin.subset
        if merit is not None:
            peers[row.model, row.published, data, origin.judge][at] = merit
    for merits in peers.values():
        best = max(merits.values())
        yield from (at for at, merit in merits.items() if merit == best and len(merits) > 1)


def _run_facts(row: OverviewRow) -> dict[str, str]:
    if not row.created:
        return {"run": row.place}
    commit = wording.commit_name(row.commit, row.dirty)
    return {"commit": commit, "run": row.created}


def _table(rows: Sequence[OverviewRow], layout: LayoutOptions) -> Table:
    facts = [
        _run_facts(row) | {"model": row.model or "-"} | own
        for row, own in zip(rows, facts_of([row.provenance for row in rows]), strict=True)
    ]
    # A table laid out for print has no room to repeat what "+skill" says.
    skills = {each["skill"] for each in facts} - {"none"}
    told = all(("+skill" in r.title) == (r.provenance.skill != "none") for r in rows)
    if (layout.columns or layout.by) and told and len(skills) == 1:
        facts = [each | {"skill": f"{min(skills)}, in rows with +skill"} for each in facts]
    # The published rows have a note of their own.
    ours = [each for each, row in zip(facts, rows, strict=True) if not row.published]
    compared = {name: facts if name == "model" else ours for name in facts[0]}
    varying = [name for name, some in compared.items() if len({each[name] for each in some}) > 1]
    caption = " ".join(
        f"{name.capitalize()}: {value}."
        for name, value in facts[0].items()
        if name not in varying and value != "-"
    )
    if any(row.estimated for row in rows):
        caption += f" {wording.ESTIMATE_NOTE}"
    columns = [_Column("Condition", [row.title for row in rows])]
    columns += [_Column(name.capitalize(), [each[name] for each in facts]) for name in varying]
    columns += _columns(rows, layout)
    bold = {(row, at) for at, c in enumerate(columns) if layout.bold for row in _best(rows, c)}
    body = list(zip(*(column.cells for column in columns), strict=True))
    return Table(caption.strip(), [c.header for c in columns], body, 1 + len(varying), bold)


def _record(row: OverviewRow, layout: LayoutOptions) -> Record:
    record = row.model_dump(include={"run", "place", "title", "model"})
    record |= row.provenance.model_dump()
    for metric in MAJOR:
        record |= share_fields(metric.name, row[metric])
    for scenario, shares in row.scenarios.items() if layout.by else ():
        for name, share in shares.items():
            record |= share_fields(f"{name}_{scenario.lower().replace(' ', '_')}", share)
    plain = (field for _, field, _ in _PLAIN.values())
    record |= row.model_dump(include={"published", "estimated", *plain, *_FAULTS})
    record |= {f"mean_{name}": score for name, score in row.scores.items()}
    record |= row.model_dump(include={"commit", "dirty"})
    return record | {f"{name}_errors_as_wrong": v for name, v in row.errors_as_wrong.items()}


def overview_document(found: Overview, layout: LayoutOptions) -> Document:
    table = _table(found.rows, layout)
    blocks: list[Table | str] = [table]
    if layout.intervals != "none":
        blocks.append("In brackets: 95% intervals, clustered by seed or history.")
    if table.bold:
        blocks.append("Bold: the best of rows with one model, data and judge; it is no test.")
    for row in found.rows:
        bounds = [
            f"{name.replace('_', ' ')} {wording.scaled(value, BY_NAME[name].scale)}"
            for name, value in row.errors_as_wrong.items()
            if value is not None
        ]
        if bounds:
            who = ", ".join(filter(None, (row.place, row.title, row.model)))
            blocks.append(f"{who}, with errors at their worst: {', '.join(bounds)}.")
    records = [_record(row, layout) | {"notes": " ".join(found.notes)} for row in found.rows]
    return Document(found, [*blocks, *found.notes], records)
