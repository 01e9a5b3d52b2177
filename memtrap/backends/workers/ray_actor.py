"""The Ray actor. It keeps an ordinary worker process on its node, and embeds for it there."""

import asyncio
import shutil
import socket
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import memtrap
from memtrap.backends.spec import BackendSpec
from memtrap.backends.workers import source_upload
from memtrap.backends.workers.backend_runner import Reply
from memtrap.backends.workers.local import ProcessWorker, WorkerDied
from memtrap.base.cache import Cache
from memtrap.base.errors import BackendError, describe
from memtrap.embedding.embedder import SERVICES, Embedders


@dataclass(frozen=True)
class DriverInfo:
    """What an actor needs to know of the driver."""

    version: str
    hostname: str
    cache: Path | None
    variables: Mapping[str, str]


def _cache_on_this_node(driver: DriverInfo) -> Path | None:
    from platformdirs import user_cache_path

    if driver.cache is None or socket.gethostname() == driver.hostname:
        return driver.cache
    # Home folders are often shared, and SQLite cannot be written from two machines.
    return user_cache_path("memtrap") / f"embeddings-{socket.gethostname()}.sqlite"


class RayActor:
    """`call` and `answer` return the next event: a request for the driver, or the call's end."""

    async def start(self, driver: DriverInfo) -> None:
        if memtrap.__version__ != driver.version:
            raise RuntimeError(f"it has memtrap {memtrap.__version__}, not {driver.version}")
        self._cache = Cache(_cache_on_this_node(driver))
        self._embedders = Embedders(self._cache)
        self._worker = ProcessWorker(driver.variables)
        self._events: asyncio.Queue[Reply] = asyncio.Queue()
        self._answers: asyncio.Queue[Reply] = asyncio.Queue()
        self._asking = asyncio.Lock()
        self._running: asyncio.Task[None] | None = None
        self._folders: dict[Path, Path] = {}

    async def receive(self, backend: str, files: Mapping[str, bytes]) -> None:
        folder = self._folders[Path(backend)] = Path(tempfile.mkdtemp(prefix="memtrap-shipped-"))
        source_upload.lay_out(files, folder)

    def _local(self, argument: Any) -> Any:
        if not isinstance(argument, BackendSpec):
            return argument
        where, _, name = argument.target.rpartition(":")
        if (path := Path(where)) not in self._folders:
            return argument
        return replace(argument, target=f"{self._folders[path] / path.name}:{name}")

    async def _serve(self, request: Sequence[Any]) -> Reply:
        if request[0] in SERVICES:
            try:
                return "result", await self._embedders.serve(*request)
            except Exception as error:
                request = ("fail", describe(error))
        # The gateway's requests can overlap, but the driver answers one at a time.
        async with self._asking:
            self._events.put_nowait(("ask", request))
            return await self._answers.get()

    async def _run(self, method: str, arguments: Sequence[Any], timeout: float) -> None:
        try:
            local = [self._local(argument) for argument in arguments]
            event = await self._worker.call(method, local, self._serve, timeout)
        except WorkerDied as error:
            event = "died", str(error)
        except BackendError as error:
            event = "stopped", str(error)
        except Exception as error:
            event = "stopped", f"{method}: {describe(error)}"
        self._events.put_nowait(event)

    async def call(self, method: str, arguments: Sequence[Any], timeout: float) -> Reply:
        self._running = asyncio.create_task(self._run(method, arguments, timeout))
        return await self._events.get()

    async def answer(self, reply: Reply) -> Reply:
        self._answers.put_nowait(reply)
        return await self._events.get()

    async def stop(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])
        await self._worker.stop()
        self._cache.close()
        for folder in self._folders.values():
            shutil.rmtree(folder, ignore_errors=True)
