"""Prints a table in 80 columns without folding a figure: a wide one continues below."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from memtrap.cli.terminal import WIDTH, print_table, say

if TYPE_CHECKING:
    from memtrap.report.formats import Table

# A header and its cells.
Column = Sequence[str]
_WIDEST_LABELS = 36
_COUNTS = re.compile(r" (?=\((?:[\d.]+/|n=)\d+\)$)")


def _width(columns: Sequence[Column]) -> int:
    widths = (max(len(line) for cell in column for line in cell.split("\n")) for column in columns)
    return sum(widths) + 2 * (len(columns) - 1)


def _print(labels: Sequence[Column], figures: Sequence[Column]) -> None:
    headers, *rows = zip(*labels, *figures, strict=True)
    print_table(headers, rows, left=len(labels))


def print_wide_table(table: Table) -> None:
    say(table.caption)
    say()
    columns: list[Column] = list(zip(table.headers, *table.rows, strict=True))
    labels, figures = columns[: table.left], columns[table.left :]
    if _width(columns) > WIDTH:
        figures = [
            [re.sub(r"^(\w{3,}) ", "\\1\n", header), *(_COUNTS.sub("\n", cell) for cell in cells)]
            for header, *cells in figures
        ]
    if _width(labels + figures) > WIDTH and len(labels) > 1 and _width(labels) > _WIDEST_LABELS:
        numbers = ["#", *(str(number) for number in range(1, len(table.rows) + 1))]
        _print([numbers, *labels], [])
        say()
        labels = [numbers, labels[0]]
    print_columns(labels, figures)
    say()


def print_columns(labels: Sequence[Column], figures: Sequence[Column]) -> None:
    # One column of labels may wrap at its spaces.
    room = WIDTH - (_width(labels) if len(labels) > 1 else min(_width(labels), 22)) - 2
    shown: list[Column] = []
    for column in figures:
        if shown and _width([*shown, column]) > room:
            _print(labels, shown)
            say()
            shown = []
        shown.append(column)
    _print(labels, shown)
