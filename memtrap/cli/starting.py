"""`memtrap init`."""

from pathlib import Path
from typing import Annotated

import typer

from memtrap.cli.terminal import program, say

app = typer.Typer()

_BACKEND, _WORKFLOW = Path("my_backend.py"), Path(".github/workflows/memory-gate.yaml")
_NEXT = f"adapters retrieve --backend {_BACKEND}:MyBackend --backend linked --split dev"


def _copy(example: str, path: Path) -> bool:
    from memtrap.base.files import shipped

    content = shipped("examples", example).read_bytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        say(f"{path} is already there, and stays as it is.", wrap=False)
        return False
    say(f"Wrote {path}.", wrap=False)
    return True


@app.command()
def init(
    ci: Annotated[
        bool, typer.Option("--ci", help="Also write a GitHub workflow that fails a worse backend.")
    ] = False,
) -> None:
    """Write a working backend, my_backend.py, into this folder. Overwrites nothing."""
    is_new = _copy(_BACKEND.name, _BACKEND)
    if ci and _copy(f"ci/{_WORKFLOW.name}", _WORKFLOW):
        say("Its first lines say what to fill in, and how to save a baseline.")
    if is_new or not ci:
        say("\nNext, rank it beside `linked`, the reference to beat:")
        say(f"  {program()} {_NEXT}", wrap=False)
