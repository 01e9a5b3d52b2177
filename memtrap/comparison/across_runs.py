"""Any number of runs in one table."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, ClassVar

from pydantic import BaseModel

from memtrap.metrics import wording
from memtrap.metrics.aggregation import Aggregator, MetricsRow
from memtrap.metrics.outcomes import ERROR, UNSCORED, Outcomes, side_by_side
from memtrap.metrics.registry import BY_NAME, MAJOR, Shares, measured
from memtrap.metrics.results import Results, unshown
from memtrap.metrics.statistics import Share
from memtrap.metrics.summary import Provenance, groups, provenance, skill_of
from memtrap.runs.manifest import NO_MEMORY
from memtrap.tasks.metric import SampleKey, Samples

FORMAT = 1
_OF_SOURCE = ("k", "budget", "ingest_seconds", "query_seconds")
NO_FIGURES: dict[str, Any] = dict.fromkeys(metric.name for metric in MAJOR)


class OverviewRow(Shares):
    """One condition of one run, for one model. A figure that it cannot have is null."""

    metrics: ClassVar = MAJOR

    run: str | None
    place: str
    condition: str
    title: str
    model: str | None = None
    provenance: Provenance
    # Its figures are the paper's, and no run's.
    published: bool = False
    estimated: bool = False
    # The metrics that say little on its task, and get no column unless asked for.
    unshown: list[str] = []
    # In a history, when its run began, in UTC.
    created: str | None = None
    # Of its backend's code.
    commit: str | None = None
    dirty: bool | None = None
    # By scenario, and then by metric.
    scenarios: dict[str, dict[str, Share]] = {}
    k: int | None = None
    budget: int | None = None
    ingest_seconds: float | None = None
    query_seconds: float | None = None
    scores: dict[str, float] = {}
    memory_tokens: float | None = None
    cut_off: int = 0
    # With those that a stopped run did not reach.
    errors: int = 0
    unscored: int = 0
    # Over the row's own samples, with each error at its worst. Empty without errors.
    errors_as_wrong: dict[str, float | None] = {}


class Overview(BaseModel):
    format: int = FORMAT
    rows: list[OverviewRow]
    notes: list[str]


@dataclass(frozen=True)
class ChosenRun:
    """A run, as the user named it; `wanted` takes a condition's name and a model's."""

    place: str
    results: Results
    wanted: Callable[[str, str | None], bool]


def _sample_marks(outcomes: Outcomes) -> dict[tuple[SampleKey, str], str]:
    """Each sample's worst mark over its repeats, since runs may differ in their number."""
    return {
        (key, own.content_hash): next((m for m in (ERROR, UNSCORED) if m in marks), marks[0])
        for key, own in outcomes.items()
        if (marks := own.answers or own.retrieval)
    }


def _shared_samples(
    rows: Aggregator, peers: Sequence[Aggregator], model: str | None, scored: bool = True
) -> Samples:
    """The samples that count for a model, or with None for retrieval, beside other runs."""
    runs = [peer.outcomes[model].values() for peer in peers if peer.outcomes.get(model)]
    samples = rows.results.samples
    if len(runs) < 2 or not rows.outcomes[model]:
        return samples
    counted = side_by_side((_sample_marks(own) for run in runs for own in run), scored=scored)
    return {key: sample for key, sample in samples.items() if (key, sample.content_hash) in counted}


def _overview_fields(row: MetricsRow, own: MetricsRow) -> dict[str, Any]:
    """The fields of an `OverviewRow`: figures from `row`, and faults from the whole run's `own`."""
    metrics, errors = [m for m in row.metrics if not m.minor], own.errors + own.not_reached
    fields: dict[str, Any] = {metric.name: row[metric] for metric in metrics} | row.model_dump(
        include={"title", "model", "estimated", "scores", "memory_tokens", *_OF_SOURCE}
    )
    fields |= own.model_dump(include={"cut_off", "unscored"})
    worst = {m.name: own.errors_as_wrong[m].model_dump(mode="json")["value"] for m in metrics}
    return fields | {"errors": errors, "errors_as_wrong": worst if errors else {}}


def _metrics_rows(
    rows: Aggregator, samples: Mapping[str | None, Samples], model: str | None, name: str
) -> Iterator[MetricsRow]:
    """A condition's retrieval and then its answers, or without `model`, a source's retrieval."""
    settings = rows.results.settings
    if source := settings.source_shown(name):
        row = rows.source(source, samples[None])
        yield row.model_copy(update={"k": settings.k(source)})
    if model and (condition := settings.condition(name)):
        yield rows.condition(model, condition, samples[model])


def measured_in(fields: Mapping[str, Any]) -> dict[str, Share]:
    return {m.name: share for m in MAJOR if (share := fields.get(m.name)) and share.n}


