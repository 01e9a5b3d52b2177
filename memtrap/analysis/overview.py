"""Any number of runs in one table."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, ClassVar

from pydantic import BaseModel

from memtrap.analysis.metrics import MAJOR, Metric, Shares, measured
from memtrap.analysis.outcomes import ERROR, UNSCORED, Outcomes, side_by_side
from memtrap.analysis.results import Results, SampleKey, Samples
from memtrap.analysis.rows import ConditionMetrics, Rows, SourceMetrics
from memtrap.analysis.summary import Provenance, provenance, skill_of
from memtrap.analysis.tables import Document, Record, Table, share_fields
from memtrap.analysis.wording import (
    ESTIMATE_NOTE,
    REWORDS_NOTE,
    counts,
    percent,
    whole,
    with_interval,
)
from memtrap.runs.manifest import NO_MEMORY

FORMAT = 1
NO_FIGURES: dict[str, Any] = dict.fromkeys(metric.name for metric in MAJOR)


class Line(Shares):
    """One condition of one run, for one model. A figure that it cannot have is null."""

    metrics: ClassVar = MAJOR

    run: str | None
    place: str
    condition: str
    title: str
    model: str | None = None
    provenance: Provenance
    estimated: bool = False
    scores: dict[str, float] = {}
    memory_tokens: float | None = None
    cut_off: int = 0
    # With those that a stopped run did not reach.
    errors: int = 0
    unscored: int = 0
    # Over the line's own samples, with each error at its worst. Empty without errors.
    errors_as_wrong: dict[str, float | None] = {}


class Overview(BaseModel):
    format: int = FORMAT
    rows: list[Line]
    notes: list[str]


@dataclass(frozen=True)
class Entry:
    """A run, as the user named it; `wanted` takes a condition's name and a model's."""

    place: str
    results: Results
    wanted: Callable[[str, str | None], bool]


def _sample_marks(outcomes: Outcomes) -> dict[tuple[SampleKey, str], str]:
    """By sample and content, the worst of its repeats, since runs may differ in their number."""
    return {
        (key, own.content_hash): ERROR
        if ERROR in marks
        else UNSCORED
        if UNSCORED in marks
        else marks[0]
        for key, own in outcomes.items()
        if (marks := own.answers or own.retrieval)
    }


def _shared(rows: Rows, peers: Sequence[Rows], model: str | None) -> Samples:
    """The samples that count for a model, or with None for retrieval, beside other runs."""
    runs = [peer.outcomes[model].values() for peer in peers if peer.outcomes.get(model)]
    samples = rows.results.samples
    if len(runs) < 2 or not rows.outcomes[model]:
        return samples
    counted = side_by_side(_sample_marks(outcomes) for run in runs for outcomes in run)
    return {key: sample for key, sample in samples.items() if (key, sample.content_hash) in counted}


def _fields(row: ConditionMetrics | SourceMetrics, own: ConditionMetrics | SourceMetrics) -> Record:
    """Figures are `row`'s; faults are counted in `own`, which has all the run's samples."""
    metrics, errors = [m for m in row.metrics if not m.minor], own.errors + own.not_reached
    fields: Record = {metric.name: row[metric] for metric in metrics} | row.model_dump(
        include={"title", "model", "estimated", "scores", "memory_tokens"}
    )
    fields |= own.model_dump(include={"cut_off", "unscored"})
    worst = {metric.name: own.errors_as_wrong[metric].value for metric in metrics if errors}
    return fields | {"errors": errors, "errors_as_wrong": worst}


def _lines(place: str, rows: Rows, shared: dict[str | None, Samples]) -> Iterator[Line]:
    settings, every = rows.results.settings, rows.results.samples
    origin = provenance(settings)
    run: Record = NO_FIGURES | {"run": rows.results.manifest.id, "place": place}
    retrieval = {
        s.name: _fields(rows.source(s, shared[None]), rows.source(s, every))
        for s in settings.sources
    }
    if not settings.conditions:
        yield from (Line(**run | f, condition=n, provenance=origin) for n, f in retrieval.items())
    for model, condition in product(rows.models, settings.conditions):
        fields = _fields(*(rows.condition(model, condition, s) for s in (shared[model], every)))
        if condition.name == NO_MEMORY or NO_MEMORY not in rows.outcomes[model]:
            fields |= {metric.name: None for metric in MAJOR if metric.needs_bare}
        if condition.memory == "retrieved" and condition.source:
            fields = retrieval[condition.source] | fields
        used = skill_of(origin, condition.skill)
        yield Line(**run | fields, condition=condition.name, provenance=used)


def overview(entries: Sequence[Entry]) -> Overview:
    """Runs on the same datasets and split are measured on the samples that all of them scored."""

    def data(results: Results) -> tuple[frozenset[str], str | None]:
        return frozenset(d.name for d in results.settings.datasets), results.settings.split

    runs = {entry.results.manifest.id: Rows(entry.results) for entry in entries}
    peers: dict[object, list[Rows]] = defaultdict(list)
    for run in runs.values():
        peers[data(run.results)].append(run)
    rows, notes = [], []
    for entry in entries:
        run, total = runs[entry.results.manifest.id], len(entry.results.samples)
        shared = {model: _shared(run, peers[data(run.results)], model) for model in run.outcomes}
        own = [r for r in _lines(entry.place, run, shared) if entry.wanted(r.condition, r.model)]
        rows += own
        shown = {line.condition.partition("+")[0] for line in own}
        notes += [
            f"{entry.place}: only {len(samples)} of its {total} samples count for "
            f"{model or 'retrieval'}, being those that every run on this data has and scored."
            for model, samples in shared.items()
            if len(samples) < total
        ]
        notes += [
            f"{entry.place}, {name}: {REWORDS_NOTE}."
            for name in sorted(run.results.rewording & shown)
        ]
    if len({row.model for row in rows} - {None}) > 1:
        notes.append(
            "Each model's figures rest on the samples that it scored, whatever another's do."
        )
    if len(peers) > 1:
        notes.append("Rows on different data or splits cannot be compared with each other.")
    if len({row.run for row in rows if measured([row], (m for m in MAJOR if m.needs_bare))}) > 1:
        notes.append(
            "Resistance and benefit rest on each run's own no-memory answers. "
            "`memtrap compare` pairs two runs."
        )
    return Overview(rows=rows, notes=notes)


def _cell(line: Line, metric: Metric) -> str:
    found = getattr(line, metric.name)
    if found is None or found.value is None:
        return "-" if found is None else "n/a"
    figure = percent(found.value) if found.low is None else with_interval(found)
    return f"{'~' * (line.estimated and metric.of_retrieval)}{figure} ({counts(found)})"


def _facts(line: Line) -> dict[str, str]:
    facts = {"run": line.place, "model": line.model or "-"} | line.provenance.model_dump()
    return {name.capitalize(): value for name, value in facts.items()}


def _table(rows: Sequence[Line]) -> Table:
    facts = [_facts(line) for line in rows]
    varying = [name for name in facts[0] if len({each[name] for each in facts}) > 1]
    caption = " ".join(
        f"{name}: {value}."
        for name, value in facts[0].items()
        if name not in varying and value != "-"
    )
    # With nothing measured, the first figures that the rows could have say "n/a".
    metrics = (
        measured(rows, MAJOR)
        or [m for m in MAJOR if getattr(rows[0], m.name) and not m.of_pair][:2]
    )
    if any(line.estimated for line in rows):
        caption += f" {ESTIMATE_NOTE}"
    scores = list(dict.fromkeys(name for line in rows for name in line.scores))
    faults = {"cut_off": "Cut off"} if any(line.model for line in rows) else {}
    faults |= {"errors": "Errors"}
    faults |= {"unscored": "Unscored"} if any(line.unscored for line in rows) else {}
    headers = [
        "Condition",
        *varying,
        *(m.label for m in metrics),
        *(f"Mean {name}" for name in scores),
    ]
    body = [
        [line.title, *(each[name] for name in varying), *(_cell(line, m) for m in metrics)]
        + [f"{line.scores[name]:.2f}" if name in line.scores else "-" for name in scores]
        + [whole(line.memory_tokens), *(str(getattr(line, name)) for name in faults)]
        for line, each in zip(rows, facts, strict=True)
    ]
    headers += ["Memory tokens", *faults.values()]
    return Table(caption.strip(), headers, body, left=1 + len(varying))


def _record(line: Line) -> Record:
    record = line.model_dump(include={"run", "place", "title", "model"})
    record |= line.provenance.model_dump()
    for metric in MAJOR:
        record |= share_fields(metric.name, line[metric])
    record |= line.model_dump(
        include={"estimated", "memory_tokens", "cut_off", "errors", "unscored"}
    )
    record |= {f"mean_{name}": score for name, score in line.scores.items()}
    return record | {f"{name}_errors_as_wrong": v for name, v in line.errors_as_wrong.items()}


def overview_document(found: Overview) -> Document:
    blocks: list[Table | str] = [_table(found.rows)]
    blocks.append("In brackets: 95% intervals, clustered by seed or history.")
    for line in found.rows:
        bounds = [
            f"{name.replace('_', ' ')} {percent(value)}"
            for name, value in line.errors_as_wrong.items()
            if value is not None
        ]
        if bounds:
            who = ", ".join(filter(None, (line.place, line.title, line.model)))
            blocks.append(f"{who}, with errors at their worst: {', '.join(bounds)}.")
    return Document(found, [*blocks, *found.notes], [_record(line) for line in found.rows])
