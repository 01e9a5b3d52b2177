"""When a failed try is made again, and when a server counts as gone."""

import asyncio
import random
import time
from dataclasses import dataclass, field

from memtrap.base.errors import RunStopped
from memtrap.models.chat import ChatModel, ChatRequest, Completion, ModelError, ToolsRefused
from memtrap.models.faults import (
    Adapted,
    PassingFault,
    RateLimited,
    Refused,
    Unreachable,
    refuses_tools,
)
from memtrap.models.stop_signal import StopSignal

_LONGEST_WAIT, _LONGEST_RETRY_AFTER, _LONGEST_QUEUE = 30.0, 300.0, 600.0
# A restart is shorter than this, and one bad prompt is fewer calls.
OUTAGE_SECONDS, _OUTAGE_CALLS = 30.0, 4
_POLL_SECONDS = 2.0


def _pause(error: PassingFault, tries: int) -> float:
    if error.wait is not None:
        return error.wait
    if isinstance(error, RateLimited):
        # Five of these outlast a window of a minute.
        return min(0.6 * 3.0 ** min(tries - 1, 9), 2 * _LONGEST_WAIT) * random.uniform(1, 1.25)
    return min(0.5 * 2.0 ** min(tries - 1, 9), _LONGEST_WAIT) * random.uniform(0.75, 1.25)


@dataclass
class Retrying:
    model: ChatModel
    retries: int
    # A call keeps its slot while it waits, so that a struggling server gets no more.
    slots: asyncio.Semaphore
    stop: StopSignal
    # The model and its host, for a message that stops the run.
    where: str
    # When the server last showed life, when it began to fail after that, and for which calls.
    _alive: float | None = None
    _failing: float | None = None
    _failed: set[object] = field(default_factory=set)
    # Since when it has only told calls to wait.
    _waiting: float | None = None

    def _note_life(self) -> None:
        self._alive, self._failing = time.monotonic(), None
        self._failed.clear()

    def _note(self, error: PassingFault, call: object, began: float) -> None:
        """Raises if the server is gone."""
        if isinstance(error, RateLimited) or error.wait is not None:
            self._waiting = self._waiting or began
            if began - self._waiting > _LONGEST_QUEUE:
                raise RunStopped(f"every call has had to wait for ten minutes: {error}. Try later")
            return self._note_life()
        self._failing = self._failing or max(began, self._alive or 0)
        self._failed.add(call)
        seconds = time.monotonic() - self._failing
        many = isinstance(error, Unreachable) or len(self._failed) >= _OUTAGE_CALLS
        if many and seconds > OUTAGE_SECONDS:
            kind = Refused if isinstance(error, Unreachable) and not self._alive else RunStopped
            raise kind(f"no call has worked for {seconds:.0f} s: {error}. Check the server")

    async def _persist(self, request: ChatRequest) -> Completion:
        call, tries = object(), 0
        while True:
            began = time.monotonic()
            try:
                completion = await self.model.complete(request)
                self._note_life()
                self._waiting = None
                return completion
            except Adapted:
                continue
            except PassingFault as error:
                self._note(error, call, began)
                # A restart is no fault of this call, and uses none of its tries.
                if isinstance(error, Unreachable) and self._alive:
                    await self.stop.sleep(_POLL_SECONDS)
                    continue
                tries += 1
                pause = _pause(error, tries)
                if tries <= self.retries and pause <= _LONGEST_RETRY_AFTER:
                    await self.stop.sleep(pause)
                elif isinstance(error, Unreachable):
                    raise Refused(f"{error}. Check the URL, and that the server is up") from None
                else:
                    raise ModelError(f"{error} (tried {tries} times)") from None
            except ModelError:
                self._note_life()
                raise

    async def complete(self, request: ChatRequest) -> Completion:
        try:
            async with self.slots:
                return await self._persist(request)
        except (ModelError, RunStopped) as error:
            if self.stop.reason and str(error) == str(self.stop.reason):
                raise
            if request.tools and refuses_tools(str(error)):
                raise ToolsRefused(str(error)) from None
            if isinstance(error, ModelError):
                raise
            raise self.stop.set(type(error)(f"{self.where}: {error}.")) from None
