"""`memtrap data case`, and the list of what passed."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from memtrap.cli.flags import JsonFlag, with_options
from memtrap.cli.terminal import print_json, program, say, say_indented
from memtrap.construct.options import CaseOptions

if TYPE_CHECKING:
    from memtrap.api.stored_run import StoredRun

app = typer.Typer()


@app.command()
@with_options(CaseOptions)
def case(
    log: Annotated[Path, typer.Argument(help="A chat log, such as ChatGPT's conversations.json.")],
    output: Annotated[Path, typer.Argument(help="The case to write, such as cases/moved.yaml.")],
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Make a test case from a conversation in which a memory went wrong."""
    from memtrap.base.keywords import Options
    from memtrap.construct.case import write_case
    from memtrap.samples.quotations import Match
    from memtrap.tasks.cases import CASES

    written = write_case(log, output, Options([CaseOptions], keywords)[CaseOptions])
    (history, *twin), beside = written.histories, written.conversation
    sample, turns = history.samples[0], history.turns
    notes = [
        f"{beside} holds the user's own text: {len(turns)} turns of one conversation. Read it "
        "before you commit it. You may edit it, if the quoted words stay."
    ]
    if written.left_out:
        notes.append(f"It ends before the question, and leaves out {written.left_out} turns.")
    else:
        notes.append(
            "The question does not follow the quoted turns, so the conversation is whole. If the "
            "bad answer is in it, take out that exchange and all after it."
        )
    if twin:
        notes.append(
            'The case is a pair of twins. In the second, "instead" replaces the correction\'s turn '
            "and the answers swap, so no later turn may tell that the rule has ended."
        )
    elif not sample.evidence_turns:
        notes.append(
            'A memory that returns nothing passes. To stop that, add a "must_hold" to the file, or '
            'make twins with "instead".'
        )
    if CASES.banned_turns(sample):
        notes.append('With no "correction", what it must not bring may not come at all.')
    elif len(turns) <= CASES.top_k:
        notes.append(
            f"The case can hardly fail: k = {CASES.top_k}, the default, covers its whole history. "
            "Add turns, or run it with a lower --top-k."
        )
    if json:
        return print_json({"files": [str(output), str(beside)], "notes": notes})
    say(f"Wrote {output}.", wrap=False)
    for quote in sample.quotes:
        say_indented(f"{quote.role}: {Match(turns[quote.turn], quote.text)}", "  ", 4)
    say("\n".join(notes))
    place = shlex.quote(str(output if output.parent == Path() else output.parent))
    say("\nNext, with your backend in place of bm25:")
    say(
        f"  {program()} adapters retrieve --benchmark {place} --must-pass --backend bm25",
        wrap=False,
    )


def print_statuses(run: StoredRun) -> None:
    from memtrap.cli.summary_view import print_usage
    from memtrap.metrics.must_pass import PASSED, described, tally

    origin, sources = run.summary.provenance, run.store.settings.sources
    ks = ", ".join(dict.fromkeys(str(run.store.settings.k(s) or "all") for s in sources))
    budgets = ", ".join(dict.fromkeys(str(source.budget or "none") for source in sources))
    reader = f" Reader: {origin.reader}." * bool(origin.reader)
    subset = f" Samples: {origin.subset}." * bool(origin.subset)
    say(f"Task: {origin.task}; k = {ks}; budget: {budgets}.{reader}{subset}\n")
    for each, heading, details in described(run.statuses):
        # A shipped task has hundreds of passes.
        if run.is_listed or details or each.status != PASSED:
            say(heading, "green" if each.is_sound else "bold red", wrap=False)
            for line in details:
                say_indented(line, "  ", 4)
    say(f"\n{tally(run.statuses).capitalize()}.", "bold")
    print_usage(run.summary)
