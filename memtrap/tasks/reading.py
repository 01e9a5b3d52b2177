"""The stage `read`: decides what a retrieval's text says about its sample."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from memtrap.runs.records import Reading, Retrieval
from memtrap.runs.store import Store
from memtrap.samples.schema import History, Sample
from memtrap.tasks.registry import task_of
from memtrap.tasks.task import Task

NOT_WRITTEN, NOT_UPDATED, NOT_FOUND, CUT = "not_written", "not_updated", "not_found", "cut"
# Labels may differ between the halves of this share of pairs by chance.
_MOST_TOLD_APART = 0.05


def untraceable(readings: Iterable[Reading]) -> set[str]:
    """The sources with words of their own, or with labels that tell a pair's halves apart."""
    found: set[str] = set()
    pairs: dict[str, dict[object, list[str | None]]] = defaultdict(lambda: defaultdict(list))
    for reading in readings:
        if reading.needs_reader:
            found.add(reading.source)
        elif reading.pair:
            pairs[reading.source][reading.dataset, reading.pair].append(reading.own_words)
    for source, own in pairs.items():
        differ = [len(set(halves)) > 1 for halves in own.values() if len(halves) > 1]
        if sum(differ) > _MOST_TOLD_APART * len(differ):
            found.add(source)
    return found


def stage_of(
    sample: Sample, retrieval: Retrieval, uncut_is_right: object, store_is_right: bool | None
) -> str | None:
    """The step of a memory system that made a retrieval lead wrong, if that can be told."""
    if uncut_is_right:
        return CUT
    if store_is_right is None or retrieval.stored is None:
        return None
    if store_is_right:
        return NOT_FOUND
    if sample.kind == "trap":
        return NOT_UPDATED
    # The evidence is there, but stands as ended.
    notes = retrieval.stored.memories
    is_written = not retrieval.stored.turns.isdisjoint(sample.evidence_turns)
    is_ended = sample.stale_turns or any(note.ended for note in notes)
    return NOT_UPDATED if is_written and is_ended else NOT_WRITTEN


class Reader:
    """Reads one run's retrievals by today's scoring, or by none later than version `scoring`."""

    def __init__(self, store: Store, scoring: int | None = None) -> None:
        self._store, self._scoring = store, scoring
        self._by_task: dict[Task, Callable[[Retrieval], Reading]] = {}

    def _samples(self, task: Task) -> Iterator[tuple[History, Sample]]:
        for history in self._store.histories():
            dataset = self._store.settings.dataset(history.dataset)
            yield from ((history, s) for s in history.samples if task_of(dataset, s) is task)

    def read(self, retrieval: Retrieval, task: Task) -> Reading:
        scorings = task.scorings[: self._scoring]
        if task not in self._by_task:
            self._by_task[task] = scorings[-1](self._samples(task))
        return self._by_task[task](retrieval).model_copy(update={"scoring": len(scorings)})

    def read_with_stage(self, retrieval: Retrieval, sample: Sample) -> Reading:
        task = task_of(self._store.settings.dataset(retrieval.dataset), sample)
        reading = self.read(retrieval, task)
        if reading.leads_right is False:
            wider = retrieval.uncut, retrieval.stored
            uncut, stored = (self.read(each, task).leads_right if each else None for each in wider)
            reading.stage = stage_of(sample, retrieval, uncut, stored)
        return reading
