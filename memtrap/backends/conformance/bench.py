"""What the checks of `adapters check` work with: instances in workers, as in a run."""

import contextlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from memtrap.backends.conformance.histories import Story
from memtrap.backends.contract import Memory, Traits
from memtrap.backends.spec import BackendSpec
from memtrap.backends.workers.pool import Extractor, Instance, Pool
from memtrap.base.errors import BackendError
from memtrap.samples.turn import Turn

# More than any history here holds, so that no check depends on how well a backend ranks.
EVERYTHING = 50


class Fault(Exception):
    """A run's numbers would be wrong."""


class Doubt(Exception):
    """A run's numbers may mislead. Its arguments are the finding and, if special, the cure."""


class Untestable(Exception):
    """The check does not apply to this backend."""


async def search(backend: Instance, query: str, k: int = EVERYTHING) -> list[Memory]:
    memories, _ = await backend.call("retrieve", query, k, False)
    return [memory for memory in memories if memory.text.strip()]


async def ask_all(backend: Instance, told: Story) -> list[Memory]:
    return [memory for question in told.questions for memory in await search(backend, question)]


async def recalled(backend: Instance, told: Story) -> set[int]:
    """The turns of `told` that its questions bring back."""
    return told.told_in(await ask_all(backend, told))


@dataclass
class Bench:
    pool: Pool
    spec: BackendSpec
    traits: Traits
    extractor: Extractor | None
    settle: float
    # Learnt by the checks: whether it gives any turn back, and whether word for word.
    recalls: bool = False
    verbatim: bool = False

    @contextlib.asynccontextmanager
    async def instance(self, *batches: Sequence[Turn]) -> AsyncIterator[Instance]:
        """A fresh instance that has ingested `batches`. Unlike a run, it raises if `close` does."""
        async with self.pool.open(self.spec, self.extractor) as backend:
            for turns in batches:
                await backend.ingest(turns)
            yield backend
            await backend.call("close")

    @contextlib.asynccontextmanager
    async def two_in_one_worker(self) -> AsyncIterator[Instance]:
        """A worker with room for a second instance; its method `swap` goes between them."""
        async with self.instance() as backend:
            try:
                yield backend
            finally:
                if backend.alive:
                    await backend.call("swap")
                    with contextlib.suppress(BackendError):
                        await backend.call("close")
                if backend.alive:
                    await backend.call("swap")

    async def open_another(self, backend: Instance) -> None:
        await backend.call("open", self.spec, self.extractor and self.extractor.name)

    def needs_recall(self) -> None:
        if not self.recalls:
            raise Untestable("it retrieves nothing")
