"""A connection to one MCP server, by the official SDK."""

import contextlib
import json
import logging
import os
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from memtrap import InputError, MemtrapError

from ._mcp_launch import expanded, pairs, parameters
from ._servers import checked_url

_LOG_BYTES, _LOG_SHOWN = 4096, 300


class ToolError(MemtrapError):
    """The server is well, and says that a call failed."""


def _sentences(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _sentences(item)
    elif isinstance(value, str) and " " in value:
        yield value


def blocks_of(result: Any) -> list[str]:
    """A result's texts, or its data if they only say something like "Found 3 memories"."""
    blocks = (getattr(block, "resource", block) for block in result.content)
    texts = [block.text for block in blocks if getattr(block, "text", "").strip()]
    data, whole = result.structured_content, "".join(texts).lstrip()
    lists = [v for v in data.values() if isinstance(v, list)] if isinstance(data, dict) else data
    shown = [sentence[:20] in whole for sentence in _sentences(lists)]
    if data and not whole.startswith(("{", "[")) and (not texts or (shown and not any(shown))):
        return [json.dumps(data, ensure_ascii=False)]
    return texts


@contextlib.asynccontextmanager
async def _over_http(url: str, headers: dict[str, str], timeout: float) -> AsyncIterator[Any]:
    import httpx2
    from mcp.client.sse import sse_client
    from mcp.client.streamable_http import streamable_http_client

    if checked_url(url).path.rstrip("/").endswith("/sse"):
        # The stream is silent while the memory model thinks.
        async with sse_client(url, headers, timeout, sse_read_timeout=86_400) as streams:
            yield streams
        return
    async with (
        # Later than the SDK's own limit, which names the cause. This one bounds the closing.
        httpx2.AsyncClient(headers=headers, timeout=timeout + 1) as http,
        streamable_http_client(url, http_client=http) as streams,
    ):
        yield streams


class Server:
    """Opened by `start` or `connect`. After a fault of the server's, it is closed."""

    def __init__(self, values: Mapping[str, str], timeout: float) -> None:
        self._values, self._timeout = values, timeout
        self._stack = contextlib.ExitStack()
        self._secrets: set[str] = set()
        self._log: IO[str] | None = None
        self._fault: MemtrapError | None = None
        self.tools: dict[str, Any] = {}
        # Arguments that every call gets, whatever its caller says.
        self.fixed: dict[str, str] = {}
        # The SDK logs a traceback for each line of a server's that is not JSON.
        logging.getLogger("mcp.client").setLevel(logging.CRITICAL)

    def start(self, command: Any, env: Any) -> None:
        from mcp import StdioServerParameters, stdio_client

        folder = tempfile.TemporaryDirectory(prefix="memtrap-mcp-", ignore_cleanup_errors=True)
        path = Path(self._stack.enter_context(folder))
        launch = parameters(command, env, path, self._values, self._secrets)
        # It has no name on disk, since a server may print its keys.
        self._log = self._stack.enter_context(tempfile.TemporaryFile("a+", errors="replace"))  # noqa: SIM115
        self._open(stdio_client(StdioServerParameters(**launch), self._log))

    def connect(self, url: str, headers: Any) -> None:
        given = pairs("headers", headers)
        sent = {k: expanded(v, self._values, self._secrets).strip() for k, v in given.items()}
        if not all(value.isascii() and value.isprintable() for value in sent.values()):
            raise InputError("The option headers holds a character that no header may have.")
        checked_url(url := expanded(str(url), self._values, self._secrets))
        self._open(_over_http(url, sent, self._timeout))

    def _open(self, transport: Any) -> None:
        from anyio.from_thread import start_blocking_portal
        from mcp import Client

        # In a thread, so that the server is attended to between calls.
        self._portal = self._stack.enter_context(start_blocking_portal())
        self._client = Client(
            transport, read_timeout_seconds=self._timeout, validate_tool_results=False
        )
        with self._watched("its start"):
            self._stack.enter_context(self._portal.wrap_async_context_manager(self._client))
            cursors: list[str | None] = [None]
            for cursor in cursors:
                page = self._portal.call(lambda at: self._client.list_tools(cursor=at), cursor)
                self.tools |= {tool.name: tool for tool in page.tools}
                cursors += {page.next_cursor or None} - {*cursors}
        self.instructions, info = self._client.instructions, self._client.server_info
        self.details = {"server": info and info.name, "version": info and info.version}

    def _scrubbed(self, text: str) -> str:
        for secret in sorted(self._secrets, key=len, reverse=True):
            text = text.replace(secret, "<hidden>")
        return " ".join(text.split())

    def _last_words(self) -> str:
        if not self._log:
            return ""
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - _LOG_BYTES))
        said = self._scrubbed(self._log.read())[-_LOG_SHOWN:]
        return f". Its last words: {said}" if said else ""

    @contextlib.contextmanager
    def _watched(self, during: str) -> Iterator[None]:
        from mcp.shared.exceptions import ConnectionClosedError, RequestTimeoutError

        try:
            yield
        except ToolError:
            raise
        except Exception as caught:
            error: BaseException = caught
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            if isinstance(error, RequestTimeoutError):
                what = f"no reply in {self._timeout:g} s; if it is slow, raise the option timeout"
            elif isinstance(error, ConnectionClosedError):
                what = "it exited" if self._log else "the connection ended"
            else:
                what = self._scrubbed(f"{type(error).__name__}: {error}")
            self._fault = MemtrapError(
                f"the MCP server failed during {during}: {what}{self._last_words()}"
            )
            self.close()
            raise self._fault from None

    def failure(self, tool: str, text: str) -> ToolError:
        return ToolError(f"the tool {tool} failed: {self._scrubbed(text)}")

    def call(self, tool: str, arguments: Mapping[str, Any]) -> list[str]:
        from mcp.shared.exceptions import MCPError

        if self._fault:
            raise self._fault
        with self._watched(tool):
            try:
                result = self._portal.call(
                    self._client.call_tool, tool, {**arguments, **self.fixed}
                )
            except MCPError as error:
                # Its subclasses are faults of the connection.
                raise (
                    self.failure(tool, str(error)) if type(error) is MCPError else error
                ) from None
        if result.is_error:
            raise self.failure(tool, " ".join(blocks_of(result)))
        return blocks_of(result)

    def close(self) -> None:
        # A broken connection raises its fault once more as it closes.
        with contextlib.suppress(Exception):
            self._stack.close()
