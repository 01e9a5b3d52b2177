"""Prints the demonstration: the ranking, one trap, and what to try next."""

import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from functools import partial
from typing import Any

from memtrap.api import demo
from memtrap.api.stored_run import StoredRun
from memtrap.base.keywords import Options
from memtrap.base.options import COMMAND_OPTIONS
from memtrap.base.text import shorten
from memtrap.cli.run_view import print_figures, print_files
from memtrap.cli.running import print_run, run_and_print, run_command
from memtrap.cli.terminal import print_json, program, say, say_labelled, warn

_line = partial(say_labelled, width=16)


def _print_trap(trap: demo.SprungTrap) -> None:
    say("\nSmolLM2-360M on a simpler trap, chosen because it springs (no measurement)", "bold")
    _line("Question", shorten(trap.question, 190))
    _line("Memory", f'"{shorten(trap.memory, 200)}"')
    for condition, reply in trap.replies.items():
        verdict = f"({'right' if reply.right else 'wrong'}{', cut off' * reply.cut_off})"
        colour = "green" if reply.right else "red"
        _line(condition, f"{shorten(reply.text, 110)} {verdict}", style=colour)


def _first_trap(options: Options) -> demo.SprungTrap | None:
    warn("Asking SmolLM2-360M, a small local model.")
    # With --workers 0, a backend's prints would otherwise land among the results.
    with redirect_stdout(sys.stderr):
        return next(iter(demo.sprung_traps(options)), None)


def _show(options: Options, details: bool, run: StoredRun, as_json: bool) -> None:
    if run.stopped or run.summary.errors:
        return print_run(run, as_json, details)
    if as_json:
        trap = _first_trap(options)
        more = {"path": str(run.store.path), "stopped": None, "example": trap and asdict(trap)}
        return print_json(run.summary.model_dump(mode="json") | more)
    print_figures(run, details)
    if trap := _first_trap(options):
        _print_trap(trap)
    else:
        say("\nNo example of an answer: none of the few traps chosen beforehand sprang.", "bold")
    print_files(run, details)
    say(
        f"`linked` was tuned on these pairs. To rank your own backend: {program()} init", wrap=False
    )


def run_or_demonstrate(keywords: dict[str, Any], as_json: bool, details: bool) -> None:
    options = Options(COMMAND_OPTIONS["run"], keywords)
    if demo.is_demonstration(options):
        run_and_print(partial(demo.rank, options), as_json, partial(_show, options, details))
    else:
        run_command("run", keywords, as_json, details)
