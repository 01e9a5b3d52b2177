"""Reads exported round*_judge_results files as `Results`, for the overview of runs."""

import contextlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, ValidationError, model_validator

from memtrap.base.errors import InputError, suggest
from memtrap.base.files import file_name
from memtrap.comparison.across_runs import ChosenRun, Overview, OverviewRow, overview
from memtrap.comparison.sides import names_model
from memtrap.judging.paper_score import paper_score
from memtrap.judging.verdicts import UnreadableVerdict, scores_of
from memtrap.metrics.registry import MAJOR, measured
from memtrap.metrics.results import Results, load_results
from memtrap.models.chat import ELSEWHERE, ModelSettings
from memtrap.runs.export_layout import mode_tag
from memtrap.runs.manifest import Condition, Judging, Manifest, Settings
from memtrap.runs.records import Answer, Trial, Verdict
from memtrap.runs.store import Store
from memtrap.runs.usage import Usage
from memtrap.samples.dataset import DatasetInfo
from memtrap.samples.json_items import read_items
from memtrap.samples.upstream import DATASETS
from memtrap.tasks.metric import SampleRow, TrialRow
from memtrap.tasks.public import MEMTRAPBENCH
from memtrap.tasks.traps import CUSTOM

_TAGS = "no_memory|with_memory|retrieved_memory|mem_gating|unrelated_memory|skill_only"
# The official runners' other tags are not known, so any will do before an official dataset.
_NAME = re.compile(
    rf"round(\d+)_judge_results_({_TAGS}|.+?(?=_(?:{'|'.join(DATASETS)})_))_(.+)\.json"
)
_UNKNOWN = "unknown"
_NO_RUN_NOTE = (
    "Some files match no run in a runs folder above them. Their split, skill and seeds are "
    "unknown, so they have no interval."
)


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
    # Its condition's name: the tag, unless the run that wrote it is found.
    condition: str
    run: Store | None = None

    def trial(self, sample: str) -> Trial:
        return Trial(self.dataset, sample, self.condition, self.model, self.repeat)

    @property
    def mode_folder(self) -> Path:
        """The folder that holds all the datasets of its mode."""
        folder = self.path.parent
        return folder.parent if folder.name == self.dataset else folder


