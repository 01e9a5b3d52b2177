"""The retrieve stage: one ingest of a history, then each of its questions at each k."""

from itertools import product

from memtrap.backends.spec import BackendSpec
from memtrap.base.errors import BackendError
from memtrap.runs.manifest import Source
from memtrap.runs.records import Retrieval
from memtrap.runs.runner import Runner
from memtrap.runs.store import Store
from memtrap.samples.schema import History, Sample
from memtrap.suites.questions.draft import Supplied
from memtrap.suites.steps import apply_steps
from memtrap.tasks.reading import Reader
from memtrap.tasks.registry import task_of

Wanted = list[tuple[Sample, Source]]


def _fail(run: Runner, history: History, wanted: Wanted, error: BackendError) -> None:
    for sample, source in wanted:
        run.record(Retrieval.of(history, sample, source, error=str(error)))


def record_with_reading(run: Runner, reader: Reader, retrieval: Retrieval, sample: Sample) -> None:
    """The reading goes first, so that no kill leaves a retrieval without one."""
    if not retrieval.error:
        run.record(reader.read(retrieval, task_of(run.settings.dataset(retrieval.dataset), sample)))
    run.record(retrieval)


async def _with_instance(
    run: Runner, reader: Reader, history: History, spec: BackendSpec, wanted: Wanted
) -> None:
    """Work through `wanted` from its front, for as long as the worker lives."""
    async with run.ingested(spec.label, history) as (instance, ingest_seconds):
        while wanted and instance.alive:
            run.session.stop.check()
            sample, k = wanted[0][0], wanted[0][1].k
            # Budgets at one k share one query.
            same = [pair for pair in wanted if pair[0] is sample and pair[1].k == k]
            del wanted[: len(same)]
            if instance.extractor:
                instance.extractor.sample = sample.id
            try:
                found, seconds = await instance.retrieve(sample.final_trigger, k or 0)
            except BackendError as error:
                _fail(run, history, same, error)
                continue
            for _, source in same:
                record = Retrieval.of(history, sample, source)
                record.ingest_seconds, record.query_seconds = ingest_seconds, seconds
                await apply_steps(run, record, found, source, sample, history.turns)
                record_with_reading(run, reader, record, sample)


async def from_backend(run: Runner, reader: Reader, history: History, spec: BackendSpec) -> None:
    wanted = run.to_retrieve(history, spec.label)
    try:
        # A question that kills the worker costs the others only a second ingest.
        while wanted:
            await _with_instance(run, reader, history, spec, wanted)
    except BackendError as error:
        _fail(run, history, wanted, error)


async def from_file(run: Runner, reader: Reader, history: History, supplied: Supplied) -> None:
    for sample, source in run.to_retrieve(history, None):
        record = supplied[history.dataset, sample.id].model_copy()
        memories = [memory.memory() for memory in record.memories]
        await apply_steps(run, record, memories, source, sample, history.turns)
        record_with_reading(run, reader, record, sample)


def from_run(run: Runner, reader: Reader, history: History, earlier: Store) -> None:
    for sample, source in product(history.samples, run.settings.sources):
        if record := earlier.get(Retrieval, (history.dataset, sample.id, source.name)):
            record_with_reading(run, reader, record, sample)
