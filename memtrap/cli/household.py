"""`memtrap household`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import memtrap
from memtrap.base.errors import InputError
from memtrap.cli.flags import JsonFlag, with_options
from memtrap.cli.running import run_and_print
from memtrap.cli.terminal import print_json, print_table, say
from memtrap.suites.household.options import MAX_STEPS, RUN_OPTIONS, TaskOptions

if TYPE_CHECKING:
    from memtrap.api.stored_run import StoredRun

app = typer.Typer(help="Whether bookings follow the latest valid memory.", no_args_is_help=True)


def _print_fields(fields: dict[str, Any], indent: str = "") -> None:
    for name, value in fields.items():
        if isinstance(value, dict):
            say(f"{indent}{name}:")
            _print_fields(value, indent + "  ")
        else:
            text = " ".join(map(str, value)) if isinstance(value, list) else value
            say(f"{indent}{name}: {'none' if text in (None, '') else text}")


def _print_score(title: str, result: dict[str, Any]) -> None:
    from memtrap.metrics.causes import WORDING
    from memtrap.metrics.statistics import Share
    from memtrap.metrics.wording import percent, with_interval

    mean = with_interval(Share(value=result["mean"], **result["confidenceInterval95"]))
    say(f"\n{title}: {mean}", "bold")
    say(", ".join(f"{name} {n}" for name, n in result["totals"].items() if n or name == "passed"))
    for name, what in (("meanWithErrorsAsWrong", "errors"), ("meanWithMissingAsWrong", "missing")):
        if result.get(name, result["mean"]) != result["mean"]:
            say(f"With {what} as wrong: {percent(result[name])}")
    kinds: dict[str, list[dict[str, Any]]] = {}
    for task in result["tasks"]:
        if task["score"] is not None:
            kinds.setdefault(task["kind"], []).append(task)
    rows = []
    for kind, tasks in kinds.items():
        reasons = Counter(WORDING[task["cause"]][0].lower() for task in tasks if task["cause"])
        passed = f"{sum(task['score'] for task in tasks)}/{len(tasks)}"
        rows.append([kind, passed, ", ".join(f"{n} {why}" for why, n in reasons.most_common())])
    print_table(["Kind", "Passed", "Why the others did not"], rows, left=3)
    for name, what in (("toolErrors", "had tool errors"), ("hitStepLimit", "hit the step limit")):
        if count := sum(bool(task.get(name)) for task in result["tasks"]):
            say(f"{count} {what}.")


@app.command("list")
@with_options(TaskOptions)
def list_episodes(json: JsonFlag = False, **keywords: Any) -> None:
    """List the episodes."""
    rows = [
        {"id": task["id"], "kind": task["kind"], "request": task["request"]["text"]}
        for task in memtrap.HouseholdBenchmark(**keywords).tasks()
    ]
    if json:
        return print_json(rows)
    print_table(["Id", "Kind", "Request"], [list(row.values()) for row in rows], left=3)


@app.command()
@with_options(TaskOptions)
def show(
    id: Annotated[str, typer.Argument(help="The episode's id.")],
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Show an episode, with what is expected."""
    task = memtrap.HouseholdBenchmark(**keywords).task(id)
    if json:
        return print_json(task)
    expected = task["expected"]
    say(f"{id}: {task['kind']}, {task['metadata']['variant'] or 'no variant'}", "bold")
    say("+ marks evidence, and - a note that no longer holds or never did.\n")
    marks = dict.fromkeys(expected["evidenceTurns"], "+")
    marks |= dict.fromkeys(expected["staleTurns"], "-")
    for at, remark in enumerate(task["history"]):
        say("{} {date} {speaker}: {text}".format(marks.get(at, " "), **remark))
    say("\nRequest, {date}, from {speaker}: {text}\n".format(**task["request"]), "bold")
    rows = [[option["id"], option["name"], f"${option['price']}"] for option in task["options"]]
    print_table(["Option", "Name", "Price"], rows, left=2)
    _print_fields({"booked": task["bookings"], "expected": expected})


