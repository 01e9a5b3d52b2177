"""Tables and sentences as Markdown, LaTeX, CSV and JSON. Whatever they hold stays text."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from memtrap.analysis.statistics import Share
from memtrap.text import printable, spreadsheet_cell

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


@dataclass(frozen=True)
class Document:
    """One result, in the shapes that the formats need."""

    value: BaseModel
    blocks: Sequence[Table | str]
    records: Sequence[Record]


def share_fields(name: str, share: Share | None) -> Record:
    found = share or Share()
    return {name: found.value, f"{name}_low": found.low, f"{name}_high": found.high} | {
        f"{name}_n": found.n
    }


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _markdown_text(text: str) -> str:
    def escape(found: re.Match[str]) -> str:
        return f"\\{found[0]}"

    # An interval's brackets are left readable, since no link can follow them.
    parts = re.split(r"(\[[-+.,\d ]+\](?![(\[:]))", _one_line(text))
    return "".join(part if at % 2 else _MARKDOWN.sub(escape, part) for at, part in enumerate(parts))


def _markdown(table: Table) -> Iterator[str]:
    yield _markdown_text(table.caption) + "\n"
    rule = ["---" if at < table.left else "---:" for at in range(len(table.headers))]
    head, *body = ([*map(_markdown_text, row)] for row in (table.headers, *table.rows))
    for cells in (head, rule, *body):
        yield f"| {' | '.join(cells)} |"


def _latex_text(text: str) -> str:
    return "".join(_LATEX.get(character, character) for character in _one_line(text))


def _latex(table: Table) -> Iterator[str]:
    head, *body = (
        " & ".join(map(_latex_text, row)) + r" \\" for row in (table.headers, *table.rows)
    )
    columns = "l" * table.left + "r" * (len(table.headers) - table.left)
    yield from (r"\begin{table}", r"\centering", rf"\caption{{{_latex_text(table.caption)}}}")
    yield r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
    yield from (rf"\begin{{tabular}}{{{columns}}}", r"\toprule", head, r"\midrule", *body)
    yield from (r"\bottomrule", r"\end{tabular}}", r"\end{table}")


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
    table, text = (_latex, _latex_text) if form == "latex" else (_markdown, _markdown_text)
    parts = [text(b) if isinstance(b, str) else "\n".join(table(b)) for b in document.blocks]
    preamble = ["% Needs \\usepackage{booktabs,graphicx}"] if form == "latex" else []
    return "\n\n".join(preamble + parts) + "\n"
