"""Checks that no history reaches another's instance: one after the other, or side by side."""

import contextlib
from collections.abc import Iterator

from memtrap.backends.conformance.bench import Bench, Doubt, Fault, Untestable, ask_all, recalled
from memtrap.backends.conformance.histories import Story, story
from memtrap.backends.workers.pool import Instance
from memtrap.base.errors import BackendError
from memtrap.base.text import shorten


async def _refuse_leak(backend: Instance, others: Story, whose: str) -> None:
    for memory in await ask_all(backend, others):
        if others.told_in([memory]):
            raise Fault(f'It returned "{shorten(memory.text, 80)}", which only {whose} was given.')


async def _refuse_loss(backend: Instance, own: Story, had: set[int], when: str) -> None:
    if had and not await recalled(backend, own):
        raise Fault(f"An instance lost its memories when another {when}.")


def _needs_recall(*had: set[int]) -> None:
    if not all(had):
        raise Untestable("untested: it recalled nothing of the story, so no leak could show")


@contextlib.contextmanager
def _second_instance(bench: Bench) -> Iterator[None]:
    """A store that locks out a second instance is loud, and sound while a run opens only one."""
    try:
        yield
    except BackendError as error:
        if bench.traits.concurrency > 1:
            raise
        raise Doubt(
            f"A second instance cannot work while the first is open: {error}",
            "Leave --backend-concurrency at 1 and name this backend once in a run, or give each "
            "instance its own store.",
        ) from None


async def isolation(bench: Bench) -> str:
    first, second = story("isolation-a"), story("isolation-b")
    async with bench.instance(first.turns) as backend:
        had = await recalled(backend, first)
    async with bench.instance() as backend:
        await _refuse_leak(backend, first, "an earlier, closed instance")
        # A store that is full from earlier runs may rank none of these turns high enough.
        unasked = await ask_all(backend, first)
    async with bench.instance(second.turns) as backend:
        await _refuse_leak(backend, first, "an earlier, closed instance")
    if unasked:
        finding = f'An instance that was given nothing returned "{shorten(unasked[0].text, 80)}".'
        # Text without sources may be a fixed line, such as "No memories".
        raise Fault(finding) if any(memory.sources for memory in unasked) else Doubt(finding)
    _needs_recall(had)
    return "a new instance knows nothing of a closed one"


async def overlap(bench: Bench) -> str:
    first, second = story("overlap-a"), story("overlap-b")
    async with bench.two_in_one_worker() as backend:
        await backend.ingest(first.turns)
        first_had = await recalled(backend, first)
        await backend.call("swap")
        with _second_instance(bench):
            await bench.open_another(backend)
            await backend.ingest(second.turns)
        await _refuse_leak(backend, first, "another open instance")
        second_had = await recalled(backend, second)
        await backend.call("swap")
        await _refuse_leak(backend, second, "another open instance")
        await _refuse_loss(backend, first, first_had, "was opened")
        await backend.call("close")
        await backend.call("swap")
        await _refuse_loss(backend, second, second_had, "was closed")
    _needs_recall(first_had, second_had)
    return "two open instances stay apart"


async def workers(bench: Bench) -> str:
    if bench.pool.size < 2:
        raise Untestable("it needs two workers")
    # New processes, in which a counter that names the stores starts at the same number.
    await bench.pool.close()
    first, second = story("workers-a"), story("workers-b")
    async with contextlib.AsyncExitStack() as later:
        async with bench.instance(first.turns) as one:
            first_had = await recalled(one, first)
            with _second_instance(bench):
                other = await later.enter_async_context(bench.instance(second.turns))
            await _refuse_leak(other, first, "an instance in another process")
            await _refuse_leak(one, second, "an instance in another process")
            await _refuse_loss(one, first, first_had, "was opened in another process")
            second_had = await recalled(other, second)
        await _refuse_loss(other, second, second_had, "was closed in another process")
    _needs_recall(first_had, second_had)
    return "instances in two processes stay apart"
