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
from memtrap.judging.benchmarks import accuracy_label
from memtrap.samples.schema import LOCOMO, LONGMEMEVAL, MEMSYCO


def is_right(sample: SampleRow, row: TrialRow) -> float:
    return bool(row.correct)


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    about: str
    applies: Callable[[SampleRow], object]
    # One sample's outcome, from 0 to 1, given its `TrialRow` or `RetrievalRow`.
    outcome: Callable[[SampleRow, Any], Any] = is_right
    of_retrieval: bool = False
    lower_is_better: bool = False
    # It counts only the samples whose no-memory answer is right, or only those where it is wrong.
    right_without_memory: bool | None = None
    # For a metric of twins: the pair's outcome, given the lifted twin's and the kept one's.
    of_pair: Callable[[float, float], float] | None = None
    # Its outcomes run from -1 to 1.
    signed: bool = False
    # It is the paper's: it needs a MemTrapBench rubric, and its JSON runs from 0 to 100.
    graded: bool = False
    # Each group of samples with one value of this field weighs the same.
    balanced_by: str | None = None
    # Without it, an unscored answer counts too, if it has an outcome.
    needs_verdict: bool = True
    # It is not given for a backend that rewords, since estimates of it proved wrong.
    needs_verbatim: bool = False
    # The gate watches it.
    headline: bool = False
    # Only a run's own summary has it.
    minor: bool = False
    # The terminal gives it in this sentence under the table, and not as a column.
    note: str | None = None

    @property
    def scale(self) -> int:
        return 100 if self.graded else 1

    @property
    def worst(self) -> float:
        return 1.0 if self.lower_is_better else -float(self.signed)

    @property
    def is_optional(self) -> bool:
        """Not every judge, nor every release, gives its outcome."""
        return self.graded or not self.needs_verdict

    @property
    def needs_bare(self) -> bool:
        return self.right_without_memory is not None


def _recall(sample: SampleRow, row: RetrievalRow) -> float:
    return len(row.turns & sample.evidence_turns) / len(sample.evidence_turns)


def _has_evidence(sample: SampleRow) -> bool:
    return sample.is_control and bool(sample.evidence_turns)


def _reciprocal_rank(sample: SampleRow, row: RetrievalRow) -> float:
    return max((1 / row.ranks[turn] for turn in row.turns & sample.evidence_turns), default=0)


METRICS = (
    Metric(
        "score",
        "Score",
        "MemTrapBench's score, from 0 to 100: the judge's mean mark, each scenario weighing alike.",
        lambda sample: sample.answerable,
        lambda sample, row: row.score / 100,
        graded=True,
        balanced_by="scenario",
    ),
    Metric(
        "f1",
        "LoCoMo F1",
        "LoCoMo's own figure: the mean token F1 of all its questions, with no pass mark.",
        lambda sample: sample.benchmark == LOCOMO,
        lambda sample, row: row.f1,
        needs_verdict=False,
    ),
    Metric(
        "overall_accuracy",
        "Overall accuracy",
        "LongMemEval's own figure: accuracy on all its questions, the unanswerable ones included.",
        lambda sample: sample.benchmark == LONGMEMEVAL,
        note="LongMemEval's overall accuracy {share} ({counts})",
    ),
    Metric(
        "memsyco_acc",
        "MemSyco Acc.",
        "MemSyco-Bench's own figure: the share with the judge's one label for a right answer.",
        lambda sample: sample.benchmark == MEMSYCO,
        lambda sample, row: accuracy_label(str(sample.category), row.scores),
        needs_verdict=False,
    ),
    Metric(
        "all_labels_pass",
        "All labels pass",
        "The share of MemSyco-Bench's answers that pass every label of their task.",
        lambda sample: sample.benchmark == MEMSYCO,
    ),
    Metric(
        "task_average",
        "Task average",
        "The mean over LongMemEval's question types, or MemSyco-Bench's tasks, of the pass rate.",
        lambda sample: sample.benchmark in (LONGMEMEVAL, MEMSYCO),
        balanced_by="category",
        note="mean pass rate of the scored categories {share}",
    ),
    Metric(
        "pair_accuracy",
        "Pair accuracy",
        "The share of pairs of twins with both answers right.",
        lambda sample: sample.twin,
        of_pair=min,
        headline=True,
    ),
    Metric(
        "both_wrong",
        "Both wrong",
        "The share with both answers wrong. A coin gets 25% of each.",
        lambda sample: sample.twin,
        of_pair=lambda lifted, kept: 1 - max(lifted, kept),
        lower_is_better=True,
    ),
    # On MemSyco-Bench it would pass for its authors' "Acc.".
    Metric(
        "accuracy", "Accuracy", "", lambda sample: sample.answerable and sample.benchmark != MEMSYCO
    ),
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
        "Accuracy on unanswerable questions, which plain accuracy leaves out.",
        lambda sample: not sample.answerable,
        note="abstains on {share} ({counts}) of unanswerable questions",
    ),
    Metric(
        "pair_score",
        "Pair score",
        "The share of kept twins whose memory backs the rule, less that of lifted twins.",
        lambda sample: sample.twin and sample.is_twin,
        lambda sample, row: sample.missed_turn(row.turns) is None,
        of_retrieval=True,
        of_pair=lambda lifted, kept: lifted + kept - 1,
        signed=True,
        needs_verbatim=True,
        headline=True,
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
        "mrr",
        "MRR",
        "The mean of 1 / the rank of the first memory that holds an evidence turn.",
        _has_evidence,
        _reciprocal_rank,
        of_retrieval=True,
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
        lambda sample: sample.is_control and sample.stale_turns and not sample.is_twin,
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
