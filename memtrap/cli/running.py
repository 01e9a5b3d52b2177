"""What every command that starts a run does around it: progress, summary and exit status."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import typer

from memtrap.cli.terminal import ProgressBars, print_json, say, warn

if TYPE_CHECKING:
    from memtrap.api.runs import Run
    from memtrap.runs.estimate import Estimate

T = TypeVar("T")
SAMPLES_FAILED = 3


def watched(start: Callable[[ProgressBars], T]) -> T:
    """Run `start` under progress bars."""
    bars = ProgressBars()
    try:
        # With --workers 0, a backend's prints would otherwise land among the results.
        with contextlib.redirect_stdout(sys.stderr):
            return start(bars)
    except KeyboardInterrupt:
        warn("Interrupted. The same command with --resume finishes the run.")
        raise typer.Exit(130) from None
    finally:
        bars.stop()


def run_and_print(start: Callable[[ProgressBars], Run | Estimate], as_json: bool) -> None:
    from memtrap.cli.summary_view import print_estimate, print_summary
    from memtrap.runs.estimate import Estimate

    run = watched(start)
    if isinstance(run, Estimate):
        return print_json(run.model_dump(mode="json")) if as_json else print_estimate(run)
    if as_json:
        stopped = str(run._stopped) if run._stopped else None
        print_json(run.summary() | {"path": str(run.path), "stopped": stopped})
    else:
        print_summary(run._summary)
        say(f"\nRun:   {run.path}", wrap=False)
        for number, path in enumerate(run._files):
            say(f"{'' if number else 'Files:':7}{path}", wrap=False)
    if run._stopped:
        warn(f"Stopped. {run._stopped} Then the same command with --resume finishes the run.")
    if run._stopped or run._summary.errors:
        raise typer.Exit(SAMPLES_FAILED)


def run_command(
    command: str, keywords: dict[str, Any], as_json: bool, judged: str | None = None
) -> None:
    from memtrap.api.runs import load_run, start

    earlier = load_run(judged) if judged else None
    run_and_print(lambda bars: start(command, keywords, bars, earlier), as_json)
