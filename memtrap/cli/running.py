"""What every command that starts a run does around it: progress, summary and exit status."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from memtrap.cli.terminal import ProgressBars, print_json, say, warn

if TYPE_CHECKING:
    from memtrap.api.stored_run import StoredRun
    from memtrap.runs.estimate import Estimate

SAMPLES_FAILED = 3


def run_and_print(
    start: Callable[[ProgressBars], StoredRun | Estimate],
    as_json: bool,
    show: Callable[[StoredRun, bool], None],
) -> None:
    from memtrap.cli.summary_view import print_estimate
    from memtrap.metrics.must_pass import ERROR
    from memtrap.runs.estimate import Estimate

    bars = ProgressBars()
    try:
        # With --workers 0, a backend's prints would otherwise land among the results.
        with contextlib.redirect_stdout(sys.stderr):
            run = start(bars)
    except KeyboardInterrupt:
        warn("Interrupted. The same command with --resume finishes the run.")
        raise typer.Exit(130) from None
    finally:
        bars.stop()
    if isinstance(run, Estimate):
        return print_json(run.model_dump(mode="json")) if as_json else print_estimate(run)
    show(run, as_json)
    if run.stopped:
        warn(f"Stopped. {run.stopped} Then the same command with --resume finishes the run.")
    faults = {
        c.status for part in run.parts if part.must_pass for c in part.statuses if not c.is_sound
    }
    if faults - {ERROR} and not run.stopped:
        raise typer.Exit(1)
    if faults or run.stopped or any(part.summary.errors for part in run.parts):
        raise typer.Exit(SAMPLES_FAILED)


def _as_json(run: StoredRun) -> dict[str, Any]:
    from memtrap.metrics.must_pass import as_json

    more = {"path": str(run.store.path), "stopped": run.stopped and str(run.stopped)}
    listed = as_json(run.statuses) if run.must_pass or run.is_listed else {}
    cases = {"cases": _as_json(run.cases)} if run.cases else {}
    return run.summary.model_dump(mode="json") | more | listed | cases


def print_run(run: StoredRun, as_json: bool, details: bool = False) -> None:
    from memtrap.cli.cases import print_statuses
    from memtrap.cli.run_view import print_figures, print_files

    if as_json:
        return print_json(_as_json(run))
    if run.must_pass or run.is_listed:
        print_statuses(run)
        print_files(run, details=True)
    else:
        print_figures(run, details)
        print_files(run, details)
    if run.cases:
        say("\nYour cases, which are in no figure above", "bold")
        print_run(run.cases, as_json)


def run_command(
    command: str, keywords: dict[str, Any], as_json: bool, details: bool, *earlier: Path
) -> None:
    from memtrap.api.runs import start_questions

    show = partial(print_run, details=details)
    run_and_print(lambda bars: start_questions(command, keywords, bars, *earlier), as_json, show)
