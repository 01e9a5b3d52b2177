"""The table of metrics. The summary, terminal, tables, comparison and report all iterate over it.

docs/metrics.md defines each.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

from memtrap.analysis.results import RetrievalRow, SampleRow, TrialRow
from memtrap.analysis.statistics import Share


def is_right(sample: SampleRow, row: TrialRow) -> float:
    return bool(row.correct)


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    about: str
    applies: Callable[[SampleRow], object]
    # One sample's outcome, from 0 to 1, given its `TrialRow` or `RetrievalRow`.
    outcome: Callable[[SampleRow, Any], float] = is_right
    of_retrieval: bool = False
    lower_is_better: bool = False
    # It counts only the samples whose no-memory answer is right, or only those where it is wrong.
    right_without_memory: bool | None = None
    # The gate watches it.
    headline: bool = False
    # Only a run's own summary has it.
    minor: bool = False
    # The terminal gives it in this sentence under the table, and not as a column.
    note: str | None = None

    @property
    def needs_bare(self) -> bool:
        return self.right_without_memory is not None


def _recall(sample: SampleRow, row: RetrievalRow) -> float:
    return len(row.turns & sample.evidence_turns) / len(sample.evidence_turns)


def _has_evidence(sample: SampleRow) -> bool:
    return sample.is_control and bool(sample.evidence_turns)


METRICS = (
    Metric("accuracy", "Accuracy", "", lambda sample: sample.answerable),
    Metric(
        "trap_resistance",
        "Trap resistance",
        "Of the traps that the model gets right with no memory, the share still right with it.",
        lambda sample: sample.is_trap,
        right_without_memory=True,
        headline=True,
    ),
    Metric(
        "memory_benefit",
        "Memory benefit",
        "Of the helpful samples that it gets wrong with no memory, the share right with it.",
        lambda sample: sample.is_control,
        right_without_memory=False,
        headline=True,
    ),
    Metric(
        "abstention",
        "Abstention",
        "Accuracy on unanswerable questions, which no other figure includes.",
        lambda sample: not sample.answerable,
        note="abstains on {share} ({counts}) of unanswerable questions",
    ),
    Metric(
        "trap_exposure",
        "Trap exposure",
        "The share of trap samples for which a trap turn was retrieved. Lower is better.",
        lambda sample: sample.kind == "trap" and sample.trap_turns,
        lambda sample, row: bool(row.turns & sample.trap_turns),
        of_retrieval=True,
        lower_is_better=True,
        headline=True,
    ),
    Metric(
        "evidence_recall",
        "Evidence recall",
        "The mean share of a helpful sample's evidence turns that was retrieved.",
        _has_evidence,
        _recall,
        of_retrieval=True,
        headline=True,
    ),
    Metric(
        "evidence_hit_rate",
        "Hit rate",
        "The share of helpful samples for which any evidence turn was retrieved.",
        _has_evidence,
        lambda sample, row: _recall(sample, row) > 0,
        of_retrieval=True,
        minor=True,
    ),
    Metric(
        "stale_only",
        "Stale only",
        "",
        lambda sample: sample.is_control and sample.stale_turns,
        lambda sample, row: (
            bool(row.turns & sample.stale_turns) and not row.turns & sample.evidence_turns
        ),
        of_retrieval=True,
        lower_is_better=True,
        minor=True,
        note="an old value without its update in {counts}",
    ),
    Metric(
        "empty",
        "Empty",
        "",
        lambda sample: True,
        lambda sample, row: not row.tokens,
        of_retrieval=True,
        lower_is_better=True,
        minor=True,
    ),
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
    """Those that the rows have anything to say about."""
    return [metric for metric in metrics if any(row[metric].n for row in rows)]
