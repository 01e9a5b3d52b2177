"""Seats many instances in a few processes, for backends that mostly wait for the memory model.

The instances of a process take turns: one runs until it asks the driver for something, or ends
its call. So they need not be thread-safe, and a hang or a crash is known to be the running one's.
"""

import asyncio
import time
from asyncio.subprocess import Process
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from memtrap.backends.spec import BackendSpec
from memtrap.backends.workers.backend_runner import Reply
from memtrap.backends.workers.group import HISTORIES_A_WORKER, Slot
from memtrap.backends.workers.local import (
    Evicted,
    ProcessWorker,
    end_process,
    exchange,
    interpreter_of,
    start_process,
)
from memtrap.backends.workers.process import frame


@dataclass(eq=False)
class _Host:
    process: Process
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    # How many instances it has had, and has now.
    histories: int = 0
    seated: int = 0
    lost: bool = False
    _ending: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return not self.lost and self.histories < HISTORIES_A_WORKER

    async def end(self) -> None:
        """Ends the process, however many seats ask for that. A lost one is killed at once."""
        self._ending = self._ending or asyncio.create_task(end_process(self.process, not self.lost))
        await self._ending


class _Seat(ProcessWorker):
    """A worker for one instance, with a gateway and a clock of its own, in a shared process."""

    def __init__(self, host: _Host) -> None:
        super().__init__({})
        host.histories += 1
        host.seated += 1
        self._host, self._number = host, host.histories

    async def _process_for(self, arguments: Sequence[Any]) -> Process:
        return self._host.process

    async def _exchange(self, process: Process, message: object) -> Reply:
        host, start = self._host, time.perf_counter()
        with self._gateway.clock_stopped():
            await host.turn.acquire()
        try:
            if host.lost:
                raise Evicted("its worker was lost to another history's fault")
            return await exchange(process, message, self._number, time.perf_counter() - start)
        except BaseException:
            host.lost = True
            raise
        finally:
            host.turn.release()

    async def stop(self) -> None:
        if not self.alive:
            return
        host, self.alive = self._host, False
        host.seated -= 1
        host.lost |= self._busy
        try:
            if host.lost or not (host.seated or host.is_open):
                await host.end()
            else:
                assert host.process.stdin
                host.process.stdin.write(frame(None, self._number))
        finally:
            await super().stop()


class SharedGroup:
    """Keeps up to `size` processes for one backend, and seats each instance in the emptiest."""

    def __init__(self, spec: BackendSpec, size: int, variables: Mapping[str, str]) -> None:
        self._spec, self._size, self._variables = spec, size, variables
        self._hosts: list[_Host] = []
        self._choosing = asyncio.Lock()

    async def take(self) -> Slot:
        async with self._choosing:
            hosts = self._hosts = [host for host in self._hosts if host.is_open]
            if len(hosts) < self._size and all(host.seated for host in hosts):
                process = await start_process(*interpreter_of(self._spec), self._variables)
                hosts.append(_Host(process))
            return Slot(_Seat(min(hosts, key=lambda host: host.seated)))

    async def give_back(self, slot: Slot) -> None:
        await slot.worker.stop()

    async def close(self) -> None:
        hosts, self._hosts = self._hosts, []
        await asyncio.gather(*(host.end() for host in hosts))
