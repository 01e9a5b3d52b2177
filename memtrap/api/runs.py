"""Starts and opens runs. Each keyword is a flag of the matching command, with _ for -."""

from __future__ import annotations

import contextlib
from functools import cached_property
from pathlib import Path
from typing import Any

from memtrap.analysis.failures import failures
from memtrap.analysis.results import Results, load_results
from memtrap.analysis.summary import Summary, summarise
from memtrap.blocking import block_on
from memtrap.environment import Environment
from memtrap.errors import InputError, RunStopped, suggest
from memtrap.files import write_json
from memtrap.keywords import Options
from memtrap.options import COMMAND_OPTIONS, OutputOptions
from memtrap.runs.estimate import Estimate
from memtrap.runs.exports import export, export_cost
from memtrap.runs.launch import Outcome, launch
from memtrap.runs.session import Progress
from memtrap.runs.store import Store

EVAL_MODES = ("no-memory", "with-memory", "retrieved", "combined")
REPORT_FILE = "report.html"


class Run:
    """A stored run. Get one from `run`, `retrieve`, `evaluate`, `rejudge` or `load_run`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._files: list[Path] = []
        self._stopped: RunStopped | None = None

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    @property
    def id(self) -> str:
        return self._store.manifest.id

    @property
    def path(self) -> Path:
        return self._store.path

    @cached_property
    def _results(self) -> Results:
        return load_results(self._store)

    @cached_property
    def _summary(self) -> Summary:
        return summarise(self._results)

    def summary(self) -> dict[str, Any]:
        """Every metric, as `--json` prints it."""
        return self._summary.model_dump(mode="json")

    def failures(self) -> list[dict[str, Any]]:
        """Each wrong answer with its cause; in a run without answers, each faulty retrieval."""
        return list(failures(self._store, self._results))

    def _write_report(self, path: Path) -> None:
        from memtrap.analysis.report import write_report

        write_report(self._store, self._results, self._summary, path)

    def report(self, path: str | Path | None = None) -> Path:
        """Write the run as one offline HTML page, by default report.html in its output folder."""
        file = self._store.output_dir / REPORT_FILE if path is None else Path(path)
        if file.is_dir() or file.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"{file}: not the name of an HTML file. Name one such as report.html.")
        try:
            self._write_report(file)
        except OSError as error:
            raise InputError(
                f"{file}: cannot write there ({error.strerror}). Choose another path."
            ) from None
        return file

    def export(
        self, output_dir: str | Path | None = None, cost_file: str | Path | None = None
    ) -> list[Path]:
        """Write the retrieved-memory, answer, verdict, cost and report files again."""
        folder = Path(output_dir or self._store.output_dir)
        try:
            places = export(self._store, folder, Path(cost_file) if cost_file else None)
            write_json(folder / "summary.json", self.summary())
            self._write_report(folder / REPORT_FILE)
        except OSError as error:
            raise RunStopped(
                f"Cannot write the exports in {folder} ({error.strerror}). The run is safe: "
                f"`memtrap export {self.path}` writes them."
            ) from None
        return [*places, folder / "summary.json", folder / REPORT_FILE]


def load_run(path: str | Path) -> Run:
    """Open a run's folder, or the latest run of an output folder."""
    return Run(Store.find(Path(path)))


def finish(outcome: Outcome, output: OutputOptions) -> Run:
    """Write a run's files. A stopped run has only its cost: the rest would pass for results."""
    run = Run(outcome.store)
    run._stopped = outcome.stopped
    if outcome.stopped:
        # A full disk may be the very reason for the stop.
        with contextlib.suppress(OSError):
            run._files = [export_cost(outcome.store, outcome.folder, output.cost_file)]
    else:
        run._files = run.export(outcome.folder, output.cost_file)
    return run


def start(
    command: str,
    keywords: dict[str, Any],
    progress: Progress | None = None,
    judged: Run | None = None,
) -> Run | Estimate:
    """What every door calls."""
    options = Options(COMMAND_OPTIONS[command], keywords)
    store = judged._store if judged else None
    outcome = block_on(launch(command, options, Environment.load(), progress, store))
    return outcome if isinstance(outcome, Estimate) else finish(outcome, options[OutputOptions])


def _whole_run(command: str, keywords: dict[str, Any], judged: Run | None = None) -> Run:
    if keywords.get("dry_run"):
        raise InputError("For a dry run, call memtrap.estimate with the same keywords.")
    run = start(command, keywords, judged=judged)
    assert isinstance(run, Run)
    if run._stopped:
        raise RunStopped(f"{run._stopped} Then call again with resume=True.")
    return run


def run(backend: Any, **options: Any) -> Run:
    """`memtrap adapters run`. `backend` is a name, a class, a list of them, or a dict by label."""
    return _whole_run("run", {"backend": backend, **options})


def retrieve(backend: Any, **options: Any) -> Run:
    """`memtrap adapters retrieve`: retrieval alone, with no target model."""
    return _whole_run("retrieve", {"backend": backend, **options})


def evaluate(mode: str, **options: Any) -> Run:
    """`memtrap eval MODE`: no-memory, with-memory, retrieved or combined."""
    if mode not in EVAL_MODES:
        raise InputError(f'Unknown mode "{mode}". {suggest(mode, EVAL_MODES)}')
    return _whole_run(mode, options)


def rejudge(run: Run | str | Path, **options: Any) -> Run:
    """`memtrap eval rejudge`: a new run that judges the stored answers of `run`."""
    return _whole_run("rejudge", options, run if isinstance(run, Run) else load_run(run))


def estimate(command: str = "run", **options: Any) -> dict[str, Any]:
    """`--dry-run` of run, retrieve or an eval mode: its calls, tokens and cost."""
    known = ("run", "retrieve", *EVAL_MODES)
    if command not in known:
        raise InputError(f'Unknown command "{command}". {suggest(command, known)}')
    result = start(command, options | {"dry_run": True})
    assert isinstance(result, Estimate)
    return result.model_dump(mode="json")
