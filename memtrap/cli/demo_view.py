"""Prints the demonstration: one trap, the table, a ranking on twins, and what to try next."""

import textwrap
from collections.abc import Mapping
from typing import Any

from memtrap.api import demo
from memtrap.api.stored_run import StoredRun
from memtrap.base.text import shorten
from memtrap.cli.ranking_view import print_ranking
from memtrap.cli.running import print_run, run_and_print
from memtrap.cli.summary_view import print_errors, print_summary
from memtrap.cli.terminal import WIDTH, program, say
from memtrap.metrics.wording import REWORDS_NOTE
from memtrap.runs.export_layout import REPORT_FILE

_LABEL = 16
_MEMORIES_SHOWN = 2


def _line(label: str, text: str, style: str | None = None) -> None:
    first, rest = f"  {label}".ljust(_LABEL - 1) + " ", " " * _LABEL
    wrapped = textwrap.fill(shorten(text, 240), WIDTH, initial_indent=first, subsequent_indent=rest)
    say(wrapped, style, wrap=False)


def print_trap(traps: list[demo.SprungTrap]) -> None:
    if not traps:
        return say("No trap sprang in this run: no memory of a trap spoilt an answer.\n", "bold")
    trap = min(traps, key=lambda trap: trap.obscurity)
    say(f"One trap that sprang in this run, of {len(traps)}: {trap.sample}", "bold")
    _line("Question", trap.question)
    for number, (condition, (answer, right)) in enumerate(trap.answers.items()):
        verdict = f"({'right' if right else 'wrong'}{', cut off' * answer.cut_off})"
        _line(condition, f"{shorten(answer.text, 200)} {verdict}", "green" if right else "red")
        if not number:
            shown = trap.memories[:_MEMORIES_SHOWN]
            for at, text in enumerate(shown):
                _line("" if at else "Memory", f'"{shorten(text, 230)}"')
            if more := trap.retrieved - len(shown):
                _line("", f"and {more} more", "dim")
    say()


def _print_twins(run: StoredRun, as_json: bool) -> None:
    say(
        "\nTwins are pairs of histories in which one remark lifts a rule or keeps it. The pair "
        f"score is how often a backend's top {demo.TWINS_K} memories tell the two apart. It needs "
        "no model. These are the dev twins."
    )
    for ranking in run.summary.rankings:
        print_ranking(ranking)
    for row in run.summary.retrieval:
        if row.rewords:
            say(f"{row.title}: {REWORDS_NOTE}.")
    print_errors(run.summary)


def show(keywords: Mapping[str, Any], run: StoredRun, as_json: bool) -> None:
    if as_json or not demo.is_demonstration(run):
        return print_run(run, as_json)
    print_trap(demo.sprung_traps(run))
    print_summary(run.summary)
    say(
        "Trap resistance is the share of traps, right with no memory, that stay right. Memory "
        "benefit is the share of controls, which need the history, that memory puts right."
    )
    reports = [run.store.output_dir / REPORT_FILE]
    # Twins would cost a memory model's calls, beyond this run's --max-cost.
    if not run.store.settings.memory_model and not run.summary.errors:
        run_and_print(lambda bars: demo.rank_on_twins(run, keywords, bars), False, _print_twins)
        reports.append(run.store.output_dir / demo.TWINS_FOLDER / REPORT_FILE)
    say(f"\nEvery sample: {', '.join(map(str, reports))}", wrap=False)
    say("Next, start a backend of your own:")
    say(f"  {program()} init", wrap=False)
