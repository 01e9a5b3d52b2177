"""Just enough of an HTTP/1.1 server for the gateway, with no web framework to install."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import h11


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    headers: dict[str, str]
    body: bytes
    # Whether the client has hung up by now.
    given_up: Callable[[], bool]


# The status, the content type and the body.
Response = tuple[int, str, bytes]


class LoopbackServer:
    def __init__(self, respond: Callable[[Request], Awaitable[Response]]) -> None:
        self._respond = respond
        self._connections: set[asyncio.Task[None]] = set()

    async def start(self) -> int:
        """Returns the port."""
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0, backlog=1024)
        return int(self._server.sockets[0].getsockname()[1])

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(self._talk(reader, writer))
        self._connections.add(task)
        task.add_done_callback(self._connections.discard)
        task.add_done_callback(lambda _: writer.close())

    async def _talk(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        http = h11.Connection(h11.SERVER)

        def send(*events: h11.Event) -> None:
            writer.write(b"".join(http.send(event) or b"" for event in events))

        async def receive() -> object:
            while (event := http.next_event()) is h11.NEED_DATA:
                if http.they_are_waiting_for_100_continue:
                    send(h11.InformationalResponse(status_code=100, headers=[]))
                http.receive_data(await reader.read(1 << 16))
            return event

        with contextlib.suppress(h11.ProtocolError, ConnectionError):
            while isinstance(head := await receive(), h11.Request):
                body = bytearray()
                while isinstance(part := await receive(), h11.Data):
                    body += part.data
                request = Request(
                    head.method.decode(),
                    head.target.decode().partition("?")[0],
                    {name.decode(): value.decode("latin-1") for name, value in head.headers},
                    bytes(body),
                    lambda: reader.at_eof() or writer.is_closing(),
                )
                status, kind, content = await self._respond(request)
                headers = [("Content-Type", kind), ("Content-Length", str(len(content)))]
                send(
                    h11.Response(status_code=status, headers=headers),
                    h11.Data(content),
                    h11.EndOfMessage(),
                )
                await writer.drain()
                http.start_next_cycle()

    async def close(self) -> None:
        self._server.close()
        for task in self._connections:
            task.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)
