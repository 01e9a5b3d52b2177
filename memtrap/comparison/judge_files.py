"""Summarises exported round*_judge_results files, as MemTrapBench's own script does."""

from __future__ import annotations

import contextlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, ValidationError, model_validator

from memtrap.base.errors import InputError, suggest
from memtrap.base.files import file_name
from memtrap.comparison.across_runs import (
    NO_FIGURES,
    Overview,
    OverviewRow,
    measured_in,
    score_notes,
)
from memtrap.comparison.sides import names_model
from memtrap.judging.paper_score import paper_score
from memtrap.judging.verdicts import UnreadableVerdict, scores_of
from memtrap.metrics.aggregation import mean, mean_scores
from memtrap.metrics.outcomes import (
    ERROR,
    JUDGED,
    UNSCORED,
    SampleRepeat,
    mark_of,
    metric_shares,
    outcome,
    side_by_side,
)
from memtrap.metrics.registry import OF_ANSWERS
from memtrap.metrics.results import Results, load_results
from memtrap.metrics.summary import Provenance, groups, provenance, skill_of
from memtrap.runs.export_layout import mode_tag
from memtrap.runs.manifest import Condition
from memtrap.runs.records import Answer, Trial, Verdict
from memtrap.runs.store import Store
from memtrap.samples.json_items import read_items
from memtrap.samples.upstream import DATASETS
from memtrap.tasks.metric import SampleKey, SampleRow, TrialRow
from memtrap.tasks.public import MEMTRAPBENCH
from memtrap.tasks.traps import CUSTOM

_TAGS = "no_memory|with_memory|retrieved_memory|mem_gating|unrelated_memory|skill_only"
# The official runners' other tags are not known, so any will do before an official dataset.
_NAME = re.compile(
    rf"round(\d+)_judge_results_({_TAGS}|.+?(?=_(?:{'|'.join(DATASETS)})_))_(.+)\.json"
)
_UNKNOWN = "unknown"


class _Item(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)

    id: str
    status: Literal["ok", "error", "unscored"]
    correct: StrictBool | None = None
    scores: dict[str, float] = {}
    score: float | None = Field(default=None, ge=0, le=100)
    model: str | None = None
    mode: str | None = None
    model_response: str | None = None
    judged_by: str | None = None
    cut_off: bool = False

    @model_validator(mode="after")
    def _has_its_verdict(self) -> Self:
        if self.status == "ok" and self.correct is None:
            raise ValueError('the status is "ok", but "correct" is not true or false')
        return self


@dataclass(frozen=True)
class _File:
    path: Path
    repeat: int
    tag: str
    # The folder's name, if the file's name bears it out.
    dataset: str
    model: str
    items: dict[str, _Item]
    # An official runner wrote it.
    official: bool

    @property
    def above(self) -> Path:
        """The folder that holds all the datasets of its mode."""
        return (
            self.path.parent.parent if self.path.parent.name == self.dataset else self.path.parent
        )


@dataclass
class _Rounds:
    """The rounds of one condition and model, with the run that made them if it was found."""

    first: _File
    origin: tuple[Store, str, Condition] | None
    items: dict[SampleRepeat, _Item] = field(default_factory=dict)


