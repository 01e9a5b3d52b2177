"""Keeps the workers of a pool: starts them on demand, and hands out whichever is free first."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from memtrap.backends.workers.local import Worker
from memtrap.base.notices import notice

# A worker is replaced after this many histories, which bounds what a backend can leak.
_HISTORIES_A_WORKER = 500
_PATIENCE_SECONDS = 60


@dataclass
class Slot:
    worker: Worker
    histories: int = 0


class WorkerGroup:
    """Nobody waits for one particular new worker, since a full cluster may never place it."""

    def __init__(self, new_worker: Callable[[], Worker]) -> None:
        self._new_worker = new_worker
        self._idle: asyncio.LifoQueue[Slot | Exception] = asyncio.LifoQueue()
        self._starting: dict[Worker, asyncio.Task[None]] = {}
        self._waiting = self._lent = 0

    async def _start(self, worker: Worker) -> None:
        try:
            await worker.ready()
            self._idle.put_nowait(Slot(worker))
        except Exception as error:
            self._idle.put_nowait(error)
        del self._starting[worker]

    def _explain_wait(self) -> None:
        if not self._lent and self._waiting == 1:
            notice("No worker has started yet. The run waits until the cluster has a free CPU.")

    async def take(self) -> Slot:
        if self._idle.qsize() + len(self._starting) <= self._waiting:
            worker = self._new_worker()
            self._starting[worker] = asyncio.create_task(self._start(worker))
        self._waiting += 1
        reminder = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._explain_wait)
        try:
            slot = await self._idle.get()
        finally:
            self._waiting -= 1
            reminder.cancel()
        if isinstance(slot, Exception):
            raise slot
        self._lent += 1
        return slot

    async def give_back(self, slot: Slot) -> None:
        self._lent -= 1
        slot.histories += 1
        if slot.worker.alive and slot.histories < _HISTORIES_A_WORKER:
            self._idle.put_nowait(slot)
        else:
            await slot.worker.stop()

    async def close(self) -> None:
        workers = list(self._starting)
        for task in self._starting.values():
            task.cancel()
        self._starting.clear()
        while not self._idle.empty():
            if isinstance(slot := self._idle.get_nowait(), Slot):
                workers.append(slot.worker)
        await asyncio.gather(*(worker.stop() for worker in workers))
