"""Compares and tabulates runs. Each keyword is a flag of the matching command, with _ for -."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Unpack, cast

from memtrap.api import types
from memtrap.api.comparing_options import GateOptions, SummaryOptions, TableOptions
from memtrap.api.runs import Run
from memtrap.api.stored_run import StoredRun
from memtrap.base.errors import InputError, suggest
from memtrap.base.files import write_text
from memtrap.base.keywords import Options
from memtrap.base.notices import notice
from memtrap.base.options import LayoutOptions
from memtrap.base.ownership import BASELINE, TABLE, check_outputs, record
from memtrap.comparison.across_runs import ChosenRun, Overview, overview
from memtrap.comparison.baseline import baseline_text, read_baseline
from memtrap.comparison.differences import compare_sides
from memtrap.comparison.judge_files import summarise_files
from memtrap.comparison.published import with_published
from memtrap.comparison.sides import Side, choose_condition, condition_names, make_side, names_model
from memtrap.metrics.registry import MAJOR
from memtrap.metrics.results import load_results
from memtrap.report.comparison_table import comparison_document
from memtrap.report.formats import Document, render
from memtrap.report.runs_table import overview_document
from memtrap.runs.records import Retrieval
from memtrap.runs.store import Store

Place = Run | str | os.PathLike[str]
# "results", "results:chroma", "results:chroma@model", or a place and what follows the colon.
Selector = Place | tuple[Place, str]
_ENDINGS = {".md": "markdown", ".tex": "latex", ".csv": "csv", ".json": "json"}


@dataclass(frozen=True)
class _Selected:
    place: str
    origin: StoredRun | Side
    name: str | None
    model: str | None

    @property
    def hint(self) -> tuple[str | None, str | None]:
        if isinstance(self.origin, Side):
            return self.origin.info.name, self.origin.info.model
        return self.name, self.model

    @property
    def scoring(self) -> int | None:
        """The version by which its retrievals were read, if it has any."""
        if isinstance(self.origin, Side):
            info = self.origin.info
            return info.scoring if info.k or info.budget else None
        return self.origin.results.scoring if self.origin.results.retrievals else None

    @property
    def reader(self) -> str | None:
        origin = self.origin
        return origin.info.provenance.reader if isinstance(origin, Side) else origin.results.reader

    def side(
        self, like: Sequence[str | None] = (None, None), other: _Selected | None = None
    ) -> Side:
        """This as one side of a comparison. A run is traced as `other` was, if it can be."""
        if isinstance(self.origin, Side):
            return self.origin
        results, questions = self.origin.results, {}
        name, model = choose_condition(results.settings, self.place, self.name, self.model, like)
        if other and other.scoring and not other.reader:
            scoring, source = min(other.scoring, results.scoring), name.partition("+")[0]
            if scoring < results.scoring or (results.reader and source not in results.untraceable):
                notice(f"{self.place} is traced by scoring {scoring} here, as the other side was.")
                results = load_results(self.origin.store, scoring)
        if any(not source.backend for source in results.settings.sources):
            asked = self.origin.store.latest(Retrieval)
            questions = {(r.dataset, r.sample): r.question for r in asked if r.question}
        return make_side(results, name, model, questions)

    def entry(self, models: Sequence[str]) -> ChosenRun:
        if isinstance(self.origin, Side):
            raise InputError(f"{self.place} is a baseline, which only `compare` takes. Name a run.")
        results, model = self.origin.results, None
        if self.name or self.model:
            settings = results.settings
            name = self.name or (settings.conditions or settings.sources)[0].name
            like = (None, next((each.name for each in settings.target_models), None))
            _, model = choose_condition(settings, self.place, name, self.model, like)

        def wanted(name: str, of: str | None) -> bool:
            listed = not models or of is None or any(names_model(word, of) for word in models)
            return listed and self.name in (None, name) and (not self.model or of == model)

        return ChosenRun(self.place, results, wanted)


def _split(text: str) -> tuple[str, str]:
    """Split PLACE:PART at the last colon that follows a path which exists; both may hold colons."""
    cuts = [len(text), *(at for at in range(len(text) - 1, 0, -1) if text[at] == ":")]
    for cut in cuts:
        if os.path.exists(text[:cut]):
            return text[:cut], text[cut + 1 :]
    raise InputError(
        f"{text}: no such run or baseline. Name an output folder, with a backend or condition "
        "after a colon if it has several, as in results:chroma."
    )


def _choose(selectors: Sequence[Selector]) -> list[_Selected]:
    chosen, runs = [], dict[str, StoredRun]()
    for selector in selectors:
        place, part = (
            selector if isinstance(selector, tuple) and len(selector) == 2 else (selector, "")
        )
        if not isinstance(place, Run | str | os.PathLike) or not isinstance(part, str):
            raise InputError(f"Expected a run, a path or (run, condition). Found {selector!r}.")
        origin: StoredRun | Side
        path, inline = _split(os.fspath(place.path if isinstance(place, Run) else place))
        part = part or inline
        if Path(path).is_file():
            origin = read_baseline(Path(path))
        else:
            origin = runs.get(path) or runs.setdefault(path, StoredRun(Store.find(Path(path))))
        name, _, model = part.partition("@")
        if isinstance(origin, Side) and part and (name != origin.info.name or model):
            raise InputError(f"{path} holds only {origin.info.name}. Drop what follows its colon.")
        chosen.append(_Selected(path, origin, name or None, model or None))
    return chosen


def _check_outputs(options: Options) -> None:
    table, baseline = options[TableOptions].output_file, options[SummaryOptions].save_baseline
    check_outputs((path, kind) for path, kind in ((table, TABLE), (baseline, BASELINE)) if path)


def _write(path: Path, text: str) -> None:
    try:
        write_text(path, text)
    except OSError as error:
        raise InputError(
            f"{path}: cannot write there ({error.strerror}). Name another file."
        ) from None


def _write_if_asked(document: Document, table: TableOptions) -> Document:
    if path := table.output_file:
        form = table.format or _ENDINGS.get(path.suffix.lower())
        if form is None:
            raise InputError(f"{path}: end the name in {', '.join(_ENDINGS)}, or give --format.")
        _write(path, render(document, form))
        record(path, path.parent)
    return document


def comparison_of(
    a: Selector, b: Selector, keywords: Mapping[str, Any], with_gate: bool
) -> Document:
    """Compare two sides, and write the result if asked. The CLI and the API both call this."""
    options = Options((GateOptions, TableOptions), keywords)
    gate = options[GateOptions]
    _check_outputs(options)
    if gate.margin >= 100:
        raise InputError(f"--margin is in percentage points, under 100. Found {gate.margin:g}.")
    if 0 < gate.margin < 0.5:
        notice(f"--margin is in percentage points: {gate.margin:g} means {gate.margin:g}%.")
    first, second = _choose([a, b])
    # A side left unnamed follows the other, but one run is not meant to be compared with itself.
    apart = first.origin is not second.origin
    old = first.side((second.hint[0] if apart else None, second.hint[1]), second)
    new = second.side((old.info.name if apart else None, old.info.model), first)
    comparison = compare_sides(old, new, gate.margin / 100, gate.resolution / 100, gate.exact)
    document = comparison_document(comparison, with_gate, gate.brief)
    return _write_if_asked(document, options[TableOptions])


def _save_baseline(chosen: Sequence[_Selected], path: Path) -> None:
    if len(chosen) != 1:
        raise InputError("--save-baseline takes one run. Name it alone.")
    side = chosen[0].side()
    major = {metric.name for metric in MAJOR}
    labelled = any(own.values.keys() & major for own in side.outcomes.values())
    if not (side.has_verdicts or labelled):
        raise InputError(f"{chosen[0].place} has neither verdicts nor labelled retrievals to save.")
    if side.info.errors:
        notice(f"{side.info.errors} samples are errors, which no gate will watch. See --resume.")
    _write(path, baseline_text(side))
    notice(f"Saved {side.info.title}, {len(side.outcomes)} samples, as {path}.")


def _history(latest: _Selected) -> Iterator[_Selected]:
    """Each run of the output folder that has the condition and model named, oldest first."""
    if not (paths := sorted(Path(latest.place).glob("runs/[0-9]*/manifest.json"))):
        raise InputError(f"--history lists an output folder, and {latest.place} is none. Name one.")
    for path in paths:
        try:
            run = StoredRun(Store(path.parent).checked())
        except InputError as error:
            notice(f"Left out: {error}")
            continue
        settings = run.store.settings
        has_model = any(names_model(latest.model or "", m.name) for m in settings.target_models)
        if latest.name in (None, *condition_names(settings)) and (has_model or not latest.model):
            yield replace(latest, place=str(path.parent), origin=run)


def _overview_of_runs(runs: Sequence[Selector], rows: SummaryOptions) -> Overview:
    chosen = _choose(runs)
    if rows.history:
        # If no run has the name, the latest says which there are.
        chosen = [each for latest in chosen for each in [*_history(latest)] or [latest]]
    entries = [each.entry(rows.models) for each in chosen]
    known = {model.name for e in entries for model in e.results.settings.target_models}
    for word in rows.models:
        if not any(names_model(word, model) for model in known):
            raise InputError(f'No run has the model "{word}". {suggest(word, known)}')
    found = overview(entries, rows.history)
    if not found.rows:
        raise InputError("--models leaves no row of the conditions named. Drop it.")
    if rows.save_baseline:
        _save_baseline(chosen, rows.save_baseline)
    return found


def overview_of(runs: Sequence[Selector], keywords: Mapping[str, Any]) -> Document:
    """Tabulate runs, and write the result if asked. The CLI and the API both call this."""
    options = Options((SummaryOptions, LayoutOptions, TableOptions), keywords)
    rows = options[SummaryOptions]
    _check_outputs(options)
    if bool(runs) == bool(rows.input_dir):
        raise InputError("Name either runs, as in `memtrap summarize results`, or an --input-dir.")
    if rows.history and (rows.input_dir or rows.save_baseline):
        raise InputError("--history lists runs. Drop it, or --input-dir and --save-baseline.")
    if rows.save_baseline and rows.input_dir:
        raise InputError("--save-baseline needs a run, not --input-dir. Name the output folder.")
    if rows.save_baseline and rows.models:
        raise InputError("--save-baseline takes its model as RUN:NAME@MODEL. Drop --models.")
    if rows.input_dir:
        found = summarise_files(rows.input_dir, rows.models)
    else:
        found = _overview_of_runs(runs, rows)
    layout = options[LayoutOptions]
    found = with_published(found) if layout.published else found
    return _write_if_asked(overview_document(found, layout), options[TableOptions])


def _as_dict(document: Document, options: Mapping[str, Any]) -> dict[str, Any]:
    result = document.value.model_dump(mode="json")
    form = options.get("format")
    return result | {"text": render(document, form)} if form else result


def compare(a: Selector, b: Selector, **options: Unpack[types.CompareKeywords]) -> types.Comparison:
    """`memtrap compare A B --json`. With `format`, the key "text" holds that rendering.

    A side is a run, a path, a baseline file, "path:condition@model" or (run, "condition").
    """
    gated = not options.keys().isdisjoint(("margin", "resolution", "exact"))
    return cast(types.Comparison, _as_dict(comparison_of(a, b, options, gated), options))


def summarize(
    *runs: Selector | list[Selector] | list[Run] | list[str] | list[Path],
    **options: Unpack[types.SummarizeKeywords],
) -> types.Overview:
    """`memtrap summarize RUN... --json`. With `format`, the key "text" holds that rendering."""
    flat = [each for run in runs for each in (run if isinstance(run, list) else [run])]
    return cast(types.Overview, _as_dict(overview_of(flat, options), options))