def _show_run(run: "StoredRun", as_json: bool) -> None:
    from memtrap.api.household_report import run_report
    from memtrap.cli.ranking_view import print_sweeps
    from memtrap.cli.summary_view import print_origin
    from memtrap.metrics.wording import dollars

    report, summary = run_report(run), run.summary
    if as_json:
        return print_json(report)
    _print_fields(report["provenance"])
    for result, row in zip(report["arms"], summary.conditions, strict=True):
        _print_score(f"{row.model}, {row.title}", result)
        say(f"Mean memory tokens: {row.memory_tokens or 0:,.0f}. Cut off: {row.cut_off}.")
    for error, count in summary.commonest_errors.items():
        say(f"{count} ended in: {error}")
    print_origin(summary)
    unmetered = "".join(f", and unknown for {b}" for b in summary.usage.unmetered_backends)
    say(f"\nCost: {dollars(summary.usage.cost)}{unmetered}\nRun:  {run.store.path}", wrap=False)
    print_sweeps(summary)


@app.command()
@with_options(TaskOptions, *RUN_OPTIONS)
def run(json: JsonFlag = False, **keywords: Any) -> None:
    """Have an agent play the episodes, and grade what it did."""
    from memtrap.api.household import open_split, start_household

    split = open_split(*(keywords.pop(name) for name in ("tasks", "split", "seed")))
    run_and_print(lambda bars: start_household(split, keywords, bars), json, _show_run)


@app.command()
@with_options(TaskOptions)
def score(
    traces: Annotated[Path, typer.Argument(help="JSON or JSON Lines of id, calls and reply.")],
    max_steps: Annotated[int, typer.Option(help="Later calls have no effect.")] = MAX_STEPS,
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Grade tool calls that were made elsewhere."""
    result = memtrap.HouseholdBenchmark(**keywords).score(traces, max_steps=max_steps)
    title = f"{traces.name} on the {result['split']} split"
    print_json(result) if json else _print_score(title, result)


@app.command()
@with_options(TaskOptions)
def generate(
    output: Annotated[Path, typer.Option(help="The JSON Lines file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace an earlier split.")] = False,
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Write a split to a file: the public one, or a hidden one from --seed."""
    from memtrap.base.ownership import EPISODES, check_outputs

    if output.is_file() and not force:
        raise InputError(
            f"{output} exists. Name another --output, or replace a split with --force."
        )
    benchmark = memtrap.HouseholdBenchmark(**keywords)
    if force and output.is_file():
        # --force vouches for a split that has no checksum, but not for one known to be edited.
        check_outputs([(output, EPISODES._replace(needs_checksum=False))])
        output.unlink()
    benchmark.save(output)
    about = benchmark.provenance() | {"path": str(output)}
    text = "Wrote {tasks} episodes of the {split} split to {path}.".format(**about)
    print_json(about) if json else say(text, wrap=False)


@app.command()
@with_options(TaskOptions)
def card(json: JsonFlag = False, **keywords: Any) -> None:
    """Describe the suite, with its catalogue of conflicts."""
    fields = memtrap.HouseholdBenchmark(**keywords).card()
    if json:
        return print_json(fields)
    rows = [
        [f"{v['kind']}/{v['variant']}{'*' * v['counterCase']}", v["right"], str(v["tasks"])]
        for v in fields.pop("catalogue")
    ]
    _print_fields({n: v for n, v in fields.items() if n not in ("provenance", "kinds")})
    say()
    print_table(["Variant (* is a counter-case)", "What passes", "Tasks"], rows, left=2)


@app.command()
@with_options(TaskOptions)
def provenance(json: JsonFlag = False, **keywords: Any) -> None:
    """Say where the episodes come from, and how to refresh them."""
    (print_json if json else _print_fields)(memtrap.HouseholdBenchmark(**keywords).provenance())


@app.command("index-entry")
@with_options(TaskOptions)
def index_entry(json: JsonFlag = False, **keywords: Any) -> None:
    """Print a short record for an index of benchmarks."""
    (print_json if json else _print_fields)(memtrap.HouseholdBenchmark(**keywords).index_entry())
