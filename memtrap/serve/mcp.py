"""The MCP door."""

import asyncio
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

import memtrap
from memtrap.api.household import run_household
from memtrap.backends.spec import installed_backends
from memtrap.base.errors import InputError, MemtrapError, suggest
from memtrap.base.text import well_formed
from memtrap.models.registry import engine_of
from memtrap.models.stop_signal import CANCELLED
from memtrap.serve.service import MAX_BODY_BYTES, Service, Suite


@contextmanager
def _told_to_client() -> Iterator[None]:
    try:
        yield
    except MemtrapError as error:
        raise ToolError(well_formed(str(error))) from None


def _check_names(model: str | None, backend: str | None) -> None:
    """A client names things; it never points at code or weights on this machine."""
    if backend is not None and backend not in (known := installed_backends()):
        raise InputError(f"backend must be an installed one. {suggest(backend, known)}")
    if model and engine_of(model).in_process:
        raise InputError("A local: model loads files. Run it with `memtrap household run`.")


class _Server(MCPServer):
    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        """The SDK drops an argument that it does not know, and a misspelt limit costs money."""
        for tool in await self.list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (unknown := arguments.keys() - known.keys()):
                word = well_formed(min(unknown))
                raise ToolError(f'{name} has no argument "{word}". {suggest(word, known)}')
        return await super().call_tool(name, arguments, context)


def create_server(service: Service, output_dir: Path) -> MCPServer:
    server = _Server("memtrap", version=memtrap.__version__, log_level="WARNING")

    @server.tool()
    def list_tasks(
        suite: Suite = "household",
        tasks: str | None = None,
        offset: Annotated[int, Field(ge=0)] = 0,
        limit: Annotated[int, Field(ge=1)] = 50,
    ) -> dict[str, Any]:
        """List a page of a suite's tasks. `count` is the total, and `next_offset` starts the next
        page. `tasks` is the path of another split's file.
        """
        with _told_to_client():
            listed, end = service.list_tasks(suite, tasks), offset + limit
            more = end if end < listed["count"] else None
            return listed | {"tasks": listed["tasks"][offset:end], "next_offset": more}

    @server.tool()
    def get_task(id: str, suite: Suite = "household", tasks: str | None = None) -> dict[str, Any]:
        """Get one task. Only the shipped tasks come with their expected results."""
        with _told_to_client():
            return service.open(suite, tasks).task(id)

    # Text and calls are two parameters, since the SDK parses JSON-like text in a union.
    @server.tool()
    def score_answer(
        id: str,
        answer: str = "",
        calls: list[dict[str, Any]] | None = None,
        suite: Suite = "household",
        tasks: str | None = None,
    ) -> dict[str, Any]:
        """Score an answer. For traps, `answer` is the text. For household, `calls` is a list of
        {"name", "arguments"} for read_memory(query), write_memory(text), search_options(query),
        book(option_id), cancel(booking_id) and ask_user(person, question), and `answer` is the
        closing message; the result holds what each call returned.
        """
        with _told_to_client():
            if len(json.dumps([answer, calls])) > MAX_BODY_BYTES:
                raise InputError(f"The answer is over {MAX_BODY_BYTES:,} bytes. Send less.")
            if (calls is None) != (suite == "traps"):
                raise InputError("The household suite needs `calls`; the traps suite takes none.")
            given = answer if calls is None else {"calls": calls, "reply": answer}
            return service.open(suite, tasks).score(id, given)

    @server.tool()
    async def run_benchmark(
        provider: Literal["mock", "rules", "endpoint", "openrouter"] = "mock",
        model: str | None = None,
        backend: str | None = None,
        skill: bool = False,
        limit: int | None = None,
        resume: bool = False,
    ) -> dict[str, Any]:
        """Run the household suite, or its first `limit` episodes. mock replays reference traces
        and measures no model. endpoint and openrouter spend the server's credit. `resume` finishes
        the latest run, if it was cancelled or stopped.
        """
        with _told_to_client():
            _check_names(model, backend)
            keywords: dict[str, Any] = {
                "model": model,
                "provider": provider,
                "backend": backend,
                "skill": skill,
            }
            keywords |= {"test_limit": limit, "resume": resume}
            CANCELLED.set(cancelled := threading.Event())
            try:
                return await asyncio.to_thread(
                    run_household, service.split, keywords | {"output_dir": output_dir}
                )
            finally:
                cancelled.set()

    @server.tool()
    def get_provenance(suite: Suite = "household", tasks: str | None = None) -> dict[str, Any]:
        """Say where a suite's tasks come from."""
        with _told_to_client():
            return service.open(suite, tasks).provenance()

    return server
