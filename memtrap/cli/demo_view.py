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
from memtrap.cli.ranking_view import print_ranking, print_sweeps
from memtrap.cli.running import print_run, run_and_print, run_command
from memtrap.cli.terminal import print_json, program, say, say_indented, warn
from memtrap.metrics.wording import REWORDS_NOTE
from memtrap.runs.export_layout import REPORT_FILE

_LABEL = 16


def _line(label: str, text: str, style: str | None = None) -> None:
    say_indented(text, f"  {label} ".ljust(_LABEL), _LABEL, style)


def _print_trap(trap: demo.SprungTrap) -> None:
    say(f"\nWhat a misleading memory does to an answer: {trap.sample}", "bold")
    _line("Question", shorten(trap.question, 240))
    _line("Memory", f'"{shorten(trap.memory, 200)}", of {trap.retrieved} retrieved')
    for condition, reply in trap.replies.items():
        verdict = f"({'right' if reply.right else 'wrong'}{', cut off' * reply.cut_off})"
        _line(condition, f"{shorten(reply.text, 200)} {verdict}", "green" if reply.right else "red")
    say(
        "SmolLM2-360M gave these answers. It is too small to tell twins apart, so this is a "
        "simpler trap, chosen beforehand because it springs: an example, and no measurement.",
        "dim",
    )


def _first_trap(options: Options) -> demo.SprungTrap | None:
    warn("Asking SmolLM2-360M, a small local model.")
    # With --workers 0, a backend's prints would otherwise land among the results.
    with redirect_stdout(sys.stderr):
        return next(iter(demo.sprung_traps(options)), None)


def _show(options: Options, run: StoredRun, as_json: bool) -> None:
    if run.stopped or run.summary.errors:
        return print_run(run, as_json)
    if as_json:
        trap = _first_trap(options)
        more = {"path": str(run.store.path), "stopped": None, "example": trap and asdict(trap)}
        return print_json(run.summary.model_dump(mode="json") | more)
    say(
        "Twins are two histories that differ in one turn, which lifts a rule or keeps it. The pair "
        "score is how often a backend's memories tell them apart."
    )
    say(f"Task: {run.summary.provenance.task}; split dev, on which `linked` was tuned.")
    for ranking in run.summary.rankings:
        print_ranking(ranking, bool(run.summary.sweeps))
    print_sweeps(run.summary)
    for row in run.summary.retrieval:
        if row.rewords:
            say(f"{row.title}: {REWORDS_NOTE}.")
    if trap := _first_trap(options):
        _print_trap(trap)
    else:
        say("\nNo example to show: none of the few traps chosen beforehand sprang.", "bold")
    say(f"\nEvery lost pair: {run.store.output_dir / REPORT_FILE}", wrap=False)
    say("To measure answers, name a model with --target-models. To start a backend:")
    say(f"  {program()} init", wrap=False)


def run_or_demonstrate(keywords: dict[str, Any], as_json: bool) -> None:
    options = Options(COMMAND_OPTIONS["run"], keywords)
    if demo.is_demonstration(options):
        run_and_print(partial(demo.rank, options), as_json, partial(_show, options))
    else:
        run_command("run", keywords, as_json)
