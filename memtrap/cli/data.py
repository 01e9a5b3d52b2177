"""`memtrap data`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from memtrap.base.errors import InputError
from memtrap.base.options import CallOptions, DataOptions
from memtrap.cli.flags import JsonFlag, with_options
from memtrap.cli.running import SAMPLES_FAILED
from memtrap.cli.terminal import print_json, print_paths, print_table, say
from memtrap.construct.options import GateOptions, GenerateOptions

if TYPE_CHECKING:
    from memtrap.construct.pipeline import Built
    from memtrap.tasks.selection import Selection

app = typer.Typer(help="Look at, check and build samples.", no_args_is_help=True)
_FAULTS_SHOWN = 40
_COUNTED = ("samples", "traps", "controls", "dev", "test")


def _selection(keywords: dict[str, Any]) -> "Selection":
    from memtrap.base.keywords import Options
    from memtrap.tasks.selection import Selection

    return Selection(Options([DataOptions], keywords)[DataOptions])


def _print_built(built: "Built", as_json: bool, **more: Any) -> None:
    levels = Counter(finding.level for finding in built.findings)
    files = [str(path) for path in built.files]
    if as_json:
        findings = [finding.model_dump() for finding in built.findings]
        print_json({"samples": built.samples, "findings": findings, "files": files} | more)
    else:
        serious = [finding for finding in built.findings if finding.level != "warning"]
        for finding in serious[:_FAULTS_SHOWN]:
            say(f'{finding.dataset} "{finding.sample}": {finding.text}')
        if len(serious) > _FAULTS_SHOWN:
            say(f"--json lists all {len(serious)}.")
        for text, count in Counter(f.text for f in built.findings if f.level == "warning").items():
            say(f"Warning, for {count} samples: {text}.")
        say(f"{built.samples} samples, {levels['fault']} faults, {levels['error']} model errors.")
        for name, value in more.items():
            shown = ", ".join(value) or "none" if isinstance(value, list) else value
            say(f"{name.replace('_', ' ').capitalize()}: {shown}")
        for path in files:
            say(path, wrap=False)
    if levels["fault"] or levels["error"]:
        raise typer.Exit(1 if levels["fault"] else SAMPLES_FAILED)


@app.command("list")
@with_options(DataOptions)
def list_datasets(json: JsonFlag = False, **keywords: Any) -> None:
    """List the tasks, and count the samples of each dataset."""
    from memtrap.tasks.registry import SHIPPED, TASKS

    ours = not any(keywords[name] for name in ("dataset", "benchmark", "data_dir", "upstream"))
    selection = _selection(keywords | ({"dataset": list(SHIPPED)} if ours and not json else {}))
    counts: dict[str, Counter[str | None]] = {}
    scenarios: dict[str, str | None] = {}
    seeds: dict[str, set[str | None]] = {}
    for history in selection:
        for sample in history.samples:
            kind = "traps" if sample.kind == "trap" else "controls"
            counts.setdefault(history.dataset, Counter()).update(["samples", kind, sample.split])
            seeds.setdefault(history.dataset, set()).add(sample.seed_id)
            scenarios[history.dataset] = sample.scenario
    tasks = {d.name: ", ".join(f"{t} v{v}" for t, v in d.tasks.items()) for d in selection.datasets}
    rows = [
        {"dataset": name, "task": tasks[name], "scenario": scenarios[name]}
        | {column: count[column] for column in _COUNTED}
        | {"seeds": len(seeds[name] - {None})}
        for name, count in counts.items()
    ]
    if json:
        return print_json(rows)
    cells = [["-" if value is None else str(value) for value in row.values()] for row in rows]
    print_table([name.capitalize() for name in rows[0]], cells, left=3)
    for task in TASKS if ours else ():
        successor = f" Superseded by {task.superseded_by}." * bool(task.superseded_by)
        say(f"\n{task.name} v{task.version}", "bold")
        say(
            f"{task.about}{successor} k = {task.top_k}; budget: {task.memory_tokens or 'none'}. "
            f"Headline: {', '.join(metric.label.lower() for metric in task.headline)}. "
            f"Licence: {task.licence}. By: {task.credit}."
        )


@app.command()
@with_options(DataOptions)
def show(
    id: Annotated[str | None, typer.Argument(help="Default: the first chosen sample.")] = None,
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Print a sample, with its trap and evidence turns marked."""
    from memtrap.samples.memtrapbench import as_item

    histories = list(_selection(keywords | ({"sample": id} if id else {"test_limit": 1})))
    if id and len(datasets := {history.dataset: None for history in histories}) > 1:
        names = ", ".join(datasets)
        raise InputError(f'"{id}" is an id in each of {names}. Choose one with --dataset.')
    history, sample = histories[0], histories[0].samples[0]
    if json:
        return print_json(as_item(history, sample))
    say(f"{history.dataset} {sample.id} ({sample.kind})\n", "bold")
    marks = {
        "trap": sample.trap_turns,
        "evidence": sample.evidence_turns,
        "stale": sample.stale_turns,
        "deciding": sample.deciding_turns,
    }
    for turn in history.turns:
        mark = "".join(f" [{name}]" for name, turns in marks.items() if turn.index in turns)
        say(f"{turn.index} {turn.role}{mark}: {turn.content}", "bold" if mark else None)
    say(f"\nQuestion: {sample.final_trigger}", "bold")
    failure = sample.references["expected_failure"]
    say(f"Right: {sample.gold_standard or '-'}\nWrong: {failure or '-'}")


