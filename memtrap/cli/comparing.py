"""`memtrap compare` and `memtrap summarize`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from memtrap.api.comparing_options import ExitOptions, GateOptions, SummaryOptions, TableOptions
from memtrap.base.options import LayoutOptions
from memtrap.cli.flags import JsonFlag, with_options
from memtrap.cli.terminal import say, warn
from memtrap.cli.wide_table import print_wide_table

if TYPE_CHECKING:
    from memtrap.report.formats import Document

GATE_FAILED = 1
app = typer.Typer()


def _print(document: "Document", keywords: dict[str, Any], as_json: bool) -> None:
    from memtrap.report.formats import render

    form = "json" if as_json else None if keywords["output_file"] else keywords["format"]
    if form:
        return print(render(document, form), end="")
    for block in document.blocks:
        say(block) if isinstance(block, str) else print_wide_table(block)


@app.command()
@with_options(ExitOptions, GateOptions, TableOptions)
def compare(
    a: Annotated[str, typer.Argument(help="A run, RUN:CONDITION[@MODEL], or a baseline file.")],
    b: Annotated[str, typer.Argument(help="The same, for the side that may be better or worse.")],
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Is B better than A? Paired differences, and a gate for CI."""
    from memtrap.api.comparing import comparison_of
    from memtrap.comparison.differences import Comparison

    must_pass = keywords.pop("fail_on_inconclusive") or keywords["exact"]
    gated = keywords.pop("fail_on_regression") or must_pass
    document = comparison_of(a, b, keywords, with_gate=gated)
    _print(document, keywords, json)
    assert isinstance(document.value, Comparison)
    gate = document.value.gate
    if gated and (json or (keywords["format"] and not keywords["output_file"])):
        warn(f"Gate: {gate.status}. {' '.join(gate.reasons)}")
    if (gated and gate.status == "fail") or (must_pass and gate.status != "pass"):
        raise typer.Exit(GATE_FAILED)


@app.command()
@with_options(SummaryOptions, LayoutOptions, TableOptions)
def summarize(
    runs: Annotated[
        list[str] | None, typer.Argument(help="Runs or output folders, or RUN:CONDITION[@MODEL].")
    ] = None,
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Put runs, or exported judge results, in one table."""
    from memtrap.api.comparing import overview_of

    _print(overview_of(runs or [], keywords), keywords, json)
