"""Writes memtrap/api/types.py from the options and result models: `make types`."""

import dataclasses
import inspect
import subprocess
import sys
import types
import typing
from pathlib import Path

from pydantic import BaseModel

from memtrap.api.comparing_options import GateOptions, SummaryOptions, TableOptions
from memtrap.backends.conformance.options import CHECK_OPTIONS
from memtrap.base.options import COMMAND_OPTIONS, LayoutOptions
from memtrap.comparison.across_runs import Overview, OverviewRow
from memtrap.comparison.differences import Comparison
from memtrap.metrics.registry import Shares
from memtrap.metrics.statistics import Share
from memtrap.metrics.summary import Summary
from memtrap.runs.estimate import Estimate
from memtrap.suites.household.options import RUN_OPTIONS

TARGET = Path(__file__).parents[1] / "memtrap" / "api" / "types.py"
HEAD = '''"""The keywords and results of the Python API. `make types` writes this file."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal, NotRequired, TypedDict

from memtrap.backends.spec import Backends

Place = str | PathLike[str]
'''
# Each function's option groups, and the option that it takes as an argument instead.
KEYWORDS = {
    "Reread": (COMMAND_OPTIONS["reread"], None),
    "Rejudge": (COMMAND_OPTIONS["rejudge"], None),
    "Answers": (COMMAND_OPTIONS["answers"], None),
    "Retrieve": (COMMAND_OPTIONS["retrieve"], "backend"),
    "Prompts": (COMMAND_OPTIONS["prompts"], "backend"),
    "Run": (COMMAND_OPTIONS["run"], "backend"),
    "Evaluate": (COMMAND_OPTIONS["retrieved"], None),
    "Estimate": (COMMAND_OPTIONS["run"] + COMMAND_OPTIONS["retrieved"], None),
    "Household": (RUN_OPTIONS, "model"),
    "Check": (CHECK_OPTIONS, "backend"),
    "Compare": ((GateOptions, TableOptions), None),
    "Summarize": ((SummaryOptions, LayoutOptions, TableOptions), None),
}
CLASSES = {}


def add(name, bases, fields, total=True):
    header = ", ".join(bases or ["TypedDict"]) + ("" if total or not fields else ", total=False")
    body = "".join(f"\n    {field}: {kind}" for field, kind in fields.items()) or " ..."
    CLASSES[name] = f"class {name}({header}):{body}"


def spelt(kind, given=False):
    """A type as source. A `given` one is all that `Options` takes for it."""
    origin, members = typing.get_origin(kind), typing.get_args(kind)
    parts = [spelt(member, given) for member in members if origin is not typing.Literal]
    if origin in (typing.Union, types.UnionType):
        return " | ".join(parts)
    if origin is typing.Literal:
        return "str" if given else f"Literal{list(members)}"
    if origin is tuple and given:
        text = " | str" * (members[0] is int)
        return "Backends" if parts[0] == "Any" else f"{parts[0]}{text} | Sequence[{parts[0]}]"
    if origin is tuple:
        return f"list[{parts[0]}]"
    if origin:
        return f"{'Mapping' if given else origin.__name__}[{', '.join(parts)}]"
    if inspect.isclass(kind) and issubclass(kind, BaseModel):
        return result(kind)
    return {Path: "Place", type(None): "None", ...: ""}.get(kind) or getattr(kind, "__name__", "")


def result(model):
    fields = {
        name: field.annotation for name, field in model.model_fields.items() if not field.exclude
    }
    bases = []
    if issubclass(model, Shares) and fields and model is not OverviewRow:
        bases = [result(model.__base__)]
    elif issubclass(model, Shares):
        fields |= {metric.name: Share | None if fields else Share for metric in model.metrics}
    spellings = {name: spelt(kind) for name, kind in fields.items()}
    if model in (Comparison, Overview):
        spellings["text"] = "NotRequired[str]"
    add(model.__name__, bases, spellings)
    return model.__name__


def keywords():
    """Options that the same functions take share a class, so that each is written once."""
    options, takers = {}, {}
    for function, (groups, argument) in KEYWORDS.items():
        for field in (field for group in groups for field in dataclasses.fields(group)):
            kind = spelt(field.type, given=True).removesuffix(" | None") + " | None"
            assert options.setdefault(field.name, kind) == kind, field.name
            if field.name != argument:
                takers.setdefault(field.name, {})[function] = None
    shared = {}
    for name, functions in takers.items():
        shared.setdefault(tuple(functions), {})[name] = options[name]
    bases = {functions: "_" + next(iter(fields)).title().replace("_", "")
             for functions, fields in shared.items() if len(functions) > 1}  # fmt: skip
    for functions, name in bases.items():
        add(name, [], shared[functions], total=False)
    # A function that takes all that an earlier one takes extends its class.
    earlier = {}
    for function in KEYWORDS:
        takes = {functions for functions in shared if function in functions}
        within = (name for name in earlier if earlier[name] <= takes)
        parent = max(within, key=lambda name: len(earlier[name]), default=None)
        rest = takes - earlier.get(parent, set())
        own = [parent] * bool(parent) + [name for group, name in bases.items() if group in rest]
        add(f"{function}Keywords", own, shared.get((function,), {}), total=False)
        earlier[f"{function}Keywords"] = takes


def source():
    keywords()
    for model in (Summary, Comparison, Overview, Estimate):
        result(model)
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", TARGET]
    text = "\n\n".join([HEAD, *CLASSES.values()])
    return subprocess.run(command, input=text, text=True, capture_output=True, check=True).stdout


if __name__ == "__main__":
    print(source(), end="") if "--print" in sys.argv else TARGET.write_text(source(), "utf-8")
