"""`memtrap adapters check`."""

import contextlib
import sys
from typing import TYPE_CHECKING, Any

import typer

from memtrap.backends.conformance.options import CHECK_OPTIONS
from memtrap.cli.flags import JsonFlag, with_options
from memtrap.cli.terminal import print_json, say, say_indented

if TYPE_CHECKING:
    from memtrap.api.checking import CheckReport

_CHECK_FAILED = 1
_STYLES = {"warn": "yellow", "fail": "red", "skip": "dim"}

app = typer.Typer()


def _print_report(report: "CheckReport") -> None:
    from memtrap.api.checking import headline

    for finding in report.findings:
        status = finding.status.upper() if finding.cure else finding.status
        head, style = f"{status}  {finding.check:12}", _STYLES.get(finding.status)
        say_indented(finding.message, head, len(head), style)
        if finding.cure:
            say_indented(f"Mend: {finding.cure}", " " * len(head), len(head), style)
    say(f"\n{headline(report)}", "bold")


@app.command()
@with_options(*CHECK_OPTIONS)
def check(json: JsonFlag = False, **keywords: Any) -> None:
    """Test a backend for leaks, late indexing, ignored k and false sources."""
    from memtrap.api.checking import as_json, check_each

    # With --workers 0, a backend's prints would otherwise land among the results.
    with contextlib.redirect_stdout(sys.stderr):
        reports = check_each(keywords)
    if json:
        print_json(as_json(reports))
    else:
        for number, report in enumerate(reports):
            if number:
                say()
            _print_report(report)
    if not all(reports):
        raise typer.Exit(_CHECK_FAILED)
