"""A connection to one MCP server, by the official SDK."""

import contextlib
import json
import os
import shlex
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from memtrap import MemtrapError


class ToolError(MemtrapError):
    """The server is well, and says that a call failed."""


def _texts(result: Any) -> list[str]:
    blocks = (getattr(block, "resource", block) for block in result.content)
    texts = [block.text for block in blocks if getattr(block, "text", "").strip()]
    if texts or result.structured_content is None:
        return texts
    return [json.dumps(result.structured_content, ensure_ascii=False)]


class Server:
    def __init__(self, command: str, env: Mapping[str, str], timeout: float) -> None:
        from anyio.from_thread import start_blocking_portal
        from mcp import Client, StdioServerParameters, stdio_client

        with contextlib.ExitStack() as stack:
            home = stack.enter_context(tempfile.TemporaryDirectory(prefix="memtrap-mcp-"))
            log = stack.enter_context(tempfile.TemporaryFile("w+"))
            guard = str(Path(__file__).with_name("_mcp_guard.py"))
            words = [word.replace("{home}", home) for word in shlex.split(command)]
            parameters = StdioServerParameters(
                command=sys.executable,
                args=["-I", "-S", guard, str(os.getpid()), home, *words],
                env={"HOME": home} | {k: v.replace("{home}", home) for k, v in env.items()},
                cwd=home,
            )
            self._portal = stack.enter_context(start_blocking_portal())
            client = Client(stdio_client(parameters, log), read_timeout_seconds=timeout)
            self._client = stack.enter_context(self._portal.wrap_async_context_manager(client))
            listed = self._portal.call(client.list_tools).tools
            self.tools = {tool.name: tool for tool in listed}
            self.instructions = client.instructions
            self.close = stack.pop_all().close

    def call(self, tool: str, arguments: dict[str, Any]) -> list[str]:
        result = self._portal.call(self._client.call_tool, tool, arguments)
        if result.is_error:
            raise ToolError(f"the tool {tool} failed: {' '.join(_texts(result))}")
        return _texts(result)
