"""Stops a run gently: calls in flight finish and are kept, and no new one starts."""

import asyncio
import contextlib
import threading
from contextvars import ContextVar

from memtrap.base.errors import RunStopped

# Set, from any thread, by a door whose client has cancelled the run that it started.
CANCELLED: ContextVar[threading.Event | None] = ContextVar("cancelled", default=None)


class StopSignal:
    def __init__(self) -> None:
        self._reason: RunStopped | None = None
        self._event, self._cancelled = asyncio.Event(), CANCELLED.get()

    @property
    def reason(self) -> RunStopped | None:
        if self._reason is None and self._cancelled and self._cancelled.is_set():
            self._reason = RunStopped("The client cancelled the run.")
        return self._reason

    def set(self, reason: RunStopped) -> RunStopped:
        """The first reason is the one that the user sees."""
        self._reason = self.reason or reason
        self._event.set()
        return reason

    def check(self) -> None:
        if self.reason:
            raise RunStopped(str(self.reason))

    async def sleep(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._event.wait(), seconds)
        self.check()