def _from_official(items: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Gives an official runner's items our fields. An unreadable verdict is an error, not a 0."""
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


def _read_file(path: Path, repeat: str, tag: str, rest: str) -> _File:
    items: dict[str, _Item] = {}
    named = next((name for name in DATASETS if rest.startswith(f"{name}_")), None)
    written = list(read_items(path, ("id", "status")))
    official = any("dimensions" in fields and "status" not in fields for fields in written)
    for number, fields in enumerate(_from_official(written) if official else written, start=1):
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
    model = next(iter(models), suffix)
    return _File(path, int(repeat) - 1, tag, dataset, model, items, official, condition=tag)


def _wrote(store: Store, file: _File) -> bool:
    for name, item in file.items.items():
        verdict, answer = store.get(Verdict, file.trial(name)), store.get(Answer, file.trial(name))
        stored = (
            (verdict.status, verdict.correct, verdict.scores) if verdict else ("error", None, {})
        )
        text = answer.text if answer and not answer.error else None
        if (*stored, text) != (item.status, item.correct, item.scores, item.model_response):
            return False
    return True


def _runs_above(path: Path, opened: dict[Path, Store]) -> Iterator[Store]:
    """Yields the runs that may have exported `path`, the nearest and newest first."""
    for folder in path.resolve().parents[:4]:
        for manifest in sorted(folder.glob("runs/*/manifest.json"), reverse=True):
            with contextlib.suppress(InputError):
                yield opened.get(manifest) or opened.setdefault(manifest, Store(manifest.parent))


def _with_run(file: _File, opened: dict[Path, Store]) -> _File:
    """Adds the run that has the file's verdicts, since an export holds no seeds, split or skill."""
    above = file.path.resolve().parent.parent
    backend = above.name if above.parent.name == "adapters" else None
    for store in _runs_above(file.path, opened):
        for dataset, condition in product(store.settings.datasets, store.settings.conditions):
            exported = file_name(dataset.name), dataset.samples, mode_tag(condition)
            elsewhere = backend and condition.source and condition.source != backend
            if exported == (file.dataset, len(file.items), file.tag) and not elsewhere:
                found = replace(file, dataset=dataset.name, condition=condition.name, run=store)
                if _wrote(store, found):
                    return found
    return file


def _results_without_run(files: Sequence[_File]) -> Results:
    """Makes the results of one model's files, from nothing but their items."""
    datasets, samples, trials = {}, {}, {}
    for file in files:
        known = DATASETS.get(file.dataset) if file.official else None
        task, groups = MEMTRAPBENCH if known else CUSTOM, {"scenario": known and known.scenario}
        for name, item in file.items.items():
            # Without a kind, a sample is in neither resistance nor benefit.
            samples[file.dataset, name] = SampleRow(task, f"{file.dataset}/{name}", "", groups)
            trials[file.trial(name)] = TrialRow(
                item.status,
                item.correct,
                scores=item.scores,
                cut_off=item.cut_off,
                score=item.score,
            )
        count = sum(dataset == file.dataset for dataset, _ in samples)
        datasets[file.dataset] = DatasetInfo(
            name=file.dataset, path="", shipped=False, official=bool(known), samples=count
        )
    model = ModelSettings(
        role="target", name=files[0].model, source=ELSEWHERE, temperature=0, max_tokens=0
    )
    tags = dict.fromkeys(file.tag for file in files)
    settings = Settings(
        command="summarize",
        datasets=list(datasets.values()),
        conditions=[Condition(name=tag, memory="none") for tag in tags],
        target_models=[model],
        judging=Judging(enabled=False),
    )
    place = str(files[0].mode_folder if len(datasets) > 1 else files[0].path.parent)
    manifest = Manifest(id=place, created=datetime.min, versions={}, hashes={}, settings=settings)
    return Results(manifest, samples, {}, trials, Usage(roles=[], cost=None, unmetered_backends=[]))


def _part_in(files: Sequence[_File], results: Results) -> Results:
    """Keeps the datasets, conditions and rounds of `results` that one model's files hold."""
    datasets, conditions = {file.dataset for file in files}, {file.condition for file in files}
    repeats, whole = sorted({file.repeat for file in files}), results.settings
    part = {
        "datasets": [each for each in whole.datasets if each.name in datasets],
        "conditions": [each for each in whole.conditions if each.name in conditions],
        "target_models": [each for each in whole.target_models if each.name == files[0].model],
        "repeats": len(repeats),
    }
    held = (file.trial(name) for file in files for name in file.items)
    return replace(
        results,
        manifest=results.manifest.model_copy(update={"settings": whole.model_copy(update=part)}),
        samples={key: row for key, row in results.samples.items() if key[0] in datasets},
        trials={
            trial._replace(repeat=repeats.index(trial.repeat)): results.trials[trial]
            for trial in held
            if trial in results.trials
        },
    )


def _mark_unknowns(row: OverviewRow, files: Sequence[_File]) -> None:
    """Takes from the row of files without a run what only a run could say."""
    items = [item for file in files if file.tag == row.condition for item in file.items.values()]
    mode = next((item.mode for item in items if item.mode), None)
    row.title = f"{row.condition} ({mode})" if mode else row.condition
    row.run = row.memory_tokens = None
    origin, datasets = row.provenance, ", ".join(dict.fromkeys(file.dataset for file in files))
    origin.judge = next((item.judged_by for item in items if item.judged_by), _UNKNOWN)
    origin.skill = _UNKNOWN if row.condition in ("mem_gating", "skill_only") else "none"
    if files[0].official:
        origin.data = f"the official runner's judge files ({datasets})"
        return
    origin.data, origin.task, origin.split = datasets, _UNKNOWN, _UNKNOWN
    # Samples that share a seed would pass for independent, and the interval be too narrow.
    for metric in measured([row], MAJOR):
        setattr(row, metric.name, row[metric].model_copy(update={"low": None, "high": None}))


def _read_folder(folder: Path, models: Sequence[str]) -> list[_File]:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Check --input-dir.")
    files = []
    for path in sorted(folder.rglob("round*_judge_results_*.json")):
        if not (name := _NAME.fullmatch(path.name)):
            raise InputError(
                f"{path}: the name is not round<N>_judge_results_<tag>_<dataset>_<model>.json. "
                f"Rename or move it. Tags: {_TAGS.replace('|', ', ')}."
            )
        files.append(_read_file(path, *name.groups()))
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
    """Gives the overview of the files. Those of different runs or models are measured apart."""
    opened: dict[Path, Store] = {}
    tables: dict[tuple[Path, str, str], list[_File]] = defaultdict(list)
    for file in _read_folder(folder, models):
        file = file if file.official else _with_run(file, opened)
        # The paper's score is one figure over the datasets, each of which has a folder.
        pooled = file.official or bool(file.run and file.run.settings.judging.dimensions)
        place = file.run.path if file.run else file.mode_folder if pooled else file.path.parent
        tables[place, "" if pooled else file.dataset, file.model].append(file)
    rows, notes, results_of = [], [], cache(load_results)
    for files in tables.values():
        run = files[0].run
        results = _part_in(files, results_of(run) if run else _results_without_run(files))
        table = overview([ChosenRun(results.manifest.id, results, lambda *_: True)])
        if not run:
            for row in table.rows:
                _mark_unknowns(row, files)
        rows += table.rows
        notes += table.notes + [_NO_RUN_NOTE] * (not run and not files[0].official)
    return Overview(rows=rows, notes=list(dict.fromkeys(notes)))