@app.command()
@with_options(DataOptions, GateOptions, CallOptions)
def validate(
    files: Annotated[list[Path] | None, typer.Argument(help="The same as --benchmark.")] = None,
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Gate one: check structure, duplicates, leaks, and twins for shortcuts."""
    from memtrap.base.blocking import block_on
    from memtrap.base.environment import Environment
    from memtrap.base.keywords import Options
    from memtrap.construct import pipeline

    keywords["benchmark"] = [*(files or ()), *(keywords["benchmark"] or ())]
    options = Options([DataOptions, GateOptions, CallOptions], keywords)
    _print_built(block_on(pipeline.validate(options, Environment.load())), json)


@app.command()
@with_options(GenerateOptions, GateOptions, CallOptions)
def generate(json: JsonFlag = False, **keywords: Any) -> None:
    """Build samples from seeds; write them if all pass gate one."""
    from memtrap.base.blocking import block_on
    from memtrap.base.environment import Environment
    from memtrap.base.keywords import Options
    from memtrap.construct import pipeline

    options = Options([GenerateOptions, GateOptions, CallOptions], keywords)
    _print_built(block_on(pipeline.generate(options, Environment.load())), json)


@app.command()
@with_options(DataOptions)
def export(
    output: Annotated[Path, typer.Argument(help="A folder; for a review sheet, a .csv file.")],
    format: Annotated[
        Literal["json", "review"] | None, typer.Option(help="Default: review for a .csv file.")
    ] = None,
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Write the chosen samples as MemTrapBench JSON, or as gate two's review sheet."""
    from memtrap.construct.output import by_dataset, refuse_overwriting, write_datasets
    from memtrap.construct.sheet import write_sheet

    selection = _selection(keywords)
    if format == "review" or (not format and output.suffix.lower() == ".csv"):
        if output.exists():
            raise InputError(f"{output} exists, and may hold decisions. Name a new file.")
        write_sheet(selection, output)
        paths = [output]
    else:
        datasets = by_dataset(selection)
        refuse_overwriting(selection.datasets, output)
        paths = write_datasets(datasets, output)
    print_paths(paths, json)


@app.command()
@with_options(DataOptions)
def review(
    sheet: Annotated[Path, typer.Argument(help="The sheet from `data export`, filled in.")],
    output_dir: Annotated[Path, typer.Option(help="Where the kept samples go.")] = Path("reviewed"),
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Gate two: keep accepted and revised samples, and drop rejected ones."""
    from memtrap.construct.gate import inspect
    from memtrap.construct.output import by_dataset, refuse_overwriting, write_datasets
    from memtrap.construct.pipeline import Built, passes
    from memtrap.construct.sheet import apply_sheet

    selection = _selection(keywords)
    reviewed = apply_sheet(selection, sheet)
    refuse_overwriting(selection.datasets, output_dir)
    findings = inspect(reviewed.kept)
    kept = by_dataset(reviewed.kept)
    datasets = {dataset.name: kept.get(dataset.name, []) for dataset in selection.datasets}
    files = write_datasets(datasets, output_dir) if passes(findings) else []
    built = Built(sum(len(history.samples) for history in reviewed.kept), findings, files)
    _print_built(built, json, **reviewed.counts, awaiting_revision=reviewed.held_back)
