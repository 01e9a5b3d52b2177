"""Lines up two sides, sample by sample and repeat by repeat, under each metric."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from memtrap.base.files import without_number
from memtrap.comparison.sides import Side
from memtrap.metrics.outcomes import ERROR, JUDGED, RIGHT, WRONG, Column, by_pair, column
from memtrap.metrics.registry import BY_NAME, MAJOR
from memtrap.metrics.results import headline_of
from memtrap.tasks.metric import Metric, SampleKey, Samples

# Without no-memory answers, these stand in for resistance and benefit.
_HALVES = (
    Metric("trap_accuracy", "Accuracy on traps", "", lambda sample: sample.is_trap),
    Metric("helpful_accuracy", "Accuracy on helpful", "", lambda sample: sample.is_control),
)


class Pair(NamedTuple):
    key: SampleKey
    repeat: int
    a: float
    b: float
    # One side ended in an error, and holds the worst value. Such a pair is only for the bound.
    failed: bool


def line_up(metric: Metric, a: Column, b: Column) -> list[Pair]:
    found = []
    for unit, old in a.items():
        if unit in b:
            new = b[unit]
            ends = metric.worst if old is None else old, metric.worst if new is None else new
            found.append(Pair(*unit, *ends, failed=old is None or new is None))
    return found


def _named_like(side: Side, other: Side) -> Side:
    """`side`, with its dataset "logs" as "logs_2024" where only that is the other's name for it.

    Release 0.1 took any such number for a count, and its baselines must still gate.
    """
    own, theirs = ({dataset for dataset, _ in each.outcomes} for each in (side, other))
    names = {without_number(name): name for name in sorted(theirs - own)}
    names = {old: new for old, new in names.items() if old not in theirs}
    return replace(
        side,
        outcomes={(names.get(d, d), name): each for (d, name), each in side.outcomes.items()},
        samples={(names.get(d, d), name): each for (d, name), each in side.samples.items()},
    )


@dataclass(frozen=True)
class Pairing:
    a: Side
    b: Side
    # Those that both sides have, with the same content.
    samples: Samples

    @classmethod
    def of(cls, a: Side, b: Side) -> Pairing:
        a = _named_like(a, b)
        same = {
            key: sample
            for key, sample in (b.samples or a.samples).items()
            if key in a.outcomes and key in b.outcomes
            if a.outcomes[key].content_hash == b.outcomes[key].content_hash
        }
        return cls(a, b, same)

    @cached_property
    def by_verdicts(self) -> bool:
        return self.a.has_verdicts and self.b.has_verdicts

    @cached_property
    def by_bare(self) -> bool:
        return all(side.has(BY_NAME["trap_resistance"]) for side in (self.a, self.b))

    def _possible(self, *metrics: Metric) -> list[Metric]:
        both = (metric for metric in metrics if self.a.has(metric) and self.b.has(metric))
        if self.a.info.provenance.reader != self.b.info.provenance.reader:
            both = (metric for metric in both if not metric.needs_reading)
        return [metric for metric in both if any(map(metric.applies, self.samples.values()))]

    def metrics(self) -> tuple[list[Metric], list[Metric]]:
        """The headline, or as much of it as the samples give, and the other metrics."""
        every = self._possible(*MAJOR)
        declared = headline_of(self.samples)
        headline = [m for m in every if m in declared and not (m.stands_in and self.by_verdicts)]
        if self.by_verdicts and not self.by_bare and any(m.needs_bare for m in declared):
            halves = self._possible(*_HALVES)
            whole = self._possible(BY_NAME["accuracy"], BY_NAME["all_labels_pass"])
            # Where the rubrics give no pass mark.
            graded = [metric for metric in every if metric.graded]
            headline += (whole if len(halves) == 1 else halves) or graded
        return headline, [metric for metric in every if metric not in headline]

    def column(self, metric: Metric, side: Side) -> Column:
        return by_pair(metric, self.samples, column(metric, self.samples, side.outcomes))

    def pairs(self, metric: Metric) -> list[Pair]:
        """A's and B's outcomes, for each sample and repeat that counts on both sides.

        Choosing by one side's no-memory answers alone would favour that side, whose luck there
        carries over to its answers with memory.
        """
        return line_up(metric, self.column(metric, self.a), self.column(metric, self.b))

    def lost_to_errors(self) -> int:
        """Samples that count for A, but not for B because of an error or an early stop."""

        def is_lost(key: SampleKey) -> bool:
            a, b = self.a.outcomes[key], self.b.outcomes[key]
            if not self.by_verdicts:
                return (a.retrieval, b.retrieval) == (RIGHT, ERROR)
            marks = [*zip(a.answers, b.answers, strict=False), *zip(a.bare, b.bare, strict=False)]
            return any(old in JUDGED and new == ERROR for old, new in marks)

        return sum(map(is_lost, self.samples))

    def bare_disagreements(self) -> int:
        def differs(key: SampleKey) -> bool:
            marks = zip(self.a.outcomes[key].bare, self.b.outcomes[key].bare, strict=False)
            return any({*pair} == {RIGHT, WRONG} for pair in marks)

        return sum(differs(key) for key, sample in self.samples.items() if sample.answerable)
