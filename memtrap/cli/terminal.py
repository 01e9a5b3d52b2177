"""The terminal: results on stdout, all else on stderr, and users' text always as text."""

from __future__ import annotations

import json
import logging
import os
import shlex
import shutil
import sys
import textwrap
import time
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from memtrap.base.notices import LOGGER
from memtrap.base.text import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import TaskID

WIDTH = 80
_LOG_EVERY_SECONDS = 20
_SETTLING_SECONDS, _WAVE = 15, 16


def console(*, stderr: bool = False) -> Console:
    from rich.console import Console

    made = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    made.width = min(made.width, WIDTH) if made.is_terminal else WIDTH
    return made


def say(text: str = "", style: str | None = None, *, wrap: bool = True) -> None:
    """Print a line. Without `wrap` it stays whole, as paths and commands must to be copied."""
    console().print(printable(text), style=style, soft_wrap=not wrap)


def say_indented(text: str, first: str, indent: int, style: str | None = None) -> None:
    """Print `text` after `first`, and indent the lines that it wraps onto."""
    lines = textwrap.fill(
        text, WIDTH, initial_indent=first, subsequent_indent=" " * indent, break_on_hyphens=False
    )
    say(lines, style, wrap=False)


def say_labelled(label: str, text: str, width: int = 12, style: str | None = None) -> None:
    say_indented(text, f"  {label} ".ljust(width), width, style)


def program() -> str:
    """How to start memtrap from this shell. After `make run`, it is not on the PATH."""
    started = sys.argv[0]
    if shutil.which("memtrap"):
        return "memtrap"
    is_script = os.path.basename(started) == "memtrap"
    return shlex.quote(started) if is_script else f"{shlex.quote(sys.executable)} -m memtrap"


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2))


def print_paths(paths: Iterable[object], as_json: bool) -> None:
    names = [str(path) for path in paths]
    print_json(names) if as_json else say("\n".join(names), wrap=False)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]], *, left: int = 1) -> None:
    """Print a table whose first `left` columns are text, and the others figures."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for number, header in enumerate(headers):
        table.add_column(
            Text(printable(header)), justify="left" if number < left else "right", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    console().print(table)


class _Notices(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._seen: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (text := record.getMessage()) not in self._seen:
            self._seen.add(text)
            warn(text)


@contextmanager
def notices_on_stderr() -> Iterator[None]:
    handler, propagates = _Notices(), LOGGER.propagate
    LOGGER.addHandler(handler)
    LOGGER.propagate = False
    try:
        yield
    finally:
        LOGGER.removeHandler(handler)
        LOGGER.propagate = propagates


class Pace:
    """Estimates the time left, once it can be about right.

    The time before the first result is start-up, and calls in flight together end in waves.
    """

    def __init__(self, total: int) -> None:
        self._total = total
        self._ends: list[float] = []

    def left(self, now: float) -> float | None:
        """Note one more result, and return the seconds left if that can be told yet."""
        ends = self._ends
        ends.append(now)
        elapsed, waiting = now - ends[0], self._total - len(ends)
        # The first results show how many come together.
        wave = bisect(ends, ends[0] + elapsed / 10)
        if elapsed < _SETTLING_SECONDS or len(ends) <= 2 * wave or waiting < min(wave, _WAVE):
            return None
        return waiting * elapsed / (len(ends) - 1)


class ProgressBars:
    """Bars with time left on a terminal; in a log, a line now and then."""

    def __init__(self) -> None:
        from rich import progress

        self._screen = console(stderr=True)
        self._bars = progress.Progress(
            progress.TextColumn("{task.description}"),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            progress.TextColumn("{task.fields[left]}"),
            console=self._screen,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=not self._screen.is_terminal,
        )
        self._tasks: dict[str, TaskID] = {}
        self._paces: dict[str, Pace] = {}
        self._logged = time.monotonic()

    def start(self, stage: str, total: int) -> None:
        self._bars.start()
        self._tasks[stage] = self._bars.add_task(stage, total=total, left="")
        self._paces[stage] = Pace(total)

    def advance(self, stage: str) -> None:
        seconds = self._paces[stage].left(time.monotonic())
        left = "" if seconds is None else f"about {seconds:.0f} s left"
        self._bars.update(self._tasks[stage], advance=1, left=left)
        task = self._bars.tasks[self._tasks[stage]]
        due = task.finished or time.monotonic() - self._logged > _LOG_EVERY_SECONDS
        if due and not self._screen.is_terminal:
            self._logged = time.monotonic()
            warn(f"{stage}: {task.completed:.0f}/{task.total:.0f}" + f", {left}" * bool(left))

    def stop(self) -> None:
        if self._screen.is_terminal and self._tasks:
            self._bars.stop()
