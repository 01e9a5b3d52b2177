"""`memtrap report`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from memtrap.cli.flags import JsonFlag, RunArgument
from memtrap.cli.terminal import print_json, print_table, say

app = typer.Typer()


def _print_causes(rows: list[dict[str, Any]]) -> None:
    from memtrap.metrics.causes import WORDING

    many = len({row["model"] for row in rows}) > 1
    lines = [
        ["" if at else row["title"] + f", {row['model']}" * many, WORDING[cause][0], str(count)]
        for row in rows
        for at, (cause, count) in enumerate(row["causes"].items())
    ]
    if lines:
        print_table(["Condition", "Why it failed", "Count"], lines, left=2)
    else:
        say("Nothing that was scored failed.")


@app.command()
def report(
    run: RunArgument,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: report.html in its folder."),
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Write a run as one offline HTML page, and say why its samples failed."""
    from memtrap.api.runs import Run
    from memtrap.api.stored_run import StoredRun
    from memtrap.cli.cases import print_statuses
    from memtrap.cli.loss_view import print_every_loss, print_stages
    from memtrap.metrics.failures import count_causes
    from memtrap.report.html import REPORT_FORMAT
    from memtrap.runs.store import Store

    stored = StoredRun(Store.find(run))
    path, failures, summary = Run(stored).report(output), Run(stored).failures(), stored.summary
    causes, source = count_causes(stored.results.settings, failures), summary.provenance
    if json:
        head = {"format": REPORT_FORMAT, "run": summary.run, "report": str(path)}
        head |= summary.model_dump(include={"provenance", "errors", "not_reached"})
        return print_json(head | {"causes": causes, "failures": failures})
    say(f"Task: {source.task}.")
    say(f"Data: {source.data}; split {source.split}; {summary.samples} samples.")
    say(f"Skill: {source.skill}. Judge: {source.judge}.\n" if summary.conditions else "")
    if stored.results.lacks_pass_mark:
        say("The rubrics give scores but no pass mark, so no answer has failed. For causes, run")
        say("`memtrap eval rejudge RUN --judge-model MODEL --pass-score 4`; it reuses the cache.")
    else:
        _print_causes(causes)
    if stored.is_listed:
        say()
        print_statuses(stored)
    else:
        print_stages(summary)
        print_every_loss(stored)
    estimated = [row.title for row in summary.retrieval if row.estimated]
    if estimated and not (source.reader and summary.unshown):
        say(f"Estimates for {', '.join(estimated)}: memories were traced to turns by similarity.")
    if summary.errors or summary.not_reached:
        say(f"{summary.errors} errors and {summary.not_reached} not reached are not counted here.")
    say(f"\nReport: {path}", wrap=False)
