"""`memtrap adapters`."""

from typing import Any

import typer

from memtrap.base.options import COMMAND_OPTIONS
from memtrap.cli.flags import DetailsFlag, JsonFlag, with_options
from memtrap.cli.running import run_command
from memtrap.cli.terminal import print_json, print_table, say

app = typer.Typer(help="Measure memory backends.", no_args_is_help=True)


@app.command("list")
def list_backends(json: JsonFlag = False) -> None:
    """List the installed backends and their options."""
    from memtrap.backends.catalogue import catalogue

    entries = catalogue()
    if json:
        return print_json(entries)
    rows = [[entry["name"], entry["about"], ", ".join(entry["options"])] for entry in entries]
    print_table(["Backend", "What it is", "Options"], rows, left=3)
    say("\nYour own: --backend file.py:Class or module:Class.")


@app.command()
@with_options(*COMMAND_OPTIONS["retrieve"])
def retrieve(json: JsonFlag = False, details: DetailsFlag = False, **keywords: Any) -> None:
    """Retrieve and export memories; needs no model or key."""
    run_command("retrieve", keywords, json, details)


@app.command()
@with_options(*COMMAND_OPTIONS["run"])
def run(json: JsonFlag = False, details: DetailsFlag = False, **keywords: Any) -> None:
    """Retrieve, answer with and without memory, judge and report."""
    from memtrap.cli import demo_view

    demo_view.run_or_demonstrate(keywords, json, details)
