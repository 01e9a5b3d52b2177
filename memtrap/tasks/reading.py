"""The stage `read`: decides what a retrieval's text says about its sample."""

from collections.abc import Callable, Iterator

from memtrap.runs.records import Reading, Retrieval
from memtrap.runs.store import Store
from memtrap.samples.schema import History, Sample
from memtrap.tasks.registry import task_of
from memtrap.tasks.task import Task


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
