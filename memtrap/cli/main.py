"""The `memtrap` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import memtrap
from memtrap.base.errors import InputError, MemtrapError
from memtrap.base.light_install import LEFT_OUT, not_installed
from memtrap.cli import (
    adapters,
    cases,
    checking,
    comparing,
    data,
    evaluation,
    household,
    reporting,
    serving,
    starting,
)
from memtrap.cli.flags import JsonFlag, RunArgument, refuse_repeats, spread_values
from memtrap.cli.running import SAMPLES_FAILED
from memtrap.cli.terminal import notices_on_stderr, print_json, print_paths, warn

BAD_INPUT = 2

app = typer.Typer(
    help="Measure whether a memory backend makes a language model better or worse.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
skill = typer.Typer(help="The AdaptiveMem skill.", no_args_is_help=True)
adapters.app.add_typer(checking.app)
data.app.add_typer(cases.app)
app.add_typer(adapters.app, name="adapters")
app.add_typer(evaluation.app, name="eval")
app.add_typer(skill, name="skill")
app.add_typer(data.app, name="data")
app.add_typer(household.app, name="household")
for _commands in (starting, comparing, reporting, serving):
    app.add_typer(_commands.app)


@app.callback(invoke_without_command=True)
def _root(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        print(memtrap.__version__)
        raise typer.Exit


@skill.command()
def show(json: JsonFlag = False) -> None:
    """Print the skill, to put before a prompt of your own."""
    from memtrap.base.templates import read_prompt
    from memtrap.runs.prompting import SKILL_FILE

    text = read_prompt(SKILL_FILE)
    print_json({"skill": text}) if json else print(text)


@app.command()
def export(
    run: RunArgument,
    output_dir: Annotated[Path | None, typer.Option(help="Default: the run's own.")] = None,
    cost_file: Annotated[Path | None, typer.Option(help="Default: cost.json there.")] = None,
    json: JsonFlag = False,
) -> None:
    """Write a run's retrieved-memory, answer, verdict, cost and report files again."""
    print_paths(memtrap.load_run(run).export(output_dir, cost_file), json)


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    with notices_on_stderr():
        try:
            words = spread_values(sys.argv[1:] if arguments is None else arguments)
            command = typer.main.get_command(app)
            refuse_repeats(command, words)
            command(words, prog_name="memtrap")
        except MemtrapError as error:
            warn(f"Error: {error}")
            sys.exit(BAD_INPUT if isinstance(error, InputError) else SAMPLES_FAILED)
        except ModuleNotFoundError as error:
            if error.name not in LEFT_OUT:
                raise
            warn(f"Error: {not_installed(error.name)}")
            sys.exit(BAD_INPUT)
        except OSError as error:
            warn(f"Error: {error}. Check the path, its permissions and the free space.")
            sys.exit(BAD_INPUT)
