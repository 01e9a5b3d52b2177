"""All tasks' metrics. The summary, terminal, tables, comparison and report iterate over them."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from memtrap.metrics.statistics import Share
from memtrap.tasks.common_metrics import COMMON
from memtrap.tasks.metric import Metric
from memtrap.tasks.registry import TASKS

# Those of answers come before those of retrieval, and a task's own before the common ones.
METRICS = sorted(
    dict.fromkeys([*COMMON, *(metric for task in TASKS for metric in task.declared)]),
    key=lambda metric: (metric.of_retrieval, metric in COMMON and not metric.graded),
)
BY_NAME = {metric.name: metric for metric in METRICS}
OF_ANSWERS = [metric for metric in METRICS if not metric.of_retrieval]
OF_RETRIEVAL = [metric for metric in METRICS if metric.of_retrieval]
MAJOR = [metric for metric in METRICS if not metric.minor]


class Shares(BaseModel):
    """Beside its own fields, it holds a share under the name of each of `metrics`."""

    model_config = ConfigDict(extra="allow")
    metrics: ClassVar[Sequence[Metric]] = OF_ANSWERS

    def __getitem__(self, metric: Metric) -> Share:
        return getattr(self, metric.name, None) or Share()


def measured(rows: Sequence[Shares], metrics: Iterable[Metric]) -> list[Metric]:
    """The metrics for which some row has a figure."""
    return [metric for metric in metrics if any(row[metric].n for row in rows)]
