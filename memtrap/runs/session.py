"""What a run holds open: workers, models, caches and the stop signal. Jobs are scheduled here."""

import asyncio
from collections.abc import AsyncIterable, Awaitable, Callable, Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from memtrap.backends.commits import commit_of
from memtrap.backends.spec import BackendSpec
from memtrap.backends.workers.backend_runner import Description
from memtrap.backends.workers.local import ProcessWorker, ThreadWorker
from memtrap.backends.workers.pool import Extractor, Pool
from memtrap.backends.workers.shared import SharedGroup
from memtrap.base.cache import Cache
from memtrap.base.environment import Environment
from memtrap.base.errors import InputError, RunStopped
from memtrap.base.light_install import require
from memtrap.base.notices import notice
from memtrap.base.options import BackendOptions, CallOptions
from memtrap.base.redaction import hidden
from memtrap.embedding.embedder import Embedders
from memtrap.embedding.encoders import is_symmetric, usable_cores
from memtrap.models.cached import Cached
from memtrap.models.chat import ModelSettings
from memtrap.models.registry import ModelRegistry, engine_of
from memtrap.models.stop_signal import StopSignal
from memtrap.runs.ledger import StoreLedger
from memtrap.runs.manifest import BackendInfo
from memtrap.runs.memory_model import MemoryCalls
from memtrap.runs.plan import plan_memory_model
from memtrap.runs.store import Store

Job = TypeVar("Job")


def _busy_workers() -> int:
    return min(usable_cores(), 4)


