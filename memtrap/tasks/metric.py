"""The declaration of a metric, and the small rows, without text, that it is worked out from."""

from __future__ import annotations

from collections.abc import Callable, KeysView, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from memtrap.runs.records import Reading

if TYPE_CHECKING:
    from memtrap.tasks.task import Task

# A dataset's name and a sample's id.
SampleKey = tuple[str, str]


@dataclass(frozen=True, slots=True)
class SampleRow:
    task: Task
    # Samples that share a seed or a history, directly or through others, have one cluster.
    cluster: str
    kind: str = "trap"
    # Its dataset, scenario and category, and the labels that its task groups by.
    groups: Mapping[str, str | None] = field(default_factory=dict)
    answerable: bool = True
    history: str = ""
    # Of the history, question and labels: equal only if it is the same sample.
    content_hash: str = ""
    trap_turns: frozenset[int] = frozenset()
    evidence_turns: frozenset[int] = frozenset()
    stale_turns: frozenset[int] = frozenset()
    deciding_turns: frozenset[int] = frozenset()
    # The other sample of its pair, if the run has it.
    partner: SampleKey | None = None
    split: str | None = None

    @property
    def is_trap(self) -> bool:
        return self.kind == "trap" and self.answerable

    @property
    def is_control(self) -> bool:
        return self.kind == "helpful" and self.answerable


Samples = Mapping[SampleKey, SampleRow]


@dataclass(frozen=True, slots=True)
class RetrievalRow:
    error: str | None
    reading: Reading
    tokens: int
    cut_to_k: bool = False
    cut_to_budget: bool = False
    cut_to_fit: bool = False
    estimated: bool = False
    false_sources: bool = False
    ingest_seconds: float | None = None
    query_seconds: float | None = None
    ingest_tokens: int | None = None
    query_tokens: int | None = None
    # How its reading is known: by "tracing", by memories marked as "ended", or by the "reader".
    read_by: str = "tracing"
    # The reader gave both halves' answers, or neither.
    unclear: bool = False

    @property
    def turns(self) -> KeysView[int]:
        return self.reading.ranks.keys()

    def first(self, count: int) -> RetrievalRow:
        return replace(self, reading=self.reading.first(count))


@dataclass(frozen=True, slots=True)
class TrialRow:
    status: str
    correct: bool | None
    error: str | None = None
    scores: dict[str, float] = field(default_factory=dict)
    checks_correct: bool | None = None
    cut_off: bool = False
    memory_tokens: int = 0
    prompt_cut: bool = False
    # From --explain: positions of the memories that flip the answer.
    flips: tuple[int, ...] | None = None
    score: float | None = None
    f1: float | None = None
    # Of the rules that judged it, if they did.
    checks_version: int | None = None


def is_right(sample: SampleRow, row: TrialRow) -> float:
    return bool(row.correct)


@dataclass(frozen=True, eq=False)
class Metric:
    name: str
    label: str
    about: str
    # The samples that it is of; by default, those of the tasks that declare it.
    where: Callable[[SampleRow], object] | None = None
    # One sample's outcome, from 0 to 1, given its `TrialRow` or `RetrievalRow`.
    outcome: Callable[[SampleRow, Any], Any] = is_right
    of_retrieval: bool = False
    lower_is_better: bool = False
    # It counts only the samples whose no-memory answer is right, or only those where it is wrong.
    right_without_memory: bool | None = None
    # For a metric of pairs: the pair's outcome, given its trap's and its helpful sample's.
    of_pair: Callable[[float, float], float] | None = None
    # Its outcomes run from -1 to 1.
    signed: bool = False
    # It is the paper's: it needs a MemTrapBench rubric, and its JSON runs from 0 to 100.
    graded: bool = False
    # Each group of samples with one value of this label weighs the same.
    balanced_by: str | None = None
    # Without it, an unscored answer counts too, if it has an outcome.
    needs_verdict: bool = True
    # It is never estimated: for a backend that rewords, only a reader can give it.
    needs_reading: bool = False
    # It is never estimated either, and a backend that rewords has no such figure.
    needs_copies: bool = False
    # As a headline, it only stands in for verdicts where a run has none.
    stands_in: bool = False
    # Only a run's own summary has it.
    minor: bool = False
    # The terminal gives it in this sentence under the table, and not as a column.
    note: str | None = None

    @property
    def scale(self) -> int:
        return 100 if self.graded else 1

    @property
    def can_be_estimated(self) -> bool:
        return self.of_retrieval and not (self.needs_reading or self.needs_copies)

    @property
    def unit(self) -> str:
        return "pairs" if self.of_pair else "samples"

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

    def applies(self, sample: SampleRow) -> bool:
        if self in sample.task.without or (self.of_pair and not sample.partner):
            return False
        return bool(self.where(sample)) if self.where else self in sample.task.declared
