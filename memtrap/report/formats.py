"""Tables and sentences as Markdown, LaTeX, CSV and JSON. Whatever they hold stays text."""

import csv
import io
import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from memtrap.base.text import printable, spreadsheet_cell
from memtrap.metrics.statistics import Share

Record = dict[str, Any]
_MARKDOWN = re.compile(r"[\\`*|<>\[\]~$&]|(?<![^\W_])_|_(?![^\W_])|^[#+=-](?=\D)")
_LATEX = {mark: f"\\{mark}" for mark in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # At the start of a row, these would be read as part of the line break before it.
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
}


@dataclass(frozen=True)
class Table:
    """The caption names data, split and skill. The first `left` columns are text."""

    caption: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    left: int = 1
    # Cells by row and column.
    bold: Collection[tuple[int, int]] = ()


@dataclass(frozen=True)
class Document:
    """One result, in the shapes that the formats need."""

    value: BaseModel
    blocks: Sequence[Table | str]
    records: Sequence[Record]


def share_fields(name: str, share: Share | None) -> Record:
    found = (share or Share()).model_dump(mode="json")
    return {name: found["value"]} | {f"{name}_{part}": found[part] for part in ("low", "high", "n")}


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _markdown_text(text: str) -> str:
    # An interval's brackets are left readable, since no link can follow them.
    parts = re.split(r"(\[[-+.,\d ]+\](?![(\[:]))", _one_line(text))
    parts[::2] = [_MARKDOWN.sub(r"\\\g<0>", part) for part in parts[::2]]
    return "".join(parts)


def _cells(table: Table, text: Callable[[str], str], bold: str) -> Iterator[list[str]]:
    for number, row in enumerate((table.headers, *table.rows), start=-1):
        yield [
            bold.format(text(cell)) if (number, at) in table.bold else text(cell)
            for at, cell in enumerate(row)
        ]


def _markdown(table: Table) -> Iterator[str]:
    yield _markdown_text(table.caption) + "\n"
    rule = ["---" if at < table.left else "---:" for at in range(len(table.headers))]
    head, *body = _cells(table, _markdown_text, "**{}**")
    for cells in (head, rule, *body):
        yield f"| {' | '.join(cells)} |"


def _latex_text(text: str) -> str:
    return "".join(_LATEX.get(character, character) for character in _one_line(text))


def _latex(table: Table, notes: Sequence[str]) -> Iterator[str]:
    """A table as a LaTeX float. The notes go inside, so that they move with it."""
    head, *body = (" & ".join(row) + r" \\" for row in _cells(table, _latex_text, r"\textbf{{{}}}"))
    columns = "l" * table.left + "r" * (len(table.headers) - table.left)
    yield from (r"\begin{table}", r"\centering", rf"\caption{{{_latex_text(table.caption)}}}")
    yield r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
    yield from (rf"\begin{{tabular}}{{{columns}}}", r"\toprule", head, r"\midrule", *body)
    yield from (r"\bottomrule", r"\end{tabular}}", r"\par\smallskip\footnotesize\raggedright")
    yield from (_latex_text(note) + r"\par" for note in notes)
    yield r"\end{table}"


def _csv(records: Sequence[Record]) -> str:
    def cell(value: Any) -> Any:
        return spreadsheet_cell(_one_line(value)) if isinstance(value, str) else value

    names = list(dict.fromkeys(name for record in records for name in record))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(cell, names))
    writer.writerows([cell(record.get(name)) for name in names] for record in records)
    return text.getvalue()


def render(document: Document, form: str) -> str:
    if form == "json":
        return json.dumps(document.value.model_dump(mode="json"), indent=2) + "\n"
    if form == "csv":
        return _csv(document.records)
    if form == "latex":
        (table,) = (block for block in document.blocks if isinstance(block, Table))
        lines = _latex(table, [block for block in document.blocks if isinstance(block, str)])
        return "% Needs \\usepackage{booktabs,graphicx}\n\n" + "\n".join(lines) + "\n"
    parts = (
        _markdown_text(b) if isinstance(b, str) else "\n".join(_markdown(b))
        for b in document.blocks
    )
    return "\n\n".join(parts) + "\n"
