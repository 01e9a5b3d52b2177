"""The driver's side of a worker: a process that can be killed, or a thread for debugging."""

from __future__ import annotations

import asyncio
import contextlib
import os
import pickle
import signal
import sys
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Protocol

from memtrap.backends.importing import hide_neighbours
from memtrap.backends.workers.backend_runner import BackendError, BackendRunner, Reply
from memtrap.backends.workers.process import HEADER, frame

# Answers a backend's request for an embedding or a model call.
Serve = Callable[[Sequence[Any]], Awaitable[Reply]]
_BOOT = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from memtrap.backends.workers.process import main; main()"
)


class WorkerDied(BackendError):
    """It crashed or was killed, which may be no fault of the backend's."""


class Worker(Protocol):
    """A place where a `BackendRunner` runs. After a timeout or a crash it is no longer `alive`."""

    alive: bool

    async def ready(self) -> None:
        """Wait until it has a place to run."""

    async def call(
        self, method: str, arguments: Sequence[Any], serve: Serve, timeout: float
    ) -> Reply: ...

    async def stop(self) -> None: ...


def timed_out(method: str, timeout: float) -> BackendError:
    return BackendError(
        f"{method} took over {timeout:g} s; if it is only slow, raise --backend-timeout"
    )


class ProcessWorker:
    """A fresh interpreter, not `multiprocessing`, which would run the user's script again."""

    def __init__(self, variables: Mapping[str, str]) -> None:
        self.alive = True
        self._variables = variables
        self._process: asyncio.subprocess.Process | None = None
        self._busy = False

    async def ready(self) -> None:
        pass

    async def _start(self) -> asyncio.subprocess.Process:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _BOOT, str(Path(__file__).parents[3])),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env={**self._variables, **os.environ},
            # Ctrl-C is for the driver, and a kill must reach the backend's own children.
            start_new_session=True,
            limit=1 << 22,
        )
        assert process.stdin
        process.stdin.write(frame(sys.path))
        return process

    async def call(
        self, method: str, arguments: Sequence[Any], serve: Serve, timeout: float
    ) -> Reply:
        process = self._process = self._process or await self._start()
        assert process.stdin and process.stdout
        message: object = (method, arguments)
        left, self._busy = timeout, True
        try:
            while True:
                # Time that the backend spends waiting for the driver is not held against it.
                start = time.monotonic()
                async with asyncio.timeout(left):
                    process.stdin.write(frame(message))
                    size = HEADER.unpack(await process.stdout.readexactly(HEADER.size))[0]
                    kind, value = pickle.loads(await process.stdout.readexactly(size))
                left -= time.monotonic() - start
                if kind != "ask":
                    self._busy = False
                    return kind, value
                message = await serve(value)
        except TimeoutError:
            raise timed_out(method, timeout) from None
        except (asyncio.IncompleteReadError, ConnectionError):
            await self.stop()
            raise WorkerDied(
                f"the worker died during {method} (exit status {process.returncode})"
            ) from None
        finally:
            if self._busy:
                await self.stop()

    async def stop(self) -> None:
        process, self._process, self.alive = self._process, None, False
        if process is None:
            return
        assert process.stdin
        process.stdin.close()
        try:
            if not self._busy:
                # An idle worker ends by itself, and runs its exit handlers.
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), 3)
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


class ThreadWorker:
    """`--workers 0`. A thread cannot be killed, so there is no timeout."""

    def __init__(self, variables: Mapping[str, str]) -> None:
        self.alive = True
        self._added = {name: v for name, v in variables.items() if name not in os.environ}
        os.environ.update(self._added)
        self._thread = ThreadPoolExecutor(1, "memtrap-backend")
        self._loop = asyncio.get_running_loop()
        self._runner = BackendRunner(self._ask)
        self._serve: Serve

    async def ready(self) -> None:
        pass

    def _ask(self, *request: Any) -> Any:
        async def serve() -> Reply:
            return await self._serve(request)

        kind, value = asyncio.run_coroutine_threadsafe(serve(), self._loop).result()
        if kind != "result":
            raise BackendError(value)
        return value

    async def call(
        self, method: str, arguments: Sequence[Any], serve: Serve, timeout: float
    ) -> Reply:
        self._serve = serve
        return await self._loop.run_in_executor(
            self._thread, self._runner.handle, method, arguments
        )

    async def stop(self) -> None:
        self.alive = False
        self._thread.shutdown(wait=False)
        # Left on the import path, its folder would shadow a later backend's modules.
        hide_neighbours()
        for name in self._added:
            os.environ.pop(name, None)
