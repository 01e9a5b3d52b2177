"""Lends workers to histories, and serves the backends' embeddings and model calls."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, Protocol

from memtrap.errors import InputError, RunStopped, describe
from memtrap.memory.contract import Memory
from memtrap.memory.embedder import Embedders
from memtrap.memory.host import BackendError, Description, Reply
from memtrap.memory.spec import BackendSpec
from memtrap.memory.workers import Worker
from memtrap.notices import notice
from memtrap.samples.turn import Turn

# A worker is replaced after this many histories, which bounds what a backend can leak.
_HISTORIES_A_WORKER = 500
# Start-up and imports are not what --backend-timeout is about.
_LEAST_OPEN_SECONDS = 60


class Extractor(Protocol):
    """The memory model, as the driver runs it."""

    async def __call__(
        self, messages: list[dict[str, Any]], json: bool
    ) -> tuple[str, Callable[[], None]]:
        """The reply, and a function that caches it."""


@dataclass
class _Slot:
    worker: Worker
    histories: int = 0


class Backend:
    """One instance in a worker. Its methods raise BackendError."""

    def __init__(
        self, worker: Worker, embedders: Embedders, extractor: Extractor | None, timeout: float
    ) -> None:
        self._worker, self._timeout = worker, timeout
        self._embedders, self._extractor = embedders, extractor
        self._keepers: list[Callable[[], None]] = []
        self._failure: Exception | None = None

    async def _service(self, name: str, *arguments: Any) -> Any:
        if name == "embed":
            embedder, texts, query = self._embedders[arguments[0]], *arguments[1:]
            return await asyncio.to_thread(embedder.embed, texts, query=query)
        if name == "split":
            return await asyncio.to_thread(self._embedders[arguments[0]].split, arguments[1])
        if name == "keep":
            return self._keepers[arguments[0]]()
        assert self._extractor
        text, keep = await self._extractor(*arguments)
        self._keepers.append(keep)
        return len(self._keepers) - 1, text

    async def _serve(self, request: Sequence[Any]) -> Reply:
        try:
            return "result", await self._service(*request)
        except Exception as error:
            self._failure = self._failure or error
            return "error", describe(error)

    async def call(self, method: str, *arguments: Any, timeout: float = 0) -> Any:
        if not self._worker.alive:
            raise BackendError("its worker was stopped after an earlier fault")
        self._failure = None
        timeout = max(timeout, self._timeout)
        kind, value = await self._worker.call(method, arguments, self._serve, timeout)
        # A library may swallow a failed embedding or model call, and then look merely empty.
        if isinstance(self._failure, RunStopped):
            raise self._failure
        if self._failure:
            raise BackendError(f"{method}: {describe(self._failure)}")
        if kind == "input-error" and method in ("open", "describe"):
            raise InputError(value)
        if kind != "result":
            raise BackendError(f"{method}: {value}")
        return value

    @property
    def alive(self) -> bool:
        return self._worker.alive

    async def ingest(self, turns: Sequence[Turn]) -> float:
        """Returns the seconds that it took."""
        return float(await self.call("ingest", turns))

    async def retrieve(self, query: str, k: int) -> tuple[list[Memory], float]:
        """The memories as returned, even if more than `k`, and the seconds that it took."""
        memories, seconds = await self.call("retrieve", query, k)
        return memories, seconds


class Pool:
    def __init__(
        self,
        new_worker: Callable[[], Worker],
        size: int,
        embedders: Embedders,
        timeout: float,
    ) -> None:
        self._new_worker, self._timeout = new_worker, timeout
        self.size, self.embedders = size, embedders
        self._free = asyncio.Semaphore(size)
        self._idle: list[_Slot] = []
        self._limits: dict[str, asyncio.Semaphore] = {}
        self._close_failed: set[str] = set()

    def limit(self, spec: BackendSpec, concurrency: int) -> None:
        self._limits[spec.label] = asyncio.Semaphore(concurrency)

    @asynccontextmanager
    async def _lease(self, extractor: Extractor | None = None) -> AsyncIterator[Backend]:
        async with self._free:
            slot = self._idle.pop() if self._idle else _Slot(self._new_worker())
            try:
                yield Backend(slot.worker, self.embedders, extractor, self._timeout)
            finally:
                slot.histories += 1
                if slot.worker.alive and slot.histories < _HISTORIES_A_WORKER:
                    self._idle.append(slot)
                else:
                    await slot.worker.stop()

    @asynccontextmanager
    async def open(
        self, spec: BackendSpec, extractor: Extractor | None = None, *, probe: bool = False
    ) -> AsyncIterator[Backend]:
        """A fresh instance, closed afterwards. Only a probe's faults are input errors."""
        limit = self._limits.setdefault(spec.label, asyncio.Semaphore(1))
        async with limit, self._lease(extractor) as backend:
            try:
                await backend.call("open", spec, bool(extractor), timeout=_LEAST_OPEN_SECONDS)
            except InputError as error:
                raise error if probe else BackendError(str(error)) from None
            try:
                yield backend
            finally:
                await self._close(spec, backend)

    async def _close(self, spec: BackendSpec, backend: Backend) -> None:
        try:
            if backend.alive:
                await backend.call("close")
        except BackendError as error:
            if spec.label not in self._close_failed:
                notice(f'The backend "{spec.label}" may have left data behind. {error}')
            self._close_failed.add(spec.label)

    async def describe(self, spec: BackendSpec, extractor: Extractor | None) -> Description:
        """Build one instance, to find a bad import or option before any cost."""
        try:
            async with self.open(spec, extractor, probe=True) as backend:
                description: Description = await backend.call("describe", spec)
        except BackendError as error:
            cause = str(error).removeprefix("open: ").rstrip(".")
            raise InputError(
                f'The backend "{spec.label}" cannot be built: {cause}. '
                "Check its constructor and --option."
            ) from None
        return description

    async def embed_ahead(
        self, spec: BackendSpec, histories: Sequence[Sequence[Turn]], queries: Sequence[str]
    ) -> None:
        """Embed many histories in one go, which is faster than one by one."""
        try:
            async with self._lease() as backend:
                texts = await backend.call("texts_to_embed", spec, histories)
        except BackendError:
            # Only speed is lost: a real fault shows again, and is recorded, at ingest.
            return
        embedder = self.embedders[spec.embedder]

        def embed() -> None:
            embedder.embed([piece for pieces in embedder.split(texts) for piece in pieces])
            embedder.embed(queries, query=True)

        await asyncio.to_thread(embed)

    async def close(self) -> None:
        idle, self._idle = self._idle, []
        await asyncio.gather(*(slot.worker.stop() for slot in idle))