def _overview_rows(
    place: str, rows: Aggregator, peers: Sequence[Aggregator], shared: dict[str | None, Samples]
) -> Iterator[OverviewRow]:
    settings = rows.results.settings
    origin = provenance(settings, rows.results.samples, rows.results.reader)
    run: dict[str, Any] = NO_FIGURES | {"run": rows.results.manifest.id, "place": place}
    scenarios = {
        name: {model: {k: s for k, s in own.items() if k in some} for model, own in shared.items()}
        for name, some in groups(rows.results.samples, "scenario").items()
    }
    named: list[tuple[str | None, str, bool]] = [
        (model, c.name, c.skill) for model, c in product(rows.models, settings.conditions)
    ]
    every = dict.fromkeys(shared, rows.results.samples)
    for model, name, skill in named or [(None, s.name, False) for s in settings.sources]:
        fields: dict[str, Any] = {}
        if (source := settings.source_shown(name)) and source.backend:
            fields |= settings.backend(source).model_dump(include={"commit", "dirty"})
        counted, whole = (_metrics_rows(rows, samples, model, name) for samples in (shared, every))
        for row, own in zip(counted, whole, strict=True):
            fields |= _overview_fields(row, own)
        if model and (unjudged := [m for m in measured([own], MAJOR) if not m.needs_verdict]):
            sound = shared | {model: _shared_samples(rows, peers, model, scored=False)}
            *_, row = _metrics_rows(rows, sound, model, name)
            fields |= {metric.name: row[metric] for metric in unjudged}
        if model and (name == NO_MEMORY or NO_MEMORY not in rows.outcomes[model]):
            fields |= {metric.name: None for metric in MAJOR if metric.needs_bare}
        split = {}
        for scenario, some in scenarios.items():
            parts = _metrics_rows(rows, some, model, name)
            split[scenario] = measured_in({m.name: row[m] for row in parts for m in row.metrics})
        yield OverviewRow(
            **run | fields,
            condition=name,
            unshown=unshown(rows.results.samples),
            provenance=skill_of(origin, skill),
            scenarios={scenario: shares for scenario, shares in split.items() if shares},
        )


def score_notes(rows: Sequence[OverviewRow]) -> list[str]:
    notes = (
        f"{row.place}: {note}."
        for row in rows
        if row[BY_NAME["score"]].n
        if (
            note := wording.score_note(
                [name for name, own in row.scenarios.items() if "score" in own]
            )
        )
    )
    return list(dict.fromkeys(notes))


def overview(entries: Sequence[ChosenRun], history: bool = False) -> Overview:
    """Tabulate runs. Those on the same data are measured on the samples that all of them scored.

    Not so in a `history`, where one trial run would shrink all the others.
    """

    def data(results: Results) -> tuple[frozenset[str], str | None]:
        return frozenset(d.name for d in results.settings.datasets), results.settings.split

    runs = {entry.results.manifest.id: Aggregator(entry.results) for entry in entries}
    peers: dict[object, list[Aggregator]] = defaultdict(list)
    for run in runs.values():
        peers[data(run.results)].append(run)
    rows, notes = [], []
    for entry in entries:
        run, total = runs[entry.results.manifest.id], len(entry.results.samples)
        alike = [run] if history else peers[data(run.results)]
        shared = {model: _shared_samples(run, alike, model) for model in run.outcomes}
        every = _overview_rows(entry.place, run, alike, shared)
        own = [row for row in every if entry.wanted(row.condition, row.model)]
        for row in own if history else ():
            row.created = f"{entry.results.manifest.created:%Y-%m-%d %H:%M:%S}"
        rows += own
        shown = {row.condition.partition("+")[0] for row in own}
        notes += [
            f"{entry.place}: only {len(samples)} of its {total} samples count for "
            f"{model or 'retrieval'}, being those that every run on this data has and scored."
            for model, samples in shared.items()
            if len(samples) < total
        ]
        notes += [
            f"{entry.place}, {source.name}: {note}."
            for source in run.results.settings.sources
            if source.name in shown
            for note in wording.source_notes(
                run.source(source, run.results.samples),
                unshown(run.results.samples),
                run.results.reader_trial,
            )
        ]
        if cut := sum(row.prompt_cut for row in run.results.trials.values()):
            notes.append(f"{entry.place}: {wording.prompt_cut_note(cut)}.")
    notes += score_notes(rows)
    stale = (note for e in entries for note in wording.scoring_notes(e.results, e.place))
    notes += dict.fromkeys(stale)
    notes += wording.checks_notes({v for entry in entries for v in entry.results.checks_versions})
    if any(row.unscored and row.provenance.judge == "checks" for row in rows):
        notes.append(wording.UNSCORED_NOTE)
    if len({row.model for row in rows} - {None}) > 1:
        notes.append(
            "Each model's figures rest on the samples that it scored, whatever another's do."
        )
    if len({row.provenance.reader for row in rows}) > 1:
        notes.append("Pair scores by different readers cannot be compared with each other.")
    if history:
        notes.append("Each run counts its own samples. `memtrap compare` pairs two runs.")
    if len(peers) > 1:
        notes.append("Rows on different data or splits cannot be compared with each other.")
    if len({row.run for row in rows if measured([row], (m for m in MAJOR if m.needs_bare))}) > 1:
        notes.append(
            "Resistance and benefit rest on each run's own no-memory answers. "
            "`memtrap compare` pairs two runs."
        )
    return Overview(rows=rows, notes=notes)
