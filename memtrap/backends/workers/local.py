"""The driver's side of a worker: a process that can be killed, or a thread for debugging."""

from __future__ import annotations

import asyncio
import contextlib
import os
import pickle
import signal
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Protocol

from memtrap.backends.importing import hide_neighbours
from memtrap.backends.workers.backend_runner import BackendError, BackendRunner, Reply
from memtrap.backends.workers.gateway import Gateway, Serve
from memtrap.backends.workers.process import HEADER, frame

_SHORTEST_WAIT = 0.01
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
        self._gateway = Gateway()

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

    async def _converse(self, process: asyncio.subprocess.Process, message: object) -> Reply:
        assert process.stdin and process.stdout
        try:
            while True:
                process.stdin.write(frame(message))
                size = HEADER.unpack(await process.stdout.readexactly(HEADER.size))[0]
                kind, value = pickle.loads(await process.stdout.readexactly(size))
                if kind != "ask":
                    self._busy = False
                    return kind, value
                message = await self._gateway.serve(value)
        except (asyncio.IncompleteReadError, ConnectionError):
            return "died", None

    async def call(
        self, method: str, arguments: Sequence[Any], serve: Serve, timeout: float
    ) -> Reply:
        process = self._process = self._process or await self._start()
        gateway, self._busy = self._gateway, True
        gateway.begin(method, arguments, serve)
        deadline = gateway.own_time() + timeout
        talk = asyncio.create_task(self._converse(process, (method, arguments)))
        try:
            while not talk.done():
                if (left := deadline - gateway.own_time()) <= 0:
                    raise timed_out(method, timeout)
                await asyncio.wait([talk], timeout=max(left, _SHORTEST_WAIT))
            await gateway.settle()
            kind, value = talk.result()
        finally:
            talk.cancel()
            if self._busy:
                await self.stop()
        if kind == "died":
            raise WorkerDied(f"the worker died during {method} (exit status {process.returncode})")
        return kind, value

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
            await self._gateway.close()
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
        self._gateway = Gateway()

    async def ready(self) -> None:
        pass

    def _ask(self, *request: Any) -> Any:
        answer = self._gateway.serve(request)
        kind, value = asyncio.run_coroutine_threadsafe(answer, self._loop).result()
        if kind != "result":
            raise BackendError(value)
        return value

    async def call(
        self, method: str, arguments: Sequence[Any], serve: Serve, timeout: float
    ) -> Reply:
        self._gateway.begin(method, arguments, serve)
        reply = await self._loop.run_in_executor(
            self._thread, self._runner.handle, method, arguments
        )
        await self._gateway.settle()
        return reply

    async def stop(self) -> None:
        self.alive = False
        self._thread.shutdown(wait=False)
        # Left on the import path, its folder would shadow a later backend's modules.
        hide_neighbours()
        for name in self._added:
            os.environ.pop(name, None)
        await self._gateway.close()
