"""The driver's side of a worker: a process that can be killed, or a thread for debugging."""

import asyncio
import contextlib
import json
import os
import pickle
import signal
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

from memtrap.backends.gateway.routes import Gateway, Serve
from memtrap.backends.importing import hide_neighbours
from memtrap.backends.spec import BackendSpec
from memtrap.backends.workers.backend_runner import BackendRunner, Loaded, Reply
from memtrap.backends.workers.process import HEADER, frame
from memtrap.base.errors import BackendError, describe

_SHORTEST_WAIT = 0.01


class WorkerDied(BackendError):
    """It crashed or was killed, which may be no fault of the backend's."""


class Evicted(WorkerDied):
    """Its process was lost while another instance was running in it."""


class Worker(Protocol):
    """A place where a `BackendRunner` runs. After a timeout or a crash it is no longer `alive`."""

    alive: bool

    async def ready(self) -> None:
        """Wait until it has a place to run. A local worker has one at once."""
        return

    async def call(
        self, method: str, arguments: Sequence[Any], serve: Serve, timeout: float
    ) -> Reply: ...

    async def stop(self) -> None: ...


def timed_out(method: str, timeout: float) -> BackendError:
    return BackendError(
        f"{method} took over {timeout:g} s; if it is only slow, raise --backend-timeout"
    )


def interpreter_of(spec: BackendSpec) -> tuple[str | None, str]:
    """The Python that a backend runs under, and the package that is lent to it."""
    where = spec.target.rpartition(":")[0]
    lends = spec.python and not where.endswith(".py")
    return spec.python, where.partition(".")[0] if lends else ""


async def start_process(
    python: str | None, package: str, variables: Mapping[str, str]
) -> asyncio.subprocess.Process:
    """Starts a worker under `python`, which is lent memtrap, its adapters and `package`."""
    found = {name: find_spec(name) for name in ("memtrap", "memtrap_adapters", package) if name}
    homes = {name: spec.origin for name, spec in found.items() if spec and spec.has_location}
    # The order of a set of strings must not change a system's prompts from run to run.
    environment = {"PYTHONHASHSEED": "0", **variables, **os.environ}
    if python:
        # The programs that it starts are its own environment's.
        environment["PATH"] = os.pathsep.join([os.path.dirname(python), *os.get_exec_path()])
    boot = Path(__file__).with_name("boot.py")
    try:
        process = await asyncio.create_subprocess_exec(
            *(python or sys.executable, "-P", boot, json.dumps(homes)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=environment,
            # Ctrl-C is for the driver, and a kill must reach the backend's own children.
            start_new_session=True,
            limit=1 << 22,
        )
    except OSError as error:
        raise BackendError(f"its worker does not start ({describe(error)})") from None
    assert process.stdin
    process.stdin.write(frame(None if python else sys.path))
    return process


async def exchange(
    process: asyncio.subprocess.Process, message: object, seat: int = 0, queued: float = 0
) -> Reply:
    """Sends a seat a message, and gives its next one: a request, or the end of its call."""
    assert process.stdin and process.stdout
    process.stdin.write(frame(message, seat, queued))
    size, sender, _ = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
    if sender != seat:
        raise WorkerDied("an instance used its context between calls; drop shares_process")
    reply: Reply = pickle.loads(await process.stdout.readexactly(size))
    return reply


async def end_process(process: asyncio.subprocess.Process, gently: bool) -> None:
    assert process.stdin
    process.stdin.close()
    try:
        if gently:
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


class ProcessWorker(Worker):
    """Runs backends in a fresh interpreter, since `multiprocessing` would rerun the user's script.

    It keeps a process for each `--backend-python`, and uses one at a time.
    """

    def __init__(self, variables: Mapping[str, str]) -> None:
        self.alive = True
        self._variables = variables
        self._processes: dict[tuple[str | None, str], asyncio.subprocess.Process] = {}
        self._current: tuple[str | None, str] = (None, "")
        self._busy = False
        self._gateway = Gateway()

    async def _process_for(self, arguments: Sequence[Any]) -> asyncio.subprocess.Process:
        """Gives the process of the backend that the call names, or else of the last one named."""
        if arguments and isinstance(spec := arguments[0], BackendSpec):
            self._current = interpreter_of(spec)
        if self._current not in self._processes:
            self._processes[self._current] = await start_process(*self._current, self._variables)
        return self._processes[self._current]

    async def _exchange(self, process: asyncio.subprocess.Process, message: object) -> Reply:
        return await exchange(process, message)

    async def _converse(self, process: asyncio.subprocess.Process, message: object) -> Reply:
        try:
            while True:
                kind, value = await self._exchange(process, message)
                if kind != "ask":
                    self._busy = False
                    return kind, value
                message = await self._gateway.serve(value)
        except (asyncio.IncompleteReadError, ConnectionError):
            return "died", None
        except (ImportError, AttributeError) as error:
            raise BackendError(
                f"it handed memtrap an object of its own ({describe(error)}); use plain data"
            ) from None

    async def call(
        self, method: str, arguments: Sequence[Any], serve: Serve, timeout: float
    ) -> Reply:
        process = await self._process_for(arguments)
        gateway, self._busy = self._gateway, True
        gateway.begin(method, arguments, serve)
        deadline = gateway.own_time() + timeout
        talk = asyncio.create_task(self._converse(process, (method, arguments)))
        try:
            while not talk.done():
                if (left := deadline - gateway.own_time()) <= 0:
                    cure = "if it is only slow, raise --backend-timeout"
                    raise BackendError(f"{method} took over {timeout:g} s; {cure}")
                await asyncio.wait([talk], timeout=max(left, _SHORTEST_WAIT))
            await gateway.settle()
            kind, value = gateway.less_embedding(method, talk.result())
        finally:
            talk.cancel()
            if self._busy:
                await self.stop()
        if kind == "died":
            raise WorkerDied(f"the worker died during {method} (exit status {process.returncode})")
        return kind, value

    async def stop(self) -> None:
        processes, self._processes, self.alive = self._processes, {}, False
        hung = self._current if self._busy else None
        try:
            await asyncio.gather(*(end_process(p, key != hung) for key, p in processes.items()))
        finally:
            await self._gateway.close()


class ThreadWorker(Worker):
    """Runs backends in a thread, for `--workers 0`. It cannot be killed, so has no timeout."""

    def __init__(self, variables: Mapping[str, str]) -> None:
        self.alive = True
        self._added = {name: v for name, v in variables.items() if name not in os.environ}
        os.environ.update(self._added)
        self._thread = ThreadPoolExecutor(1, "memtrap-backend")
        self._loop = asyncio.get_running_loop()
        self._runner = BackendRunner(self._ask, Loaded())
        self._gateway = Gateway()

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
        return self._gateway.less_embedding(method, reply)

    async def stop(self) -> None:
        self.alive = False
        self._thread.shutdown(wait=False)
        # Left on the import path, its folder would shadow a later backend's modules.
        hide_neighbours()
        for name in self._added:
            os.environ.pop(name, None)
        await self._gateway.close()
