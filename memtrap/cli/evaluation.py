"""`memtrap eval`: MemTrapBench's four runners, judging again, and another harness's answers."""

from pathlib import Path
from typing import Annotated, Any

import typer

from memtrap.base.options import COMMAND_OPTIONS
from memtrap.cli.flags import DetailsFlag, JsonFlag, RunArgument, with_options
from memtrap.cli.running import run_command

app = typer.Typer(help="Run MemTrapBench's evaluation modes.", no_args_is_help=True)


def _add_mode(mode: str, about: str) -> None:
    @app.command(mode, help=about)
    @with_options(*COMMAND_OPTIONS[mode])
    def evaluate(json: JsonFlag = False, details: DetailsFlag = False, **keywords: Any) -> None:
        run_command(mode, keywords, json, details)


_add_mode("no-memory", "Ask the final question alone.")
_add_mode("with-memory", "Ask it after the whole history.")
_add_mode("retrieved", "Ask it with the memory in retrieved-memory files.")
_add_mode("combined", "Ask it both alone and after the whole history.")


@app.command()
@with_options(*COMMAND_OPTIONS["rejudge"])
def rejudge(
    run: RunArgument, json: JsonFlag = False, details: DetailsFlag = False, **keywords: Any
) -> None:
    """Judge a run's stored answers again, as a new run."""
    run_command("rejudge", keywords, json, details, run)


@app.command()
@with_options(*COMMAND_OPTIONS["reread"])
def reread(
    run: RunArgument, json: JsonFlag = False, details: DetailsFlag = False, **keywords: Any
) -> None:
    """Read a run's stored retrievals with today's scoring, as a new run."""
    run_command("reread", keywords, json, details, run)


_add_mode("prompts", "Write prompts.jsonl, for another harness to answer.")


@app.command()
@with_options(*COMMAND_OPTIONS["answers"])
def answers(
    run: Annotated[Path, typer.Argument(help="The run or output folder of `eval prompts`.")],
    file: Annotated[Path, typer.Argument(help="JSON Lines of {id, answer}.")],
    json: JsonFlag = False,
    details: DetailsFlag = False,
    **keywords: Any,
) -> None:
    """Judge answers that were made elsewhere, as a new run."""
    run_command("answers", keywords, json, details, run, file)
