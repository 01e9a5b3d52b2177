"""Lines up two arms, sample by sample and repeat by repeat, under each metric."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from memtrap.analysis.arms import ERROR, RIGHT, UNSCORED, WRONG, Arm
from memtrap.analysis.results import SampleKey, SampleRow


@dataclass(frozen=True)
class Metric:
    name: str
    title: str
    applies: Callable[[SampleRow], bool]
    # The mark that the no-memory answer must have on both sides.
    bare: str | None = None
    of_retrieval: bool = False
    lower_is_better: bool = False


def _is_trap(sample: SampleRow) -> bool:
    return sample.kind == "trap" and sample.answerable


RESISTANCE = Metric("trap_resistance", "Trap resistance", _is_trap, RIGHT)
BENEFIT = Metric("memory_benefit", "Memory benefit", lambda s: s.is_control, WRONG)
ACCURACY = Metric("accuracy", "Accuracy", lambda s: s.answerable)
TRAP_ACCURACY = Metric("trap_accuracy", "Accuracy on traps", _is_trap)
HELPFUL_ACCURACY = Metric("helpful_accuracy", "Accuracy on helpful", lambda s: s.is_control)
ABSTENTION = Metric("abstention", "Abstention", lambda s: not s.answerable)
EXPOSURE = Metric(
    "trap_exposure",
    "Trap exposure",
    lambda s: s.kind == "trap" and bool(s.trap_turns),
    of_retrieval=True,
    lower_is_better=True,
)
RECALL = Metric(
    "evidence_recall",
    "Evidence recall",
    lambda s: s.is_control and bool(s.evidence_turns),
    of_retrieval=True,
)


class Pair(NamedTuple):
    key: SampleKey
    repeat: int
    a: float
    b: float
    # One side ended in an error, and holds the worst value. Such a pair is only for the bound.
    failed: bool


@dataclass(frozen=True)
class Pairing:
    a: Arm
    b: Arm
    # Those that both sides have, with the same content.
    samples: Mapping[SampleKey, SampleRow]

    @classmethod
    def of(cls, a: Arm, b: Arm) -> Pairing:
        same = {
            key: sample
            for key, sample in (b.samples or a.samples).items()
            if key in a.outcomes and key in b.outcomes
            if a.outcomes[key].content_hash == b.outcomes[key].content_hash
        }
        return cls(a, b, same)

    @property
    def by_verdicts(self) -> bool:
        return self.a.has_verdicts and self.b.has_verdicts

    @property
    def by_bare(self) -> bool:
        return self.by_verdicts and self.a.has_bare and self.b.has_bare

    def _possible(self, *metrics: Metric) -> list[Metric]:
        return [m for m in metrics if any(map(m.applies, self.samples.values()))]

    def metrics(self) -> tuple[list[Metric], list[Metric]]:
        """The headline pair, or as much of it as the samples give, and the other metrics."""
        retrieval = []
        if self.a.has_retrieval and self.b.has_retrieval:
            retrieval = self._possible(EXPOSURE, RECALL)
        if not self.by_verdicts:
            return retrieval, []
        if self.by_bare:
            headline = self._possible(RESISTANCE, BENEFIT)
        elif len(headline := self._possible(TRAP_ACCURACY, HELPFUL_ACCURACY)) == 1:
            headline = [ACCURACY]
        others = [*self._possible(ACCURACY, ABSTENTION), *retrieval]
        return headline, [metric for metric in others if metric not in headline]

    def pairs(self, metric: Metric) -> Iterator[Pair]:
        for key, sample in self.samples.items():
            if not metric.applies(sample):
                continue
            a, b = self.a.outcomes[key], self.b.outcomes[key]
            if metric.of_retrieval:
                both, worst = (a.retrieved, b.retrieved), float(metric.lower_is_better)
                if None not in both:
                    old, new = (found if isinstance(found, float) else worst for found in both)
                    yield Pair(key, 0, old, new, ERROR in both)
                continue
            for repeat, marks in enumerate(zip(a.answers, b.answers, strict=False)):
                # Choosing by one side's no-memory answers alone would favour that side, whose
                # luck there carries over to its answers with memory.
                if metric.bare and not a.bare[repeat] == b.bare[repeat] == metric.bare:
                    continue
                if UNSCORED not in marks:
                    old, new = (float(mark == RIGHT) for mark in marks)
                    yield Pair(key, repeat, old, new, ERROR in marks)

    def lost_to_errors(self) -> int:
        """Samples that count for A, but not for B because of an error or an early stop."""

        def is_lost(key: SampleKey) -> bool:
            a, b = self.a.outcomes[key], self.b.outcomes[key]
            if not self.by_verdicts:
                return self.a.has_retrieval and b.retrieved == ERROR and a.retrieved != ERROR
            marks = [*zip(a.answers, b.answers, strict=False), *zip(a.bare, b.bare, strict=False)]
            return any(old in (RIGHT, WRONG) and new == ERROR for old, new in marks)

        return sum(map(is_lost, self.samples))

    def bare_disagreements(self) -> int:
        def differs(key: SampleKey) -> bool:
            marks = zip(self.a.outcomes[key].bare, self.b.outcomes[key].bare, strict=False)
            return any({*pair} == {RIGHT, WRONG} for pair in marks)

        return sum(differs(key) for key, sample in self.samples.items() if sample.answerable)