class Session:
    def __init__(
        self,
        backends: BackendOptions,
        calls: CallOptions,
        environment: Environment,
        dry_run: bool = False,
    ) -> None:
        self._backends, self.calls, self.environment = backends, calls, environment
        self.stop, self._dry_run = StopSignal(), dry_run
        # Of the calls that constructors make before there is a run to record them.
        self._early = StoreLedger(None, self.stop)
        self.described: dict[str, Description] = {}
        # One for all the settings of a grid.
        self._groups: dict[str, SharedGroup] = {}
        self.models: ModelRegistry
        self._closers: list[Callable[[], Awaitable[None]]] = []
        self._embeddings: Cache | None = None

    @property
    def _embeddings_file(self) -> Path | None:
        folder = self.environment.cache_dir(self.calls.cache_dir)
        return None if self.calls.no_cache else folder / "embeddings.sqlite"

    @cached_property
    def embedders(self) -> Embedders:
        self._embeddings = Cache(self._embeddings_file)
        return Embedders(self._embeddings)

    @cached_property
    def pool(self) -> Pool:
        pool = self._cluster_pool() if self._backends.engine == "ray" else self._local_pool()
        # The pool closes before the cluster that it runs on.
        self._closers.insert(0, pool.close)
        return pool

    def _local_pool(self) -> Pool:
        options = self._backends
        if options.ray_address:
            raise InputError("--ray-address is for --engine ray. Add that, or drop the address.")
        size = options.workers
        if size is None:
            # A backend that extracts mostly waits, so it can use more workers than cores.
            size = options.backend_concurrency or (8 if options.memory_model else _busy_workers())
        worker = partial(ProcessWorker if size else ThreadWorker, self.environment.for_backends())
        return Pool(worker, max(size, 1), self.embedders, options.backend_timeout)

    def _cluster_pool(self) -> Pool:
        from memtrap.backends.workers.ray_cluster import Cluster, RayWorker

        options = self._backends
        if options.workers == 0:
            raise InputError("--workers 0 runs in this process. Drop it, or drop --engine ray.")
        address = options.ray_address or self.environment.get("RAY_ADDRESS") or "auto"
        cluster = Cluster(address, self._embeddings_file, self.environment.for_backends())
        self._closers.append(cluster.close)
        worker, size = partial(RayWorker, cluster), options.workers or cluster.cpus
        return Pool(worker, size, self.embedders, options.backend_timeout, remote=True)

    @cached_property
    def _early_model(self) -> Cached:
        settings = plan_memory_model(self._backends, self.environment)
        assert settings
        models = ModelRegistry(self.calls, self.environment, self.stop, self._early)
        self._closers.append(models.close)
        return models[settings]

    async def check_backends(self, specs: list[BackendSpec]) -> list[BackendInfo]:
        """Build each backend once. A fault here is an InputError, before the run starts."""
        name = self._backends.memory_model
        model = None if self._dry_run else lambda: self._early_model
        told: set[tuple[str, str]] = set()
        for spec in specs:
            extractor = MemoryCalls(name, model, spec.label) if name else None
            if not is_symmetric(spec.embedder):
                require(f"The embedder {spec.embedder}", "sentence_transformers")
            described = self.described[spec.label] = await self.pool.describe(spec, extractor)
            if described.traits.metered is False and self.calls.max_cost is not None:
                raise InputError(
                    f'--max-cost cannot be kept: the backend "{spec.label}" pays for calls of its '
                    "own. Let it use --memory-model and the shared embedder, or drop --max-cost."
                )
            self._make_room(spec, described)
            if (text := described.traits.notice) and (spec.given_label, text) not in told:
                told.add((spec.given_label, text))
                notice(text)
        return [self._info(spec, self.described[spec.label]) for spec in specs]

    def follows_budget(self, label: str | None) -> bool:
        return label in self.described and self.described[label].traits.follows_budget

    def _make_room(self, spec: BackendSpec, described: Description) -> None:
        """Say how many of a backend's instances may be open, and whether they share processes."""
        options, at_once = self._backends, described.traits.concurrency
        waits = options.memory_model and described.uses_model and described.traits.shares_process
        if waits and options.engine == "local" and options.workers != 0:
            size, variables = options.workers or _busy_workers(), self.environment.for_backends()
            group = self._groups.setdefault(spec.given_label, SharedGroup(spec, size, variables))
            self.pool.shared[spec.label] = group
            # While some compute, the others keep the model busy.
            at_once = min(at_once, 2 * self.calls.concurrency)
        self.pool.limit(spec, options.backend_concurrency or at_once)

    def _info(self, spec: BackendSpec, described: Description) -> BackendInfo:
        embeds = described.embeds_ahead or (described.takes_context and "embedder" in spec.options)
        # A notebook's class is in no file.
        files = [] if spec.pickled and not spec.file else [spec.file, *map(Path, described.files)]
        commit, dirty = commit_of([path for path in files if path])
        return BackendInfo(
            label=spec.label,
            target=spec.target,
            options=hidden(spec.options, described.public_options),
            public_options=described.public_options,
            source_hash=described.source_hash,
            embedder=self.embedders[spec.embedder].identity if embeds else None,
            mode=described.traits.mode,
            exempt_from_k=described.traits.exempt_from_k,
            metered=bool(described.traits.metered),
            details=described.shown_details,
            python=described.python if spec.python else None,
            packages=described.packages,
            commit=commit,
            dirty=dirty,
            grid=spec.grid,
            swept=list(spec.swept),
        )

    def open_models(self, models: list[ModelSettings], store: Store | None) -> None:
        """Open the models. Calls are recorded in `store`, and what it has spent counts."""
        if store:
            for call in self._early.unstored:
                store.append(call)
        spent = sum(call.charged for call in (store.calls() if store else self._early.unstored))
        ledger = StoreLedger(store, self.stop)
        self.models = ModelRegistry(self.calls, self.environment, self.stop, ledger, spent)
        self._closers.append(self.models.close)
        for settings in models:
            _ = self.models[settings]

    def extractor(self, settings: ModelSettings | None, *caller: str) -> Extractor | None:
        """The memory model for one `caller`: a backend, a dataset and a sample."""
        return MemoryCalls(settings.name, self.models[settings], *caller) if settings else None

    def width(self, models: list[ModelSettings]) -> int:
        """How many trials to keep under way, so that no model waits for work."""
        return max(self.calls.concurrency * 3, 32, *(engine_of(m.name).queue_size for m in models))

    async def unless_stopped(self, work: Awaitable[None]) -> None:
        """Run `work`. A stop ends it but not its neighbours, whose paid calls must land."""
        try:
            await work
        except RunStopped as error:
            self.stop.set(error)

    async def together(self, work: Iterable[Awaitable[None]]) -> None:
        await asyncio.gather(*map(self.unless_stopped, work))
        self.stop.check()

    async def schedule(
        self, jobs: AsyncIterable[Job], do: Callable[[Job], Awaitable[None]], at_once: int
    ) -> None:
        """Stream `jobs` through `do`, until they end or the run is stopped."""
        slots = asyncio.Semaphore(at_once)

        async def one(job: Job) -> None:
            try:
                await self.unless_stopped(do(job))
            finally:
                slots.release()

        try:
            async with asyncio.TaskGroup() as tasks:
                async for job in jobs:
                    await slots.acquire()
                    if self.stop.reason:
                        break
                    tasks.create_task(one(job))
        except ExceptionGroup as group:
            raise group.exceptions[0] from None

    async def aclose(self) -> None:
        for close in self._closers:
            await close()
        if self._embeddings:
            self._embeddings.close()
