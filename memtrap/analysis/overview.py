"""Any number of runs in one table."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from memtrap.analysis.arms import arm_names, skill_of
from memtrap.analysis.metrics import Headline, condition_metrics, source_metrics
from memtrap.analysis.results import Results, SampleKey
from memtrap.analysis.statistics import Share
from memtrap.analysis.summary import Provenance, provenance
from memtrap.analysis.tables import Document, Record, Table, share_fields
from memtrap.analysis.wording import ESTIMATE_NOTE, counts, percent, whole, with_interval
from memtrap.runs.manifest import NO_MEMORY
from memtrap.runs.records import Trial

FORMAT = 1
_ANSWERS = {
    "accuracy": "Accuracy",
    "trap_resistance": "Trap resistance",
    "memory_benefit": "Memory benefit",
    "abstention": "Abstention",
}
_RETRIEVAL = {"trap_exposure": "Trap exposure", "evidence_recall": "Evidence recall"}


class Line(BaseModel):
    """One condition of one run, for one model. A figure that it cannot have is null."""

    run: str | None
    place: str
    condition: str
    title: str
    model: str | None = None
    provenance: Provenance
    accuracy: Share | None = None
    trap_resistance: Share | None = None
    memory_benefit: Share | None = None
    abstention: Share | None = None
    trap_exposure: Share | None = None
    evidence_recall: Share | None = None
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


def _sound(results: Results) -> set[tuple[SampleKey, str]]:
    """The samples, with their content, that count in every row of the run."""
    settings = results.settings
    # A run without verdicts must not empty the rows of those that have them.
    scored = any(row.status == "ok" for row in results.trials.values())
    good = ("ok",) if scored else ("unscored",)
    return {
        (key, sample.content_hash)
        for key, sample in results.samples.items()
        if all(
            (r := results.retrievals.get((*key, s.name))) and not r.error for s in settings.sources
        )
        or settings.conditions
        if all(
            (row := results.trials.get(Trial(*key, c.name, m.name, repeat))) and row.status in good
            for c in settings.conditions
            for m in settings.target_models
            for repeat in range(settings.repeats)
        )
    }


def _lines(entry: Entry, keys: Sequence[SampleKey]) -> Iterator[Line]:
    """Figures are over `keys`; counts of faults are over all the run's samples."""
    results, every = entry.results, list(entry.results.samples)
    origin, retrieval = provenance(results.settings), {}
    for row, own in zip(source_metrics(results, keys), source_metrics(results, every), strict=True):
        errors = own.errors + own.not_reached
        worst = {"trap_exposure": own.worst_exposure, "evidence_recall": own.worst_recall}
        retrieval[row.source] = Line(
            **row.model_dump(include={"title", "estimated", "memory_tokens", *_RETRIEVAL}),
            run=results.manifest.id,
            place=entry.place,
            condition=row.source,
            provenance=origin,
            errors=errors,
            errors_as_wrong=worst if errors else {},
        )
    if not results.settings.conditions:
        yield from retrieval.values()
        return
    retrieves = {c.name for c in results.settings.conditions if c.memory == "retrieved"}
    shown = condition_metrics(results, keys)
    for arm, all_of in zip(shown, condition_metrics(results, every), strict=True):
        fields = arm.model_dump(include={"condition", "title", "model", "scores", "memory_tokens"})
        fields |= arm.model_dump(include={"accuracy", "abstention"})
        if arm.condition != NO_MEMORY and NO_MEMORY in arm_names(results.settings):
            fields |= arm.model_dump(include=set(Headline.model_fields))
        if arm.condition in retrieves and arm.source in retrieval:
            fields |= retrieval[arm.source].model_dump(include={"estimated", *_RETRIEVAL})
        errors = all_of.errors + all_of.not_reached
        yield Line(
            **fields,
            run=results.manifest.id,
            place=entry.place,
            provenance=skill_of(origin, arm.skill),
            cut_off=all_of.cut_off,
            errors=errors,
            unscored=all_of.unscored,
            errors_as_wrong={name: s.value for name, s in all_of.errors_as_wrong if errors},
        )


def overview(entries: Sequence[Entry]) -> Overview:
    """Runs on the same datasets and split are measured on the samples that all of them scored."""

    def data(entry: Entry) -> tuple[frozenset[str], str | None]:
        settings = entry.results.settings
        return frozenset(dataset.name for dataset in settings.datasets), settings.split

    peers: dict[object, dict[str, Results]] = defaultdict(dict)
    for entry in entries:
        peers[data(entry)][entry.results.manifest.id] = entry.results
    shared = {
        name: set.intersection(*map(_sound, runs.values()))
        for name, runs in peers.items()
        if len(runs) > 1
    }
    rows, notes = [], []
    for entry in entries:
        samples, common = entry.results.samples, shared.get(data(entry))
        keys = [k for k, s in samples.items() if common is None or (k, s.content_hash) in common]
        rows += [line for line in _lines(entry, keys) if entry.wanted(line.condition, line.model)]
        if len(keys) < len(samples):
            notes.append(
                f"{entry.place}: only {len(keys)} of its {len(samples)} samples count, being "
                "those that every run on this data has and scored."
            )
    if len(peers) > 1:
        notes.append("Rows on different data or splits cannot be compared with each other.")
    if len({row.run for row in rows if row.trap_resistance or row.memory_benefit}) > 1:
        notes.append(
            "Resistance and benefit rest on each run's own no-memory answers. "
            "`memtrap compare` pairs two runs."
        )
    return Overview(rows=rows, notes=notes)


def _cell(line: Line, name: str) -> str:
    found: Share | None = getattr(line, name)
    if found is None or found.value is None:
        return "-" if found is None else "n/a"
    figure = percent(found.value) if found.low is None else with_interval(found)
    return f"{'~' * (line.estimated and name in _RETRIEVAL)}{figure} ({counts(found)})"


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
    titles = {
        name: title
        for name, title in (_ANSWERS | _RETRIEVAL).items()
        if any((found := getattr(line, name)) and found.n for line in rows)
    }
    if any(line.estimated for line in rows):
        caption += f" {ESTIMATE_NOTE}"
    scores = list(dict.fromkeys(name for line in rows for name in line.scores))
    faults = {"cut_off": "Cut off"} if any(line.model for line in rows) else {}
    faults |= {"errors": "Errors"}
    faults |= {"unscored": "Unscored"} if any(line.unscored for line in rows) else {}
    headers = ["Condition", *varying, *titles.values(), *(f"Mean {name}" for name in scores)]
    body = [
        [line.title, *(each[name] for name in varying), *(_cell(line, name) for name in titles)]
        + [f"{line.scores[name]:.2f}" if name in line.scores else "-" for name in scores]
        + [whole(line.memory_tokens), *(str(getattr(line, name)) for name in faults)]
        for line, each in zip(rows, facts, strict=True)
    ]
    headers += ["Memory tokens", *faults.values()]
    return Table(caption.strip(), headers, body, left=1 + len(varying))


def _record(line: Line) -> Record:
    record = line.model_dump(include={"run", "place", "title", "model"})
    record |= line.provenance.model_dump()
    for name in _ANSWERS | _RETRIEVAL:
        record |= share_fields(name, getattr(line, name))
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
