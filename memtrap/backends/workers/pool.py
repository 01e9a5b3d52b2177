"""Lends workers to histories, and serves the backends' embeddings and model calls."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext
from typing import Any, Protocol

from memtrap.backends.contract import Memory
from memtrap.backends.spec import BackendSpec
from memtrap.backends.workers.backend_runner import Description, Reply
from memtrap.backends.workers.group import Slot, WorkerGroup
from memtrap.backends.workers.local import Evicted, Worker, WorkerDied
from memtrap.backends.workers.shared import SharedGroup
from memtrap.base.errors import BackendError, InputError, RunStopped, describe
from memtrap.base.notices import notice
from memtrap.embedding.embedder import SERVICES, Embedders
from memtrap.samples.turn import Turn

# Start-up and imports are not what --backend-timeout is about.
_LEAST_OPEN_SECONDS = 60
# On a cluster, a history is given up when this many workers have died on it.
_CLUSTER_TRIES = 3
# A shared process that is killed from outside dies on whichever history comes next.
_SHARED_TRIES = 2


class Extractor(Protocol):
    """The memory model, as the driver runs it."""

    name: str
    # The one that calls are put down to.
    sample: str | None
    # Of its calls so far, in and out, whether cached or not.
    tokens: int

    async def complete(
        self, messages: list[dict[str, Any]], json: bool
    ) -> tuple[str, Callable[[bool], None]]:
        """The reply, and a function to tell whether it passed its check, and so is cached."""

    async def chat(
        self, body: dict[str, Any]
    ) -> tuple[dict[str, Any] | None, str | None, Callable[[bool], None]]:
        """A request's reply in OpenAI's format, unless it was refused; what is wrong with it, if
        anything; and a function to tell that the system handled that, so that it is cached.
        """


class Instance:
    """One instance in a worker. Its methods raise BackendError."""

    def __init__(
        self,
        group: WorkerGroup | SharedGroup,
        embedders: Embedders,
        extractor: Extractor | None,
        timeout: float,
        tries: int,
    ) -> None:
        self._group, self._timeout, self._tries = group, timeout, tries
        self._embedders, self.extractor = embedders, extractor
        self._slot: Slot | None = None
        self._settlers: list[Callable[[bool], None]] = []
        self._failure: Exception | None = None
        # A gateway call can fail between our calls; all that is asked afterwards is then in doubt.
        self._background_failure: Exception | None = None
        self._idle = False
        # The calls so far, which bring a new worker to where a dead one was.
        self._past: list[tuple[str, Sequence[Any], float]] = []
        # What each instance that was opened, and not closed, may have left on a server.
        self.leftovers: list[Any] = []

    async def _service(self, name: str, *arguments: Any) -> Any:
        if name in SERVICES:
            return await self._embedders.serve(name, *arguments)
        if name == "fail":
            raise BackendError(arguments[0])
        if name == "settle":
            return self._settlers[arguments[0]](arguments[1])
        if self.extractor is None:
            raise BackendError("it asked the gateway for a chat completion; add --memory-model")
        if self._slot is None or self._failure:
            # Nobody would use the reply, so it is not paid for.
            raise self._failure or BackendError("this instance is closed")
        if name == "chat":
            reply, flaw, settle = await self.extractor.chat(*arguments)
            if flaw:
                self._settlers.append(settle)
            return reply, flaw and (flaw, len(self._settlers) - 1)
        text, settle = await self.extractor.complete(*arguments)
        self._settlers.append(settle)
        return len(self._settlers) - 1, text

    async def _serve(self, request: Sequence[Any]) -> Reply:
        try:
            return "result", await self._service(*request)
        except Exception as error:
            self._failure = self._failure or error
            if self._idle:
                self._background_failure = self._failure
            return "error", describe(error)

    async def _send(self, method: str, arguments: Sequence[Any], timeout: float) -> Reply:
        assert self._slot
        self._failure = None if method == "close" else self._background_failure
        self._idle, worker = False, self._slot.worker
        reply = await worker.call(method, arguments, self._serve, timeout)
        self._idle = True
        if method == "open" and reply[0] == "result":
            kind, leftovers = await worker.call("leftovers", (), self._serve, timeout)
            self.leftovers.append(leftovers if kind == "result" else None)
        elif method == "close" and reply[0] == "result":
            del self.leftovers[-1:]
        return reply

    async def _catch_up(self) -> None:
        """Take a worker, and repeat on it the calls that its forerunner had finished."""
        self._slot = await self._group.take()
        for method, arguments, timeout in self._past:
            kind, value = await self._send(method, arguments, timeout)
            if kind != "result" or self._failure:
                # A half-built memory must not go on to answer questions.
                await self._slot.worker.stop()
                if isinstance(self._failure, RunStopped):
                    raise self._failure
                cause = describe(self._failure) if self._failure else value
                raise BackendError(f"{method}, repeated after its worker died: {cause}")

    async def _send_until_lived(self, *call: Any) -> Reply:
        deaths, tokens = 0, self.extractor.tokens if self.extractor else 0
        while True:
            opened = len(self.leftovers)
            try:
                if self._slot is None:
                    await self._catch_up()
                    if self.extractor:
                        # Work that is repeated counts once.
                        self.extractor.tokens = tokens
                return await self._send(*call)
            except WorkerDied as death:
                assert self._slot
                # A lost node leaves dead workers among the idle ones; drawing one is no try.
                unopened = opened == len(self.leftovers) and (deaths or not self._past)
                was_idle = self._tries > 1 and self._slot.histories and unopened
                deaths += not (was_idle or isinstance(death, Evicted))
                if deaths >= self._tries or call[0] == "close":
                    raise
                await self.release()

    async def release(self) -> None:
        slot, self._slot = self._slot, None
        if slot:
            await self._group.give_back(slot)

    async def call(self, method: str, *arguments: Any, timeout: float = 0) -> Any:
        if self._slot and not self.alive:
            raise BackendError("its worker was stopped after an earlier fault")
        call = method, arguments, max(timeout, self._timeout)
        kind, value = await self._send_until_lived(*call)
        # A library may swallow a failed embedding or model call, and then look merely empty.
        if isinstance(self._failure, RunStopped):
            raise self._failure
        if self._failure:
            raise BackendError(f"{method}: {describe(self._failure)}")
        if kind == "stop":
            raise RunStopped(value)
        if kind == "input-error" and method in ("open", "describe"):
            raise InputError(value)
        if kind != "result":
            raise BackendError(f"{method}: {value}")
        if self._tries > 1:
            self._past.append(call)
        return value

    @property
    def alive(self) -> bool:
        return self._slot is not None and self._slot.worker.alive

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
        *,
        remote: bool = False,
    ) -> None:
        """`remote` workers embed for themselves, and are replaced if they die."""
        self._group, self._timeout, self._remote = WorkerGroup(new_worker), timeout, remote
        self.size, self.embedders = size, embedders
        self._free = asyncio.Semaphore(size)
        self._leftovers: list[tuple[BackendSpec, Any]] = []
        self._limits: dict[str, asyncio.Semaphore] = {}
        self._at_once: dict[str, int] = {}
        # The groups of the backends whose instances share processes, by label.
        self.shared: dict[str, SharedGroup] = {}
        self._source_hashes: dict[str, str] = {}
        self._close_failed: set[str] = set()

    def limit(self, spec: BackendSpec, concurrency: int) -> None:
        """The settings of a grid have one limit, since their instances may share state."""
        label = spec.given_label
        self._at_once[label] = min(concurrency, self._at_once.get(label, concurrency))
        self._limits[label] = asyncio.Semaphore(self._at_once[label])

    @asynccontextmanager
    async def _lease(
        self, extractor: Extractor | None = None, shared: SharedGroup | None = None
    ) -> AsyncIterator[Instance]:
        async with nullcontext() if shared else self._free:
            tries = _SHARED_TRIES if shared else _CLUSTER_TRIES if self._remote else 1
            group = shared or self._group
            backend = Instance(group, self.embedders, extractor, self._timeout, tries)
            try:
                yield backend
            finally:
                await backend.release()

    @asynccontextmanager
    async def open(
        self, spec: BackendSpec, extractor: Extractor | None = None, *, probe: bool = False
    ) -> AsyncIterator[Instance]:
        """A fresh instance, closed afterwards. Only a probe's faults are input errors."""
        limit = self._limits.setdefault(spec.given_label, asyncio.Semaphore(1))
        async with limit, self._lease(extractor, self.shared.get(spec.label)) as backend:
            try:
                arguments = spec, extractor and extractor.name, self._source_hashes.get(spec.label)
                await backend.call("open", *arguments, timeout=_LEAST_OPEN_SECONDS)
            except InputError as error:
                raise error if probe else BackendError(str(error)) from None
            try:
                yield backend
            finally:
                await self._close(spec, backend)

    async def _close(self, spec: BackendSpec, backend: Instance) -> None:
        try:
            if backend.alive:
                await backend.call("close")
        except BackendError as error:
            if not (any(backend.leftovers) or isinstance(error, Evicted)):
                self._warn_of_leftovers(spec, error)
        finally:
            self._leftovers += [(spec, each) for each in backend.leftovers if each]

    def _warn_of_leftovers(self, spec: BackendSpec, error: Exception) -> None:
        if spec.label not in self._close_failed:
            notice(f'The backend "{spec.label}" may have left data behind. {error}')
        self._close_failed.add(spec.label)

    async def _clean_up(self) -> None:
        """Done last, when the server has finished whatever a killed worker had asked of it."""
        waiting, self._leftovers = self._leftovers, []
        failed = set()
        for spec, leftovers in waiting:
            try:
                if spec.label not in failed:
                    async with asyncio.timeout(_LEAST_OPEN_SECONDS), self._lease() as backend:
                        await backend.call("clean_up", spec, leftovers, timeout=_LEAST_OPEN_SECONDS)
            except (BackendError, RunStopped, TimeoutError) as error:
                failed.add(spec.label)
                self._warn_of_leftovers(spec, BackendError(f"{leftovers}: {describe(error)}"))

    async def describe(self, spec: BackendSpec, extractor: Extractor | None) -> Description:
        """Build one instance, to find a bad import or option before any cost."""
        try:
            async with self.open(spec, extractor, probe=True) as backend:
                description: Description = await backend.call("describe", spec)
        except RunStopped as error:
            raise InputError(str(error)) from None
        except BackendError as error:
            cause = str(error).removeprefix("open: ").rstrip(".")
            raise InputError(
                f'The backend "{spec.label}" cannot be built: {cause}. '
                "Check its constructor and --option."
            ) from None
        self._source_hashes[spec.label] = description.source_hash
        return description

    async def embed_ahead(
        self, spec: BackendSpec, histories: Sequence[Sequence[Turn]], queries: Sequence[str]
    ) -> None:
        """Embed many histories in one go, which is faster than one by one."""
        if self._remote:
            return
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
        try:
            await self._clean_up()
        finally:
            shared = (group.close() for group in self.shared.values())
            await asyncio.gather(self._group.close(), *shared)