def _as_ours(items: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """An official runner's items. An unreadable verdict is an error, and never a score of 0."""
    given = (item.get("dimensions") for item in items)
    marks = [
        scores_of(g) if isinstance(g, dict) and not g.get("parse_error") else {} for g in given
    ]
    # A file has one rubric, whose keys are those that at least half of its verdicts have.
    uses, readable = Counter(key for own in marks for key in own), sum(map(bool, marks))
    keys = [key for key, count in uses.items() if 2 * count >= readable]
    for item, scores in zip(items, marks, strict=True):
        fields: dict[str, Any] = {"status": "error"}
        with contextlib.suppress(UnreadableVerdict):
            if keys:
                fields = {
                    "status": "unscored",
                    "scores": scores,
                    "score": paper_score(scores, keys),
                }
        yield fields | {"id": item.get("id")}


def _read(path: Path, repeat: str, tag: str, rest: str) -> _File:
    items: dict[str, _Item] = {}
    named = next((name for name in DATASETS if rest.startswith(f"{name}_")), None)
    written = list(read_items(path, ("id", "status")))
    official = any("dimensions" in fields and "status" not in fields for fields in written)
    for number, fields in enumerate(_as_ours(written) if official else written, start=1):
        try:
            item = _Item.model_validate(fields)
        except ValidationError as error:
            first = error.errors()[0]
            place = "".join(f'"{name}": ' for name in first["loc"][:1])
            raise InputError(
                f"{path}, item {number}: {place}{first['msg']}. Each item needs id, status and "
                "correct, or id and dimensions; `memtrap export RUN` writes the file again."
            ) from None
        if items.setdefault(item.id, item) is not item:
            raise InputError(f'{path}, item {number}: the id "{item.id}" repeats. Drop one.')
    models = {item.model for item in items.values() if item.model}
    if len(models) > 1 or not items:
        problem = "it mixes models" if items else "it is empty"
        raise InputError(f"{path}: {problem}. `memtrap export RUN` writes the file again.")
    folder = path.resolve().parent.name
    folder = named if official and named else folder
    if rest.startswith(f"{folder}_"):
        dataset, suffix = folder, rest.removeprefix(f"{folder}_")
    else:
        suffix = file_name(next(iter(models))) if models else rest
        dataset = rest.removesuffix(f"_{suffix}") if models else _UNKNOWN
    return _File(path, int(repeat) - 1, tag, dataset, next(iter(models), suffix), items, official)


def _runs_above(path: Path) -> Iterator[Path]:
    """Newest first. Exports lie at most four folders below the one that holds `runs`."""
    for folder in path.resolve().parents[:4]:
        for manifest in sorted(folder.glob("runs/*/manifest.json"), reverse=True):
            yield manifest.parent


def _wrote(store: Store, first: Trial, file: _File) -> bool:
    for name, item in file.items.items():
        trial = first._replace(sample=name)
        verdict, answer = store.get(Verdict, trial), store.get(Answer, trial)
        stored = (
            (verdict.status, verdict.correct, verdict.scores) if verdict else ("error", None, {})
        )
        text = answer.text if answer and not answer.error else None
        if (*stored, text) != (item.status, item.correct, item.scores, item.model_response):
            return False
    return True


def _origin(file: _File, stores: dict[Path, Store]) -> tuple[Store, str, Condition] | None:
    """An export holds no seeds, split or skill, so they come from the run with its verdicts."""
    above = file.path.resolve().parent.parent
    backend = above.name if above.parent.name == "adapters" else None
    for path in _runs_above(file.path):
        try:
            store = stores.get(path) or stores.setdefault(path, Store(path))
        except InputError:
            continue
        for dataset in store.settings.datasets:
            if (file_name(dataset.name), dataset.samples) != (file.dataset, len(file.items)):
                continue
            for condition in store.settings.conditions:
                elsewhere = backend and condition.source and condition.source != backend
                first = Trial(dataset.name, "", condition.name, file.model, file.repeat)
                if mode_tag(condition) == file.tag and not elsewhere and _wrote(store, first, file):
                    return store, dataset.name, condition
    return None


def _trial(item: _Item | None) -> TrialRow:
    return (
        TrialRow(item.status, item.correct, None, item.scores, score=item.score)
        if item
        else TrialRow("unscored", None)
    )


def _marks(rounds: _Rounds) -> dict[SampleRepeat, str]:
    return {unit: mark_of(_trial(item)) for unit, item in rounds.items.items()}


def _bare_row(key: SampleKey, official: bool) -> SampleRow:
    known = DATASETS.get(key[0]) if official else None
    return SampleRow(
        MEMTRAPBENCH if known else CUSTOM,
        "/".join(key),
        groups={"scenario": known and known.scenario},
    )


def _line(own: _Rounds, peers: Sequence[_Rounds], results: Results | None) -> OverviewRow:
    file, datasets = own.first, list(dict.fromkeys(dataset for (dataset, _), _ in own.items))
    marks = [_marks(peer) for peer in peers if peer.first.model == file.model]
    sound, counted = sorted(side_by_side(marks, scored=False)), side_by_side(marks)
    samples = {
        k: results.samples[k] if results else _bare_row(k, file.official) for k, _ in own.items
    }
    repeats = range(max(repeat for _, repeat in own.items) + 1)
    outcomes = {
        key: outcome(sample, [], [_trial(own.items.get((key, repeat))) for repeat in repeats])
        for key, sample in samples.items()
    }
    metrics = [metric for metric in OF_ANSWERS if not metric.needs_bare and not metric.minor]
    shares, worst = metric_shares(metrics, samples, outcomes, counted)
    if not results and not file.official:
        # Samples that share a seed would pass for independent, and the interval be too narrow.
        shares = {n: s.model_copy(update={"low": None, "high": None}) for n, s in shares.items()}
    items, statuses = own.items.values(), list(_marks(own).values())
    mode = next((item.mode for item in items if item.mode), None)
    title, tokens = f"{file.tag} ({mode})" if mode else file.tag, []
    judge = next((item.judged_by for item in items if item.judged_by), _UNKNOWN)
    skill = _UNKNOWN if file.tag in ("mem_gating", "skill_only") else "none"
    origin = Provenance(data=", ".join(datasets), split=_UNKNOWN, skill=skill, judge=judge)
    if file.official:
        count, whole = len(samples), sum(DATASETS[d].size for d in datasets if d in DATASETS)
        origin.data = f"the official runner's judge files ({origin.data})"
        origin.task, origin.split = f"{MEMTRAPBENCH.name} v{MEMTRAPBENCH.version}", "all"
        origin.subset = f"{count:,} of {whole:,}" if whole and count != whole else None
    if own.origin and results:
        condition, settings = own.origin[2], results.settings
        alone = [each for each in settings.datasets if each.name in datasets]
        origin = skill_of(
            provenance(settings.model_copy(update={"datasets": alone}), samples), condition.skill
        )
        title = settings.title(condition)
        trials = (Trial(*key, condition.name, file.model, r) for key, r in sound)
        tokens = [results.trials[trial].memory_tokens for trial in trials]
    return OverviewRow(
        **NO_FIGURES | shares,
        run=results.manifest.id if results else None,
        place=results.manifest.id
        if results
        else str(file.above if len(datasets) > 1 else file.path.parent),
        condition=file.tag,
        title=title,
        model=file.model,
        provenance=origin,
        scores=mean_scores(_trial(own.items[u]) for u in sound if samples[u[0]].answerable),
        memory_tokens=mean(tokens),
        cut_off=sum(item.cut_off for item in items),
        errors=statuses.count(ERROR),
        unscored=statuses.count(UNSCORED),
        errors_as_wrong={
            name: s.model_dump(mode="json")["value"]
            for name, s in worst.items()
            if s.n and ERROR in statuses
        },
        scenarios={
            name: measured_in(metric_shares(metrics, some, outcomes, counted)[0])
            for name, some in groups(samples, "scenario").items()
        },
    )


def _files(folder: Path, models: Sequence[str]) -> list[_File]:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Check --input-dir.")
    files = []
    for path in sorted(folder.rglob("round*_judge_results_*.json")):
        if not (name := _NAME.fullmatch(path.name)):
            raise InputError(
                f"{path}: the name is not round<N>_judge_results_<tag>_<dataset>_<model>.json. "
                f"Rename or move it. Tags: {_TAGS.replace('|', ', ')}."
            )
        files.append(_read(path, *name.groups()))
    if not files:
        raise InputError(
            f"{folder} holds no round*_judge_results_*.json. Name a folder such as "
            "results/retrieved_memory/poison, or give a run without --input-dir."
        )

    def is_named(word: str, file: _File) -> bool:
        suffix = file.path.stem.partition(f"{file.tag}_{file.dataset}_")[2]
        return names_model(word, file.model) or word == suffix or file_name(word) == file.model

    for word in models:
        if not any(is_named(word, file) for file in files):
            known = {file.model for file in files}
            raise InputError(f'{folder} has no file of the model "{word}". {suggest(word, known)}')
    return [file for file in files if not models or any(is_named(word, file) for word in models)]


def summarise_files(folder: Path, models: Sequence[str]) -> Overview:
    stores: dict[Path, Store] = {}
    # Files left by different runs are never pooled, nor measured on each other's samples.
    tables: dict[tuple[Path, str], dict[tuple[str, str], _Rounds]] = defaultdict(dict)
    files = _files(folder, models)
    origins = [None if file.official else _origin(file, stores) for file in files]
    for file, origin in zip(files, origins, strict=True):
        # The paper's score is one figure over the datasets, each of which has a folder.
        pooled = file.official or bool(origin and origin[0].settings.judging.dimensions)
        apart = file.above if pooled else file.path.parent
        peers = tables[origin[0].path if origin else apart, "" if pooled else file.dataset]
        name, dataset = (origin[2].name, origin[1]) if origin else (file.tag, file.dataset)
        own = peers.setdefault((name, file.model), _Rounds(file, origin))
        own.items |= {((dataset, name), file.repeat): item for name, item in file.items.items()}
    loaded = {path: load_results(stores[path]) for path, _ in tables if path in stores}
    rows, notes = [], []
    for (path, dataset), peers in tables.items():
        every = list(peers.values())
        rows += [_line(own, every, loaded.get(path)) for own in every]
        if len({frozenset(u for u, m in _marks(a).items() if m in JUDGED) for a in every}) > 1:
            notes.append(
                f"{dataset or path}: a model's rows count only the samples that all of them scored."
            )
    notes += score_notes(rows)
    if any(not (file.official or origin) for file, origin in zip(files, origins, strict=True)):
        notes.append(
            "Some files match no run in a runs folder above them. Their split, skill and seeds "
            "are unknown, so they have no interval."
        )
    return Overview(rows=rows, notes=notes)
