"""Reads figures from the manual, and writes the code's own in the same way."""

import re

from support.samples import REPOSITORY

_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?")


def page(name):
    path = "README.md" if name == "README" else f"docs/{name}.md"
    return (REPOSITORY / path).read_text("utf-8")


def prose(name):
    """The page on one line, so that a sentence is found however it is wrapped."""
    return " ".join(page(name).split())


def table(name, head):
    """The rows, as lists of cells, of the one table whose first line holds `head`."""
    tables = (block.splitlines() for block in re.findall(r"(?m)(?:^\|.*\n)+", page(name)))
    (lines,) = (lines for lines in tables if head in lines[0])
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines[2:]]


def row(name, head, *first):
    """The other cells of the one row that starts with the cells `first`."""
    (found,) = (cells for cells in table(name, head) if cells[: len(first)] == list(first))
    return found[len(first) :]


def interval(share):
    return [100 * share[name] for name in ("value", "low", "high")]


def percent(share):
    return 100 * share["value"]


def assert_figures(cells, *values):
    """The numbers in `cells` are `values`, each rounded to the digits that the manual shows."""
    __tracebackhide__ = True
    published = [text.replace(",", "") for text in _NUMBER.findall(" ".join(cells))]
    assert len(published) == len(values), (cells, values)
    digits = (len(text.partition(".")[2]) for text in published)
    measured = [f"{value:z.{places}f}" for value, places in zip(values, digits, strict=True)]
    assert published == measured, f"the manual has {published}, and the code gives {measured}"


def assert_shown(name, output):
    """The page's first block of output is part of `output`. A line of "..." stands for a gap."""
    __tracebackhide__ = True
    block = re.search(r"```text\n(.*?)```", page(name), re.DOTALL)[1]
    for part in block.split("...\n"):
        assert " ".join(part.split()) in " ".join(output.split()), f"{part}\nis not in\n{output}"
