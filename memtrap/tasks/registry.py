"""Every task. A new benchmark is one declaration, and one entry here."""

from memtrap.samples.dataset import DatasetInfo
from memtrap.samples.schema import Sample
from memtrap.tasks import cases, public, traps
from memtrap.tasks.task import Task
from memtrap.tasks.twins import task as twins

# A sample belongs to the first that holds it.
TASKS = (
    traps.TRAPS,
    public.MEMTRAPBENCH,
    public.LOCOMO,
    public.LONGMEMEVAL,
    public.MEMSYCO,
    cases.CASES,
    twins.TWINS_V2,
    twins.TWINS,
    twins.PAIRS,
    traps.HOUSEHOLD,
    traps.CUSTOM,
)
# What commands that measure a backend take when no data is named.
DEFAULT = twins.TWINS_V2
# By the name of a dataset that memtrap ships.
SHIPPED = {name: task for task in TASKS for name in task.data}


def task_of(dataset: DatasetInfo, sample: Sample) -> Task:
    return next(task for task in TASKS if task.holds(dataset, sample))
