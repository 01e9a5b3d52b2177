"""A run on disk, as every door reads it. `Run` is its public face."""

from __future__ import annotations

import contextlib
import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from memtrap.base import ownership
from memtrap.base.blocking import block_on
from memtrap.base.environment import Environment
from memtrap.base.errors import InputError, RunStopped, SamplesFailed
from memtrap.base.files import write_json
from memtrap.base.keywords import Options
from memtrap.base.options import MustPassOptions, OutputOptions
from memtrap.base.text import printable
from memtrap.metrics.must_pass import SampleStatus, all_pass, described, statuses
from memtrap.metrics.results import Results, load_results, tasks_of
from memtrap.metrics.summary import Summary, summarise
from memtrap.runs.estimate import Estimate
from memtrap.runs.export_layout import REPORT_FILE, SUMMARY_FILE
from memtrap.runs.exports import export, export_cost
from memtrap.runs.launch import launch
from memtrap.runs.runner import Progress, Suite
from memtrap.runs.store import Store


@dataclass
class StoredRun:
    store: Store
    # Of a run that this process made.
    stopped: RunStopped | None = None
    files: list[Path] = field(default_factory=list)
    must_pass: bool = False
    # The user's cases that the same command ran.
    cases: StoredRun | None = None

    @cached_property
    def results(self) -> Results:
        return load_results(self.store)

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.results)

    @cached_property
    def statuses(self) -> list[SampleStatus]:
        return statuses(self.store, self.results)

    @property
    def is_listed(self) -> bool:
        """Whether it is of cases, and of a backend's memory for them."""
        listed = all(task.is_listed for task in tasks_of(self.results.samples))
        return listed and self.store.settings.command in ("retrieve", "run")

    @property
    def parts(self) -> list[StoredRun]:
        return [self, self.cases] if self.cases else [self]

    def _check_nothing_lost(self) -> None:
        """Raise if records have gone since summary.json, as that would pass for an early stop."""
        path, summary = self.store.output_dir / SUMMARY_FILE, self.summary
        if summary.not_reached and ownership.SUMMARY.holds(path):
            before = json.loads(path.read_bytes())
            if before["run"] == summary.run and before["not_reached"] < summary.not_reached:
                raise InputError(
                    f"{self.store.path / 'records.jsonl'} has lost records since {path} was "
                    "written. Restore it, or make them again with --resume."
                )

    def write_report(self, path: Path) -> None:
        from memtrap.report.html import write_report

        ownership.check_outputs([(path, ownership.REPORT)])
        self._check_nothing_lost()
        write_report(self.store, self.results, self.summary, path)

    def export(self, folder: Path, cost_file: Path | None) -> list[Path]:
        self._check_nothing_lost()
        try:
            places = export(self.store, folder, cost_file)
            write_json(folder / SUMMARY_FILE, self.summary.model_dump(mode="json"))
            self.write_report(folder / REPORT_FILE)
        except OSError as error:
            raise RunStopped(
                f"Cannot write the exports in {folder} ({error.strerror}). The run is safe: "
                f"`memtrap export {self.store.path}` writes them."
            ) from None
        return [*places, folder / SUMMARY_FILE, folder / REPORT_FILE]

    def raise_if_stopped(self) -> None:
        if self.stopped:
            raise RunStopped(f"{self.stopped} Then call again with resume=True.")

    def raise_if_failed(self) -> None:
        __tracebackhide__ = True
        faults = [
            "\n  ".join([heading, *details])
            for run in self.parts
            if run.must_pass and not all_pass(run.statuses)
            for each, heading, details in described(run.statuses)
            if not each.is_sound
        ]
        if faults:
            raise SamplesFailed(printable("\n".join(faults)))


def start(
    suite: Suite, options: Options, environment: Environment, progress: Progress | None
) -> StoredRun | Estimate:
    """Run a suite and write its files. A stopped run has only its cost: the rest would mislead."""
    outcome = block_on(launch(suite, options, environment, progress))
    if isinstance(outcome, Estimate):
        return outcome
    store, folder, stopped = outcome
    run, cost_file = StoredRun(store, stopped), options[OutputOptions].cost_file
    run.must_pass = options[MustPassOptions].must_pass
    if run.stopped:
        # A full disk may be the very reason for the stop.
        with contextlib.suppress(OSError):
            run.files = [export_cost(store, folder, cost_file)]
    else:
        run.files = run.export(folder, cost_file)
    return run
