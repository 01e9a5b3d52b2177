"""`memtrap serve` and `memtrap mcp`."""

import importlib.util
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from memtrap.base.errors import InputError
from memtrap.cli.flags import JsonFlag, with_options
from memtrap.cli.terminal import print_json, warn
from memtrap.suites.household.options import TaskOptions

if TYPE_CHECKING:
    from memtrap.serve.service import Service

app = typer.Typer()


def _service(keywords: dict[str, Any], extra: str, *packages: str) -> "Service":
    from memtrap.api.household import open_split
    from memtrap.base.environment import Environment
    from memtrap.serve.paths import ALLOW_VARIABLE
    from memtrap.serve.service import Service

    for package in packages:
        if importlib.util.find_spec(package) is None:
            raise InputError(f'This needs {package}. In the clone, run: pip install ".[{extra}]"')
    return Service(open_split(**keywords), Environment.load().get(ALLOW_VARIABLE))


@app.command()
@with_options(TaskOptions)
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8787,
    json: JsonFlag = False,
    **keywords: Any,
) -> None:
    """Serve tasks and scoring over HTTP."""
    service = _service(keywords, "serve", "fastapi", "uvicorn")
    from memtrap.serve import http

    def announce(url: str) -> None:
        print_json({"url": url}) if json else warn(f"Serving on {url}. Ctrl-C stops it.")
        sys.stdout.flush()

    http.serve(service, host, port, announce)


@app.command()
@with_options(TaskOptions)
def mcp(
    output_dir: Annotated[Path, typer.Option(help="Where runs are stored.")] = Path("results"),
    **keywords: Any,
) -> None:
    """Serve tasks, scoring and runs over MCP, on stdio."""
    service = _service(keywords, "mcp", "mcp")
    from memtrap.serve.mcp import create_server

    create_server(service, output_dir).run("stdio")
