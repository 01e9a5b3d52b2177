"""Stops a run gently: calls in flight finish and are kept, and no new one starts."""

from __future__ import annotations

import asyncio
import contextlib

from memtrap.errors import RunStopped


class StopSignal:
    def __init__(self) -> None:
        self.reason: RunStopped | None = None
        self._event = asyncio.Event()

    def set(self, reason: RunStopped) -> RunStopped:
        """The first reason is the one that the user sees."""
        self.reason = self.reason or reason
        self._event.set()
        return reason

    def check(self) -> None:
        if self.reason:
            raise RunStopped(str(self.reason))

    async def sleep(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._event.wait(), seconds)
        self.check()
